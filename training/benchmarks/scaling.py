"""Time ten times the text in each format: the whole check, and then the format's own work on a long novel's worth.

python -m training.benchmarks.scaling DATA [--split dev|test] [--formats NAME...] [--without-models]

Times are means, since the least would favour a short run that meets a fast spell of a shared machine.
"""

import argparse
import gc
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from itertools import cycle
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from proofreader import Finding, Proofreader
from proofreader.documents import Highlight, open_document
from proofreader.documents.formats.office.libreoffice import find_libreoffice
from proofreader.report import errata
from proofreader.review.fixes import fixes
from proofreader.text.sentences import split_sentences
from training.benchmarks.scaling_files import FORMATS

CHECKED, LONG = 1_000, 100_000  # characters in the smaller document
SENTENCES_A_PARAGRAPH = 3
CHARACTERS_A_CORRECTION = 80  # at least; about 10,000 corrections in a million


def report(data: Path, split: str, formats: Sequence[str] = (), without_models: bool = False) -> None:
    chinese = _sentences(data / "chinese" / split / "cctc.tsv")
    mongolian = [f"{sentence}᠃ " for sentence in _sentences(data / "mongolian" / split / "prose.tsv")]
    measures = [  # with the turns, and the runs on the smaller document in each
        ("command line", CHECKED, 2, 1, _command_line),
        ("Python", CHECKED, 2, 1, _python),
        ("open, mask, correct, save", LONG, 7, 10, _format_work),
    ][2 if without_models else 0 :]
    print("| Format | Work | Characters | Seconds | Seconds for ten times as many | Ratio |\n|---|---|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for name in formats or FORMATS:
            suffix, write, converted = FORMATS[name]
            if converted and not find_libreoffice():
                print(f"| {name} | needs LibreOffice | | | | |")
                continue
            for work, size, turns, repeats, measure in measures:
                if converted:  # each run waits seconds for LibreOffice
                    turns, repeats = 1, 1
                paths = Path(folder, f"small{suffix}"), Path(folder, f"large{suffix}")
                for path, characters in zip(paths, (size, 10 * size), strict=True):
                    write(path, _paragraphs(chinese, mongolian, characters))
                _on_copy(measure, paths[0])  # imports and caches would lengthen the smaller one, and flatter the ratio
                # In turns, so that a change in the machine's load meets both sizes.
                runs = [
                    (mean(_on_copy(measure, paths[0]) for _ in range(repeats)), _on_copy(measure, paths[1]))
                    for _ in range(turns)
                ]
                small, large = map(mean, zip(*runs, strict=True))
                print(f"| {name} | {work} | {size:,} | {small:.3f} | {large:.3f} | {large / small:.1f} |", flush=True)


def _on_copy(measure: Callable[[Path], float], path: Path) -> float:
    """No run meets the corrections or the garbage of the one before."""
    copy = path.with_stem("document")
    shutil.copy(path, copy)
    gc.collect()
    return measure(copy)


def _sentences(path: Path) -> list[str]:
    return [line.partition("\t")[0] for line in path.read_text(encoding="utf-8").splitlines() if line]


def _paragraphs(chinese: list[str], mongolian: list[str], characters: int) -> list[str]:
    """Two Chinese paragraphs to each Mongolian one. Only a long document repeats itself."""
    first, second = cycle(chinese), cycle(mongolian)
    sources, paragraphs = cycle([first, second, first]), list[str]()
    while characters > 0:
        source = next(sources)
        paragraphs.append("".join(next(source) for _ in range(SENTENCES_A_PARAGRAPH)).strip()[:characters])
        characters -= len(paragraphs[-1])
    return paragraphs


def _command_line(path: Path) -> float:
    command = [sys.executable, "-m", "proofreader", "check", "--device", "cpu", "--format", "jsonl", str(path)]
    started = time.perf_counter()
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PROOFREADER_HOME": str(path.parent)})
    if result.returncode not in (0, 1):
        raise RuntimeError(result.stderr.decode())
    return time.perf_counter() - started


def _python(path: Path) -> float:
    """With the models loaded and nothing cached."""
    proofreader = Proofreader(device="cpu")
    proofreader.check("先把模型读进来。ᠮᠣᠩᠭᠣᠯ ᠪᠢᠴᠢᠭ᠃")
    started = time.perf_counter()
    document = open_document(path)
    proofreader.check(document.text, prose=document.prose(document.text))
    return time.perf_counter() - started


def _format_work(path: Path) -> float:
    """Everything but the models, with made-up corrections at the starts of sentences."""
    started = time.perf_counter()
    document = open_document(path)
    text, findings = document.text, list[Finding]()
    for sentence in split_sentences(document.prose(text)):
        start = sentence.start
        if not findings or start >= findings[-1].start + CHARACTERS_A_CORRECTION:
            findings.append(Finding(start, start + 1, text[start], ("改",), "spelling", "timing", 1.0, "timing"))
    list(errata(document, text, findings))
    target = path.with_name(f"corrected{document.format.suffixes[0]}")
    if document.format.highlights:
        document.save_highlights((Highlight(f.start, f.end, f.message) for f in findings), target)
    else:
        change, allowed = fixes(document, text, findings)
        document.save(change.apply(text), target, tracked=document.format.tracks_changes, accepted=allowed)
    return time.perf_counter() - started


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=(), metavar="NAME", help="only these rows")
    parser.add_argument("--without-models", action="store_true", help="only the format's own work")
    report(**vars(parser.parse_args()))

"""Time ten times the text in each format: the whole check, and then the format's own work on a long novel's worth.

python -m training.benchmarks.scaling DATA [--split dev|test]

Times are means, since the least would favour a short run that meets a fast spell of a shared machine.
"""

from __future__ import annotations

import argparse
import gc
import os
import shutil
import subprocess
import sys
import textwrap
import time
from collections.abc import Callable, Iterable
from itertools import cycle
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import docx

from proofreader import Finding, Proofreader
from proofreader.documents import open_document
from proofreader.finding import apply
from proofreader.report import errata
from proofreader.text.sentences import split_sentences

CHECKED, LONG = 1_000, 100_000  # characters in the smaller document
SENTENCES_A_PARAGRAPH = 3
CHARACTERS_A_CORRECTION = 80  # at least; about 10,000 corrections in a million


def report(data: Path, split: str) -> None:
    chinese = _sentences(data / "chinese" / split / "cctc.tsv")
    mongolian = [f"{sentence}᠃ " for sentence in _sentences(data / "mongolian" / split / "prose.tsv")]
    measures = [  # with the turns, and the runs on the smaller document in each
        ("command line", CHECKED, 2, 1, _command_line),
        ("Python", CHECKED, 2, 1, _python),
        ("open, mask, correct, save", LONG, 7, 10, _format_work),
    ]
    print("| Format | Work | Characters | Seconds | Seconds for ten times as many | Ratio |\n|---|---|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for name, (suffix, write) in _FORMATS.items():
            for work, size, turns, repeats, measure in measures:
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


def _write_text(path: Path, blocks: Iterable[str]) -> None:
    path.write_text("\n\n".join(blocks), encoding="utf-8")


def _write_wrapped(path: Path, paragraphs: list[str]) -> None:
    _write_text(path, (textwrap.fill(paragraph, 40) for paragraph in paragraphs))


def _write_markdown(path: Path, paragraphs: list[str]) -> None:
    _write_text(path, (f"- **{text[:4]}**{text[4:]} [`code`](https://example.org)" for text in paragraphs))


def _write_subtitles(path: Path, paragraphs: list[str]) -> None:
    _write_text(path, (f"{n}\n00:00:01,000 --> 00:00:02,000\n<i>{text}</i>" for n, text in enumerate(paragraphs, 1)))


def _write_word(path: Path, paragraphs: list[str]) -> None:
    document = docx.Document()
    last = document.add_paragraph()
    for text in paragraphs:
        last.insert_paragraph_before(text[:4]).add_run(text[4:]).italic = True
    document.save(str(path))


_FORMATS: dict[str, tuple[str, Callable[[Path, list[str]], None]]] = {
    "Text": (".txt", _write_text),
    "Hard-wrapped text": (".txt", _write_wrapped),
    "Markdown": (".md", _write_markdown),
    "SRT": (".srt", _write_subtitles),
    "Word, tracked": (".docx", _write_word),
}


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
    document.save(apply(text, findings), tracked=document.format.tracks_changes, accepted=findings)
    return time.perf_counter() - started


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    report(**vars(parser.parse_args()))

"""Time the rules, and draw a sample of their findings to read: python -m training.rules.measure DATA."""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path

from proofreader import Finding, Options, Proofreader
from proofreader.rules.registry import MODEL_RULES
from proofreader.text.prose import plain_prose
from proofreader.text.sentences import split_sentences
from training.rules.sources import read

DOCUMENT = 8000  # characters
DOCUMENTS_A_FILE = 125
SAMPLE = 30  # findings of each rule, and as many of its sure ones

Corpus = dict[str, list[str]]


def documents(text: str) -> Iterator[str]:
    start = 0
    while (end := text.find("\n", start + DOCUMENT)) > 0:
        yield text[start:end]
        start = end + 1


def corpus(folder: Path, third: int) -> Corpus:
    """Every third document, so that rules tuned on one third can be measured on another."""
    paths = sorted(folder.glob("*.txt.xz"))
    return {
        path.name.split(".")[0]: list(islice(documents(read(path)), third, 3 * DOCUMENTS_A_FILE, 3)) for path in paths
    }


def print_samples(engine: Proofreader, texts: Corpus) -> None:
    found: dict[str, Corpus] = defaultdict(lambda: defaultdict(list))
    for name, parts in texts.items():
        for text in parts:
            for finding in engine.check(text):
                for title in [finding.rule, f"{finding.rule}, sure"][: 1 + finding.sure]:
                    found[title][name].append(_in_context(finding, text))
    for title, by_file in sorted(found.items()):
        chance = random.Random(0)
        # The files take turns, so that one careless source does not fill the sample.
        turns = zip_longest(*(chance.sample(rows, len(rows)) for rows in by_file.values()))
        rows = [row for turn in turns for row in turn if row]
        print(f"\n## {title}: {len(rows):,}", *rows[:SAMPLE], sep="\n")


def _in_context(finding: Finding, text: str) -> str:
    before, after = text[max(0, finding.start - 14) : finding.start], text[finding.end : finding.end + 10]
    return f"{before}⟦{finding.text[:20]}→{''.join(finding.suggestions[:1])[:20]}⟧{after}".replace("\n", "↵")


def print_times(engine: Proofreader, texts: Corpus) -> None:
    parts = [text for parts in texts.values() for text in parts[:4]]
    whole = "\n".join(parts)
    engine.check(whole)  # loads the tables
    for size in (100_000, 1_000_000):
        pieces = [whole[at : at + size] for at in range(0, 1_000_000, size)]
        start = time.process_time()
        for piece in pieces:
            engine.check(piece)
        print(f"{size:,} characters: {(time.process_time() - start) / len(pieces):.2f} s")
    edits = sorted(seconds for text in parts for seconds in _edit_times(engine, text))
    print(f"One edited sentence: median {1000 * edits[len(edits) // 2]:.1f} ms, worst {1000 * edits[-1]:.1f} ms")


def _edit_times(engine: Proofreader, text: str) -> Iterator[float]:
    prose = plain_prose(text)
    usage = engine.usage(prose)
    for sentence in islice(split_sentences(prose), 0, None, 20):
        start = time.process_time()
        engine.match(text, prose, usage, (sentence.start, sentence.end))
        yield time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds chinese/text")
    parser.add_argument("--third", type=int, choices=range(3), default=1, help="which third of the documents to read")
    parser.add_argument("--times", action="store_true", help="time the rules, in place of the sample")
    arguments = parser.parse_args()
    engine = Proofreader(device="cpu", options=Options().switched(off=MODEL_RULES))
    texts = corpus(arguments.data / "chinese" / "text", arguments.third)
    print(f"{sum(len(text) for parts in texts.values() for text in parts):,} characters")
    (print_times if arguments.times else print_samples)(engine, texts)


if __name__ == "__main__":
    main()

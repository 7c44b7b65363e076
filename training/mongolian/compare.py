"""The paper's comparisons: networks on held-out words, and glyph codes against the standard's written units."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch

from proofreader.mongolian.fonts.glyph_codes import Renderer
from proofreader.mongolian.fonts.index import FontIndex, build_table
from proofreader.mongolian.lexicon.entries import Lexicon
from proofreader.mongolian.network.checkpoint import SPELLER_FILE
from proofreader.mongolian.network.evolved_transformer import load_weights
from proofreader.mongolian.network.speller import Speller
from proofreader.mongolian.network.steps import TorchSteps
from proofreader.mongolian.script import from_reading, words
from proofreader.mongolian.script.respell import respell
from proofreader.mongolian.script.shapes import shape
from proofreader.mongolian.script.spelling import is_loanword
from proofreader.mongolian.tables import FOLDER, read_table
from proofreader.runtime.bundled import RESOURCES
from training.mongolian.data.corpus import read_pairs
from training.mongolian.data.examples import Example, split_examples
from training.mongolian.reporting import print_table, run, share
from training.mongolian.train import ARCHITECTURES, RUNS

FONT = RESOURCES / "fonts" / "NotoSansMongolian-Regular.ttf"


def report_speller(lexicon: Lexicon, speller: Speller, split: str) -> None:
    """The network, on words that it never saw."""
    held_out = split_examples(lexicon)[split]
    free, constrained = (_spell(speller, held_out, constrain) for constrain in (False, True))
    groups = {
        "All": held_out,
        "Common words": [e for e in held_out if not is_loanword(e.spelling)],
        "Common words, homographs left out": [
            e for e in held_out if not is_loanword(e.spelling) and len(lexicon[e.key]) == 1
        ],
        "Loanwords": [e for e in held_out if is_loanword(e.spelling)],
    }
    print_table(
        f"Evolved Transformer, {split} words on which two sources agree (%)",
        ("Words", "Count", "Spelling, free", "Shape, free", "Spelling, constrained", "Shape, constrained"),
        [(name, len(group), *_accuracy(free, group), *_accuracy(constrained, group)) for name, group in groups.items()],
    )


def _spell(speller: Speller, examples: Sequence[Example], constrained: bool) -> dict[str, tuple[str, bool]]:
    """For each key, the first spelling, and whether some selectors give it that shape."""
    spelled = {}
    for example, guesses in zip(examples, speller.spell([e.key for e in examples], constrained), strict=True):
        fits = {guess: respell(guess, guess, example.key) is not None for guess in guesses if guess}
        # The checker drops a guess that the shaper does not confirm.
        spelled[example.key] = next(((g, fit) for g, fit in fits.items() if fit or not constrained), ("", False))
    return spelled


def _accuracy(spelled: dict[str, tuple[str, bool]], examples: Sequence[Example]) -> tuple[float, float]:
    return share(spelled[e.key][0] == e.spelling for e in examples), share(spelled[e.key][1] for e in examples)


def _runs(held_out: Sequence[Example]) -> Iterator[tuple[object, ...]]:
    for weights in sorted(RUNS.glob(f"*/{SPELLER_FILE}")):
        architecture, width, epochs = weights.parent.name.split("-")
        network = load_weights(ARCHITECTURES[architecture](int(width)), weights)
        size = sum(weight.numel() for weight in network.parameters())
        seconds = round(torch.load(weights.with_name("state.pt"))["seconds"])
        spelled = _spell(Speller(TorchSteps(network)), held_out, constrained=False)
        yield architecture, width, epochs, f"{size:,}", seconds, *_accuracy(spelled, held_out)


def report_keys(data: Path, lexicon: Lexicon, split: str) -> None:
    renderer = Renderer(FONT)
    index = FontIndex(renderer, build_table(renderer, lexicon))
    pieces = len(index.coder.inventory.pieces)
    forms = [from_reading(form) for key in lexicon for entry in lexicon[key] for form in entry.forms]
    keys = {"Written units": shape, f"Glyph codes ({pieces} pieces)": index.coder.codes}
    keyed = [[key(form) for form in forms] for key in keys.values()]
    rows = (zip(words(typed), words(correct), strict=True) for typed, correct in read_pairs(data, f"{split}/prose.tsv"))
    mistyped = [(a.group(), b.group()) for row in rows for a, b in row if a.group() != b.group()]
    table = []
    for (name, key), own, other in zip(keys.items(), keyed, reversed(keyed), strict=True):
        others = defaultdict(set)
        for mine, theirs in zip(own, other, strict=True):
            others[mine].add(theirs)
        joins = sum(len(parted) > 1 for parted in others.values())
        table.append((name, f"{len(others):,}", joins, share(key(a) == key(b) for a, b in mistyped)))
    headings = ("Key", "Shapes", "Shapes that the other key splits", "Mistyped words matched (%)")
    print_table(f"Two keys on the lexicon's {len(forms):,} forms", headings, table)


def report(data: Path, split: str) -> None:
    lexicon = Lexicon(read_table(FOLDER / Lexicon.FILE))
    report_keys(data, lexicon, split)
    headings = ("Network", "Width", "Epochs", "Weights", "CPU seconds", "Spelling (%)", "Shape (%)")
    print_table(f"The runs in {RUNS}, free search", headings, _runs(split_examples(lexicon)[split]))


if __name__ == "__main__":
    run(report, __doc__)

"""Run the product's looks over training examples, for the parts that learn from what those looks find."""

from collections.abc import Iterator, Sequence
from itertools import batched

from rich.progress import track

from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.spelling.calibration import Calibration
from proofreader.chinese.spelling.draft import Draft
from proofreader.chinese.spelling.proposer import Search
from proofreader.runtime.devices import resolve_device
from training.chinese.data.batches import Material
from training.chinese.data.examples import Sample


def unfitted_checker(checkpoint: Checkpoint, search: Search | None = None) -> ChineseChecker:
    calibration = Calibration.unfitted(len(checkpoint.config.stages))
    return ChineseChecker(resolve_device("auto"), checkpoint, calibration=calibration, search=search)


def read_examples(
    checker: ChineseChecker, material: Material, examples: Sequence[Sample]
) -> Iterator[tuple[Draft, Sample]]:
    for some in track(list(batched(examples, 512)), "Reading examples"):
        texts = (example.typed for example in some)
        drafts = [checker.proposer.draft(t, material.symbols.ids(t).tolist(), list(range(len(t)))) for t in texts]
        checker.proposer.look_at(drafts)
        yield from zip(drafts, some, strict=True)

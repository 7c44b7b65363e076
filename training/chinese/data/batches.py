"""An endless, seeded stream of training batches, sentences packed into rows of one length."""

import random
from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from proofreader.chinese.layout import Edit
from proofreader.chinese.vocabulary import MAX_TOKENS, Vocabulary
from training.chinese.data.examples import Example
from training.chinese.data.material import Material, Mix

IGNORE = -100
Token = tuple[int, int, int, int, int]  # id, position, right id, edit, proofread


class Batch(NamedTuple):  # each [rows, MAX_TOKENS]
    ids: Tensor
    positions: Tensor
    targets: Tensor
    edits: Tensor
    proofread: Tensor


def batches(material: Material, vocabulary: Vocabulary, mix: Mix, rows: int, seed: int) -> Iterator[Batch]:
    material.rng.seed(seed)
    waiting: list[list[Token]] = []
    while True:
        packed = []
        for _ in range(rows):
            while len(waiting) < 48:
                waiting += _passes(material.example(mix), vocabulary, mix.mask_rate, material.rng)
            row = waiting.pop(0)
            while fitting := [p for p in waiting if len(p) <= MAX_TOKENS - len(row)]:
                waiting.remove(longest := max(fitting, key=len))
                row += longest
            packed.append(row + [(vocabulary.pad, 0, IGNORE, IGNORE, 0)] * (MAX_TOKENS - len(row)))
        yield Batch(*(field.contiguous() for field in torch.from_numpy(np.array(packed, np.int64)).unbind(-1)))


def from_workers(stream: Callable[[int], Iterator[Batch]], workers: int) -> Iterator[Batch]:
    """Interleave `stream(n)` of each worker process n. One process cannot keep a GPU fed."""

    class Streams(IterableDataset[Batch]):
        def __iter__(self) -> Iterator[Batch]:
            worker = get_worker_info()
            return stream(worker.id if worker else 0)

    context = "fork" if workers else None  # the workers share the text
    pinned = torch.cuda.is_available()
    return iter(DataLoader(Streams(), None, num_workers=workers, multiprocessing_context=context, pin_memory=pinned))


def _passes(example: Example, vocabulary: Vocabulary, mask_rate: float, rng: random.Random) -> Iterator[list[Token]]:
    han = vocabulary.han_count
    ids, starts = vocabulary.encode(example.typed)
    targets = [vocabulary.ids.get(example.replace.get(s, ""), i) for i, s in zip(ids, starts, strict=True)]
    edits = [int(Edit.NONE)] * (len(ids) + 1)
    for offset, edit in example.edits.items():
        edits[bisect_left(starts, offset)] = edit
    mask_rate *= 2 * (rng.random() < 0.5)  # the product reads unmasked sentences, so half stay whole
    for i in range(len(ids)):
        if ids[i] >= han or targets[i] >= han or edits[i] == Edit.EXTRA:
            targets[i] = IGNORE
        elif edits[i] == Edit.NONE and rng.random() < mask_rate:
            ids[i] = vocabulary.mask
    for read, _ in vocabulary.windows(ids, margin=0):
        body = [(ids[i], targets[i], edits[i]) for i in read]
        closing = edits[-1] if read.stop == len(ids) else Edit.NONE
        tokens = [(vocabulary.first, IGNORE, IGNORE), *body, (vocabulary.last, IGNORE, closing)]
        yield [(token, at, target, edit, example.proofread) for at, (token, target, edit) in enumerate(tokens)]

"""An endless stream of training batches, sentences packed into rows of one length."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from proofreader.chinese.checkpoint import ModelFolder
from proofreader.chinese.layout import PARTICLES, Edit
from proofreader.chinese.vocabulary import MAX_TOKENS
from training.chinese.data import shards
from training.chinese.data.confusions import Confusions
from training.chinese.data.examples import Sample
from training.chinese.data.shards import Symbols
from training.chinese.data.synthesis import Synthesiser

IGNORE = -100
_HELD_OUT_PAIRS = 8  # one in so many
_TERM_SHARE = 0.04  # of sentences: lists of terms
# How often what the text has, unlabelled, is itself wrong: in unedited text, and in edited text.
_NOISE, _PARTICLE_NOISE, _DOUBTFUL_NOISE = (0.05, 0.02), (0.6, 0.15), 0.3


class Mix(NamedTuple):
    error_rate: float  # a token
    mask_rate: float  # a token, in half of the sentences
    pair_share: float  # of sentences: real ones, with their own errors


class Batch(NamedTuple):  # each [rows, MAX_TOKENS]
    ids: Tensor
    positions: Tensor
    targets: Tensor
    edits: Tensor
    noise: Tensor  # the chance that the target is wrong


class Material:
    """Examples drawn from the shards.

    The encoder never sees those `held_out`, so that the selector and the verifier can learn how far to trust it.
    """

    def __init__(self, folder: Path, model: ModelFolder, held_out: bool = False) -> None:
        self.symbols, self.rng = Symbols(model.vocabulary), random.Random(0)
        facts = self.facts = shards.read_facts(folder)
        confusions = Confusions(model.vocabulary, model.tensors("tables"), facts)
        self.synthesiser = Synthesiser(confusions, self.symbols, facts, shards.read_neighbours(folder), self.rng)
        self.shards = shards.read_shards(folder, held_out)
        self._shard_bounds = list(accumulate(len(shard) * facts["sources"][shard.source][0] for shard in self.shards))
        self.pairs = [pair for n, pair in enumerate(facts["pairs"]) if (n % _HELD_OUT_PAIRS == 0) == held_out]
        self._pair_bounds = list(accumulate(weight for _, _, weight, _ in self.pairs))
        self._comma, self._stop = self.symbols.of(["、", "。"])

    def example(self, mix: Mix) -> Sample:
        rng, facts = self.rng, self.facts
        roll = rng.random()
        if roll < mix.pair_share:
            ((typed, correct, _, edited),) = rng.choices(self.pairs, cum_weights=self._pair_bounds)
            # Also in its right form, or the network would learn that such sentences always hold an error.
            return Sample.from_pair(correct if rng.random() < 0.3 else typed, correct, edited)
        if roll > 1 - _TERM_SHARE:
            listed = [word for term in rng.choices(facts["terms"], k=rng.randint(3, 9)) for word in (term, self._comma)]
            return self.synthesiser.corrupt([*listed[:-1], self._stop], 1.5 * mix.error_rate, True)
        (shard,) = rng.choices(self.shards, cum_weights=self._shard_bounds)
        rate = mix.error_rate * rng.choice((0.25, 0.75, 1, 2))  # some writers slip more than others
        return self.synthesiser.corrupt(shard.draw(rng), rate, facts["sources"][shard.source][1])

    def batches(self, mix: Callable[[], Mix], rows: int, seed: int) -> Iterator[Batch]:
        self.rng.seed(seed)
        masks = np.random.default_rng(seed)
        waiting: list[Sample] = []
        while True:
            now, packed = mix(), []
            for _ in range(rows):
                waiting += (self.example(now) for _ in range(24 - len(waiting)))
                packed.append(take_row(waiting))
            yield to_batch(packed, self.symbols, masks, now.mask_rate)

    def sample(self, rows: int) -> Tensor:
        """Rows of ids like those that the product reads, for measuring what the layers' inputs span."""
        return next(self.batches(lambda: Mix(error_rate=0.02, mask_rate=0.05, pair_share=0), rows, seed=0)).ids


def take_row(waiting: list[Sample]) -> list[Sample]:
    """The oldest example, and then the longest ones that fit beside it."""
    row = [waiting.pop(0)]
    room = MAX_TOKENS - len(row[0].typed) - 2
    while fitting := [(len(e.typed), i) for i, e in enumerate(waiting) if len(e.typed) + 2 <= room]:
        row.append(waiting.pop(max(fitting)[1]))
        room -= len(row[-1].typed) + 2
    return row if room >= 0 else []


def to_batch(
    rows: Sequence[Sequence[Sample]], symbols: Symbols, rng: np.random.Generator, mask_rate: float = 0.0
) -> Batch:
    vocabulary = symbols.vocabulary
    first, last, pad = (symbols.alphabet[i] for i in (vocabulary.first, vocabulary.last, vocabulary.pad))
    texts = ("".join(first + example.typed + last for example in row).ljust(MAX_TOKENS, pad) for row in rows)
    ids = symbols.ids("".join(texts))
    opens, places = ids == vocabulary.first, np.arange(len(ids))
    sentence, starts = np.maximum(opens.cumsum() - 1, 0), places[opens]
    targets = np.where(ids < vocabulary.han_count, ids, IGNORE)
    edits = np.where(opens | (ids == vocabulary.pad), IGNORE, Edit.NONE)
    examples = [example for row in rows for example in row]
    edited = np.array([example.edited for example in examples], int)[sentence]
    is_particle = np.isin(ids, symbols.ids(PARTICLES))
    noise = np.where(is_particle, np.array(_PARTICLE_NOISE)[edited], np.array(_NOISE)[edited]).astype(np.float32)
    for start, example in zip((starts + 1).tolist(), examples, strict=True):
        for at in example.doubtful:
            noise[start + at] = _DOUBTFUL_NOISE
        for at, character in example.replace.items():
            targets[start + at], noise[start + at] = vocabulary.ids[character], 0
        for at, edit in example.edits.items():
            edits[start + at] = edit
    # The product reads unmasked sentences, so half stay whole.
    may_hide = (rng.random(len(examples)) < 0.5)[sentence] & (targets == ids) & (edits == Edit.NONE) & ~is_particle
    hidden = may_hide & (rng.random(len(ids)) < mask_rate)
    positions = np.where(ids == vocabulary.pad, 0, places - starts[sentence])
    fields = np.where(hidden, vocabulary.mask, ids), positions, targets, edits, noise * ~hidden
    return Batch(*(torch.from_numpy(field).unflatten(0, (len(rows), MAX_TOKENS)) for field in fields))


def from_workers(stream: Callable[[int], Iterator[Batch]], workers: int) -> Iterator[Batch]:
    """Interleave `stream(n)` of each worker process n. One process cannot keep a GPU fed."""

    class Streams(IterableDataset[Batch]):
        def __iter__(self) -> Iterator[Batch]:
            worker = get_worker_info()
            return stream(worker.id if worker else 0)

    context = "fork" if workers else None  # the workers share the text
    pinned = torch.cuda.is_available()
    return iter(DataLoader(Streams(), None, num_workers=workers, multiprocessing_context=context, pin_memory=pinned))

"""An endless, seeded stream of training batches, sentences packed into rows of one length."""

from __future__ import annotations

import random
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from proofreader.chinese.layout import Edit
from proofreader.chinese.vocabulary import MAX_TOKENS, Vocabulary
from training.chinese import corpus
from training.chinese.confusions import Confusions
from training.chinese.examples import Example
from training.chinese.synthesis import Synthesiser
from training.chinese.words import word_counts

IGNORE = -100
Token = tuple[int, int, int, int, int]  # id, position, right id, edit, proofread


@dataclass(frozen=True)
class Mix:
    error_rate: float  # slips a character; 0 for the paper's confusion masking
    mask_rate: float
    real_share: float  # of sentences that are real pairs


class Batch(NamedTuple):  # each [rows, MAX_TOKENS]
    ids: Tensor
    positions: Tensor
    targets: Tensor
    edits: Tensor
    proofread: Tensor


class Material:
    """The text and pairs on one side of the held-out line, and the means to corrupt them."""

    def __init__(
        self, data: Path, run: Path, vocabulary: Vocabulary, tables: Mapping[str, np.ndarray], *, held_out: bool = False
    ) -> None:
        self.vocabulary, self.rng = vocabulary, random.Random(0)
        self.text = {source: corpus.sentences(data, source, held_out=held_out) for source in corpus.TEXT_SHARES}
        self.pairs = {source: corpus.training_pairs(data, source, held_out=held_out) for source in corpus.PAIR_SHARES}
        # The made-up homophone set says nothing about what writers do.
        real = [p for source in ("cscd-ns", "sighan", "midu") for p in corpus.training_pairs(data, source)]
        self.idioms = corpus.idioms(data)
        confusions = Confusions(vocabulary, tables, word_counts(data, run), real)
        self.synthesiser = Synthesiser(confusions, set(self.idioms), self.rng)

    def example(self, mix: Mix) -> Example:
        rng = self.rng
        roll = rng.random()
        if roll < mix.real_share + 0.08:
            source = self._source(corpus.PAIR_SHARES)
            typed, sentence = rng.choice(self.pairs[source])
            if roll < mix.real_share:
                typed = sentence if rng.random() < 0.15 else typed
                return Example.from_pair(typed, sentence, source not in corpus.UNPROOFREAD)
        elif roll > 0.92:
            source, sentence = "idioms", "，".join(rng.sample(self.idioms, 2))
        else:
            source = self._source(corpus.TEXT_SHARES)
            sentence = rng.choice(self.text[source])
            sentence = sentence.rstrip("。") if rng.random() < 0.15 else sentence
        if mix.error_rate:
            example = self.synthesiser.corrupt(
                sentence, mix.error_rate * 2 * rng.random() * (1 + 3 * (source == "idioms"))
            )
        else:
            example = self.synthesiser.mask_as_in_paper(sentence)
        example.proofread = source not in corpus.UNPROOFREAD
        return example

    def batches(self, mix: Mix, rows: int, seed: int) -> Iterator[Batch]:
        self.rng.seed(seed)
        waiting: list[list[Token]] = []
        while True:
            packed = []
            for _ in range(rows):
                while len(waiting) < 48:
                    waiting += self._passes(self.example(mix), mix.mask_rate)
                row = waiting.pop(0)
                while fitting := [p for p in waiting if len(p) <= MAX_TOKENS - len(row)]:
                    waiting.remove(longest := max(fitting, key=len))
                    row += longest
                packed.append(row + [(self.vocabulary.pad, 0, IGNORE, IGNORE, 0)] * (MAX_TOKENS - len(row)))
            yield Batch(*(field.contiguous() for field in torch.tensor(packed).unbind(-1)))

    def _source(self, shares: Mapping[str, int]) -> str:
        return self.rng.choices(list(shares), list(shares.values()))[0]

    def _passes(self, example: Example, mask_rate: float) -> Iterator[list[Token]]:
        vocabulary, han = self.vocabulary, self.vocabulary.han_count
        ids, starts = vocabulary.encode(example.typed)
        targets = [vocabulary.ids.get(example.replace.get(s, ""), i) for i, s in zip(ids, starts, strict=True)]
        edits = [int(Edit.NONE)] * (len(ids) + 1)
        for offset, edit in example.edits.items():
            edits[bisect_left(starts, offset)] = edit
        mask_rate *= 2 * (self.rng.random() < 0.5)  # the product reads unmasked sentences, so half stay whole
        for i in range(len(ids)):
            if ids[i] >= han or targets[i] >= han or edits[i] == Edit.EXTRA:
                targets[i] = IGNORE
            elif edits[i] == Edit.NONE and self.rng.random() < mask_rate:
                ids[i] = vocabulary.mask
        for read, _ in vocabulary.windows(ids, margin=0):
            body = [(ids[i], targets[i], edits[i]) for i in read]
            closing = edits[-1] if read.stop == len(ids) else Edit.NONE
            tokens = [(vocabulary.first, IGNORE, IGNORE), *body, (vocabulary.last, IGNORE, closing)]
            yield [(token, at, target, edit, example.proofread) for at, (token, target, edit) in enumerate(tokens)]

"""Draw labelled sentences from the text and the real pairs."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

from proofreader.chinese.checkpoint import read_vocabulary
from training.chinese.data import corpus
from training.chinese.data.confusions import Confusions
from training.chinese.data.drills import Drills
from training.chinese.data.examples import Example
from training.chinese.data.synthesis import Synthesiser
from training.chinese.data.words import Neighbours, word_counts
from training.chinese.fit.start import read_weights

_CORRECTED_SHARE = 0.012  # the right sides of the pairs, as text: more, and they are learned by heart


@dataclass(frozen=True)
class Mix:
    error_rate: float  # slips a character; 0 for the paper's confusion masking
    mask_rate: float
    drill_share: float  # of sentences that are about one confusable word or idiom
    real_share: float  # of sentences that are real pairs


def load_synthesiser(data: Path, run: Path, folder: Path, rng: random.Random) -> Synthesiser:
    tables = read_weights(folder, "tables")
    likeness = {name: tables[name] for name in tables if name.startswith("likeness")}
    real = [pair for source in corpus.REAL_PAIRS for pair in corpus.training_pairs(data, source)]
    confusions = Confusions(read_vocabulary(folder), likeness, word_counts(data, run), real)
    text = (paragraph for source in corpus.TEXT_SHARES for paragraph in corpus.paragraphs(data, source))
    return Synthesiser(confusions, Neighbours(text), set(corpus.idioms(data)), rng)


class Material:
    def __init__(self, data: Path, run: Path, folder: Path, use: corpus.Use = "encoder") -> None:
        self.rng = random.Random(0)
        self.text = {source: corpus.sentences(data, source, use) for source in corpus.TEXT_SHARES}
        self.pairs = {source: corpus.training_pairs(data, source, use) for source in corpus.PAIR_SHARES}
        self._idioms = corpus.idioms(data)
        self._kept_passages = run / f"drills-{use}.json"
        self.synthesiser = load_synthesiser(data, run, folder, self.rng)

    def example(self, mix: Mix) -> Example:
        rng = self.rng
        roll = rng.random()
        if roll < mix.real_share + _CORRECTED_SHARE:
            source = self._source(corpus.PAIR_SHARES)
            typed, sentence = rng.choice(self.pairs[source])
            if roll < mix.real_share:
                typed = sentence if rng.random() < 0.15 else typed
                return Example.from_pair(typed, sentence, source not in corpus.UNPROOFREAD)
        elif roll > 1 - mix.drill_share:
            return self.synthesiser.drill(*self.drills.draw(rng), 0.6 * mix.error_rate)
        else:
            source = self._source(corpus.TEXT_SHARES)
            sentence = rng.choice(self.text[source])
            sentence = sentence.rstrip("。") if rng.random() < 0.15 else sentence
        if mix.error_rate:
            example = self.synthesiser.corrupt(sentence, mix.error_rate * 2 * rng.random())
        else:
            example = self.synthesiser.mask_as_in_paper(sentence)
        example.proofread = source not in corpus.UNPROOFREAD
        return example

    @cached_property
    def drills(self) -> Drills:
        return Drills(self.synthesiser.confusions, self._idioms, chain(*self.text.values()), self._kept_passages)

    def _source(self, shares: Mapping[str, int]) -> str:
        return self.rng.choices(list(shares), list(shares.values()))[0]

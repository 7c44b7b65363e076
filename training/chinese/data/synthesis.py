"""Put errors like real writers' into correct sentences.

Each kind of slip says how prone a word is to it, and makes it there. The shares follow the real training pairs, with
more look-alikes, gaps and swaps, of which those pairs hold few.
"""

import random
from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from training.chinese.data.confusions import PRONOUNS, Choices, Confusions
from training.chinese.data.examples import Sample
from training.chinese.data.shards import Facts, Symbols

_FUNCTION_WORDS = "有会要来从不以对到和将这用而由也都中个一上就为地过被们于把的是在了"
_STRAY = Choices(dict.fromkeys(_FUNCTION_WORDS, 1.6) | {"的": 26, "了": 10, "是": 10, "在": 9})
_PARTICLES = {
    "地": Choices({"的": 90, "得": 10}),
    "得": Choices({"的": 93, "地": 7}),
    "的": Choices({"得": 55, "地": 45}),
}
_PRONOUNS = {"她": Choices({"他": 1}), "他": Choices({"她": 4, "它": 1}), "它": Choices({"他": 1})}
_REMEMBERED = 400_000  # wordings


class Change(NamedTuple):
    first: int  # word
    last: int
    typed: list[tuple[str, str]]  # those words, as stretches of typed and correct text


class Slip(NamedTuple):
    share: float
    proneness: Callable[[str], float]
    make: Callable[[list[str], int], Change | None]
    tries: int = 1  # of which the one that reads most smoothly is favoured


class Synthesiser:
    def __init__(
        self, confusions: Confusions, symbols: Symbols, facts: Facts, neighbours: np.ndarray, rng: random.Random
    ) -> None:
        c = self._c = confusions
        self._rng, self._neighbours = rng, neighbours.data
        self._ids = {symbol: i for i, symbol in enumerate(symbols.alphabet)}
        self._often_mistaken = c.often_mistaken()
        self._any = Choices({character: count**0.7 for character, count in c.frequency.items()})
        self._wordings: dict[tuple[str, str], str] = {}  # the word last seen between two others
        names = set(facts["names"])
        # Nobody can tell a wrong character in an unfamiliar name, so the network learns to leave names alone.
        self._is_open = cache(lambda word: symbols.han.issuperset(word) and word not in names)
        slips = [
            Slip(11, lambda w: self._seen_wrong(w) * (len(w) > 1), self._whole(c.observed)),
            Slip(10, lambda w: sum(map(self._seen_wrong, w)), self._one(c.observed, self._seen_wrong), 3),
            Slip(15, lambda w: c.homophones(w).total ** 0.4 * self._rarity(w), self._whole(c.homophones), 2),
            Slip(7, lambda w: (len(w) == 1) * self._rarity(w), self._whole(c.lone_homophones), 3),
            Slip(15, lambda w: len(w) * self._rarity(w), self._one(c.by_sound), 4),
            Slip(3, self._rarity, self._across_words, 3),
            Slip(4, lambda w: c.relatives(w).total > 0, self._whole(c.relatives), 2),
            Slip(7, lambda w: len(w) * self._rarity(w), self._one(c.by_shape, lambda x: c.by_shape(x).total)),
            Slip(0.5, lambda w: w[0] in PRONOUNS, lambda words, i: self._put(words, i, 0, _PRONOUNS[words[i][0]])),
            Slip(1, lambda w: len(w) - 0.9, self._one(lambda _: self._any)),
            Slip(5, len, self._swapped),
            Slip(14, lambda w: 1 + 2 * (w == "的"), self._extra),
            Slip(13, lambda w: 1 if len(w) > 1 else 0.9 if w in _FUNCTION_WORDS else 0.5, self._missing),
        ]
        self._slips = [slip._replace(proneness=self._where_open(slip.proneness)) for slip in slips]
        self.favour(swaps=1, gaps=1)

    def favour(self, swaps: float, gaps: float) -> None:
        """Make those so many times likelier than usual."""
        factors: dict[object, float] = {self._swapped: swaps, self._missing: gaps}
        self._shares = list(accumulate(slip.share * factors.get(slip.make, 1) for slip in self._slips))

    def corrupt(self, words: list[str], rate: float, edited: bool) -> Sample:
        """About `rate` slips a token, besides those of 的, 地 and 得."""
        rng, changes, taken = self._rng, [], set[int]()
        count = int(sum(map(len, words)) * rate + rng.random())
        slipped = (self._slip(slip, words) for slip in rng.choices(self._slips, cum_weights=self._shares, k=count))
        for change in (*self._particles(words), *slipped):
            if change and taken.isdisjoint(span := range(change.first, change.last + 1)):
                taken.update(span)
                changes.append(change)
        if len(self._wordings) > _REMEMBERED:
            self._wordings.clear()
        self._wordings.update(zip(zip(words, words[2:], strict=False), words[1:], strict=False))
        example, done = Sample(edited), 0
        for first, last, stretches in [*sorted(changes), Change(len(words), len(words), [])]:
            self._add_unchanged(example, words[done:first])
            for typed, correct in stretches:
                example.add(typed, correct)
            done = last + 1
        example.settle()
        return example

    def _add_unchanged(self, example: Sample, words: list[str]) -> None:
        text = "".join(words)
        for word in () if example.edited else self._often_mistaken.intersection(words):
            at = len(example.typed) + text.find(word)
            example.doubtful += range(at, at + len(word))
        example.typed += text

    def _slip(self, slip: Slip, words: list[str]) -> Change | None:
        bounds = list(accumulate(map(slip.proneness, words)))
        places = self._rng.choices(range(len(words)), cum_weights=bounds, k=slip.tries) if bounds[-1] else ()
        tries = [change for i in places if (change := slip.make(words, i))]
        if len(tries) < 2:
            return tries[0] if tries else None
        return self._rng.choices(tries, [self._smoothness(words, change) for change in tries])[0]

    def _smoothness(self, words: list[str], change: Change) -> float:
        """Real errors read smoothly: an input method offered them, and the writer's eye let them pass."""
        typed = "".join(text for text, _ in change.typed)
        around = words[change.first - 1][-1] + typed + words[(change.last + 1) % len(words)][0]
        bits = sorted(self._neighbours[self._ids[a], self._ids[b]] for a, b in pairwise(around))
        return 2 ** (0.3 * min(bits[0], 9) + 0.2 * min(bits[1], 11))

    def _particles(self, words: list[str]) -> list[Change | None]:
        """的 for 地 or 得 is the commonest real error of all."""
        places = (i for i, word in enumerate(words) if word[-1] in _PARTICLES)
        chosen = (i for i in places if self._rng.random() < _particle_rate(words[i]))
        return [self._put(words, i, len(words[i]) - 1, _PARTICLES[words[i][-1]]) for i in chosen]

    def _where_open(self, proneness: Callable[[str], float]) -> Callable[[str], float]:
        return cache(lambda word: proneness(word) if self._is_open(word) else 0)

    def _rarity(self, word: str) -> float:
        return (self._c.words.get(word, 0) + 1000) ** -0.3

    def _seen_wrong(self, text: str) -> float:
        count = self._c.frequency[text] if len(text) == 1 else self._c.words.get(text, 0)
        return self._c.observed(text).total / (count + 1500) ** 0.7

    def _put(self, words: list[str], i: int, at: int, choices: Choices) -> Change | None:
        word, typed = words[i], choices.draw(self._rng)
        return Change(i, i, [(word[:at] + typed + word[at + len(typed) :], word)]) if typed else None

    def _whole(self, choices: Callable[[str], Choices]) -> Callable[[list[str], int], Change | None]:
        return lambda words, i: self._put(words, i, 0, choices(words[i]))

    def _one(
        self, choices: Callable[[str], Choices], proneness: Callable[[str], float] = len
    ) -> Callable[[list[str], int], Change | None]:
        def make(words: list[str], i: int) -> Change | None:
            (at,) = self._rng.choices(range(len(words[i])), [proneness(c) + 1e-9 for c in words[i]])
            return self._put(words, i, at, choices(words[i][at]))

        return make

    def _has_next(self, words: list[str], i: int) -> bool:
        return i + 1 < len(words) and self._is_open(words[i + 1])

    def _across_words(self, words: list[str], i: int) -> Change | None:
        """The input method took the end of one word and the start of the next for a word."""
        if not self._has_next(words, i):
            return None
        one, other = words[i : i + 2]
        typed = self._c.homophones.__wrapped__(one[-1] + other[0]).draw(self._rng)
        return Change(i, i + 1, [(one[:-1] + typed + other[1:], one + other)]) if typed else None

    def _swapped(self, words: list[str], i: int) -> Change | None:
        word, roll = words[i], self._rng.random()
        if roll < 0.6 and len(word) > 1:
            at = self._rng.randrange(len(word) - 1)
            return Change(i, i, [(word[:at] + word[at + 1] + word[at] + word[at + 2 :], word)])
        if not self._has_next(words, i):
            return None
        other = words[i + 1]
        if roll < 0.75:
            return Change(i, i + 1, [(word[:-1] + other[0] + word[-1] + other[1:], word + other)])
        # Two long words can often stand in either order.
        fits = max(len(word), len(other)) <= 2 and (len(word + other) < 4 or roll > 0.94)
        return Change(i, i + 1, [(other + word, word + other)]) if fits else None

    def _extra(self, words: list[str], i: int) -> Change | None:
        rng, word = self._rng, words[i]
        roll, cut = rng.random(), len(word)
        if roll < 0.24:
            extra = word
        elif roll < 0.34:
            cut = rng.randrange(len(word)) + 1
            extra = word[cut - 1]
        elif roll < 0.38:  # a false start
            cut, extra = 0, word[-1]
        elif roll < 0.41:  # two words typed twice, or a short one again after the next
            extra = words[i - 1] + word * (rng.random() < 0.5)
        elif roll < 0.46:
            cut, extra = rng.randint(0, len(word)), self._any.draw(rng)
        elif roll < 0.53 and word[0] in self._c.before:  # what is left of another word
            cut, extra = 0, self._c.before[word[0]].draw(rng)
        elif roll < 0.6 and word[-1] in self._c.after:
            extra = self._c.after[word[-1]].draw(rng)
        elif roll < 0.78 and 0 < i < len(words) - 1 and (words[i - 1], words[i + 1]) in self._wordings:
            cut, extra = rng.choice((0, cut)), self._wordings[words[i - 1], words[i + 1]]  # of another wording
        else:
            cut, extra = rng.choice((0, cut)), _STRAY.draw(rng)
        stretches = [(word[:cut],) * 2, (extra, ""), (word[cut:],) * 2]
        return Change(i, i, stretches) if len(extra) <= 4 and self._is_open(extra) else None

    def _missing(self, words: list[str], i: int) -> Change:
        word = words[i]
        if len(word) == 2 and self._rng.random() < 0.1:
            return Change(i, i, [("", word)])
        rests = [word[:at] + word[at + 1 :] for at in range(len(word))]
        # 已 for 已经 is no error: prefer a loss that leaves no word of its own.
        alone = [self._c.words.get(rest, 0) / (self._c.frequency.get(rest) or 250) for rest in rests]
        (at,) = self._rng.choices(range(len(word)), [max(0.1, 1 - 3 * share) for share in alone])
        return Change(i, i, [(word[:at],) * 2, ("", word[at]), (word[at + 1 :],) * 2])


def _particle_rate(word: str) -> float:
    if word[-1] == "的":
        return 0.008
    if len(word) == 1:
        return 0.3
    return 0.1 if len(word) > 2 else 0.04 if word[-1] == "得" else 0.005  # 慢慢地; 变得; 土地

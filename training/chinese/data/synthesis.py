"""Put errors like real writers' into correct sentences.

Each kind of slip says how prone a word is to it, and makes it. The shares follow the real training pairs, with more
look-alikes and missing and extra characters, of which those pairs hold few.
"""

import random
from collections.abc import Callable, Collection, Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import rjieba

from training.chinese.data.confusions import PRONOUNS, Choices, Confusions
from training.chinese.data.examples import Example
from training.chinese.data.words import Neighbours

SHARES = {
    "observed-word": 8, "observed-character": 15, "homophone": 19, "sound": 22, "shape": 9, "particle": 1.5,
    "idiom": 1, "pronoun": 1, "relative": 1.5, "any": 1, "swap": 1.5, "extra": 13, "missing": 15,
}  # fmt: skip
_STRAY = Choices(
    {"的": 30, "了": 12, "是": 9, "在": 9, **dict.fromkeys("有也都和中个一到上就不要对为会将地过来被们于", 1.6)}
)
_PARTICLES = {
    "地": Choices({"的": 92, "得": 8}),
    "得": Choices({"的": 93, "地": 7}),
    "的": Choices({"得": 55, "地": 45}),
}
_PRONOUNS = {"她": Choices({"他": 1}), "他": Choices({"她": 4, "它": 1}), "它": Choices({"他": 1})}
_TRIES = {"relative": 2, "observed-character": 3, "homophone": 3, "sound": 5, "idiom": 3, "extra": 2}
_NAME_TAGS = ("nr", "ns", "nt", "nz")


class Slip(NamedTuple):
    proneness: Callable[[str], float]
    make: Callable[[str], list[tuple[str, str]]]  # the word as (typed, correct) stretches


class Synthesiser:
    def __init__(
        self, confusions: Confusions, neighbours: Neighbours, idioms: Collection[str], rng: random.Random
    ) -> None:
        self._c = self.confusions = confusions
        self._neighbours, self._rng = neighbours, rng
        self._any = Choices({c: n**0.7 for c, n in confusions.frequency.items() if confusions.is_han(c)})
        slips = {
            "observed-word": Slip(lambda w: self._seen_wrong(w) if len(w) > 1 else 0, self._observed_word),
            "observed-character": Slip(lambda w: sum(map(self._seen_wrong, w)), self._observed_character),
            "homophone": Slip(lambda w: self._c.homophones(w).total ** 0.45 * self._rarity(w), self._homophone),
            "sound": Slip(lambda w: len(w) * self._rarity(w), self._sound),
            "shape": Slip(lambda w: len(w) * self._rarity(w), self._shape),
            "particle": Slip(lambda w: 0.02 if w == "的" else w[-1] in "地得", self._particle),
            "idiom": Slip(lambda w: w in idioms, self._sound),
            "pronoun": Slip(lambda w: w[0] in PRONOUNS, lambda w: self._swap(w, 0, _PRONOUNS.__getitem__)),
            "relative": Slip(lambda w: self._c.relatives(w).total > 0, self._relative),
            "any": Slip(lambda w: len(w) - 0.9, lambda w: self._swap(w, rng.randrange(len(w)), lambda _: self._any)),
            "swap": Slip(lambda w: len(w) > 1, self._transposed),
            "extra": Slip(lambda w: 1, self._extra),
            "missing": Slip(lambda w: len(w) > 1 or w in "的是在了有", self._missing),
        }
        self._slips = {kind: Slip(cache(slip.proneness), slip.make) for kind, slip in slips.items()}

    def corrupt(self, sentence: str, rate: float, shares: Mapping[str, float] = SHARES) -> Example:
        """About `rate` slips a character."""
        return _joined(self._stretches(sentence, rate, shares))

    def _stretches(self, sentence: str, rate: float, shares: Mapping[str, float]) -> list[tuple[str, str]]:
        rng = self._rng
        tagged = rjieba.tag(sentence, False)
        open_words = [i for i, (word, tag) in enumerate(tagged) if self._may_slip(word, tag)]
        slipped: dict[int, list[tuple[str, str]]] = {}
        for kind in rng.choices(list(shares), list(shares.values()), k=int(len(sentence) * rate + rng.random())):
            weights = [self._slips[kind].proneness(tagged[i][0]) for i in open_words]
            if sum(weights):
                places = rng.choices(open_words, weights, k=_TRIES.get(kind, 1))
                tries = [(i, self._slips[kind].make(tagged[i][0])) for i in places]
                i, slipped[i] = rng.choices(tries, [self._unnoticed(tagged, *tried) for tried in tries])[0]
                open_words.remove(i)
        for i, (word, tag) in enumerate(tagged):
            # 的 for 地 or 得 is the commonest real error of all, and rare places for it would go untaught.
            if (
                "particle" in shares
                and tag in ("uv", "ud")
                and i not in slipped
                and rng.random() < min(0.35, 15 * rate)
            ):
                slipped[i] = self._particle(word)
        if "extra" in shares and len(tagged) > 2 and rng.random() < 0.03 * rate * len(sentence):
            slipped = self._echo(tagged, rng.randrange(len(tagged) - 1), open_words) | slipped
        return [stretch for i, (word, _) in enumerate(tagged) for stretch in slipped.get(i, [(word, word)])]

    def _echo(self, tagged: list[tuple[str, str]], i: int, open_words: list[int]) -> dict[int, list[tuple[str, str]]]:
        """Two words typed twice, or a short word typed again after the next."""
        first, second = tagged[i][0], tagged[i + 1][0]
        if not {i, i + 1} <= {*open_words} or len(first + second) > 4:
            return {}
        return {
            i + 1: [(second, second), (first if len(first) == 1 and self._rng.random() < 0.5 else first + second, "")]
        }

    def drill(self, before: str, word: str, after: str, rate: float) -> Example:
        """A passage about one word that writers get wrong. It is left right more often if its rival is a word."""
        observed = self._c.observed(word)
        slipped = self._observed_word(word) if observed.total else self._sound(word)
        chance = 0.15 if self._c.words.get(slipped[0][0], 0) > 20 else 0.4
        stretches = slipped if self._rng.random() < chance else [(word, word)]
        return _joined([*self._stretches(before, rate, SHARES), *stretches, *self._stretches(after, rate, SHARES)])

    def mask_as_in_paper(self, sentence: str) -> Example:
        """The paper's 15%: half by sound, a fifth by shape, a tenth kept. The fifth of [MASK] is added to the ids."""
        typed = list(sentence)
        for i, character in enumerate(sentence):
            if self._c.is_han(character) and (roll := self._rng.random() / 0.15) < 0.7:
                typed[i] = self._draw((self._c.by_sound if roll < 0.5 else self._c.by_shape)(character), character)
        return Example.from_pair("".join(typed), sentence)

    def _unnoticed(self, tagged: list[tuple[str, str]], i: int, stretches: list[tuple[str, str]]) -> float:
        """Real errors read smoothly: an input method offered them, and the writer's eye let them pass."""
        typed = "".join(text for text, _ in stretches)
        around = (tagged[i - 1][0][-1] if i else "。") + typed + (tagged[i + 1][0][0] if i + 1 < len(tagged) else "。")
        counts = sorted(self._neighbours.count(*pair) for pair in pairwise(around))
        changed = sum(a != b for a, b in zip(typed, tagged[i][0], strict=False))
        return (min(counts[0], 100) + 1) ** 0.35 * (min(counts[:2][-1], 500) + 1) ** 0.25 * (0.1 if changed > 1 else 1)

    def _may_slip(self, word: str, tag: str) -> bool:
        """Nobody can tell a wrong character in an unfamiliar name, so the network learns to leave names alone."""
        return self._c.is_han(word) and not (tag.startswith(_NAME_TAGS) and self._c.words.get(word, 0) < 8)

    def _rarity(self, word: str) -> float:
        return (self._c.words.get(word, 0) + 200) ** -0.3

    def _seen_wrong(self, text: str) -> float:
        count = self._c.frequency[text] if len(text) == 1 else self._c.words.get(text, 0)
        return self._c.observed(text).total / (count + 300) ** 0.7

    def _draw(self, choices: Choices, otherwise: str) -> str:
        return choices.draw(self._rng) if choices.total else otherwise

    def _swap(self, word: str, i: int, choices: Callable[[str], Choices]) -> list[tuple[str, str]]:
        return [(word[:i] + self._draw(choices(word[i]), word[i]) + word[i + 1 :], word)]

    def _observed_word(self, word: str) -> list[tuple[str, str]]:
        return [(self._c.observed(word).draw(self._rng), word)]

    def _observed_character(self, word: str) -> list[tuple[str, str]]:
        i = self._rng.choices(range(len(word)), [self._seen_wrong(c) for c in word])[0]
        return self._swap(word, i, self._c.observed)

    def _homophone(self, word: str) -> list[tuple[str, str]]:
        return [(self._c.homophones(word).draw(self._rng), word)]

    def _relative(self, word: str) -> list[tuple[str, str]]:
        other = self._c.relatives(word).draw(self._rng)
        return [(other if self._c.is_han(other) else word, word)]

    def _transposed(self, word: str) -> list[tuple[str, str]]:
        i = self._rng.randrange(len(word) - 1)
        return [(word[:i] + word[i + 1] + word[i] + word[i + 2 :], word)]

    def _sound(self, word: str) -> list[tuple[str, str]]:
        if len(word) == 2 and self._rng.random() < 0.05:  # the input method split the word
            return [stretch for character in word for stretch in self._swap(character, 0, self._c.by_sound)]
        return self._swap(word, self._rng.randrange(len(word)), self._c.by_sound)

    def _shape(self, word: str) -> list[tuple[str, str]]:
        i = self._rng.choices(range(len(word)), [self._c.by_shape(c).total + 1e-9 for c in word])[0]
        return self._swap(word, i, self._c.by_shape)

    def _particle(self, word: str) -> list[tuple[str, str]]:
        return self._swap(word, len(word) - 1, _PARTICLES.__getitem__)

    def _extra(self, word: str) -> list[tuple[str, str]]:
        roll, kept = self._rng.random(), (word, word)
        if roll < 0.22 and len(word) <= 4:
            return [kept, (word, "")]
        if roll < 0.34:
            cut = self._rng.randrange(len(word)) + 1
            return [(word[:cut],) * 2, (word[cut - 1], ""), (word[cut:],) * 2]
        if roll < 0.39 and len(word) > 1:  # a false start
            return [(word[-1], ""), kept]
        if roll < 0.43:
            return [kept, (self._any.draw(self._rng), "")]
        if roll < 0.52 and word[0] in self._c.before:  # what is left of another wording
            return [(self._c.before[word[0]].draw(self._rng), ""), kept]
        if roll < 0.6 and word[-1] in self._c.after:
            return [kept, (self._c.after[word[-1]].draw(self._rng), "")]
        return [kept, (_STRAY.draw(self._rng), "")]

    def _missing(self, word: str) -> list[tuple[str, str]]:
        rests = [word[:i] + word[i + 1 :] for i in range(len(word))]
        # 已 for 已经 is no error: prefer a loss that leaves no word of its own.
        alone = [self._c.words.get(rest, 0) / (self._c.frequency.get(rest) or 50) for rest in rests]
        i = self._rng.choices(range(len(word)), [max(0.02, 1 - 3 * share) for share in alone])[0]
        return [(word[:i],) * 2, ("", word[i]), (word[i + 1 :],) * 2]


def _joined(stretches: list[tuple[str, str]]) -> Example:
    example = Example()
    for typed, correct in stretches:
        example.add(typed, correct)
    example.settle()
    return example

"""What a writer might type instead of a character or word, and how readily."""

import random
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import accumulate

import numpy as np

from proofreader.chinese.layout import Sound
from proofreader.chinese.vocabulary import Vocabulary
from training.chinese.data.shards import Facts

_SOUND_WEIGHTS = np.zeros(len(Sound))
_SOUND_WEIGHTS[: Sound.UNRELATED] = 1, 0.2, 0.02, 0.004, 0.002
PRONOUNS = set("他她它")  # which one is meant can rarely be told from one sentence, so they have a slip of their own


def character_counts(words: Mapping[str, int]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for word, count in words.items():
        for character in word:
            counts[character] += count
    return counts


class Choices:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._options, self._bounds = list(weights), list(accumulate(weights.values()))
        self.total = self._bounds[-1] if weights else 0.0

    def draw(self, rng: random.Random, otherwise: str = "") -> str:
        return self._options[bisect(self._bounds, rng.random() * self.total)] if self.total else otherwise


class Confusions:
    def __init__(self, vocabulary: Vocabulary, tables: Mapping[str, np.ndarray], facts: Facts) -> None:
        self._vocabulary, self._facts, self.words = vocabulary, facts, facts["words"]
        han = vocabulary.han_count
        self.frequency = character_counts(self.words)
        self._commonness = np.array([self.frequency[c] + 10.0 for c in vocabulary.tokens[:han]])
        self._syllables, self._relations = tables["likeness.syllables"][:han], tables["likeness.relations"]
        self._lookalikes, self._resemblance = tables["likeness.lookalikes"], tables["likeness.resemblance"]
        self._index_words()
        self.by_sound, self.by_shape = cache(self._by_sound), cache(self._by_shape)
        self.homophones, self.relatives = cache(self._homophones), cache(self._relatives)
        self.lone_homophones, self.observed = cache(self._lone_homophones), cache(self._observed)

    def often_mistaken(self) -> set[str]:
        """Words that, in text that nobody proofread, may well stand for a far commoner one."""
        count = Counter(self.words)
        observed = ((right, wrong) for right, typed in self._facts["observed"].items() for wrong in typed)
        return {wrong for right, wrong in observed if len(wrong) > 1 and 3 * count[wrong] < count[right]}

    def _by_sound(self, character: str) -> Choices:
        """An input method offers common characters first, and the eye lets a similar shape pass."""
        own = self._vocabulary.ids[character]
        weights = self._nearness(own) * self._commonness**0.65
        weights[self._lookalikes[own]] *= 1 + 25 * self._resemblance[own] ** 2
        return self._choices(character, weights, 160)

    def _by_shape(self, character: str) -> Choices:
        own = self._vocabulary.ids[character]
        weights = np.zeros(len(self._commonness))
        weights[self._lookalikes[own]] = self._resemblance[own] ** 7
        listed = [self._vocabulary.ids[other] for other in self._facts["listed"].get(character, "")]
        unlike_in_sound = self._nearness(own)[listed] < _SOUND_WEIGHTS[Sound.ONE_LETTER]
        weights[listed] += weights[listed] + unlike_in_sound * 0.6 * weights.sum() / (len(listed) + 4)
        return self._choices(character, weights * self._commonness**0.25, 80)

    def _lone_homophones(self, character: str) -> Choices:
        """For a word of one character, others that stand alone too: 在 and 再."""
        alone = np.array([self.words.get(c, 0) for c in self._vocabulary.tokens[: len(self._commonness)]])
        return self._choices(character, self._nearness(self._vocabulary.ids[character]) * alone**0.7, 40)

    def _nearness(self, own: int) -> np.ndarray:
        near = self._relations[self._syllables[own]].min(0)[self._syllables]
        return np.maximum(_SOUND_WEIGHTS[near[:, 0]], 0.4 * _SOUND_WEIGHTS[near[:, 1]])

    def _choices(self, character: str, weights: np.ndarray, most: int) -> Choices:
        options = ((self._vocabulary.tokens[i], float(weights[i])) for i in np.argsort(-weights)[:most])
        return Choices({c: w for c, w in options if w and c != character and not {c, character} <= PRONOUNS})

    def _homophones(self, text: str) -> Choices:
        """Words that sound like `text`, which need not be one."""
        sound = self._sounds.get(text) or tuple(self._facts["pinyin"].get(character, "") for character in text)
        weights = {}
        for other in self._by_fuzzy_sound.get(self._fuzzy(sound), ()):
            if other != text and not PRONOUNS & set(text):
                exact, shared = self._sounds[other] == sound, any(a == b for a, b in zip(text, other, strict=True))
                weights[other] = self.words[other] ** 0.6 * (1 if exact else 0.2) * (4 if shared else 1)
        return Choices(weights)

    def _relatives(self, word: str) -> Choices:
        """Words that differ in one character, however it sounds. Typing initials alone favours the same one."""
        weights = {}
        for i in range(len(word)) if word in self._sounds else ():
            for other in self._by_frame[word[:i], word[i + 1 :]]:
                if other != word:
                    same_initial = self._sounds[other][i][0] == self._sounds[word][i][0]
                    weights[other] = self.words[other] ** 0.6 * (15 if same_initial else 1)
        return Choices(weights)

    def _observed(self, correct: str) -> Choices:
        """What real writers typed for a character or a word."""
        return Choices({typed: count**0.8 for typed, count in self._facts["observed"].get(correct, {}).items()})

    def _fuzzy(self, sound: tuple[str, ...]) -> tuple[str | None, ...]:
        return tuple(map(self._facts["fuzzy"].get, sound))

    def _index_words(self) -> None:
        self._sounds = {word: tuple(sound.split()) for word, sound in self._facts["pinyin"].items() if len(word) > 1}
        self._by_fuzzy_sound = defaultdict(list)
        self._by_frame = defaultdict(list)
        before: dict[str, dict[str, float]] = defaultdict(dict)
        after: dict[str, dict[str, float]] = defaultdict(dict)
        for word, sound in self._sounds.items():
            self._by_fuzzy_sound[self._fuzzy(sound)].append(word)
            for i in range(len(word)):
                self._by_frame[word[:i], word[i + 1 :]].append(word)
            if len(word) == 2:
                after[word[0]][word[1]] = before[word[1]][word[0]] = self.words[word]
        self.before = {c: Choices(options) for c, options in before.items()}  # what makes a word with c
        self.after = {c: Choices(options) for c, options in after.items()}

"""What a writer might type instead of a character or word, and how readily."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import accumulate, islice

import numpy as np
import rjieba
from pypinyin import lazy_pinyin

from proofreader.chinese.layout import Sound
from proofreader.chinese.vocabulary import Vocabulary
from training.chinese.data.corpus import Pair, common_mistakes
from training.chinese.data.sounds import fuzzy

_SOUND_WEIGHTS = np.zeros(len(Sound))
_SOUND_WEIGHTS[: Sound.UNRELATED] = 1, 0.2, 0.016, 0.003, 0.002
PRONOUNS = set("他她它")  # which one is meant can rarely be told from one sentence, so they have a slip of their own


class Choices:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._options, self._bounds = list(weights), list(accumulate(weights.values()))
        self.total = self._bounds[-1] if weights else 0.0

    def draw(self, rng: random.Random) -> str:
        return rng.choices(self._options, cum_weights=self._bounds)[0]


class Confusions:
    def __init__(
        self, vocabulary: Vocabulary, tables: Mapping[str, np.ndarray], words: Mapping[str, int], pairs: Iterable[Pair]
    ) -> None:
        self.vocabulary, self.words = vocabulary, words
        han = vocabulary.han_count
        self.is_han = cache(self._is_han)
        self.frequency: Counter[str] = Counter()
        for word, count in words.items():
            for character in word:
                self.frequency[character] += count
        self._commonness = np.array([self.frequency[c] + 3.0 for c in vocabulary.tokens[:han]])
        self._syllables, self._relations = tables["likeness.syllables"][:han], tables["likeness.relations"]
        self._lookalikes, self._resemblance = tables["likeness.lookalikes"], tables["likeness.resemblance"]
        self._index_words()
        self._learn(pairs)
        self._learn_common_mistakes()
        self.by_sound, self.by_shape = cache(self._by_sound), cache(self._by_shape)
        self.relatives = cache(self._relatives)
        self.homophones, self.observed = cache(self._homophones), cache(self._observed)

    def _by_sound(self, character: str) -> Choices:
        """An input method offers common characters first, and the eye lets a similar shape pass."""
        own = self.vocabulary.ids[character]
        near = self._relations[self._syllables[own]].min(0)[self._syllables]
        weights = np.maximum(_SOUND_WEIGHTS[near[:, 0]], 0.4 * _SOUND_WEIGHTS[near[:, 1]]) * self._commonness**0.65
        weights[self._lookalikes[own]] *= 1 + 25 * self._resemblance[own] ** 2
        weights[own] = 0
        return self._choices(character, np.argsort(-weights)[:160], weights)

    def _by_shape(self, character: str) -> Choices:
        own = self.vocabulary.ids[character]
        weights = np.zeros(len(self._commonness))
        weights[self._lookalikes[own]] = self._resemblance[own] ** 7
        return self._choices(character, self._lookalikes[own], weights * self._commonness**0.25)

    def _choices(self, character: str, ids: np.ndarray, weights: np.ndarray) -> Choices:
        options = ((self.vocabulary.tokens[i], float(weights[i])) for i in ids)
        return Choices({c: weight for c, weight in options if weight and not {c, character} <= PRONOUNS})

    def _homophones(self, word: str) -> Choices:
        sound = self._sounds.get(word, ())
        weights = {}
        for other in self._by_fuzzy_sound.get(tuple(map(fuzzy, sound)), ()):
            if other != word and not PRONOUNS & set(word):
                exact, shared = self._sounds[other] == sound, any(a == b for a, b in zip(word, other, strict=True))
                weights[other] = self.words[other] ** 0.6 * (1 if exact else 0.15) * (8 if shared else 1)
        return Choices(weights)

    def _relatives(self, word: str) -> Choices:
        """Words that differ in one character, however it sounds. Typing initials alone favours the same one."""
        weights = {}
        for i in range(len(word)) if word in self._sounds else ():
            for other in self._by_frame[word[:i], word[i + 1 :]]:
                if other != word:
                    same_initial = self._sounds[other][i][0] == self._sounds[word][i][0]
                    weights[other] = self.words[other] ** 0.6 * (12 if same_initial else 1)
        return Choices(weights)

    def _observed(self, correct: str) -> Choices:
        """What real writers typed for a character or a word."""
        return Choices(self._typed_for.get(correct, {}))

    def _index_words(self) -> None:
        self._sounds = {w: tuple(lazy_pinyin(w)) for w in islice(self.words, 70_000) if 1 < len(w) <= 4}
        self._by_fuzzy_sound = defaultdict(list)
        self._by_frame = defaultdict(list)
        blurred = cache(fuzzy)
        before: dict[str, dict[str, float]] = defaultdict(dict)
        after: dict[str, dict[str, float]] = defaultdict(dict)
        for word, sound in self._sounds.items():
            self._by_fuzzy_sound[tuple(map(blurred, sound))].append(word)
            for i in range(len(word)):
                self._by_frame[word[:i], word[i + 1 :]].append(word)
            if len(word) == 2:
                after[word[0]][word[1]] = before[word[1]][word[0]] = self.words[word]
        self.before = {c: Choices(options) for c, options in before.items()}  # what makes a word with c
        self.after = {c: Choices(options) for c, options in after.items()}

    def _learn(self, pairs: Iterable[Pair]) -> None:
        self._typed_for: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for typed, correct in pairs:
            if typed == correct or len(typed) != len(correct):
                continue
            for word, start, end in rjieba.tokenize(correct):
                slips = [(a, b) for a, b in zip(typed[start:end], word, strict=True) if a != b]
                if not slips or not all(self.is_han(a + b) and not {a, b} <= PRONOUNS for a, b in slips):
                    continue
                for wrong, right in slips:
                    self._typed_for[right][wrong] += 1
                    self._typed_for[wrong][right] += 0.25
                if len(word) > 1:
                    self._typed_for[word][typed[start:end]] += 1
                    if self.words.get(typed[start:end], 0) > 20:
                        self._typed_for[typed[start:end]][word] += 0.4

    def _learn_common_mistakes(self) -> None:
        for right, wrong, both_ways in common_mistakes():
            if not self.is_han(right + wrong):
                continue
            self._typed_for[right][wrong] += 1
            if both_ways and self.words.get(wrong, 0) > 20:
                self._typed_for[wrong][right] += 1
            for a, b in zip(wrong, right, strict=True):
                if a != b:
                    self._typed_for[b][a] += 0.5

    def confusable_words(self) -> dict[str, float]:
        """Words that writers get wrong, with how often they were seen to."""
        return {word: sum(typed.values()) for word, typed in self._typed_for.items() if len(word) > 1}

    def _is_han(self, text: str) -> bool:
        return all(self.vocabulary.ids.get(c, self.vocabulary.pad) < self.vocabulary.han_count for c in text)

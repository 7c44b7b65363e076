"""Characters that keep their neighbours from making a known word: 走头无路, 弥猴桃.

The network's first look passes over errors in rare words, so the word list also asks for second looks.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import log
from typing import NamedTuple

import numpy as np

from proofreader.chinese.layout import Sound
from proofreader.chinese.spelling.clues import Clues
from proofreader.chinese.vocabulary import Vocabulary, code_points

LONGEST = 4
_UNSEEN = -17.0  # log-probability of a character that never stood alone
_BY_SOUND = {Sound.SAME: 0.0, Sound.FUZZY: -1.5, Sound.ONE_LETTER: -4.0}  # log-odds of a slip, against a homophone's
_UNLIKE = -14.0
# A frame is a word of three or four characters with one left out, packed at 16 bits a character.
_FRAMES = [(length, gap) for length in (3, LONGEST) for gap in range(length)]
_PACKING = np.array(
    [[(i < length and i != gap) << 16 * i for i in range(LONGEST)] for length, gap in _FRAMES], np.uint64
)
_GAP_MARKS = np.array([1 << 16 * gap for _, gap in _FRAMES], np.uint64)


class NearWord(NamedTuple):
    odds: float  # how much likelier the sentence's words become, less how unlikely the slip is
    meant: int  # the character's id


class NearWords:
    def __init__(self, vocabulary: Vocabulary, clues: Clues) -> None:
        self._ids, self._clues = vocabulary.ids, clues
        counts = clues.alone | clues.words
        total = sum(counts.values())
        by_count = {count: log(count / total) for count in set(counts.values())}
        self._chances = {word: by_count[count] for word, count in counts.items()}
        self._slip = cache(self._slip_odds)
        self._meant_by = defaultdict(list)
        for typed, meant in clues.slips:
            self._meant_by[typed].append(meant)
        self._long = [word for word in clues.words if len(word) > 2]
        points = np.array(self._long, f"U{LONGEST}").view(np.uint32).reshape(-1, LONGEST)
        fitting = np.count_nonzero(points, 1)[:, None] == [length for length, _ in _FRAMES]
        frames = _frames(points)[fitting]
        order = frames.argsort()
        self._frames, self._framed = frames[order], np.nonzero(fitting)[0][order]

    def find(self, text: str) -> dict[int, NearWord]:
        """Those with odds above zero, by position. `text` has a character a token, or a space if it is not Han."""
        text += " " * LONGEST  # so that a frame starts at every character
        before, after = self._likeliest_cuts(text)
        found: dict[int, NearWord] = {}
        for start, word, at in (*self._long_words(text), *self._short_words(text)):
            typed, meant = text[at], word[at - start]
            gain = before[start] + self._chances[word] + after[start + len(word)] - before[-1]
            if gain > 0 and typed not in (" ", meant) and meant in self._ids:
                near = NearWord(gain + self._slip(typed, meant), self._ids[meant])
                if near.odds > 0:
                    found[at] = max(near, found.get(at, near))
        return found

    def _long_words(self, text: str) -> Iterator[tuple[int, str, int]]:
        """The start, the word, and the position that differs."""
        points = code_points(text)
        frames = _frames(np.lib.stride_tricks.sliding_window_view(points, LONGEST))
        first, last = self._frames.searchsorted(frames), self._frames.searchsorted(frames, "right")
        for start, frame in np.argwhere(last > first).tolist():
            for word in self._framed[first[start, frame] : last[start, frame]].tolist():
                yield start, self._long[word], start + _FRAMES[frame][1]

    def _short_words(self, text: str) -> Iterator[tuple[int, str, int]]:
        """Any pair is near dozens of words, so only slips that writers were seen to make count."""
        words = self._clues.words
        for at, typed in enumerate(text):
            before, after = text[at - 1 : at], text[at + 1 : at + 2]
            for meant in self._meant_by.get(typed, ()):
                if before + meant in words:
                    yield at - 1, before + meant, at
                if meant + after in words:
                    yield at, meant + after, at

    def _likeliest_cuts(self, text: str) -> tuple[list[float], list[float]]:
        """The log-probability of the best cut into words of the text before each position, and of that from it on."""
        chances, before, spans = self._chances, [0.0], []
        for end, character in enumerate(text, 1):
            chance = chances.get(character, _UNSEEN)
            spans.append((end - 1, end, chance))
            best = before[-1] + chance
            for start in range(max(0, end - LONGEST), end - 1):
                if (word := text[start:end]) in chances:
                    spans.append((start, end, chances[word]))
                    best = max(best, before[start] + chances[word])
            before.append(best)
        after = [-np.inf] * len(text) + [0.0]
        for start, end, chance in reversed(spans):
            after[start] = max(after[start], after[end] + chance)
        return before, after

    def _slip_odds(self, typed: str, meant: str) -> float:
        pair = self._ids[typed], np.array([self._ids[meant]])
        odds = _BY_SOUND.get(self._clues.sound(*pair)[0], _UNLIKE)
        if resemblance := float(self._clues.resemblance(*pair)[0]):
            odds = max(odds + 2 * resemblance, 7 * resemblance - 6)
        seen = self._clues.slips.get(typed + meant)
        return max(odds, min(0.0, log(seen) - 4)) if seen else odds


def _frames(points: np.ndarray) -> np.ndarray:
    """[N, LONGEST] code points to [N, frames]."""
    return points.astype(np.uint64) @ _PACKING.T + _GAP_MARKS

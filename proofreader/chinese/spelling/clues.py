"""What is known of each candidate besides the network's state: the numbers that CCOPS weighs."""

import json
import lzma
from math import log1p

import numpy as np

from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.inference.reader import Scored
from proofreader.chinese.layout import CLUES, PARTICLES, Sound

_SURNAMES = set(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾"
    "夏韦邹孟熊秦邱尹薛闫段雷侯史陶黎贺顾毛郝龚邵钱严覃戴莫孔汤"
)
OFTEN = 6
_AROUND = [(before, length) for length in (2, 3, 4) for before in range(length)]


class Clues:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.readings = checkpoint.readings
        self._tokens, self.ids = checkpoint.vocabulary.tokens, checkpoint.vocabulary.ids
        tables = checkpoint.tensors("tables")
        self._syllables, self._relations = tables["likeness.syllables"], tables["likeness.relations"]
        self._lookalikes, self._resemblance = tables["likeness.lookalikes"], tables["likeness.resemblance"]
        counts = json.loads(lzma.decompress(checkpoint.read("counts.json.xz")))
        self.words, self.alone, self._characters, self.slips, self._idioms = (
            {item: int(count) for count, items in counts[table].items() for item in items.split()}
            for table in ("words", "alone", "characters", "slips", "idioms")
        )
        # Characters too rare for the network, which writers were often seen to type for a common one: 笫 for 第.
        self.impostors = {
            pair[0]: pair[1] for pair, count in self.slips.items() if count >= OFTEN and pair[0] not in self.readings
        }

    def sound(self, typed: int, candidates: np.ndarray) -> np.ndarray:
        """A `Sound` for each candidate."""
        return self._relations[self._syllables[typed]].min(0)[self._syllables[candidates]].min(-1)

    def resemblance(self, typed: int, candidates: np.ndarray) -> np.ndarray:
        return (candidates[:, None] == self._lookalikes[typed]) @ self._resemblance[typed]

    def idiom(self, before: str, character: str, after: str) -> str | None:
        """The idiom, if any, that `character` completes."""
        spans = (before[len(before) - n :] + character + after[: 3 - n] for n in range(min(3, len(before)) + 1))
        return next((span for span in spans if span in self._idioms), None)

    def is_word(self, text: str) -> bool:
        return text in self.words

    def in_word(self, text: str, start: int, end: int) -> bool:
        """Whether `text[start:end]` lies within a common word."""
        spans = (text[i:j] for i in range(max(0, end - 4), start + 1) for j in range(end, i + 5))
        return any(self.words.get(span, 0) >= OFTEN for span in spans)

    def of(
        self,
        candidates: np.ndarray,
        first: Scored,
        second: np.ndarray,
        near: np.ndarray,
        before: str,
        after: str,
        others: list[float],
    ) -> np.ndarray:
        """[K, CLUES], each scaled to about one. `candidates[0]` was typed.

        `second` is the masked look's log-probabilities, and `near` each candidate's odds as a near word. `before` and
        `after` are the neighbouring characters, and `others` says how likely each other doubtful one is to be wrong.
        """
        typed = self._tokens[candidates[0]]
        seen, masked = first.characters[candidates].clip(-16), second[candidates].clip(-24)
        own = np.array([self._of_text(typed, self._tokens[candidate], before, after) for candidate in candidates])
        resemblance = self.resemblance(candidates[0], candidates)
        each = [
            seen / 4, (seen - seen[0]) / 4, masked / 6, (masked - masked[0]) / 6, np.exp(masked), 2 * resemblance,
            *np.eye(len(Sound))[self.sound(candidates[0], candidates)].T[: Sound.UNRELATED], *own.T,
            near / 8, np.arange(len(candidates)) == 0,
        ]  # fmt: skip
        shared = [
            seen[0] / 4, masked[0] / 6, second.max() / 2, -(np.exp(second) @ second) / 3, *own[0, :4],
            first.edits[1:].max() / 6, log1p(sum(others)), max(others, default=0.0), bool(_SURNAMES & set(before[-2:])),
        ]  # fmt: skip
        clues = np.empty((len(candidates), CLUES), np.float32)
        clues[:, : len(each)], clues[:, len(each) :] = np.array(each).T, shared
        return clues

    def _of_text(self, typed: str, candidate: str, before: str, after: str) -> list[float]:
        text, at = before + candidate + after, len(before)
        counts = [
            self.words.get(text[at - back : at - back + length], 0)
            if back <= at and at - back + length <= len(text)
            else 0
            for back, length in _AROUND
        ]
        return [
            log1p(max(counts[:2])) / 5,
            log1p(max(counts[2:])) / 3,
            log1p(self._characters.get(candidate, 0)) / 8,
            self.idiom(before, candidate, after) is not None,
            log1p(self.slips.get(typed + candidate, 0)) / 2,
            log1p(self.slips.get(candidate + typed, 0)) / 2,
            self.readings[typed][0] == self.readings[candidate][0],
            typed in PARTICLES and candidate in PARTICLES,
        ]

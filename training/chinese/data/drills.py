"""Short passages around the words and idioms that writers get wrong.

Most such words are rare, so text drawn at random would teach each only once or twice.
"""

import json
import os
import random
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

import rjieba

from training.chinese.data.confusions import Choices, Confusions

PASSAGES_A_WORD = 60
IDIOM_SHARE = 0.25
_BEFORE = re.compile("(?:^|(?<=[，；：])).{0,24}$")
_AFTER = re.compile("^.{0,24}(?:$|(?=[，；：]))")


class Drills:
    def __init__(self, confusions: Confusions, idioms: Collection[str], sentences: Iterable[str], kept: Path) -> None:
        words = confusions.confusable_words()
        if not kept.exists():
            scratch = kept.with_suffix(f".{os.getpid()}")  # several processes may do this at once
            scratch.write_text(json.dumps(_passages({*words, *idioms}, sentences)), encoding="ascii")
            scratch.replace(kept)
        self._passages: dict[str, list[list[str]]] = json.loads(kept.read_bytes())
        self._words = Choices(
            {w: (seen * len(self._passages[w])) ** 0.5 for w, seen in words.items() if w in self._passages}
        )
        self._idioms = Choices({w: (1 + len(self._passages.get(w, ()))) ** 0.7 for w in idioms if confusions.is_han(w)})

    def draw(self, rng: random.Random) -> tuple[str, str, str]:
        """The text before a word, the word, and the text after it."""
        word = (self._idioms if rng.random() < IDIOM_SHARE or not self._words.total else self._words).draw(rng)
        before, after = rng.choice(self._passages.get(word, [["", ""]]))
        return before, word, after


def _passages(wanted: set[str], sentences: Iterable[str]) -> dict[str, list[tuple[str, str]]]:
    """An even sample of each word's passages, each cut at the ends of clauses."""
    rng = random.Random(0)
    found: dict[str, list[tuple[str, str]]] = defaultdict(list)
    seen: dict[str, int] = defaultdict(int)
    for sentence in sentences:
        for word, start, end in rjieba.tokenize(sentence, hmm=False):
            if word in wanted:
                seen[word] += 1
                slot = len(found[word]) if seen[word] <= PASSAGES_A_WORD else rng.randrange(seen[word])
                if (
                    slot < PASSAGES_A_WORD
                    and (before := _BEFORE.search(sentence[:start]))
                    and (after := _AFTER.match(sentence[end:]))
                ):
                    found[word][slot : slot + 1] = [(before.group(), after.group())]
    return {word: passages for word, passages in found.items() if passages}

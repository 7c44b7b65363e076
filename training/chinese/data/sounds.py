"""How each character is read, and which syllables are easily taken for each other."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice

import numpy as np
from pypinyin import Style, lazy_pinyin, pinyin
from pypinyin.contrib.tone_convert import to_initials, to_normal

from proofreader.chinese.layout import Sound

_FUZZY_INITIALS = {"zh": "z", "ch": "c", "sh": "s", "n": "l", "r": "l", "f": "h"}


def readings(characters: Sequence[str], words: Mapping[str, int]) -> dict[str, list[str]]:
    """For each character, its one or two commonest readings that differ in more than tone."""
    heard: dict[str, Counter[str]] = defaultdict(Counter)
    for word, count in islice(words.items(), 60_000):
        for character, reading in zip(word, lazy_pinyin(word, Style.TONE), strict=False):
            heard[character][reading] += count
    heard["地"]["de"] = heard["得"]["de"] = 1  # the particles, which a word list reads as dì and dé
    found = {}
    for character in characters:
        ranked = [reading for reading, _ in heard[character].most_common()] or pinyin(character)[0]
        found[character] = [ranked[0], *[r for r in ranked if to_normal(r) != to_normal(ranked[0])][:1]]
    return found


def split(syllable: str) -> tuple[str, str]:
    initial = to_initials(syllable, strict=False)
    return initial, syllable[len(initial) :]


def fuzzy(syllable: str) -> str:
    initial, final = split(syllable)
    return _FUZZY_INITIALS.get(initial, initial) + (final if final == "ong" else final.removesuffix("g")).replace(
        "v", "u"
    )


def relations(syllables: Sequence[str]) -> np.ndarray:
    """A `Sound` for each pair. The empty syllable is related to nothing."""
    facts = [(s, fuzzy(s), {s, *(s[:i] + s[i + 1 :] for i in range(len(s)))}, *split(s)) for s in syllables]
    table = np.full((len(syllables), len(syllables)), Sound.UNRELATED, np.uint8)
    for i, (one, blurred, shortened, initial, final) in enumerate(facts):
        for j, (other, *theirs) in enumerate(facts):
            if one and other:
                tests = [one == other, blurred == theirs[0], bool(shortened.intersection(theirs[1]) - {""})]
                table[i, j] = [*tests, initial == theirs[2], final == theirs[3], True].index(True)
    return table

"""Latin words in Chinese text, and the slips that fingers make in them."""

import re
from collections import Counter
from functools import cache
from os.path import commonprefix
from typing import TYPE_CHECKING, Literal

from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.running_prose import count_han

if TYPE_CHECKING:
    from spellchecker import SpellChecker

# Not a piece of an identifier, a path, an address or a word with accents.
WORD = re.compile(
    r"[A-Za-z](?<![A-Za-z0-9_/\\@#$%&=<.'’\u00c0-\u036f].)[A-Za-z]{2,29}+"
    r"(?![0-9_/\\@=\u00c0-\u036fA-Za-z]|\(\)|\.[A-Za-z0-9]|['’][a-z])"
)
# The English list has only American spellings.
_BRITISH = {
    "our": "or", "is": "iz", "ys": "yz", "tre": "ter", "lled": "led", "lling": "ling", "ller": "ler", "ence": "ense",
    "ae": "e", "oe": "e", "ogue": "og", "mme": "m", "tred": "tered", "inium": "inum",
}  # fmt: skip
_CODE_BEFORE = re.compile(r"(?:[/\\_=@{}<>$]|::|(?<![!-~])--?)[!-~]*$|[{}=$][ -~]*$")
_CODE_AFTER = re.compile(r"[!-~]*(?:[\\_=@{}<>$]|::|\.[a-z])| ?[={]|\([a-z\"]")

Slip = Literal["swapped", "doubled", "missing", "extra", "wrong"]


def slip(typed: str, meant: str) -> Slip | None:
    """The one slip that turns `meant` into `typed`, if there is one."""
    at = len(commonprefix([typed, meant]))
    if typed == meant:
        return None
    if typed[at:] == meant[at + 1 :]:
        return "doubled" if at and meant[at] == meant[at - 1] else "missing"
    if typed[at + 1 :] == meant[at:]:
        return "doubled" if at and typed[at] == typed[at - 1] else "extra"
    if typed[at + 1 :] == meant[at + 1 :]:
        return "wrong"
    return "swapped" if typed[at : at + 2] == meant[at : at + 2][::-1] and typed[at + 2 :] == meant[at + 2 :] else None


def count_words(text: str) -> Counter[str]:
    return Counter(WORD.findall(text))


def is_known(word: str) -> bool:
    """Whether a lower-case word is English, a term that Chinese text uses, or pinyin."""
    return word in terms() or bool(_pinyin().fullmatch(word)) or is_english(word)


def is_english(word: str) -> bool:
    spellings = [word, *(word.replace(british, american) for british, american in _BRITISH.items())]
    return any(spelling in english().word_frequency.dictionary for spelling in spellings)


def is_in_chinese(text: str, start: int, end: int) -> bool:
    """Whether its line has Chinese nearby, and it is not in code or an address."""
    before, after = text[max(0, start - 80) : start].rpartition("\n")[2], text[end : end + 80].partition("\n")[0]
    is_heading = len(before + after) < 20 and count_han(text[max(0, start - 80) : end + 80])
    return (
        bool(is_heading or count_han(before + after))
        and not _CODE_BEFORE.search(before)
        and not _CODE_AFTER.match(after)
    )


@cache
def _pinyin() -> re.Pattern[str]:
    """Without the interjections, which would let through most of English."""
    syllables = {*table("sounds"), "lue", "nue"} - {"a", "e", "o", "m", "n", "ng", "hm", "ei", "yo", "lo"}
    return re.compile(f"(?:{'|'.join(sorted(syllables))}){{1,4}}")


@cache
def terms() -> dict[str, tuple[str, str]]:
    """By its lower case, each term's usual form and its class in the table."""
    return {term.lower(): (term, kind) for term, kind in table("terms").items()}


@cache
def english() -> SpellChecker:
    """Slow to load, so ask `terms` first."""
    from spellchecker import SpellChecker

    return SpellChecker(distance=1)

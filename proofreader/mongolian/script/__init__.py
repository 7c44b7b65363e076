"""The script itself: its letters, what counts as a word, and Latin in both directions.

A *reading* is a word's Latin transliteration, one character for one.
"""

import re
from collections.abc import Iterator

from proofreader.messages import Message
from proofreader.text.scripts import MANCHU_ONLY

FVS1, FVS2, FVS3, FVS4 = SELECTORS = "\u180b", "\u180c", "\u180d", "\u180f"
MVS, NNBSP, NIRUGU, ZWNJ, ZWJ = "\u180e", "\u202f", "\u180a", "\u200c", "\u200d"

# Character: (short name, what it is for).
CONTROLS: dict[str, tuple[str, Message]] = {
    NNBSP: ("NNBSP", Message("Narrow no-break space, before a suffix")),
    MVS: ("MVS", Message("Vowel separator, before a detached final a or e")),
    FVS1: ("FVS1", Message("First variant of the letter before")),
    FVS2: ("FVS2", Message("Second variant of the letter before")),
    FVS3: ("FVS3", Message("Third variant of the letter before")),
    FVS4: ("FVS4", Message("Fourth variant of the letter before")),
    NIRUGU: ("Nirugu", Message("Lengthens the backbone")),
    ZWJ: ("ZWJ", Message("Zero-width joiner, for a joined form")),
    ZWNJ: ("ZWNJ", Message("Zero-width non-joiner, for an unjoined form")),
}

LETTERS = "".join(map(chr, range(0x1820, 0x1843)))
_LATIN = "aeiouöüēnŋbpqgmlsštdčǰyrwfkḳczhžłẑĉ"
_TO_LATIN = str.maketrans(LETTERS + NNBSP + MVS + "".join(SELECTORS) + NIRUGU + ZWJ + ZWNJ, _LATIN + "-_¹²³⁴~+|")
_FROM_READING = {latin: code for code, latin in _TO_LATIN.items()}

# The national keyboard layout, which the paper also uses: qonin, "sheep", is typed hqnin.
_KEYS = "aeiqvouEnNbphgmlsxtdcjyrwfkKCzHRLZQ"
_FROM_KEYS = str.maketrans(_KEYS + "-_'\"`^~,.:", LETTERS + NNBSP + MVS + "".join(SELECTORS) + NIRUGU + "᠂᠃᠄")

# Insides of character classes.
MARKS = f"{''.join(SELECTORS)}{NIRUGU}{ZWJ}{ZWNJ}"
TUNGAAMAL = "\u1888\u1889"  # the letters that this keyboard types for feminine k and g
MENKSOFT = "\ue264-\ue34f"
MENKSOFT_SUFFIX_SPACE, MENKSOFT_NIRUGU = "\ue263", "\ue23e"
_LETTER = f"\u1807\u1820-\u18aa{MENKSOFT}"
# A detached a or e shapes the letter before it, so it belongs to the word whichever joiner was typed.
_FINAL_VOWEL = f"[{MVS}{NNBSP}]{NIRUGU}*[\u1820\u1821][{MARKS}]*(?![{_LETTER}{MARKS}])"
_WORD = re.compile(
    f"[{NNBSP}{MVS}{MENKSOFT_SUFFIX_SPACE}]?(?:(?<![{NIRUGU}{ZWJ}])[{NIRUGU}{ZWJ}]++)?"  # a run is tried only once
    f"[{_LETTER}][{_LETTER}{MARKS}{MENKSOFT_NIRUGU}]*(?:{_FINAL_VOWEL})?"
)

OTHER_ALPHABET = re.compile(f"[{MANCHU_ONLY}]")
ALI_GALI = re.compile("[\u1880-\u1887\u188a-\u18aa]")  # letters for Sanskrit and Tibetan
_CYRILLIC_MONGOLIAN = re.compile("[ӨөҮү]")


def words(text: str) -> Iterator[re.Match[str]]:
    """The words of `text`. A detached suffix is a word of its own, and starts with the joiner before it."""
    return _WORD.finditer(text)


def transliterate(text: str) -> str:
    """Latin, one character for one: `-` is NNBSP, `_` is MVS and ¹²³⁴ are the selectors."""
    return text.translate(_TO_LATIN)


def from_reading(reading: str) -> str:
    """The inverse of `transliterate`."""
    return reading.translate(_FROM_READING)


def from_latin(latin: str) -> str:
    """What these keys type in the national keyboard layout. Keys that it does not use stay as they are."""
    return latin.translate(_FROM_KEYS)


def unchecked_scripts(text: str) -> list[Message]:
    """A note for each related script in `text` that is left alone."""
    notes = []
    if _CYRILLIC_MONGOLIAN.search(text):
        notes.append(Message("Cyrillic Mongolian text was not checked."))
    if OTHER_ALPHABET.search(text):
        notes.append(Message("Todo, Sibe or Manchu text was not checked."))
    return notes

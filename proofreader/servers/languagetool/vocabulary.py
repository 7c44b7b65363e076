"""LanguageTool's names for languages and kinds of finding."""

from typing import NamedTuple

from proofreader.finding import Kind
from proofreader.messages import Message

# LibreOffice sends only text that is marked with one of these codes.
LANGUAGES = {
    "zh-CN": "Chinese",
    "zh-TW": "Chinese (Taiwan)",
    "zh-HK": "Chinese (Hong Kong)",
    "zh-MO": "Chinese (Macau)",
    "zh-SG": "Chinese (Singapore)",
    "mn-Mong-CN": "Mongolian (Traditional)",
    "mn-Mong-MN": "Mongolian (Traditional, Mongolia)",
    "en-US": "English, for the Chinese or Mongolian in it",  # LibreOffice goes by a paragraph's first letter
}


class Category(NamedTuple):
    id: str
    name: Message
    issue_type: str
    type_name: str  # clients choose the underline's colour by this, or by the id


_TYPOS = Category("TYPOS", Message("Spelling"), "misspelling", "UnknownWord")

CATEGORIES: dict[Kind, Category] = {
    "spelling": _TYPOS,
    "encoding": _TYPOS,
    "missing": _TYPOS,
    "extra": _TYPOS,
    "punctuation": Category("PUNCTUATION", Message("Punctuation"), "typographical", "Other"),
    "number": Category("NUMBERS", Message("Number"), "numbers", "Other"),
    "grammar": Category("GRAMMAR", Message("Grammar"), "grammar", "Other"),
    "consistency": Category("STYLE", Message("Consistency"), "inconsistency", "Hint"),
    "term": Category("TERMINOLOGY", Message("Your rule"), "terminology", "Hint"),
}

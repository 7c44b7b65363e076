"""A Latin word that differs by its capitals, or by one slip, from one that the document uses often."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from proofreader.chinese.rules.words.latin import WORD, count_words, is_english, is_in_chinese, is_known, slip, terms
from proofreader.chinese.rules.words.two_forms import is_rare_beside, listed_match, rival_match
from proofreader.dictionary import Dictionary
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch

_LATIN_BEFORE, _LATIN_AFTER = re.compile(r"[A-Za-z0-9][ ,:-]{1,2}$"), re.compile(r"[ ,:-]{1,2}[A-Za-z]")
_NAME_GOES_ON, _COMMAND = (
    re.compile(" [A-Z][a-z]"),
    re.compile(" ?(?:[命指]令|[参參][数數]|[变變]量|目[录錄]|用[户戶])"),
)
_HELD_SHIFT = re.compile("[A-Z]{2}[a-z]{3,}")
_LEAST = {"swapped": 4, "doubled": 6, "missing": 6, "extra": 6, "wrong": 8}  # letters in the word meant
_LONG = 8  # letters; such words are seldom alike by chance, so two uses against one are enough

Index = dict[str, list[str]]


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    counts = context.usage[count_words]
    listed = _listed(context.dictionary.words)
    usual = _index(word for word, count in counts.most_common() if count >= 3 or count == 2 and len(word) >= _LONG)
    meant: dict[str, tuple[str | None, str | None]] = {}
    for match in WORD.finditer(text) if usual or listed else ():
        word = match[0]
        if word not in meant:
            frequent = (other for other in _near(word, usual) if _is_rare(word, other, counts))
            meant[word] = _first(word, _near(word, listed)), _first(word, frequent)
        in_dictionary, in_document = meant[word]
        other = in_dictionary or in_document
        if not other or not is_in_chinese(text, *match.span()) or _case_may_be_meant(match, other):
            continue
        if in_dictionary:
            yield listed_match(*match.span(), other)
        else:
            yield rival_match(match.start(), word, counts[word], other, counts[other])


def _is_rare(word: str, usual: str, counts: Counter[str]) -> bool:
    is_long_slip = counts[word] == 1 and len(usual) >= _LONG and word.lower() != usual.lower()
    return is_long_slip or is_rare_beside(counts[word], counts[usual])


def _first(word: str, others: Iterable[str]) -> str | None:
    return next((other for other in others if _is_other_case(word, other) or _is_slip(word, other)), None)


def _is_other_case(word: str, usual: str) -> bool:
    if word == usual or word.lower() != usual.lower():
        return False
    if _HELD_SHIFT.fullmatch(word) and usual[1:].islower():
        return True
    if _HELD_SHIFT.fullmatch(usual):  # a coinage, beside the ordinary word
        return False
    # Lower case may be a command or a variable, and an ordinary word may be a name too: Word, word, WORD.
    if usual.islower() or word[1:] == usual[1:] and not usual[1:].islower():
        return False
    if terms().get(word.lower(), ("",))[0] == word and not word.islower():  # the rare one is the right one
        return False
    if word[1:] == usual[1:]:
        return terms().get(word.lower(), ("",))[0] == usual and word.islower()
    plain = all(form[1:].islower() or form.isupper() for form in (word, usual))
    return not (plain and is_english(word.lower()))


def _is_slip(word: str, usual: str) -> bool:
    typed, meant = word.lower(), usual.lower()
    kind = slip(typed, meant)
    if not kind or len(meant) < _LEAST[kind] + (2 if usual.isupper() and kind != "swapped" else 0):
        return False
    # A letter at either end makes another word: a plural, a version, a relative.
    if kind != "swapped" and (typed[0] != meant[0] or typed[-1] != meant[-1]):
        return False
    # A capital marks a part of a name, so ReadA and ReadB differ on purpose.
    if not word.isupper() and re.sub("[a-z]", "", word[1:]) != re.sub("[a-z]", "", usual[1:]) and kind != "swapped":
        return False
    return not (word.isupper() and len(word) < 5) and not is_known(typed)


def _case_may_be_meant(match: re.Match[str], usual: str) -> bool:
    """In an English phrase, a title or a command, capitals follow other rules."""
    text, (start, end) = match.string, match.span()
    if match[0].lower() != usual.lower():
        return False
    if not (match[0].islower() or match[0].isupper()):  # App Store beside APP
        return usual.isupper() and match[0].istitle() and bool(_NAME_GOES_ON.match(text, end))
    if _COMMAND.match(text, end):
        return True
    return bool(_LATIN_BEFORE.search(text, max(0, start - 3), start) or _LATIN_AFTER.match(text, end))


def _keys(word: str) -> list[str]:
    """Two words that are one slip apart share a key."""
    word = word.lower()
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)))]


def _index(words: Iterable[str]) -> Index:
    index = defaultdict(list)
    for word in words:
        for key in _keys(word):
            index[key].append(word)
    return index


def _near(word: str, index: Index) -> Iterator[str]:
    return (other for key in _keys(word) for other in index.get(key, ()))


@lru_cache(maxsize=2)
def _listed(words: frozenset[str]) -> Index:
    return _index(sorted(filter(WORD.fullmatch, words)))


RULES = [
    Rule(
        id="inconsistent-latin",
        title=Message("Latin word written in two ways"),
        kind="consistency",
        language="chinese",
        scope="document",
        find=_find,
        counts=[count_words],
        examples=[
            Example("Class、Class、Class 和 CLass", "Class、Class、Class 和 Class"),
            Example("总线采用 POWERLINLK。", "总线采用 POWERLINK。", Dictionary(frozenset({"POWERLINK"}))),
        ],
        leaves_alone=[
            "Socket、Socket、Socket 和 Sockets",
            "token、token、token。Token 是令牌。",
            "这个APP比那个APP好，两个APP都在 App Store 里。",
            "Docker、Docker、Docker 和 docker 命令",
        ],
    )
]

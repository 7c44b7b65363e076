"""Punctuation in Mongolian text, and words typed twice."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from proofreader.messages import Message
from proofreader.mongolian.script import MARKS, MVS, NNBSP, from_reading, words
from proofreader.rule import Context, Example, Rule, RuleMatch
from proofreader.text.brackets import unpaired_marks
from proofreader.text.scripts import is_manchu
from proofreader.text.sentences import surroundings

_LETTER = "\u1820-\u1842"
_WORD_END = f"[{_LETTER}{MARKS}]"
_OWN_MARK = dict(zip(",，.。", "᠂᠂᠃᠃", strict=True))
_FOREIGN_MARK = re.compile(rf"(?:(?<={_WORD_END})|(?<={_WORD_END} ))[,，.。](?=$|[\s{_LETTER}»”》])(?! ?[.,])")
_LAST_WORD = re.compile(f"[{_LETTER}{MARKS}{MVS}{NNBSP}]*$")
_DOUBLED = re.compile("[᠂᠃᠄](?<![᠂᠃᠄].)(?<![᠂᠃᠄] .) ?[᠂᠃᠄,.](?! ?[᠂᠃᠄,.])")
_ANY_LETTER = re.compile(f"[{_LETTER}]")
# Letters that share a shape are typed for one another.
_BY_SHAPE = str.maketrans(from_reading("uöüd"), from_reading("ooot"), MARKS + MVS + NNBSP)
# Mongolian doubles nouns, adjectives and verbs on purpose (ᠲᠤᠰ ᠲᠤᠰ, ᠪᠠᠭ᠎ᠠ ᠪᠠᠭ᠎ᠠ), but never these.
_PARTICLES = (
    "ba bolun buyu böged bögöd gebečü gebeči qarin qerbe qerbei ni yum bol bain_a bayin_a "
    "yin un ün yi ača eče iyar iyer iyan iyen dur dür lug_a nugud nügüd"
)
_NEVER_DOUBLED = set(from_reading(_PARTICLES).translate(_BY_SHAPE).split())


def _find_foreign_marks(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _FOREIGN_MARK.finditer(text):
        before, after = surroundings(text, *match.span())
        # Chinese or English that quotes a Mongolian word keeps its own marks.
        letters = [character for character in before[-40:] + after[:20] if character.isalpha()]
        if 2 * len(_ANY_LETTER.findall("".join(letters))) <= len(letters) or is_manchu(before + after):
            continue
        if match[0] in "，。" and any(letter >= "\u3400" for letter in letters):
            continue
        last = _LAST_WORD.search(before.rstrip()[-30:])
        if match[0] == "." and last and len(_ANY_LETTER.findall(last[0])) < 3 and after.strip():  # an initial
            continue
        mark = _OWN_MARK[match[0]]
        yield RuleMatch(*match.span(), (mark,), 0.8, Message("Mongolian text takes the mark {mark}", mark=mark))


def _find_doubled_marks(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _DOUBLED.finditer(text):
        suggestions = tuple(dict.fromkeys(mark for mark in reversed(match[0]) if not mark.isascii()))
        yield RuleMatch(*match.span(), suggestions, 0.8, Message("One mark is enough here"))


def _find_unpaired(text: str, context: Context) -> Iterator[RuleMatch]:
    for at in unpaired_marks(text):
        if _ANY_LETTER.search(text, max(0, at - 3), at + 4) and text[at - 1 : at] not in (":", ";"):  # not a smiley
            yield RuleMatch(at, at + 1, (), 0.7, Message("{mark} has no partner", mark=text[at]))


def _find_repeats(grammatical: bool, text: str, context: Context) -> Iterator[RuleMatch]:
    for first, second in pairwise(words(text)):
        if second.start() - first.end() > 1 or text[first.end() : second.start()] not in ("", " "):
            continue
        shape = second[0].translate(_BY_SHAPE)
        if first[0].translate(_BY_SHAPE) == shape and len(shape) > 1:
            is_suffix = first[0][0] == second[0][0] == NNBSP
            if (is_suffix or shape in _NEVER_DOUBLED) == grammatical:
                confidence = 0.895 if grammatical else 0.7  # not sure, but ahead of a respelling of the second suffix
                yield RuleMatch(first.end(), second.end(), ("",), confidence, Message("The word is typed twice"))


def _latin(wrong: str, right: str | None = None) -> Example:
    return Example(from_reading(wrong), right and from_reading(right))


_rule = partial(Rule, kind="punctuation", language="mongolian", scope="paragraph")
RULES = [
    _rule(
        id="mongolian-foreign-mark",
        title=Message("Latin or Chinese comma or full stop"),
        find=_find_foreign_marks,
        examples=[_latin("bi irebe, či yabuba.", "bi irebe᠂ či yabuba᠃")],
        leaves_alone=[f"蒙古文写作{from_reading('moŋgol')}，读音相近。", from_reading("d. načugdorǰi irebe᠃")],
    ),
    _rule(
        id="mongolian-doubled-mark",
        title=Message("Doubled punctuation"),
        find=_find_doubled_marks,
        examples=[_latin("bi irebe᠃᠃", "bi irebe᠃")],
        leaves_alone=[from_reading("bi irebe᠃᠃᠃")],
    ),
    _rule(
        id="mongolian-unpaired-mark",
        title=Message("Unpaired quotation mark or bracket"),
        scope="document",
        find=_find_unpaired,
        examples=[_latin("《moŋgol qele surba᠃")],
        leaves_alone=[from_reading("1) «moŋgol qele» surba᠃")],
    ),
    _rule(
        id="mongolian-repeated",
        title=Message("Suffix or particle typed twice"),
        kind="extra",
        find=partial(_find_repeats, True),
        examples=[_latin("ulus-un-un qele", "ulus-un qele"), _latin("nom ba ba bičig", "nom ba bičig")],
        leaves_alone=[from_reading("tus tus irebe᠃")],
    ),
    _rule(
        id="mongolian-repeated-word",
        title=Message("Any other word typed twice"),
        kind="extra",
        on_by_default=False,
        find=partial(_find_repeats, False),
        examples=[_latin("bi nom nom uŋsiba᠃", "bi nom uŋsiba᠃")],
    ),
]

"""Stray spaces in running prose. Headings, forms and verse use spaces for layout, and are left."""

import re
from collections.abc import Iterator

from proofreader.chinese.conventions import count_latin_spacing, spaces_quotations
from proofreader.chinese.rules.marks.common import CLOSERS, OPENERS, PAUSES, in_prose, mark_rule, neighbours
from proofreader.chinese.running_prose import count_han, line_around, setting
from proofreader.chinese.segmentation import words_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.scripts import is_han

_SPACES = re.compile(r"[ \xa0\u3000](?<=\S.)[ \xa0\u3000]{0,2}+(?=\S)")
_BETWEEN_WORDS = re.compile(r"[^\x00-\u2fff\W][ \u3000]++(?=[^\x00-\u2fff\W])")
_NUMBER = r"[\d一二三四五六七八九十百零〇]+"
# A number, a label or a short heading, which a space parts from the rest of its line.
_LEAD_IN = re.compile(rf"[^，。；！？]{{0,14}}|.*(?:[。；：]\s?[（(]?{_NUMBER}[、）]|第{_NUMBER}[章节節条條款]|[】])")
_HEAD = re.compile(rf"(?:第{_NUMBER}[章节節条條款]|日[电電讯訊])$")  # an article's number, or a dateline
_LABEL = re.compile(rf"\W*(?:第?{_NUMBER}[、.．）)章节節条條]|[图圖表])")
_LIST_NUMBER = re.compile(rf"(?:^|[。；：，\s])[（(]?(?:{_NUMBER}|[A-Za-z])[、）]$")
_IN_CLAUSE = re.compile("，|^[我你他她][们們]?[^们們的]")  # no heading starts with a pronoun
_BOUNDARY = re.compile(r"[A-Za-z0-9]+(?:[.%+#/-][A-Za-z0-9]*)*+")


def _find_beside_marks(text: str, context: Context) -> Iterator[RuleMatch]:
    quotes_spaced = spaces_quotations(context)
    for match in _SPACES.finditer(text):
        before, after = neighbours(text, *match.span())
        if (quotes_spaced and (before in "”」" or after in "“「")) or not _is_beside_mark(before, after):
            continue
        if before in CLOSERS and "\u3000" in match[0]:  # after a heading that runs into its paragraph
            continue
        left, right = line_around(text, *match.span())
        if "’" in before + after or "‘" in before + after or _LIST_NUMBER.search(left[-8:]) or before == "】":
            continue
        if before not in "，、。；" + OPENERS and after not in PAUSES + CLOSERS and _LEAD_IN.fullmatch(left):
            continue
        if count_han(left[-20:] + right[:20]) > 4 and _is_prose(left + right):
            # After a stop, or beside a colon or a bracket, a space may mark where a heading or a label ends.
            sure = match[0] == " " and (
                (before in "，、；" and is_han(after)) or (is_han(before) and after in "，、；。")
            )
            message = Message("A full-width mark needs no space beside it")
            yield from in_prose(text, RuleMatch(*match.span(), ("",), 0.95 if sure else 0.8, message))


def _is_beside_mark(before: str, after: str) -> bool:
    """Outside brackets and quotation marks, a space before Latin text is house style."""
    if before in PAUSES + OPENERS:
        return after.isalnum() or after in OPENERS + CLOSERS
    if after in PAUSES + CLOSERS:
        return before.isalnum() or before in CLOSERS + "%"
    return (before in CLOSERS and is_han(after)) or (after in OPENERS and is_han(before))


def _is_prose(line: str) -> bool:
    return any(mark in line for mark in "。！？，；") and "\t" not in line


def _find_between_words(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _SPACES.finditer(text):
        before, after = neighbours(text, *match.span())
        if not is_han(before) or not is_han(after) or "\u3000" in match[0]:
            continue
        left, right = line_around(text, *match.span())
        sentence = re.split("[。！？]", left)[-1], re.split("(?<=[。！？])", right)[0]
        if not sentence[1].endswith(("。", "！", "？")):
            continue
        # Several in one sentence set off a term, or stand for commas.
        if _BETWEEN_WORDS.search("".join(sentence)) or _is_marked_off(*sentence):
            continue
        if setting(text, *match.span()) == "prose" and _breaks_phrase(left, right):
            yield RuleMatch(*match.span(), ("", "，"), 0.7, Message("Chinese takes no space inside a sentence"))


def _breaks_phrase(left: str, right: str) -> bool:
    """A heading that runs into its paragraph, a title and a label all end in a whole word, and mostly in a noun."""
    if _HEAD.search(left[-10:]):
        return False
    words = words_around(left + right, len(left), len(left))
    last = next(word for word in words if word.end >= len(left))
    in_clause = bool(_IN_CLAUSE.search(re.split("[。！？；：]", left)[-1]))
    if last.end > len(left):
        return in_clause or "。" in left or not _LABEL.match(left)
    return in_clause or (last.tag[0] in "dpcur" or right[0] in "的了地得") and not _LABEL.match(left)


def _is_marked_off(left: str, right: str) -> bool:
    """Whether the space may be one of two around a term that ends in Latin text, or is in a title or a slogan."""
    clause = re.split("[，；、]", left)[-1], re.split("[，；、]", right)[0]
    in_title = any(left.rfind(opener) > left.rfind(closer) for opener, closer in ("《》", "（）", "【】", "“”", "「」"))
    return in_title or len(left) < 2 or " " in clause[0][-10:] + clause[1][:10]


def _find_latin_spacing(text: str, context: Context) -> Iterator[RuleMatch]:
    habit = context.usage[count_latin_spacing]
    spaced = habit[True] > habit[False]
    for match in _BOUNDARY.finditer(text):
        start, end = match.span()
        for at, step in ((start - 1, -1), (end, 1)):
            beside, beyond = text[at : at + 1] if at >= 0 else "", text[max(0, at + step) : at + step + 1]
            if spaced and is_han(beside):
                message = Message("The rest of the document has a space between Chinese and Latin text")
                yield RuleMatch(at, at + 1, (f"{beside} " if step < 0 else f" {beside}",), 0.7, message)
            elif not spaced and beside == " " and is_han(beyond) and len(line_around(text, start, end)[0]) > 2:
                message = Message("The rest of the document has no space between Chinese and Latin text")
                yield RuleMatch(at, at + 1, ("",), 0.7, message)


RULES = [
    mark_rule(
        id="space-beside-mark",
        title=Message("Space beside a full-width mark"),
        find=_find_beside_marks,
        examples=[
            Example("天亮了， 我们出发。", "天亮了，我们出发。"),
            Example("他一直在用 Linux ，从没换过。", "他一直在用 Linux，从没换过。"),
        ],
        leaves_alone=["姓名： 张三", "（一） 雨停以后，我们出发。", "He said “yes” and left, 然后走了"],
    ),
    mark_rule(
        id="space-in-sentence",
        title=Message("Space inside a sentence"),
        find=_find_between_words,
        examples=[
            Example("天亮了，我们收拾行 李出发。", "天亮了，我们收拾行李出发。"),
            Example("他们下周 去南京。", "他们下周去南京。"),
            Example("這條路非常 難走。", "這條路非常難走。"),
        ],
        leaves_alone=[
            "第十条 本办法自公布之日起施行。",
            "床前明月光 疑是地上霜",
            "出席的人很多，有王 明、李 华。",
            "适用范围 本办法适用于全市。",
        ],
    ),
    mark_rule(
        id="latin-space",
        title=Message("Uneven spacing around Latin text"),
        on_by_default=False,
        find=_find_latin_spacing,
        counts=[count_latin_spacing],
        examples=[
            Example("他用 Java 和 Go 写程序，也用Rust。", "他用 Java 和 Go 写程序，也用 Rust。"),
            Example("他用Java和Go写程序，也用 Rust。", "他用Java和Go写程序，也用Rust。"),
        ],
    ),
]

"""Half-width marks in Chinese prose. A finding is sure only in running prose."""

import re
from collections.abc import Iterator
from functools import partial

from proofreader.chinese.conventions import full_stop, has_wide_brackets_for_latin
from proofreader.chinese.rules.marks.common import (
    CLOSERS,
    PAUSES,
    cited,
    ends_chinese,
    in_prose,
    joined_pairs,
    mark_rule,
    neighbours,
    starts_chinese,
)
from proofreader.chinese.running_prose import count_han, line_around, setting
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.prose import OPAQUE
from proofreader.text.scripts import is_han

_FULL_WIDTH = str.maketrans(",;:?!()﹐﹔﹕﹖﹗", "，；：？！（），；：？！")
# Each pattern takes the spaces around its mark, which a full-width mark has built in.
_COMMA = re.compile(r"[ ,﹐](?:(?<=\S )[,﹐])?(?<=([,﹐]))(?<!,.)(?!,)(?:[ \xa0]{1,2}(?=\S))?")
_PAUSE = re.compile(
    r"[ ;:?!﹔﹕﹖﹗](?:(?<=\S )[;:?!﹔﹕﹖﹗])?(?<=([;:?!﹔﹕﹖﹗]))(?<![;:?!].)(?:(?<=[?!])[?!]{1,2})?"
    r"(?![;:?!=/\\])(?:[ \xa0]{1,2}(?=\S))?"
)
_STOP = re.compile(r"[.．。](?<![.．。]{2})(?![.．。])(?:[ \xa0]{1,2}(?=\S))?")
_BRACKETED = re.compile(r"[(（]((?:[^()（）\n]|\([^()（）\n]{0,40}\)){1,200}+)[)）]")
_ITEM_NUMBER = re.compile("[一二三四五六七八九十]{1,3}")
_ABBREVIATION = re.compile(r"(?:etc|al|Inc|Ltd|Co|Jr|\.[A-Za-z])$")
_STARTS_SENTENCE = re.compile(r"\d+[年月]")
_RATIO = re.compile(r"比|\d\s?[:∶]\s?\d|=")
_SMILEY = re.compile(r"[:;]-?[()DPp](?![\w(])")
_PART_OF_NAME = re.compile(r"(?:Yahoo!|(?m:^)[a-z_]{2,14}:)\Z")  # a brand, or a key in a block of settings
_FORMULA = re.compile(r"[=*^\\{}_<>|\"']|&&")
_GLOSS = re.compile("[A-Za-z]{2}[A-Za-z0-9 ,，.-]*")
_ENDS_VALUE = f"%)]\"'+#℃°{OPAQUE}"


def _is_chinese_pause(text: str, start: int, end: int) -> bool:
    """Whether Chinese stands on one side of the mark, and on the other nothing that binds it."""
    before, after = neighbours(text, start, end)
    if starts_chinese(after):
        return before.isalnum() or before in _ENDS_VALUE or before in CLOSERS
    if ends_chinese(before) or (before in ')"' and ends_chinese(text[max(0, start - 2)])):
        return after.isalnum() or after in f'\n\r ”’」』）"({OPAQUE}'
    # At the end of a Chinese sentence whose last word is Latin.
    ends_line = after in "\n\r" and (before.isalnum() or before == OPAQUE) and text[start] in ":?!"
    return ends_line and count_han(text[max(0, start - 14) : start].rpartition("\n")[2]) > 3


def _widened(text: str, match: re.Match[str], context: Context, sure: bool) -> Iterator[RuleMatch]:
    message = cited(Message("Chinese text takes full-width marks"), context)
    wide = match[0].strip().translate(_FULL_WIDTH)
    return in_prose(text, RuleMatch(*match.span(), (wide,), 0.95 if sure else 0.8, message))


def _find_commas(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _COMMA.finditer(text):
        if _is_chinese_pause(text, *match.span()):
            before, after = neighbours(text, *match.span())
            yield from _widened(text, match, context, after not in "\n\r" and before != OPAQUE)


def _find_other_marks(text: str, context: Context) -> Iterator[RuleMatch]:
    yield from _find_pauses(text, context)
    yield from _find_stops(text, context)
    yield from _find_brackets(text, context)


def _find_pauses(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _PAUSE.finditer(text):
        start, end = match.span()
        if not _is_chinese_pause(text, start, end) or _SMILEY.match(text, match.start(1)):
            continue
        before, after = neighbours(text, start, end)
        if _PART_OF_NAME.search(text, max(0, start - 16), match.end(1)):
            continue
        if match[0] == ":" and after.isalnum() and _is_ratio(text, start):
            continue
        if (
            match[0].strip() in ("?", "!", "?!") and match[0][0] == " " and not ends_chinese(before)
        ):  # an operator, or the mark itself
            continue
        # A colon may also part a label from its value, or two names of one thing.
        sure = after in "\n\r“「" if match[1] == ":" else starts_chinese(after) or not after.isalnum()
        yield from _widened(text, match, context, sure and ends_chinese(before) and match[0][0] != " ")


def _is_ratio(text: str, at: int) -> bool:
    before, after = text[max(0, at - 10) : at], re.split("[，。；\n]", text[at + 1 : at + 16])[0]
    if before.endswith(("）", ")")) and before[-2:-1].isdigit() and after[:1].isdigit():
        return True
    return bool(_RATIO.search(after) and not after[:1].isdigit()) or ("比" in before and ":" in before + after)


def _find_stops(text: str, context: Context) -> Iterator[RuleMatch]:
    stop = full_stop(context)
    for match in _STOP.finditer(text):
        mark, (start, end) = match[0][0], match.span()
        if mark == stop or stop == "." or not _ends_sentence(text, start, end):
            continue
        if mark == ".":
            message = cited(Message("Chinese text takes full-width marks"), context)
        else:
            message = Message("The rest of the document ends its sentences with {mark}", mark=stop)
        sure = mark == "." and text[end : end + 1] in "\n\r" and is_han(text[start - 1])
        yield from in_prose(text, RuleMatch(start, end, (stop,), 0.95 if sure else 0.8, message))


def _ends_sentence(text: str, start: int, end: int) -> bool:
    """A dot may also be part of a name (约翰.史密斯), a list number (一.总则) or a file's name."""
    before, after = neighbours(text, start, end)
    if not ends_chinese(before) and after not in "\n\r":
        return False
    left, right = line_around(text, start, end)
    if not ends_chinese(before):  # a Chinese sentence whose last word is Latin, and no abbreviation
        ends_word = before.isalnum() or before in f"%)]{OPAQUE}"
        return ends_word and "，" in left and count_han(left[-12:]) > 3 and not _ABBREVIATION.search(left[-6:])
    if count_han(left[-6:]) < 3 or _ITEM_NUMBER.fullmatch(left.strip()):
        return False
    if after in '\n\r”」"':
        return True
    in_sentence = "，" in left[-60:] or "," in left[-60:] or "，" in right[:40]
    if starts_chinese(after):
        return in_sentence and (end - start > 1 or (count_han(left[-7:]) > 5 and count_han(right[:5]) == 5))
    return in_sentence and count_han(left[-7:]) > 5 and bool(_STARTS_SENTENCE.match(right))


def _find_brackets(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _BRACKETED.finditer(text):
        start, end = match.span()
        narrow = [at for at in (start, end - 1) if text[at] in "()"]
        if len(narrow) == 1:
            message, confidence = Message("The two brackets of a pair differ in width"), 0.85
            if not count_han(text[max(0, start - 3) : end + 3]) or _closes_later(text, end):
                continue
        elif narrow and _holds_chinese(text, start, end):
            message, confidence = Message("Chinese text takes full-width marks"), 0.8  # 函数(参数) may be code
        elif narrow and has_wide_brackets_for_latin(context) and _holds_gloss(text, start, end):
            message, confidence = Message("The rest of the document puts Latin text in full-width brackets"), 0.7
        else:
            continue
        if setting(text, start, start + 1) != "syntax":
            for at in narrow:
                yield RuleMatch(at, at + 1, (text[at].translate(_FULL_WIDTH),), confidence, cited(message, context))


def _closes_later(text: str, end: int) -> bool:
    """The bracket that seemed to close the pair may be a smiley's or a list number's."""
    rest = line_around(text, end, end)[1]
    return text[end - 1] == ")" and "）" in rest.partition("（")[0].partition("(")[0]


def _holds_gloss(text: str, start: int, end: int) -> bool:
    before, after = neighbours(text, start, end)
    return is_han(before) and (is_han(after) or after in PAUSES) and bool(_GLOSS.fullmatch(text, start + 1, end - 1))


def _holds_chinese(text: str, start: int, end: int) -> bool:
    """Brackets around Latin text or a number alone are house style."""
    inside, (before, after) = text[start + 1 : end - 1], neighbours(text, start, end)
    han = count_han(inside)
    if not han or _FORMULA.search(inside) or _ITEM_NUMBER.fullmatch(inside) or before in "]=*/+×÷" or after in "=*/+×÷":
        return False
    if before.isascii() and before.isalnum():  # a call, unless the sentence goes on in Chinese
        return han > 1 and (is_han(after) or after in PAUSES) and "," not in inside
    return True


RULES = [
    mark_rule(
        id="half-width-comma",
        title=Message("Half-width comma"),
        find=_find_commas,
        examples=[
            Example("天亮了,我们出发。", "天亮了，我们出发。"),
            Example("产量增长了8%,超过预期。", "产量增长了8%，超过预期。"),
            Example("到了年底, GDP 又涨了。", "到了年底，GDP 又涨了。"),
        ],
        leaves_alone=["共计1,299元。", "She said 你好, and then she left the room.", "坐标是[经度,纬度]。"],
    ),
    mark_rule(
        id="half-width-mark",
        title=Message("Other half-width mark"),
        find=_find_other_marks,
        join=partial(joined_pairs, "half-width-mark"),
        examples=[
            Example("我们明天出发吗?", "我们明天出发吗？"),
            Example("北京(首都)很大。", "北京（首都）很大。"),
            Example("他读完了《围城》.", "他读完了《围城》。"),
            Example("请带上证件(护照或 ID 卡)。", "请带上证件（护照或 ID 卡）。"),
            Example("他很念旧，一直在用 Vim.", "他很念旧，一直在用 Vim。"),
            Example("周五（后天)开会。", "周五（后天）开会。"),
        ],
        leaves_alone=[
            "时间是12:30。",
            "函数f(x)连续。",
            "其中男:女为3:2。",
            "好的:)",
            "title: 我的第一篇文章。",
            "两者之比约为（2～3）:1。",
        ],
    ),
]

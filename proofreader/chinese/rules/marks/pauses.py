"""Stops and commas that are doubled, missing or of the wrong kind."""

import re
from collections.abc import Iterator
from itertools import pairwise

from proofreader.chinese.conventions import full_stop
from proofreader.chinese.rules.marks.common import cited, in_prose, mark_rule, neighbours
from proofreader.chinese.running_prose import count_han, line_around, setting
from proofreader.chinese.segmentation import words_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.prose import OPAQUE
from proofreader.text.scripts import is_han

_RUN = re.compile("[，、；：。！？,.;:][，、；：。！？,.;:]++")
_TITLE_ENDS = re.compile("[？！][、，：]")  # the first mark may belong to a title
_AROUND_QUOTE = re.compile("[。，][”」][。，]")
_QUESTION = re.compile("[吗嗎呢](?<![干幹].)。")
_ASKS = re.compile("(?:^|，)[^，]{0,4}(?:[为為]什[么麼]|[难難]道|何必|怎[么麼][办辦会會能])[^，]*$")
_REPORTED = re.compile("[问問]|知道|[比例]如|[以为為]为|想")
_INTERRUPTED = re.compile("，[”」][^“”「」。！？：\n]{1,30}?[说說道问問](：)[“「]")
_LINE = re.compile("[^\n]{30,}")
_LIST_ITEM = re.compile(r"\s*(?:[-*•·●■◆①-⑳（(\[【]|\d|[一二三四五六七八九十]+、|[图圖表注註第]|[^，。]{1,8}[：:])")
_INTRODUCES = re.compile("如下|以下|下[面列图圖表]|[如为為是有即得括]$")


def _find_doubled(text: str, context: Context) -> Iterator[RuleMatch]:
    message = cited(Message("One mark is enough here"), context)
    for match in _RUN.finditer(text):
        marks, (before, after) = match[0], neighbours(text, *match.span())
        # ！！ and ？？ are emphasis, a longer run stands for an ellipsis, and a dot may be part of a word: etc.，
        if marks.isascii() or set(marks) <= set("！？") or (len(marks) > 2 and marks[0] != "，") or ".." in marks:
            continue
        beside_latin = (marks[0].isascii() and not is_han(before)) or (
            marks[-1].isascii() and after.isascii() and after != "\n"
        )
        if beside_latin or not (before.isalnum() or before in f"”’」』》）%{OPAQUE}") or _TITLE_ENDS.fullmatch(marks):
            continue
        wide = [mark for mark in reversed(marks) if not mark.isascii()]
        suggestions = (
            ("。", "……") if marks == "。。" else tuple(dict.fromkeys(sorted(wide, key=lambda m: m not in "？！")))
        )
        sure = (
            len(set(marks)) == 1
            and len(suggestions) == 1
            and len(marks) == 2
            and not before.isascii()
            and after != "等"
        )
        yield from in_prose(text, RuleMatch(*match.span(), suggestions, 0.95 if sure else 0.7, message))
    for match in _AROUND_QUOTE.finditer(text):
        if is_han(neighbours(text, *match.span())[0]):
            yield RuleMatch(*match.span(), (match[0][1:], match[0][:2]), 0.7, message)


def _find_questions(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _QUESTION.finditer(text):
        sentence = re.split("[。！？“「]", line_around(text, *match.span())[0])[-1]
        if sentence and not _REPORTED.search(sentence) and (match[0][0] != "呢" or _ASKS.search(sentence)):
            message = cited(Message("A question ends with a question mark"), context)
            yield RuleMatch(match.end() - 1, match.end(), ("？",), 0.7, message)


def _find_interruptions(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _INTERRUPTED.finditer(text):
        message = cited(Message("A speaker named in the middle of a speech takes a comma"), context)
        yield RuleMatch(*match.span(1), ("，",), 0.7, message)


def _find_missing_stops(text: str, context: Context) -> Iterator[RuleMatch]:
    for line in _LINE.finditer(text):
        words = line[0].rstrip()
        if not words or not is_han(words[-1]) or "\t" in words or _LIST_ITEM.match(words):
            continue
        end, last = line.start() + len(words), re.split("[。！？]", words[-200:])[-1]
        if count_han(last) < 8 or " " in last[-8:] or "：" in last or last.startswith(("—", "（", "(")):
            continue
        above, below = text[max(0, line.start() - 4) : line.start()].rstrip(), text[end : end + 400].lstrip()
        following = below.partition("\n")[0]
        # The sentence may go on in a formula or a list.
        if count_han(following[:2]) < 2 or following.startswith(("其中", "式中")) or _INTRODUCES.search(last):
            continue
        # Notes and verse do without stops, so its own sentences and its neighbours must show the habit.
        stopped = ("。" in words) + above.endswith(tuple("。！？”」")) + ("。" in following)
        if stopped < 2 or "。" not in words and words.count("，") < 2 or _runs_on(words, following):
            continue
        if setting(text, end - 1, end) != "syntax":
            message = cited(Message("The paragraph ends without a full stop"), context)
            yield RuleMatch(end - 1, end, (words[-1] + full_stop(context),), 0.7, message)


def _runs_on(line: str, following: str) -> bool:
    """Whether the line end may be a break in the middle of a sentence, as in text from a PDF file."""
    words = words_around(line[-12:] + following[:12], 12, 12)
    last, first = next(pair for pair in pairwise([*words, words[-1]]) if pair[0].end >= 12)
    if (
        last.end > 12
        or last.tag[0] in "pcdm"
        or len(last.text) == 1
        and last.tag[0] != "n"
        and last.text not in "了吧啊"
    ):
        return True
    return first.tag[0] in "uq" or first.text in ("也", "就", "都", "和", "并", "加以")


RULES = [
    mark_rule(
        id="doubled-mark",
        title=Message("Doubled punctuation"),
        find=_find_doubled,
        examples=[
            Example("天亮了，，我们出发。", "天亮了，我们出发。"),
            Example("你来不来？。", "你来不来？"),
            Example("人称“小江南。”。", "人称“小江南”。"),
        ],
        leaves_alone=["太好了！！", "出自Acme Inc.，很耐用。", "文件有：.txt和.md。"],
    ),
    mark_rule(
        id="question-stop",
        title=Message("Question with a full stop"),
        find=_find_questions,
        examples=[Example("你明天还来吗。", "你明天还来吗？"), Example("他為什麼不來呢。", "他為什麼不來呢？")],
        leaves_alone=["他问我明天还来吗。"],
    ),
    mark_rule(
        id="speech-colon",
        title=Message("Colon in the middle of a speech"),
        find=_find_interruptions,
        examples=[Example("“走吧，”他说：“天快黑了。”", "“走吧，”他说，“天快黑了。”")],
        leaves_alone=["“走吧。”他又说：“天快黑了。”"],
    ),
    mark_rule(
        id="missing-stop",
        title=Message("Paragraph without a full stop"),
        on_by_default=False,  # it cannot tell a paragraph's end from a line that was broken in mid-sentence
        find=_find_missing_stops,
        examples=[
            Example(
                "天亮了。\n雨下了一整夜，山路又湿又滑。我们走得很慢，直到中午才望见山下的村庄\n村里很安静。",
                "天亮了。\n雨下了一整夜，山路又湿又滑。我们走得很慢，直到中午才望见山下的村庄。\n村里很安静。",
            )
        ],
        leaves_alone=["天亮了。\n关于进一步做好今年汛期山区道路养护和安全巡查工作的通知及其实施细则\n各单位请注意。"],
    ),
]

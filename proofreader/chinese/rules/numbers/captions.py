"""What a text refers to: its figures and tables, and the headings that its contents list."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from proofreader.chinese.rules.numbers.common import NUMERAL, number_rule
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch

_LABEL = r"(?P<kind>[图圖表]) ?(?:(?P<chapter>\d\d?)[-.－—–‑])?(?P<n>\d\d?)(?![\d%]|[-.－]\d)"
_CAPTION = re.compile(rf"(?m)^[ \t\u3000\ufffc]{{0,8}}{_LABEL}(?P<title>[^\n]{{0,150}})$")
# A line that starts with a label may be a sentence about it.
_SENTENCE = re.compile(
    r"\s*(?:[是为為中的和与與及、，所给給则則]|[显顯展表]示|列出|说明|表明|[（(]?[续續a-z]\b)|[^ \u3000：:].*[。：]"
)
_SHOWS = "所示|[给給列]出|[显顯展]示了|可[知见見]"
_CITATION = re.compile(
    rf"(?:(?:[如见見由从從在]|参考|根据|根據)下?|[（(](?=.{{2,7}}[）)])|[\n。，；](?=.{{2,7}}(?:{_SHOWS})))"
    rf"{_LABEL}(?![个個张張次种種幅])"
)
_ELSEWHERE = re.compile("文[献獻]|原[文书書]|[论論]文|附[录錄件]|[》\\]]")
_HEADING = re.compile(
    rf"(?m)^[ \t\u3000]{{0,8}}(?P<number>第(?:\d\d?|{NUMERAL}{{1,3}})章|\d\d?(?:\.\d\d?){{1,3}}(?!\d))"
    r"[ \t\u3000]{0,4}+"
    r"(?P<title>[^\n\t.…·。][^\n\t…·。]{0,60}?)(?P<page>(?:[ \u3000]?[.…·]{2,200}+ ?|\t)\d{1,4})?[ \u3000]{0,8}$"
)


def captions(text: str) -> Iterator[re.Match[str]]:
    return (match for match in _CAPTION.finditer(text) if not _SENTENCE.match(match["title"]))


def _key(label: re.Match[str]) -> tuple[bool, str | None, int]:
    return label["kind"] == "表", label["chapter"], int(label["n"])


def _count_captions(text: str) -> Counter[tuple[str, bool, str | None, int]]:
    """Each caption, and each line that may be one."""
    found = Counter(("caption", *_key(match)) for match in captions(text))
    lines = (match for match in _CAPTION.finditer(text) if not re.match(_SHOWS, match["title"]))
    return found + Counter(("line", *_key(match)) for match in lines)


def _find_absent(text: str, context: Context) -> Iterator[RuleMatch]:
    known = context.usage[_count_captions]
    # Captions may be pictures, or numbered by the word processor, so only a series that the text shows is judged.
    series = Counter(key[1:3] for key in known if key[0] == "caption")
    cited = [match for match in _CITATION.finditer(text) if ("line", *_key(match)) not in known]
    absent = Counter(key[:2] for key in set(map(_key, cited)))
    for match in cited:
        shown = series[_key(match)[:2]] >= 2 * absent[_key(match)[:2]]
        if shown and not _ELSEWHERE.search(text, max(0, match.start() - 10), match.start()):
            label = text[match.start("kind") : match.end()]
            yield RuleMatch(match.start("kind"), match.end(), (), 0.7, Message("No caption reads {label}", label=label))


def _find_contents(text: str, context: Context) -> Iterator[RuleMatch]:
    entries, headings = [], defaultdict(list)
    for match in _HEADING.finditer(text):
        if match["page"]:
            entries.append(match)
        else:
            headings[match["number"]].append(match["title"])
    pairs = [(entry, titles[0]) for entry in entries if len(titles := headings[entry["number"]]) == 1]
    differing = [(entry, title) for entry, title in pairs if "".join(entry["title"].split()) != "".join(title.split())]
    if 2 * len(differing) <= len(pairs):  # otherwise they are the contents of something else
        for entry, title in differing:
            message = Message("The heading itself reads {title}", title=title)
            yield RuleMatch(*entry.span("title"), (title,), 0.7, message)


RULES = [
    number_rule(
        id="absent-figure",
        title=Message("Figure or table that is cited and absent"),
        scope="document",
        find=_find_absent,
        counts=[_count_captions],
        examples=[
            Example("图1 外观\n图2 剖面\n接线如图5所示。"),
            Example("表1 配方\n表2 用量\n成本也降低了（表3）。"),
            Example("圖1 外觀\n圖2 剖面\n圖3給出了接線的方法。"),
        ],
        leaves_alone=["接线如图5所示。", "图1 外观\n图2 剖面\n数据见表1，外观见图1。"],
    ),
    number_rule(
        id="contents-differ",
        title=Message("Contents that differ from the headings"),
        scope="document",
        find=_find_contents,
        examples=[
            Example(
                "第一章 起因……1\n第二章 经过……9\n第一章 起因\n第二章 过程",
                "第一章 起因……1\n第二章 过程……9\n第一章 起因\n第二章 过程",
            )
        ],
        leaves_alone=["第一章 绪论\t1\n第一章　绪　论"],
    ),
]

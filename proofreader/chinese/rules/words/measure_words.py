"""A measure word that its noun does not take."""

from __future__ import annotations

import re
from collections.abc import Iterator

from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.script import convert
from proofreader.chinese.segmentation import words_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch

COUNTED = re.compile(
    "[一两兩二三四五六七八九十百千几幾这這那每某0-9](?P<measure>[个個条條只隻张張把根座本台臺颗顆棵辆輛头頭匹架朵首顶頂艘栋棟幢封株"
    "扇幅盏盞枚粒篇件位名间間支枝所家门門道场場块塊部片份项項笔筆副双雙顿頓面处處堵尊则則节節口])"
)
# Otherwise the measure word may belong to a later noun: 一张汽车的照片.
ENDS_PHRASE = re.compile(r"[，。！？；、：,.!?;…”」）\n]|$|[在是也都就吗嗎呢吧啊给給送放很从從被]")
# Those that name a shape or a class. The others also count containers, portions or events.
_PARTICULAR = "条只张根座本台颗棵辆头匹架朵首顶艘栋幢封株扇幅盏枚粒篇副"
_ALIKE = "棵株", "栋幢座间所", "颗粒枚", "支枝根条", "张幅", "辆台部架", "只头", "只匹", "篇首则条", "顶座"
_NUMBERED = re.compile(r"第[一二三四五六七八九十百零\d]+$|[这那這](?=[只])|[唯统統同之单單]一$|\.\d+$")


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in COUNTED.finditer(text):
        at, end = match.span("measure")
        if match["measure"] in "个個" or _NUMBERED.search(text[max(0, at - 6) : at]):
            continue
        if match["measure"] == "本" and match[0][0] in "一二这這那":  # 一本 is a class of university, 本事 a word
            continue
        near = convert(text[at : end + 5], "t2s")
        measure = near[0]
        if measure not in _PARTICULAR:
            continue
        nouns = table("measure-words")
        noun = next((near[1:n] for n in range(len(near), 1, -1) if near[1:n] in nouns), None)
        if not noun or not ENDS_PHRASE.match(text, end + len(noun)):
            continue
        taken = nouns[noun] + nouns.get(noun[-1], "")
        usual = [other for other in nouns[noun] if other in _PARTICULAR + "件支把门所间部双"]
        if not usual or measure in taken or any(measure in group and set(group) & set(taken) for group in _ALIKE):
            continue
        words = words_around(text, at, end)
        if any(word.start < at - 1 < word.end and word.tag[0] not in "mqr" for word in words):
            continue
        right = usual[0] if near == text[at : end + 5] else convert("一" + usual[0], "s2tw")[1]
        message = Message("{noun} is counted with {measure}", noun=text[end : end + len(noun)], measure=right)
        yield RuleMatch(at, end, (right,), 0.75, message)


RULES = [
    Rule(
        id="measure-word",
        title=Message("Wrong measure word"),
        kind="grammar",
        language="chinese",
        scope="paragraph",
        find=_find,
        examples=[Example("他买了一条书。", "他买了一本书。"), Example("村裡養了三匹牛。", "村裡養了三頭牛。")],
        leaves_alone=["他写了一条书评。", "墙上贴着一张汽车海报。", "这是一张汽车的照片。"],
    )
]

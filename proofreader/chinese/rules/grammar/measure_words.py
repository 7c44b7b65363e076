"""A measure word that its noun does not take."""

import re
from collections.abc import Iterator

from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.script import convert, simplify
from proofreader.chinese.segmentation import word_at
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch

COUNTED = re.compile(
    "[一两兩二三四五六七八九十百千几幾这這那每某0-9](?P<measure>[个個条條只隻张張把根座本台臺颗顆棵辆輛头頭匹架朵首顶頂艘栋棟幢封株"
    "扇幅盏盞枚粒篇件位名间間支枝所家门門道场場块塊部片份项項笔筆副双雙顿頓面处處堵尊则則节節口])"
)
# Otherwise the measure word may belong to a later noun: 一张汽车的照片.
ENDS_PHRASE = re.compile(r"[，。！？；、：,.!?;…”」）\n]|$|[在是也都就吗嗎呢吧啊给給送放很从從被]")
_GOES_ON = re.compile("[和与與及][一两兩二三四五六七八九十几幾这這那0-9]|[^的][了着过過]|了|正在|回[家来來去]")
_QUALIFIES = re.compile(r"(?:在|\w?[了着著过過])\w{1,12}的\w")  # 一条眼睛发着绿光的狗
_ADJECTIVES = "好新旧大小老破"
# Those that name a shape or a class. The others also count containers, portions or events.
_PARTICULAR = "条只张根座本台颗棵辆头匹架朵首顶艘栋幢株扇幅盏枚粒篇副"
_ALIKE = "棵株", "栋幢座间所", "颗粒枚块", "支枝根条", "张幅", "辆台部架", "只头", "篇首则条"
_ALSO_TAKEN = {"艇": "艘条", "船": "艘条只", "舰": "艘条", "桥": "条", "报": "张"}  # by a noun's last character
_NO_COUNT = re.compile(
    r"(?<=[这那這])只"  # "only"
    r"|(?<=\d)座"  # seats
    r"|.(?:[山湖街路村]|.在|[画畫][了着著])|[顶頂头頭棵颗顆][河桥橋]"  # 九顶山 is a name, and 画 in 画在 a verb
)
_CLOTHES = re.compile("[衣服衫袍套]$")
_NUMBERED = re.compile(r"(?:第[一二三四五六七八九十百零\d]+|\.\d+)$")


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in COUNTED.finditer(text):
        at, end = match.span("measure")
        if match["measure"] in "个個" or _NO_COUNT.match(text, at) or _NUMBERED.search(text[max(0, at - 6) : at]):
            continue
        near = convert(text[at : end + 5], "t2s")
        if near[0] not in _PARTICULAR:
            continue
        noun = noun_at(near, 1)
        if not noun and near[1:2] in _ADJECTIVES:
            noun, end = noun_at(near, 2), end + 1
        if not noun or _takes(noun, near[0]) or not _ends_phrase(text, end, end + len(noun)):
            continue
        is_word = len(word_at(near, 0).text) > 1  # 封锁
        if not is_word and word_at(text, at - 1).tag[0] in "mqrxe":  # a number, and not the end of 唯一
            right = table("measure-words")[noun][0]
            if simplify(text[max(0, at - 20) : end + 20])[1] > 0:
                right = convert("一" + right, "s2tw")[1]
            message = Message("{noun} is counted with {measure}", noun=text[end : end + len(noun)], measure=right)
            yield RuleMatch(at, at + 1, (right,), 0.75, message)


def noun_at(simplified: str, at: int) -> str:
    """The longest noun of the table that starts there, if any."""
    nouns = (simplified[at : at + length] for length in range(5, 0, -1))
    return next((noun for noun in nouns if noun in table("measure-words")), "")


def _ends_phrase(text: str, start: int, end: int) -> bool:
    if _QUALIFIES.match(text, end):
        return False
    if ENDS_PHRASE.match(text, end):
        return True
    # A verb may qualify a later noun (一条汽车生产线), unless its next character shows that it is the predicate.
    return bool(_GOES_ON.match(text, end)) and word_at(text, start).end == end


def _takes(noun: str, measure: str) -> bool:
    """教科书 also takes what 书 does."""
    taken = set(table("measure-words")[noun] + table("measure-words").get(noun[-1], ""))
    usual = table("measure-words")[noun][0]
    if usual not in _PARTICULAR + "支把封" and not _CLOTHES.search(noun):  # what has no shape is counted freely
        return True
    if measure in _ALSO_TAKEN.get(noun[-1], ""):
        return True
    if measure == "只" and usual in "台颗":  # in the south it counts any small thing
        return True
    if measure == "副" and "幅" not in taken:  # it also counts looks and voices
        return True
    return measure in taken or any(measure in group and not taken.isdisjoint(group) for group in _ALIKE)


RULES = [
    Rule(
        id="measure-word",
        title=Message("Wrong measure word"),
        kind="grammar",
        language="chinese",
        scope="paragraph",
        find=_find,
        examples=[Example("他买了一条书。", "他买了一本书。"), Example("村裡養了三匹牛。", "村裡養了三頭牛。")],
        leaves_alone=[
            "他写了一条书评。",
            "墙上贴着一张汽车海报。",
            "这是一张汽车的照片。",
            "这是一张小猫在窗台上睡觉的照片。",
        ],
    )
]

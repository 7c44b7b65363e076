"""The wrong one of several Traditional characters that share a Simplified form: 頭發 for 頭髮."""

import re
from collections.abc import Iterator
from functools import cache

from proofreader.chinese.rules.grammar.measure_words import noun_at
from proofreader.chinese.rules.words.name_characters import FOREIGN, SURNAMES
from proofreader.chinese.rules.words.script import count_scripts, script_at
from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.script import convert
from proofreader.chinese.segmentation import Word, words_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch

RARE = "?"  # in the table: the word is too rare to call its other forms wrong
_HONG_KONG = str.maketrans("裏麪", "裡麵")
# Outside the words of the table, these are nearly always the other character.
_ALONE = dict(zip("后几并嚮彆于隻里", "後幾並向別於只裡", strict=True))
_ALONE_RIGHT = re.compile(
    "(?<=[一天影歌舞蜂蟻母王帝呂之為立廢封茶球艷豔妖棋拳視])[后几]"  # queen, table
    "|后.?[村鄉鎮里港道]|后[妃冠羿土]|几[案上]|并州"  # the same, and places
    r"|(?<!\w\w)于|于(?!\w{3}| ?\d)"  # the surname
    "|隻(?![會要能是有需想為])"
    "|(?<=[一二兩三四五六七八九十百千萬幾這那每哪各整大小\\d ])隻"  # the measure word
    "|(?<![這那哪心家夜手眼屋])里|里(?![，。的有])"  # the mile, the village, names
)
# The segmenter joins these to a neighbour by mistake: 犬隻/是, 資訊/係/對, 牽一髮/動全身.
_OWN_WORD = re.compile(
    r"(?<=[一二兩三四五六七八九十幾\d豬牛雞犬船艦])隻|(?<=一)髮|里(?:[縣鄉鎮村長民、]|人口|居民)|(?<![體關聯])係(?!的)\w"
    "|(?<=相關)系|裡長[出大滿著了得成]|准[將尉]|繫放|(?<=[雙多]重)復"
)
_COUNTS_ANIMAL = re.compile("只(?<=[一兩三四五六七八九十幾這那每]只)")
_FREE = "並係谷面只後裡於製制志系"  # words by themselves, or common ends of words
# No words by themselves, so they may be judged in a word that the segmenter lacks.
_SELDOM_ALONE = "后几里制複准范云斗丑征穫匯彙籤鬚鬍緻誌于回"


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    scripts = context.usage[count_scripts]
    if scripts["traditional"] <= scripts["simplified"]:
        return
    text = text.translate(_HONG_KONG)
    keys, forms = text.translate(_heads()), _forms()
    for match in _COUNTS_ANIMAL.finditer(text):
        noun = noun_at(convert(text[match.end() : match.end() + 5], "t2s"), 0)
        if table("measure-words").get(noun, "").startswith("只") and script_at(text, match.start(), context):
            yield RuleMatch(
                *match.span(), ("隻",), 0.7, Message("in Traditional characters this word is {word}", word="隻")
            )
    for match in _member().finditer(text):
        at = match.start()
        spans = [(i, i + n) for n in (4, 3, 2) for i in range(max(0, at - n + 1), at + 1) if keys[i : i + n] in forms]
        spans = [(start, end) for start, end in spans if end <= len(text)]
        right = [span for span in spans if _accepts(forms[keys[slice(*span)]], at - span[0], match[0])]
        wrong = [span for span in spans if span not in right and RARE not in forms[keys[slice(*span)]]]
        if (wrong or not spans and match[0] in _ALONE) and script_at(text, at, context):
            yield from _judge(text, keys, at, wrong, right)


def _accepts(forms: list[str], at: int, character: str) -> bool:
    return any(form[at : at + 1] == character for form in forms)


def _judge(
    text: str, keys: str, at: int, wrong: list[tuple[int, int]], right: list[tuple[int, int]]
) -> Iterator[RuleMatch]:
    words = words_around(text, at, at + 1)
    word = next(word for word in words if at < word.end)
    # The segmenter may cut wrongly (外/面包), so a family's commonest character has the benefit of the doubt.
    if any(_stands(span, word, words) or keys[at] == text[at] for span in right) or word.tag == "ns":
        return
    if at and FOREIGN.issuperset(text[at - 1 : at + 2]):  # in a foreign name
        return
    if (
        _OWN_WORD.match(text, at)
        or text[at] in _FREE
        and word.end - word.start == 2
        and _is_beside_fragment(word, words)
    ):
        return
    for start, end in wrong:
        in_word = word.start <= start and end <= word.end
        if in_word or text[at] in _SELDOM_ALONE and not right and _stands((start, end), word, words):
            if word.is_name and (text[at] in SURNAMES or (start, end) != word[:2]):
                return
            form = _forms()[keys[start:end]][0]
            message = Message("in Traditional characters this word is {word}", word=form)
            yield RuleMatch(at, at + 1, (form[at - start],), 0.85 if (start, end) == word[:2] else 0.7, message)
            return
    if text[at] in _ALONE and not (word.is_name or right or _ALONE_RIGHT.match(text, at)):
        if text[at] == "于" and not any(w.end == at and len(w.text) > 1 and w.tag[0] in "va" for w in words):
            return
        form = _ALONE[text[at]]
        yield RuleMatch(at, at + 1, (form,), 0.7, Message("in Traditional characters this word is {word}", word=form))


def _is_beside_fragment(word: Word, words: list[Word]) -> bool:
    """A bound character left over shows that the segmenter lacks a word and has cut wrongly: 媒/合並."""
    neighbours = (other for other in words if other.end == word.start or other.start == word.end)
    single = (other for other in neighbours if len(other.text) == 1 and other.text != "很")  # it is tagged as bound
    return any(other.tag in ("n", "ng", "g", "zg", "vg", "nr") for other in single)


def _stands(span: tuple[int, int], word: Word, words: list[Word]) -> bool:
    """Whether the span is whole words, or lies within the one word."""
    inside = word.start <= span[0] and span[1] <= word.end
    return inside or {at for other in words for at in other[:2]}.issuperset(span)


@cache
def _heads() -> dict[int, str]:
    """Each character to the first of its family."""
    return {ord(member): head for head, members in table("families").items() for member in head + members}


@cache
def _member() -> re.Pattern[str]:
    return re.compile(f"[{''.join(map(chr, _heads()))}]")


@cache
def _forms() -> dict[str, list[str]]:
    """A word's accepted forms, the usual one first."""
    return {word.translate(_heads()): [word, *others.split()] for word, others in table("traditional-words").items()}


RULES = [
    Rule(
        id="traditional-form",
        title=Message("Wrong Traditional form"),
        kind="spelling",
        language="chinese",
        scope="paragraph",
        find=_find,
        counts=[count_scripts],
        examples=[
            Example("她的頭發又黑又長。", "她的頭髮又黑又長。"),
            Example("這只貓和我沒有關系。", "這隻貓和我沒有關係。"),
            Example("這種事以后還會不斷髮生。", "這種事以後還會不斷發生。"),
            Example("走了三公裡，才找到這家幹淨的牛肉面館。", "走了三公里，才找到這家乾淨的牛肉麵館。"),
        ],
        leaves_alone=[
            "皇后來到台灣，這方面包括很多問題。",
            "以后我们再讨论头发的问题。",
            "這位准將就讀過相關系所。",
            "這株草從牆縫裡長出來。",
        ],
    )
]

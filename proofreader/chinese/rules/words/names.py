"""A name or term that is spelt once or twice in another way, with a character of the same sound."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from proofreader.chinese.rules.words.code_points import code_points, lookup, stretches
from proofreader.chinese.rules.words.homophones import Respelling, by_sound, respellings
from proofreader.chinese.rules.words.name_characters import FOREIGN, SURNAMES
from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.rules.words.two_forms import is_rare_beside, listed_match, rival_match
from proofreader.chinese.script import convert, differences
from proofreader.chinese.segmentation import Word, word_at, words_around
from proofreader.dictionary import Dictionary
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch
from proofreader.text.scripts import is_han
from proofreader.text.sentences import surroundings

if TYPE_CHECKING:
    import numpy as np

# They begin and end phrases, so a stretch that holds one is seldom a name.
_FUNCTION = (
    "的地得了着是在和与與及或也就都又不没沒有这這那他她它你我们們个個吗嗎呢吧啊把被从從对對为為以"
    "还還完一二两兩三四五六七八九十"
)
# Words of one character that stand freely beside a name, and so are no slip at its edge.
_FREE = (
    "使时時其至之指只即将將中上下里内內外前后後做作会會呈称稱事新可能要再才已并並而但则則于於由向到给給用有无無"
    "较較更最该該各每始买買卖賣"
)
_DIVISIONS = "省市县縣区區镇鎮乡鄉"
_AFTER_SURNAME = "府家氏某总總老诗詩"  # 郭府 is no slip for 郭芙
_RULERS = "王帝侯宗"
_TITLES = "先生 女士 小姐 老师 同学 同志 教授 博士 医生 经理 主任"
_SUFFIXES = frozenset("性型式化者")  # 风湿性 is a pattern for many terms
_ALIAS = re.compile(
    "(?:[又亦也或简簡俗旧舊原古别別艺藝笔筆][称稱名作译譯叫][为為作]?|[称稱叫][为為做]|即|改.{0,4}[为為])[：:“「]?$"
)
_OTHER, _SURNAME = 1, 2  # classes of the characters that a name may hold
_SHORT_NAME = 5  # uses; two characters sound alike by chance more often than three
_BOUND = 0.7  # a neighbour that comes with this share of a stretch's uses is part of the same term
_LONGEST = 12
_FAR_MORE = 20
_SCENE = 500  # characters
_DOTS = tuple("·‧•")
_SAME_PERSON = 20_000  # characters in which a full name is sought


def _count_stretches(text: str) -> Counter[str]:
    """Those of three characters, and of two after a surname. Only what recurs is kept, so that a book's is small."""
    import numpy as np

    points = code_points(text)
    classes, found = _classes()[points], Counter[str]()
    for length in (2, 3):
        whole = stretches(np.where(classes, 0, 1), length) == 0
        starts = (whole & (classes[: len(whole)] == _SURNAME) if length == 2 else whole).nonzero()[0]
        _, firsts, uses = np.unique(stretches(points, length)[starts], return_index=True, return_counts=True)
        places = starts[firsts]
        kept = uses > np.where(classes[places] == _SURNAME, 1, 2)
        found.update(
            {
                text[at : at + length]: n
                for at, n in sorted(zip(places[kept].tolist(), uses[kept].tolist(), strict=True))
            }
        )
    return found


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    counts = context.usage[_count_stretches]
    frequent = [stretch for stretch, n in counts.most_common() if n >= (2 if len(stretch) == 3 else _SHORT_NAME)]
    listed = _listed_by_sound(context.dictionary.words)
    if not frequent and not listed:
        return
    done = set()
    for slip in respellings(text, listed):
        is_frequent = counts[text[slip.start : slip.end]] >= 3  # then it is someone else
        if not is_frequent and _may_be_slip(text, slip, listed=True):
            done.add(slip.at)
            yield listed_match(slip.start, slip.end, slip.usual)
    slips, terms = [], _Terms(counts, frequent)
    for seed in respellings(text, by_sound(frequent)):
        typed = text[seed.start : seed.end]
        if seed.at not in done and _is_rare(counts[typed] or 1, counts[seed.usual], seed.usual):
            whole = terms.whole(text, seed)
            if whole and _may_be_slip(text, whole) and not _is_mentioned(text, whole) and _is_on_stage(text, whole):
                done.add(seed.at)
                slips.append((whole.start, text[whole.start : whole.end], whole.usual, counts[typed]))
    found = Counter(typed for _, typed, *_ in slips)
    for start, typed, usual, surveyed in slips:
        count, usual_count = max(found[typed], surveyed), terms.uses(usual)
        if _is_rare(count, usual_count, usual):
            yield rival_match(start, typed, count, usual, usual_count)


def _is_rare(count: int, usual_count: int, usual: str) -> bool:
    """Two people whose full names sound alike seldom meet, so there two uses against one are enough."""
    if count > 2:  # a form that recurs is more often meant
        return usual_count >= _FAR_MORE * count
    is_person = (count, usual_count, len(usual)) == (1, 2, 3) and usual[0] in SURNAMES
    return (
        is_rare_beside(count, usual_count)
        or is_person
        and _may_be_name(word_at(usual, 0))
        and _may_be_name(word_at(usual, 2))
    )


class _Terms:
    """Joins the frequent stretches into whole names and terms."""

    def __init__(self, counts: Counter[str], frequent: list[str]) -> None:
        self._counts = counts
        triples = [
            stretch for stretch in reversed(frequent) if len(stretch) == 3 and counts[stretch] > 2
        ]  # the most frequent one wins
        self._ending_in = {triple[1:]: triple for triple in triples}
        self._starting_with = {triple[:2]: triple for triple in triples}

    def whole(self, text: str, seed: Respelling) -> Respelling | None:
        """None if the text lacks the rest of the term, as 其节点 lacks that of 传感器节点."""
        start, term, uses = seed.start, seed.usual, self._counts[seed.usual]
        while len(term) < _LONGEST and self._is_bound(before := self._ending_in.get(term[:2], ""), uses):
            start, term = start - 1, before[0] + term
        while len(term) < _LONGEST and self._is_bound(after := self._starting_with.get(term[-2:], ""), uses):
            term += after[-1]
        if start < 0 or differences(text[start : start + len(term)].ljust(len(term)), term) != 1:
            return None
        # 马祖酥 beside 马祖俗: the name ends before the character that differs.
        is_beyond = len(term) == 3 and seed.at == start + 2 and self._counts[term[:2]] > 2 * (uses + 1)
        return None if is_beyond else Respelling(start, seed.at, term)

    def uses(self, term: str) -> int:
        return min(self._counts[term[at : at + 3]] for at in range(max(1, len(term) - 2)))

    def _is_bound(self, triple: str, uses: int) -> bool:
        return _BOUND * uses <= self._counts[triple] <= uses / _BOUND


def _may_be_slip(text: str, slip: Respelling, *, listed: bool = False) -> bool:
    start, at, usual = slip
    new, is_person = usual[at - start], usual[0] in SURNAMES and len(usual) <= 3
    is_foreign = len(usual) > 2 and FOREIGN.issuperset(usual + text[at])
    if text[at] in _FUNCTION or convert(text[at], "t2s") == convert(new, "t2s") or new in "他她它":
        return False
    if len(usual) == 2 and text[at] in _AFTER_SURNAME:
        return False
    if usual[-1] in _RULERS and len(usual) == 3:  # 周景王 is not 周敬王
        return False
    if is_person and at == start and not is_foreign:  # another family
        return False
    edges = text[start] + text[slip.end - 1] + usual[-1]
    if not (is_foreign or listed) and any(edge in _FREE for edge in (edges if len(usual) <= 3 else "")):
        return False
    if len(usual) == 2 and not is_person or len(usual) == 3 and not _SUFFIXES.isdisjoint(usual):
        return False
    words = [word for word in words_around(text, start, slip.end) if start < word.end and word.start < slip.end]
    typed = next(word for word in words if at < word.end)
    if typed.start < start or typed.end > slip.end:
        return False
    before = text[max(0, start - 8) : start]
    around = words_around(before + usual + text[slip.end : slip.end + 8], len(before), len(before) + len(usual))
    meant = [word for word in around if len(before) < word.end and word.start < len(before) + len(usual)]
    if at == slip.end - 1 and new in _DIVISIONS:  # 宜蘭線 is not 宜蘭縣
        return False
    if len(words) == len(meant) == 1 and len(usual) > 2 and not (is_foreign or is_person and words[0].is_name):
        return False  # two real words: 武士刀, 武士道
    if not listed and _is_in_other_name(text, slip):
        return False
    if is_person and len(usual) == 2:
        if slip.end < len(text) and _goes_on(text, slip.end) or before.endswith(tuple("上下左右前后後")):
            return False
        return all(word.start >= start for word in words) and all(map(_may_be_name, [*words, *meant]))
    if is_person and all(len(word.text) == 2 and word.tag == "v" for word in (typed, meant[-1])):  # 王继位, 王即位
        return False
    if is_foreign or is_person and words[0].start == start and _may_be_name(meant[0]) and _may_be_name(words[0]):
        return True
    if meant[0].start < len(before) or meant[-1].end > len(before) + len(usual):
        return False
    # Another real word makes another term, and so does another character at its edge: 编译器, 编译期.
    is_name = FOREIGN.issuperset(usual) or len(meant) == 1 and meant[0].tag in ("nr", "nrt", "nrfg", "ns")
    return _may_be_name(typed) and (listed or is_name or start < at < slip.end - 1)


def _is_in_other_name(text: str, slip: Respelling) -> bool:
    """Whether a dot joins it to a name that the usual form never has: 马克斯·韦伯 beside 马克思."""
    before, after = text[max(0, slip.start - 2) : slip.start], text[slip.end : slip.end + 2]
    around = text[max(0, slip.start - _SAME_PERSON) : slip.end + _SAME_PERSON]
    return (
        after.startswith(_DOTS)
        and slip.usual + after not in around
        or (
            before.endswith(_DOTS)
            and any(dot + slip.usual in around for dot in _DOTS)
            and before + slip.usual not in around
        )
    )


def _is_on_stage(text: str, slip: Respelling) -> bool:
    """Many people share the sound of a short name, so it counts only where the usual form is close by."""
    return len(slip.usual) > 2 or slip.usual in text[max(0, slip.start - _SCENE) : slip.end + _SCENE]


def _is_mentioned(text: str, slip: Respelling) -> bool:
    """Whether the text gives it as another name, sets it apart in marks, or sets it against the usual form."""
    left, right = surroundings(text, slip.start, slip.end)
    if slip.usual in left[-12:].rpartition("，")[2] or slip.usual in right[:12].partition("，")[0]:
        return True
    before, after = text[max(0, slip.start - 8) : slip.start], text[slip.end : slip.end + 1]
    return bool(_ALIAS.search(before)) or before.endswith(tuple("“「（(")) and after in ("”", "」", "）", ")")


def _goes_on(text: str, at: int) -> bool:
    """Whether a noun follows, or a character that is no word by itself, so that it is part of something longer."""
    word = word_at(text, at)
    if len(word.text) == 1:
        return is_han(word.text) and word.tag[0] not in "vpcdurft"
    return word.tag[0] in "nf" and word.text not in _TITLES


def _may_be_name(word: Word) -> bool:
    return len(word.text) == 1 or word.tag.startswith("nr")


@cache
def _classes() -> np.ndarray:
    return lookup({"".join(table("sounds").values()): _OTHER, "".join(SURNAMES): _SURNAME, _FUNCTION: 0})


@lru_cache(maxsize=2)
def _listed_by_sound(words: frozenset[str]) -> dict[str, str]:
    return by_sound(sorted(word for word in words if 2 <= len(word) <= _LONGEST and all(map(is_han, word))))


RULES = [
    Rule(
        id="inconsistent-name",
        title=Message("Name or term spelt in two ways"),
        kind="consistency",
        language="chinese",
        scope="document",
        find=_find,
        counts=[_count_stretches],
        examples=[
            Example(
                "张晓明来了。张晓明坐下，张晓明笑了。张小明走了。", "张晓明来了。张晓明坐下，张晓明笑了。张晓明走了。"
            ),
            Example("周海涛来了。周海涛坐下，周海滔笑了。", "周海涛来了。周海涛坐下，周海涛笑了。"),
            Example("请张小明发言。", "请张晓明发言。", Dictionary(frozenset({"张晓明"}))),
        ],
        leaves_alone=["张晓明问张小明。张小明看着张晓明。张晓明笑了，张小明也笑了。"],
    )
]

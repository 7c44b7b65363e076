"""Tables about words: standard forms, places, measure words, and the Latin terms of Chinese text."""

import re
from collections import Counter, defaultdict

import rjieba
from pypinyin import lazy_pinyin
from spellchecker import SpellChecker

from proofreader.chinese.rules.grammar.measure_words import COUNTED, ENDS_PHRASE
from proofreader.chinese.rules.words.latin import WORD
from training.rules.sources import Sources, Table

# Listed forms that are words in their own right, names, or were restored by the 2013 table of characters.
_STILL_RIGHT = """
标识 胞子 噘嘴 蹚地 蹚浑水 蹚水 丁宁 端五 压伏 伏罪 收伏 叙文 叙言 连结 联接 联绵 模写 支解 狼头 虎魄 沙鱼 火伴 元来
元煤 子细 分付 脚门 刻期 刻日 花着 首坐 预会 预闻 御手 趁心 澹然 澹泊 忿忿 鸿图 鸿福 弘图 弘愿 佳宾 胡蝶 浩淼 枝桠
飘流 零丁 虾蟆 骨董 热中 平空 干与 颁白 班白 二簧 贰心 孳孳 惓惓 书柬 洋琴 跌交 带孝 定户 服事 那末 这末 要末 希世
黎黑 蓝缕 情素 磁器 案语 希奇 矇眬 就坐 入坐 原由 香纯
"""
_LEAST_NOUN = 5  # uses with a measure word, below which the table would miss right ones
_SHAPES = "条只张根座本台颗棵辆头匹架朵首顶艘栋株幅盏支把"
_COMMON_TERM = 12
_INNER_CAPITAL = re.compile("[a-z][A-Z]|[A-Z]{2}[a-z]{2}")


def standard_forms(sources: Sources) -> Table:
    return {
        variant: standard
        for variant, standard, _ in sources.rows("yixingci-1.tsv")
        if variant not in _STILL_RIGHT.split()
    }


def places(sources: Sources) -> Table:
    """Each city and county, with all that it lies in. A name may stand for several places."""
    within: dict[str, set[str]] = defaultdict(set)
    for province, city, county, _ in sources.rows("divisions.tsv"):
        if "辖" in city or len(city) < 3:  # the list's stand-in where a province governs its counties itself
            within[county].add(province)
        else:
            within[city].add(province)
            within[county].add(f"{province}/{city}")
    return {place: " ".join(sorted(outer)) for place, outer in within.items() if len(place) > 2}


def capitals(sources: Sources) -> Table:
    """A province's capital has the first code of its cities."""
    rows = sources.rows("divisions.tsv")
    return {province: city for province, city, _, code in rows if code[2:4] == "01" and not province.endswith("市")}


def measure_words(sources: Sources) -> Table:
    """Concrete nouns with the measure words that they take, the usual one first."""
    listed = {noun: measures.replace(" ", "") for noun, measures in sources.rows("measure-words-cedict.tsv")}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for text in sources.texts(traditional=False):
        for match in COUNTED.finditer(text):
            after = text[match.end() : match.end() + 7]
            noun = "".join(rjieba.cut(after, hmm=False)[:1])
            if noun in listed and ENDS_PHRASE.match(after, len(noun)):
                counts[noun][match["measure"]] += 1
    found = {}
    for noun, uses in counts.items():
        total, general = uses.total(), uses.pop("个", 0)
        seen = [measure for measure, n in uses.most_common() if n >= 3 or n >= 0.03 * total]
        # An abstract noun mostly takes 个, and then almost any other too.
        if total >= _LEAST_NOUN and general <= 0.5 * total and seen and seen[0] in listed[noun]:
            # Writers often type one that sounds like the right one: 颗 for 棵.
            by_sound = {lazy_pinyin(measure)[0]: measure for measure in reversed(seen)}
            found[noun] = "".join(dict.fromkeys([*(m for m in seen if m in by_sound.values()), *listed[noun]]))
    for noun, measures in listed.items():
        # Too rare to count, so the list decides.
        is_rare = noun not in found and counts[noun].total() < _LEAST_NOUN
        if is_rare and len(noun) > 1 and measures[0] in _SHAPES and "个" not in measures:
            found[noun] = "".join(dict.fromkeys([*measures, *counts[noun]]))
    return found


def terms(sources: Sources) -> Table:
    """Latin words of Chinese text. "common" ones may be suggested, and "fixed" ones have one right capitalisation."""
    english = SpellChecker(distance=1)
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    files: Counter[str] = Counter()
    for text in sources.texts():
        counts = Counter(word for line in text.split("\n") for word in set(WORD.findall(line)))
        files.update({word.lower() for word in counts})
        for word, count in counts.items():
            forms[word.lower()][word] += count
    totals = Counter({word: counts.total() for word, counts in forms.items()})
    found = {}
    for word, total in totals.items():
        usual, uses = forms[word].most_common(1)[0]
        if total >= _COMMON_TERM and files[word] >= 2:
            # An English word may be a name too, so there its lower case counts against the name.
            rivals = total if word in english else total - forms[word][word]
            fixed = _INNER_CAPITAL.search(usual) and uses >= 0.6 * rivals and files[word] >= 4
            is_name = fixed or word not in english or uses >= 0.85 * total
            found[usual if is_name else word] = "fixed" if fixed else "common"
        elif len(word) >= 5 and word not in english and (total >= 8 or total >= 3 and files[word] >= 2):
            # The text is not proofread, so a rare word beside a far more frequent one is a slip.
            nearest = max(totals[near] for near in english.edit_distance_1(word))
            if nearest < 60 * total:
                found[word] = ""
    return found

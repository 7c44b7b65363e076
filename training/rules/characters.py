"""Tables about characters: their script, their sound, and which Traditional form each word takes."""

import re
from collections import Counter, defaultdict

from pypinyin import lazy_pinyin

from proofreader.chinese.rules.words.traditional_forms import RARE
from proofreader.chinese.script import convert
from training.rules.sources import Sources, Table

# Traditional characters that share a Simplified form but not a meaning. Left out are those that writers in Taiwan
# and Hong Kong exchange freely, such as 台臺, 布佈, 占佔, 周週, 注註 and 盡儘.
_FAMILIES = """
發髮 後后 面麵麪 幹乾干 裡裏里 制製 復複覆 系係繫 準准 鬆松 歷曆 鐘鍾 範范 餘余 雲云 於于 幾几 只隻 鬥斗 醜丑 谷穀
卷捲 征徵 衝沖 匯彙 獲穫 劃划 遊游 捨舍 須鬚 胡鬍 表錶 板闆 向嚮 致緻 志誌 簽籤 臟髒 傭佣 鬱郁 樸朴 御禦 並併并 回迴
採采 別彆 姜薑 鹹咸 築筑 塗涂 團糰 壇罈 惡噁 折摺 症癥 困睏 麼么 豐丰 葉叶 適适 蘇甦 僕仆 誇夸 據据 黨党 臘腊 辟闢
蒙矇 擺襬 願愿
"""
# Usage varies in these, so it takes more evidence to call a form wrong.
_LOOSE = set("回遊匯復卷致折志準")
_EITHER_SCRIPT = set("厘涌疴栖矇臢拚恒庄噁濛霑")  # whatever the lists say
# Dictionaries have these too, beside a commoner form or with a meaning of their own.
_ALSO_RIGHT = """
准將 創製 彙聚 游說 遊擊 回避 回蕩 卷土重來 反復 覆寫 回覆 回復 回響 回歸 王后 王後 併用 席卷 壓製 划過 併存
"""
_MOSTLY_TRADITIONAL = "乾於麽夥徵祕昇蒐摺捱"
_SAME = str.maketrans("裏麪", "裡麵")
_SHARE, _LISTED_SHARE = 0.2, 0.03  # of a word's uses; a form with fewer is an error
_LEAST, _LEAST_LOOSE = 8, 25  # uses


def scripts(sources: Sources) -> Table:
    """The characters that only one script uses."""
    mainland = {row[0] for row in sources.rows("characters-tongyong.tsv")}
    common = {row[0] for row in sources.rows("characters-tongyong.tsv") if row[1] != "3"}
    taiwan = {row[0]: row[1] for row in sources.rows("characters-taiwan.tsv")}
    shared = set("".join(_FAMILIES.split())) - set("并么丰叶适据党腊愿")
    simplified = {
        character
        for character in mainland - shared - _EITHER_SCRIPT
        if taiwan.get(character) != "1" and all(convert(character, to) != character for to in ("s2t", "s2tw", "s2hk"))
    }
    listed = {c for word, count in sources.rows("words-mcbopomofo-taiwan.tsv.xz") if int(count) > 2 for c in word[1:]}
    listed |= set("淀丰")
    traditional = {c for c in {*taiwan, *"裏爲綫衞説啓麪衆僞"} - mainland if convert(c, "t2s") in common}
    traditional -= _EITHER_SCRIPT | set(_MOSTLY_TRADITIONAL)
    return {
        "simplified": "".join(sorted(simplified - listed)),
        "traditional": "".join(sorted(traditional)),
        # Right in a few words or names, such as 於 the surname or 丰 in 张三丰.
        "mostly simplified": "".join(sorted(simplified & listed)),
        "mostly traditional": _MOSTLY_TRADITIONAL,
    }


def sounds(sources: Sources) -> Table:
    """Each syllable, without its tone, and the characters whose usual reading it is."""
    lists = sources.rows("characters-tongyong.tsv"), sources.rows("characters-taiwan.tsv")
    found: Table = defaultdict(str)
    for character in sorted({row[0] for rows in lists for row in rows}):
        if (syllable := lazy_pinyin(character)[0]).isascii():
            found[syllable] += character
    return found


def families(sources: Sources) -> Table:
    return {family[0]: family[1:] for family in _FAMILIES.split()}


def traditional_words(sources: Sources) -> Table:
    """Words that hold a character of a family, each with its other accepted forms."""
    heads = {ord(member): head for head, members in families(sources).items() for member in head + members}
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    listed = set()
    for word, count in sources.rows("words-mcbopomofo-taiwan.tsv.xz"):
        # 一只 and 乾的 are phrases, and 一隻 and 幹的 are as right.
        is_phrase = len(word) == 2 and (word[0] == "一" or word[1] in "的了")
        if 2 <= len(word) <= 4 and not is_phrase and not heads.keys().isdisjoint(map(ord, word)):
            forms[word.translate(heads)][word.translate(_SAME)] += int(count)
            listed.add(word.translate(_SAME))
    member = re.compile(f"[{''.join(map(chr, heads))}]")
    for text in sources.texts(traditional=True):
        text, keys = text.translate(_SAME), text.translate(heads)
        places = (match.start() for match in member.finditer(text))
        for start, end in {(i, i + n) for at in places for n in (2, 3, 4) for i in range(max(0, at - n + 1), at + 1)}:
            if keys[start:end] in forms:
                forms[keys[start:end]][text[start:end]] += 1
    found = {}
    for key, counts in forms.items():
        loose, total = not _LOOSE.isdisjoint(key), counts.total()
        ranked = sorted(counts, key=lambda form: (form not in listed, -counts[form]))
        converted = convert(convert(ranked[0], "t2s"), "s2tw")
        if not total:
            continue
        shares = {form: _LISTED_SHARE if loose or form in listed else _SHARE for form in ranked}
        accepted = [form for form in ranked if counts[form] >= shares[form] * total]
        accepted += [f for f in (converted, *_ALSO_RIGHT.split()) if f not in accepted and f.translate(heads) == key]
        accepted.sort(key=lambda form: -counts[form] * (form in listed))
        is_rare = total < (1 if len(key) > 2 and converted == accepted[0] else _LEAST_LOOSE if loose else _LEAST)
        found[accepted[0]] = " ".join(accepted[1:] + [RARE] * is_rare)
    return found

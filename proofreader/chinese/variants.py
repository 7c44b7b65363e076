"""Words and characters with two accepted forms. Either is right, but a document should keep to one."""

import re
from itertools import permutations

from proofreader.dictionary import any_of

# The usual form first. Pairs are left out if one form often arises across a word boundary (完成份额, 确定单位).
_PAIRS = """
什么/甚么 唯一/惟一 唯独/惟独 唯恐/惟恐 唯有/惟有 笔画/笔划 辈分/辈份 模仿/摹仿 模拟/摹拟 糊涂/胡涂 角色/脚色
烦琐/繁琐 盈利/赢利 仓促/仓猝 侥幸/徼幸 勾画/勾划 人才济济/人材济济 丰富多彩/丰富多采 指手画脚/指手划脚
出谋划策/出谋画策 直截了当/直捷了当 毕恭毕敬/必恭必敬 莫名其妙/莫明其妙 归根结底/归根结柢 百废俱兴/百废具兴
什麼/甚麼 唯獨/惟獨 筆畫/筆劃 台灣/臺灣 台北/臺北
裡/裏 為/爲 線/綫 群/羣 床/牀 啟/啓 衛/衞 麵/麪 眾/衆 說/説 戶/户 溫/温 偽/僞 鉤/鈎 汙/污
"""
# Right in Taiwan or Hong Kong, though the mainland's standard rejects them. Too ambiguous to count.
_REGIONAL = """
部份/部分 身分/身份 份量/分量 成份/成分 充份/充分 過份/過分 紀錄/記錄 想像/想象 義大利/意大利 義式/意式
帳/賬 藉/借 唸/念
座落/坐落 連繫/聯繫 連絡/聯絡 倒楣/倒霉
透過/通過 訊息/信息 網路/網絡 照像/照相 其它/其他 作法/做法 姊/姐
計畫/計劃 規畫/規劃
"""
USUAL = {rare: usual for usual, rare in (pair.split("/") for pair in _PAIRS.split())}
OTHER = USUAL | {usual: rare for rare, usual in USUAL.items()}
FORM = re.compile(any_of(OTHER))
_TRADITIONAL_OTHER = OTHER | {a: b for pair in _REGIONAL.split() for a, b in permutations(pair.split("/"))}
_ANY_TRADITIONAL_FORM = re.compile(any_of(_TRADITIONAL_OTHER))


def is_change_of_form(sentence: str, traditional: bool, start: int, end: int, replacement: str) -> bool:
    """Whether a replacement only turns one accepted form into the other."""
    pattern, other = (_ANY_TRADITIONAL_FORM, _TRADITIONAL_OTHER) if traditional else (FORM, OTHER)
    changed = sentence[:start] + replacement + sentence[end:]
    around = (
        m for m in pattern.finditer(sentence, max(0, start - 3), end + 3) if m.start() <= start and end <= m.end()
    )
    return any(changed[m.start() : m.end()] == other[m.group()] for m in around)

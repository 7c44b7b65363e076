"""Fixed faulty patterns (病句): words that say a thing twice, two constructions run together, a lost subject."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from proofreader.chinese.script import convert
from proofreader.chinese.segmentation import fit
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch


class Pattern(NamedTuple):
    """In Simplified. The group `x` is underlined and becomes `right`, and the group `y` is what it clashes with."""

    regex: str
    right: str = ""


_IN = r"[^，。！？；：,;:!?\n“”「」]"  # within a clause
_NUMBER = r" ?(?:\d[\d.,]*+|(?:百分之)?[一二两三四五六七八九十百千万半][一二两三四五六七八九十百千零]*+)"
_UNIT = (
    r" ?[万亿千百]*+(?:[%％℃]|[A-Za-z]{1,4}|个?(?:小时|分钟|月|星期|百分点)|[公厘毫千英]?[米斤克里升]"
    r"|平方公?[米里]|[美欧]?元|人次|[人名个年天岁吨次倍种家件度周秒亩字页户成项部所台辆位条篇])? ?"
)
_AMOUNT = _NUMBER + _UNIT
_VERB = "(?:[有为是在达到了于占]|需要|增长|下降|增加|减少|提高|降低){0,3}"
_STOP = r"(?=[，。！？；,;!?\n]|$)"
_START = r"(?<![^。！？\n])[ \u3000]{0,4}"

_REDUNDANT = (
    Pattern(f"(?P<y>大约|大概|约){_VERB}{_AMOUNT}(?P<x>左右|上下)"),
    Pattern(f"(?P<y>至少|最多|至多|将近|不到|超过|不低于|不少于|(?<![最附靠邻临接])近){_VERB}{_AMOUNT}(?P<x>左右)"),
    Pattern(f"(?<![不未])(?P<y>超过|至少){_VERB}{_AMOUNT}(?P<x>以上)(?![的学])"),
    Pattern(f"(?P<y>超过|将近|(?<=[有达了])近)了?{_NUMBER} ?[万亿千百]*+(?P<x>[多余])"),
    Pattern("(?P<y>涉及|惠及|截至)(?P<x>到)(?!场|期(?![刊间望待货])|访|达)"),
    Pattern("(?P<y>[付诉见公放发]诸)(?P<x>于)"),
    Pattern("(?P<x>令人|让人)(?P<y>堪忧|利令智昏)"),
    Pattern("(?P<x>突然)(?P<y>猝死|恍然大悟|戛然而止)"),
    Pattern("(?P<x>随便|随意)(?P<y>苟同)"),
    Pattern("(?P<x>再次)(?P<y>重蹈覆辙)"),
    Pattern("(?P<y>旨在)(?P<x>为了)"),
    Pattern("(?P<y>当务之急)(?P<x>的(?:工作|任务|事情))"),
    Pattern("(?P<y>凯旋)(?P<x>归来|而归|回来)"),
    Pattern("(?P<x>胜利)(?P<y>凯旋)"),
    Pattern("(?P<x>可以)(?P<y>堪称)"),
    Pattern("(?P<y>堪称)(?P<x>[是为])"),
    Pattern("(?P<y>悬殊)(?P<x>很大|极大|巨大|较大|太大)"),
    Pattern("(?P<x>十分|非常|极其|特别)(?P<y>酷爱|酷似|奇缺|迥异|至关重要)"),
    Pattern("(?P<x>过分|过于)(?P<y>溺爱|苛求|奢求)"),
    Pattern("(?P<x>更加)(?P<y>变本加厉|弥足珍贵)"),
    Pattern("(?P<x>显得)(?P<y>相形见绌)"),
    Pattern("(?P<x>[目当眼][前下]的?)(?P<y>当务之急)"),
    Pattern("(?P<x>第一[部篇个]|首部)(?P<y>处女作)"),
    Pattern("(?P<x>各位|众多|许多|广大)的?(?P<y>莘莘学子)"),
    Pattern("(?P<y>莘莘学子|芸芸众生)(?P<x>们)"),
    Pattern("(?P<y>难言之隐|真知灼见)(?P<x>的(?:苦衷|意见|见解))"),
    Pattern("(?P<y>忍俊不禁)(?P<x>地笑(?:了起来|起来|了))"),
    Pattern("(?P<x>被人|让人|令人)(?P<y>贻笑大方)"),
)
_BLENDED = (
    Pattern(
        f"(?P<y>原因)[，,]?(?:主要|可能|就|都)?(?:是|在于){_IN}{{2,30}}?(?<![所是])(?P<x>所?(?:造成|引起|导致)的|所致){_STOP}"
    ),
    Pattern(f"是(?P<y>由于|因为){_IN}{{2,30}}?(?<!最终|最后|正确|错误|不同|同样|这样|想要|预期)(?P<x>的结果){_STOP}"),
    Pattern(f"(?P<y>围绕)着?(?:(?![以的]){_IN}|[“”]){{2,20}}?(?P<x>为(?:中心|主题|核心))(?!的)"),
    Pattern(f"(?P<x>本着)(?:(?!以){_IN}){{2,20}}?(?P<y>为(?:原则|宗旨|目的))(?!的)", "以"),
    Pattern(f"(?P<y>为了|目的是|旨在)(?:(?!以){_IN}){{2,20}}?(?P<x>为目的){_STOP}"),
    Pattern(f"(?P<y>靠的是){_IN}{{2,20}}?(?P<x>取得的|获得的|得来的|的结果){_STOP}"),
    Pattern(f"(?P<y>关键在于|关键是){_IN}{{2,20}}?(?P<x>是(?:十分|非常|很|至关)重要的|起决定作用){_STOP}"),
    Pattern(f"(?P<y>深受|广受|颇受|备受){_IN}{{1,12}}?(?P<x>所)(?:欢迎|喜爱|青睐|好评|瞩目|关注)", "的"),
    Pattern(f"(?P<y>包括|分为)(?:(?![由的]){_IN}){{2,30}}?(?:部分|等)(?P<x>组成|构成){_STOP}"),
    Pattern(f"(?P<y>成分|原料|配方)是(?:(?![由用以]){_IN}){{2,30}}?(?P<x>(?:配制|制作|加工)而成的?){_STOP}"),
    Pattern(
        f"(?<![是于])(?P<x>由于)(?:(?![在于]){_IN}){{2,20}}?(?P<y>(?:领导|帮助|努力|指导|支持|影响|带动)下)[，,]", "在"
    ),
)
_NEGATED = (
    Pattern("(?P<y>切忌|切勿)(?P<x>不要|不可|不能)"),
    Pattern(f"(?P<y>防止|避免|杜绝)(?:(?![并使让而和与确保]){_IN}){{2,16}}?(?P<x>不再)(?:发生|重演|出现)", "再次"),
    Pattern("(?P<y>防止|避免|以防|以免)(?:今后|以后)?(?P<x>不要|不再|不会)(?=[发出走受重])"),
    Pattern("(?<!不是)(?P<y>无时无刻)(?P<x>都在|在)(?![^，。]{0,6}不)", "不在"),
)
_NOT_MATCHED = (
    Pattern(
        f"(?<![^。！？\n，])(?P<x>只有)(?:坚持|通过|不断|努力|充分|认真|真正|依靠|经过|把|当|这样)(?:(?!才){_IN}){{0,30}}"
        "[，,](?:我们|你|他们?)?(?P<y>就)(?:一定)?[能会可](?![^。！？\n]{0,60}才)",
        "只要",
    ),
    Pattern(f"(?P<x>只要)(?![有是])(?:(?![就才便都即]){_IN}){{2,30}}[，,](?:我们|你|他们?)?(?P<y>才)[能会可]", "只有"),
    Pattern(
        f"(?<![^。！？\n，])(?P<x>尽管){_IN}{{0,10}}?(?<![不没])(?P<y>多么|怎样){_IN}{{1,10}}[，,]{_IN}{{0,8}}[都也总还]",
        "不管",
    ),
    Pattern(
        f"(?<![^。！？\n，])(?P<x>不管|无论)(?:(?![还或谁哪怎多么何否不没几啥、]){_IN}){{1,8}}?(?P<y>十分|非常|极其|极端){_IN}{{1,6}}[，,]",
        "尽管",
    ),
)
# With a person as its object, 使 cannot be an order, whose subject may be left out.
_NO_SUBJECT = (
    Pattern(
        f"{_START}(?P<y>通过|经过|随着|由于)(?![这那]?[样么])(?:(?![我他她你]){_IN}|[“”]){{2,40}}[，,](?P<x>使得?|让|令)"
        "(?:我们?(?![国市省县区校院军党司厂局])|他们?|她们?|大家|人们|同学们|学生们|孩子们)"
        f"(?={_IN}{{0,16}}(?:了|认识到|意识到|感受到|体会到|受益|深受))"
    ),
    Pattern(
        f"{_START}(?P<y>通过|经过)(?:(?![我他她你]){_IN}|[“”]){{2,40}}[，,](?P<x>使得?)(?!用|其|之)"
        f"(?={_IN}{{2,20}}(?:[有到现生得]了))"
    ),
)


def _find(patterns: Sequence[Pattern], template: Message, text: str, context: Context) -> Iterator[RuleMatch]:
    simple = _simplified(text)
    done = set()
    for pattern in patterns:
        for match in _compiled(pattern.regex).finditer(simple):
            if match.start("x") in done or any(fit(text, *match.span(group)).straddles for group in "xy"):
                continue
            done.add(match.start("x"))
            around = slice(max(0, match.start() - 20), match.end() + 20)
            right = pattern.right if simple[around] == text[around] else convert(pattern.right, "s2tw")
            x, y = (text[slice(*match.span(group))] for group in "xy")
            yield RuleMatch(*match.span("x"), (right,), 0.75, Message(template.template, word=x, other=y))


@lru_cache(maxsize=1)  # the rules here read the same text in turn
def _simplified(text: str) -> str:
    return convert(text, "t2s")


_compiled = cache(re.compile)


def _rule(
    id: str, title: Message, patterns: Sequence[Pattern], why: Message, examples: list[Example], *alone: str
) -> Rule:
    find = partial(_find, patterns, why)
    return Rule(
        id=id, title=title, kind="grammar", language="chinese", scope="paragraph", find=find, examples=examples,
        leaves_alone=alone,
    )  # fmt: skip


_BLANK = {"word": "", "other": ""}
RULES = [
    _rule(
        "redundant-wording",
        Message("The same thing said twice"),
        _REDUNDANT,
        Message("{word} is redundant beside {other}", **_BLANK),
        [Example("路上大约需要三个小时左右。", "路上大约需要三个小时。"), Example("球隊凱旋歸來。", "球隊凱旋。")],
        "会议涉及到场的每个人。",
        "他们相约三点左右见面。",
    ),
    _rule(
        "blended-construction",
        Message("Two constructions run together"),
        _BLENDED,
        Message("{other} and {word} belong to two different constructions", **_BLANK),
        [Example("事故的原因是司机疲劳造成的。", "事故的原因是司机疲劳。")],
        "原因是暴雨造成的塌方。",
    ),
    _rule(
        "wrong-negation",
        Message("One negation too many or too few"),
        _NEGATED,
        Message("{other} with {word} says the opposite of what is meant", **_BLANK),
        [Example("要防止这类事故不再发生。", "要防止这类事故再次发生。")],
        "她无时无刻不在想家。",
    ),
    _rule(
        "mismatched-conjunctions",
        Message("Conjunctions that do not pair"),
        _NOT_MATCHED,
        Message("{word} does not pair with {other}", **_BLANK),
        [Example("只有坚持练习，就能学会。", "只要坚持练习，就能学会。")],
        "屋里只有他一个人，就先走了。",
    ),
    _rule(
        "missing-subject",
        Message("Sentence with no subject"),
        _NO_SUBJECT,
        Message("with both {other} and {word}, the sentence has no subject", **_BLANK),
        [Example("通过这次活动，使我明白了合作的重要。", "通过这次活动，我明白了合作的重要。")],
        "老师通过这次活动，使我明白了合作的重要。",
    ),
]

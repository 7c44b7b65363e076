"""Sentences that are built wrongly: two constructions run together, a wrong negation or conjunction, no subject."""

from proofreader.chinese.rules.grammar.patterns import (
    CLAUSE,
    IN,
    QUOTING,
    SENTENCE,
    STOP,
    Pattern,
    PatternFinder,
    grammar_rule,
)
from proofreader.messages import Message
from proofreader.rule import Example

_BLENDED = (
    Pattern(
        f"(?P<y>原因)[，,]?(?:主要|可能|就|都|往往|多半)?(?:是|在于){IN}{{2,30}}?(?<![所是])"
        f"(?P<x>所?(?:造成|引起|导致)的|所致){STOP}"
    ),
    Pattern("(?P<y>原因)[，,]?(?:主要|可能|就|都|往往|多半)?是(?P<x>因为|由于)"),
    Pattern(f"(?P<y>之所以){IN}{{2,30}}?(?P<x>的原因)[，,]?(?:主要|就)?(?:是|在于)(?!一样|相同)"),
    Pattern(f"(?P<y>是由于|是因为){IN}{{2,30}}?(?<!最终|最后|正确|错误|不同|同样|这样|想要|预期)(?P<x>的结果){STOP}"),
    Pattern(f"(?P<y>围绕)着?(?:(?![以的]){QUOTING}){{2,20}}?(?P<x>为(?:中心|主题|核心))(?!的)"),
    Pattern(f"(?P<x>本着)(?:(?!以){IN}){{2,20}}?(?P<y>为(?:原则|宗旨|目的))(?!的)", "以"),
    Pattern(f"(?P<y>为了|目的是|旨在)(?:(?!以){IN}){{2,20}}?(?P<x>为目的){STOP}"),
    Pattern(f"(?P<y>靠的是){IN}{{2,20}}?(?P<x>取得的|获得的|得来的|的结果){STOP}"),
    Pattern(f"(?P<y>关键在于|关键是){IN}{{2,20}}?(?P<x>是(?:十分|非常|很|至关)重要的|起决定作用){STOP}"),
    Pattern(f"(?P<y>深受|广受|颇受|备受){IN}{{1,12}}?(?P<x>所)(?:欢迎|喜爱|青睐|好评|瞩目|关注)", "的"),
    Pattern(f"(?P<y>包括|分为)(?:(?![由的]){IN}){{2,30}}?(?:部分|等)(?P<x>组成|构成){STOP}"),
    Pattern(f"(?P<y>成分|原料|配方)是(?:(?![由用以]){IN}){{2,30}}?(?P<x>(?:配制|制作|加工)而成的?){STOP}"),
    Pattern(
        f"(?P<x>由于|经过)(?:(?![在于]){IN}){{2,20}}?(?P<y>(?:领导|帮助|努力|指导|支持|影响|带动|教育)下)[，,]",
        "在",
        not_after="是于",
    ),
    Pattern(f"(?P<x>对于|关于)(?:(?![在从]){IN}){{2,20}}?(?P<y>问题上)[，,]", "在", CLAUSE),
)
_NEGATED = (
    Pattern("(?P<y>切忌|切勿)(?P<x>不要|不可|不能)"),
    Pattern(f"(?P<y>防止|避免|杜绝)(?:(?![并使让而和与确保]){IN}){{2,16}}?(?P<x>不再)(?:发生|重演|出现)", "再次"),
    Pattern("(?P<y>防止|避免|以防|以免)(?:今后|以后)?(?P<x>不要|不再|不会)(?=[发出走受重犯])"),
    Pattern(
        f"(?P<y>防止|避免)(?:(?![并使让而和与确保因]){IN}){{0,8}}?(?P<x>不)(?:发生|出现|犯|受到?(?:伤害|损失|侵害|污染|破坏))"
    ),
    Pattern(f"(?P<y>禁止|严禁)(?:(?![并而和且、或的区内期使]){IN}){{0,8}}?(?P<x>不得|不准|不许|不要)", not_after="令"),
    Pattern(f"(?P<y>劝阻|阻止)(?:(?![并而和且、或的]){IN}){{0,8}}?(?P<x>不要)"),
    Pattern("(?P<y>无时无刻)(?P<x>都在|在)(?![^，。]{0,6}不)", "不在", not_after="是"),
)
_SUBJECT = f"(?:(?!才){IN}){{0,5}}?"
_NOT_MATCHED = (
    # Before a noun, 只有 is "there is only".
    Pattern(
        f"(?P<x>只有)(?:我们|大家)?(?:坚持|通过|不断|努力|充分|认真|真正|依靠|经过|把|当|这样|多[读看听写练学]|团结|加强|刻苦"
        "|改革|创新|实现|实行|抓住|抓好|搞好|做好|尊重|懂得|了解|理解|热爱|用心|敢于|善于|勇于|克服|积极|彻底|全面|及时|严格|按时"
        f"|掌握|学会|学好|提高|做到|保持|深入|勤|好好|付出|坚定|树立|建立|解决)(?:(?!才){IN}){{0,30}}?"
        f"[，,]?{_SUBJECT}(?P<y>就)(?:一定)?[能会可](?![^。！？\\n]{{0,60}}才)",
        "只要",
        CLAUSE + "们你",
    ),
    Pattern(
        f"(?P<x>只要)(?![有是])(?:(?![就才便都即]){IN}){{2,30}}[，,](?:我们?|你们?|他们?|她|大家)?(?P<y>才)[能会可]",
        "只有",
    ),
    Pattern(
        f"(?P<x>尽管){IN}{{0,10}}?(?<![不没])(?P<y>多么|怎样){IN}{{1,10}}[，,]{IN}{{0,8}}[都也总还]", "不管", CLAUSE
    ),
    Pattern(
        f"(?P<x>不管|无论)(?:(?![还或谁哪怎多么何否不没几啥、]){IN}){{1,8}}?(?P<y>十分|非常|极其|极端){IN}{{1,6}}[，,]",
        "尽管",
        CLAUSE,
    ),
    Pattern(
        f"(?P<y>无论是|不论是|不管是)(?:(?![还或谁哪怎多么何否不抑、]){IN}){{2,12}}(?P<x>和|以及)(?:(?![还或谁哪怎么何]){IN}){{2,12}}[，,]{IN}{{0,4}}都",
        "还是",
    ),
    Pattern(f"(?P<y>与其)(?![他它余中])(?:(?!不如){IN}){{2,16}}[，,](?P<x>不然|而是|但是)", "不如", CLAUSE),
    Pattern(f"(?P<y>不仅|不但)(?:(?![而还也且更]){IN}){{2,20}}[，,](?P<x>但是)", "而且"),
)
# "Whether" has two sides, and what it is set against has one.
_ONE_SIDE = "(?:(?![否不没与还]|[好成优高强多大快轻][坏败劣低弱少小慢重])[^，。！？；\n])"
_ONE_SIDED = (
    Pattern(
        f"(?P<x>能否|能不能){IN}{{2,24}}?[，,]?(?P<y>关键在于|关键是|取决于)(?:我们)?(?:要|努力|坚持|加强|抓好|做好){_ONE_SIDE}*+[。！]"
    ),
    Pattern(
        f"(?P<x>能否|是否){_ONE_SIDE}{{2,24}}?[，,]?是{_ONE_SIDE}{{2,24}}?"
        "的(?:重要|根本|基本|必要)?(?P<y>保证|保障|前提|途径)[。，]",
        after=CLAUSE,
    ),
    Pattern(f"(?P<x>能否|能不能){IN}{{2,20}}?[，,]?(?P<y>充满了?信心)"),
)
_NOT_DOING = rf"(?:(?![我他她你]){QUOTING})"
# With a person as its object, 使 cannot be an order, whose subject may be left out.
_MOVES_SOMEONE = (
    "[，,](?P<x>使得?|让|令)(?:我们?(?![国市省县区校院军党司厂局])|他们?|她们?|大家|人们|同学们|学生们|孩子们)"
    f"(?={IN}{{0,16}}(?:了(?!解)|认识到|意识到|感受到|体会到|受益|深受|明白|懂得|很[多大快]))"
)
_NO_SUBJECT = (
    Pattern(f"(?P<y>通过|经过|随着|由于)(?![这那]?[样么]){_NOT_DOING}{{2,40}}{_MOVES_SOMEONE}", after=SENTENCE),
    Pattern(f"(?P<y>在|从){_NOT_DOING}{{2,30}}[下中]{_MOVES_SOMEONE}", after=SENTENCE),
    Pattern(
        f"(?P<y>通过|经过){_NOT_DOING}{{2,40}}[，,](?P<x>使得?)(?!用|其|之)"
        f"(?={IN}{{2,20}}(?:了|很[多大]|(?:大幅度?|大大|明显|显著)(?:提[高升]|增[加强]|改善|降低|下降|减少)))",
        after=SENTENCE,
    ),
)
_DEADLINE = r"(?:目前|现在|今[天日年]|昨[天日]|去年|本[月周]|上[月周]|发稿|\d+ ?[年月日])[底末初]?"
_CUT_OFF = (
    Pattern(f"(?P<x>截止)(?P<y> ?{_DEADLINE})", "截至", CLAUSE + "（("),
    Pattern("(?P<x>截至)(?P<y>日期|时间)(?=[是为：:])", "截止"),
)

_BLANK = {"word": "", "other": ""}
RULES = [
    grammar_rule(
        id="blended-construction",
        title=Message("Two constructions run together"),
        find=PatternFinder(Message("{other} and {word} belong to two different constructions", **_BLANK), *_BLENDED),
        examples=[
            Example("事故的原因是司机疲劳造成的。", "事故的原因是司机疲劳。"),
            Example("他遲到的原因是因為塞車。", "他遲到的原因是塞車。"),
        ],
        leaves_alone=["原因是暴雨造成的塌方。"],
    ),
    grammar_rule(
        id="wrong-negation",
        title=Message("One negation too many or too few"),
        find=PatternFinder(Message("{other} with {word} says the opposite of what is meant", **_BLANK), *_NEGATED),
        examples=[Example("要防止这类事故不再发生。", "要防止这类事故再次发生。")],
        leaves_alone=["她无时无刻不在想家。", "要避免不必要的浪费。"],
    ),
    grammar_rule(
        id="mismatched-conjunctions",
        title=Message("Words that do not pair"),
        find=PatternFinder(
            Message("{word} does not pair with {other}", **_BLANK), *_NOT_MATCHED, *_ONE_SIDED, *_CUT_OFF
        ),
        examples=[
            Example("只有坚持练习，就能学会。", "只要坚持练习，就能学会。"),
            Example("截止目前，已有九人报名。", "截至目前，已有九人报名。"),
        ],
        leaves_alone=["屋里只有他一个人，就先走了。", "报名截止5天后公布名单。"],
    ),
    grammar_rule(
        id="missing-subject",
        title=Message("Sentence with no subject"),
        find=PatternFinder(
            Message("with both {other} and {word}, the sentence has no subject", **_BLANK), *_NO_SUBJECT
        ),
        examples=[Example("通过这次活动，使我明白了合作的重要。", "通过这次活动，我明白了合作的重要。")],
        leaves_alone=["老师通过这次活动，使我明白了合作的重要。"],
    ),
]

"""Words that say a thing twice, or that contradict each other about an amount."""

from proofreader.chinese.rules.grammar.patterns import CLAUSE, QUOTING, Pattern, PatternFinder, grammar_rule
from proofreader.messages import Message
from proofreader.rule import Example

_NUMBER = r" ?(?:\d[\d.,]*+|(?:百分之)?[一二两三四五六七八九十百千万半][一二两三四五六七八九十百千零]*+)"
_UNIT = (
    r" ?[万亿千百]*+(?:[%％℃]|[A-Za-z]{1,4}|个?(?:小时|分钟|月|星期|百分点)|[公厘毫千英]?[米斤克里升]"
    r"|平方公?[米里]|[美欧]?元|人次|个人|点[钟半]?|[人名个年天岁吨次倍种家件度周秒亩字页户成项部所台辆位条篇分])? ?"
)
_AMOUNT = _NUMBER + _UNIT
_VERB = "(?:[有为是在达到了于占要]|需要?|增长|下降|增加|减少|提高|降低|花费?|相当|[上中下]午|[早晚]上|凌晨){0,3}"
_NOT_NEAR = "最附靠邻临接较更相远贴逼就"

_AMOUNTS = (
    Pattern(f"(?P<y>大约|大概|约){_VERB}{_AMOUNT}(?P<x>左右|上下)", not_after="相预节合条契"),
    Pattern(f"(?P<y>至少|最少|最多|至多|将近|不到|不足|超过|不低于|不少于){_VERB}{_AMOUNT}(?P<x>左右)"),
    Pattern(f"(?P<y>近){_VERB}{_AMOUNT}(?P<x>左右)", not_after=_NOT_NEAR),
    Pattern(f"(?P<y>超过|至少|最少|不低于|不少于){_VERB}{_AMOUNT}(?P<x>以上)(?![的学])", not_after="不未"),
    Pattern(f"(?P<y>不到|不足|不超过|至多|最多){_VERB}{_AMOUNT}(?P<x>以下)(?!的)"),
    Pattern(f"(?P<y>超过|将近|逾)了?{_NUMBER} ?[万亿千百]*+(?P<x>[多余])"),
    Pattern(f"(?P<y>近){_NUMBER} ?[万亿千百]*+(?P<x>[多余])(?![年天个月])", not_after=_NOT_NEAR),
    Pattern(f"(?P<x>超过|至少)(?P<y>大约|将近|近){_NUMBER}"),
)
_WORDS = (
    Pattern("(?P<y>涉及|惠及|截至)(?P<x>到)(?!场|期(?![刊间望待货])|访|达)"),
    Pattern("(?P<y>付诸|诉诸|见诸|公诸|放诸|发诸)(?P<x>于)"),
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
    Pattern("(?P<x>十分|非常|极其|特别)(?P<y>酷爱|酷似|奇缺|迥异|至关重要|罄竹难书)"),
    Pattern("(?P<x>过分|过于|过高的)(?P<y>溺爱|苛求|奢求|奢望)"),
    Pattern("(?P<x>更加)(?P<y>变本加厉|弥足珍贵)"),
    Pattern("(?P<x>显得)(?P<y>相形见绌)"),
    Pattern("(?P<x>目前的|当前的|眼下的|目前|当前|眼下)(?P<y>当务之急)"),
    Pattern("(?P<x>第一部|第一篇|第一个|首部)(?P<y>处女作)"),
    Pattern("(?P<x>各位|众多|许多|广大)的?(?P<y>莘莘学子)"),
    Pattern("(?P<y>莘莘学子|芸芸众生)(?P<x>们)"),
    Pattern("(?P<y>许多|很多|不少|众多|诸位)的?(?:同学|学生|老师|朋友|观众|游客|孩子|家长|同志|专家)(?P<x>们)"),
    Pattern("(?P<y>难言之隐|真知灼见)(?P<x>的(?:苦衷|意见|见解))"),
    Pattern("(?P<y>忍俊不禁)(?P<x>地笑(?:了起来|起来|了))"),
    Pattern("(?P<x>被人|让人|令人)(?P<y>贻笑大方)"),
    Pattern("(?P<y>出乎|出人)(?:..的?)?意料(?P<x>之外)"),
    Pattern("(?P<y>俩|仨)(?P<x>个)(?![子头性别体])", not_after="伎"),
    Pattern("(?P<x>一天天|一天比一天)地?(?P<y>日益|日渐|日趋|日臻)"),
    Pattern("(?P<x>连续)(?P<y>蝉联)(?![一二两三四五六七八九十\\d])"),
    Pattern("(?P<x>浑身)被打得(?P<y>遍体鳞伤)"),
    Pattern("(?P<x>独自)(?P<y>孑然一身)"),
)
# Exams and editors mark these, but careful newspapers print them too.
_TOLERATED = (
    Pattern(
        f"(?P<x>根据|据){QUOTING}{{0,20}}?(?:调查|数据|统计|报告|资料|研究|结果)(?P<y>显示|表明)[，,：]", after=CLAUSE
    ),
    Pattern("(?P<y>目的)[，,]?(?:主要|就)?是(?P<x>为了)"),
    Pattern("(?P<y>来自)(?P<x>于)"),
    Pattern("(?P<y>并非|可谓)(?P<x>是)"),
    Pattern("(?P<x>这)(?P<y>其中)"),
    Pattern("(?P<x>亲眼)(?P<y>目睹)"),
    Pattern("(?P<x>免费)(?P<y>赠送)"),
    Pattern("(?P<x>目前的|当前的)(?P<y>现状)"),
)

_WHY = Message("{word} is redundant beside {other}", word="", other="")
RULES = [
    grammar_rule(
        id="redundant-wording",
        title=Message("The same thing said twice"),
        find=PatternFinder(_WHY, *_AMOUNTS, *_WORDS),
        examples=[
            Example("路上大约需要三个小时左右。", "路上大约需要三个小时。"),
            Example("球隊凱旋歸來。", "球隊凱旋。"),
        ],
        leaves_alone=["会议涉及到场的每个人。", "他们相约三点左右见面。"],
    ),
    grammar_rule(
        id="common-redundancy",
        title=Message("Redundancy that is in common use"),
        on_by_default=False,
        find=PatternFinder(_WHY, *_TOLERATED),
        examples=[
            Example("他来自于南方。", "他来自南方。"),
            Example("根据调查显示，多数人赞成。", "调查显示，多数人赞成。"),
        ],
    ),
]

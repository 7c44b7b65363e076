"""The rules that the Chinese model reports. `checker` finds them."""

from functools import partial

from proofreader.messages import Message
from proofreader.rule import Example, Rule

_rule = partial(Rule, language="chinese")
RULES = [
    _rule(
        id="same-sound",
        title=Message("Wrong character with the same sound"),
        kind="spelling",
        examples=[Example("我们明天去公圆玩。", "我们明天去公园玩。")],
    ),
    _rule(
        id="similar-sound",
        title=Message("Wrong character with a similar sound"),
        kind="spelling",
        examples=[Example("今天天气很好，我们都很高心。", "今天天气很好，我们都很高兴。")],
    ),
    _rule(
        id="similar-shape",
        title=Message("Wrong character with a similar shape"),
        kind="spelling",
        examples=[Example("这个问题己经解决了。", "这个问题已经解决了。")],
    ),
    _rule(
        id="context",
        title=Message("Other wrong character"),
        kind="spelling",
        examples=[Example("中华人民共和桌成立于一九四九年。", "中华人民共和国成立于一九四九年。")],
    ),
    _rule(
        id="swapped",
        title=Message("Characters in the wrong order"),
        kind="spelling",
        examples=[Example("这个题问已经解决了。", "这个问题已经解决了。")],
    ),
    _rule(
        id="de-di-de",
        title=Message("的, 地 and 得"),
        kind="spelling",
        examples=[Example("他跑的非常快。", "他跑得非常快。")],
    ),
    _rule(
        id="idiom",
        title=Message("Misspelt idiom"),
        kind="spelling",
        examples=[Example("他迫不急待地打开了礼物。", "他迫不及待地打开了礼物。")],
    ),
    _rule(
        id="missing-character",
        title=Message("Missing character"),
        kind="missing",
        examples=[
            Example("随着经济的快速发，人们的生活水平不断提高。", "随着经济的快速发展，人们的生活水平不断提高。")
        ],
    ),
    _rule(
        id="extra-character",
        title=Message("Extra character"),
        kind="extra",
        examples=[Example("这是一个非常重要的了问题。", "这是一个非常重要的问题。")],
    ),
    _rule(
        id="repeated",
        title=Message("Character or word typed twice"),
        kind="extra",
        examples=[Example("这个问题已经已经解决了。", "这个问题已经解决了。")],
    ),
]

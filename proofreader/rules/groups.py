"""The rules as the settings and the manual list them."""

from proofreader.messages import Message
from proofreader.rule import Rule
from proofreader.rules.registry import RULES

_CHARACTERS = Message("Chinese: characters and words")
_CHINESE = {
    "punctuation": Message("Chinese: punctuation and spaces"),
    "number": Message("Chinese: numbers, dates and units"),
    "consistency": Message("Chinese: consistency"),
    "grammar": Message("Chinese: grammar"),
}
_HOUSE_STYLE = Message("Chinese: house style, off unless you choose it")
_MONGOLIAN, _OWN = Message("Mongolian"), Message("Dictionary")


def rule_groups() -> dict[Message, list[Rule]]:
    titles = _CHARACTERS, *_CHINESE.values(), _HOUSE_STYLE, _MONGOLIAN, _OWN
    groups = {title: [rule for rule in RULES.values() if _group(rule) == title] for title in titles}
    return {title: rules for title, rules in groups.items() if rules}


def _group(rule: Rule) -> Message:
    if rule.language != "chinese":
        return _MONGOLIAN if rule.language else _OWN
    return _CHINESE.get(rule.kind, _CHARACTERS) if rule.on_by_default else _HOUSE_STYLE

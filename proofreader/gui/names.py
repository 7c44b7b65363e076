"""What the interface calls the kinds of finding, the parts of a document and the rules."""

from __future__ import annotations

from proofreader.finding import whole_percent
from proofreader.gui.i18n import tr, translated


def kind_names() -> dict[str, str]:
    return {
        "spelling": tr("Spelling"),
        "encoding": tr("Invisible error"),
        "missing": tr("Something missing"),
        "extra": tr("Something extra"),
        "punctuation": tr("Punctuation"),
        "term": tr("Your rule"),
    }


def theme_names() -> dict[str, str]:
    return {"system": tr("Follow the System"), "light": tr("Light"), "dark": tr("Dark")}


def part_name(part: str) -> str:
    from proofreader.report.errata import PARTS

    return translated(PARTS[part]).capitalize() if part in PARTS else tr("Body")


def rule_titles() -> dict[str, dict[str, str]]:
    """For each group of rules, each rule's name and title."""
    from proofreader.chinese.rules import RULES as CHINESE_RULES
    from proofreader.mongolian.rules import RULES as MONGOLIAN_RULES

    groups = {tr("Chinese"): CHINESE_RULES, tr("Mongolian"): MONGOLIAN_RULES}
    titles = {group: {rule: translated(title) for rule, title in rules.items()} for group, rules in groups.items()}
    return titles | {tr("Dictionary"): {"own-rule": tr("Your own replacement rules")}}


def percent(probability: float) -> str:
    if 0 < probability < 0.01:
        return "<1%"
    return f"{whole_percent(probability)}%"

"""The manual's table of rules: python -m proofreader.rules.manual > docs/rules.md."""

from proofreader.rule import Rule
from proofreader.rules.registry import RULES

_HEAD = """\
# Rules

Switch a rule in the window's settings, or for one run with `--enable` and `--disable`. With all of a model's rules off,
that model does not run. This page is the output of `python -m proofreader.rules.manual`, and each example is a test.

| Rule | Finds | Language | Kind | Default | Example |
|---|---|---|---|---|---|
"""


def page() -> str:
    return _HEAD + "".join(map(_row, RULES.values()))


def _row(rule: Rule) -> str:
    example = " → ".join(f"`{text}`" for text in rule.examples[0][:2] if text)
    language, default = (rule.language or "any").capitalize(), "on" if rule.on_by_default else "off"
    cells = f"`{rule.id}`", rule.title, language, rule.kind, default, example
    return "| " + " | ".join(cell.replace("|", "\\|").replace("\n", "↵") for cell in cells) + " |\n"


if __name__ == "__main__":
    print(page(), end="")

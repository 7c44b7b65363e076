"""The manual's table of rules: python -m proofreader.rules.manual > docs/rules.md."""

from proofreader.rule import Rule
from proofreader.rules.groups import rule_groups

_HEAD = """\
# Rules

Switch a rule in the window's settings, or for one run with `--enable` and `--disable`. With all of a model's rules off,
that model does not run. [The figures](rules-figures.md) say how often each rule is right.
This page is the output of `python -m proofreader.rules.manual`, and each example is a test.
"""
_COLUMNS = "| Rule | Finds | Kind | Default | Example |\n|---|---|---|---|---|\n"


def page() -> str:
    tables = (f"\n## {title}\n\n{_COLUMNS}" + "".join(map(_row, rules)) for title, rules in rule_groups().items())
    return _HEAD + "".join(tables)


def _row(rule: Rule) -> str:
    example = " → ".join(f"`{text}`" for text in rule.examples[0][:2] if text)
    cells = f"`{rule.id}`", rule.title, rule.kind, "on" if rule.on_by_default else "off", example
    return "| " + " | ".join(cell.replace("|", "\\|").replace("\n", "↵") for cell in cells) + " |\n"


if __name__ == "__main__":
    print(page(), end="")

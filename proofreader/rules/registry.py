"""Every rule by its id, gathered from the `RULES` of each module in a language's `rules` package."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import get_args

from proofreader.finding import Kind
from proofreader.rule import Rule
from proofreader.rules import terms
from proofreader.text.scripts import Language


def _rules_in(name: str) -> Iterator[Rule]:
    package = import_module(name)
    for module in pkgutil.walk_packages(package.__path__, f"{name}."):
        yield from getattr(import_module(module.name), "RULES", ())


def _gather() -> dict[str, Rule]:
    rules: list[Rule] = []
    for language in get_args(Language):
        rules += sorted(_rules_in(f"proofreader.{language}.rules"), key=lambda rule: get_args(Kind).index(rule.kind))
    by_id: dict[str, Rule] = {}
    for rule in (*rules, *terms.RULES):
        if by_id.setdefault(rule.id, rule) is not rule:
            raise ValueError(f"two rules have the id {rule.id}")
    return by_id


RULES = _gather()
MODEL_RULES = frozenset(rule.id for rule in RULES.values() if rule.find is None)  # the ids that a model reports

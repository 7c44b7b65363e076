"""The way from the network's odds to what a writer sees. `training` fits its numbers."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, inf
from typing import NamedTuple, get_args

from proofreader.chinese.spelling.suspects import Suspect
from proofreader.finding import FOR_REVIEW
from proofreader.options import Sensitivity

GROUPS = ("spelling", "de-di-de", "swapped", "missing-character", "extra-character", "repeated")


def group_of(rule: str) -> str:
    return rule if rule in GROUPS else "spelling"


class Curve(NamedTuple):
    slope: float = 1.0
    offset: float = 0.0
    sure_from: float = 0.0  # the confidence from which this group's findings were measured to be right

    def chance(self, odds: float) -> float:
        return 1 / (1 + exp(-(self.slope * odds + self.offset)))


@dataclass(frozen=True)
class Calibration:
    exits: tuple[float, ...]  # for each stage, the least doubt that keeps a sentence
    curves: Mapping[str, Curve]  # by group
    thresholds: Mapping[str, float]  # by sensitivity, the least chance of an error that is shown

    @classmethod
    def parse(cls, stored: bytes) -> Calibration:
        fields = json.loads(stored)
        curves = {group: Curve(*numbers) for group, numbers in fields["curves"].items()}
        return cls(tuple(fields["exits"]), curves, fields["thresholds"])

    @classmethod
    def unfitted(cls, stages: int) -> Calibration:
        """No sentence leaves early, and the network is taken at its word."""
        return cls((-inf,) * stages, dict.fromkeys(GROUPS, Curve()), dict.fromkeys(get_args(Sensitivity), 0.5))

    def chance(self, suspect: Suspect) -> float:
        """That there is an error."""
        return self.curves[group_of(suspect.rule)].chance(suspect.odds)

    def confidence(self, suspect: Suspect) -> float:
        """That the first suggestion is right."""
        confidence = self.chance(suspect) * suspect.share
        is_measured = confidence >= self.curves[group_of(suspect.rule)].sure_from
        return confidence if is_measured else min(confidence, FOR_REVIEW)

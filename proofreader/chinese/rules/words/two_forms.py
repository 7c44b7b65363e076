"""What the consistency rules share: when one form counts as a slip for another, and how a finding names the two."""

from typing import NamedTuple

from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.rule import RuleMatch

CONFIDENCE = 0.8  # never sure: which form is right is the writer's choice


class Form(NamedTuple):
    text: str
    uses: int


def is_rare_beside(count: int, usual_count: int) -> bool:
    return usual_count >= 3 * count if count <= 2 else usual_count >= 8 * count


def rival_match(start: int, form: str, count: int, usual: str, usual_count: int) -> RuleMatch:
    message = Message(
        "written in two ways: {usual} ({usual_count}×) and {form} ({count}×)",
        usual=usual, usual_count=usual_count, form=form, count=count,
    )  # fmt: skip
    return RuleMatch(start, start + len(form), (usual,), CONFIDENCE, message)


def listed_match(start: int, end: int, word: str) -> RuleMatch:
    return RuleMatch(start, end, (word,), CONFIDENCE, Message("your dictionary has {word}", word=word))


def rivals(finding: Finding) -> tuple[Form, Form] | None:
    """The usual form and the flagged one, if the finding is a `rival_match`."""
    match getattr(finding.message, "values", None):
        case {"usual": str(usual), "usual_count": int(usual_count), "form": str(form), "count": int(count)}:
            return Form(usual, usual_count), Form(form, count)
    return None

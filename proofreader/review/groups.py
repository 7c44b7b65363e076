"""Findings gathered so that one decision settles many."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.review.book import Chapter

Key = tuple[str, ...]
Located = tuple["Chapter", "Finding"]


def group_key(finding: Finding, by: str) -> Key:
    """`by` is rule or error. An error repeats if the text and the first suggestion do."""
    return (finding.rule,) if by == "rule" else (finding.text, *finding.suggestions[:1])


def grouped(chapters: Iterable[Chapter], by: str) -> dict[Key, list[Located]]:
    """The largest group first."""
    groups: dict[Key, list[Located]] = defaultdict(list)
    for chapter in chapters:
        for finding in chapter.shown:
            groups[group_key(finding, by)].append((chapter, finding))
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))

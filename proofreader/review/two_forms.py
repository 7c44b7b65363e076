"""Make one of two rival forms stand everywhere in a document."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from proofreader.chinese.rules.words.latin import WORD, is_in_chinese
from proofreader.chinese.rules.words.two_forms import rivals
from proofreader.chinese.rules.words.variants import is_classical, is_variant
from proofreader.chinese.running_prose import is_in_path
from proofreader.chinese.segmentation import fit
from proofreader.dictionary import Dictionary
from proofreader.finding import Finding
from proofreader.text.changes import Span
from proofreader.text.sentences import Passage, read


def settling(
    finding: Finding, winner: str, shown: Iterable[Finding], text: str, prose: str, dictionary: Dictionary
) -> list[Finding]:
    """The corrections, in order, that leave only `winner` of the finding's two forms."""
    if not (forms := rivals(finding)):
        return []
    usual = forms[0].text
    if winner == usual:
        return [other for other in shown if rivals(other) == forms]
    # The usual form is not flagged, so look for it. A longer word of the writer's that holds it stays.
    passage = Passage(0, len(prose), *read(prose, 0, len(prose)))
    own = {at for span in dictionary.word_spans(passage.text) if span[1] - span[0] > len(usual) for at in range(*span)}
    corrections = (
        replace(finding, start=start, end=end, text=usual, suggestions=(winner,))
        for start, end in _uses(usual, finding.rule, passage.text)
        if start not in own and not is_in_path(passage.text, start, end)
    )
    return [placed for correction in corrections if (placed := passage.place(correction, text))]


def _uses(form: str, rule: str, text: str) -> Iterator[Span]:
    if form.isascii():
        spans = (match.span() for match in WORD.finditer(text) if match[0] == form)
        return (span for span in spans if is_in_chinese(text, *span))
    spans = (match.span() for match in re.finditer(re.escape(form), text))
    if rule == "mixed-variants":
        return (span for span in spans if is_variant(text, *span) and not is_classical(text, *span))
    return (span for span in spans if len(form) > 2 or not fit(text, *span).ends_in_words)

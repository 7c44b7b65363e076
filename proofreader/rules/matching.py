"""Run the rules that need no model: give each the text of its scope, and place its matches in the document."""

from collections.abc import Iterable, Iterator, Sequence

from proofreader.finding import Finding
from proofreader.rule import Context, Rule, RuleMatch, Usage
from proofreader.rules.other_languages import outside_other_languages
from proofreader.text.changes import Span
from proofreader.text.prose import BREAK, SKIP
from proofreader.text.sentences import Passage, languages_in, read, split_sentences

_MARGIN = 600  # characters read on each side of an edit, for the neighbouring lines and their markup
_LONGEST_PARAGRAPH = 4000  # beyond that margin; the rest of a longer one waits for the pass over the whole text


def count_usage(rules: Iterable[Rule], prose: str) -> Usage:
    text = prose.replace(SKIP, "")
    return Usage({count: count(text) for count in {count for rule in _for(rules, prose) for count in rule.counts}})


def match_rules(rules: Iterable[Rule], text: str, prose: str, context: Context, span: Span | None) -> list[Finding]:
    """The findings by their start; they may overlap. In a `span`, which holds whole sentences, the rules of document
    scope are left out, so that the cost does not grow with the document."""
    start, end = span or (0, len(prose))
    # After an edit, the opening and the surroundings tell the languages, without a search of the whole text.
    sample = prose[:_MARGIN] + prose[max(0, start - _MARGIN) : end + _MARGIN] if span else prose
    rules = [rule for rule in _for(rules, sample) if not (span and rule.scope == "document")]
    found: list[Finding] = []
    if wide := [rule for rule in rules if rule.scope != "sentence"]:
        matched = _match(wide, _paragraphs_around(prose, start, end), text, prose, context)
        found += (finding for finding in matched if start <= finding.start <= end)
    if narrow := [rule for rule in rules if rule.scope == "sentence"]:
        for sentence in split_sentences(prose, start, end):
            found += _match([r for r in narrow if r.language == sentence.language], sentence, text, prose, context)
    return sorted(found, key=lambda finding: finding.start)


def _for(rules: Iterable[Rule], prose: str) -> list[Rule]:
    languages = {None, *languages_in(prose)}
    return [rule for rule in rules if rule.find and rule.language in languages]


def _paragraphs_around(prose: str, start: int, end: int) -> Passage:
    start, end = max(0, start - _MARGIN), min(len(prose), end + _MARGIN)
    least, most = max(0, start - _LONGEST_PARAGRAPH), min(len(prose), end + _LONGEST_PARAGRAPH)
    first, last = max(least, prose.rfind(BREAK, least, start) + 1), prose.find(BREAK, end, most)
    last = most if last < 0 else last
    return Passage(first, last, *read(prose, first, last))


def _match(rules: Sequence[Rule], passage: Passage, text: str, prose: str, context: Context) -> Iterator[Finding]:
    own: set[int] | None = None  # where the writer's words stand, which only the writer's rules may change
    for rule in rules:
        assert rule.find
        matches = rule.find(passage.text, context)
        if rule.kind == "punctuation" and passage.offsets:
            matches = filter(None, (_sparing_markup(match, passage) for match in matches))
        for start, end, suggestions, confidence, message in matches:
            if own is None:
                own = {at for span in context.dictionary.word_spans(passage.text) for at in range(*span)}
            in_own_word = own.issuperset((start - 1, start)) if start == end else not own.isdisjoint(range(start, end))
            if in_own_word and rule.kind != "term":
                continue
            finding = Finding(start, end, passage.text[start:end], suggestions, rule.kind, rule.id, confidence, message)
            if placed := passage.place(finding, text):
                yield from outside_other_languages([placed], prose) if rule.language == "chinese" else [placed]


def _sparing_markup(match: RuleMatch, passage: Passage) -> RuleMatch | None:
    """The match without the spaces that touch markup. In Markdown, `**注意：** 正文` is not bold without its space."""
    typed = passage.text[match.start : match.end]
    if not match.suggestions or typed.strip() == typed:
        return match
    first, last = max(0, match.start - 1), min(len(passage.text), match.end + 1)
    start, end = passage.span(first, last)
    if end - start == last - first:
        return match
    if (kept := typed.strip()) in ("", match.suggestions[0]):
        return None
    start = match.start + typed.index(kept)
    return match._replace(start=start, end=start + len(kept))

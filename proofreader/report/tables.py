"""What the errata sheet says, whatever it is printed on."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from proofreader.messages import Message
from proofreader.mongolian.script import MVS, NNBSP, transliterate
from proofreader.report.errata import Erratum, State, Translate
from proofreader.report.sheet import Sheet
from proofreader.text.record import LETTER

Table = list[Sequence[str | float]]  # the first row holds the headings

TITLE = Message("Errata")
HEADINGS = (
    Message("No."), Message("Place"), Message("Context"), Message("Error"), Message("Correction"), Message("Kind"),
    Message("State"), Message("Note"),
)  # fmt: skip
STATES: dict[State, Message] = {
    "corrected": Message("corrected"),
    "queried": Message("queried"),
    "open": Message("open"),
}
KINDS = {
    "spelling": Message("Spelling"),
    "encoding": Message("Invisible error"),
    "missing": Message("Something missing"),
    "extra": Message("Something extra"),
    "punctuation": Message("Punctuation"),
    "number": Message("Number"),
    "consistency": Message("Consistency"),
    "grammar": Message("Grammar"),
    "term": Message("House rule"),
    "wording": Message("Wording"),
    "query": Message("Question"),
}
_LONGEST_PASSAGE, _LONGEST_READING = 500, 60
_WIDER = 2  # characters on each side that show where something is missing, or left over


def kind_name(kind: str) -> Message:
    return KINDS.get(kind, KINDS["wording"])


def shown(text: str, longest: int = _LONGEST_PASSAGE) -> str:
    """With marks for what paper does not show, and for the rest of a long passage."""
    text = text[:longest] + "…" * (len(text) > longest)
    text = re.sub("\r\n|[\n\r\u2028\u2029]", "¶", text).replace("\ufffc", "□").replace("\t", "⇥")
    return text if text.strip() else "␣" * len(text)


def cells(entry: Erratum, translate: Translate) -> tuple[str, str, str, str, str, str]:
    """Place, error, correction, kind, state and note."""
    finding = entry.finding
    wrong, right = shown(finding.text), [shown(text) for text in finding.suggestions[:3]]
    before = after = ""
    if right and not (wrong and right[0]):  # an empty cell would say nothing
        before, after = _edge(entry.before[::-1])[::-1], _edge(entry.after)
    elif any(text.startswith((MVS, NNBSP)) for text in (wrong, *right)):  # a suffix cannot be drawn without its stem
        before = _edge(entry.before[::-1])[::-1].lstrip()
    wrong, right = before + wrong + after, [before + text + after for text in right]
    correction = " / ".join(text or translate(Message("(delete)")) for text in right)
    note = translate(finding.message) if isinstance(finding.message, Message) else finding.message
    note = " ".join(note.splitlines())
    if right and re.search("[\u1820-\u1842]", wrong) and len(wrong) <= _LONGEST_READING:  # the two may look the same
        note = " · ".join(filter(None, [transliterate(f"{wrong} → {right[0]}"), note]))
    kind, state = translate(kind_name(entry.kind)), translate(STATES[entry.state])
    return entry.where(translate), wrong, correction, kind, state, note


def _edge(text: str) -> str:
    return re.findall(f"^ ?(?:{LETTER}+|.{{0,{_WIDER}}})", text)[0]


def totals(sheets: Sequence[Sheet]) -> Iterator[Table]:
    """By kind, and for several files also by file."""
    counts = Counter((kind_name(entry.kind), entry.state) for sheet in sheets for entry in sheet.entries)
    characters, headings = sum(sheet.characters for sheet in sheets), (*STATES.values(), Message("Total"))
    rate = Message("Per 10,000 characters")
    kinds: Table = [(name, *_summed([counts[name, state] for state in STATES])) for name in KINDS.values()]
    sums = _summed([sum(counts[name, state] for name in KINDS.values()) for state in STATES])
    yield [
        (Message("Kind"), *headings),
        *(row for row in kinds if row[-1]),
        (Message("Total"), *sums),
        (rate, *(_rate(count, characters) for count in sums)),
        (Message("Characters"), *[""] * len(STATES), characters),
    ]
    if len(sheets) > 1:
        table: Table = [(Message("File"), *headings, Message("Characters"), rate)]
        for file, length, entries in sheets:
            states = _summed([sum(entry.state == state for entry in entries) for state in STATES])
            table.append((file, *states, length, _rate(len(entries), length)))
        yield table


def _summed(counts: list[int]) -> list[int]:
    return [*counts, sum(counts)]


def _rate(count: int, characters: int) -> float:
    return 10_000 * count / characters if characters else 0.0

"""The prose of ASS and SSA subtitles: the last field of each Dialogue line, without its tags and drawings.

pysubs2 tells whether the times are sound. It keeps no positions and rewrites what it saves, so the mask is made here.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from proofreader.documents.document import TEXT_LIMIT, Format
from proofreader.messages import Message, ProofreaderError

_EVENT = re.compile(r"(?<![^\r\n])[ \t]*+(?P<kind>Format|Dialogue):(?P<fields>[^\r\n]*+)")
_DRAWING = r"\{[^}]*?\\p[1-9](?:(?!\\p0).)*+[^}]*+\}?"  # it goes on past other tags
_MARKUP = re.compile(rf"(?P<apart>\\[Nn]|{_DRAWING})|\{{[^}}]*+\}}?|(?P<space>\\h)")
_USUAL_FIELDS = str.split("Layer Start End Style Name MarginL MarginR MarginV Effect Text")


def _dialogues(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The end of each line, and its fields as the last Format line names them."""
    names = _USUAL_FIELDS
    for event in _EVENT.finditer(text):
        if event["kind"] == "Format":
            named = [name.strip() for name in event["fields"].split(",")]
            names = named if named[-1] == "Text" else _USUAL_FIELDS
        else:
            yield event.end(), dict(zip(names, event["fields"].split(",", len(names) - 1), strict=False))


def _prose(text: str) -> str:
    from proofreader.documents.masking import masked
    from proofreader.text.prose import BREAK, OPAQUE, SKIP, unwrapped_prose

    def mask(found: re.Match[str]) -> str:
        return (BREAK if found["apart"] else OPAQUE if found["space"] else SKIP) * len(found[0])

    spoken = ((end, fields.get("Text", "")) for end, fields in _dialogues(text))
    lines = ((end - len(words), _MARKUP.sub(mask, words)) for end, words in spoken)
    return unwrapped_prose(masked(BREAK * len(text), lines))


def _inspect(text: str, path: Path | str) -> list[Message]:
    from pysubs2 import SSAFile

    damaged = Message("{path} is damaged or no ASS file: let your subtitle editor repair it.", path=path)
    if text.strip() and not re.search(r"\[(?:Events|Script Info)\]", text, re.IGNORECASE):
        raise ProofreaderError(damaged)
    # pysubs2 reads no Format line, and warns of fields that players accept.
    times = (f"Dialogue: 0,{fields.get('Start')},{fields.get('End')}" for _, fields in _dialogues(text))
    try:
        SSAFile.from_string("\n".join(times), "ass")
    except ValueError as error:
        raise ProofreaderError(damaged) from error
    return []


FORMAT = Format(
    id="ass",
    title=Message("ASS subtitles"),
    suffixes=(".ass", ".ssa"),
    prose=_prose,
    inspect=_inspect,
    has_preamble=True,
    escapes={ord(mark): chr(ord(mark) + 0xFEE0) for mark in "{}\\"},  # it has no escapes, so these stay full-width
    limit=TEXT_LIMIT,  # a file may carry its fonts
)

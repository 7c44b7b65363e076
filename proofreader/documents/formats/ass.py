"""The prose of ASS and SSA subtitles: the last field of each Dialogue line, without its tags and drawings.

pysubs2 tells whether the file is sound. It keeps no positions and rewrites what it saves, so the mask is made here.
"""

import re
from pathlib import Path

from proofreader.documents.document import TEXT_LIMIT, Format
from proofreader.messages import Message, ProofreaderError

_EVENT = re.compile(r"(?<![^\r\n])[ \t]*+(?P<kind>Format|Dialogue):(?P<fields>[^\r\n]*+)")
_DRAWING = r"\{[^}]*?\\p[1-9](?:(?!\\p0).)*+[^}]*+\}?"  # it goes on past other tags
_MARKUP = re.compile(rf"(?P<apart>\\[Nn]|{_DRAWING})|\{{[^}}]*+\}}?|(?P<space>\\h)")
_COMMAS = 9  # before the text, unless a Format line says otherwise


def _prose(text: str) -> str:
    from proofreader.documents.masking import masked
    from proofreader.text.prose import BREAK, OPAQUE, SKIP, unwrapped_prose

    def mask(found: re.Match[str]) -> str:
        return (BREAK if found["apart"] else OPAQUE if found["space"] else SKIP) * len(found[0])

    commas, lines = _COMMAS, []
    for event in _EVENT.finditer(text):
        if event["kind"] == "Format":
            commas = event["fields"].count(",") if event["fields"].strip().endswith("Text") else _COMMAS
        elif len(fields := event["fields"].split(",", commas)) > commas:
            lines.append((event.end() - len(fields[-1]), _MARKUP.sub(mask, fields[-1])))
    return unwrapped_prose(masked(BREAK * len(text), lines))


def _inspect(text: str, path: Path | str) -> list[Message]:
    from pysubs2 import SSAFile

    damaged = Message("{path} is damaged or no ASS file: let your subtitle editor repair it.", path=path)
    if text.strip() and not re.search(r"\[(?:Events|Script Info)\]", text, re.IGNORECASE):
        raise ProofreaderError(damaged)
    try:
        SSAFile.from_string("\n".join(e[0] for e in _EVENT.finditer(text) if e["kind"] == "Dialogue"), "ass")
    except ValueError as error:
        raise ProofreaderError(damaged) from error
    return []


FORMAT = Format(
    id="ass",
    title=Message("ASS subtitles"),
    suffixes=(".ass", ".ssa"),
    prose=_prose,
    inspect=_inspect,
    escapes={ord(mark): chr(ord(mark) + 0xFEE0) for mark in "{}\\"},  # it has no escapes, so these stay full-width
    limit=TEXT_LIMIT,  # a file may carry its fonts
)

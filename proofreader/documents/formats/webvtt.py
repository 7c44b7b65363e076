"""The prose of WebVTT subtitles: the text of each cue, without its tags."""

import re
from pathlib import Path

from proofreader.documents.document import MARKUP_ESCAPES, MARKUP_LIMIT, Format
from proofreader.messages import Message, ProofreaderError

# The lines after a timing, as far as an empty one. Names of cues, notes, styles and regions have none before them.
_CUE = re.compile(r"^[ \t]*+[\d:.,]++[ \t]*+-->.*+\n((?:(?!.*-->).++\n?)*+)", re.MULTILINE)
_MARKUP = (
    r'\A\s*+[\[{][\s\0\[{]*+"(?s:.*+)'  # a cue of JSON, which is for scripts
    r"|<rt\b(?:(?!</r[tu]).)*+|<[^<>\n]*+>|\{\\[^{}\n]*+\}|(?P<entity>&#?\w{1,32};)"
)


def _prose(text: str) -> str:
    from proofreader.documents.formats.html.prose import decoded
    from proofreader.documents.masking import masked
    from proofreader.text.prose import BREAK, SKIP, unwrapped_prose

    def mask(found: re.Match[str]) -> str:
        return decoded(found[0]) if found["entity"] else re.sub("[^\0\n]", SKIP, found[0])

    # The first half of a Windows line end must not make an empty line.
    source = text.replace("\r\n", "\0\n").replace("\r", "\n")
    source = re.sub("(?<![^\n])\0", "\n", source)
    cues = ((cue.start(1), re.sub(_MARKUP, mask, cue[1]).replace("\0", BREAK)) for cue in _CUE.finditer(source))
    return unwrapped_prose(masked(BREAK * len(text), cues))


def _inspect(text: str, path: Path | str) -> list[Message]:
    if text.strip() and not text.lstrip().startswith("WEBVTT"):
        raise ProofreaderError(Message("{path} is damaged or no WebVTT file: it must start with WEBVTT.", path=path))
    return []


FORMAT = Format(
    id="webvtt",
    title=Message("WebVTT subtitles"),
    suffixes=(".vtt",),
    prose=_prose,
    inspect=_inspect,
    escapes=MARKUP_ESCAPES,
    limit=MARKUP_LIMIT,
)

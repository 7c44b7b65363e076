"""The prose of SRT subtitles: everything but cue numbers, times and tags."""

import re

from proofreader.documents.document import Format
from proofreader.messages import Message

_MARKUP = re.compile(
    r"(?P<cue>^(?:[ \t]*+\d++[ \t]*+\n++)?[ \t]*+\d++:\d[\d:,.]*+[ \t]*+--?>.*$|<br ?/?>|\\[Nn])"
    r"|</?[A-Za-z][^<>\n]*>|\{(?:\\|[A-Za-z]:)[^{}\n]*\}|&#?\w{1,8};",
    re.MULTILINE,
)


def subtitle_prose(text: str) -> str:
    from proofreader.text.prose import BREAK, SKIP, unwrapped_prose

    # The lines of a cue stay apart: they are as often two speakers or two languages as one sentence.
    masked = _MARKUP.sub(lambda m: (BREAK if m["cue"] else SKIP) * len(m.group()), text.replace("\r", BREAK))
    return unwrapped_prose(masked)


FORMAT = Format(id="subtitles", title=Message("Subtitles"), suffixes=(".srt",), prose=subtitle_prose)

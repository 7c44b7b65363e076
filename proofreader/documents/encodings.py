"""Bytes to text and back, with nothing lost on either way."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from proofreader.messages import Message, ProofreaderError

# Codec and the name that people know it by. cp950 is Big5 as Windows writes it.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "gb18030": "GB18030",
    "cp950": "Big5",
    "big5hkscs": "Big5-HKSCS",
}
_DETECTED = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs")
BOM = "\ufeff"


class UnencodableError(ProofreaderError):
    """The text has a character that the file's encoding cannot hold. Saving as UTF-8 works."""


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    bom: bool


def decode(data: bytes, encoding: str | None, path: Path | str) -> Decoded:
    """Read `data` in `encoding`, or in the one that it seems to have."""
    named = encoding or _detect(data)
    if named is None:
        raise _not_text(path)
    codec = codec_name(named, data)
    try:
        text = data.decode(codec)
    except UnicodeError as error:
        if not encoding:
            raise _not_text(path) from error
        raise ProofreaderError(
            Message("{path} is not valid {encoding}: open it with another encoding.", path=path, encoding=_label(codec))
        ) from error
    if "\0" in text:
        raise _not_text(path)
    return Decoded(text.removeprefix(BOM), codec, text.startswith(BOM))


def encode(text: str, encoding: str, bom: bool) -> bytes:
    whole = BOM + text if bom else text
    data = whole.encode(encoding, errors="replace")
    # Reading back also catches the look-alikes that a codec puts in without a word, such as ‧ for • in Big5.
    if (read_back := data.decode(encoding)) != whole:
        place = next(i for i, (old, new) in enumerate(zip(whole, read_back, strict=False)) if old != new)
        raise UnencodableError(
            Message(
                "Not saved: {encoding} cannot hold {character} (U+{code}) in line {line}. Save as UTF-8 instead.",
                encoding=_label(encoding),
                character=whole[place].encode(errors="replace").decode(),
                code=f"{ord(whole[place]):04X}",
                line=len(re.findall("\r\n?|\n", whole[:place])) + 1,
            )
        )
    return data


def codec_name(encoding: str, data: bytes = b"") -> str:
    """Python's name of `encoding`, in the form that leaves a byte order mark to us."""
    try:
        name = codecs.lookup(encoding).name
        "a".encode(name)  # refuses codecs that are not for text, such as zip
    except (LookupError, ValueError) as error:
        raise ProofreaderError(
            Message("{encoding} is no known encoding: try utf-8, utf-16, gb18030 or big5.", encoding=encoding)
        ) from error
    if name in ("utf-16", "utf-32"):
        return f"{name}-be" if data.startswith(BOM.encode(f"{name}-be")) else f"{name}-le"
    return {"ascii": "utf-8", "utf-8-sig": "utf-8", "big5": "cp950"}.get(name, name)


def _detect(data: bytes) -> str | None:
    import chardet

    return chardet.detect(
        data,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=_DETECTED,
        no_match_encoding="gb18030",  # chardet has no model of Mongolian in it
    )["encoding"]


def _label(codec: str) -> str:
    return ENCODINGS.get(codec, codec)


def _not_text(path: Path | str) -> ProofreaderError:
    return ProofreaderError(
        Message("{path} is not text in UTF-8, UTF-16, GB18030 or Big5: if it is text, name its encoding.", path=path)
    )

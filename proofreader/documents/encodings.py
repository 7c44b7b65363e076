"""Bytes to text and back, with nothing lost on either way."""

import codecs
import re
from dataclasses import dataclass
from os.path import commonprefix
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
# GB18030 accepts nearly any bytes. Big5's marks and commonest characters then come out as these private-use ones.
_GARBLED = re.compile("[\ue4c6-\ue765]")
_ODD = re.compile("[\ud800-\udfff]")  # what the codecs' error handlers make of a byte that is no character


class UnencodableError(ProofreaderError):
    """The text has a character that the file's encoding cannot hold. Saving as UTF-8 works."""


class UndecodableError(ProofreaderError):
    """The file cannot be read in this encoding, or in a detected one. Naming another may work."""


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    bom: bool
    errors: str  # the codec's error handler that writes the odd bytes back, if there are any
    notes: tuple[Message, ...]


def decode(data: bytes, encoding: str | None, path: Path | str) -> Decoded:
    """Read `data` in `encoding`, or in the one that it seems to have. Only a named one may leave a few odd bytes."""
    named = encoding or _detect(data)
    if named is None:
        raise _not_text(path)
    codec = codec_name(named, data)
    keep = "surrogatepass" if codec.startswith(("utf-16", "utf-32")) else "surrogateescape"
    try:
        whole = data.decode(codec, keep if encoding else "strict")
    except UnicodeError as error:
        raise (_invalid(data, codec, path) if encoding else _damaged(data, codec, path)) from error
    if "\0" in whole:
        raise _not_text(path)
    if not encoding and codec == "gb18030" and _many(_GARBLED, whole):
        raise UndecodableError(Message("{path} looks garbled as GB18030: name its encoding, such as Big5.", path=path))
    text, bom = whole.removeprefix(BOM), whole.startswith(BOM)
    if not (odd := _ODD.search(text)):
        return Decoded(text, codec, bom, "strict", ())
    if _many(_ODD, text):
        raise _invalid(data, codec, path)
    note = Message(
        "Bytes that are not {encoding} are kept as they are: {count}, the first in line {line}.",
        encoding=_label(codec),
        count=len(_ODD.findall(text)),
        line=_line(text[: odd.start()]),
    )
    return Decoded(text, codec, bom, keep, (note,))


def encode(text: str, encoding: str, bom: bool, errors: str = "strict") -> bytes:
    whole = BOM + text if bom else text
    try:
        data = whole.encode(encoding, errors)
    except UnicodeEncodeError as error:
        raise _unencodable(whole, error.start, encoding) from error
    # Reading back catches the look-alikes that a codec puts in without a word, such as ‧ for • in Big5, and an odd byte
    # that would swallow its new neighbour.
    if (read_back := data.decode(encoding, errors)) != whole:
        raise _unencodable(whole, len(commonprefix([whole, read_back])), encoding)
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

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=_DETECTED,
        no_match_encoding="gb18030",  # chardet has no model of Mongolian in it
    )["encoding"]
    # chardet has one name for every Big5. Nearly all such files come from Windows, whose table differs in its marks.
    return "cp950" if found == "big5hkscs" else found


def _many(strays: re.Pattern[str], text: str) -> bool:
    """Whether there are so many that the encoding must be the wrong one."""
    return strays.subn("", text)[1] > max(2, len(text) / 25)


def _line(before: str) -> int:
    return len(re.findall("\r\n?|\n", before)) + 1


def _first_error(data: bytes, codec: str) -> dict[str, int]:
    """Where `codec` fails, counted from 1. Both numbers are 0 if it reads everything."""
    try:
        data.decode(codec)
    except UnicodeDecodeError as error:
        return {"byte": error.start + 1, "line": _line(data[: error.start].decode(codec, "replace"))}
    return {"byte": 0, "line": 0}


def _invalid(data: bytes, codec: str, path: Path | str) -> UndecodableError:
    return UndecodableError(
        Message(
            "{path} is not valid {encoding}, from line {line} (byte {byte}): open it with another encoding.",
            path=path,
            encoding=_label(codec),
            **_first_error(data, codec),
        )
    )


def _damaged(data: bytes, codec: str, path: Path | str) -> UndecodableError:
    # One odd byte makes chardet rule out the right encoding, so its guess fails too early to show the place.
    places = (_first_error(data, name) for name in {codec, "utf-8", "gb18030", "cp950"})
    return UndecodableError(
        Message(
            "{path} has an unreadable byte in line {line} (byte {byte}): "
            "to open it, name its encoding, such as UTF-8, GB18030, Big5 or Big5-HKSCS.",
            path=path,
            **max(places, key=lambda place: place["byte"]),
        )
    )


def _unencodable(text: str, place: int, codec: str) -> ProofreaderError:
    line = _line(text[:place])
    if _ODD.match(text, place):
        return ProofreaderError(
            Message("Not saved: the unreadable byte in line {line} cannot be kept. Delete or retype it.", line=line)
        )
    return UnencodableError(
        Message(
            "Not saved: {encoding} cannot hold {character} (U+{code}) in line {line}. Save as UTF-8 instead.",
            encoding=_label(codec),
            character=text[place],
            code=f"{ord(text[place]):04X}",
            line=line,
        )
    )


def _label(codec: str) -> str:
    return ENCODINGS.get(codec, codec)


def _not_text(path: Path | str) -> UndecodableError:
    return UndecodableError(
        Message("{path} is not text in UTF-8, UTF-16, GB18030 or Big5: if it is text, name its encoding.", path=path)
    )

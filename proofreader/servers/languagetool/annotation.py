"""The text of a request, plain or cut into text and markup, as prose."""

import json
import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from proofreader.servers.utf16 import Utf16
from proofreader.storage.store import typed
from proofreader.text.prose import BREAK, SKIP, opaque, plain_prose

# Code, a formula or a picture has a place in its sentence, though most clients do not say so.
_THING = re.compile(r"[`$]|!\[|<img\b")


class AnnotatedText:
    def __init__(self, text: str, masked: str | None = None, added: Sequence[int] = ()) -> None:
        """`added` are the offsets of characters that the client's text lacks."""
        self.text, self._masked, self._added = text, masked or text, added

    @cached_property
    def prose(self) -> str:
        return plain_prose(self._masked)

    def client_offset(self, offset: int) -> int:
        return self._utf16.units(offset) - bisect_left(self._added, offset)

    @cached_property
    def _utf16(self) -> Utf16:
        return Utf16(self.text)


def read_data(data: str) -> AnnotatedText:
    """The parameter `data`. Raises `ValueError`, `TypeError` or `LookupError` if it is not as the API has it."""
    fields = typed(json.loads(data), dict)
    if "annotation" not in fields:
        return AnnotatedText(typed(fields["text"], str))
    texts, masks, added, length = [], [], [], 0
    for part in typed(fields["annotation"], list):
        if typed(part, dict).get("markup") is None:
            text = mask = typed(part["text"], str)
        else:
            text, meaning = typed(part["markup"], str), typed(part.get("interpretAs") or "", str)
            if meaning and not text:  # a mask needs a character to stand on
                text = SKIP
                added.append(length)
            mask = _mask(text, meaning)
        texts.append(text)
        masks.append(mask)
        length += len(text)
    return AnnotatedText("".join(texts), "".join(masks), added)


def _mask(markup: str, meaning: str) -> str:
    if "\n" in (meaning or markup):
        return BREAK * len(markup)
    if len(meaning) == 1 and meaning != markup[0]:  # an entity or an escape
        return meaning.ljust(len(markup), SKIP)
    return opaque(len(markup)) if meaning or _THING.search(markup) else SKIP * len(markup)

"""Simplified and Traditional. The network reads only Simplified; suggestions go back in the writer's script."""

from __future__ import annotations

from functools import cache

from opencc import OpenCC


@cache
def _converter(name: str) -> OpenCC:
    return OpenCC(name)


def convert(text: str, conversion: str) -> str:
    """An OpenCC conversion that keeps every character in its place."""
    text = text.encode(errors="replace").decode()  # OpenCC refuses a lone surrogate
    converted = _converter(conversion).convert(text)
    if len(converted) == len(text):
        return converted
    pieces = (_converter(conversion).convert(character) for character in text)
    return "".join(new if len(new) == 1 else old for old, new in zip(text, pieces, strict=True))


def differences(one: str, other: str) -> int:
    return 0 if one == other else sum(a != b for a, b in zip(one, other, strict=True))


def simplify(sentence: str) -> tuple[str, int]:
    """The sentence in Simplified, and how far it leans to Traditional (above zero) or Simplified (below)."""
    simple = convert(sentence, "t2s")
    lean = differences(sentence, simple) - differences(sentence, convert(sentence, "s2t"))
    if lean > 0:  # only now is 著 a form of 着
        simple = convert(convert(sentence, "tw2s"), "hk2s").translate(_PRONOUNS)
    return simple, lean


_PRONOUNS = str.maketrans("妳牠祂", "你它他")

"""Simplified and Traditional. The network reads only Simplified; suggestions go back in the writer's script."""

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
    traditional, simplified = _telling_characters()
    if traditional.isdisjoint(sentence) and (signs := len(simplified.intersection(sentence))):
        return sentence, -signs  # most sentences, and far quicker than a conversion
    simple = convert(sentence, "t2s")
    lean = differences(sentence, simple) - differences(sentence, convert(sentence, "s2t"))
    if lean > 0:  # only now is 著 a form of 着
        simple = convert(convert(sentence, "tw2s"), "hk2s").translate(_PRONOUNS)
    return simple, lean


@cache
def _telling_characters() -> tuple[frozenset[str], frozenset[str]]:
    """Those that may be Traditional, and those that can only be Simplified. 后 is neither: Big5 has it too."""
    common = "\n".join(map(chr, range(0x4E00, 0xA000)))
    rare = frozenset(map(chr, range(0x3400, 0x4E00)))
    traditional, simplified = (
        frozenset(a for a, b in zip(common, convert(common, conversion), strict=True) if a != b)
        for conversion in ("t2s", "s2t")
    )
    return traditional | rare, simplified - set(common.encode("cp950", "ignore").decode("cp950"))


_PRONOUNS = str.maketrans("妳牠祂", "你它他")

"""The rules that the Mongolian model reports. `checker` finds them."""

from functools import partial

from proofreader.messages import Message
from proofreader.mongolian.script import from_reading
from proofreader.rule import Example, Rule


def _latin(wrong: str, right: str) -> Example:
    return Example(from_reading(wrong), from_reading(right))


_rule = partial(Rule, language="mongolian")
RULES = [
    _rule(
        id="wrong-letters",
        title=Message("Right shape, wrong letters"),
        kind="encoding",
        examples=[_latin("muŋgul qele", "moŋgol qele")],
    ),
    _rule(
        id="homograph",
        title=Message("Another word of the same shape"),
        kind="encoding",
        examples=[_latin("mano begsi ulan sein num oŋsitag᠃", "mano begsi olan sein num oŋsitag᠃")],
    ),
    _rule(
        id="suffix-harmony",
        title=Message("Suffix against vowel harmony"),
        kind="encoding",
        examples=[_latin("ulus-ün", "ulus-un")],
    ),
    _rule(
        id="unknown-word",
        title=Message("Likelier letters for an unknown word"),
        kind="encoding",
        examples=[_latin("mano begsi sein num oŋsitag᠃ amērikalandiyn", "mano begsi sein num oŋsitag᠃ amērikalandiya")],
    ),
    _rule(
        id="visible-typo",
        title=Message("A stroke or dot too many or too few"),
        kind="spelling",
        examples=[_latin("surgaaguli", "surgaguli")],
    ),
    _rule(
        id="suffix-form",
        title=Message("Suffix that does not fit its stem"),
        kind="spelling",
        examples=[_latin("ger-yin", "ger-ün")],
    ),
    _rule(
        id="suffix-space",
        title=Message("Plain space before a suffix"),
        kind="spelling",
        examples=[_latin("ulus un", "ulus-un")],
    ),
    _rule(
        id="menksoft",
        title=Message("Menksoft private-use text"),
        kind="encoding",
        examples=[Example("\ue2f2\ue289\ue2bc\ue2ec\ue289\ue2f9", from_reading("moŋgol"))],
    ),
    _rule(
        id="tungaamal",
        title=Message("Tungaamal keyboard letters"),
        kind="encoding",
        examples=[_latin("\u1888ele", "qele")],
    ),
]

"""The rules by which Mongolian findings can be switched off."""

from proofreader.messages import Message

RULES: dict[str, Message] = {
    "wrong-letters": Message("Right shape, wrong letters"),
    "homograph": Message("Another word of the same shape"),
    "suffix-harmony": Message("Suffix against vowel harmony"),
    "unknown-word": Message("Likelier letters for an unknown word"),
    "visible-typo": Message("A stroke or dot too many or too few"),
    "suffix-form": Message("Suffix that does not fit its stem"),
    "suffix-space": Message("Plain space before a suffix"),
    "menksoft": Message("Menksoft private-use text"),
    "tungaamal": Message("Tungaamal keyboard letters"),
}

"""The names by which a writer switches Chinese checks off."""

from proofreader.messages import Message

RULES = {
    "same-sound": Message("Wrong character with the same sound"),
    "similar-sound": Message("Wrong character with a similar sound"),
    "similar-shape": Message("Wrong character with a similar shape"),
    "context": Message("Other wrong character"),
    "de-di-de": Message("的, 地 and 得"),
    "idiom": Message("Misspelt idiom"),
    "mixed-variants": Message("Two forms of one word in a document"),
    "missing-character": Message("Missing character"),
    "extra-character": Message("Extra character"),
    "repeated": Message("Character or word typed twice"),
    "half-width-comma": Message("Half-width comma"),
    "half-width-mark": Message("Other half-width mark"),
    "doubled-mark": Message("Doubled punctuation"),
    "unpaired-mark": Message("Unpaired quotation mark or bracket"),
}

"""Visible typos, made by program: mostly teeth and dots, and the slips of any keyboard."""

import random
import re

from proofreader.mongolian.script.shapes import shape_key
from proofreader.mongolian.script.spelling import gender, is_suffix, plain

_ANY = "[^_]"
# Kind: how often it is drawn, the letters that it can strike, and what they become. A stands for a tooth (a or e),
# and ? for any common letter.
KINDS = {
    "tooth too many": (3, "(?<=.)[aen](?=[^_])", r"\g<0>A"),
    "tooth missing": (3, "(?<=[^_])[aen](?=[^_])", ""),
    "dot missing": (3, "(?<=.)n(?=[aeiouöü])|g(?=[aou]|_)|š", {"n": "A", "g": "q", "š": "s"}),
    "dot too many": (1, "q(?=[aou])|s(?=[aeou])", {"q": "g", "s": "š"}),
    "letter doubled": (1, "[lmrsbdč]", r"\g<0>\g<0>"),
    "letter missing": (1, "(?<=.)[^_aen](?=[^_])", ""),
    "letters swapped": (1, f"(?<=.)({_ANY})({_ANY})", r"\2\1"),
    "wrong letter": (1, "[lmrsbdčǰy]", "?"),
}


def mistype(word: str, chance: random.Random) -> tuple[str, str] | None:
    """A kind of typo, and the plain form of `word` with it. None if the kind drawn does not change its look."""
    spelling = plain(word)
    [kind] = chance.choices(list(KINDS), [weight for weight, _, _ in KINDS.values()])
    _, pattern, replacement = KINDS[kind]
    places = list(re.finditer(pattern, spelling))
    if not places or is_suffix(spelling) or len(spelling) < 4:
        return None
    place = chance.choice(places)
    new = replacement[place.group()] if isinstance(replacement, dict) else place.expand(str(replacement))
    new = new.replace("A", "a" if gender(spelling) == "m" else "e").replace("?", chance.choice("lmrsbdčǰy"))
    typo = spelling[: place.start()] + new + spelling[place.end() :]
    return (kind, typo) if shape_key(typo) != shape_key(spelling) else None

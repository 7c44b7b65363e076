"""Which form of a detached suffix a stem takes. Vowel harmony alone is invisible, and the lattice decides it."""

import re

from proofreader.mongolian.script.spelling import VOWELS, gender

_VOWEL, _CONSONANT, _HARD = f"[{VOWELS}]", "[nŋbgmlsdr]", "[bgsdr]"
# For each case: the stems that a pair of forms follows, then its masculine and feminine form. Stems in other letters
# are loanwords, which follow their sound, so nothing is said about them.
_CASES = (
    ((_VOWEL, "yin", "yin"), ("n", "u", "ü"), ("[ŋbgmlsdr]", "un", "ün")),
    ((_VOWEL, "yi", "yi"), (_CONSONANT, "i", "i")),
    ((f"[{VOWELS}nŋlm]", "du", "dü"), (_HARD, "tu", "tü")),
    ((f"[{VOWELS}nŋlm]", "dur", "dür"), (_HARD, "tur", "tür")),
    ((f"[{VOWELS}nŋlm]", "dagan", "degen"), (_HARD, "tagan", "tegen")),
    ((_VOWEL, "bar", "ber"), (_CONSONANT, "iyar", "iyer")),
    ((_VOWEL, "ban", "ben"), (_CONSONANT, "iyan", "iyen")),
    ((".", "ača", "eče"),),
    ((".", "tai", "tei"),),
    ((".", "nugud", "nügüd"),),
    ((".", "daqi", "deqi"),),
    ((".", "duni", "düni"),),
)
_CASE_OF = {form: case for case in _CASES for _, *forms in case for form in forms}
FORMS = frozenset(_CASE_OF)
# A font gives a suffix its special shape only if its letters are right, so -do for -du is a visible slip.
_TWIN_VOWELS = str.maketrans("eoöü", "auuu")
_BY_TWINS = {form.translate(_TWIN_VOWELS): form for form in _CASE_OF}
# -tu also makes adjectives from any stem, and both genitives are in use after ŋ.
_ALSO_RIGHT = re.compile("-t[uü]$|ŋ-[uü]$")


def fitting_form(stem: str, suffix: str) -> str | None:
    """The form of `suffix`, given without its joiner, that follows `stem`. None if there is no rule."""
    for ending, masculine, feminine in _CASE_OF.get(suffix, ()):
        if re.match(ending, stem[-1]):
            return masculine if gender(stem) == "m" else feminine
    return None


def may_follow(stem: str, suffix: str) -> bool:
    """Whether `suffix`, in either harmony, is for stems that end as this one does."""
    return better_form(stem, suffix) is None


def better_form(stem: str, suffix: str) -> str | None:
    """The form that `stem` takes, if `suffix` is for stems that end in another way, or has a wrong vowel."""
    if suffix not in _CASE_OF:
        return fitting_form(stem, _BY_TWINS.get(suffix.translate(_TWIN_VOWELS), ""))
    fitting = fitting_form(stem, suffix)
    if fitting is None or any({fitting, suffix} <= {*forms} for _, *forms in _CASE_OF[suffix]):
        return None
    return None if _ALSO_RIGHT.search(f"{stem}-{suffix}") else fitting

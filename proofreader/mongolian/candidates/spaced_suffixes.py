"""Suffixes typed after a plain space, as most people type them.

Without its joiner a suffix is drawn as a word, so typists force its look with selectors (u¹n) or with other letters
(ǰin for -yin). Read as a word, it would be corrected to a word. Read as a suffix, it follows its stem's harmony.
"""

from collections import defaultdict

from proofreader.mongolian.candidates.generator import CandidateGenerator
from proofreader.mongolian.candidates.word import Word
from proofreader.mongolian.script import from_reading, suffixes
from proofreader.mongolian.script.respell import respell
from proofreader.mongolian.script.shapes import shape_key

# These suffixes look like common words, so after a space they are suffixes only if they are drawn as no word is.
_COMMON_WORDS = frozenset({"dur", "dür", "tur", "tür", "dagan", "degen", "tagan", "tegen"})
_NEVER_WORDS = frozenset({"yin", "yi", "eče", "iyar", "iyer", "iyan", "iyen", "nugud", "nügüd"})
_AS_DRAWN = {"iin": "yin", "ii": "yi", "iiar": "iyar", "iier": "iyer", "iian": "iyan", "iien": "iyen"}
_AFTER_NUMBERS = frozenset({"un", "bar", "ban"})  # un is how many type on, "year"
_WORD_IN_USE = 100  # votes


class SpacedSuffixes:
    def __init__(self, generator: CandidateGenerator) -> None:
        self._generator = generator
        self._by_look: dict[str, list[str]] = defaultdict(list)
        for form in sorted(suffixes.FORMS):
            self._by_look[shape_key("-" + form)[1:]].append(form)
        self._word_looks = {shape_key(form) for form in suffixes.FORMS - _NEVER_WORDS}
        self._common_looks = {shape_key(form) for form in _COMMON_WORDS}
        self._suffixes: dict[tuple[str, str], Word] = {}

    def read(self, word: Word, before: Word | None) -> Word:
        """`word`, which follows a space, as a suffix if it is one. `before` is None after a foreign stem."""
        typed = word.typed
        form = _AS_DRAWN.get(typed.spelling, typed.spelling)
        if typed.legacy or (form not in suffixes.FORMS and typed.key not in self._by_look):
            return word
        alike = self._by_look.get(typed.key, []) if typed.key not in self._common_looks else []
        forced = bool(alike) and typed.key not in self._word_looks
        if form not in suffixes.FORMS:
            if not alike or (not forced and word.candidates[word.as_typed].votes >= _WORD_IN_USE):
                return word
            form = alike[0]
        if not forced and form not in _NEVER_WORDS and not _fits(form, before):
            return word
        if (typed.text, form) not in self._suffixes:
            self._suffixes[typed.text, form] = self._as_suffix(word, form)
        return self._suffixes[typed.text, form]

    def _as_suffix(self, word: Word, form: str) -> Word:
        key, generator = shape_key("-" + form), self._generator
        typed = word.typed._replace(spelling="-" + word.typed.spelling, key=key, spaced=True)
        candidates = generator.listed([e for e in generator.lexicon[key] if e.spelling[1:] in suffixes.FORMS])
        if typed.spelling not in [candidate.spelling for candidate in candidates]:
            candidates = (*candidates, generator.unattested(typed.spelling, candidates))
        as_typed = [candidate.spelling for candidate in candidates].index(typed.spelling)
        # Where the space is to stay, a fix must keep the look that the letters have without a joiner.
        texts = {}
        for i, candidate in enumerate(candidates):
            written = respell(typed.reading, candidate.spelling[1:], typed.shape, [f[1:] for f in candidate.forms])
            texts[i] = typed.text if i == as_typed else written and from_reading(written)
        return Word(typed, candidates, as_typed, texts=texts)


def _fits(form: str, before: Word | None) -> bool:
    """Whether letters that could also be a word are a suffix here."""
    if form in _COMMON_WORDS:
        return False
    if before is None:
        return len(form) > 1 and form not in _AFTER_NUMBERS
    stem = before.candidates[0].spelling
    return len(stem) > 1 and suffixes.may_follow(stem, form)  # one letter after another is a list of letters

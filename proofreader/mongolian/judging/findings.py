"""From what is believed about each word to findings.

Only a finding that keeps the word's shape can be sure, so applying the sure ones never changes how a page looks.
"""

from collections.abc import Iterator, Sequence

from proofreader.finding import FOR_REVIEW, Finding
from proofreader.messages import Message
from proofreader.mongolian.candidates.typos import TYPO_KINDS
from proofreader.mongolian.candidates.word import Word
from proofreader.mongolian.judging.decoding import Posterior, WordToken
from proofreader.mongolian.judging.habits import Habits
from proofreader.mongolian.judging.variants import is_disputed, is_variant
from proofreader.mongolian.script import NNBSP, from_reading, legacy, suffixes, transliterate
from proofreader.mongolian.script.spelling import gender, is_suffix, plain, substitutions, without_later_rounding
from proofreader.options import Options

SURE_ENOUGH = 0.95  # nobody can see a wrong fix, so the bar is higher than for other findings
HIGHEST = 0.99  # about one sure fix in two hundred is wrong, however the scores stand
# How likely it must be that the typed letters are wrong, and that a nearby word was meant.
ENCODING_THRESHOLD = {"careful": 0.85, "default": 0.55, "thorough": 0.3}
TYPO_THRESHOLD = {"careful": 0.8, "default": 0.5, "thorough": 0.25}
FEWEST_VOTES, LEAST_SHARE = 5, 0.02  # that tell a spelling in use from a slip in a source
LEAST_OFFERED = 0.01
MOST_SUGGESTIONS = 4


def findings(
    sentence: str, tokens: Sequence[WordToken], posteriors: Sequence[Posterior], habits: Habits, options: Options
) -> Iterator[Finding]:
    stem = None  # the likeliest spelling of the word before, if the two are neighbours
    for token, posterior in zip(tokens, posteriors, strict=True):
        word = token.word
        best = word.candidates[posterior.candidates[posterior.full.index(max(posterior.full))]]
        stem = stem if token.follows else None
        contested = posterior.candidates != (word.as_typed,) and not _is_convention(word, habits, options)
        found = _encoding(token, posterior, habits, options) if contested or word.typed.legacy else None
        if best.origin != "own" and not word.typed.legacy:
            visible = _suffix(sentence, token, stem, best.spelling, habits) or _typo(token, stem, habits, options)
            if visible and visible.rule not in options.disabled_rules:
                found = visible
        if found:
            yield found
        stem = best.spelling
    for match in legacy.IS_MENKSOFT_SIGN.finditer(sentence):
        sign = legacy.MENKSOFT_SIGNS[match.group()]
        message = Message("Menksoft code for {reading}", reading=sign)
        yield Finding(*match.span(), match.group(), (sign,), "encoding", "menksoft", HIGHEST, message)


def _encoding(token: WordToken, posterior: Posterior, habits: Habits, options: Options) -> Finding | None:
    word = token.word
    ranked = sorted(zip(posterior.full, posterior.steady, posterior.candidates, strict=True), reverse=True)
    accepted = _accepted_candidates(word, options)
    if not word.typed.legacy:
        trust = sum(full for full, _, index in ranked if index in accepted)
        ranked = [choice for choice in ranked if choice[2] not in accepted]
        if not ranked or (1 - trust < ENCODING_THRESHOLD[options.sensitivity] and not _is_sure(word, *ranked[0])):
            return None
        if options.sensitivity != "thorough" and is_variant(word, word.candidates[ranked[0][2]]):
            return None
    elif word.as_typed not in posterior.candidates:
        ranked.append((0.0, 0.0, word.as_typed))
    offered = [c for c in ranked if c is ranked[0] or c[0] >= LEAST_OFFERED or c[2] == word.as_typed]
    offered = [choice for choice in offered if word.text(choice[2])][:MOST_SUGGESTIONS]
    if not offered or (offered[0] is not ranked[0] and not word.typed.legacy):
        return None
    full, steady, index = offered[0]
    confidence = min(steady, HIGHEST) if _is_sure(word, full, steady, index) else min(full, FOR_REVIEW)
    if index == word.as_typed:  # only the code points change, so nothing is guessed
        confidence = HIGHEST
    texts = tuple(word.text(choice[2]) or "" for choice in offered)
    if word.typed.legacy == "menksoft":
        texts = tuple(habits.joiner + text[1:] if text.startswith(NNBSP) else text for text in texts)
    rule, message = _explain(word, index, transliterate(texts[0]))
    return Finding(token.start, token.end, word.typed.text, texts, "encoding", rule, confidence, message)


def _is_convention(word: Word, habits: Habits, options: Options) -> bool:
    """A letter by itself is meant as that letter. In a clean document, so is a spelling that the sources use."""
    if len(word.typed.spelling) == 1:
        return True
    if not habits.clean or options.sensitivity == "thorough" or is_suffix(word.typed.spelling):
        return False
    return word.candidates[word.as_typed].votes >= max(FEWEST_VOTES, LEAST_SHARE * word.candidates[0].votes)


def _is_sure(word: Word, full: float, steady: float, index: int) -> bool:
    meant = word.candidates[index]
    return steady >= SURE_ENOUGH and full > 0.5 and meant.known and not is_disputed(word, meant)


def _accepted_candidates(word: Word, options: Options) -> Sequence[int]:
    if not options.accept_both_rounded_vowels:
        return (word.as_typed,)
    typed = without_later_rounding(word.typed.spelling)
    return [i for i, candidate in enumerate(word.candidates) if without_later_rounding(candidate.spelling) == typed]


def _explain(word: Word, index: int, reading: str) -> tuple[str, Message]:
    if word.typed.legacy == "menksoft":
        return "menksoft", Message("Menksoft code for {reading}", reading=reading)
    if word.typed.legacy == "tungaamal":
        return "tungaamal", Message("Tungaamal letters for {reading}", reading=reading)
    meant, typed = word.candidates[index], word.candidates[word.as_typed]
    if typed.known and is_suffix(meant.spelling) and gender(meant.spelling) != gender(typed.spelling):
        return "suffix-harmony", Message("by vowel harmony this stem takes {reading}", reading=reading)
    if typed.origin == "listed":
        message = Message("{typed} looks the same, but {reading} fits better", typed=typed.spelling, reading=reading)
        return "homograph", message
    slips = dict.fromkeys(substitutions(meant.spelling, typed.spelling))
    right, wrong = (", ".join(side or "∅" for side in sides) for sides in zip(*slips, strict=True))
    message = Message("{wrong} typed for {right}: {reading}", wrong=wrong, right=right, reading=reading)
    return "wrong-letters" if meant.known else "unknown-word", message


def _typo(token: WordToken, stem: str | None, habits: Habits, options: Options) -> Finding | None:
    typed, typo = token.word.typed, token.word.typo
    if not typo or typo.probability < TYPO_THRESHOLD[options.sensitivity] or typed.key in habits.repeated:
        return None
    suggestions = typo.suggestions
    if stem and is_suffix(typed.spelling) and (form := suffixes.fitting_form(stem, plain(suggestions[0])[1:])):
        suggestions = (typed.text[0] + from_reading(form),)
    return _visible(token.start, typed.text, suggestions, "visible-typo", typo.probability, TYPO_KINDS[typo.kind])


def _suffix(sentence: str, token: WordToken, stem: str | None, spelling: str, habits: Habits) -> Finding | None:
    typed = token.word.typed
    better = suffixes.better_form(stem, spelling[1:]) if stem and is_suffix(spelling) else None
    if typed.spaced:
        unguided = not stem and typed.spelling[1:] in suffixes.FORMS  # the harmony of a foreign stem is unknown
        start, form = token.start, better or (typed.spelling if unguided else spelling)[1:]
        while sentence[start - 1].isspace():
            start -= 1
        if habits.joiner == NNBSP:
            message = Message("the suffix -{form} takes a narrow no-break space", form=form)
        else:
            message = Message("the suffix -{form} takes MVS, as others here do", form=form)
        joined = habits.joiner + from_reading(form)
        return _visible(start, sentence[start : token.end], (joined,), "suffix-space", 1, message)
    if stem and better:
        message = Message("after {letter} this suffix is written -{form}", letter=stem[-1], form=better)
        return _visible(token.start, typed.text, (typed.text[0] + from_reading(better),), "suffix-form", 1, message)
    return None


def _visible(start: int, text: str, suggestions: tuple[str, ...], rule: str, chance: float, why: Message) -> Finding:
    return Finding(start, start + len(text), text, suggestions, "spelling", rule, min(chance, FOR_REVIEW), why)

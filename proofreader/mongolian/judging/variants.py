"""Where the sources disagree. The prose decides most words, but it has one region's spellings and slips of its own."""

from proofreader.mongolian.candidates.generator import CandidateSpelling
from proofreader.mongolian.candidates.word import Word
from proofreader.mongolian.script.spelling import breaks_harmony, has_foreign_letter, is_suffix

_LONGEST_PARTICLE = 2  # letters; a particle follows the harmony of the word before, whatever a dictionary lists
_IN_WIDE_USE, _RIVAL_SHARE = 100, 0.25  # occurrences in the lyrics, and their share of the other spelling's
_PROSE_SHARE = 0.1  # at which the prose is divided between a dictionary's spelling and another


def is_variant(word: Word, meant: CandidateSpelling) -> bool:
    """Whether what was typed is as good as `meant`, which no dictionary has.

    It is either a dictionary's own spelling (qümün), or a loanword that `meant` would force into harmony.
    """
    typed = word.candidates[word.as_typed]
    if _in_dictionary(meant) or not _is_free_word(word):
        return False
    if has_foreign_letter(typed.spelling) and breaks_harmony(typed.spelling):
        return _in_dictionary(typed) or typed.spelling.replace("a", "e") == meant.spelling
    return _in_dictionary(typed)


def is_disputed(word: Word, meant: CandidateSpelling) -> bool:
    """Whether the sources leave too much doubt about `meant` for a sure fix."""
    if not _is_free_word(word):
        return False
    if breaks_harmony(meant.spelling) and not breaks_harmony(word.typed.spelling):
        return True
    if not _in_dictionary(meant):
        rival = any(_in_dictionary(c) and _in_prose(c) > _PROSE_SHARE * _in_prose(meant) for c in word.candidates)
        if is_variant(word, meant) or has_foreign_letter(meant.spelling) or rival:
            return True
    return _in_lyrics(word.candidates[word.as_typed]) >= max(_IN_WIDE_USE, _RIVAL_SHARE * _in_lyrics(meant))


def _is_free_word(word: Word) -> bool:
    typed = word.typed
    return not typed.legacy and not is_suffix(typed.spelling) and len(typed.spelling) > _LONGEST_PARTICLE


def _in_dictionary(candidate: CandidateSpelling) -> bool:
    return bool(candidate.entry and candidate.entry.headwords + candidate.entry.verbs)


def _in_prose(candidate: CandidateSpelling) -> int:
    return candidate.entry.prose if candidate.entry else 0


def _in_lyrics(candidate: CandidateSpelling) -> int:
    return candidate.entry.lyrics if candidate.entry else 0

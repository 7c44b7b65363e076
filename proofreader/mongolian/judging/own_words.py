"""The writer's dictionary: its words are right wherever they stand, and they are what their shapes mean."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from proofreader.dictionary import Dictionary
from proofreader.mongolian.candidates.generator import CandidateSpelling
from proofreader.mongolian.candidates.word import Word
from proofreader.mongolian.judging.decoding import WordToken
from proofreader.mongolian.lexicon.inflection import SHORTEST_STEM
from proofreader.mongolian.script import words
from proofreader.mongolian.script.spelling import is_suffix
from proofreader.mongolian.script.typed_word import TypedWord

LEAD = 12.0  # of the writer's word over anything that is not a known word


class OwnWords:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self._by_key: dict[str, list[TypedWord]] = defaultdict(list)
        for entry in sorted(dictionary.words):
            parsed = [TypedWord.parse(match.group()) for match in words(entry)]
            stems = [typed for typed in parsed if typed and not is_suffix(typed.spelling)]
            if len(stems) == 1:  # the words of a phrase are right only together
                self._by_key[stems[0].key].append(stems[0])
        self._spellings = {typed.spelling for same_shape in self._by_key.values() for typed in same_shape}
        self._stems = {spelling.replace("_", "") for spelling in self._spellings}  # before an attached ending
        self._adjusted: dict[Word, Word] = {}

    def adjust(self, sentence: str, tokens: Sequence[WordToken]) -> Sequence[WordToken]:
        if not self.dictionary.words:
            return tokens
        spans = deque(self.dictionary.word_spans(sentence))
        adjusted, covered = [], 0
        for token in tokens:
            # A suffix may have been added to the dictionary without its joiner.
            while spans and spans[0][0] <= token.start + is_suffix(token.word.typed.spelling):
                covered = max(covered, spans.popleft()[1])
            adjusted.append(
                token._replace(word=_accepted(token.word) if token.end <= covered else self._adjust_word(token.word))
            )
        return adjusted

    def _adjust_word(self, word: Word) -> Word:
        if word not in self._adjusted:
            spelling = word.typed.spelling
            starts = (spelling[:cut] for cut in range(len(spelling), SHORTEST_STEM - 1, -1))
            if spelling in self._spellings:
                self._adjusted[word] = _accepted(word)
            elif word.typed.key not in self._by_key and (stem := next(filter(self._stems.__contains__, starts), None)):
                self._adjusted[word] = _only(word, lambda candidate: candidate.spelling.startswith(stem))
            else:
                self._adjusted[word] = self._with_own_candidates(word)
        return self._adjusted[word]

    def _with_own_candidates(self, word: Word) -> Word:
        own = {typed.spelling: typed.reading for typed in self._by_key.get(word.typed.key, ())}
        if not own:
            return word
        score = max(candidate.score + (0 if candidate.known else LEAD) for candidate in word.candidates)
        candidates = [CandidateSpelling(spelling, "own", score, (reading,)) for spelling, reading in own.items()]
        candidates += [candidate for candidate in word.candidates if candidate.spelling not in own]
        texts = {
            i: word.texts[old] for i, r in enumerate(candidates) for old in word.texts if word.candidates[old] is r
        }
        return Word(
            word.typed, tuple(candidates), [r.spelling for r in candidates].index(word.typed.spelling), texts=texts
        )


def _accepted(word: Word) -> Word:
    return Word(word.typed, (replace(word.candidates[word.as_typed], origin="own"),), 0)


def _only(word: Word, wanted: Callable[[CandidateSpelling], bool]) -> Word:
    """The word with some of its candidates, the typed one among them, and no suspicion of a typo."""
    kept = [i for i, candidate in enumerate(word.candidates) if wanted(candidate)]
    texts = {new: word.texts[old] for new, old in enumerate(kept) if old in word.texts}
    return Word(word.typed, tuple(word.candidates[i] for i in kept), kept.index(word.as_typed), texts=texts)

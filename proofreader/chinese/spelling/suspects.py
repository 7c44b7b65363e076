"""Read suspected errors off the scored columns. Nothing here looks beyond the sentence."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product
from math import log
from typing import NamedTuple

import numpy as np

from proofreader.chinese.inference.reader import Columns
from proofreader.chinese.layout import GAPS, PARTICLES, SWAPS, EditTag, Sound
from proofreader.chinese.spelling.lexicon import WordLists
from proofreader.chinese.vocabulary import Tokens, Vocabulary
from proofreader.lattice import PathDistribution
from proofreader.messages import Message

_LEAST = 0.08  # probability below which an error is not worth keeping
_RUNNER_UP = 0.04  # share of an error's probability that a further suggestion needs
_MOST_FILLERS = 3
_TOGETHER = 0.6  # of the likelier one's probability: neighbours above it are one error
_IMPOSTOR = 0.9
_PARTICLE_USES = {
    "的": Message("的 links a description to a noun"),
    "地": Message("地 links a manner to the verb after it"),
    "得": Message("得 links a verb to its result or degree"),
}


@dataclass(frozen=True, slots=True)
class Suspect:
    start: int
    end: int
    suggestions: tuple[str, ...]
    rule: str
    message: Message
    odds: float  # log-odds that there is an error here, before calibration
    share: float = 1.0  # if there is, the probability that the first suggestion mends it


class _Sentence(NamedTuple):
    text: str
    ids: list[int]
    starts: list[int]


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return log(probability / (1 - probability))


def marginals(columns: Columns) -> np.ndarray:
    """[N, K]: each candidate's probability, over all paths through its run of joined columns."""
    scores, edges = columns.scored.scores, columns.scored.edges
    ends = np.flatnonzero(~columns.joined) + 1
    lengths, result = np.diff(ends, prepend=0), np.empty_like(scores)
    for length in set(lengths.tolist()):
        rows = ends[lengths == length] - np.arange(length, 0, -1)[:, None]  # [length, runs]
        result[rows] = PathDistribution(list(scores[rows]), list(edges[rows[:-1]])).marginals()
    return result


class SuspectFinder:
    def __init__(self, vocabulary: Vocabulary, lexicon: WordLists) -> None:
        self._tokens, self._han, self._lexicon = vocabulary.tokens, vocabulary.han_count, lexicon
        self._impostors = re.compile("|".join(lexicon.impostors) or "(?!)")

    def find(self, texts: Sequence[str], tokens: Tokens, columns: Columns | None) -> dict[int, list[Suspect]]:
        """By the sentence's index."""
        found: dict[int, list[Suspect]] = defaultdict(list)
        for number, text in enumerate(texts):
            if self._impostors.search(text):
                found[number] += self._rare_lookalikes(text)
        if columns is None:
            return found
        chances, edits = marginals(columns), np.exp(columns.scored.edits)
        notable = np.flatnonzero(np.minimum(chances[:, 0], edits[:, EditTag.NONE]) < 1 - _LEAST).tolist()
        for number, group in groupby(notable, columns.sentence.tolist().__getitem__):
            own = slice(*tokens.bounds[number : number + 2])
            sentence = _Sentence(texts[number], tokens.ids[own].tolist(), tokens.starts[own].tolist())
            rows = {int(columns.token[row]): row for row in group}
            rivals = {i: _rivals(columns.scored.candidates[row], chances[row]) for i, row in rows.items()}
            found[number] += self._misspelt(sentence, rivals)
            found[number] += self._extra(sentence, {i: float(edits[row, EditTag.EXTRA]) for i, row in rows.items()})
            for i, row in rows.items():
                edit = edits[row].tolist()
                found[number] += self._swapped(sentence, i, edit)
                if sum(edit[gap] for gap in GAPS) >= _LEAST:
                    fillers = columns.scored.fillers[row].tolist(), np.exp(columns.scored.filler_scores[row]).tolist()
                    found[number].append(self._missing(sentence, i, edit, *fillers))
        return found

    def _misspelt(self, sentence: _Sentence, rivals: dict[int, list[tuple[float, int]]]) -> Iterator[Suspect]:
        wrong = {i: sum(chance for chance, _ in options) for i, options in rivals.items()}
        for span in _spans({i: rivals[i][0][0] for i in rivals if wrong[i] >= _LEAST}):
            chance = min(wrong[i] for i in span)
            if len(span) > 1:
                options = [[rivals[i][0][1] for i in span]]
            else:
                options = [[rival] for p, rival in rivals[span[0]] if p >= _RUNNER_UP * chance]
            start, end = sentence.starts[span[0]], sentence.starts[span[-1]] + 1
            spelt = tuple(self._spelt(sentence, span, option) for option in options)
            rule, message = self._reason(sentence, span, options[0], spelt[0])
            yield Suspect(
                start, end, spelt, rule, message, log_odds(chance), min(rivals[i][0][0] for i in span) / chance
            )

    def _spelt(self, sentence: _Sentence, span: range, ids: Sequence[int]) -> str:
        start = sentence.starts[span[0]]
        characters = list(sentence.text[start : sentence.starts[span[-1]] + 1])  # an invisible mark among them stays
        for i, candidate in zip(span, ids, strict=True):
            characters[sentence.starts[i] - start] = self._tokens[candidate]
        return "".join(characters)

    def _reason(self, sentence: _Sentence, span: range, ids: list[int], spelt: str) -> tuple[str, Message]:
        lexicon, start = self._lexicon, sentence.starts[span[0]]
        pairs = [(self._tokens[sentence.ids[i]], self._tokens[right]) for i, right in zip(span, ids, strict=True)]
        if len(pairs) == 1 and set(pairs[0]) <= set(PARTICLES):
            return "de-di-de", _PARTICLE_USES[spelt]
        end = start + len(spelt)
        if lexicon.in_idiom(sentence.text[:start] + spelt + sentence.text[end:], start, end):
            return "idiom", Message("misspelt idiom")
        sound = max(lexicon.sound(*pair) for pair in pairs)
        reading = " ".join(lexicon.readings[right][0] for _, right in pairs)
        if sound == Sound.SAME:
            return "same-sound", Message("same sound: {reading}", reading=reading)
        if all(lexicon.look_alike(*pair) for pair in pairs):
            return "similar-shape", Message("similar shape")
        if sound <= Sound.ONE_LETTER:
            return "similar-sound", Message("similar sound: {reading}", reading=reading)
        return "context", Message("does not fit the context")

    def _rare_lookalikes(self, text: str) -> Iterator[Suspect]:
        for match in self._impostors.finditer(text):
            (start, end), meant = match.span(), self._lexicon.impostors[match.group()]
            if self._lexicon.in_word(text[:start] + meant + text[end:], start, end):
                yield Suspect(start, end, (meant,), "similar-shape", Message("similar shape"), log_odds(_IMPOSTOR))

    def _extra(self, sentence: _Sentence, chances: dict[int, float]) -> Iterator[Suspect]:
        text = sentence.text
        for span in _spans({i: p for i, p in chances.items() if p >= _LEAST and self._are_han(sentence, i, 1)}):
            if self._are_han(sentence, span[0], len(span)):
                start, end = sentence.starts[span[0]], sentence.starts[span[-1]] + 1
                repeated = text.endswith(text[start:end], 0, start) or text.startswith(text[start:end], end)
                rule = "repeated" if repeated else "extra-character"
                message = Message("typed twice") if repeated else Message("extra character")
                yield Suspect(start, end, ("",), rule, message, log_odds(min(chances[i] for i in span)))

    def _swapped(self, sentence: _Sentence, token: int, edits: list[float]) -> Iterator[Suspect]:
        chance, likeliest = sum(edits[swap] for swap in SWAPS), max(SWAPS, key=edits.__getitem__)
        first, second = SWAPS[likeliest]
        if chance >= _LEAST and self._are_han(sentence, token, first + second):
            start = sentence.starts[token]
            typed, message = sentence.text[start : start + first + second], Message("in the wrong order")
            swapped, share = typed[first:] + typed[:first], edits[likeliest] / chance
            yield Suspect(start, start + len(typed), (swapped,), "swapped", message, log_odds(chance), share)

    def _missing(
        self, sentence: _Sentence, token: int, edits: list[float], fillers: list[list[int]], chances: list[list[float]]
    ) -> Suspect:
        at = sentence.starts[token] if token < len(sentence.ids) else len(sentence.text)
        firsts, seconds = (
            [(self._tokens[i], p) for i, p in zip(*guesses, strict=True)]
            for guesses in zip(fillers, chances, strict=True)
        )
        options = {character: p * edits[EditTag.ONE_MISSING_BEFORE] for character, p in firsts}
        for (a, p), (b, q) in product(firsts, seconds):
            if a + b in self._lexicon.words:  # the two are guessed apart, and must agree
                options[a + b] = p * q * edits[EditTag.TWO_MISSING_BEFORE]
        best, chance = sorted(options, key=options.__getitem__, reverse=True), sum(edits[gap] for gap in GAPS)
        offered = tuple(option for option in best[:_MOST_FILLERS] if options[option] >= _RUNNER_UP * options[best[0]])
        # Beside a space, the filler goes with the Chinese.
        before = len(sentence.text[:at].rstrip())
        at = at if self._are_han(sentence, token, 1) else before
        message = Message("missing character")
        return Suspect(at, at, offered, "missing-character", message, log_odds(chance), options[best[0]] / chance)

    def _are_han(self, sentence: _Sentence, first: int, count: int) -> bool:
        """Whether these tokens are Han characters with nothing between them."""
        ids, starts = sentence.ids[first : first + count], sentence.starts[first : first + count]
        return len(ids) == count and max(ids) < self._han and starts[-1] - starts[0] == count - 1


def _rivals(candidates: np.ndarray, chances: np.ndarray) -> list[tuple[float, int]]:
    return sorted(zip(chances[1:].tolist(), candidates[1:].tolist(), strict=True), reverse=True)


def _spans(chances: dict[int, float]) -> Iterator[range]:
    """Group tokens into errors: each around a peak, with the neighbours that are nearly as likely."""
    left = dict(chances)
    while left:
        first = last = max(left, key=left.__getitem__)
        least = _TOGETHER * left[first]
        while left.get(first - 1, -1) >= least:
            first -= 1
        while left.get(last + 1, -1) >= least:
            last += 1
        yield range(first, last + 1)
        for i in range(first - 1, last + 2):  # a weaker neighbour is a rival reading of the same error
            left.pop(i, None)

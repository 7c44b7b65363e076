"""Stretches of a document that can be checked by themselves."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from proofreader.text.changes import Span
from proofreader.text.sentences import Sentence, split_sentences

SECTION_LENGTH = 1500  # its findings reach the window in one piece, which must not hold up a keystroke
BATCH_LENGTHS = {"chinese": 500, "mongolian": 1200}  # characters that the models take a moment over


class Section(NamedTuple):
    span: Span
    sentences: Sequence[Sentence]


def section_around(prose: str, start: int, end: int) -> Section:
    """The whole sentences that touch a span, found without reading the paragraph from its start."""
    reach = 256
    while True:
        origin = max(0, start - reach)
        paragraph_end = prose.find("\n", end)
        following = split_sentences(prose, origin, None if paragraph_end < 0 else paragraph_end)
        sentences = list(takewhile(lambda sentence: sentence.start <= end, following))
        # Only the first sentence can have been entered in its middle.
        if not origin or not sentences or sentences[0].end < start or "\n" in prose[origin:start]:
            break
        reach *= 4
    touching = [sentence for sentence in sentences if sentence.end >= start]
    if touching:
        start, end = min(start, touching[0].start), max(end, touching[-1].end)
    return Section((start, end), touching)


def sections(prose: str) -> Iterator[Section]:
    """All of the prose, cut between sentences."""
    start, sentences = 0, list[Sentence]()
    for sentence in split_sentences(prose):
        if sentences and sentence.start > sentences[-1].start and sentence.start - start > SECTION_LENGTH:
            yield Section((start, sentence.start), sentences)
            start, sentences = sentence.start, []
        sentences.append(sentence)
    yield Section((start, len(prose)), sentences)


def batches(sentences: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    """Sentences of like length, few enough at a time that an edit never waits long for its turn."""
    batch, size = [], 0
    for sentence in sorted(sentences, key=lambda s: (s.language, len(s.text))):
        batch.append(sentence)
        size += len(sentence.text)
        if size >= BATCH_LENGTHS[sentence.language]:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch

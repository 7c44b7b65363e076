"""Vote a lexicon from the four sources."""

from collections import Counter, defaultdict

from proofreader.mongolian.lexicon.entries import Entry, Lexicon
from proofreader.mongolian.script.shapes import shape_key
from proofreader.mongolian.script.spelling import plain
from training.mongolian.data.corpus import Corpus

MOST_FORMS = 3


def vote_lexicon(corpus: Corpus) -> Lexicon:
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    written: dict[str, Counter[str]] = defaultdict(Counter)
    for source, readings in enumerate(corpus.sources()):
        for reading, count in readings.items():
            counts[plain(reading)][source] += count
            # Conventions are restored from what the writer typed, so only a selector makes a form worth keeping.
            written[plain(reading)][reading if _has_selector(reading) else plain(reading)] += count
    shapes: dict[str, list[Entry]] = defaultdict(list)
    for spelling, forms in written.items():
        by_key: dict[str, list[str]] = defaultdict(list)
        for form, _ in forms.most_common():
            by_key[shape_key(form)].append(form)
        # Writers often leave selectors out, and the word is the same without them.
        by_key.setdefault(shape_key(spelling), [spelling])
        for key, same_shape in by_key.items():
            shapes[key].append(Entry(spelling, tuple(same_shape[:MOST_FORMS]), *counts[spelling]))
    return Lexicon.of(shapes)


def _has_selector(reading: str) -> bool:
    return any(selector in reading for selector in "¹²³⁴")

"""Count the tables that go with the lexicon: letters, stems and endings, and neighbours."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

from proofreader.mongolian.lexicon.context import TOTAL, VIEWS
from proofreader.mongolian.lexicon.entries import Entry, Lexicon
from proofreader.mongolian.lexicon.inflection import OTHER, SHORTEST_STEM, VERB, stem_class
from proofreader.mongolian.lexicon.letter_model import BACK_OFF, ORDER, UNIT, grams, shorter
from proofreader.mongolian.script.shapes import shape_key
from proofreader.mongolian.script.spelling import gender, is_suffix
from proofreader.mongolian.tables import format_counts
from training.mongolian.data.corpus import Corpus, plain_sentences

DISCOUNT = 0.8
INFINITIVES = ("qu", "qü")
# An ending is known when it stands on this many stems. Any short word starts many others by chance.
FEWEST_STEMS = {VERB: 4, OTHER: 12}

Table = dict[str, str]


def count_letters(lexicon: Lexicon) -> Table:
    """Interpolated Kneser-Ney over the lexicon's words, written out as a back-off model."""
    levels: list[Counter[str]] = [Counter()]
    for entry in _entries(lexicon).values():
        if entry.votes > 1:
            levels[0].update(grams(entry.spelling) * (2 if entry.prose else 1))
    for _ in range(ORDER):  # a shorter gram counts the longer ones that end in it
        levels.append(Counter(map(shorter, levels[-1])))
    chances = {"": 1 / len(levels[-1])}
    for counts in reversed(levels):
        totals: Counter[str] = Counter()
        for gram, count in counts.items():
            totals[gram[:-1]] += count
        for history, letters in Counter(gram[:-1] for gram in counts).items():
            chances[history + BACK_OFF] = DISCOUNT * letters / totals[history]
        for gram, count in counts.items():
            lower = chances[gram[:-1] + BACK_OFF] * chances[shorter(gram)]
            chances[gram] = (count - DISCOUNT) / totals[gram[:-1]] + lower
    return {gram: str(round(math.log(chance) / UNIT)) for gram, chance in chances.items() if gram}


def count_inflections(lexicon: Lexicon) -> tuple[Table, Table]:
    """Stems are infinitives without their ending, and well-attested words. Endings are what follows many stems."""
    entries = _entries(lexicon)
    stems: Counter[str] = Counter()
    for spelling, entry in entries.items():
        if spelling.endswith(INFINITIVES):
            stems[VERB + spelling[:-2]] += entry.votes
        elif entry.votes >= 5 and not is_suffix(spelling):
            stems[OTHER + spelling.replace("_", "")] += entry.votes
    heads = {name: _heads(name[1:]) for name in stems if len(name) > SHORTEST_STEM}
    seen = [(entry, *analysis) for entry in entries.values() for analysis in _analyses(entry.spelling, heads)]
    uses = Counter(ending for entry, _, _, ending in seen)
    endings: dict[str, Counter[str]] = defaultdict(Counter)
    for entry, stem, tail, ending in seen:
        if uses[ending] >= FEWEST_STEMS[stem[0]] and (entry.prose or entry.lyrics):
            endings[tail][ending] = uses[ending]
            if stem[0] == VERB and not entry.spelling.endswith(INFINITIVES):
                stems[stem] += entry.votes
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for name, shapes in heads.items():
        for head in shapes:
            rows[head][name] = stems[name]
    return _table(rows), _table(endings)


def count_context(corpus: Corpus) -> Table:
    texts = {"prose": corpus.prose, "lyrics": corpus.lyrics}
    pairs = {name: Counter(p for s in plain_sentences(text) for p in pairwise(s)) for name, text in texts.items()}
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for name, view in VIEWS.items():
        counts: Counter[tuple[str, str]] = Counter()
        for source in view.sources:
            for (before, after), count in pairs[source].items():
                counts[view.left(before), view.right(after)] += count
        right_totals: Counter[str] = Counter()
        for (_, right), count in counts.items():
            right_totals[right] += count
        for (left, right), count in counts.items():
            # A word seen once or twice says nothing about harmony that its own letters do not.
            if count > view.unseen and (name != "harmony" or right_totals[right] > 4):
                for row in (rows[f"{name} {left}"], rows[f"{name} {TOTAL}"]):
                    row[right] += count - view.unseen
                    row[TOTAL] += count - view.unseen
    return _table(rows)


def _entries(lexicon: Lexicon) -> dict[str, Entry]:
    return {entry.spelling: entry for key in sorted(lexicon) for entry in lexicon[key]}


def _heads(stem: str) -> set[str]:
    """The stem's shape before a consonant and before a vowel."""
    vowel = "a" if gender(stem) == "m" else "e"
    return {shape_key(f"{stem}l{vowel}")[:-2], shape_key(f"{stem}{vowel}l")[:-2]}


def _analyses(spelling: str, heads: Mapping[str, set[str]]) -> Iterator[tuple[str, str, str]]:
    """Each way to read a word as a stem and more: the stem, the shape of the rest, and the rest with its class."""
    key = shape_key(spelling)
    for cut in range(SHORTEST_STEM, len(spelling)):
        for kind in (VERB, OTHER) if VERB + spelling[:cut] not in heads else (VERB,):
            for head in heads.get(kind + spelling[:cut], ()):
                if key.startswith(head) and key != head:
                    yield kind + spelling[:cut], key[len(head) :], stem_class(kind, spelling[:cut]) + spelling[cut:]


def _table(rows: Mapping[str, Mapping[str, int]]) -> Table:
    return {key: format_counts(counts) for key, counts in rows.items()}

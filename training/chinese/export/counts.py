"""The counts that the selector's clues look up."""

import json
import lzma
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path

from proofreader.chinese.spelling.near_words import LONGEST
from training.chinese.data import corpus
from training.chinese.data.words import word_counts


def write_counts(data: Path, folder: Path, run: Path) -> None:
    words, idioms = word_counts(data, run), set(corpus.idioms(data))
    characters: Counter[str] = Counter()
    for word, count in words.items():
        for character in word:
            characters[character] += count
    pairs = [pair for source in corpus.REAL_PAIRS for pair in corpus.training_pairs(data, source)]
    slips = Counter(
        a + b for typed, right in pairs if len(typed) == len(right) for a, b in zip(typed, right, strict=True)
    )
    slips.update(a + b for right, wrong, _ in corpus.common_mistakes() for a, b in zip(wrong, right, strict=True))
    tables = {
        "words": {word: count for word, count in words.items() if 2 <= len(word) <= LONGEST and count >= 2},
        "alone": {word: count for word, count in words.items() if len(word) == 1},
        "characters": characters,
        "slips": {pair: count for pair, count in slips.items() if pair[0] != pair[1] and pair.isalpha()},
        "idioms": {word: count for word, count in words.items() if len(word) == 4 and word in idioms},
    }
    grouped = {name: _by_count(table) for name, table in tables.items()}
    (folder / "counts.json.xz").write_bytes(lzma.compress(json.dumps(grouped, ensure_ascii=False).encode()))


def _by_count(table: Mapping[str, int]) -> dict[int, str]:
    """Counts rounded to their two leading bits, which is all that a logarithm needs, and packs well."""
    groups = defaultdict(list)
    for item, count in sorted(table.items()):
        dropped = max(0, count.bit_length() - 2)
        groups[count >> dropped << dropped].append(item)
    return {count: " ".join(items) for count, items in sorted(groups.items())}

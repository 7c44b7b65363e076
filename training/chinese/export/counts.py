"""The counts that the selector's clues look up."""

import json
import lzma
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from proofreader.chinese.spelling.clues import OFTEN
from proofreader.chinese.spelling.near_words import LONGEST
from training.chinese.data.confusions import character_counts
from training.chinese.data.shards import Facts

_LEAST = 8  # occurrences of a word


def write_counts(facts: Facts, folder: Path) -> None:
    words = facts["words"]
    observed = ((meant, *slip) for meant, typed in facts["observed"].items() for slip in typed.items())
    slips = {typed + meant: int(count) for meant, typed, count in observed if len(meant) == 1 and count >= 1}
    tables = {
        "words": {word: count for word, count in words.items() if 2 <= len(word) <= LONGEST and count >= _LEAST},
        "alone": {word: count for word, count in words.items() if len(word) == 1},
        "characters": character_counts(words),
        "slips": slips | {typed + meant: OFTEN for typed, meant in facts["impostors"].items()},
        "idioms": {idiom: words.get(idiom, 1) for idiom in facts["idioms"]},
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

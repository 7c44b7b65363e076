"""The words, idioms and rare look-alikes that the product looks up."""

import json
import lzma
from pathlib import Path

from training.chinese.data.shards import Facts

_COMMON = 20  # occurrences


def write_lexicon(facts: Facts, folder: Path) -> None:
    words = (word for word, count in facts["words"].items() if 2 <= len(word) <= 4 and count >= _COMMON)
    lexicon = {"words": " ".join(sorted(words)), "idioms": " ".join(facts["idioms"]), "impostors": facts["impostors"]}
    (folder / "lexicon.json.xz").write_bytes(lzma.compress(json.dumps(lexicon, ensure_ascii=False).encode()))

"""Count the runs of one to three tokens in the shards."""

from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from proofreader.chinese.spelling.ngrams import LEVELS_AN_OCTAVE, ngram_keys
from training.chinese.data.batches import Material

_LEAST = {1: 1, 2: 3, 3: 5}  # occurrences, by length: some four million runs in all


def write_ngrams(material: Material, folder: Path) -> None:
    symbols = material.symbols
    end = symbols.alphabet[symbols.vocabulary.last]
    texts = (2 * end + (2 * end).join(shard.sentences()) for shard in material.shards)
    ids = np.concatenate([symbols.ids(text.replace(" ", "")).astype(np.uint16) for text in texts])
    common = []
    for length, least in _LEAST.items():
        keys, counts = np.unique(ngram_keys(ids, length), return_counts=True)
        common.append((keys[counts >= least], counts[counts >= least]))
    keys, counts = map(np.concatenate, zip(*common, strict=True))
    keys, first = np.unique(keys, return_index=True)  # where two hashes meet, the shorter run keeps its count
    levels = np.round(LEVELS_AN_OCTAVE * np.log2(counts[first])).astype(np.uint8)
    save_file({"keys": keys, "levels": levels, "total": np.array([len(ids)])}, folder / "ngrams.safetensors")

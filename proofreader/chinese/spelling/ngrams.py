"""A trigram model of tokens. It is far weaker than the network, but cheap enough to try every order of neighbours."""

import numpy as np
from safetensors.numpy import load

ORDER = 3
LEVELS_AN_OCTAVE = 6  # counts are stored as their logarithms
_COUNTS = np.exp2(np.arange(256) / LEVELS_AN_OCTAVE)
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)


def ngram_keys(ids: np.ndarray, length: int) -> np.ndarray:
    """A 32-bit hash of each run of `length` along the last axis."""
    runs = ids.shape[-1] - length + 1
    packed = np.full((*ids.shape[:-1], runs), length, np.uint64)
    for i in range(length):
        packed <<= np.uint64(16)
        packed |= ids[..., i : i + runs].astype(np.uint64)
    packed *= _SCRAMBLE
    return (packed >> np.uint64(32)).astype(np.uint32)


class Ngrams:
    def __init__(self, stored: bytes) -> None:
        tensors = load(stored)
        self._keys, self._levels, self._total = tensors["keys"], tensors["levels"], float(tensors["total"][0])

    def counts(self, ids: np.ndarray, length: int) -> np.ndarray:
        """Of each run of `length` along the last axis. Rare ones count as never seen."""
        keys = ngram_keys(ids, length)
        at = self._keys.searchsorted(keys).clip(max=len(self._keys) - 1)
        return _COUNTS[self._levels[at]] * (self._keys[at] == keys)

    def scores(self, windows: np.ndarray) -> np.ndarray:
        """[..., 2]: the log-probability of each window after its first two tokens, by bigrams and by trigrams."""
        counts = self.counts(windows, 1) + 1
        chances, scores = counts / self._total, []
        for length in range(2, ORDER + 1):
            before = counts[..., :-1]
            counts, unseen = np.minimum(self.counts(windows, length), before), 4 + before**0.7
            chances = (counts + unseen * chances[..., 1:]) / (before + unseen)
            scores.append(np.log(chances[..., ORDER - length :]).sum(-1))
        return np.stack(scores, -1)

"""A quick score on dev, for choosing weights while a run goes on."""

from collections.abc import Mapping, Sequence
from itertools import batched

import numpy as np
import torch
from torch import Tensor

from proofreader.chinese.layout import Edit
from proofreader.chinese.network.mcsspell import MCSSpell
from training.chinese.data.batches import IGNORE, Batch, take_row, to_batch
from training.chinese.data.examples import Sample
from training.chinese.data.shards import Symbols
from training.chinese.fit.objective import encode, mixed_precision, with_neighbours


class Watch:
    def __init__(self, sets: Mapping[str, Sequence[tuple[str, str]]], symbols: Symbols, rows: int) -> None:
        self._batches = {name: _batches(pairs, symbols, rows) for name, pairs in sets.items()}

    @torch.no_grad()
    def scores(self, network: MCSSpell, device: str) -> dict[str, float]:
        """F1 over tokens at each set's best threshold, which a change in the error rate does not move."""
        network.eval()
        with torch.compiler.set_stance("force_eager"), mixed_precision(device):
            scores = {
                name: _best_f1(torch.cat([_guesses(network, Batch(*(f.to(device) for f in b))) for b in batches], 1))
                for name, batches in self._batches.items()
            }
        network.train()
        return scores


def _batches(pairs: Sequence[tuple[str, str]], symbols: Symbols, rows: int) -> list[Batch]:
    packed = []
    for some in batched(pairs, 100):
        waiting = [Sample.from_pair(*pair) for pair in some]
        while waiting:
            packed.append(take_row(waiting))
    return [to_batch(some, symbols, np.random.default_rng(0)) for some in batched(packed, rows)]


def _guesses(network: MCSSpell, batch: Batch) -> Tensor:
    """[3, N]: of each token's likeliest change, its log-probability and whether it is right; whether one is wanted."""
    states = encode(network, batch)[0]
    ids, targets, edits, han = batch.ids.flatten(), batch.targets.flatten(), batch.edits.flatten(), network.han
    _, characters, edit_scores = network.score(with_neighbours(states), with_neighbours(ids))
    spelling, character = characters.scatter(1, ids.clamp(max=han - 1)[:, None], -torch.inf).max(1)
    editing, edit = edit_scores[:, 1:].max(1)
    spelling, editing = spelling.where(ids < han, -torch.inf), editing.where(edits != IGNORE, -torch.inf)
    right = torch.where(spelling > editing, character == targets, edit + 1 == edits)
    wanted = ((targets != IGNORE) & (targets != ids)) | (edits > Edit.NONE)
    return torch.stack([spelling.maximum(editing), right, wanted])


def _best_f1(guesses: Tensor) -> float:
    scores, right, wanted = guesses
    offered = torch.arange(1, len(scores) + 1, device=scores.device)
    return float((200 * right[scores.argsort(descending=True)].cumsum(0) / (offered + wanted.sum())).max())

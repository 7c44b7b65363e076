"""The network as the few steps that a runtime runs. The CPU's graphs are exported from these.

A stage reads its passes packed end to end in one row, so no work goes to padding.
"""

from typing import Any

import torch
from torch import Tensor

from proofreader.chinese.layout import FILLERS
from proofreader.chinese.network.mcsspell import MCSSpell


def stage(network: MCSSpell, number: int, given: Tensor, passes: Any) -> tuple[Tensor, Tensor]:
    """Stage 0 is given ids and positions [N, 2], the others states [N, width]. `passes` goes to the attention."""
    states = given if number else network.embed(given[:, 0], given[:, 1])
    states, doubts = network.stage(number, states[None], passes)
    return states.flatten(0, 1), doubts.flatten()


def score(network: MCSSpell, states: Tensor, windows: Tensor) -> tuple[Tensor, ...]:
    """The fields of `inference.reader.Scored`."""
    fused, characters, edits = network.score(states, windows)
    filler_scores, fillers = torch.topk(network.fill(states), FILLERS)
    return *network.lattice(fused, characters, windows[:, 1]), edits, fillers, filler_scores

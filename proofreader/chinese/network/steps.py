"""The network as the few steps that a runtime runs. The CPU's graphs are exported from these."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor, nn

from proofreader.chinese.layout import Config
from proofreader.chinese.network.ccops import CCOPS
from proofreader.chinese.network.mcsspell import MCSSpell


class Steps(nn.Module):
    def __init__(self, config: Config, weights: Mapping[str, np.ndarray]) -> None:
        super().__init__()
        self.network = MCSSpell(
            config, len(weights["characters"]), len(weights["output.bias"]), len(weights["likeness.relations"])
        )
        self.ccops = CCOPS(config.width)
        state = {n if n.startswith("ccops.") else f"network.{n}": torch.from_numpy(weights[n]) for n in weights}
        self.load_state_dict(state, assign=True)
        self.eval().requires_grad_(False)

    def run(self, step: str, *inputs: Tensor) -> tuple[Tensor, ...]:
        if step.startswith("stage"):
            return self._stage(int(step.removeprefix("stage")), *inputs)
        return self.network.score(*inputs) if step == "score" else self._select(*inputs)

    def _stage(self, number: int, given: Tensor, real: Tensor) -> tuple[Tensor, Tensor]:
        """Stage 0 takes ids, the others states. `real` is false for padding."""
        if number == 0:
            given = self.network.embed(given, torch.arange(given.shape[1], device=given.device))
        return self.network.stage(number, given, real[:, None, None])

    def _select(self, fused: Tensor, candidates: Tensor, positions: Tensor, clues: Tensor) -> tuple[Tensor, Tensor]:
        return self.ccops(fused, self.network.characters[candidates], self.network.positions[positions], clues)

"""The network in PyTorch: half precision on CUDA, and the full-precision reference on a CPU."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from proofreader.chinese.inference.reader import States
from proofreader.chinese.layout import Config
from proofreader.chinese.network import steps
from proofreader.chinese.network.encoder import SelfAttention
from proofreader.chinese.network.mcsspell import MCSSpell
from proofreader.runtime.chunks import even_slices

# Not cuDNN, which plans anew for every shape.
_ATTENTION = [SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


class _PackedAttention(SelfAttention):
    """Spreads the one packed row into padded ones, and packs the result again."""

    def forward(self, qkv: Tensor, passes: tuple[Tensor, Tensor, Tensor]) -> Tensor:
        spread, real, packed = passes
        return super().forward(qkv[0, spread], real[:, None, None]).flatten(0, 1)[packed][None]


class TorchRuntime:
    def __init__(self, config: Config, weights: Mapping[str, np.ndarray], device: str, precision: torch.dtype) -> None:
        self._device = device
        self._batch_tokens = 32_768 if device == "cuda" else 1024
        network = MCSSpell.load(config, weights, _PackedAttention)
        self.network = network.to(precision).to(device).requires_grad_(False)

    def stage(self, number: int, given: States, lengths: np.ndarray) -> tuple[Tensor, np.ndarray]:
        given, results = torch.as_tensor(given, device=self._device), []
        with torch.inference_mode(), sdpa_kernel(_ATTENTION):
            for passes, tokens in even_slices(lengths, self._batch_tokens):
                results.append(steps.stage(self.network, number, given[tokens], self._layout(lengths[passes])))
            states, doubts = map(torch.cat, zip(*results, strict=True))
        return states, doubts.cpu().numpy()

    def score(self, states: Tensor, windows: np.ndarray) -> Sequence[np.ndarray]:
        with torch.inference_mode():
            outputs = steps.score(self.network, states, torch.as_tensor(windows, device=self._device))
        return [output.cpu().numpy() for output in outputs]

    def _layout(self, lengths: np.ndarray) -> tuple[Tensor, ...]:
        places = np.arange(-(-lengths.max() // 8) * 8)  # the kernel would pad a mask of any other width itself
        real = places < lengths[:, None]
        spread = (lengths.cumsum() - lengths)[:, None] + places * real
        return tuple(torch.as_tensor(array, device=self._device) for array in (spread, real, np.flatnonzero(real)))

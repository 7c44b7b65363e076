"""The two steps of decoding, as functions of tensors alone, so that they can be exported to ONNX.

Each gives the log probabilities of the next letter, followed by the state that `advance` takes.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from proofreader.mongolian.network.evolved_transformer import EncoderDecoder
from proofreader.mongolian.network.layers import DecoderCache
from proofreader.mongolian.network.symbols import EDGE, PAD


class DecodingSteps(nn.Module):
    def __init__(self, network: EncoderDecoder) -> None:
        super().__init__()
        self.network = network.eval()
        self._cached_layers: list[nn.Module] = []

    def start(self, units: Tensor) -> tuple[Tensor, ...]:
        cache, present = DecoderCache(), units != PAD
        logits = self.network.decode(torch.full_like(units[:, :1], EDGE), self.network.encode(units), present, cache)
        self._cached_layers = list(cache.held)
        return logits[:, 0].log_softmax(-1), present, *cache.held.values()

    def advance(self, rows: Tensor, letters: Tensor, position: Tensor, *state: Tensor) -> tuple[Tensor, ...]:
        """Hypothesis i is row `rows[i]` of the step before, followed by `letters[i]`."""
        present, *held = (tensor.index_select(0, rows) for tensor in state)
        cache = DecoderCache(zip(self._cached_layers, held, strict=True))
        logits = self.network.decode(letters[:, None], None, present, cache, position)
        return logits[:, 0].log_softmax(-1), present, *cache.held.values()


class TorchSteps:
    """Runs the steps under torch. The state stays on the device."""

    def __init__(self, network: EncoderDecoder, device: str = "cpu") -> None:
        self._steps, self._device = DecodingSteps(network).to(device), device

    @torch.inference_mode()
    def run(self, step: str, inputs: Sequence[np.ndarray], state: Sequence[Tensor]) -> tuple[np.ndarray, list[Tensor]]:
        scores, *after = getattr(self._steps, step)(*(torch.from_numpy(x).to(self._device) for x in inputs), *state)
        return scores.cpu().numpy(), after

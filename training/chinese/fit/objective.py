"""The training loss of the candidate generator."""

import torch
from torch import Tensor, nn

from proofreader.chinese.layout import Edit
from proofreader.chinese.network.mcsspell import MCSSpell
from training.chinese.data.batches import IGNORE, Batch

PARTS = ("typed", "masked", "edits", "doubts")
_MOST_EDIT_NOISE = 0.1


def mixed_precision(device: str) -> torch.autocast:
    """Not on a CPU, where bfloat16 is far slower unless the processor has it built in."""
    return torch.autocast(device, torch.bfloat16, enabled=device == "cuda")


def with_neighbours(tokens: Tensor) -> Tensor:  # [N, ...] -> [N, 3, ...]
    return torch.stack([tokens.roll(1, 0), tokens, tokens.roll(-1, 0)], 1)


def encode(network: MCSSpell, batch: Batch) -> tuple[Tensor, Tensor]:
    """The last states [N, width], and each stage's doubts [stages, N]."""
    sentence = (batch.positions == 0).cumsum(1)
    visible = sentence[:, None, :, None] == sentence[:, None, None, :]
    states, doubts = network.embed(batch.ids, batch.positions), []
    for number in range(len(network.config.stages)):
        states, doubt = network.stage(number, states, visible)
        doubts.append(doubt.float().flatten())
    return states.flatten(0, 1), torch.stack(doubts)


class Objective(nn.Module):
    def __init__(self, network: MCSSpell, mask: int) -> None:
        super().__init__()
        self.network, self._mask = network, mask

    def compile_parts(self) -> None:
        """The layers share one compiled graph, which is far quicker to build than one for the whole."""
        for layer in self.network.layers:
            layer.compile(dynamic=False)
        self._losses = torch.compile(self._losses, dynamic=False)  # type: ignore[method-assign]

    def forward(self, batch: Batch) -> Tensor:
        """The weighted losses named in `PARTS`, a token."""
        with mixed_precision(batch.ids.device.type):
            return self._losses(*encode(self.network, batch), Batch(*(field.flatten() for field in batch)))

    def _losses(self, states: Tensor, doubts: Tensor, batch: Batch) -> Tensor:
        ids, han = batch.ids, self.network.han
        _, characters, edits = self.network.score(with_neighbours(states), with_neighbours(ids))
        masked, edit_noise = ids == self._mask, batch.noise.clamp(max=_MOST_EDIT_NOISE) * (batch.edits == Edit.NONE)
        spelling = _noisy_loss(characters, batch.targets, batch.noise)
        # The early heads learn whether the finished network will speak up, which is all that an exit needs to know.
        kept = characters.gather(1, ids.clamp(max=han - 1)[:, None])[:, 0] * (ids < han)
        alarm = (3 * (1 - (kept + edits[:, Edit.NONE]).detach().exp()).logit(1e-4)).sigmoid()
        doubting = nn.functional.binary_cross_entropy_with_logits(doubts, alarm.expand_as(doubts), reduction="none")
        parts = [
            spelling * ~masked,
            0.5 * spelling * masked,
            _noisy_loss(edits, batch.edits, edit_noise),
            0.5 * doubting.mean(0) * (~masked & (batch.edits != IGNORE)),
        ]
        return torch.stack(parts).mean(1)


def _noisy_loss(scores: Tensor, targets: Tensor, noise: Tensor) -> Tensor:
    """Cross-entropy that gives up where the network is sure that a label is one of the wrong ones."""
    chosen = scores.gather(1, targets.clamp(min=0)[:, None])[:, 0]
    return -torch.logaddexp(chosen + (-noise).log1p(), (noise + 1e-30).log()) * (targets != IGNORE)

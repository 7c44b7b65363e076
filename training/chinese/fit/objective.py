"""The training loss of the candidate generator."""

from contextlib import nullcontext

import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel

from proofreader.chinese.layout import STAGES, Edit
from proofreader.chinese.network.mcsspell import MCSSpell
from training.chinese.data.batches import IGNORE, Batch

PARTS = ("typed", "masked", "edits", "doubts")


def with_neighbours(tokens: Tensor) -> Tensor:  # [N, ...] -> [N, 3, ...]
    return torch.stack([tokens.roll(1, 0), tokens, tokens.roll(-1, 0)], 1)


class Objective(nn.Module):
    def __init__(self, network: MCSSpell, mask: int) -> None:
        super().__init__()
        self.network, self._mask = network, mask
        torch.backends.cuda.allow_fp16_bf16_reduction_math_sdp(True)  # despite its name, it holds on a CPU too

    def compile_parts(self) -> None:
        """The layers share one compiled graph, which is far quicker to build than one for the whole."""
        for layer in self.network.layers:
            layer.compile(dynamic=False)
        self._losses = torch.compile(self._losses, dynamic=False)  # type: ignore[method-assign]

    def forward(self, batch: Batch) -> Tensor:
        """The weighted losses named in `PARTS`, a token."""
        sentence = (batch.positions == 0).cumsum(1)
        visible = sentence[:, None, :, None] == sentence[:, None, None, :]
        # On a CPU, the fused attention is three times slower backwards than plain products.
        attention = nullcontext() if batch.ids.is_cuda else sdpa_kernel(SDPBackend.MATH)
        with attention, torch.autocast(batch.ids.device.type, torch.bfloat16):
            states, doubts = self.network.embed(batch.ids, batch.positions), []
            states = states if states.is_cuda else states.bfloat16()  # the type that a layer gives back
            for number in range(len(STAGES)):
                states, doubt = self.network.stage(number, states, visible)
                doubts.append(doubt.float())
            return self._losses(states.flatten(0, 1), torch.stack(doubts).flatten(1), batch)

    def _losses(self, states: Tensor, doubts: Tensor, batch: Batch) -> Tensor:
        ids, _, targets, edits, proofread = (field.flatten() for field in batch)
        _, scores, edit_scores = self.network.score(with_neighbours(states), with_neighbours(ids))
        spelling = nn.functional.nll_loss(scores, targets, reduction="none")
        editing = nn.functional.nll_loss(edit_scores, edits, reduction="none")
        masked = ids == self._mask
        # Where unproofread text looks clearly wrong to the network, it probably is: do not teach it as right.
        believed = (proofread > 0) | (targets != ids) | (spelling < 1.6)
        unmarked_edit = (proofread == 0) & (edits == Edit.NONE) & (editing > 2.3)
        # The early heads learn whether the finished network will speak up, which is all that an exit needs to know.
        kept = torch.where(
            ids < self.network.han, scores.gather(1, ids.clamp(max=self.network.han - 1)[:, None])[:, 0], 0
        )
        content = (kept.exp() * edit_scores[:, Edit.NONE].exp()).detach()
        alarm = (3 * (1 - content).logit(1e-4)).sigmoid().expand_as(doubts)
        doubting = nn.functional.binary_cross_entropy_with_logits(doubts, alarm, reduction="none")
        parts = [
            spelling * (believed & ~masked),
            0.5 * spelling * masked,
            editing * (~unmarked_edit),
            0.5 * doubting.mean(0) * (~masked & (edits != IGNORE)),
        ]
        return torch.stack(parts).mean(1)

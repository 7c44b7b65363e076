"""The training loss."""

import torch
from torch import Tensor, nn

from proofreader.chinese.layout import RADIUS, EditTag
from proofreader.chinese.network.mcsspell import RULED_OUT, MCSSpell
from training.chinese.data.batches import IGNORE, Batch

PARTS = ("typed", "masked", "edits", "doubts", "fillers", "paths")
_EXIT = -3.5  # log-odds of doubt: about where calibration will put the exits
_MOST_EDIT_NOISE = 0.1
_PATH_ROWS = 6  # one row in so many trains CCOPS, which is dear
_GAP_TOKENS = 96  # a batch has fewer gaps than one in so many tokens


def mixed_precision(device: str) -> torch.autocast:
    """Not on a CPU, where bfloat16 is a hundred times slower unless the processor has it built in."""
    return torch.autocast(device, torch.bfloat16, enabled=device == "cuda")


def with_neighbours(tokens: Tensor) -> Tensor:  # [N, ...] -> [N, 3, ...]
    return torch.stack([tokens.roll(1, 0), tokens, tokens.roll(-1, 0)], 1)


def encode(network: MCSSpell, batch: Batch, cropped: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
    """The last states [N, width], each stage's doubts [stages, N], and which tokens never left [N]."""
    sentence = (batch.positions == 0).cumsum(1)
    together = sentence[:, None, :, None] == sentence[:, None, None, :]
    ends = (batch.positions == 0) | (batch.positions.roll(-1, 1) == 0)
    states, doubts = network.embed(batch.ids, batch.positions), []
    doubted = kept = torch.ones_like(ends)
    for number in range(len(network.config.stages)):
        states, doubt = network.stage(number, states, together & kept[:, None, None])
        doubts.append(doubt.flatten())
        if cropped is not None:  # these rows are read as `inference.reader` reads them
            doubted = doubted & ((doubt >= _EXIT) | ~cropped)
            kept = ends | (nn.functional.max_pool1d(doubted.float(), 2 * RADIUS + 1, 1, RADIUS) > 0)
    return states.flatten(0, 1), torch.stack(doubts), doubted.flatten()


class Objective(nn.Module):
    def __init__(self, network: MCSSpell, mask: int) -> None:
        super().__init__()
        self.network, self._mask = network, mask

    def compile_parts(self) -> None:
        """The layers share one compiled graph, which is far quicker to build than one for the whole."""
        for layer in self.network.layers:
            layer.compile(dynamic=False)
        self._losses = torch.compile(self._losses, dynamic=False)  # type: ignore[method-assign]

    def forward(self, batch: Batch, cropped_share: float = 0.0) -> Tensor:
        """The weighted losses named in `PARTS`, a token. In `cropped_share` of the rows, tokens leave early."""
        rows, length = batch.ids.shape
        cropped = torch.arange(rows, device=batch.ids.device)[:, None] >= rows * (1 - cropped_share)
        flat = Batch(*(field.flatten(0, 1) for field in batch))
        with mixed_precision(batch.ids.device.type):
            states, doubts, counted = encode(self.network, batch, cropped)
            whole = (~cropped).expand(rows, length).flatten()
            few = max(1, rows // _PATH_ROWS) * length
            parts, fused, characters = self._losses(states, doubts, counted, whole, flat, few)
            paths = self._path_loss(fused, characters, Batch(*(field[:few] for field in flat)), length)
            return torch.cat([parts, torch.stack([0.5 * self._filler_loss(states, flat), 0.15 * paths])])

    def _losses(
        self, states: Tensor, doubts: Tensor, counted: Tensor, whole: Tensor, batch: Batch, few: int
    ) -> tuple[Tensor, Tensor, Tensor]:
        ids, han = batch.ids, self.network.han
        fused, characters, edits = self.network.score(with_neighbours(states), with_neighbours(ids))
        masked, edit_noise = ids == self._mask, batch.noise.clamp(max=_MOST_EDIT_NOISE) * (batch.edits == EditTag.NONE)
        spelling = _noisy_loss(characters, batch.targets, batch.noise) * counted
        # The early heads learn whether the finished network will speak up, which is all that an exit needs to know.
        kept = characters.gather(1, ids.clamp(max=han - 1)[:, None])[:, 0] * (ids < han)
        alarm = (2 * (1 - (kept + edits[:, EditTag.NONE]).detach().exp()).logit(1e-4) + 2).sigmoid()
        doubting = nn.functional.binary_cross_entropy_with_logits(doubts, alarm.expand_as(doubts), reduction="none")
        parts = [
            spelling * ~masked,
            0.4 * spelling * masked,
            _noisy_loss(edits, batch.edits, edit_noise) * counted,
            0.6 * doubting.mean(0) * (whole & ~masked & (batch.edits != IGNORE)),
        ]
        return torch.stack(parts).mean(1), fused[:few], characters[:few]

    def _filler_loss(self, states: Tensor, batch: Batch) -> Tensor:
        """A fixed number of places, gaps first, keeps every shape the same."""
        gaps = batch.missing[:, 0].topk(len(states) // _GAP_TOKENS).indices
        fillers = self.network.fill(states[torch.stack([gaps - 1, gaps], 1)]).flatten(0, 1)
        return nn.functional.nll_loss(fillers, batch.missing[gaps].flatten(), reduction="sum") / len(states)

    def _path_loss(self, fused: Tensor, characters: Tensor, batch: Batch, length: int) -> Tensor:
        """Equation 22: minus the log-probability of the paths that agree with the labels."""
        candidates, scores, edges = self.network.lattice(fused, characters, batch.ids)
        right = (candidates == batch.targets[:, None]) & (scores > RULED_OUT)
        otherwise = batch.noise.log().clamp(min=RULED_OUT)[:, None]
        agreement = torch.where(right | ~right.any(1, keepdim=True), 0.0, otherwise)
        both = torch.stack([scores, scores + agreement])
        every, agreeing = log_total((both[..., None] + edges).unflatten(1, (-1, length)))
        return (every - agreeing).sum() / len(scores)


def _noisy_loss(scores: Tensor, targets: Tensor, noise: Tensor) -> Tensor:
    """Cross-entropy that gives up where the network is sure that a label is one of the wrong ones."""
    chosen = scores.gather(1, targets.clamp(min=0)[:, None])[:, 0]
    return -torch.logaddexp(chosen + (-noise).log1p(), (noise + 1e-30).log()) * (targets != IGNORE)


def log_total(steps: Tensor) -> Tensor:
    """Over all paths through steps [..., T, K, K] that end on the first candidate. T is a power of two."""
    while steps.shape[-3] > 1:  # in pairs, because a GPU is slow at many small steps
        steps = (steps[..., ::2, :, :, None] + steps[..., 1::2, None, :, :]).logsumexp(-2)
    return steps[..., 0, :, 0].logsumexp(-1)

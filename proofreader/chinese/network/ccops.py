"""CCOPS: scores for the candidates of a lattice and for the edges between neighbours (equations 9 to 20).

The paper leaves a candidate's state undefined. Here it is the position's fused vector plus the candidate's embedding
and BERT's position embedding, narrowed first, so that 49 pairs a position cost little. A candidate's own score also
takes in the clues of `proofreader.chinese.spelling.clues`, the masked second look among them.
"""

import torch
from torch import Tensor, nn

from proofreader.chinese.layout import CLUES

PAIR_WIDTH = 64


class CCOPS(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.context = nn.Linear(width, PAIR_WIDTH)
        self.candidate = nn.Linear(width, PAIR_WIDTH, bias=False)
        self.position = nn.Linear(width, PAIR_WIDTH, bias=False)
        self.clues = nn.Linear(CLUES, PAIR_WIDTH)
        self.dropout = nn.Dropout(0.3)
        self.qkv = nn.Linear(PAIR_WIDTH, 3 * PAIR_WIDTH, bias=False)
        self.norm = nn.LayerNorm(PAIR_WIDTH)
        self.coherence = nn.Sequential(nn.Linear(2 * PAIR_WIDTH, PAIR_WIDTH), nn.GELU(), nn.Linear(PAIR_WIDTH, 1))
        self.weigh = nn.Sequential(nn.Linear(CLUES, 64), nn.GELU(), nn.Linear(64, 32), nn.GELU(), nn.Linear(32, 1))
        self.weigh_linearly = nn.Linear(CLUES, 1, bias=False)

    def forward(self, fused: Tensor, candidates: Tensor, positions: Tensor, clues: Tensor) -> tuple[Tensor, Tensor]:
        """For N columns of K candidates, the typed one first: what to add to each score [N, K], and the edges
        [N, K, K] from each column to the next (the last is meaningless).

        fused and positions [N, width]; candidates [N, K, width]; clues [N, K, CLUES].
        """
        place = self.context(self.dropout(0.1 * fused)) + self.position(positions)
        states = self.dropout(place[:, None] + self.candidate(candidates)) + self.clues(clues)
        here = self.qkv(states)
        left, right = here[:, :, None], torch.cat([here[1:], here[:1]])[:, None]  # [N, K, 1, 3W], [N, 1, K, 3W]
        pairs = torch.cat([self.norm(_attend(left, right)), self.norm(_attend(right, left))], -1)
        edges = self.coherence(pairs)[..., 0]
        scores = (self.weigh(clues) + self.weigh_linearly(clues))[..., 0]
        return scores - scores[:, :1], edges - edges[:, :1, :1]  # leaving the text as typed scores zero


def _attend(own: Tensor, other: Tensor) -> Tensor:
    """Attention of one candidate over itself and its neighbour. A softmax over two keys is a sigmoid."""
    query, key, value = own.split(PAIR_WIDTH, -1)
    _, other_key, other_value = other.split(PAIR_WIDTH, -1)
    share = ((query * (other_key - key)).sum(-1, keepdim=True) * PAIR_WIDTH**-0.5).sigmoid()
    return value + share * (other_value - value)

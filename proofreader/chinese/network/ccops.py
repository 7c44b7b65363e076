"""CCOPS: scores for the edges between neighbouring candidates of a lattice (equations 9 to 20).

The paper leaves a candidate's state undefined. Here it is the position's fused vector plus the candidate's embedding,
narrowed first, so that 49 pairs a position cost little.
"""

import torch
from torch import Tensor, nn

PAIR_WIDTH = 64


class CCOPS(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.context = nn.Linear(width, PAIR_WIDTH)
        self.candidate = nn.Linear(width, PAIR_WIDTH, bias=False)
        self.score = nn.Linear(2, PAIR_WIDTH, bias=False)
        self.qkv = nn.Linear(PAIR_WIDTH, 3 * PAIR_WIDTH, bias=False)
        self.norm = nn.LayerNorm(PAIR_WIDTH)
        self.coherence = nn.Sequential(nn.Linear(2 * PAIR_WIDTH, PAIR_WIDTH), nn.GELU(), nn.Linear(PAIR_WIDTH, 1))

    def forward(self, fused: Tensor, candidates: Tensor, scores: Tensor) -> Tensor:
        """For N columns of K candidates, the typed one first: the edges [N, K, K] from each column to the next.

        fused [N, width]; the candidates' embeddings [N, K, width] and log-probabilities [N, K].
        """
        likely = torch.stack([scores.clamp(min=-12) / 6, scores.exp()], -1).to(fused.dtype)
        # BERT's embeddings are a thirtieth the size of its states.
        here = self.qkv(self.context(0.3 * fused)[:, None] + self.candidate(10 * candidates) + self.score(likely))
        left, right = here[:, :, None], torch.cat([here[1:], here[:1]])[:, None]  # [N, K, 1, 3W], [N, 1, K, 3W]
        pairs = torch.cat([self.norm(_attend(left, right)), self.norm(_attend(right, left))], -1)
        edges = self.coherence(pairs)[..., 0].float()
        return edges - edges[:, :1, :1]  # leaving the text as typed scores zero


def _attend(own: Tensor, other: Tensor) -> Tensor:
    """Attention of one candidate over itself and its neighbour. A softmax over two keys is a sigmoid."""
    query, key, value = own.split(PAIR_WIDTH, -1)
    _, other_key, other_value = other.split(PAIR_WIDTH, -1)
    share = ((query * (other_key - key)).sum(-1, keepdim=True) * PAIR_WIDTH**-0.5).sigmoid()
    return value + share * (other_value - value)

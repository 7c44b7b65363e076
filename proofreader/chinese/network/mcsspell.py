"""MCSSpell (Zhang et al., section III).

BERT reads the sentence. Its state at each character is fused with that character's sound and shape, and scores every
Han character as a replacement. `ccops` then scores the edges between the best candidates. To start from all that BERT
knows, the fusion's LayerNorm and output layer are those of its masked-LM head. Sound and shape also join the input,
which the paper does not do. Three small heads go further: `edits` finds missing, extra and swapped characters, `gap`
guesses what is missing, and `doubts` lets clean text leave early.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from proofreader.chinese.layout import Config, EditTag
from proofreader.chinese.network.ccops import CCOPS
from proofreader.chinese.network.encoder import Layer, SelfAttention
from proofreader.chinese.network.glyphs import GLYPH_WIDTH
from proofreader.chinese.network.likeness import Likeness
from proofreader.chinese.network.pinyin import PINYIN_WIDTH, PinyinEncoder
from proofreader.chinese.vocabulary import MAX_TOKENS

RULED_OUT = -1e4


def _head(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


class MCSSpell(nn.Module):
    glyphs: Tensor

    def __init__(
        self, config: Config, vocabulary: int, han: int, syllables: int, attention: type[SelfAttention] = SelfAttention
    ) -> None:
        super().__init__()
        self.config, self.han, width = config, han, config.width
        self.characters = nn.Embedding(vocabulary, width)
        self.positions = nn.Embedding(MAX_TOKENS, width)
        self.register_buffer("glyphs", torch.zeros(vocabulary, GLYPH_WIDTH))
        self.pinyin = PinyinEncoder(vocabulary, width)
        self.input_hints = nn.Linear(PINYIN_WIDTH + GLYPH_WIDTH, width, bias=False)
        self.input_norm = nn.LayerNorm(width, eps=1e-12)
        self.layers = nn.ModuleList(Layer(config, attention) for _ in range(config.stages[-1]))
        self.semantics = nn.Linear(width, width)
        self.glyph_projection = nn.Linear(GLYPH_WIDTH, width, bias=False)
        self.fusion_norm = nn.LayerNorm(width, eps=1e-12)
        self.output_bias = nn.Parameter(torch.zeros(han))
        self.likeness = Likeness(vocabulary, han, syllables, width)
        self.ccops = CCOPS(width)
        self.edits = _head(3 * width, 192, len(EditTag))
        self.gap = nn.Linear(2 * width, width)
        self.gap_end = nn.Linear(width, width)
        self.doubts = nn.ModuleList(_head(width, 64, 1) for _ in config.stages)

    @classmethod
    def load(
        cls, config: Config, weights: Mapping[str, np.ndarray], attention: type[SelfAttention] = SelfAttention
    ) -> MCSSpell:
        sizes = (len(weights[name]) for name in ("glyphs", "output_bias", "likeness.relations"))
        vocabulary, han, syllables = sizes
        with torch.device("meta"):
            network = cls(config, vocabulary, han, syllables, attention)
        network.load_state_dict({name: torch.from_numpy(weights[name]) for name in weights}, assign=True)
        return network.eval()

    def embed(self, ids: Tensor, positions: Tensor) -> Tensor:  # [B, T] -> [B, T, width]
        hints = self.input_hints(torch.cat([self.pinyin.embed(ids), self.glyphs[ids]], -1))
        # BERT's embeddings are small, so the hints are scaled down to learn at the pace of the rest.
        return self.input_norm(self.characters(ids) + self.positions(positions) + 0.03 * hints)

    def stage(self, number: int, states: Tensor, visible: Any) -> tuple[Tensor, Tensor]:
        """Run the layers up to `config.stages[number]`. Also gives the log-odds [B, T] that each token is wrong."""
        for index in range((0, *self.config.stages)[number], self.config.stages[number]):
            states = self.layers[index](states, visible)
        return states, self.doubts[number](states)[..., 0].float()

    def score(self, states: Tensor, windows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Of N positions: the fused vectors [N, width], and the log-probabilities of each Han character (equations 6
        and 7) and of each `EditTag`.

        `states` [N, 3, width] and the ids `windows` [N, 3] are those before, at and after each.
        """
        typed = windows[:, 1]
        sound_and_shape = self.pinyin(windows) + self.glyph_projection(self.glyphs[typed])
        fused = self.fusion_norm(nn.functional.gelu(self.semantics(states[:, 1])) + 0.1 * sound_and_shape)
        scores = self._output(fused) + self.likeness(fused, typed)
        return fused, scores.log_softmax(-1), self.edits(states.flatten(1)).float().log_softmax(-1)

    def fill(self, states: Tensor) -> Tensor:
        """Log-probabilities [N, 2, han] of the first and second character that a gap before each position lacks."""
        first = nn.functional.gelu(self.gap(states[:, :2].flatten(1)))
        both = torch.stack([first, nn.functional.gelu(self.gap_end(first))], 1)
        return self._output(self.fusion_norm(both)).log_softmax(-1)

    def lattice(self, fused: Tensor, characters: Tensor, typed: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """From `score`: the candidates [N, K] with the typed one first, their scores, and the edges to the next row."""
        own, is_han = typed.clamp(max=self.han - 1)[:, None], (typed < self.han)[:, None]
        rivals = characters.detach().scatter(1, own, RULED_OUT).topk(self.config.top_k).indices
        scores = [
            torch.where(is_han, characters.gather(1, own), 0.0),
            torch.where(is_han, characters.gather(1, rivals), RULED_OUT),
        ]
        candidates, together = torch.cat([typed[:, None], rivals], 1), torch.cat(scores, 1)
        return candidates, together, self.ccops(fused, self.characters(candidates), together.detach())

    def _output(self, vectors: Tensor) -> Tensor:
        return nn.functional.linear(vectors, self.characters.weight[: self.han], self.output_bias).float()

"""MCSSpell's candidate generation (Zhang et al., section III B). `ccops` then picks a path through the candidates.

BERT reads the sentence. Its state at each character is fused with that character's sound and shape, and scores every
Han character as a replacement. To start from all that BERT knows, the fusion's LayerNorm and output layer are those of
its masked-LM head, and everything added starts at zero. Sound and shape also join the input, which the paper does not
do. Two small heads go further: `edits` finds missing and extra characters, and `doubts` lets clean sentences leave
early.
"""

import torch
from torch import Tensor, nn

from proofreader.chinese.layout import Config, Edit
from proofreader.chinese.network.encoder import Layer
from proofreader.chinese.network.glyphs import GLYPH_WIDTH
from proofreader.chinese.network.likeness import Likeness
from proofreader.chinese.network.pinyin import PINYIN_WIDTH, PinyinEncoder
from proofreader.chinese.vocabulary import MAX_TOKENS


def _head(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


class MCSSpell(nn.Module):
    characters: Tensor
    positions: Tensor
    glyphs: Tensor

    def __init__(self, config: Config, vocabulary: int, han: int, syllables: int) -> None:
        super().__init__()
        self.config, self.han, width = config, han, config.width
        self.register_buffer("characters", torch.zeros(vocabulary, width))
        self.register_buffer("positions", torch.zeros(MAX_TOKENS, width))
        self.register_buffer("glyphs", torch.zeros(vocabulary, GLYPH_WIDTH))
        self.pinyin = PinyinEncoder(vocabulary, width)
        self.input_hints = nn.Linear(PINYIN_WIDTH + GLYPH_WIDTH, width, bias=False)
        self.input_norm = nn.LayerNorm(width, eps=1e-12)
        self.layers = nn.ModuleList(Layer(config) for _ in range(config.stages[-1]))
        self.semantics = nn.Linear(width, width)
        self.glyph_projection = nn.Linear(GLYPH_WIDTH, width, bias=False)
        self.fusion_norm = nn.LayerNorm(width, eps=1e-12)
        self.output = nn.Linear(width, han)  # its weight is `characters[:han]`
        self.likeness = Likeness(vocabulary, han, syllables, width)
        # With both neighbours: a gap often shows on the character before it.
        self.edits = _head(3 * width, 128, len(Edit))
        self.doubts = nn.ModuleList(_head(width, 64, 1) for _ in config.stages)

    def embed(self, ids: Tensor, positions: Tensor) -> Tensor:  # [B, T] -> [B, T, width]
        hints = self.input_hints(torch.cat([self.pinyin.embed(ids), self.glyphs[ids]], -1))
        # BERT's embeddings are small, so the hints are scaled down to learn at the pace of the rest.
        return self.input_norm(self.characters[ids] + self.positions[positions] + 0.03 * hints)

    def stage(self, number: int, states: Tensor, visible: Tensor | None) -> tuple[Tensor, Tensor]:
        """Run the layers up to `config.stages[number]`. Also gives the log-odds [B, T] that each token is wrong."""
        for index in range((0, *self.config.stages)[number], self.config.stages[number]):
            states = self.layers[index](states, visible)
        return states, self.doubts[number](states)[..., 0]

    def score(self, states: Tensor, windows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Of N positions: the fused vectors [N, width], and the log-probabilities of each Han character (equations 6
        and 7) and of each `Edit`.

        `states` [N, 3, width] and the ids `windows` [N, 3] are those before, at and after each.
        """
        typed = windows[:, 1]
        sound_and_shape = self.pinyin(windows) + self.glyph_projection(self.glyphs[typed])
        fused = self.fusion_norm(nn.functional.gelu(self.semantics(states[:, 1])) + 0.1 * sound_and_shape)
        scores = self.output(fused) + self.likeness(fused, typed)
        return fused, scores.float().log_softmax(-1), self.edits(states.flatten(1)).float().log_softmax(-1)

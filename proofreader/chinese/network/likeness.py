"""How easily each candidate is mistyped as the character on the page.

Not in the paper, which leaves this to be learned from far more data. The context decides how much each kind of
likeness counts.
"""

import torch
from torch import Tensor, nn

from proofreader.chinese.layout import Sound

LOOKALIKES = 40
_SECOND_READING = 0.6  # how much it counts


class Likeness(nn.Module):
    syllables: Tensor
    relations: Tensor
    lookalikes: Tensor
    resemblance: Tensor

    def __init__(self, vocabulary: int, han: int, syllables: int, width: int) -> None:
        super().__init__()
        self.han = han
        # A character's two commonest readings; the first twice if it has one; 0 for none.
        self.register_buffer("syllables", torch.zeros(vocabulary, 2, dtype=torch.long))
        self.register_buffer("relations", torch.zeros(syllables, syllables, dtype=torch.long))  # of `Sound`
        self.register_buffer("lookalikes", torch.zeros(vocabulary, LOOKALIKES, dtype=torch.long))
        self.register_buffer("resemblance", torch.zeros(vocabulary, LOOKALIKES))
        self.weights = nn.Linear(width, Sound.UNRELATED + 3)

    def forward(self, fused: Tensor, typed: Tensor) -> Tensor:  # [N, width], [N] -> [N, han]
        sound, shape, shape_squared, copy = self.weights(fused).float().split([Sound.UNRELATED, 1, 1, 1], -1)
        relation = self.relations[self.syllables[typed]].amin(1)  # [N, syllables]
        # A row to each syllable, because whole rows are quick to gather.
        by_syllable = torch.cat([sound, torch.zeros_like(copy)], -1).gather(1, relation).T
        first, second = self.syllables[: self.han].unbind(1)
        by_sound = by_syllable[first] + _SECOND_READING * (first != second)[:, None] * by_syllable[second]
        resemblance = self.resemblance[typed].float()
        places = torch.cat([self.lookalikes[typed], typed.clamp(max=self.han - 1)[:, None]], -1)
        bonuses = torch.cat(
            [resemblance * (shape + shape_squared * resemblance), copy * (typed < self.han)[:, None]], -1
        )
        return by_sound.T.scatter_add(1, places, bonuses)

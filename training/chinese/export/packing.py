"""Leave a batch's padding out of the exported layers.

The products run over all real tokens as one row, which keeps them large whatever the sentences' lengths. Attention
runs a sentence at a time, so that no result depends on what shares its batch.
"""

from typing import Any

import onnx
import torch
from torch import Tensor, nn

from proofreader.chinese.network.mcsspell import MCSSpell


def attend_function(heads: int) -> onnx.FunctionProto:
    """A row of `bounds` has the token and channel where a sentence's queries start and end, then keys and values."""
    return onnx.parser.parse_function(f"""<domain: "proofreader", opset_import: ["": 17, "com.microsoft": 1]>
Attend (qkv, bounds) => (mixed) {{
    shape = Shape<end = 1>(bounds)
    count = Squeeze(shape)
    none = SequenceEmpty()
    axes = Constant<value_ints = [1, 2]>()
    parts = Loop(count, , none) <body = each (int64 number, bool go, seq(float) done) => (bool on, seq(float) more) {{
        on = Identity(go)
        own = Gather(bounds, number)
        q, q_end, k, k_end, v, v_end = Split(own)
        query = Slice(qkv, q, q_end, axes)
        key = Slice(qkv, k, k_end, axes)
        value = Slice(qkv, v, v_end, axes)
        part = com.microsoft.MultiHeadAttention<num_heads = {heads}>(query, key, value)
        more = SequenceInsert(done, part)
    }}>
    mixed = ConcatFromSequence<axis = 1>(parts)
}}""")


class _Attend(torch.autograd.Function):
    """Only traced: `forward` gives the shape, and `symbolic` the node."""

    @staticmethod
    def forward(_: Any, qkv: Tensor, bounds: Tensor) -> Tensor:
        return qkv.chunk(3, -1)[0].clone()

    @staticmethod
    def symbolic(graph: Any, qkv: Any, bounds: Any) -> Any:
        shape = [1, None, qkv.type().varyingSizes()[-1] // 3]
        return graph.op("proofreader::Attend", qkv, bounds).setType(qkv.type().with_sizes(shape))


class _PackedAttention(nn.Module):
    def forward(self, qkv: Tensor, bounds: Tensor) -> Tensor:
        return _Attend.apply(qkv, bounds)


def pack(network: MCSSpell) -> None:
    """After this, the network is only good for export."""
    for layer in range(len(network.layers)):
        network.set_submodule(f"layers.{layer}.attention", _PackedAttention())
    stage = network.stage

    def packed_stage(number: int, states: Tensor, visible: Tensor) -> tuple[Tensor, Tensor]:
        real = visible[:, 0, 0]
        lengths = real.sum(1)
        starts = lengths.cumsum(0) - lengths
        corners = ((starts + end * lengths, (part + end) * network.config.width) for part in range(3) for end in (0, 1))
        bounds = [side for token, channel in corners for side in (token, torch.full_like(token, channel))]
        row = states.flatten(0, 1)[real.flatten().nonzero()[:, 0]]
        states, doubts = stage(number, row[None], torch.stack(bounds, 1))
        places = starts[:, None] + real.long().cumsum(1) - 1  # padding repeats the last real token
        return states.flatten(0, 1)[places], doubts.flatten()[places]

    network.stage = packed_stage  # type: ignore[assignment, method-assign]

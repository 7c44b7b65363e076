"""Attention for the exported layers, whose products run over all tokens of a batch as one row.

It runs a pass at a time, so that no result depends on what shares its batch.
"""

from typing import Any

import onnx
import torch
from torch import Tensor

from proofreader.chinese.network.encoder import SelfAttention


def attend_function(heads: int) -> onnx.FunctionProto:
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


def pass_bounds(lengths: Tensor, width: int) -> Tensor:
    """For each pass, the token and channel at which its queries start and end, then its keys and values."""
    starts = lengths.cumsum(0) - lengths
    corners = ((starts + end * lengths, (part + end) * width) for part in range(3) for end in (0, 1))
    return torch.stack([side for token, channel in corners for side in (token, torch.full_like(token, channel))], 1)


class _Attend(torch.autograd.Function):
    """Only traced: `forward` gives the shape, and `symbolic` the node."""

    @staticmethod
    def forward(_: Any, qkv: Tensor, bounds: Tensor) -> Tensor:
        return qkv.chunk(3, -1)[0].clone()

    @staticmethod
    def symbolic(graph: Any, qkv: Any, bounds: Any) -> Any:
        shape = [1, None, qkv.type().varyingSizes()[-1] // 3]
        return graph.op("proofreader::Attend", qkv, bounds).setType(qkv.type().with_sizes(shape))


class ExportedAttention(SelfAttention):
    def forward(self, qkv: Tensor, bounds: Tensor) -> Tensor:
        return _Attend.apply(qkv, bounds)

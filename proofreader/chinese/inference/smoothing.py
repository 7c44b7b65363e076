"""The tensors of the CPU's int8 products.

BERT has a few channels some twenty times larger than the rest, which would take most of the 256 levels. So each input
channel is centred and stretched by its range on real text, and the matrix undoes that, as in SmoothQuant.
A product with no recorded range, after GELU, finds a step for each token as it runs.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from proofreader.runtime.int8 import to_int8

_EVENNESS = 0.75  # 1 would give each channel all the levels, and leave the unevenness to the matrix
_NARROWEST = 0.7  # of the median range: a channel that was quiet in the sample may not be elsewhere
_PARTS = (".codes", ".scales", ".stretch", ".shift", ".offset")


def graph_tensors(
    weights: Mapping[str, np.ndarray], ranges: Mapping[str, np.ndarray], names: Sequence[str]
) -> dict[str, np.ndarray]:
    """The tensors that a graph names."""
    tensors = {name: weights[name] for name in names if not name.endswith(_PARTS)}
    for layer in (name.removesuffix(".codes") for name in names if name.endswith(".codes")):
        matrix, bias = weights[f"{layer}.weight"], weights[f"{layer}.bias"]
        parts = _smoothed(matrix, bias, *ranges[layer]) if layer in ranges else _rounded(matrix, bias)
        tensors |= {f"{layer}.{part}": np.ascontiguousarray(tensor) for part, tensor in parts.items()}
    return tensors


def _rounded(matrix: np.ndarray, bias: np.ndarray) -> dict[str, np.ndarray]:
    codes, scales = to_int8(matrix)
    return {"codes": codes.T, "scales": scales, "offset": bias}


def _smoothed(
    matrix: np.ndarray, bias: np.ndarray, low: np.ndarray, high: np.ndarray, mean: np.ndarray
) -> dict[str, np.ndarray]:
    """`round(inputs * stretch + shift) @ codes * scales + offset` stands for `inputs @ matrix.T + bias`."""
    centre, reach = (high + low) / 2, (high - low) / 2
    reach = np.maximum(reach, _NARROWEST * np.median(reach))
    step = reach**_EVENNESS / np.abs(matrix).max(0) ** (1 - _EVENNESS)
    step *= (reach / step).max() / 127
    parts = _rounded(matrix * step, bias)
    # Exact for the mean input, whatever the rounding did to the matrix.
    offset = bias + matrix @ mean - ((mean - centre) / step) @ parts["codes"] * parts["scales"]
    return parts | {"stretch": 1 / step, "shift": -centre / step, "offset": offset}

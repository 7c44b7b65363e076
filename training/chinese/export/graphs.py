"""Export the network's steps as ONNX graphs without weights, its large products in int8."""

import io
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from proofreader.chinese.layout import CLUES, TOP_K, Config
from proofreader.chinese.network.steps import Steps
from training.chinese.export.packing import attend_function, pack
from training.chinese.export.ranges import int8_layers, is_rectified

_PROBE = """<ir_version: 8, opset_import: ["": 17]>
probe (uint8[R, K] left, int8[K, C] right) => (int32[R, C] product) { product = MatMulInteger(left, right) }"""


def _constant(graph: Any, value: float | list[int], kind: torch.dtype = torch.float32) -> Any:
    return graph.op("Constant", value_t=torch.tensor(value, dtype=kind))


def _product(graph: Any, rounded: Any, zero: Any, codes: Any, step: Any, scales: Any, *offset: Any) -> Any:
    weights_zero = _constant(graph, 0, torch.int8)
    return graph.op("com.microsoft::MatMulIntegerToFloat", rounded, codes, step, scales, zero, weights_zero, *offset)


def _shaped(product: Any, rows: Any, codes: Any) -> Any:
    return product.setType(rows.type().with_sizes([*[None] * (rows.type().dim() - 1), codes.type().sizes()[1]]))


class _SmoothedProduct(torch.autograd.Function):
    """Only traced: `forward` gives the shape, and `symbolic` the nodes."""

    @staticmethod
    def forward(_: Any, levels: Tensor, codes: Tensor, scales: Tensor, offset: Tensor) -> Tensor:
        return levels @ codes.float() * scales + offset

    @staticmethod
    def symbolic(graph: Any, levels: Any, codes: Any, scales: Any, offset: Any) -> Any:
        step, zero = _constant(graph, 1), _constant(graph, 128, torch.uint8)
        rounded = graph.op("QuantizeLinear", levels, step, zero)
        return _shaped(_product(graph, rounded, zero, codes, step, scales, offset), levels, codes)


class _RectifiedProduct(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, rows: Tensor, codes: Tensor, scales: Tensor) -> Tensor:
        return rows @ codes.float() * scales

    @staticmethod
    def symbolic(graph: Any, rows: Any, codes: Any, scales: Any) -> Any:
        # After GELU nothing lies below -0.17, so nearly all of the 256 levels can go to the positive side.
        peak = graph.op("Max", graph.op("ReduceMax", rows, axes_i=[-1]), _constant(graph, 1.2))
        step = graph.op("Mul", peak, _constant(graph, 1 / 223))
        steps, zero = graph.op("Reshape", step, _constant(graph, [-1], torch.long)), _constant(graph, 32, torch.uint8)
        zeros = graph.op("Expand", zero, graph.op("Shape", steps))
        rounded = graph.op("QuantizeLinear", rows, steps, zeros, axis_i=1)  # the batch is one packed row
        # No offset here: with a step for each row, ONNX Runtime would scale it too.
        return _shaped(_product(graph, rounded, zero, codes, step, scales), rows, codes)


class _Int8Linear(nn.Module):
    """`proofreader.chinese.inference.smoothing` supplies its tensors."""

    def __init__(self, linear: nn.Linear, rectified: bool) -> None:
        super().__init__()
        self._rectified = rectified
        self.codes = nn.Buffer(torch.zeros(linear.weight.T.shape, dtype=torch.int8))
        self.scales, self.offset = (nn.Buffer(torch.rand(linear.out_features)) for _ in range(2))
        self.stretch, self.shift = (nn.Buffer(torch.rand(linear.in_features)) for _ in range(2))

    def forward(self, inputs: Tensor) -> Tensor:
        if self._rectified:
            return _RectifiedProduct.apply(inputs, self.codes, self.scales) + self.offset
        return _SmoothedProduct.apply(inputs * self.stretch + self.shift, self.codes, self.scales, self.offset)


class _Step(nn.Module):
    def __init__(self, steps: Steps, name: str) -> None:
        super().__init__()
        self.steps, self._name = steps, name

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self.steps.run(self._name, *inputs)


def export_graphs(config: Config, weights: Mapping[str, np.ndarray], folder: Path) -> dict[str, list[str]]:
    """Write a graph a step. Gives the tensors that each needs."""
    steps, width = Steps(config, weights), config.width
    pack(steps.network)
    for name, linear in int8_layers(steps.network).items():
        steps.network.set_submodule(name, _Int8Linear(linear, is_rectified(name)))

    def ids(*shape: int) -> Tensor:
        return torch.zeros(shape, dtype=torch.long)

    real = torch.ones(2, 5, dtype=torch.bool)
    examples = {f"stage{n}": (torch.zeros(2, 5, width) if n else ids(2, 5), real) for n in range(len(config.stages))}
    scored = (torch.zeros(2, 3, width), ids(2, 3))
    columns = (torch.zeros(3, width), ids(3, TOP_K + 1), ids(3), torch.zeros(3, TOP_K + 1, CLUES))
    folder.mkdir(exist_ok=True)
    onnx.save(onnx.parser.parse_model(_PROBE), folder / "probe.onnx")
    every: dict[str, tuple[Tensor, ...]] = {**examples, "score": scored, "select": columns}
    return {step: _export(_Step(steps, step), inputs, step, folder) for step, inputs in every.items()}


def _export(module: _Step, inputs: tuple[Tensor, ...], step: str, folder: Path) -> list[str]:
    names = [f"input{i}" for i in range(len(inputs))]
    # Besides the rows, the number of tokens or candidates may vary.
    varying = {"score": [], "select": ["input1", "input3"]}.get(step, names)
    axes = {name: {0: "rows", 1: "columns"} if name in varying else {0: "rows"} for name in names}
    traced: Any = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module.eval(), inputs, traced, input_names=names, dynamic_axes=axes, dynamo=False,
            opset_version=17, do_constant_folding=False, keep_initializers_as_inputs=True,
        )  # fmt: skip
    model = onnx.load_from_string(traced.getvalue())
    graph = model.graph
    used = [given for given in graph.input if given.name in names]  # not the weights
    del graph.input[:]
    graph.input.extend(used)
    renamed = {t.name: t.name.removeprefix("steps.").removeprefix("network.") for t in graph.initializer}
    for tensor in graph.initializer:
        onnx.external_data_helper.set_external_data(tensor, "supplied-at-load")
        tensor.ClearField("raw_data")
        tensor.name = renamed[tensor.name]
    for node in graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]
        node.ClearField("name")
    del graph.value_info[:]
    if step.startswith("stage"):
        model.functions.append(attend_function(module.steps.network.config.heads))
    onnx.save(model, folder / f"{step}.onnx")
    return sorted(renamed.values())

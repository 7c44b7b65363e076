"""Export the speller's decoding steps as ONNX graphs without weights. Needed only when the network's code changes."""

import argparse
import io
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor

from proofreader.mongolian.network.evolved_transformer import evolved_transformer
from proofreader.mongolian.network.onnx_steps import GRAPH_FILES
from proofreader.mongolian.network.steps import DecodingSteps
from proofreader.mongolian.network.symbols import EDGE
from proofreader.mongolian.tables import FOLDER


def export_graphs(folder: Path) -> None:
    steps = DecodingSteps(evolved_transformer()).requires_grad_(False)
    for weight in steps.parameters():
        weight.normal_()  # the exporter would merge weights that are equal
    units, rows = torch.full((2, 5), EDGE), torch.tensor([0, 1, 1])
    _, *state = steps.start(units)
    _export(steps, "start", (units,), folder)
    _export(steps, "advance", (rows, torch.full_like(rows, EDGE), torch.tensor(1), *state), folder)


def _export(steps: DecodingSteps, step: str, inputs: tuple[Tensor, ...], folder: Path) -> None:
    axes = {
        f"input{i}": {axis: f"size{i}_{axis}" for axis in range(min(tensor.ndim, 2))} for i, tensor in enumerate(inputs)
    }
    traced: Any = io.BytesIO()
    steps.forward = getattr(steps, step)
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            steps.eval(), inputs, traced, input_names=list(axes), dynamic_axes=axes, dynamo=False,
            opset_version=17, do_constant_folding=False,
        )  # fmt: skip
    model = onnx.load_from_string(traced.getvalue())
    stored = {f"network.{name}": name for name in steps.network.state_dict()}
    for tensor in model.graph.initializer:
        if tensor.name in stored:
            onnx.external_data_helper.set_external_data(tensor, "supplied-at-load")
            tensor.ClearField("raw_data")
            tensor.name = stored[tensor.name]
    short = {name: f"v{i}" for i, name in enumerate(name for node in model.graph.node for name in node.output)}
    renamed = short | stored  # the exporter's own names would be most of the file
    for node in model.graph.node:
        node.input[:], node.output[:] = ([renamed.get(n, n) for n in names] for names in (node.input, node.output))
        node.ClearField("name")
    for output in model.graph.output:
        output.name = renamed[output.name]
        output.type.tensor_type.ClearField("shape")
    del model.graph.value_info[:]
    onnx.save(model, folder / GRAPH_FILES[step])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=FOLDER)
    export_graphs(parser.parse_args().output)

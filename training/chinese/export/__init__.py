"""Give a checkpoint folder the ranges, graphs and manifest that the product needs."""

from pathlib import Path

from safetensors.numpy import save_file

from proofreader.chinese.checkpoint import read_vocabulary
from training.chinese.export.graphs import export_graphs
from training.chinese.export.manifest import write_manifest
from training.chinese.export.ranges import input_ranges
from training.chinese.fit.backbone import calibration_batch
from training.chinese.fit.ccops import save_selector, untrained_selector
from training.chinese.fit.start import network_from, read_weights


def export(folder: Path, sample: list[str]) -> None:
    if not (folder / "ccops.safetensors").exists():
        save_selector(untrained_selector(), folder)
    weights = read_weights(folder, "backbone", "tables", "adapter", "ccops")
    ids = calibration_batch(read_vocabulary(folder), sample, length=40)
    save_file(input_ranges(network_from(weights), ids), folder / "ranges.safetensors")
    write_manifest(folder, export_graphs(weights, folder / "graphs"))

"""Give a checkpoint folder the ranges, graphs and manifest that the product needs."""

from __future__ import annotations

import json
import zlib
from pathlib import Path

from safetensors.numpy import save_file

from proofreader.chinese.checkpoint import read_vocabulary
from training.chinese.backbone import calibration_batch
from training.chinese.ccops import save_selector, untrained_selector
from training.chinese.graphs import export_graphs
from training.chinese.ranges import input_ranges
from training.chinese.start import network_from, read_weights


def export(folder: Path, sample: list[str]) -> None:
    if not (folder / "ccops.safetensors").exists():
        save_selector(untrained_selector(), folder)
    weights = read_weights(folder, "backbone", "tables", "adapter", "ccops")
    ids = calibration_batch(read_vocabulary(folder), sample, length=40)
    save_file(input_ranges(network_from(weights), ids), folder / "ranges.safetensors")
    seal(folder, export_graphs(weights, folder / "graphs"))


def seal(folder: Path, graphs: dict[str, list[str]] | None = None) -> None:
    """Write the manifest, after any of the files has changed."""
    manifest = folder / "manifest.json"
    files = [path for path in sorted(folder.rglob("*.*")) if path.name not in ("README.md", manifest.name)]
    checksums = {path.relative_to(folder).as_posix(): zlib.crc32(path.read_bytes()) for path in files}
    graphs = graphs or json.loads(manifest.read_bytes())["graphs"]
    manifest.write_bytes(json.dumps({"checksums": checksums, "graphs": graphs}, indent=0).encode())
    for path in files:
        path.chmod(0o644)  # safetensors writes for the owner alone

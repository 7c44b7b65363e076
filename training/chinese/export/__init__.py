"""Give a checkpoint folder the ranges, graphs, lexicon and manifest that the product needs."""

from pathlib import Path

from safetensors.numpy import save_file

from proofreader.chinese.checkpoint import ModelFolder
from proofreader.chinese.network.mcsspell import MCSSpell
from training.chinese.data.batches import Material, Mix
from training.chinese.export.graphs import export_graphs
from training.chinese.export.lexicon import write_lexicon
from training.chinese.export.manifest import write_manifest
from training.chinese.export.ranges import input_ranges

_SAMPLE = Mix(error_rate=0.02, mask_rate=0, pair_share=0)


def export(model: ModelFolder, shards: Path, sample_rows: int = 64) -> None:
    material = Material(shards, model.vocabulary, model.tensors("tables"))
    sample = next(material.batches(lambda: _SAMPLE, sample_rows, seed=0))
    save_file(input_ranges(MCSSpell.load(model.config, model.weights()), sample), model.folder / "ranges.safetensors")
    write_lexicon(material.facts, model.folder)
    write_manifest(model.folder, export_graphs(model))

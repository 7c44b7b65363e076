"""Give a checkpoint folder the counts, ranges, graphs and manifest that the product needs."""

from safetensors.numpy import save_file

from proofreader.chinese.checkpoint import ModelFolder
from training.chinese.data.batches import Material
from training.chinese.export.counts import write_counts
from training.chinese.export.graphs import export_graphs
from training.chinese.export.ngrams import write_ngrams
from training.chinese.export.ranges import input_ranges
from training.chinese.fit.ccops import save_selector, untrained_selector
from training.chinese.fit.start import network_from
from training.chinese.fit.verifier import UNTRAINED, save_verifier
from training.chinese.manifest import write_manifest


def export(model: ModelFolder, material: Material, sample_rows: int = 50) -> None:
    """The selector and the verifier fitted the weights before, so they start again."""
    folder = model.folder
    save_selector(untrained_selector(model.config.width), folder)
    save_verifier(UNTRAINED, folder)
    write_counts(material.facts, folder)
    write_ngrams(material, folder)
    weights = model.tensors("backbone", "tables", "adapter", "ccops")
    ranges = input_ranges(network_from(model.config, weights), material.sample(sample_rows))
    save_file(ranges, folder / "ranges.safetensors")
    write_manifest(folder, export_graphs(model.config, weights, folder / "graphs"))

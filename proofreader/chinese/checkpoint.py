"""The files of models/chinese, read with numpy alone.

config.json            the network's shape
backbone.safetensors   BERT, compressed once: its layers in 4 bits, its embeddings in 8
tables.safetensors     what is known of each character: readings, glyph vector, look-alikes
adapter.safetensors    everything trained on top of that backbone; low-rank updates are merged on reading
ccops.safetensors      the path selector
ranges.safetensors     what the inputs of the int8 products span
vocabulary.tsv         a token a line, with its readings
counts.json.xz         how often words occur, and how often writers typed one character for another
ngrams.safetensors     how often tokens, and runs of two and three, occur
verifier.json          the weights of the clues to a swap or a gap
calibration.json       from the network's odds to a finding's confidence
graphs/                the network's steps for ONNX Runtime, without weights
manifest.json          a checksum for each file, and the tensors that each graph needs

A compressed matrix `x` is stored as `x.codes` and `x.scales`, and a low-rank update to it as `x.left.T @ x.right`.
"""

import json
import zlib
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from statistics import NormalDist

import numpy as np
from safetensors.numpy import load

from proofreader.chinese.layout import Config
from proofreader.chinese.vocabulary import Vocabulary
from proofreader.messages import Message, ProofreaderError
from proofreader.runtime.bundled import MODELS

FOLDER = MODELS / "chinese"
GROUP = 128  # weights that share a scale in a 4-bit matrix
_QUANTILES = np.array([NormalDist().inv_cdf(p) for p in np.linspace(0.05, 0.95, 16)])
LEVELS = (_QUANTILES / _QUANTILES[-1]).astype(np.float32)  # denser near zero, as the weights are
_BYTE_LEVELS = np.stack([LEVELS[np.arange(256) & 15], LEVELS[np.arange(256) >> 4]], -1)


def expand(codes: np.ndarray, scales: np.ndarray) -> np.ndarray:
    if codes.dtype == np.int8:
        return codes * scales[:, None]
    groups = _BYTE_LEVELS.take(codes, axis=0).reshape(*scales.shape, GROUP)
    return (groups * scales[..., None].astype(np.float32)).reshape(len(codes), -1)


class Weights(Mapping[str, np.ndarray]):
    """The network's tensors by name, each expanded and merged when it is asked for."""

    def __init__(self, stored: Mapping[str, np.ndarray]) -> None:
        self.stored = stored
        names = (name.removesuffix(".codes") for name in stored if not name.endswith(".scales"))
        self._names = [name for name in names if not name.endswith((".left", ".right"))]
        self._names += ["output.weight"] if "output.bias" in stored else []

    def __getitem__(self, name: str) -> np.ndarray:
        tensor = self.unmerged(name)
        if f"{name}.left.codes" in self.stored:
            tensor += self.unmerged(f"{name}.left").T @ self.unmerged(f"{name}.right")
        return tensor

    def unmerged(self, name: str) -> np.ndarray:
        if name == "output.weight":
            return self["characters"][: len(self["output.bias"])]
        if name not in self.stored:
            return expand(self.stored[f"{name}.codes"], self.stored[f"{name}.scales"])
        tensor = self.stored[name]
        return tensor.astype(np.float32 if tensor.dtype.kind == "f" else np.int64)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class ModelFolder:
    """Those files as they stand. Training reads them before there is a manifest."""

    def __init__(self, folder: Path = FOLDER) -> None:
        self.folder = folder

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def tensors(self, *files: str) -> Weights:
        return Weights({name: t for file in files for name, t in load(self.read(f"{file}.safetensors")).items()})

    @cached_property
    def config(self) -> Config:
        stored = json.loads(self.read("config.json"))
        return Config(**stored | {"stages": tuple(stored["stages"])})

    @cached_property
    def readings(self) -> dict[str, list[str]]:
        """Of every token, in the order of their ids."""
        lines = (self.folder / "vocabulary.tsv").read_text(encoding="utf-8").rstrip("\n").split("\n")
        return {token: readings for token, *readings in (line.split("\t") for line in lines)}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(list(self.readings))


class Checkpoint(ModelFolder):
    """A finished folder. Each file is checked against the manifest at once, so damage never shows as wrong advice."""

    def __init__(self, folder: Path = FOLDER) -> None:
        super().__init__(folder)
        try:
            self.manifest = json.loads(self.read("manifest.json"))
            self.checksums: dict[str, int] = dict(self.manifest["checksums"])
        except ValueError, KeyError, TypeError:
            raise self._damaged("manifest.json") from None
        for name, checksum in self.checksums.items():
            if zlib.crc32(self.read(name)) != checksum:
                raise self._damaged(name)

    def read(self, name: str) -> bytes:
        try:
            return super().read(name)
        except OSError:
            raise self._damaged(name) from None

    @cached_property
    def weights(self) -> Weights:
        return self.tensors("backbone", "tables", "adapter", "ccops")

    def _damaged(self, name: str) -> ProofreaderError:
        return ProofreaderError(
            Message("The model file {path} is damaged or missing: install Proofreader again.", path=self.folder / name)
        )

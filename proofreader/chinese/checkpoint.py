"""The files of models/chinese, read with numpy alone.

config.json              the network's shape
weights-N.safetensors    the network, in as many files as keep each one small
tables.safetensors       what is known of each character: readings, glyph vector, look-alikes
ranges.safetensors       what the inputs of the int8 products span
vocabulary.tsv           a token a line, with its readings
lexicon.json.xz          common words, idioms, and rare characters that stand in for common ones
calibration.json         the early exits, and the way from the network's odds to a finding's confidence
graphs/                  the network's steps for ONNX Runtime, without weights
manifest.json            a checksum for each file, and the tensors that each graph needs

A large matrix `x` is stored in int8, as `x.codes` and one of `x.scales` a row.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from proofreader.chinese.layout import Config
from proofreader.chinese.vocabulary import Vocabulary
from proofreader.messages import Message, ProofreaderError
from proofreader.runtime.bundled import MODELS

FOLDER = MODELS / "chinese"
WEIGHT_FILES = "weights-*.safetensors"


class Weights(Mapping[str, np.ndarray]):
    """The tensors of some files by name, each expanded when it is asked for."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._stored = {name: tensor for file in files for name, tensor in load_file(file).items()}
        self._names = [name.removesuffix(".codes") for name in self._stored if not name.endswith(".scales")]

    def __getitem__(self, name: str) -> np.ndarray:
        if name not in self._stored:
            return self._stored[f"{name}.codes"] * self._stored[f"{name}.scales"][:, None]
        tensor = self._stored[name]
        return tensor.astype(np.float32 if tensor.dtype.kind == "f" else np.int64)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class ModelFolder:
    """Those files as they stand. Training reads them before there is a manifest."""

    def __init__(self, folder: Path = FOLDER) -> None:
        self.folder = folder

    @cached_property
    def config(self) -> Config:
        stored = json.loads((self.folder / "config.json").read_bytes())
        return Config(**stored | {"stages": tuple(stored["stages"])})

    @cached_property
    def readings(self) -> dict[str, list[str]]:
        """Of every token, in the order of their ids."""
        lines = (self.folder / "vocabulary.tsv").read_text(encoding="utf-8").rstrip("\n").split("\n")
        return {token: readings for token, *readings in (line.split("\t") for line in lines)}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(list(self.readings))

    def tensors(self, name: str) -> Weights:
        return Weights([self.folder / f"{name}.safetensors"])

    def weights(self) -> Weights:
        """All that the network holds."""
        return Weights([*self.folder.glob(WEIGHT_FILES), self.folder / "tables.safetensors"])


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
            return (self.folder / name).read_bytes()
        except OSError:
            raise self._damaged(name) from None

    def _damaged(self, name: str) -> ProofreaderError:
        return ProofreaderError(
            Message("The model file {path} is damaged or missing: install Proofreader again.", path=self.folder / name)
        )

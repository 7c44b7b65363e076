"""Write what is known of each character: readings, glyph vector and look-alikes."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from pypinyin.contrib.tone_convert import to_normal
from safetensors.numpy import save_file

from proofreader.chinese.checkpoint import ModelFolder
from proofreader.runtime.int8 import to_int8
from training.chinese.data import shapes, sounds


def write_tables(data: Path, folder: Path, words: Mapping[str, int]) -> None:
    vocabulary = ModelFolder(folder).vocabulary
    han = vocabulary.tokens[: vocabulary.han_count]
    readings = sounds.readings(han, words)
    toneless = [(to_normal(readings[c][0]), to_normal(readings[c][-1])) for c in han]
    syllables = ["", *sorted({syllable for pair in toneless for syllable in pair})]
    halves = [[f"{side}:{half}" for side, half in enumerate(sounds.split(first))] for first, _ in toneless]
    parts = ["", *sorted({half for pair in halves for half in pair})]

    pictures = shapes.images(han, data)
    glyphs, accuracy = shapes.pretrain_glyphs(pictures)
    print(f"ResNet5 names {accuracy:.1%} of {len(han)} characters")
    lookalikes, resemblance = shapes.lookalikes(han, pictures, data)

    def for_every_token(rows: np.ndarray) -> np.ndarray:
        return np.pad(rows, ((0, len(vocabulary.tokens) - len(han)), (0, 0)))

    tables = {
        "pinyin.parts": for_every_token(np.array([[parts.index(half) for half in pair] for pair in halves], np.uint8)),
        "likeness.syllables": for_every_token(np.array([[syllables.index(s) for s in p] for p in toneless], np.int16)),
        "likeness.relations": sounds.relations(syllables),
        "likeness.lookalikes": for_every_token(lookalikes.numpy().astype(np.int16)),
    }
    for name, matrix in (("glyphs", glyphs), ("likeness.resemblance", resemblance)):
        tables[f"{name}.codes"], tables[f"{name}.scales"] = to_int8(for_every_token(matrix.numpy()))
    save_file(tables, folder / "tables.safetensors")
    rows = ("\t".join([token, *readings.get(token, ())]) + "\n" for token in vocabulary.tokens)
    (folder / "vocabulary.tsv").write_text("".join(rows), encoding="utf-8")

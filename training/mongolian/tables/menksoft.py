"""Derive, for each of Menksoft's private-use glyphs, its letter, its written units and how it joins."""

import re
from pathlib import Path

import yaml

from proofreader.mongolian.script import LETTERS, MENKSOFT, transliterate
from proofreader.mongolian.script.shapes import UNITS
from training.mongolian.data.corpus import read_lines

# Units with the same ink as others, which the shaper reports as those others.
_SAME_INK = {
    ("Dd", "medi"): "OA",
    ("Dd", "fina"): "OA",
    ("H", "medi"): "AA",
    ("Hx", "medi"): "NN",
    ("Cr", "init"): "OO",
}
_UNIT = re.compile("[A-Z][a-z0-9]*")


def read_glyphs(data: Path) -> dict[str, tuple[str, list[str], str]]:
    """Each Hudum glyph's letter, its units by their standard names, and its position."""
    names = yaml.safe_load((data / "mongolian/menksoft/glyphs.yaml").read_text(encoding="utf-8"))
    glyphs = {}
    for code, name in names.items():
        if re.match(f"[{MENKSOFT}]", chr(code)):
            letter, units, position, *_ = names.get(name, name).split(".")
            if (character := chr(int(letter.removeprefix("uni"), 16))) in LETTERS:
                glyphs[chr(code)] = transliterate(character), _UNIT.findall(units), position
    return glyphs


def menksoft_table(data: Path) -> dict[str, str]:
    return {
        glyph: f"{letter} {''.join(_SAME_INK.get((unit, position)) or UNITS[unit] for unit in units)} {position}"
        for glyph, (letter, units, position) in read_glyphs(data).items()
    }


def names_for(data: Path, split: str) -> list[str]:
    """The Menksoft names, of which one in four serves for fitting and the rest for reporting."""
    names = sorted({name for line in read_lines(data, "menksoft/names.txt.xz") for name in line.split(" ") if name})
    return [name for i, name in enumerate(names) if (i % 4 == 0) == (split == "dev")]

"""The choices that change what is found."""

from dataclasses import dataclass
from typing import Literal

Device = Literal["auto", "cpu", "cuda"]
Sensitivity = Literal["careful", "default", "thorough"]


@dataclass(frozen=True)
class Options:
    sensitivity: Sensitivity = "default"
    disabled_rules: frozenset[str] = frozenset()
    # Mongolian: accept both o and u, and both ö and ü, after the first syllable.
    accept_both_rounded_vowels: bool = False
    # Mongolian: path of the font that the text was typed in, when shapes should be matched in that font.
    mongolian_font: str | None = None

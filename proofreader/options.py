"""The choices that change what is found."""

from collections.abc import Collection
from dataclasses import dataclass, replace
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
    enabled_rules: frozenset[str] = frozenset()  # of those that are off by default

    def switched(self, *, on: Collection[str] = (), off: Collection[str] = ()) -> Options:
        """These options with some rules switched. A rule that is in both lists is on."""
        return replace(
            self,
            disabled_rules=self.disabled_rules.union(off).difference(on),
            enabled_rules=self.enabled_rules.difference(off).union(on),
        )

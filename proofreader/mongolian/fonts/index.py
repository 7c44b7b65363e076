"""The lexicon filed under the glyph codes of one font, for text that was typed to look right in that font."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from proofreader.messages import Message, ProofreaderError
from proofreader.mongolian.fonts.glyph_codes import GlyphCoder, Inventory, Renderer, cutting_line
from proofreader.mongolian.lexicon.entries import Lexicon
from proofreader.mongolian.script import from_reading
from proofreader.mongolian.tables import FOLDER, loading_model, read_table, write_table

FORMAT = b"1"  # change it when glyph codes change, so that old indexes are built again
WORDS_FOR_THE_LINE = 300
SHAPES_A_STEP = 500
MOST_PIECES = 5000  # a font that gives more has no even backbone to cut at
_LINE, _PIECES = "line", "pieces"

Progress = Callable[[int, int], None]  # shapes done, shapes in all


class FontIndex:
    def __init__(self, renderer: Renderer, table: Mapping[str, str]) -> None:
        first, last = map(int, table[_LINE].split(" "))
        inventory = Inventory([int(piece, 16) for piece in table[_PIECES].split()])
        self.coder, self.table = GlyphCoder(renderer, (first, last), inventory), table

    def __getitem__(self, codes: str) -> list[tuple[str, str]]:
        """The lexicon's key and form for each word that has these codes."""
        cells = self.table.get(codes, "").split()
        return list(zip(cells[::2], cells[1::2], strict=True))


def prepare(font_path: str | os.PathLike[str], progress: Progress | None = None) -> FontIndex:
    """The index of this font: from the user's cache, or built and put there."""
    renderer = Renderer(Path(font_path))
    with loading_model(FOLDER / Lexicon.FILE):
        version = hashlib.sha256(FORMAT + renderer.data + (FOLDER / Lexicon.FILE).read_bytes()).hexdigest()[:24]
    cached = user_cache_path("proofreader") / "mongolian-fonts" / f"{version}.tsv.xz"
    with suppress(ProofreaderError, KeyError, ValueError):
        return FontIndex(renderer, read_table(cached))
    table = build_table(renderer, Lexicon(read_table(FOLDER / Lexicon.FILE)), progress)
    with suppress(OSError):  # without a cache the index still serves this run
        cached.parent.mkdir(parents=True, exist_ok=True)
        write_table(cached, table, preset=1)
    return FontIndex(renderer, table)


def build_table(renderer: Renderer, lexicon: Lexicon, progress: Progress | None = None) -> dict[str, str]:
    keys = list(lexicon)
    sample = (lexicon[key][0].forms[0] for key in keys[:: 1 + len(keys) // WORDS_FOR_THE_LINE])
    line = cutting_line(renderer.render(from_reading(form)) for form in sample)
    coder = GlyphCoder(renderer, line, Inventory())
    words: dict[str, list[str]] = defaultdict(list)
    for first in range(0, len(keys), SHAPES_A_STEP):
        for key in keys[first : first + SHAPES_A_STEP]:
            for form in (form for entry in lexicon[key] for form in entry.forms):
                words[coder.codes(from_reading(form))] += key, form
        if len(coder.inventory.pieces) > MOST_PIECES:
            raise ProofreaderError(Message("This font has no even backbone, so shapes cannot be matched in it."))
        if progress:
            progress(min(first + SHAPES_A_STEP, len(keys)), len(keys))
    table = {codes: " ".join(cells) for codes, cells in words.items()}
    return table | {_LINE: f"{line[0]} {line[1]}", _PIECES: " ".join(f"{p:x}" for p in coder.inventory.pieces)}

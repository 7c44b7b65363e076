"""Time the checker beside the paper's pipeline, on the same mistyped prose, with models loaded and caches empty."""

import gc
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from proofreader import Proofreader
from proofreader.mongolian.fonts.glyph_codes import ABOVE, BELOW, EM, GlyphCoder, Inventory, Renderer, cut, cutting_line
from proofreader.mongolian.lexicon.entries import Lexicon
from proofreader.mongolian.network.speller import Speller
from proofreader.mongolian.script import from_latin, from_reading, words
from proofreader.mongolian.script.shapes import key_of_shape, shape
from proofreader.mongolian.tables import FOLDER, read_table
from training.mongolian.compare import FONT
from training.mongolian.data.corpus import read_pairs
from training.mongolian.reporting import print_table, run

REPEATS = 3
UNKNOWN_WORD = from_latin("zafrEnkqwic")  # makes the checker load its network

Job = Callable[[], object]


def published_codes(font: ImageFont.FreeTypeFont, coder: GlyphCoder, word: str) -> str:
    """As the paper has it: an image of the whole word, cut at that word's own cutting line."""
    picture = Image.new("1", (int(font.getlength(word)) + EM, ABOVE + BELOW))
    ImageDraw.Draw(picture).text((EM // 2, ABOVE), word, 1, font, "ls")
    image = np.asarray(picture)[::-1].T
    return coder.name(word, cut(image, cutting_line([image])))


def paper_pipeline(text: str, as_published: bool) -> Job:
    """Render and cut every word, look its codes up, and decode each unknown word by itself with our network."""
    typed = [match.group() for match in words(text)]
    renderer, speller = Renderer(FONT), Speller.load(FOLDER)
    coder = GlyphCoder(renderer, cutting_line(map(renderer.render, typed[:300])), Inventory())
    codes = partial(published_codes, ImageFont.truetype(FONT, EM), coder) if as_published else coder.codes
    # Only the part of the lexicon that this text can reach is indexed, which is quicker and finds the same words.
    lexicon = Lexicon(read_table(FOLDER / Lexicon.FILE))
    entries = (entry for key in sorted({key_of_shape(shape(word)) for word in typed}) for entry in lexicon[key][::-1])
    index = {codes(from_reading(form)): form for entry in entries for form in entry.forms}

    def correct(word: str) -> object:
        return index.get(codes(word)) or speller.spell([key_of_shape(shape(word))], constrained=False)

    return lambda: [correct(match.group()) for match in words(text)]


def ours(text: str) -> Job:
    proofreader = Proofreader(device="cpu")
    proofreader.check(UNKNOWN_WORD)
    return partial(proofreader.check, text)


def _time(prepare: Callable[[], Job]) -> float:
    job = prepare()
    gc.collect()
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def best_seconds(contenders: Mapping[str, Callable[[], Job]]) -> dict[str, float]:
    """The best of each contender's runs. They take turns, and each run has a new process, so no cache carries over."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        rounds = [list(pool.map(_time, contenders.values())) for _ in range(REPEATS)]
    return dict(zip(contenders, map(min, zip(*rounds, strict=True)), strict=True))


def report(data: Path, split: str) -> None:
    text = "\n".join(typed for typed, _ in read_pairs(data, f"{split}/prose.tsv"))
    count = len(list(words(text)))
    times = best_seconds(
        {
            "Ours": partial(ours, text),
            "The paper's pipeline": partial(paper_pipeline, text, as_published=True),
            "The same, with our cached glyphs and one cutting line": partial(paper_pipeline, text, as_published=False),
        }
    )
    rows = [(name, f"{count / took:,.0f}", f"{took / times['Ours']:.1f}") for name, took in times.items()]
    print_table(f"Mongolian speed, {count:,} words", ("Method", "Words a second", "We are faster by"), rows)


if __name__ == "__main__":
    run(report, __doc__)

"""Compute the tables in models/mongolian from the data folder."""

import argparse
from pathlib import Path

from proofreader.mongolian.lexicon.context import ContextModel
from proofreader.mongolian.lexicon.entries import Lexicon
from proofreader.mongolian.lexicon.inflection import Inflections
from proofreader.mongolian.lexicon.letter_model import LetterModel
from proofreader.mongolian.script import legacy
from proofreader.mongolian.tables import FOLDER, write_table
from training.mongolian.data.corpus import Corpus
from training.mongolian.tables.count import count_context, count_inflections, count_letters
from training.mongolian.tables.menksoft import menksoft_table
from training.mongolian.tables.vote import vote_lexicon


def build(data: Path, folder: Path) -> None:
    corpus = Corpus.read(data)
    lexicon = vote_lexicon(corpus)
    stems, endings = count_inflections(lexicon)
    tables = {
        Lexicon.FILE: lexicon.table,
        Inflections.STEMS: stems,
        Inflections.ENDINGS: endings,
        LetterModel.FILE: count_letters(lexicon),
        ContextModel.FILE: count_context(corpus),
        legacy.FILE: menksoft_table(data),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        write_table(folder / name, table)
        print(f"{name}: {len(table):,} rows, {(folder / name).stat().st_size:,} bytes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--output", type=Path, default=FOLDER)
    args = parser.parse_args()
    build(args.data, args.output)

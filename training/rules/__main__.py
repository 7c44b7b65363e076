"""Compute the tables in models/rules: python -m training.rules DATA."""

import argparse
import lzma
from pathlib import Path

from proofreader.chinese.rules.words.tables import FOLDER, SUFFIX
from training.rules import characters, words
from training.rules.sources import Sources

TABLES = {
    "scripts": characters.scripts,
    "sounds": characters.sounds,
    "families": characters.families,
    "traditional-words": characters.traditional_words,
    "standard-forms": words.standard_forms,
    "places": words.places,
    "capitals": words.capitals,
    "measure-words": words.measure_words,
    "terms": words.terms,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds chinese/lists and chinese/text")
    parser.add_argument("--only", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--out", type=Path, default=FOLDER)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.only:
        table = TABLES[name](Sources(arguments.data / "chinese"))
        rows = "".join(f"{key}\t{value}\n" for key, value in sorted(table.items()))
        (arguments.out / (name + SUFFIX)).write_bytes(lzma.compress(rows.encode()))
        print(f"{name}: {len(table):,} rows", flush=True)


if __name__ == "__main__":
    main()

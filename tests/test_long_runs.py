"""Long runs of a few characters. A pattern that backtracks over them takes hours, and a linear one a moment."""

import random
import subprocess
import sys
from contextlib import suppress

from proofreader import Dictionary, ProofreaderError
from proofreader.chinese.classical import classical_spans
from proofreader.chinese.punctuation import find_punctuation
from proofreader.other_languages import language_notes
from proofreader.prose import plain_prose
from proofreader.sentences import split_sentences
from proofreader.storage.words import parse_dictionary
from proofreader.terms import find_terms

LENGTH = 100_000
OPENINGS = ["", "见 www.example.org", "http://", "甲(", "甲@", "甲。", "他说“", "甲の"]
UNITS = [*"._ -!a1甲，。\t\uffff\u202f", "a.", "a-", "/甲", ". ", "www."]


def read_long_runs():
    chance = random.Random(0)
    for unit in UNITS:
        for opening in ["见 www.example.org", *chance.sample(OPENINGS, 2)]:
            text = opening + unit * (LENGTH // len(unit)) + chance.choice(["", " 7", "乙"])
            prose = plain_prose(text)
            assert len(prose) == len(text)
            for sentence in split_sentences(prose):
                list(classical_spans(sentence.text))
            list(find_punctuation(text, prose, 0, len(text)))
            list(find_terms(Dictionary(rules={"甲乙": "丙"}), text, prose, 0, len(text)))
            list(language_notes(prose))
            with suppress(ProofreaderError):
                parse_dictionary(text)


def test_no_long_run_hangs_a_check():
    # In a process of its own, since nothing interrupts a regular expression.
    subprocess.run([sys.executable, __file__], check=True, timeout=120)


def test_a_leader_after_an_address_is_not_part_of_it():
    assert plain_prose("www.example.org" + "." * 60 + " 7").endswith("." * 60 + " 7")


if __name__ == "__main__":
    read_long_runs()

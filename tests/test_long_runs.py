"""Long runs of a few characters. A pattern that backtracks over them takes hours, and a linear one a moment."""

import random
import subprocess
import sys
from contextlib import suppress

from proofreader import Dictionary, Options, Proofreader, ProofreaderError
from proofreader.chinese.classical import classical_spans
from proofreader.mongolian.script import words
from proofreader.rules.other_languages import language_notes
from proofreader.rules.registry import RULES
from proofreader.storage.words import parse_dictionary
from proofreader.text.prose import plain_prose
from proofreader.text.sentences import split_sentences

LENGTH = 100_000
OPENINGS = ["", "见 www.example.org", "http://", "甲(", "甲@", "甲。", "他说“", "甲の"]
UNITS = [*"._ -!a1甲，。\t\uffff\u202f\u200d\u180a", "a.", "a-", "/甲", ". ", "www."]


def read_long_runs():
    chance = random.Random(0)
    every_rule = Options().switched(on=RULES)
    engine = Proofreader(device="cpu", options=every_rule, dictionary=Dictionary(rules={"甲乙": "丙"}))
    for unit in UNITS:
        for opening in ["见 www.example.org", *chance.sample(OPENINGS, 2)]:
            text = opening + unit * (LENGTH // len(unit)) + chance.choice(["", " 7", "乙"])
            prose = plain_prose(text)
            assert len(prose) == len(text)
            for sentence in split_sentences(prose):
                list(classical_spans(sentence.text))
            engine.match(text, prose, engine.usage(prose))
            list(words(text))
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

import math

import numpy as np
import pytest

from proofreader.mongolian.lexicon.entries import Lexicon
from proofreader.mongolian.lexicon.inflection import Inflections
from proofreader.mongolian.lexicon.letter_model import LetterModel
from proofreader.mongolian.script.shapes import shape_key
from proofreader.mongolian.tables import FOLDER, read_table
from training.mongolian.data.corpus import Corpus
from training.mongolian.data.examples import split_examples
from training.mongolian.fit import minimise, path_likelihood
from training.mongolian.scoring import Score
from training.mongolian.tables.count import count_inflections, count_letters
from training.mongolian.tables.vote import vote_lexicon


def test_prose_outvotes_the_lyrics_and_conventions_are_one_word():
    lexicon = vote_lexicon(Corpus([["qota", "sain"]], [["quda"] * 9 + ["sayin"]], [], []))
    assert [entry.spelling for entry in lexicon[shape_key("qota")]] == ["qota", "quda"]
    assert [(entry.spelling, entry.sources) for entry in lexicon[shape_key("sain")]] == [("sain", 2)]


def test_an_ending_seen_on_some_verbs_is_known_on_another():
    stems = ["yabu", "sagu", "oro", "unta", "asagu"]
    lexicon = vote_lexicon(Corpus([[stem + "ǰai" for stem in stems[:-1]]], [], [], [stem + "qu" for stem in stems]))
    assert list(Inflections(*count_inflections(lexicon))[shape_key("asaguǰai")]) == ["asaguǰai"]


def test_the_letter_model_prefers_what_it_saw_and_stays_a_distribution():
    model = LetterModel(count_letters(vote_lexicon(Corpus([["ala", "ele", "alal"]], [], [], []))))
    spellings = ["ala", "ele", "alal", "ale", "ela", "al", "a", "e"]
    assert model.log_probability("ala") > model.log_probability("ale")
    assert 0.5 < sum(math.exp(model.log_probability(spelling)) for spelling in spellings) < 1.05


def test_held_out_words_never_reach_training():
    splits = split_examples(Lexicon(read_table(FOLDER / Lexicon.FILE)))
    trained = {text for example in splits["train"] for text in example[:2]}
    assert len(splits["test"]) > 1000
    assert not trained & {text for example in splits["dev"] + splits["test"] for text in example[:2]}


def test_fitting_recovers_the_odds_of_a_choice():
    features = np.array([[[0.0], [1.0]]])
    [weight] = minimise(path_likelihood([[(features, 0)], [(features, 1)]], [1000, 3000]), 1)
    assert weight == pytest.approx(math.log(3), abs=0.01)


def test_scoring_folds_conventions_but_not_rounded_vowels():
    rows = [("seyin", "sayin", "sain"), ("ulus", "olus", "ulus"), ("muŋgul", "muŋgul", "moŋgol"), ("ši", "si", "si")]
    assert Score.of(rows) == Score(wrong=2, changed=2, right=1)

import pytest

from proofreader.mongolian.script import from_latin, from_reading, transliterate, unchecked_scripts, words
from proofreader.mongolian.script.shapes import shape, shape_key
from proofreader.mongolian.script.spelling import is_loanword, plain
from proofreader.mongolian.search import find_by_shape


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ulus-un bain_a᠃", ["ulus", "-un", "bain_a"]),
        ("ulus_un", ["ulus", "_un"]),
        ("usun-a¹ča", ["usun", "-a¹ča"]),
        ("qan-a qan_ača", ["qan-a", "qan", "_ača"]),
        ("2024on᠂中文ed¹᠑᠒ǰil", ["on", "ed¹", "ǰil"]),
        ("᠃ - _ ¹", []),
    ],
)
def test_words(text, expected):
    assert [transliterate(match.group()) for match in words(from_reading(text))] == expected


def test_latin_keys_type_the_papers_example():
    assert from_latin("hqni") == "\u182c\u1823\u1828\u1822"
    assert transliterate(from_latin("mqNgql-vn bain_a.")) == "moŋgol-un bain_a᠃"


@pytest.mark.parametrize("written", ["sain", "sayin", "saiin", "say¹in", "sa~in"])
def test_conventions_are_one_word_under_one_key(written):
    assert (plain(written), shape_key(written)) == ("sain", shape_key("sain"))


def test_shapes_join_twin_letters_and_keep_dots():
    assert shape(from_latin("aNharvn")) == shape(from_latin("aegharvn"))
    assert shape_key("qota") == shape_key("quda") != shape_key("gota")


def test_loanwords():
    assert [is_loanword(word) for word in ("kino", "batgerel", "moŋgol")] == [True, True, False]


def test_other_scripts_get_a_note_each():
    assert unchecked_scripts("ᠮᠣᠩᠭᠣᠯ 中文 привет") == []
    assert ["Cyrillic" in note for note in unchecked_scripts("өнөөдөр ᠮᠠᠨᠵᡠ")] == [True, False]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("moŋgol", ["muŋgul", "moŋgol"]),
        ("moŋgol_ün", ["muŋgul-un"]),
        ("sein qele", ["sayin qele"]),
        ("qele moŋgol", []),
        ("moŋ", []),
        ("", []),
    ],
)
def test_find_by_shape(query, expected):
    text = "muŋgul-un sayin qele᠃ moŋgol moŋgolčud"
    assert [text[start:end] for start, end in find_by_shape(from_reading(text), from_reading(query))] == expected

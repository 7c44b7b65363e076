"""The habits of real typists: spaces before suffixes, forced looks, regional spellings and loanwords."""

import random

import pytest

from proofreader import Options
from proofreader.finding import apply
from proofreader.mongolian.script import from_reading, transliterate, words
from proofreader.mongolian.script.shapes import shape
from training.mongolian.data.typists import Typist

CARELESS = "bi mergasi surgagoli-do učiǰu muŋgul bičiq soron_a᠃ mano begsi ulan sein num oŋsitag᠃\n" * 3
PROSE = "manu bagsi-yin nom-i ger-ün eǰen-dü öggügsen᠃ qota-ača iregsen qömün-ü morin-u öŋge-yi üǰebe"


def sure_fixes(reader, reading):
    """In a careless document, where what was typed is trusted least."""
    found = reader.check(from_reading(CARELESS + reading))
    return [transliterate(f.text) for f in found if f.sure and f.start >= len(CARELESS)]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("qagan u¹ ordon", (" u¹", "-u")),
        ("eǰen u¹ ger", (" u¹", "-ü")),
        ("ger u¹n egüde", (" u¹n", "-ün")),
        ("nom i¹ uŋsi", (" i¹", "-i")),
        ("bagsi iin nom", (" iin", "-yin")),
        ("bagsi ǰin nom", (" ǰin", "-yin")),
        ("üge ǰi qele", (" ǰi", "-yi")),
        ("nom ǰin ner_e", (" ǰin", "-un")),
        ("ger tu² oroba", (" tu²", "-tü")),
        ("qota du oroba", (" du", "-du")),
        ("aq_a  tai irebe", ("  tai", "-tai")),
        ("Linux eče garba", (" eče", "-eče")),
    ],
)
def test_a_spaced_suffix_is_joined_and_follows_its_stem(reader, check, typed, expected):
    assert check(typed) == [(*expected, "suffix-space")]
    assert sure_fixes(reader, typed) == []
    text = from_reading(typed)
    assert reader.check(apply(text, reader.check(text))) == []


@pytest.mark.parametrize("text", ["2020 on", "ene on", "nige bodol tür saguba", "tegün-i dagan yabuba", "a e i o u"])
def test_words_that_look_like_suffixes_stay_words(check, text):
    assert check(text) == []


def test_a_writer_who_keeps_the_spaces_still_gets_harmony(reader, check):
    reader.options = Options(disabled_rules=frozenset({"suffix-space"}))
    assert check("qagan u¹ ordon᠃ bagsi iin nom") == []
    assert check("ger u¹n egüde") == [("u¹n", "ü¹n", "suffix-harmony")]


def test_a_suffix_gets_the_joiner_of_its_document(check):
    assert check("ulus_un qota᠃ nom_un ner_e᠃ bagsi yin ger") == [(" yin", "_yin", "suffix-space")]
    menksoft = "\ue2f2\ue289\ue2bc\ue2ec\ue289\ue2f9 \ue291\ue2b5"
    assert [fix for _, fix, _ in check("nom_un ner_e᠃ " + menksoft)] == ["moŋgol", "_un"]


@pytest.mark.parametrize("word", ["qümün", "neŋ", "medel", "prügram", "ŋ", "n", "ö", "u¹"])
def test_dictionary_spellings_loanwords_and_lone_letters_are_not_flagged(check, word):
    assert word not in [typed for typed, _, _ in check(CARELESS + word)]


@pytest.mark.parametrize("word", ["bui", "minu", "üqqügsen", "uridabar"])
def test_no_fix_is_sure_where_the_sources_or_harmony_speak_against_it(reader, word):
    assert sure_fixes(reader, word) == []


@pytest.mark.parametrize("seed", range(20))
def test_a_typist_keeps_each_words_look_and_sure_fixes_restore_it(reader, seed):
    chance = random.Random(seed)
    correct = from_reading(PROSE)
    typed = Typist.drawn(chance).retype(correct, chance)
    meant = {match.start(): right.group() for match, right in zip(words(typed), words(correct), strict=True)}
    for finding in reader.check(typed):
        if finding.sure:
            assert shape(finding.text) == shape(meant[finding.start])
            assert finding.suggestions[0] == meant[finding.start]

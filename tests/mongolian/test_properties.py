import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proofreader import Dictionary, Options
from proofreader.finding import apply
from proofreader.mongolian.script import LETTERS, MARKS, MVS, NNBSP, from_reading
from proofreader.mongolian.script.shapes import shape, shape_of_reading

SENTENCES = [
    "bi margasi surgaguli-du očiǰu moŋgol bičig surun_a",
    "tere qömün qota-ača iregsen bile",
    "manu bagsi-yin nom-i qen ču üǰegsen ügei",
    "ene ǰil-ün ebül tal_a nutug-tu yeqe času oroba",
    "eǰi ni qeüqed-tegen sayin qubčasu oyoǰu öggün_e",
    "urtu ǰam-iyar yabugad ordon-u egüden-dü qürbe",
]
TWINS = {letter: group for group in ("aen", "ouöü", "td", "qg", "yǰ") for letter in group}
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module")
def plain_reader(loaded):
    loaded.options, loaded.dictionary = Options(), Dictionary()
    return loaded


@st.composite
def mis_encoded(draw):
    """Sentences in which some letters were swapped for others of the same look."""
    chosen = " ᠃ ".join(draw(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=3))).split(" ")
    chance, carelessness = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([0.05, 0.2, 0.6]))
    for at, word in enumerate(chosen):
        for i, letter in enumerate(word):
            if letter in TWINS and chance.random() < carelessness:
                slip = chosen[at][:i] + chance.choice(TWINS[letter]) + chosen[at][i + 1 :]
                chosen[at] = slip if shape_of_reading(slip) == shape_of_reading(word) else chosen[at]
    return from_reading(" ".join(chosen))


def look(text):
    """Each stem is shaped together with its suffixes, as a font would shape them."""
    return [shape(chunk) for chunk in text.replace("᠃", " ").split(" ")]


@quick
@given(mis_encoded())
def test_fixing_all_keeps_every_shape_and_leaves_nothing_sure(plain_reader, text):
    fixed = apply(text, [finding for finding in plain_reader.check(text) if finding.sure])
    assert look(fixed) == look(text)
    assert [finding for finding in plain_reader.check(fixed) if finding.sure] == []


@quick
@given(st.text(LETTERS[:24] * 2 + LETTERS + MARKS + MVS + NNBSP + "   \u1888\u1889", max_size=24))
def test_any_encoding_suggestion_has_the_typed_shape(plain_reader, text):
    for finding in plain_reader.check(text):
        assert text[finding.start : finding.end] == finding.text
        if finding.kind == "encoding":
            assert {shape(suggestion) for suggestion in finding.suggestions} == {shape(finding.text)}


@quick
@given(
    st.text(
        st.sampled_from([*map(chr, [*range(0x1800, 0x1850), *range(0xE234, 0xE350)]), *" \u202f" * 20]), max_size=16
    )
)
def test_any_text_has_a_lattice_that_holds_what_was_typed(plain_reader, text):
    assert all(finding.text not in finding.suggestions for finding in plain_reader.check(text))
    lattice = plain_reader.lattice(text, 1)
    for column in lattice.columns if lattice else ():
        assert column.candidates[column.typed].text == text[column.start : column.end]

import shutil
import subprocess
import sys

import pytest

from proofreader import Dictionary, Options, ProofreaderError
from proofreader.finding import apply
from proofreader.mongolian.checker import MongolianChecker
from proofreader.mongolian.script import from_reading, transliterate
from proofreader.mongolian.tables import FOLDER
from proofreader.rules.registry import RULES

CLEAN = "bi margasi surgaguli-du očiǰu moŋgol bičig surun_a᠃ manu bagsi olan sain nom uŋsidag᠃ "
CARELESS = "bi mergasi surgagoli-do učiǰu muŋgul bičiq soron_a᠃ mano begsi ulan sein num oŋsitag᠃ "
FOREIGN = "zafrēŋkowič"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("muŋgul qele", ("muŋgul", "moŋgol", "wrong-letters")),
        ("中文2024muŋgul᠂ABC", ("muŋgul", "moŋgol", "wrong-letters")),
        ("aeggi", ("aeggi", "aŋgi", "wrong-letters")),
        ("ulus-ün", ("-ün", "-un", "suffix-harmony")),
        ("edür-tu", ("-tu", "-tü", "suffix-harmony")),
        ("ger-yin", ("-yin", "-ün", "suffix-form")),
        ("nom-bar", ("-bar", "-iyar", "suffix-form")),
        ("aq_a yin nom", (" yin", "-yin", "suffix-space")),
        ("ulus un", (" un", "-un", "suffix-space")),
        ("surgaaguli", ("surgaaguli", "surgaguli", "visible-typo")),
        ("edür-ače", ("-ače", "-eče", "suffix-form")),
        ("qota-dö", ("-dö", "-du", "suffix-form")),
        ("üge-berr", ("-berr", "-ber", "visible-typo")),
        ("surqaguli", ("surqaguli", "surgaguli", "visible-typo")),
        ("\u1888ele", ("\u1888ele", "qele", "tungaamal")),
    ],
)
def test_finds(check, typed, expected):
    assert check(typed) == [expected]
    assert expected[2] in RULES


def test_a_clean_document_does_not_hide_a_suffix_against_harmony(check):
    assert check(CLEAN * 20 + "qabur bolqu-dü čečeg delgeren_e᠃") == [("-dü", "-du", "suffix-harmony")]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "sayin saiin sain",
        "šin_e ulus_un",
        "ulus-u¹n ger-tü³",
        "aldar-tu ner_e-tü",
        "batubayar ǰirgalsaiqan",
        "ᠮᠠᠨᠵᡠ ᡤᡳᠰᡠᠨ muŋgul",
        "Өнөөдөр сайхан өдөр",
        "a" * 500,
    ],
)
def test_must_not_flag(check, text):
    assert check(text) == []


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("seyin", "sayin"), ("seiin", "saiin"), ("sey¹in", "say¹in"), ("ši~n_a", "ši~n_e"), ("ulus_ün", "_un")],
)
def test_a_suggestion_keeps_the_writers_conventions(check, typed, kept):
    assert check(typed)[0][1] == kept


@pytest.mark.parametrize(("stem", "suffix"), [("qota", "-bar"), ("üge", "-ber")])
def test_the_stem_decides_between_suffixes_of_one_shape(check, stem, suffix):
    assert check(f"{stem}-bnr") == [("-bnr", suffix, "wrong-letters")]


def test_a_clean_document_keeps_an_attested_spelling_that_a_careless_one_loses(check):
    assert ("urdu", "urtu", "homograph") in check(CARELESS * 3 + "urdu")
    assert "urdu" not in [typed for typed, _, _ in check(CLEAN * 3 + "urdu")]


def test_doubtful_words_stay_for_review_after_the_sure_ones_are_fixed(reader):
    text = from_reading(CARELESS * 10 + "lnn᠃ dnŋ᠃ " * 10 + "bila")
    findings = reader.check(text)
    doubtful = [finding.text for finding in findings if not finding.sure]
    fixed = apply(text, [finding for finding in findings if finding.sure])
    assert from_reading("bila") in doubtful
    assert from_reading("bila") in [finding.text for finding in reader.check(fixed)]


def test_an_inflected_form_of_a_known_stem_is_known(reader, check):
    candidates = reader._checker("mongolian").analyse([from_reading("ǰasaba")], Options())[0].tokens[0].word.candidates
    assert candidates[0].origin == "inflected"
    assert check("ǰasaba") == []


def test_unknown_words_and_visible_changes_are_never_sure(reader):
    findings = reader.check(from_reading(CARELESS * 3 + "amērikalandiyn ger-yin surgaaguli ulus un"))
    unsure = {finding.rule for finding in findings if not finding.sure}
    assert unsure >= {"unknown-word", "suffix-form", "visible-typo", "suffix-space"}
    assert {finding.kind for finding in findings if finding.sure} == {"encoding"}


def test_an_odd_word_used_again_and_again_is_a_name(check):
    assert check("surgaaguli᠃ " * 3) == []


def test_both_rounded_vowels_can_be_accepted_after_the_first_syllable(reader, check):
    assert len(check("moŋgul muŋgol")) == 2
    reader.options = Options(accept_both_rounded_vowels=True)
    assert [typed for typed, _, _ in check("moŋgul muŋgol")] == ["muŋgol"]


def test_a_higher_sensitivity_only_adds_findings(reader, check):
    stems = ["moŋgol", "surgaguli", "amidural", "qömün", "bagatur", "nutug", "sedgil", "qubčasu"]
    doubtful = "᠃ ".join(stem[:i] + stem[i + 1 :] for stem in stems for i in range(1, len(stem)))
    flagged = []
    for sensitivity in ("careful", "default", "thorough"):
        reader.options = Options(sensitivity=sensitivity)
        flagged.append({typed for typed, _, _ in check(doubtful)})
    assert flagged[0] < flagged[1] < flagged[2]


def test_dictionary_words_are_obeyed_under_suffixes_and_restored_by_shape(reader, check):
    reader.dictionary = Dictionary(frozenset(map(from_reading, ["muŋgul", "dorǰisürüŋ", "surgaaguli"])))
    assert check("muŋgul muŋgul-un muŋgulčud surgaaguli-du") == []
    assert check("muŋgul-ün") == [("-ün", "-un", "suffix-harmony")]
    assert check("torǰisürüŋ") == [("torǰisürüŋ", "dorǰisürüŋ", "wrong-letters")]


def test_menksoft_words_suffixes_and_signs_become_standard(check):
    mongol, un, stop = "\ue2f2\ue289\ue2bc\ue2ec\ue289\ue2f9", "\ue291\ue2b5", "\ue237"
    for space in " \ue263":
        assert [fix for _, fix, _ in check(mongol + space + un + stop)] == ["moŋgol", "-un", "᠃"]
    assert [found[1:] for found in check("\ue2fd\ue27e\ue2b6\ue274")] == [("sin_e", "menksoft")]


def test_the_lattice_shows_readings_and_follows_a_pin(reader):
    text = from_reading("tala-ača")
    lattice = reader.lattice(text, 0)
    assert {"tala", "tele"} <= {candidate.reading for candidate in lattice.columns[0].candidates}
    assert lattice.columns[0].candidates[lattice.columns[0].typed].reading == "tala"
    careless = text + from_reading("᠃ " + CARELESS)
    sentences = [careless[:9], careless[10:]]
    checker = reader._checker("mongolian")
    survey = {"mongolian": checker.survey(sentences, checker.analyse(sentences, Options()))}
    pinned = reader.lattice(careless, 0, {0: from_reading("tele")}, survey=survey)
    path = [transliterate(c.candidates[i].text) for c, i in zip(pinned.columns, pinned.best, strict=True)]
    assert path == ["tele", "-eče"]


@pytest.mark.parametrize("name", ["lexicon.tsv.xz", "weights.json", "speller.safetensors", "speller-advance.onnx"])
@pytest.mark.parametrize("damage", ["missing", "cut short"])
def test_a_damaged_model_file_is_one_sentence(tmp_path, name, damage):
    file = shutil.copytree(FOLDER, tmp_path / "models") / name
    file.unlink() if damage == "missing" else file.write_bytes(file.read_bytes()[:300])
    with pytest.raises(ProofreaderError, match=f"{name} is missing or damaged"):
        MongolianChecker("cpu", file.parent).analyse([from_reading(FOREIGN)], Options())


def test_a_cpu_needs_neither_torch_nor_the_chinese_model():
    script = (
        "import sys, proofreader\n"
        f"assert proofreader.Proofreader(device='cpu').check({from_reading('muŋgul qele ' + FOREIGN)!a})\n"
        "assert not {'torch', 'proofreader.chinese.checker'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=FOLDER.parents[1]).returncode == 0

import pytest

from proofreader.mongolian.script import from_reading
from proofreader.text.scripts import is_manchu

MONGOL, BI, STOP = "\ue2f2\ue289\ue2bc\ue2ec\ue289\ue2f9", "\ue2c1\ue27c", "\ue237"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("ᡩᠠᡳᠴᡳᠩ ᡤᡠᡵᡠᠨ", True),
        (from_reading("nomoron moro᠉"), True),
        (from_reading("这个词在满文里写作 solomo。"), True),
        (from_reading("nomoron moro᠃"), False),
        (from_reading("bi moŋgol bičig surun_a᠉"), False),
        (from_reading("满族人也学 moŋgol bičig。"), False),
        (from_reading("tere qömün ᡤᡠᡵᡠᠨ gedeg üge-yi bičibe"), False),
        ("满语是一种语言。", False),
    ],
)
def test_is_manchu(sentence, expected):
    assert is_manchu(sentence) == expected


def test_words_in_shared_letters_are_left_alone_only_beside_manchu(check):
    assert [typed for typed, _, _ in check("olos\nmuŋgul")] == ["olos", "muŋgul"]
    assert [typed for typed, _, _ in check("ᡩᠠᡳᠴᡳᠩ ᡤᡠᡵᡠᠨ\nolos\nmuŋgul")] == ["muŋgul"]


def converted(reader, text):
    return [finding.text for finding in reader.check(text) if finding.rule == "menksoft"]


def test_no_single_private_use_character_is_menksoft(reader):
    for frame in ("他叫陈{}平。", "按 {} 键。", "Press {} to save", "{}"):
        assert converted(reader, "\n".join(frame.format(chr(code)) for code in range(0xE234, 0xE350))) == []


def test_menksoft_words_are_converted_among_chinese_but_its_rare_characters_stay(reader):
    assert converted(reader, f"陈\ue2a7平把蒙古写作{MONGOL}。\n陈{BI}和赵\ue236来了。") == [MONGOL]


def test_a_lone_sign_is_menksoft_in_a_menksoft_document(reader):
    assert converted(reader, f"{MONGOL}\n12{STOP}") == [MONGOL, STOP]


def test_menksoft_punctuation_is_converted_in_unicode_mongolian(reader):
    assert converted(reader, from_reading(f"moŋgol bičig{STOP}")) == [STOP]

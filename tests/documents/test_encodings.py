"""Windows Big5, and files with a few odd bytes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proofreader import ProofreaderError
from proofreader.documents import UndecodableError, load_document

SIMPLIFIED = "火车下午三点到站，请大家提前准备好行李。\r\n"
TRADITIONAL = "火車下午三點到站，請大家提前準備好行李。\r\n"


def test_big5_is_read_and_saved_as_windows_does():
    text = TRADITIONAL + "瑪麗‧居里，三～五天，￥100。"
    document = load_document(text.encode("cp950"))
    assert document.text == text
    assert document.render(text + "好", None) == (text + "好").encode("cp950")


def test_hong_kong_big5_opens_once_it_is_named():
    data = (TRADITIONAL + "佢哋").encode("big5hkscs")
    with pytest.raises(UndecodableError, match=r"line 2 .*Big5-HKSCS"):
        load_document(data)
    assert load_document(data, None, "big5hkscs").text == TRADITIONAL + "佢哋"


@pytest.mark.parametrize("odd", [b"\x81\x40", b"\xfa\x41", "€".encode("cp950")])
def test_big5_is_not_passed_off_as_gb18030(odd):
    data = TRADITIONAL.encode("cp950") * 3 + odd
    with pytest.raises(UndecodableError, match=r"looks garbled|unreadable byte in line 4"):
        load_document(data)
    assert load_document(data, None, "big5").text.startswith(TRADITIONAL * 3)


@pytest.mark.parametrize(
    "text",
    ["蒙古文：" + "ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ " * 30, SIMPLIFIED + "".join(map(chr, range(0xE264, 0xE2A0))), SIMPLIFIED + "\ue4c7"],
)
def test_unusual_gb18030_is_not_called_garbled(text):
    assert load_document(text.encode("gb18030")).text == text


@pytest.mark.parametrize(
    ("line", "codec", "odd"),
    [
        (SIMPLIFIED, "utf-8", b"\xff"),
        (SIMPLIFIED, "utf-8", b"\xe4\xb8"),
        (SIMPLIFIED, "gb18030", b"\x80"),
        (TRADITIONAL, "cp950", b"\xff"),
    ],
)
def test_odd_bytes_are_placed_and_then_kept(line, codec, odd):
    start = (line * 4).encode(codec)
    data = start + odd + b" " + line.encode(codec)
    with pytest.raises(UndecodableError, match=rf"line 5 \(byte {len(start) + 1}\)"):
        load_document(data)
    document = load_document(data, None, codec)
    assert f"{len(odd)}, the first in line 5" in document.notes[0]
    assert document.render(document.text.replace("三", "四"), None) == data.replace(
        "三".encode(codec), "四".encode(codec)
    )
    with pytest.raises(ProofreaderError, match="unreadable byte in line 5"):
        document.render(document.text, None, encoding="utf-16")


def test_half_a_character_in_utf_16_is_kept():
    data = ("\ufeff" + SIMPLIFIED + "\ud83d。").encode("utf-16-be", "surrogatepass")
    document = load_document(data, None, "utf-16")
    assert document.render(document.text + "a", None) == data + b"\0a"


def test_an_odd_byte_never_swallows_what_is_typed_after_it():
    document = load_document(SIMPLIFIED.encode("gbk") + b"\xb0", None, "gb18030")
    with pytest.raises(ProofreaderError, match="unreadable byte in line 2"):
        document.render(document.text + "好", None)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.sampled_from(["utf-8", "gb18030", "cp950"]), st.integers(2, 200), st.integers(0x80, 0xFF))
def test_an_edit_changes_no_byte_elsewhere(codec, place, byte):
    clean = (TRADITIONAL * 20).encode(codec)
    data = clean[:place] + bytes([byte]) + clean[place:]
    document = load_document(data, None, codec)
    assert document.render("a" + document.text, None) == b"a" + data

import errno
import os
import stat
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proofreader import ProofreaderError
from proofreader.documents import ChangedOnDiskError, UnencodableError, load_document, new_document, open_document
from proofreader.documents.document import TEXT_LIMIT

SIMPLIFIED = "今天天气很好，我们一起去公园散步。\r\n晚上回家吃饭。\n"
TRADITIONAL = "今天天氣很好，我們一起去公園散步。\r晚上回家吃飯。"
MONGOLIAN = "ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ ᠪᠢᠴᠢᠭ᠃\n"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and links")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.txt").write_bytes(SIMPLIFIED.encode())
    return tmp_path / "a.txt"


@pytest.mark.parametrize(
    ("text", "codec", "bom"),
    [
        *(
            (SIMPLIFIED, codec, bom)
            for codec in ("utf-8", "utf-16-le", "utf-16-be", "gb18030")
            for bom in ("", "\ufeff")
        ),
        *((MONGOLIAN, codec, "") for codec in ("utf-8", "gb18030")),
        *((text, "utf-8", "") for text in ("", "a", "\n")),
        (TRADITIONAL, "big5", ""),
        (TRADITIONAL + "碁裏", "cp950", ""),
    ],
)
def test_encoding_bom_and_line_ends_are_kept(path, text, codec, bom):
    path.write_bytes((bom + text).encode(codec))
    document = open_document(path)
    assert document.text == text
    document.save("好" + text)
    assert path.read_bytes() == (bom + "好" + text).encode(codec)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")), st.sampled_from(["utf-8", "utf-16", "gb18030"]))
def test_any_text_comes_back_byte_for_byte(text, codec):
    document = load_document(("好" + text).encode(codec), None, codec)
    assert document.render(document.text + "。", None) == ("好" + text + "。").encode(codec)


def test_an_unedited_big5_file_keeps_its_duplicate_codes():
    document = load_document(b"\xa2\xcc\xa4\x51", None, "big5")
    assert (document.text, document.render(document.text, None)) == ("十十", b"\xa2\xcc\xa4\x51")


@pytest.mark.parametrize("character", ["ᠠ", "简", "•"])
def test_a_character_that_the_encoding_lacks_is_never_lost(path, character):
    path.write_bytes(TRADITIONAL.encode("big5"))
    document = open_document(path, "big5")
    with pytest.raises(UnencodableError, match=f"Big5 cannot hold {character} .* in line 2"):
        document.save(TRADITIONAL + character)
    assert path.read_bytes() == TRADITIONAL.encode("big5")
    document.save(TRADITIONAL + character, encoding="utf-8")
    document.save(TRADITIONAL)
    assert path.read_bytes() == TRADITIONAL.encode()


@pytest.mark.parametrize(
    ("data", "encoding", "advice"),
    [
        (b"%PDF-1.7\n", None, "is a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), None, "save it as .docx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "EncryptedPackage".encode("utf-16-le"), None, "no password"),
        (b"{\\rtf1 text}", None, "save it as .docx"),
        (bytes(range(256)) * 9, None, "is not text"),
        (SIMPLIFIED.encode() * 9 + b"\xff" + SIMPLIFIED.encode(), None, "UTF-8"),
        (SIMPLIFIED.encode("gb18030"), "utf-8", "not valid UTF-8"),
        (b"text", "zip", "no known encoding"),
    ],
)
def test_what_cannot_be_read_says_what_to_do(data, encoding, advice):
    with pytest.raises(ProofreaderError, match=advice):
        load_document(data, None, encoding)


def test_a_file_past_the_limit_is_refused(path):
    os.truncate(path, TEXT_LIMIT + 1)
    with pytest.raises(ProofreaderError, match="limit of 64 MB"):
        open_document(path)


def test_a_null_is_refused_so_that_the_file_opens_again():
    assert "U+0000" in new_document().refusal("", 0, 0, "甲\0")
    assert new_document().refusal("", 0, 0, "甲\n\ufffc") is None


def test_places_count_every_kind_of_line_end():
    places = new_document().places("甲\r\n乙\r丙\n😀丁", [0, 3, 5, 8])
    assert [(place.line, place.column) for place in places] == [(1, 1), (2, 1), (3, 1), (4, 2)]


def test_save_as_moves_the_document_and_its_format(path, tmp_path):
    document = open_document(path)
    document.save("`代码`", tmp_path / "b.md")
    assert (document.path.name, document.format.id, path.read_bytes()) == ("b.md", "markdown", SIMPLIFIED.encode())


def test_a_file_changed_by_another_program_is_overwritten_only_on_request(path):
    document = open_document(path)
    document.save("一")
    path.write_bytes("二".encode())
    with pytest.raises(ChangedOnDiskError):
        document.save("三")
    assert path.read_bytes() == "二".encode()
    document.save("三", overwrite=True)
    assert path.read_bytes() == "三".encode()


def test_a_full_disk_leaves_the_original_and_no_litter(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ProofreaderError, match="the disk is full"):
        open_document(path).save("新")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (SIMPLIFIED.encode(), [path])


def test_a_read_only_file_is_left_alone(path):
    path.chmod(0o444)
    with pytest.raises(ProofreaderError, match="read-only"):
        open_document(path).save("新")
    assert path.read_bytes() == SIMPLIFIED.encode()


@posix_only
def test_saving_keeps_permissions_and_symbolic_links(path, tmp_path):
    path.chmod(0o640)
    os.utime(path, (0, 0))
    (link := tmp_path / "link.txt").symlink_to(path.name)
    open_document(link).save("新")
    assert link.is_symlink() and path.read_bytes() == "新".encode()
    assert stat.S_IMODE(path.stat().st_mode) == 0o640 and path.stat().st_mtime > 0


def test_places_count_each_kind_of_line_end_once():
    document = load_document(b"a\r\n\rb\n\r\nc")
    expected = [(1, 1), (1, 2), (1, 3), (2, 1), (3, 1), (3, 2), (4, 1), (4, 2), (5, 1), (5, 2)]
    offsets = range(len(expected))
    assert [(place.line, place.column) for place in document.places(document.text, offsets)] == expected
    assert [document.place(document.text, i) for i in offsets] == list(document.places(document.text, offsets))

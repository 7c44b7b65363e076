import http.server
import shutil
import subprocess
import threading
from pathlib import Path

import pytest

from proofreader import ProofreaderError
from proofreader.documents import load_document, open_document
from proofreader.documents.formats.office import libreoffice
from tests.documents.word_files import with_parts

needs_libreoffice = pytest.mark.skipif(not libreoffice.find_libreoffice(), reason="LibreOffice is not installed")
MANUSCRIPT = Path(__file__).parent / "files" / "manuscript.fodt"
LINKED = """<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="{0}office:1.0" xmlns:text="{0}text:1.0" xmlns:draw="{0}drawing:1.0"
 xmlns:svg="{0}svg-compatible:1.0" xmlns:xlink="http://www.w3.org/1999/xlink"
 office:mimetype="application/vnd.oasis.opendocument.text"><office:body><office:text><text:p>正文<draw:frame
 svg:width="2cm" svg:height="2cm" text:anchor-type="as-char"><draw:image xlink:href="{1}/a.png"/></draw:frame></text:p>
</office:text></office:body></office:document>"""


@pytest.fixture(scope="module")
def convert(tmp_path_factory):
    profile = f"-env:UserInstallation={tmp_path_factory.mktemp('profile').as_uri()}"

    def run(source, suffix, folder):
        command = [libreoffice.find_libreoffice(), profile, "--headless", "--convert-to", suffix, "--outdir", folder]
        subprocess.run([*command, source], check=True, capture_output=True)
        return folder / f"{source.stem}.{suffix}"

    return run


@needs_libreoffice
@pytest.mark.parametrize(("written", "named"), [("doc", "wps"), ("odt", "odt"), ("rtf", "doc")])
def test_it_opens_as_word_and_the_original_is_never_written(tmp_path, convert, written, named):
    path = convert(MANUSCRIPT, written, tmp_path).rename(tmp_path / f"-a.{named}")
    source, document = path.read_bytes(), open_document(path)
    assert "表格里的帐号" in document.text and "ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ" in document.text and not document.changed_on_disk()
    assert load_document(document.source, path).text == document.text  # as after a crash
    (tmp_path / "link.docx").symlink_to(path)
    for target in (None, tmp_path / "link.docx"):
        with pytest.raises(ProofreaderError, match="never overwritten"):
            document.save(document.text, target, overwrite=True)
    document.save(document.text.replace("帐号", "账号"), tmp_path / "a.docx", tracked=True)
    assert "表格里的账号" in open_document(tmp_path / "a.docx").text
    assert path.read_bytes() == source


@needs_libreoffice
@pytest.mark.parametrize("suffix", ["doc", "odt"])
def test_a_linked_picture_is_not_fetched(tmp_path, convert, suffix):
    requests = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        source = LINKED.format("urn:oasis:names:tc:opendocument:xmlns:", f"http://127.0.0.1:{server.server_port}")
        (tmp_path / "a.fodt").write_text(source, "utf-8")
        path = convert(tmp_path / "a.fodt", suffix, tmp_path)
        requests.clear()
        text = open_document(path).text
        server.shutdown()
    assert (text, requests) == ("正文\ufffc", [])


def test_without_libreoffice_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    with pytest.raises(ProofreaderError, match="needs LibreOffice"):
        load_document(rb"{\rtf1 text}", Path("a.rtf"))


@needs_libreoffice
def test_a_conversion_that_takes_too_long_is_ended(monkeypatch):
    monkeypatch.setattr(libreoffice, "TIME_LIMIT", 0.05)
    with pytest.raises(ProofreaderError, match="could not convert"):
        load_document(rb"{\rtf1 text}", Path("a.rtf"))


def test_formulas_are_not_lost_for_want_of_libreoffice_math(monkeypatch, manuscript):
    monkeypatch.setattr(libreoffice, "find_libreoffice", lambda: "soffice")
    monkeypatch.setattr(libreoffice, "_run", lambda _, folder, __: shutil.copy(manuscript, folder / "document.docx"))
    assert load_document(odt("<a/>"), Path("a.odt")).text
    for data in (odt('<a type="application/vnd.oasis.opendocument.formula"/>'), rb"{\rtf1{\mmath{\*\moMath x}}}"):
        with pytest.raises(ProofreaderError, match="install LibreOffice Math"):
            load_document(data, Path("a.odt"))


def odt(content):
    empty = b"PK\x05\x06" + bytes(18)
    return with_parts(empty, {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (rb"{\rtf1 cut sh", "damaged"),
        (b"<html><p>a page", "damaged"),
        (odt("<a/>")[:60], "damaged"),
        (odt('<!DOCTYPE a [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><a>&b;</a>'), "entities"),
        pytest.param(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "damaged", marks=needs_libreoffice),
    ],
    ids=range(5),
)
def test_a_damaged_file_is_refused(data, why):
    with pytest.raises(ProofreaderError, match=why):
        load_document(data, Path("a.doc"))

"""Convert a file to .docx with LibreOffice, in a private profile that follows no link and runs no macro."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from proofreader.documents.archives import damage_as, open_archive, require_unpacked_within
from proofreader.documents.formats.html.prose import require_flat_entities
from proofreader.documents.formats.office import COMPOUND_FILE
from proofreader.documents.formats.word.package import XML_LIMIT
from proofreader.messages import Message, ProofreaderError

TIME_LIMIT = 180  # seconds

_USUAL_PLACES = ("/Applications/LibreOffice.app/Contents/MacOS", r"C:\Program Files\LibreOffice\program")
_FORMULA = re.compile(rb"<m:oMath|application/vnd\.oasis\.opendocument\.formula")
_SETTINGS = {
    "Common/Security/Scripting": {
        "DisableMacrosExecution": "true",
        "MacroSecurityLevel": "3",
        "BlockUntrustedRefererLinks": "true",
        "DisableActiveContent": "true",
    },
    "Writer/Content/Update": {"Link": "0"},
}
# Those settings do not stop a .doc from fetching a linked picture. So LibreOffice keeps only its ways to open local
# files and their parts, and has none for any other kind of address.
_PROVIDERS = {
    '"file:///".*': "File",
    "vnd.sun.star.pkg": "Package",
    "vnd.sun.star.zip": "Package",
    "vnd.sun.star.expand": "Expand",
    "vnd.sun.star.tdoc": "TransientDocuments",
}
_PROVIDER_LIST = "/org.openoffice.ucb.Configuration/ContentProviders/Local/SecondaryKeys"


def find_libreoffice() -> str | None:
    folders = os.pathsep.join([os.environ.get("PATH", ""), *_USUAL_PLACES])
    return shutil.which("soffice", path=folders) or shutil.which("libreoffice", path=folders)


def to_docx(source: bytes, path: Path) -> bytes:
    damaged = Message(
        "{path} is damaged or has a password: open it in your word processor and save it as .docx.", path=path
    )
    with damage_as(damaged):
        reader = _import_filter(source, path)
    if reader is None:
        return source
    if (program := find_libreoffice()) is None:
        raise ProofreaderError(
            Message(
                "{path} needs LibreOffice: install it from libreoffice.org, "
                "or save the file as .docx in your word processor.",
                path=path,
            )
        )
    with TemporaryDirectory(prefix="proofreader-", ignore_cleanup_errors=True) as name, damage_as(damaged):
        folder = Path(name)
        _write_profile(folder / "profile")
        # A copy, so that no lock file appears beside the original and no relative link finds its target.
        (copy := folder / "document.original").write_bytes(source)
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        conversion = [f"--infilter={reader}", "--convert-to", "docx:MS Word 2007 XML", "--outdir", name, str(copy)]
        _run([program, profile, "--headless", "--norestore", *conversion], folder, path)
        converted = copy.with_suffix(".docx").read_bytes()
        # Linux distributions pack LibreOffice in parts, and Writer alone drops formulas without a word.
        if _has_formulas(source, path) and not _has_formulas(converted, path):
            raise ProofreaderError(
                Message("{path} has formulas that would be lost: install LibreOffice Math too.", path=path)
            )
        return converted


def _has_formulas(data: bytes, path: Path) -> bool:
    if not data.startswith(b"PK"):
        return data.startswith(b"{\\rtf") and b"\\moMath" in data
    archive = open_archive(data, path)
    return any(_FORMULA.search(archive.read(name)) for name in archive.namelist() if name.endswith(".xml"))


def _import_filter(source: bytes, path: Path) -> str | None:
    """By the content, since suffixes often lie; None if it is .docx already.

    Left to guess, LibreOffice would read a damaged file as text, or as a web page with all that it links to.
    """
    if source.startswith(COMPOUND_FILE):
        return "MS Word 97" if "WordDocument".encode("utf-16-le") in source else "MS_Works"
    if source.startswith(b"{\\rtf"):
        if not source.rstrip(b"\0 \t\r\n").endswith(b"}"):
            raise ValueError("cut short")
        return "Rich Text Format"
    archive = open_archive(source, path)
    if "[Content_Types].xml" in archive.namelist():
        return None
    if not archive.read("mimetype").startswith(b"application/vnd.oasis.opendocument.text"):
        raise ValueError("no text document")
    members = [entry for entry in archive.infolist() if entry.filename.endswith(".xml")]
    require_unpacked_within(XML_LIMIT, sum(entry.file_size for entry in members), path)
    for entry in members:
        require_flat_entities(archive.read(entry).decode("latin-1"), path)
    return "writer8"


def _write_profile(folder: Path) -> None:
    items = "".join(
        f'<item oor:path="/org.openoffice.Office.{group}">{_property(name, value)}</item>'
        for group, settings in _SETTINGS.items()
        for name, value in settings.items()
    )
    providers = "".join(
        f'<node oor:name="Provider{number}" oor:op="replace">{_property("URLTemplate", addresses)}'
        f"{_property('ServiceName', f'com.sun.star.ucb.{kind}ContentProvider')}{_property('Arguments', '')}</node>"
        for number, (addresses, kind) in enumerate(_PROVIDERS.items())
    )
    items += (
        f'<item oor:path="{_PROVIDER_LIST}"><node oor:name="Office" oor:op="replace">'
        f'<node oor:name="ProviderData">{providers}</node></node></item>'
    )
    (folder / "user").mkdir(parents=True)
    (folder / "user" / "registrymodifications.xcu").write_text(
        f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>', encoding="utf-8"
    )


def _property(name: str, value: str) -> str:
    return f'<prop oor:name="{name}"><value>{value}</value></prop>'


def _run(command: list[str], folder: Path, path: Path) -> None:
    quiet = subprocess.DEVNULL
    environment = os.environ | dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(folder))
    process = subprocess.Popen(
        command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment, start_new_session=True
    )
    try:
        process.wait(TIME_LIMIT)
    except subprocess.TimeoutExpired as error:
        raise ProofreaderError(
            Message(
                "LibreOffice could not convert {path} in {seconds} seconds: save it as .docx in your word processor.",
                path=path,
                seconds=TIME_LIMIT,
            )
        ) from error
    finally:
        if process.poll() is None:  # what we started is only a launcher, so its children go too
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
            else:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

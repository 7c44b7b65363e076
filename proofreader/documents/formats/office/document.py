"""A file of another word processor, read as Word and saved under a new name."""

from pathlib import Path

from proofreader.documents.files import fingerprint
from proofreader.documents.formats.office.libreoffice import to_docx
from proofreader.documents.formats.word.document import WordDocument
from proofreader.messages import Message


class ConvertedDocument(WordDocument):
    def __init__(self, source: bytes, path: Path) -> None:
        # Its source is the Word file, so that unsaved work comes back with no second conversion.
        super().__init__(to_docx(source, path), path)
        self.fingerprint, self.original = fingerprint(source), path
        self._opened_as = path.with_suffix(".docx")

    @property
    def saving_note(self) -> Message | None:
        note = Message("Saving makes a new .docx file, whose layout may differ. The original stays as it is.")
        return note if self.path == self.original else None

"""Plain text."""

from proofreader.documents.document import Format
from proofreader.messages import Message


def _prose(text: str) -> str:
    from proofreader.text.prose import plain_prose

    return plain_prose(text)


FORMAT = Format(id="text", title=Message("Text"), suffixes=(".txt",), prose=_prose)

"""Markdown: `blocks` masks what is not a paragraph, and `inline` the markup within one."""

from proofreader.documents.document import Format
from proofreader.messages import Message


def _prose(text: str) -> str:
    from proofreader.documents.formats.markdown.blocks import markdown_prose

    return markdown_prose(text)


FORMAT = Format(id="markdown", title=Message("Markdown"), suffixes=(".md", ".markdown"), prose=_prose)

"""Markdown: `blocks` masks what is not a paragraph, and `inline` the markup within one."""

from proofreader.documents.document import Format
from proofreader.documents.outline import Heading
from proofreader.messages import Message


def _prose(text: str) -> str:
    from proofreader.documents.formats.markdown.blocks import markdown_prose

    return markdown_prose(text)


def _headings(text: str) -> list[Heading]:
    from proofreader.documents.formats.markdown.blocks import markdown_headings

    return markdown_headings(text)


FORMAT = Format(
    id="markdown", title=Message("Markdown"), suffixes=(".md", ".markdown"), prose=_prose, headings=_headings
)

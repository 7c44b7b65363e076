"""The prose of Markdown.

markdown-it finds the blocks, but keeps no positions inside them, so `markdown_inline` masks their markup.
"""

import re
from collections.abc import Container, Iterator
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from proofreader.documents.formats.markdown.inline import html_prose, inline_prose
from proofreader.documents.outline import Heading, title_of
from proofreader.text.prose import BREAK, join_lines
from proofreader.text.wrapping import STOPS

_BLOCKS = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").disable(["inline", "text_join"])
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*[\r\n]+(?=#|[^\s:：=]+ ?[:=]).*?[\r\n](?:\1|\.\.\.)[ \t]*(?![^\r\n])", re.S
)
_FOOTNOTE_LABEL = re.compile(r"(?<![^\r\n])\[\^[^\[\]\s]+\]:")
_LINE_END = re.compile("\r\n?|\n")
_ADMONITION = re.compile(r"""(?<![^\r\n])[ \t>]*+((?:!!!|\?\?\?\+?) ++[A-Za-z]|===[+!]? ++")[^\r\n]*""")
_LIST_ITEM = "-   #"  # holds what is indented by four, as an admonition does, and starts with an empty heading
_FRAGMENT = re.compile(r"""\[\[[^\[\]#]*+#([^\[\]|]++)|(?<!#)#([^\s#()<>"'\[\]]++)""")
_NOT_IN_ANCHOR = re.compile(r"\]\([^()]*+\)|<[^<>]*+>|[\W_]")


def markdown_prose(text: str) -> str:
    source = _without_extensions(text)
    environment: dict[str, Any] = {}
    tokens = _BLOCKS.parse(source, environment)
    starts = [0, *(match.end() for match in _LINE_END.finditer(source)), len(source)]
    pieces, done = [], 0
    for start, prose in _passages(source, tokens, starts, environment.get("references", {})):
        pieces += [BREAK * (start - done), prose]
        done = start + len(prose)
    prose = "".join([*pieces, BREAK * (len(text) - done)])
    pieces, done = [], 0
    for match in _ADMONITION.finditer(text):  # inside an HTML block, its stand-in would show
        pieces += [prose[done : match.start()], BREAK * len(match.group())]
        done = match.end()
    return "".join([*pieces, prose[done:]])


def markdown_headings(text: str) -> list[Heading]:
    source = _without_extensions(text)
    starts = [0, *(match.end() for match in _LINE_END.finditer(source))]
    return [
        Heading(starts[opening.map[0]], int(opening.tag[1]), title)
        for opening, words in pairwise(_BLOCKS.parse(source))
        if opening.type == "heading_open" and opening.map
        if (title := title_of(inline_prose(words.content.replace("`", ""), ())))
    ]


def _without_extensions(text: str) -> str:
    """Hide what CommonMark would misread: front matter, footnotes as link definitions, and admonitions as code."""
    text = _ADMONITION.sub(lambda m: (text[m.start() : m.start(1)] + _LIST_ITEM).ljust(len(m.group())), text)
    if front := _FRONT_MATTER.match(text):
        text = BREAK * front.end() + text[front.end() :]
    return _FOOTNOTE_LABEL.sub(lambda match: BREAK * len(match.group()), text)


def _passages(source: str, tokens: list[Token], starts: list[int], labels: Container[str]) -> Iterator[tuple[int, str]]:
    """The offset and prose of each block that has any."""
    in_row, linked = False, _linked_anchors(source)
    for index, token in enumerate(tokens):
        in_row = token.type == "tr_open" or (in_row and token.type != "tr_close")
        if token.map is None:
            continue
        if index and tokens[index - 1].type == "heading_open" and _anchor(token.content) in linked:
            continue  # the words are a link's target: changing them would break it
        start, end = starts[token.map[0]], starts[token.map[1]]
        if token.type == "tr_open":
            yield start, inline_prose(source[start:end], labels).replace("|", BREAK)
        elif token.type == "html_block":
            yield start, html_prose(source[start:end])
        elif token.type == "inline" and token.content and not in_row:
            yield from _paragraph(source, token.content, starts[token.map[0] : token.map[1] + 1], labels)


def _paragraph(source: str, content: str, starts: list[int], labels: Container[str]) -> Iterator[tuple[int, str]]:
    """`content` is the paragraph's lines without the marks of the lists and quotes that hold it."""
    spans, line = [], 0
    for words in filter(None, (words.strip(" \t") for words in content.split("\n"))):
        while (start := source.rfind(words, starts[line], starts[line + 1])) < 0:
            line += 1  # the parser drops a first line of nothing but wide spaces
        spans.append((start, start + len(words)))
        line += 1
    first, pieces, soft_gaps = spans[0][0], [], []
    for (start, end), (following, _) in zip(spans, [*spans[1:], (spans[-1][1], 0)], strict=True):
        pieces += [source[start:end], BREAK * (following - end)]
        hard = source.startswith("  ", end) or source[end - 1] == "\\" or source.startswith("\u3000", following)
        if following > end and not hard:
            soft_gaps.append((end - first, following - first))
    prose = inline_prose("".join(pieces), labels)
    # Lines without a single full stop among them are verse or a list, however they are rendered.
    if soft_gaps and any(stop in prose for stop in STOPS):
        prose = join_lines(prose, (gap for gap in soft_gaps if prose[gap[0]] == BREAK != prose[gap[0] - 1]))
    yield first, prose.replace("\\\n", BREAK * 2)


def _linked_anchors(source: str) -> set[str]:
    fragments = {unquote(match[1] or match[2]) for match in _FRAGMENT.finditer(source)}
    # A heading that is repeated gets a number.
    return {_anchor(form) for fragment in fragments for form in (fragment, re.sub(r"[-_]\d+$", "", fragment))}


def _anchor(heading: str) -> str:
    """Its letters and digits. Each renderer treats the rest in its own way."""
    return _NOT_IN_ANCHOR.sub("", heading).casefold()

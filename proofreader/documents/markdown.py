"""The prose of Markdown.

markdown-it finds the blocks, but keeps no positions inside them, so the inline markup is masked by pattern.
"""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Container, Iterator
from functools import partial
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.token import Token

from proofreader.prose import BREAK, SKIP, join_lines, mask_addresses, opaque
from proofreader.wrapping import STOPS

_BLOCKS = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").disable(["inline", "text_join"])
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*[\r\n]+(?=#|[^\s:：=]+ ?[:=]).*?[\r\n](?:\1|\.\.\.)[ \t]*(?![^\r\n])", re.S
)
_FOOTNOTE_LABEL = re.compile(r"(?<![^\r\n])\[\^[^\[\]\s]+\]:")
_LINE_END = re.compile("\r\n?|\n")
_TICKS = re.compile(r"\\.|`+|\$\$")
_RAW = r"<(?P<raw>code|pre|script|style|kbd|samp|math|svg)\b.*?(?:</(?P=raw)>|\Z)|<!--.*?(?:-->|\Z)"
_TAG = r"""</?[A-Za-z](?:[^<>"']|"[^"<]*"|'[^'<]*')*>"""
_ENTITY = r"&#?\w{1,32};"
_TARGET = r"(?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])"
_HTML = re.compile(f"{_RAW}|{_TAG}|{_ENTITY}", re.S | re.I)
_INLINE = re.compile(
    rf"(?P<opaque>\\[!-/:-@\[-`{{-~]|{_RAW}|<[A-Za-z][\w+.-]*[:@][^\s<>]*>|{_ENTITY}"
    rf"|!\[[^\[\]]*\]{_TARGET}|\[\[[^\[\]]*\]\]|\$[^\s$](?:[^$\n]*[^\s$])?\$(?!\d)|\{{[{{%#][^{{}}]*\}}\}}?)"
    r"|(?P<apart><br ?/?>|\A\[(?:[ xX]|![A-Za-z]+)\](?!\S))"
    rf"|{_TAG}|\[\^[^\[\]\s]+\]"
    rf"|\[(?P<label>(?:[^\[\]]|\[[^\[\]]*\])*)\](?P<target>{_TARGET})?"
    r"|(?<![\d*\s])\*+|(?<!\*)\*++(?![\d\s])|\*\*+|~~|==|(?<![A-Za-z0-9_])_+|(?<!_)_++(?![A-Za-z0-9])",
    re.S | re.I,
)


def markdown_prose(text: str) -> str:
    source = _without_extensions(text)
    environment: dict[str, Any] = {}
    tokens = _BLOCKS.parse(source, environment)
    starts = [0, *(match.end() for match in _LINE_END.finditer(source)), len(source)]
    pieces, done = [], 0
    for start, prose in _passages(source, tokens, starts, environment.get("references", {})):
        pieces += [BREAK * (start - done), prose]
        done = start + len(prose)
    return "".join([*pieces, BREAK * (len(text) - done)])


def _without_extensions(text: str) -> str:
    """Blank out what CommonMark would misread: front matter, and footnotes, which look like link definitions."""
    if front := _FRONT_MATTER.match(text):
        text = BREAK * front.end() + text[front.end() :]
    return _FOOTNOTE_LABEL.sub(lambda match: BREAK * len(match.group()), text)


def _passages(source: str, tokens: list[Token], starts: list[int], labels: Container[str]) -> Iterator[tuple[int, str]]:
    """The offset and prose of each block that has any."""
    in_row = False
    for token in tokens:
        in_row = token.type == "tr_open" or (in_row and token.type != "tr_close")
        if token.map is None:
            continue
        start, end = starts[token.map[0]], starts[token.map[1]]
        if token.type == "tr_open":
            yield start, _inline(source[start:end], labels).replace("|", BREAK)
        elif token.type == "html_block":
            html = _HTML.sub(lambda match: BREAK * len(match.group()), source[start:end])
            yield start, mask_addresses(html)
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
    prose = _inline("".join(pieces), labels)
    # Lines without a single full stop among them are verse or a list, however they are rendered.
    if soft_gaps and any(stop in prose for stop in STOPS):
        prose = join_lines(prose, (gap for gap in soft_gaps if prose[gap[0]] == BREAK != prose[gap[0] - 1]))
    yield first, prose.replace("\\\n", BREAK * 2)


def _inline(text: str, labels: Container[str]) -> str:
    return mask_addresses(_INLINE.sub(partial(_mask, labels), _mask_code(text)))


def _mask(labels: Container[str], match: re.Match[str]) -> str:
    length, label, target = len(match.group()), match["label"], match["target"]
    if match["opaque"]:
        return opaque(length)
    if match["apart"]:
        return BREAK * length
    if label is None:
        return SKIP * length
    if target in (None, "[]") and normalizeReference(label) in labels:
        return opaque(length)  # the words are the link's key: changing them would break it
    inside = _INLINE.sub(partial(_mask, labels), label)
    return f"{SKIP}{inside}{SKIP * (len(target) + 1)}" if target else f"[{inside}]"


def _mask_code(text: str) -> str:
    """A code span, or a formula, runs to the next fence of the same length."""
    fences: dict[str, deque[int]] = defaultdict(deque)
    for match in re.finditer(r"`+|\$\$", text):
        fences[match.group()].append(match.end())
    pieces, done, position = [], 0, 0
    while fences and (opening := _TICKS.search(text, position)):
        position, ends = opening.end(), fences[opening.group()]
        while ends and ends[0] <= position:
            ends.popleft()
        if ends:
            pieces += [text[done : opening.start()], opaque(ends[0] - opening.start())]
            done = position = ends[0]
    return "".join([*pieces, text[done:]])

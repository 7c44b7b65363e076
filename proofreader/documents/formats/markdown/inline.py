"""Mask the markup inside one block of Markdown, in a time that is linear in its length."""

import re
from collections import defaultdict, deque
from collections.abc import Container

from markdown_it.common.utils import normalizeReference

from proofreader.text.prose import BREAK, SKIP, mask_addresses, opaque

_LONGEST_KEY = 999  # of a reference link, in CommonMark

_FENCE_START = re.compile(r"\\begin\{[A-Za-z*]+\}|\\.|`+|\$\$")
_FENCE_END = re.compile(r"\\end\{[A-Za-z*]+\}|\\[)\]]|`+|\$\$")
_RAW = r"<(?P<raw>code|pre|script|style|kbd|samp|math|svg)\b.*?(?:</(?P=raw)>|\Z)|<!--.*?(?:-->|\Z)"
_TAG = r"""</?[A-Za-z](?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+>"""
_ENTITY = r"&#?\w{1,32};"
_TEMPLATE = r"\{(?:[{%#.:]|[A-Za-z-]++=)[^{}]*+\}\}?"  # also attributes: {#id .class key=value}
_HTML = re.compile(f"{_RAW}|{_TAG}|{_ENTITY}|{_TEMPLATE}", re.S | re.I)
_MARKUP = re.compile(
    rf"(?P<opaque>\\[!-/:-@\[-`{{-~]|{_RAW}|<[A-Za-z][\w+.-]*+[:@][^\s<>]*+>|{_ENTITY}|{_TEMPLATE}"
    r"|\[\[[^\[\]]*+\]\](?!\()|\[(?:-?@|[^\s:\[\]]++::)[^\[\]]*+\](?!\()"  # wiki links, citations and fields
    r"|\$[^\s$](?:[^$\n]*[^\s$])?\$(?!\d))"
    r"|(?P<apart><br ?/?>|\A\[(?:[ xX]|![A-Za-z]+)\](?!\S)"
    r"|(?<![^\n])(?::::|[\w-]{1,40}+::[ \t])[^\n]*)"  # the fence of a container, or a line of key:: value
    r"|(?P<command>\\[A-Za-z]++\*?(?:\[[^\[\]]*+\]){0,2}(?=\{))"
    rf"|{_TAG}|\[\^[^\[\]\s]++\]|(?P<open>!?\[)|(?P<close>\])"
    r"|(?<![\d*\s])\*+|(?<!\*)\*++(?![\d\s])|\*\*+|~~|==|(?<![A-Za-z0-9_])_+|(?<!_)_++(?![A-Za-z0-9])",
    re.S | re.I,
)
_KEY = re.compile(r"\[[^\[\]]*+\](?!\()")
# A parenthesis does not count in a link's <destination> or "title".
_BRACKETS = re.compile(r"""\\.|(?<=\]\()<[^<>\n]*+>|(?<=\s)(?:"[^"]*+"|'[^']*+')(?=\s*+\))|[(){}]""")


def html_prose(html: str) -> str:
    return mask_addresses(_HTML.sub(lambda match: BREAK * len(match.group()), html))


def inline_prose(text: str, labels: Container[str]) -> str:
    """`labels` are the keys of the document's reference links."""
    text = _mask_fenced(text)
    pieces, done = [], 0
    for start, mask in sorted(_masks(text, labels)):
        pieces += [text[done:start], mask]
        done = start + len(mask)
    return mask_addresses("".join([*pieces, text[done:]]))


def _masks(text: str, labels: Container[str]) -> list[tuple[int, str]]:
    """The offset and mask of each piece of markup. They do not overlap."""
    spans: list[tuple[int, int, str | None]] = []
    opened: list[tuple[re.Match[str], int]] = []  # each open bracket, and how many spans came before it
    ends, end = _bracket_ends(text), 0
    while match := _MARKUP.search(text, end):
        (start, end), kind = match.span(), match.lastgroup
        if kind == "open":
            opened.append((match, len(spans)))
        elif kind == "command":
            while end in ends and text[end] == "{":
                end = ends[end]
            spans.append((start, end, "opaque"))
        elif kind != "close":
            spans.append((start, end, kind))
        elif opened:
            opening, earlier = opened.pop()
            if text.startswith("(", end):
                end = ends.get(end, end)
            elif key := _KEY.match(text, end):
                end = key.end()
            target = text[match.end() : end]
            may_be_key = target in ("", "[]") and start - opening.end() <= _LONGEST_KEY
            is_key = may_be_key and normalizeReference(text[opening.end() : start]) in labels
            if is_key or (target and opening.group() == "!["):  # changing a key would break its link
                spans[earlier:] = [(opening.start(), end, "opaque")]
            elif target:
                spans += [(*opening.span(), None), (start, end, None)]
    return [(start, _mask(kind, end - start)) for start, end, kind in spans]


def _mask(kind: str | None, length: int) -> str:
    return opaque(length) if kind == "opaque" else (BREAK if kind == "apart" else SKIP) * length


def _bracket_ends(text: str) -> dict[int, int]:
    """For each parenthesis or brace that is closed, the offset after its partner."""
    ends: dict[int, int] = {}
    parentheses, braces = list[int](), list[int]()
    for match in _BRACKETS.finditer(text):
        mark = match.group()
        opened = parentheses if mark in ("(", ")") else braces
        if mark in ("(", "{"):
            opened.append(match.start())
        elif mark in (")", "}") and opened:
            ends[opened.pop()] = match.end()
    return ends


def _mask_fenced(text: str) -> str:
    """A code span, or a formula, runs to the next fence that matches its first."""
    fences: dict[str, deque[int]] = defaultdict(deque)
    for match in _FENCE_END.finditer(text):
        fences[match.group().replace("end", "begin", 1).replace(")", "(").replace("]", "[")].append(match.end())
    pieces, done, position = [], 0, 0
    while fences and (opening := _FENCE_START.search(text, position)):
        position, ends = opening.end(), fences[opening.group()]
        while ends and ends[0] <= position:
            ends.popleft()
        if ends:
            pieces += [text[done : opening.start()], opaque(ends[0] - opening.start())]
            done = position = ends[0]
    return "".join([*pieces, text[done:]])

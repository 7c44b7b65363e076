"""The markup of a LaTeX source, and where each group, formula and environment ends.

pylatexenc reads the tokens. Its tree parser is not used: it recurses, and reads prose one character at a time.
"""

import re
from collections import defaultdict
from typing import NamedTuple

from pylatexenc.latexwalker import LatexWalker, LatexWalkerEndOfStream

from proofreader.documents.formats.latex import commands

_MARKUP = r"[\\%{}$&~#^_\[\]`]|''|--|\n[ \t]*+(?=\n)"
_ENVIRONMENT = re.compile(r"[ \t]*+\{([^{}\\\n]{1,80})\}")
_INTERNAL = re.compile(r"[A-Za-z]*+@[A-Za-z@]++")  # a name after \makeatletter
_OPTIONS = re.compile(r"\*?(?:\[[^\[\]\n]*+\])?")
_LITERAL = re.compile(r"\{(?:[^{}\n]|\{[^{}\n]*+\})*+\}|([^\s{])[^\n]{0,2000}?\1")
_LET = re.compile(r"\\let *\\[A-Za-z@]+[ =]*\Z")  # only gives the next command another name
_CLOSES = {"\\)": "\\(", "\\]": "\\["}


class Token(NamedTuple):
    kind: str  # pylatexenc's, or begin, end, verbatim, literal or paragraph
    name: str
    start: int
    end: int


class Tokens:
    def __init__(self, source: str) -> None:
        """`source` has only line feeds as line ends."""
        self.all: list[Token] = []
        self.ends: dict[int, int] = {}  # by the start of the token that opens
        self._source, self._walker = source, LatexWalker(source)
        self._own_verbatim = set(commands.NEW_VERBATIM.findall(source))
        self._braces: list[int] = []
        self._environments: dict[str, list[int]] = defaultdict(list)
        self._open: dict[tuple[int, str], int] = {}  # brackets and formulas in this paragraph, by depth and mark
        self._enclosing: dict[str, int] = {}  # the start of the command that each of these would close
        # Such a mark turns into a \verb of its own.
        short = (rf"{mark}[^{mark}\n]*+{mark}" for mark in map(re.escape, {*commands.SHORT_VERBATIM.findall(source)}))
        markup, done = re.compile(f"{_MARKUP}|(?P<literal>{'|'.join(short) or '(?!)'})"), 0
        while found := markup.search(source, done):
            token = self._read(found)
            self._pair(token)
            self.all.append(token)
            done = token.end

    def _read(self, found: re.Match[str]) -> Token:
        start = found.start()
        if found.group().startswith("\n"):
            return Token("paragraph", "", start, found.end())
        if found["literal"]:
            return Token("literal", "verb", start, found.end())
        try:
            read = self._walker.get_token(start, environments=False, parsing_state=self._walker.default_parsing_state)
        except LatexWalkerEndOfStream:
            return Token("char", "\\", start, len(self._source))
        name, end = self._source[start : start + read.len], start + read.len
        if read.tok == "macro":
            name = internal[0] if (internal := _INTERNAL.match(self._source, start + 1)) else read.arg
            return self._command(name, start, start + 1 + len(name))
        if name == "$$" and (len(self._braces), "$") in self._open:  # $a$$b$
            name, end = "$", start + 1
        return Token(read.tok, name, start, end)

    def _command(self, name: str, start: int, end: int) -> Token:
        source = self._source
        if name in ("begin", "end") and (named := _ENVIRONMENT.match(source, end)):
            if name == "begin" and (commands.VERBATIM.fullmatch(named[1]) or named[1] in self._own_verbatim):
                closing = f"\\end{{{named[1]}}}"
                if (last := source.find(closing, end)) >= 0:
                    self.ends[start] = last + len(closing)
                return Token("verbatim", named[1], start, self.ends.get(start, len(source)))
            return Token(name, named[1], start, named.end())
        if name in commands.VERBATIM_COMMANDS and (options := _OPTIONS.match(source, end)):
            after = options.end()
            if name.startswith("mint") and (language := _LITERAL.match(source, after)):
                after = language.end()
            # TikZ has a \path too, and its arguments have no delimiter.
            if (literal := _LITERAL.match(source, after)) and (name != "path" or not literal[1]):
                return Token("macro" if name == "href" else "literal", name, start, literal.end())
        return Token("macro", name, start, end)

    def _pair(self, token: Token) -> None:
        kind, name, start, end = token
        if kind == "brace_open":
            self._braces.append(start)
        elif kind == "brace_close" and self._braces:
            self.ends[self._braces.pop()] = end
        elif kind == "begin":
            self._environments[name].append(start)
        elif kind == "end" and self._environments[name]:
            self.ends[self._environments[name].pop()] = end
        elif (
            kind == "macro" and name in commands.ENCLOSING and not _LET.search(self._source, max(0, start - 60), start)
        ):
            self._enclosing |= dict.fromkeys(commands.ENCLOSING[name], start)
        elif kind == "macro" and name in self._enclosing:
            self.ends.setdefault(self._enclosing.pop(name), end)
        elif kind == "paragraph":
            self._open.clear()
        elif kind.startswith("mathmode") or (kind == "char" and name in "[]"):
            key = len(self._braces), "[" if name == "]" else _CLOSES.get(name, name)
            if key in self._open and name not in ("[", *_CLOSES.values()):
                self.ends[self._open.pop(key)] = end
            elif name not in ("]", *_CLOSES):
                self._open[key] = start

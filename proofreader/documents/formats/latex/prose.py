"""The prose of LaTeX: the running text, and the arguments of the commands that are known to print theirs."""

import re

from proofreader.documents.formats.latex import commands
from proofreader.documents.formats.latex.tokens import Token, Tokens
from proofreader.documents.masking import SOFT_END, flowed, masked
from proofreader.documents.outline import Heading, title_of
from proofreader.text.prose import BREAK, OPAQUE, SKIP, opaque

_BLANKS = re.compile(r"[ \t]*+")
_BEFORE_ARGUMENT = re.compile(r"[ \t]*+(?:(?:%[^\n]*+)?\n[ \t]*+)?(?=[{\[])")
_PARAMETERS = re.compile(r"[^{\n]{0,200}+")
_FILE_NAME = re.compile(r"[ \t]++[^\s{}\\%]++")
_TYPEWRITER = re.compile(r"\{[ \t]*+\\tt(?:family)?(?![A-Za-z])")
_FIRST_COMMAND = re.compile(r"\{[ \t]*+\\([A-Za-z]++)")
_TIKZ_PATH = re.compile(r"(?:[^;\n]|\n(?![ \t]*+\n))*+;?")
_FULL_STOP = re.compile("[。！？\u1803]")
_PARAGRAPH_END = re.compile(r"\n[ \t]*+\n|\Z")


class Reading:
    def __init__(self, text: str) -> None:
        self.unclosed: int | None = None  # the first offset of markup that hides text and never ends
        self.unread_commands: dict[str, None] = {}  # those whose arguments have sentences all the same
        self._source = source = text.replace("\r\n", " \n").replace("\r", "\n")
        tokens = Tokens(source)
        self._ends = tokens.ends
        self._closers: dict[int, str] = {}  # what each brace that closes an argument's prose masks
        self._sections: list[tuple[int, int, int]] = []  # rank, start and end
        masks, done = [], 0
        for token in tokens.all:
            if token.start >= done and (mask := self._mask(token)):
                masks.append((token.start, mask))
                done = token.start + len(mask)
        self.prose = flowed(masked(source.replace("\n", SOFT_END), masks))

    def headings(self) -> list[Heading]:
        ranks = sorted({rank for rank, _, _ in self._sections})
        titles = ((rank, start, title_of(self.prose[start:end])) for rank, start, end in self._sections)
        return [Heading(start, ranks.index(rank) + 1, title) for rank, start, title in titles if title]

    def _mask(self, token: Token) -> str:
        kind, name, start, end = token
        if kind == "macro":
            return self._command(token)
        if kind == "begin":
            return self._environment(token)
        if kind == "end":
            return BREAK * ((len(self._source) if name == "document" else end) - start)
        if kind.startswith("mathmode") and name not in ("\\)", "\\]"):
            return opaque(self._end_of(start) - start)
        if kind == "verbatim" and start not in self._ends:
            self._never_closed(start)
        if kind in ("paragraph", "verbatim") or name == "&":
            return BREAK * (end - start)
        if kind == "brace_open" and _TYPEWRITER.match(self._source, start):
            return opaque(self._end_of(start) - start)
        if kind in ("comment", "brace_open", "brace_close"):
            return self._closers.get(start, SKIP * (end - start))
        return "" if name in ("[", "]") else opaque(end - start)

    def _environment(self, token: Token) -> str:
        _, name, start, end = token
        if commands.FORMULAS.fullmatch(name):
            return opaque(self._end_of(start) - start)
        if commands.NOT_PROSE.fullmatch(name):
            return BREAK * (self._end_of(start) - start)
        while opening := _BEFORE_ARGUMENT.match(self._source, end):
            at = opening.end()
            if self._source[at] == "[":
                if at not in self._ends:
                    break
            elif name in commands.WITHOUT_ARGUMENTS or (at > end and self._sets_type(at)):
                break
            end = self._end_of(at)
        if name == "frame" and end in self._ends:  # the slide's title
            self._closers[self._ends[end] - 1] = BREAK
        return BREAK * (end - start)

    def _sets_type(self, brace: int) -> bool:
        """Whether the group starts as {\\Large …} does."""
        first = _FIRST_COMMAND.match(self._source, brace)
        return bool(first and first[1] in commands.SWITCHES | commands.UNPRINTED)

    def _command(self, token: Token) -> str:
        _, name, start, end = token
        for printed, mark in ((commands.INLINE, SKIP), (commands.ASIDES, OPAQUE), (commands.BLOCKS, BREAK)):
            if name in printed:
                return self._printing(token, printed[name], mark)
        if name in commands.SWITCHES:
            return SKIP * (self._past(_BLANKS, end) - start)
        if name in commands.BREAKS:
            return BREAK * (self._arguments(end, 0) - start)
        if len(name) == 1 and not name.isalpha():
            return opaque(end - start)
        if name in commands.ENCLOSING and start in self._ends:
            end = self._ends[start]
        elif name == "tikz" and not self._source.startswith("{", self._past(_BLANKS, self._arguments(end, 0))):
            end = self._past(_TIKZ_PATH, end)
        elif name in commands.DEFINITIONS:
            end = self._past(_PARAMETERS, end)
        elif name == "input":
            end = self._past(_FILE_NAME, end)
        if name in commands.UNPRINTED:
            return SKIP * (self._arguments(end, 2 if name == "fontsize" else 1) - start)
        # The space after a bare command ends its name, and must stay.
        end = max(self._arguments(end), self._past(_BLANKS, end))
        if name not in commands.ENCLOSING and _FULL_STOP.search(self._source, start, end):
            self.unread_commands[f"\\{name}"] = None
        return opaque(end - start)

    def _printing(self, token: Token, leading: int, mark: str) -> str:
        """Mask as far as the brace that opens the prose. Both braces then read as `mark`."""
        end = self._arguments(token.end, leading)
        brace = self._past(_BEFORE_ARGUMENT, end)
        if self._source.startswith("{", brace) and brace in self._ends:
            self._closers[self._ends[brace] - 1], end = mark, brace + 1
            if token.name == "texorpdfstring":  # the same words follow again, for the bookmarks
                closing = self._ends[brace] - 1
                self._closers[closing] = mark * (self._arguments(closing + 1, 1) - closing)
            elif token.name in commands.SECTIONS:
                self._sections.append((commands.SECTIONS.index(token.name), token.start, self._ends[brace]))
        return opaque(end - token.start) if mark == OPAQUE else mark * (end - token.start)

    def _arguments(self, end: int, most: int = -1) -> int:
        """The offset after a star, the options and as many as `most` arguments in braces."""
        end += self._source.startswith("*", end)
        while opening := _BEFORE_ARGUMENT.match(self._source, end):
            braced = self._source[opening.end()] == "{"
            if not most if braced else opening.end() not in self._ends:
                break
            end, most = self._end_of(opening.end()), most - braced
        return end

    def _past(self, pattern: re.Pattern[str], offset: int) -> int:
        return found.end() if (found := pattern.match(self._source, offset)) else offset

    def _end_of(self, start: int) -> int:
        """What is never closed hides only the rest of its paragraph."""
        if start in self._ends:
            return self._ends[start]
        self._never_closed(start)
        found = _PARAGRAPH_END.search(self._source, start)
        return found.start() if found else len(self._source)

    def _never_closed(self, start: int) -> None:
        self.unclosed = start if self.unclosed is None else self.unclosed

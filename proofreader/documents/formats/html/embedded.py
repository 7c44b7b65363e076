"""What a page holds in other languages: server code, templates and TeX formulas.

It is masked before the page is parsed, since it may hold angle brackets and quotation marks, even inside a tag.
"""

import re

from proofreader.text.prose import opaque


def _between(opening: str, closing: str, never: str = "(?!)") -> str:
    """A search ends at the next opening, which keeps the time linear."""
    return f"{opening}(?:(?!{opening}|{closing}|{never}).)*+{closing}"


_NOT_IN_FORMULA = '"|<(?!br)[A-Za-z/!?]'
_DISPLAYED = r"\{(?:equation|align|gather|multline|eqnarray)\*?\}"
_EMBEDDED = re.compile(
    "|".join(
        [
            _between(r"<\?", r"\?>"),
            _between("<%", "%>"),
            _between(r"<!\[CDATA\[", r"\]\]>"),
            r"<!DOCTYPE[^<>\[]*+\[[^\[\]]*+\]\s*+>",
            # Scripts and styles have braces too, and their end tags must stay.
            _between(r"\{\{", r"\}\}+", "</"),
            _between(r"\{%", r"%\}", "</"),
            _between(r"\{#", r"#\}", "</"),
            r"(?:\$\{|\{\$)[^{}<]*+\}",
            _between(r"\$\$", r"\$\$", _NOT_IN_FORMULA),
            _between(r"\\\(", r"\\\)", _NOT_IN_FORMULA),
            _between(r"(?<!\\)\\\[", r"\\\]", _NOT_IN_FORMULA),
            _between(rf"\\begin{_DISPLAYED}", rf"\\end{_DISPLAYED}", _NOT_IN_FORMULA),
            r'\$(?=[^$<>"。\n]*?[\\^_])[^$<>"。\n]++\$',  # prices have none of these signs
        ]
    ),
    re.S,
)


def without_embedded(page: str) -> str:
    return _EMBEDDED.sub(lambda found: opaque(len(found[0])), page)

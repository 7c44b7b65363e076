"""What is known of LaTeX's commands. The arguments of any other may be keys or file names, and are left alone."""

import re

SECTIONS = ("part", "chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph")

# Each with the number of arguments in braces that come before its prose.
INLINE = (
    dict.fromkeys(
        str.split(
            "emph textbf textit textsl textsc textrm textsf textup textmd textnormal underline uline uwave hl mbox "
            "fbox makebox alert CJKunderline CJKunderdot CJKunderwave"
        ),
        0,
    )
    | dict.fromkeys(["textcolor", "colorbox", "raisebox", "foreignlanguage"], 1)
    | {"href": 0, "hyperref": 0, "textmongolian": 0, "textchinese": 0}
)
ASIDES = dict.fromkeys(str.split("footnote footnotetext endnote marginpar thanks enquote"), 0)
BLOCKS = (
    dict.fromkeys([*SECTIONS, *str.split("title subtitle caption subcaption frametitle centerline epigraph")], 0)
    | dict.fromkeys(["parbox", "captionof"], 1)
    | dict.fromkeys(["multicolumn", "multirow", "resizebox"], 2)
)

# These take no argument, so a group after one is prose.
SWITCHES = frozenset(
    str.split(
        "bf it em rm sf sl sc bfseries mdseries itshape slshape scshape upshape rmfamily sffamily normalfont tiny "
        "scriptsize footnotesize small normalsize large Large LARGE huge Huge songti heiti kaishu fangsong lishu "
        "youyuan selectfont centering raggedright raggedleft noindent indent protect relax / -"
    )
)
BREAKS = frozenset(
    str.split(
        "\\ item par newline linebreak newpage clearpage cleardoublepage maketitle tableofcontents hline toprule "
        "midrule bottomrule smallskip medskip bigskip hfill vfill quad qquad"
    )
)
UNPRINTED = frozenset(str.split("label index color zihao fontsize vspace nocite CJKfamily"))

DEFINITIONS = frozenset(["def", "gdef", "edef", "xdef"])
VERBATIM_COMMANDS = frozenset(str.split("verb Verb lstinline mintinline url path nolinkurl href"))
VERBATIM = re.compile(r"(?i:.*(?:verbatim|listing|minted|code).*)|comment|alltt|filecontents\*?|asy")
NEW_VERBATIM = re.compile(r"\\(?:lstnewenvironment|DefineVerbatimEnvironment|newtcblisting)\s*\{([^{}]+)\}")
FORMULAS = re.compile(r"(?:equation|(?:fl|x|xx)?align(?:at)?|gather|multline|(?:IEEE)?eqnarray|(?:display|d)?math)\*?")
NOT_PROSE = re.compile(r"\w*picture|tikzcd|circuitikz|forest|algorithmic|thebibliography")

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
    | dict.fromkeys(["textcolor", "colorbox", "raisebox", "foreignlanguage", "hypertarget", "hyperlink"], 1)
    | {"href": 0, "hyperref": 0, "texorpdfstring": 0, "textmongolian": 0, "textchinese": 0}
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
# Each hides what follows it, as far as one of these commands.
ENCLOSING = {"csname": ("endcsname",), "iffalse": ("else", "fi")}
VERBATIM_COMMANDS = frozenset(str.split("verb Verb lstinline mint mintinline url path nolinkurl href"))
SHORT_VERBATIM = re.compile(
    r"\\(?:MakeShortVerb\*?|DefineShortVerb|lstMakeShortInline)(?:\[[^\[\]]*+\])?\{?\\?([|!+\"/@])"
)

# Environments
VERBATIM = re.compile(
    r"(?i:.*(?:verbatim|listing|minted|code|console|python|matlab).*|shell|bash|java|json|sql|lua|cpp)"
    r"|comment|alltt|filecontents\*?|asy|sage\w+"
)
NEW_VERBATIM = re.compile(
    r"\\(?:(?:lstnewenvironment|(?:Define|Custom)VerbatimEnvironment|newtcblisting|(?:New|Declare)TCBListing"
    r"|excludecomment)\s*+(?:\[[^\[\]]*+\])?\{|newminted\s*+\[)([^{}\[\]]++)"
)
FORMULAS = re.compile(
    r"(?:equation|(?:fl|x|xx)?align(?:at|ed)?|gather|multline|(?:IEEE)?eqnarray|(?:display|d)?math|empheq|dgroup"
    r"|(?:sub)?numcases)\*?"
)
NOT_PROSE = re.compile(r"\w*picture|tikzcd|circuitikz|forest|algorithmic|thebibliography")
# A group that follows one of these is text.
WITHOUT_ARGUMENTS = frozenset(str.split("document abstract center flushleft flushright quote quotation verse frame"))

"""The parameters of `/v2/check`."""

import re
from binascii import a2b_qp
from collections.abc import Mapping

from proofreader.finding import Finding
from proofreader.options import Options
from proofreader.rules.registry import RULES
from proofreader.servers.languagetool.annotation import AnnotatedText, read_data
from proofreader.servers.languagetool.vocabulary import CATEGORIES

MOST_CHARACTERS = 1_000_000
MOST_FIELDS = 100

# LibreOffice 7.4 does not escape the text. Decoding a % or & in it would shift the corrections that follow.
_UNESCAPED = re.compile(rb"text=(.*)&language=([\w-]*)(?:&username=.*)?", re.DOTALL)
_NEVER_IN_A_FORM = re.compile(b"[^!-~]")
_SWITCH = re.compile(b"&(?:en|dis)abled(?:Rules|Categories|Only)=")
_STRAY_PERCENT = re.compile(b"%(?![0-9A-Fa-f]{2})")


class Refusal(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def read_form(form: bytes) -> dict[str, str]:
    try:
        if _NEVER_IN_A_FORM.search(form) and (raw := _UNESCAPED.fullmatch(form)) and not _SWITCH.search(form):
            return {"text": raw[1].decode(), "language": raw[2].decode()}
        fields = (field.partition(b"=") for field in form.split(b"&", MOST_FIELDS) if field)
        return {_unescape(name): _unescape(value) for name, _, value in fields}
    except UnicodeDecodeError:
        raise Refusal(400, "The request is not in UTF-8.") from None


def _unescape(value: bytes) -> str:
    """As `unquote_plus`, but by way of quoted-printable, whose decoder is in C. A Chinese text is all escapes."""
    escaped = _STRAY_PERCENT.sub(b"%25", value).replace(b"=", b"%3D").replace(b"+", b" ")
    return a2b_qp(escaped.replace(b"%", b"=")).decode(errors="surrogatepass")


class CheckRequest:
    def __init__(self, parameters: Mapping[str, str]) -> None:
        self._parameters = parameters
        self.language = parameters.get("language", "auto")
        self.content = _content(parameters)
        if len(self.content.text) > MOST_CHARACTERS:
            raise Refusal(413, f"The text is longer than {MOST_CHARACTERS:,} characters.")

    def options(self, stored: Options) -> Options:
        """Names that are not ours are passed over, since clients send those of LanguageTool's own rules."""
        on, off = self._names("enabledRules"), self._names("disabledRules")
        wanted, unwanted = self._names("enabledCategories"), self._names("disabledCategories")
        only = self._parameters.get("enabledOnly") in ("true", "yes")
        for rule in RULES.values():
            category = CATEGORIES[rule.kind].id.lower()
            if category in unwanted or (only and category not in wanted):
                off.add(rule.id)
        return stored.switched(on=on & RULES.keys(), off=off & RULES.keys())

    def asks_for(self, finding: Finding) -> bool:
        """The browser add-on asks about changed paragraphs and about the whole text apart, and shows both answers."""
        unwanted = "allButTextLevelOnly" if RULES[finding.rule].scope == "document" else "textLevelOnly"
        return self._parameters.get("mode") != unwanted

    def _names(self, parameter: str) -> set[str]:
        return set(self._parameters.get(parameter, "").lower().replace(",", " ").split())


def _content(parameters: Mapping[str, str]) -> AnnotatedText:
    if ("text" in parameters) == ("data" in parameters):
        raise Refusal(400, "Send either the parameter 'text' or the parameter 'data', as a URL-encoded form.")
    if "text" in parameters:
        return AnnotatedText(parameters["text"])
    try:
        return read_data(parameters["data"])
    except ValueError, TypeError, LookupError, RecursionError:
        raise Refusal(400, "'data' must be JSON with a 'text', or an 'annotation' of 'text' and 'markup'.") from None

"""The JSON of the API's answers."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from proofreader.finding import Finding
from proofreader.rules.registry import RULES
from proofreader.servers.languagetool.annotation import AnnotatedText
from proofreader.servers.languagetool.request import CheckRequest
from proofreader.servers.languagetool.vocabulary import CATEGORIES, LANGUAGES
from proofreader.servers.underlines import underlines
from proofreader.servers.utf16 import Utf16
from proofreader.text.scripts import HAN, MONGOLIAN
from proofreader.text.sentences import surroundings

CONTEXT = 40  # characters on each side

_SCRIPTS = {"zh-CN": re.compile(f"[{HAN}]"), "mn-Mong-CN": re.compile(f"[{MONGOLIAN}]+")}
_SAMPLE = 5000  # characters that name a text's language; the check goes by each sentence's script
_LINE_END = re.compile("[\r\n]")

Json = dict[str, Any]


def languages() -> list[Json]:
    return [{"name": name, "code": code.partition("-")[0], "longCode": code} for code, name in LANGUAGES.items()]


def answer(request: CheckRequest, findings: Iterable[Finding], translate: Callable[[str], str], version: str) -> Json:
    content = request.content
    detected = _detect(content.prose[:_SAMPLE])
    code = request.language if request.language in LANGUAGES else detected["code"]
    placed = underlines(findings, content.text, content.prose)
    return {
        "software": {
            "name": "Proofreader",
            "version": version,
            "buildDate": "",
            "apiVersion": 1,
            "premium": False,
            "status": "",
        },
        "warnings": {"incompleteResults": False},
        "language": {"name": LANGUAGES[code], "code": code, "detectedLanguage": detected},
        "matches": [_match(*underline, content, translate) for underline in placed if request.asks_for(underline[0])],
    }


def _detect(prose: str) -> Json:
    counts = {code: len(script.findall(prose)) for code, script in _SCRIPTS.items()}
    code = max(counts, key=counts.__getitem__)
    return {"name": LANGUAGES[code], "code": code, "confidence": counts[code] / max(1, sum(counts.values()))}


def _match(finding: Finding, start: int, end: int, content: AnnotatedText, translate: Callable[[str], str]) -> Json:
    text, rule, category = content.text, RULES[finding.rule], CATEGORIES[finding.kind]
    offset, first = content.client_offset(start), max(0, start - CONTEXT)
    context = _LINE_END.sub(" ", text[first : end + CONTEXT])
    in_context = Utf16(context).units
    before, after = surroundings(content.prose, start, end)
    title = translate(rule.title)
    return {
        "message": translate(finding.message),
        "shortMessage": title,
        "offset": offset,
        "length": content.client_offset(end) - offset,
        "replacements": [
            {"value": text[start : finding.start] + new + text[finding.end : end]} for new in finding.suggestions
        ],
        "context": {
            "text": context,
            "offset": in_context(start - first),
            "length": in_context(end - first) - in_context(start - first),
        },
        "sentence": before + text[start:end] + after,
        "type": {"typeName": category.type_name},
        "rule": {
            "id": rule.id,
            "description": title,
            "issueType": category.issue_type,
            "category": {"id": category.id, "name": translate(category.name)},
            "confidence": finding.confidence,
        },
        "ignoreForIncompleteSentence": False,
        "contextForSureMatch": 0,
    }

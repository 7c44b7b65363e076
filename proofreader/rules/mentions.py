"""Wording that may be meant as it is typed: a misspelling quoted as an example, a pun, verse, a path, data."""

import re

from proofreader.chinese.classical import has_metre
from proofreader.chinese.running_prose import is_in_path, is_in_record
from proofreader.finding import Finding
from proofreader.text.scripts import HAN
from proofreader.text.sentences import surroundings

_PHRASE = 8  # Han characters; a longer quotation is taken for speech
_OPENED = re.compile('[“「『‘《"]([^“”「」『』‘’《》"]*+)$')
_CLOSED = re.compile('([^“”「」『』‘’《》"]*+)[”」』’》"]')
_CLAUSE_MARK = re.compile("[，。！？；,!?;…\u1802\u1803]")
_HAN = re.compile(f"[{HAN}]")
_ABOUT_SPELLING = re.compile(
    "[错錯][别別]?字|(?<![区區识識分特性个個级級类類])[别別]字|[笔筆][误誤]|病句|[谐諧]音|[误誤错錯][写寫拼]|[写寫拼打][错錯]"
    "|[误誤][作为為]|[写寫拼]成(?!了|功|果|本|[绩績])|[应應][该該当當]?[写寫]作|[写寫]法|[（(][误誤×✗][)）]"
)
# Common words, which tell only next to a quotation.
_ABOUT_QUOTATION = re.compile("[应應][为為是作]|改[为為成作]|[错錯]的|[有错錯][误誤]|例句|原文|[写寫][作为為]|打成|→")


def may_be_meant(finding: Finding, prose: str) -> bool:
    if finding.kind == "encoding":  # its correction looks the same
        return False
    if finding.kind != "punctuation" and is_in_path(prose, finding.start, finding.end):
        return True
    before, after = surroundings(prose, finding.start, finding.end)
    opened = _OPENED.search(before)
    closed = _CLOSED.match(prose, finding.end, finding.end + 200)
    if opened and closed:
        outside = before[: opened.start()] + " " + surroundings(prose, closed.end(), closed.end())[1]
        if _ABOUT_SPELLING.search(outside) or _ABOUT_QUOTATION.search(outside):
            return True
    if finding.kind == "punctuation":
        return False
    if _ABOUT_SPELLING.search(f"{before[-15:]} {after[:15]}"):
        return True
    if finding.kind == "term":  # the writer asked for it, in names and quotations too
        return False
    if is_in_record(prose, finding.start, finding.end):
        return True
    if opened and closed:
        return _is_phrase(quoted := opened[1] + finding.text + closed[1]) or has_metre(quoted)
    return has_metre(before + finding.text + after)


def _is_phrase(quoted: str) -> bool:
    return len(_HAN.findall(quoted)) <= _PHRASE and len(quoted.split()) <= 2 and not _CLAUSE_MARK.search(quoted)

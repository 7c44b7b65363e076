"""Japanese and written Cantonese. They share its characters with standard Chinese, whose rules would respell them."""

import re
from collections.abc import Iterable, Iterator

from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.text.scripts import HAN, is_manchu
from proofreader.text.sentences import split_sentences, surroundings

_NEARBY = 150  # characters; a sentence that shows no sign of its language is read as its neighbours are

_KANA = "\u3041-\u3096\u30a1-\u30fa\uff66-\uff9d"
_ANY_KANA = re.compile(f"[{_KANA}]")
# の alone is a fashionable 的, and one kana among symbols is part of a smiley.
_JAPANESE = re.compile(f"[{_KANA}][{_KANA}ー]|(?<=[{HAN}])(?!の)[\u3041-\u3096]|の[{HAN}]++の")
_MONGOLIAN_LETTER = re.compile("[\u1820-\u18aa]")
_HAN = re.compile(f"[{HAN}]")
_QUOTED = re.compile("[“「『（(《][^“”「」『』（）()《》]*+[”」』）)》]")
_CLAUSE_MARK = re.compile("[，,；：:“”「」『』（）()《》]")
# In neither Japanese nor Cantonese. 的 is left out: Japanese has it in 目的 and 具体的.
_MANDARIN = re.compile("[们們这這吗嗎她]|(?<![完終修満魅])了(?![解承])|(?<![但於于])是(?![非正])")

_CANTONESE = re.compile(
    "[佢喺哋嘅咗冇啲嘢嚟嗰㗎喎嚿]|唔[係系好該该知使會会同到見见得通錯错想要可記记]|咁[樣样多好耐快大]|未呀|[係系]咪|[聽琴尋]日"
)
# Its own words, and the standard characters that it borrows for their sound.
_CANTONESE_WORD = re.compile(
    "[佢喺哋嘅咗冇啲嘢嚟嗰㗎喎嚿唔咁噉乜咩睇攞搵揾啱諗谂瞓畀俾係系仲倒晒曬嗮埋緊紧翻返番既左黎地吓啦喇囉啰嘞咪呀啫嘛噃嘥靚靓]"
    "|[依呢宜而][個个家啲度]|[邊边][個个度]|[點点][解樣样]|[聽听琴尋寻]日|今朝|屋企|[鍾钟中]意|得[閒闲]|傾|倾|返工|[幾几]多"
)


def language_notes(prose: str) -> Iterator[Message]:
    if _JAPANESE.search(prose):
        yield Message("Japanese text was not checked.")
    if _CANTONESE.search(prose):
        yield Message("Cantonese words were not checked, and no finding in a Cantonese sentence is sure.")
    if _MONGOLIAN_LETTER.search(prose) and any(is_manchu(sentence.text) for sentence in split_sentences(prose)):
        yield Message("Todo, Sibe or Manchu text was not checked.")


def outside_other_languages(findings: Iterable[Finding], prose: str) -> Iterator[Finding]:
    """The findings of the Chinese rules, but for those that mistake another language for errors."""
    for finding in findings:
        nearby = prose[max(0, finding.start - _NEARBY) : finding.end + _NEARBY]
        if not _ANY_KANA.search(nearby) and not _CANTONESE.search(nearby):
            yield finding
            continue
        before, after = surroundings(prose, finding.start, finding.end)
        before += finding.text
        if _is_japanese(before, after, nearby):
            continue
        if finding.kind == "punctuation" or not _is_cantonese(before + after, nearby):
            yield finding
        elif finding.kind == "spelling" and not _touches_cantonese_word(finding, prose):
            yield finding.unsure()


def _is_japanese(before: str, after: str, nearby: str) -> bool:
    """Whether the end of `before` is. A sentence in one language may quote the other."""
    clause = _CLAUSE_MARK.split(before)[-1] + _CLAUSE_MARK.split(after)[0]
    if _is_chinese(clause):
        return False
    if _ANY_KANA.search(clause):
        return True
    sentence = before + after
    if _is_chinese(sentence):
        return False
    # A heading or a name may be all kanji.
    return bool(_JAPANESE.search(_QUOTED.sub("", sentence))) or _kana_share(nearby) >= 0.15


def _is_chinese(text: str) -> bool:
    if _kana_share(text) >= 0.4:
        return False
    han = "".join(_HAN.findall(text))
    # Japanese lacks most Simplified characters.
    return bool(_MANDARIN.search(text)) or b"?" in han.encode("cp932", errors="replace") and not _is_inflected(text)


def _is_inflected(text: str) -> bool:
    return len(re.findall(f"[{HAN}](?!の)[\u3041-\u3096]", text)) > 1


def _kana_share(text: str) -> float:
    kana = len(_ANY_KANA.findall(text))
    return kana / (kana + len(_HAN.findall(text))) if kana else 0


def _is_cantonese(sentence: str, nearby: str) -> bool:
    if _CANTONESE.search(sentence):
        return True
    return len(set(_CANTONESE.findall(nearby))) > 1 and not _MANDARIN.search(sentence) and "的" not in sentence


def _touches_cantonese_word(finding: Finding, prose: str) -> bool:
    words = _CANTONESE_WORD.finditer(prose, max(0, finding.start - 1), finding.end + 1)
    return any(word.start() < finding.end and finding.start < word.end() for word in words)

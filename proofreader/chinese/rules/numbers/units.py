"""The symbols of units, whose capitals carry meaning (GB 3100)."""

import re
from collections.abc import Iterator

from proofreader.chinese.rules.numbers.common import number_rule
from proofreader.chinese.running_prose import count_han, setting
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.changes import Span

_SYMBOLS = (
    "kg mg km cm mm nm mL Hz kHz MHz GHz THz kW kWh MWh GWh kV kVA mA mAh eV keV MeV GeV TeV Pa hPa kPa MPa GPa kJ kN "
    "kcal dB dBm mol mmol mmHg kΩ km/h m/s"
)
_BY_LETTERS = {symbol.lower(): symbol for symbol in _SYMBOLS.split()}
# Other units, or other things, that differ only in their capitals.
_ALSO_RIGHT = "ml mHz mWh meV mPa Ma MA mM nM NM Nm cM pA PA kn EV DB db GPA"
# Milli or mega, a word, a model's name, or KW for 千万: the first suggestion is only likely.
_DOUBTFUL = {"mg", "mm", "cm", "ml", "ma", "pa", "ev", "mev", "mwh", "mol", "kn", "kv", "kw", "m/s"}
_QUANTITY = re.compile(
    r"[0-9](?<![A-Za-z\d_.#/=-]\d)[\d.]{0,9}+(?:[-~～][\d.]{1,9}+)? ?"
    r"((?i:km/h|m/s)|[A-Za-zΩ]{2,4}+)(?![A-Za-z_=-]|\d\d|\.[A-Za-z])"
)
_ACIDITY = re.compile(r"[Pp](?<![A-Za-z].)(?:h|(?<=P)H)(?= ?值|试纸|試紙)")
# One letter, or a word's short form, is a unit only after the name of its quantity.
_AFTER_QUANTITY = re.compile(
    r"(?:[电電][压壓源]|功[率耗]|噪[音声聲]|音量)[^，。\d\n]{0,4}[\d.]{1,6} ?(v|w|db|DB)(?![A-Za-z\d])"
)
_CELSIUS = re.compile(r"[oº°](?<=\d.)(?:c|(?<!°)C)(?![A-Za-z\d])")


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _QUANTITY.finditer(text):
        typed = match[1]
        symbol = _BY_LETTERS.get(typed.lower(), typed)
        if (
            symbol == typed
            or typed in _ALSO_RIGHT.split()
            or not count_han(text[max(0, match.start() - 12) : match.end() + 12])
        ):
            continue
        if (where := setting(text, *match.span(1))) != "syntax":
            sure = where == "prose" and typed.lower() not in _DOUBTFUL and typed != "MPA"  # also a degree
            found = _likely(match.span(1), symbol)
            yield found._replace(confidence=0.95) if sure else found
    for match in _AFTER_QUANTITY.finditer(text):
        yield _likely(match.span(1), match[1].upper().replace("D", "d"))
    for match in _CELSIUS.finditer(text):
        yield _likely(match.span(), "℃")
    for match in _ACIDITY.finditer(text):
        yield RuleMatch(*match.span(), ("pH",), 0.85, Message("Acidity is written pH"))


def _likely(span: Span, symbol: str) -> RuleMatch:
    return RuleMatch(*span, (symbol,), 0.7, Message("The unit's symbol is {symbol} (GB 3100)", symbol=symbol))


RULES = [
    number_rule(
        id="unit-symbol",
        title=Message("Capitals in a unit's symbol"),
        find=_find,
        examples=[
            Example("全程42KM，补给重3Kg。", "全程42km，补给重3kg。"),
            Example("主频是2.4 Ghz。", "主频是2.4 GHz。"),
            Example("電壓為220v，時速80KM/H。", "電壓為220V，時速80km/h。"),
            Example("土壤的PH值偏低。", "土壤的pH值偏低。"),
        ],
        leaves_alone=["文件有20KB。", "型号是X200KW。", "加水500ml。", "浓度为5mM。", "她以3.9 GPA毕业。"],
    )
]

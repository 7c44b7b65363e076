"""What the rules for numbers share."""

from functools import partial

from proofreader.rule import Rule

NUMERAL = "[一二三四五六七八九十百零〇]"
_DIGITS = "〇一二三四五六七八九"
# Lists that are counted off in a fixed row of characters.
_ROWS = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳", "ABCDEFGHI", "壹貳參肆伍陸柒捌玖拾", "壹贰叁肆伍陆柒捌玖拾"

number_rule = partial(Rule, kind="number", language="chinese", scope="paragraph")


def _row_of(number: str) -> str:
    return next((row for row in _ROWS if number in row), "")


def value(number: str) -> int:
    """Of digits, a list's letter or circled digit, or a Chinese numeral below a thousand."""
    if number.isdecimal():
        return int(number)
    if row := _row_of(number):
        return row.index(number) + 1
    total = digit = 0
    for character in number:
        if character in "十百":
            total, digit = total + (digit or 1) * (10 if character == "十" else 100), 0
        else:
            digit = digit * 10 + max(0, _DIGITS.find(character))
    return total + digit


def written_like(number: int, model: str) -> str:
    """`number`, below a thousand, in the same kind of numeral as `model`."""
    if number <= len(row := _row_of(model)):
        return row[number - 1]
    if model.isdigit() or number > 999:
        return str(number)
    hundreds, tens, ones = number // 100, number // 10 % 10, number % 10
    head = _DIGITS[hundreds] + "百" if hundreds else ""
    if tens:
        head += "十" if number < 20 else _DIGITS[tens] + "十"
    elif hundreds and ones:
        head += "零"
    return head + (_DIGITS[ones] if ones else "")

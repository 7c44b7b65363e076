"""Which code points belong to which script, as the insides of regular-expression character classes."""

from typing import Literal

Language = Literal["chinese", "mongolian"]

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
# The Mongolian block, and Menksoft's private-use glyphs.
MONGOLIAN = "\u1800-\u18af\ue234-\ue34f"

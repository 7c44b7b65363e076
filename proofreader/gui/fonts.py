"""Fonts for the two scripts."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QGuiApplication

from proofreader.runtime.bundled import RESOURCES

# Named, because a system that is not set to Chinese may otherwise draw Japanese forms.
CHINESE_SANS = ["Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei", "WenQuanYi Micro Hei"]


@cache
def mongolian_family(path: str | None = None) -> str:
    """Load the font file at `path`. Without one, or if it cannot be read, the bundled font."""
    file = path or str(RESOURCES / "fonts" / "NotoSansMongolian-Regular.ttf")
    families = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(file))
    if families:
        return families[0]
    return mongolian_family() if path else "Noto Sans Mongolian"


def text_font(family: str, pixels: int) -> QFont:
    font = QFont([family, *CHINESE_SANS] if family else CHINESE_SANS)
    font.setPixelSize(pixels)
    return font


def prefer_chinese_forms() -> None:
    """Let the interface's font fall back on a Chinese one."""
    font = QGuiApplication.font()
    font.setFamilies([QFontInfo(font).family(), *CHINESE_SANS])
    QGuiApplication.setFont(font)


def field_font(pixels: int = 15) -> QFont:
    """For Qt's own text fields. The Mongolian font comes first, or another takes the space before a suffix."""
    return text_font(mongolian_family(), pixels)

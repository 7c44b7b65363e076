"""What the interface calls the kinds of finding, the themes, and the parts of a document or a book."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from proofreader.finding import whole_percent
from proofreader.gui.i18n import tr, translated

if TYPE_CHECKING:
    from proofreader.review.book import Chapter


def kind_names() -> dict[str, str]:
    return {
        "spelling": tr("Spelling"),
        "encoding": tr("Invisible error"),
        "missing": tr("Something missing"),
        "extra": tr("Something extra"),
        "punctuation": tr("Punctuation"),
        "number": tr("Number"),
        "consistency": tr("Consistency"),
        "grammar": tr("Grammar"),
        "term": tr("Your rule"),
    }


def theme_names() -> dict[str, str]:
    return {"system": tr("Follow the System"), "light": tr("Light"), "dark": tr("Dark")}


def part_name(part: str) -> str:
    from proofreader.report.errata import PARTS

    return translated(PARTS[part]).capitalize() if part in PARTS else tr("Body")


def percent(probability: float) -> str:
    if 0 < probability < 0.01:
        return "<1%"
    return f"{whole_percent(probability)}%"


def chapter_names(chapters: Sequence[Chapter], most: int = 8) -> str:
    return ", ".join(chapter.name for chapter in chapters[:most]) + (", …" if len(chapters) > most else "")

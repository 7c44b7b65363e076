"""The rows of the findings list."""

import re
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from proofreader.finding import Finding
from proofreader.gui.editor.boundaries import LINE_ENDS
from proofreader.gui.editor.marks import finding_colour
from proofreader.gui.editor.typeset import Typeface, typeset
from proofreader.gui.i18n import translated
from proofreader.gui.names import kind_names, percent
from proofreader.gui.panels import words
from proofreader.gui.panels.rows.table import Index, TabModel
from proofreader.gui.theme import colours, faded, kind_colour
from proofreader.gui.widgets import tooltip_text
from proofreader.mongolian.script import transliterate

if TYPE_CHECKING:
    from proofreader.gui.tabs.tab import DocumentTab

_CONTEXT = 4  # characters on each side


class FindingsModel(TabModel):
    def count(self, tab: DocumentTab) -> int:
        return len(tab.review.shown)

    def finding(self, index: Index) -> Finding | None:
        return (
            self.tab.review.shown[index.row()] if self.tab and 0 <= index.row() < len(self.tab.review.shown) else None
        )

    def appearance(self, row: int) -> object:
        """Equal values are painted alike."""
        if self.tab is None or (finding := self.finding(self.index(row))) is None:
            return None
        around = self.tab.buffer.text[max(0, finding.start - _CONTEXT) : finding.end + _CONTEXT]
        return finding.shifted(-finding.start), around, self.tab.editor.face.mongolian_font

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        if (finding := self.finding(index)) is None:
            return None
        reason = f"{kind_names()[finding.kind]}: {translated(finding.message)}"
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip_text(reason)
        return f"{' → '.join([finding.text, *finding.suggestions[:1]])}. {reason}"


class FindingDelegate(QStyledItemDelegate):
    def __init__(self, model: FindingsModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        from PySide6.QtWidgets import QStyle  # slow to build, and not needed until there is a finding

        finding, tab, look = self._model.finding(index), self._model.tab, colours()
        if finding is None or tab is None:
            return
        box = QRectF(option.rect).adjusted(8, 2, -6, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(look.tint if option.state & QStyle.StateFlag.State_Selected else look.paper))
        painter.drawRoundedRect(box, 7, 7)
        painter.setBrush(finding_colour(finding))
        painter.drawRoundedRect(QRectF(box.left() + 6, box.top() + 9, 3, box.height() - 18), 1.5, 1.5)
        box.adjust(17, 0, -8, 0)
        painter.setClipRect(box)
        if words.is_mongolian("".join([finding.text, *finding.suggestions[:1]])):
            self._paint_mongolian(painter, finding, box, tab.editor.face.mongolian_font)
        else:
            self._paint_in_context(painter, finding, box, tab.buffer.text)
        self._paint_reason(painter, finding, box)
        painter.restore()

    def _paint_in_context(self, painter: QPainter, finding: Finding, box: QRectF, text: str) -> None:
        look, middle = colours(), (box.top() + box.bottom() - 18) / 2
        suggestion = finding.suggestions[0] if finding.suggestions else ""
        around = max(1, min(_CONTEXT, int(box.width() / 16 - 1.3 - len(finding.text) - len(suggestion)) // 2))
        before = re.split(f"[{LINE_ENDS}]", text[max(0, finding.start - around) : finding.start])[-1]
        after = re.split(f"[{LINE_ENDS}]", text[finding.end : finding.end + around])[0]
        left = words.draw_text(painter, before.lstrip(), box.left(), middle, 16, look.ink)
        right = _draw_marked(painter, finding.text, left, middle, kind_colour(finding.kind))
        if finding.text and suggestion:
            right = words.draw_text(painter, "›", right, middle, 16, look.muted)
        elif finding.text and finding.suggestions:
            painter.drawLine(QPointF(left + 2, middle), QPointF(right - 2, middle))
        right = _draw_marked(painter, suggestion, right, middle, look.good)
        words.draw_text(painter, after, right, middle, 16, look.ink)

    def _paint_mongolian(self, painter: QPainter, finding: Finding, box: QRectF, font: str | None) -> None:
        """The word upright on the left, and beside it the typed and the suggested letters. Narrows `box` to those."""
        look, suggestion = colours(), finding.suggestions[0] if finding.suggestions else finding.text
        words.draw_word(
            painter, suggestion, QRectF(box.left(), box.top() + 7, 30, box.height() - 14), 16, look.ink, font
        )
        box.adjust(38, 0, 0, 0)
        typed, right = transliterate(finding.text[:40]), transliterate(suggestion[:40])
        at = QPointF(box.left(), box.top() + 16)
        if not words.is_legacy(finding.text):
            words.draw_reading(painter, typed, right, at, 14, look.muted, kind_colour(finding.kind))
        if finding.suggestions:
            words.draw_reading(painter, right, typed, at + QPointF(0, 20), 14, look.ink, look.good)

    def _paint_reason(self, painter: QPainter, finding: Finding, box: QRectF) -> None:
        line = QRectF(box.left(), box.bottom() - 24, box.width(), 20)
        painter.setFont(words.sized_font(12))
        painter.setPen(QColor(colours().muted))
        middle = Qt.AlignmentFlag.AlignVCenter
        reason = transliterate(translated(finding.message))
        painter.drawText(line, middle | Qt.AlignmentFlag.AlignRight, percent(finding.confidence))
        painter.drawText(
            line, middle, painter.fontMetrics().elidedText(reason, Qt.TextElideMode.ElideRight, int(line.width()) - 38)
        )


def _draw_marked(painter: QPainter, text: str, left: float, middle: float, colour: str) -> float:
    """On a tinted ground, wide enough to show a comma or a space. Returns where it ends."""
    if not text:
        return left
    length = typeset(text[:40], Typeface(16))[0].length
    ground = QRectF(left + 1, middle - 10, max(length, 12) + 4, 21)
    painter.fillRect(ground, faded(colour, 0.13))
    words.draw_text(painter, text[:40], ground.center().x() - length / 2, middle, 16, colour)
    return ground.right() + 1

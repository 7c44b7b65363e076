"""The rows of the record: a document's queries, and then its corrections."""

import re
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from proofreader.gui.editor.boundaries import LINE_ENDS
from proofreader.gui.i18n import tr, translated
from proofreader.gui.panels import words
from proofreader.gui.panels.rows.table import Index, TabModel
from proofreader.gui.theme import colours
from proofreader.gui.widgets import ICON_SIZE, icon, tooltip_text
from proofreader.mongolian.script import transliterate
from proofreader.review.queries import in_latin
from proofreader.text.record import Correction, Query

if TYPE_CHECKING:
    from proofreader.gui.tabs.tab import DocumentTab

_CONTEXT = 3  # characters on each side
_LONGEST = 40  # characters of a text that a row could show
_PIXELS = 15


def entry_at(tab: DocumentTab, row: int) -> Correction | Query | None:
    recorder = tab.buffer.recorder
    if not 0 <= row < len(recorder.queries) + len(recorder):
        return None
    return recorder.queries[row] if row < len(recorder.queries) else recorder[row - len(recorder.queries)]


def row_at_caret(tab: DocumentTab) -> int | None:
    """The shortest entry that holds the selection."""
    (start, end), recorder = tab.editor.selection, tab.buffer.recorder
    entries: list[tuple[int, Correction | Query]] = list(enumerate(recorder.queries))
    entries += [(len(recorder.queries) + index, recorder[index]) for index in recorder.touching(start, start)]
    holding = [(each.end - each.start, row) for row, each in entries if each.start <= start and end <= each.end]
    return min(holding)[1] if holding else None


def button_box(row: QRect) -> QRect:
    """Where a click takes the entry back."""
    return QRect(row.right() - 40, row.center().y() - 15, 32, 32)


def _note(entry: Correction | Query) -> str:
    from proofreader.report.tables import kind_name

    if isinstance(entry, Query):
        return entry.question
    return f"{translated(kind_name(entry.kind))} · {entry.reason or tr('typed')}"


def _shown(text: str, length: int = _LONGEST) -> str:
    from proofreader.report.tables import shown

    return shown(text, length)


class RecordModel(TabModel):
    def count(self, tab: DocumentTab) -> int:
        return len(tab.buffer.recorder) + len(tab.buffer.recorder.queries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        if self.tab is None or (entry := entry_at(self.tab, index.row())) is None:
            return None
        if isinstance(entry, Query):
            about = f"{tr('Query')}: {_shown(self.tab.buffer.text[entry.start : entry.end])}"
        else:
            about = f"{_shown(entry.old)} → {_shown(entry.new)}"
        said = f"{about}\n{_note(entry)}"
        return tooltip_text(said) if role == Qt.ItemDataRole.ToolTipRole else said


class RecordDelegate(QStyledItemDelegate):
    def __init__(self, model: RecordModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        from PySide6.QtWidgets import QStyle  # slow to build, and not needed until there is a row

        tab, look = self._model.tab, colours()
        if tab is None or (entry := entry_at(tab, index.row())) is None:
            return
        box, is_query = QRectF(option.rect).adjusted(8, 2, -6, -2), isinstance(entry, Query)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(look.tint if option.state & QStyle.StateFlag.State_Selected else look.paper))
        painter.drawRoundedRect(box, 7, 7)
        painter.setBrush(QColor(look.accent if is_query else look.good))
        painter.drawRoundedRect(QRectF(box.left() + 6, box.top() + 9, 3, box.height() - 18), 1.5, 1.5)
        button = QRect(0, 0, ICON_SIZE, ICON_SIZE)
        button.moveCenter(button_box(option.rect).center())
        icon("close" if is_query else "undo").paint(painter, button)
        box.adjust(17, 0, -36, 0)
        painter.setClipRect(box)
        new = tab.buffer.text[entry.start : entry.end]
        old = new if isinstance(entry, Query) else entry.old
        if words.is_mongolian(old[:_LONGEST] + new[:_LONGEST]):
            _paint_mongolian(painter, _shown(old), _shown(new), box, tab.editor.face.mongolian_font)
        else:
            _paint_in_context(painter, entry, box, tab.buffer.text)
        painter.setFont(words.sized_font(12))
        painter.setPen(QColor(look.ink if is_query else look.muted))
        line, note = QRectF(box.left(), box.bottom() - 23, box.width(), 20), " ".join(_note(entry)[:200].split("\n"))
        elided = painter.fontMetrics().elidedText(in_latin(note), Qt.TextElideMode.ElideRight, int(line.width()))
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, elided)
        painter.restore()


def _paint_in_context(painter: QPainter, entry: Correction | Query, box: QRectF, text: str) -> None:
    look, middle = colours(), (box.top() + box.bottom() - 18) / 2
    before = re.split(f"[{LINE_ENDS}]", text[max(0, entry.start - _CONTEXT) : entry.start])[-1].lstrip()
    after = re.split(f"[{LINE_ENDS}]", text[entry.end : entry.end + _CONTEXT])[0]
    left = words.draw_text(painter, before, box.left(), middle, _PIXELS, look.muted)
    if isinstance(entry, Query):
        left = words.draw_text(painter, _shown(text[entry.start : entry.end]), left, middle, _PIXELS, look.accent)
    else:
        room = _LONGEST if not entry.new else max(2, int(box.width() / _PIXELS - _CONTEXT) // 2)
        right = words.draw_text(painter, _shown(entry.old, room), left, middle, _PIXELS, look.spelling)
        if entry.old:
            painter.drawLine(QPointF(left, middle), QPointF(right, middle))
        left = words.draw_text(painter, _shown(entry.new), right + 2, middle, _PIXELS, look.good)
    words.draw_text(painter, after, left, middle, _PIXELS, look.muted)


def _paint_mongolian(painter: QPainter, old: str, new: str, box: QRectF, font: str | None) -> None:
    """The first word upright on the left, and beside it the old and the new letters. Narrows `box` to those."""
    look, word = colours(), next(filter(words.is_mongolian, f"{new} {old}".split(" ")))
    words.draw_word(painter, word, QRectF(box.left(), box.top() + 7, 30, box.height() - 14), 16, look.ink, font)
    box.adjust(38, 0, 0, 0)
    was, now, at = transliterate(old), transliterate(new), QPointF(box.left(), box.top() + 16)
    if old != new and not words.is_legacy(old):
        words.draw_reading(painter, was, now, at, 14, look.muted, look.spelling)
    words.draw_reading(painter, now, was, at + QPointF(0, 10 if old == new else 20), 14, look.ink, look.good)

"""The card that opens beside an underline and offers its suggestions. It never takes the keyboard from the editor."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QGraphicsDropShadowEffect,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from proofreader.chinese.rules.words.two_forms import rivals
from proofreader.gui.fonts import field_font
from proofreader.gui.i18n import tr, translated
from proofreader.gui.names import kind_names, percent
from proofreader.gui.panels import words
from proofreader.gui.theme import colours, kind_colour
from proofreader.gui.widgets import configured, icon_button, label, menu_text, push_button
from proofreader.mongolian.script import transliterate

if TYPE_CHECKING:
    from proofreader.finding import Finding

MOST_SUGGESTIONS = 5
_WORD_SIZE, _READING_SIZE = 21, 14
_SHADOW = QColor(0, 0, 0, 90)


class SuggestionButton(QAbstractButton):
    def __init__(self, finding: Finding, number: int, font: str | None) -> None:
        super().__init__()
        self.suggestion, self._typed, self._number, self._font = finding.suggestions[number], finding.text, number, font
        self._word = self.suggestion or tr("Delete")
        self._reading = transliterate(self.suggestion) if words.is_mongolian(self.suggestion) else ""
        self._size = _WORD_SIZE if self.suggestion else 15
        self.setAccessibleName(f"{self._word} {self._reading}".strip())
        self.setToolTip(f"Alt+{number + 1}")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        length = int(words.set_word(self._word, self._size, 240, self._font).length)
        if self._reading:
            return QSize(max(60, min(240, int(words.reading_width(self._reading, _READING_SIZE))) + 22), length + 46)
        return QSize(max(56, length + 32), 44)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box = colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(look.accent if self.underMouse() or not self._number else look.line))
            painter.setBrush(
                QColor(look.selection if self.underMouse() else look.chrome if self._number else look.tint)
            )
            painter.drawRoundedRect(box, 7, 7)
            words.draw_text(painter, str(self._number + 1), 5, 10, 10, look.muted)
            if self._reading:
                left = max(4, (box.width() - words.reading_width(self._reading, _READING_SIZE)) / 2)
                place, typed = QPointF(left, box.bottom() - 16), transliterate(self._typed)
                words.draw_reading(painter, self._reading, typed, place, _READING_SIZE, look.ink, look.good)
                box.adjust(0, 10, 0, -32)
            words.draw_word(painter, self._word, box, self._size, look.ink, self._font)


class Card(QFrame):
    picked = Signal(object, object)  # the finding and the suggestion
    settled = Signal(object, object)  # the finding, and which of its two forms is to stand everywhere

    def __init__(self, parent: QWidget, actions: Sequence[QAction], more: Sequence[QAction]) -> None:
        super().__init__(parent)
        configured(self, objectName="card", accessibleName=tr("Suggestions"))
        self.finding: Finding | None = None
        self.buttons: list[SuggestionButton] = []
        self._kind, self._confidence, self._typed = label(style="heading"), label(style="muted"), label(style="muted")
        self._message = label(wrap=True)
        self._suggestions = configured(QHBoxLayout(), spacing=6)
        self._suggestions.addStretch()
        self.form_buttons = [self._form_button(number) for number in range(2)]
        heading, footer = QHBoxLayout(), configured(QHBoxLayout(), spacing=2)
        heading.addWidget(self._kind, 1)
        heading.addWidget(self._confidence)
        for action in actions:
            button = configured(QToolButton(), focusPolicy=Qt.FocusPolicy.NoFocus)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.setDefaultAction(action)
            footer.addWidget(button)
        footer.addStretch()
        footer.addWidget(self._more_button(more))
        layout = configured(QVBoxLayout(self), spacing=7)
        layout.setContentsMargins(14, 11, 14, 7)
        layout.addLayout(heading)
        layout.addWidget(self._message)
        layout.addWidget(self._typed)
        layout.addLayout(self._suggestions)
        for choice in self.form_buttons:
            layout.addWidget(choice)
        layout.addLayout(footer)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setGraphicsEffect(QGraphicsDropShadowEffect(self, blurRadius=22, offset=QPointF(0, 4), color=_SHADOW))
        self.hide()

    def offer(self, finding: Finding, beside: QRect, page: QRect, *, vertical: bool, font: str | None) -> None:
        """`beside` is the underlined text and `page` the editor, both in the parent's coordinates."""
        if finding != self.finding or self.isHidden():
            self._fill(finding, font)
        roomy = page.width() > 2 * self.width() and page.height() > 2 * self.height()
        room = (page if roomy else self.window().rect()).adjusted(6, 6, -6, -6)
        if vertical:
            fits = beside.right() + self.width() < room.right()
            corner = QPoint(beside.right() + 2 if fits else beside.left() - self.width(), beside.top() - 12)
        else:
            fits = beside.bottom() + self.height() < room.bottom()
            corner = QPoint(beside.left() - 16, beside.bottom() + 2 if fits else beside.top() - self.height())
        self.move(
            max(room.left(), min(corner.x(), room.right() - self.width())),
            max(room.top(), min(corner.y(), room.bottom() - self.height())),
        )
        self.show()
        self.raise_()

    def _fill(self, finding: Finding, font: str | None) -> None:
        self.finding, message = finding, translated(finding.message)
        self._kind.setText(kind_names()[finding.kind])
        self._kind.setStyleSheet(f"color: {kind_colour(finding.kind)}")
        self._confidence.setText(tr("{percent} sure", percent=percent(finding.confidence)))
        self._message.setText(message[:300])
        self._message.setFont(field_font() if words.is_mongolian(message) else self.font())
        self._typed.setText(tr("Typed: {reading}", reading=transliterate(finding.text[:40])))
        self._typed.setVisible(transliterate(finding.text) != finding.text and not words.is_legacy(finding.text))
        for button in self.buttons:
            self._suggestions.removeWidget(button)
            button.hide()
            button.deleteLater()
        self.buttons = [SuggestionButton(finding, i, font) for i in range(len(finding.suggestions[:MOST_SUGGESTIONS]))]
        for index, button in enumerate(self.buttons):
            button.clicked.connect(lambda _=False, chosen=button.suggestion: self.picked.emit(finding, chosen))
            self._suggestions.insertWidget(index, button)
            button.show()
        self._offer_forms(finding)
        self.ensurePolished()
        width = max(self.minimumSizeHint().width(), self.sizeHint().width(), 270)
        self.resize(width, self.heightForWidth(width))

    def _offer_forms(self, finding: Finding) -> None:
        forms = rivals(finding)
        for number, button in enumerate(self.form_buttons):
            button.setVisible(bool(forms))
            if forms:
                button.setText(tr("Use {form} everywhere", form=menu_text(forms[number].text)))

    def _form_button(self, number: int) -> QPushButton:
        def choose() -> None:
            if self.finding and (forms := rivals(self.finding)):
                self.settled.emit(self.finding, forms[number].text)

        return configured(push_button("", choose), focusPolicy=Qt.FocusPolicy.NoFocus)

    def _more_button(self, actions: Sequence[QAction]) -> QToolButton:
        button = icon_button("more", tr("More"))
        menu = QMenu(button)
        menu.addActions(actions)
        button.setMenu(menu)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

"""What each row of a page shows, as a value: comparing two tells whether the row must be painted again."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from proofreader.gui.editor.marks import CONTROL_LABELS, Underline, draw_control, draw_underline
from proofreader.gui.editor.typeset import Line, Typeface, typeset
from proofreader.gui.fonts import text_font
from proofreader.gui.theme import colours, faded

_CONTROL = re.compile(f"[{''.join(CONTROL_LABELS)}]")
_TRANSPOSED = QTransform(0, 1, 1, 0, 0, 0)


class Strip(NamedTuple):
    line: Line
    middle: float
    grounds: list[tuple[QRect, QColor]]
    underlines: list[Underline]
    controls: str  # the row's text, if its invisible characters are shown
    heading: str  # of the part of a Word file that starts here
    placeholder: str
    caret: QRectF | None


def paint_strips(painter: QPainter, strips: Sequence[Strip], face: Typeface, indent: float, measure: float) -> None:
    """A layer at a time, because ink may reach into a neighbour's ground."""
    look = colours()
    for strip in strips:
        for box, colour in strip.grounds:
            painter.fillRect(box, colour)
    painter.setPen(QColor(look.ink))
    for strip in strips:
        strip.line.draw(painter, indent, strip.middle)
    _paint_underlines(painter, strips, face)
    for strip in strips:
        _paint_controls(painter, strip, face, indent)
        if strip.heading:
            _paint_heading(painter, strip, face, indent, measure)
        if strip.placeholder:
            painter.setPen(faded(look.muted, 0.7))
            typeset(strip.placeholder, face)[0].draw(painter, indent + 4, strip.middle)
        if strip.caret:
            painter.fillRect(strip.caret, QColor(look.accent))


def _paint_underlines(painter: QPainter, strips: Sequence[Strip], face: Typeface) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if face.vertical:
        painter.setTransform(_TRANSPOSED)  # which puts the underline on the right
    clearance = face.pixels * (0.68 if face.vertical else 0.56)
    for strip in strips:
        for underline in strip.underlines:
            draw_underline(painter, underline, strip.middle + clearance)
    painter.restore()


def _paint_controls(painter: QPainter, strip: Strip, face: Typeface, indent: float) -> None:
    along = 0.0
    for control in _CONTROL.finditer(strip.controls):
        place = indent + (strip.line.along(control.start()) + strip.line.along(control.end())) / 2
        along = max(place, along + 12)  # neighbours must not hide each other
        centre = QPointF(along, strip.middle - face.pixels * 0.82)
        draw_control(painter, control.group(), centre.transposed() if face.vertical else centre)


def _paint_heading(painter: QPainter, strip: Strip, face: Typeface, indent: float, measure: float) -> None:
    """A rule, and the name at its end."""
    across = round(strip.middle - face.pitch / 2) - 6
    painter.save()
    if face.vertical:
        painter.translate(2 * across, 0)
        painter.rotate(90)
    painter.setFont(text_font("", 11))
    painter.setPen(QColor(colours().muted))
    at_end = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
    label = painter.boundingRect(QRectF(indent, across - 8, measure, 16), at_end, strip.heading)
    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, strip.heading)
    painter.fillRect(QRectF(indent, across, measure - label.width() - 8, 1), QColor(colours().line))
    painter.restore()

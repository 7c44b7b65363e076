"""The manual, as it is installed with the program, and the program's version."""

from importlib.metadata import version
from typing import Any

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMessageBox, QTextBrowser, QVBoxLayout, QWidget

from proofreader.gui.i18n import is_chinese, tr
from proofreader.gui.widgets import configured
from proofreader.runtime.bundled import DOCS

_PICTURE_WIDTH = 780


class _Browser(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        picture, scale = QImage(str(DOCS / "images" / QUrl(name).fileName())), self.devicePixelRatioF()
        picture = picture.scaledToWidth(int(_PICTURE_WIDTH * scale), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(scale)
        return picture


class Guide(QDialog):
    def __init__(self, parent: QWidget, language: str) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("User Guide"))
        self.browser = configured(_Browser(), openLinks=False, accessibleName=tr("User Guide"))
        self.browser.document().setDocumentMargin(18)
        self.browser.anchorClicked.connect(self._follow)
        self.browser.setSource(QUrl.fromLocalFile(DOCS / ("guide.zh.md" if is_chinese(language) else "guide.md")))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        back = buttons.addButton(tr("Back"), QDialogButtonBox.ButtonRole.ActionRole)
        back.setEnabled(False)
        back.clicked.connect(self.browser.backward)
        self.browser.backwardAvailable.connect(back.setEnabled)
        layout = QVBoxLayout(self)
        layout.addWidget(self.browser)
        layout.addWidget(buttons)
        self.resize(_PICTURE_WIDTH + 90, 700)

    def _follow(self, link: QUrl) -> None:
        """Only to the manual's other pages."""
        if link.isRelative() and (page := DOCS / link.fileName()).suffix == ".md" and page.is_file():
            self.browser.setSource(QUrl.fromLocalFile(page))


def show_about(parent: QWidget) -> None:
    lines = (
        f"{tr('Proofreader')} {version('proofreader')}",
        tr("Checks Chinese and Traditional Mongolian. Your text never leaves this computer."),
        f"Qt {qVersion()}",
    )
    box = QMessageBox(QMessageBox.Icon.Information, tr("About Proofreader"), "\n\n".join(lines), parent=parent)
    box.exec()
    box.deleteLater()

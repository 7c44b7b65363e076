"""The settings. Each takes effect as it is changed."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from proofreader.gui.dialogs.choosing import choose_existing
from proofreader.gui.dialogs.rule_list import RuleList
from proofreader.gui.dialogs.waiting import prepare_font
from proofreader.gui.i18n import tr
from proofreader.gui.names import theme_names
from proofreader.gui.preferences import FONT_SIZES, Preferences
from proofreader.gui.widgets import configured, label, push_button

if TYPE_CHECKING:
    from proofreader.gui.checking.client import EngineClient


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, preferences: Preferences, engine: EngineClient) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("Settings"))
        self._preferences, self._engine = preferences, engine
        self._font_name = label()
        pages = configured(QTabWidget(), objectName="pages")
        pages.tabBar().setAccessibleName(tr("Settings"))
        pages.addTab(self._checking_page(), tr("Checking"))
        pages.addTab(RuleList(preferences), tr("Rules"))
        pages.addTab(self._appearance_page(), tr("Appearance"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(pages)
        layout.addWidget(buttons)
        self.resize(760, 560)

    def _checking_page(self) -> QWidget:
        preferences, (page, form) = self._preferences, _form()
        levels = {
            "careful": tr("Careful: fewer false alarms"),
            "default": tr("Balanced"),
            "thorough": tr("Thorough: fewer missed errors"),
        }
        level = preferences.options.sensitivity
        _add_choice(form, tr("Sensitivity"), levels, level, lambda chosen: preferences.set_options(sensitivity=chosen))
        name = configured(QLineEdit(preferences["editor_name"]), accessibleName=tr("Your name"), maxLength=60)
        name.setPlaceholderText(tr("Shown on tracked changes and comments"))
        name.textEdited.connect(lambda text: preferences.set("editor_name", text.strip()))
        form.addRow(tr("Your name"), name)
        form.addRow(label(tr("Mongolian"), "heading"))
        vowels = QCheckBox(tr("Accept both o and u, and ö and ü, after the first syllable"))
        vowels.setChecked(preferences.options.accept_both_rounded_vowels)
        vowels.toggled.connect(lambda both: preferences.set_options(accept_both_rounded_vowels=both))
        form.addRow(vowels)
        row = QHBoxLayout()
        row.addWidget(self._font_name, 1)
        row.addWidget(push_button(tr("Choose…"), self._choose_font))
        row.addWidget(push_button(tr("Use the Standard"), lambda: self._use_font(None)))
        form.addRow(tr("Typed in the font"), row)
        advice = tr("If a text looks right only in the font that it was typed in, choose that font's file.")
        form.addRow(label(advice, "muted", wrap=True))
        self._use_font(preferences.options.mongolian_font)
        return page

    def _appearance_page(self) -> QWidget:
        preferences, (page, form) = self._preferences, _form()

        def add_setting(title: str, key: str, choices: Mapping[str, str]) -> None:
            _add_choice(form, title, choices, preferences[key], lambda chosen: preferences.set(key, chosen))

        add_setting(tr("Theme"), "theme", theme_names())
        families = QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)
        families += QFontDatabase.families(QFontDatabase.WritingSystem.TraditionalChinese)
        add_setting(tr("Chinese font"), "font_family", {"": tr("Standard")} | {family: family for family in families})
        size = configured(QSpinBox(), minimum=FONT_SIZES[0], maximum=FONT_SIZES[-1], accessibleName=tr("Text size"))
        size.setValue(preferences.font_size)
        size.setKeyboardTracking(False)
        size.valueChanged.connect(lambda pixels: preferences.set("font_size", pixels))
        form.addRow(tr("Text size"), size)
        add_setting(tr("Language"), "language", {"system": tr("Follow the System"), "zh": "简体中文", "en": "English"})
        form.addRow("", label(tr("The language changes at the next start."), "muted"))
        return page

    def _choose_font(self) -> None:
        paths = choose_existing(self, tr("Choose a Mongolian Font"), Path.home(), tr("Fonts"), (".ttf", ".otf", ".ttc"))
        if paths and prepare_font(self, self._engine, str(paths[0])):
            self._use_font(str(paths[0]))

    def _use_font(self, path: str | None) -> None:
        self._preferences.set_options(mongolian_font=path)
        self._font_name.setText(Path(path).name if path else tr("Standard"))


def _form() -> tuple[QWidget, QFormLayout]:
    page = QWidget()
    form = QFormLayout(page, verticalSpacing=14, horizontalSpacing=16)
    form.setContentsMargins(12, 18, 12, 12)
    return page, form


def _add_choice(
    form: QFormLayout, title: str, choices: Mapping[str, str], current: str, choose: Callable[[str], None]
) -> None:
    box = configured(QComboBox(), accessibleName=title)
    for value, name in choices.items():
        box.addItem(name, value)
    box.setCurrentIndex(max(0, box.findData(current)))
    box.currentIndexChanged.connect(lambda _: choose(box.currentData()))
    form.addRow(title, box)

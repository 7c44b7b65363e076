"""The interface's language. `update_translations.py` collects every `tr("...")` and `Message("...")` in the package."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from proofreader.messages import Message
from proofreader.runtime.bundled import RESOURCES

CONTEXT = "proofreader"
CATALOGUE = RESOURCES / "translations" / "proofreader_zh_CN.ts"

_installed: list[QTranslator] = []


def tr(template: str, /, **values: object) -> str:
    filled = {name: translated(value) if isinstance(value, Message) else value for name, value in values.items()}
    return QCoreApplication.translate(CONTEXT, template).format(**filled)


def translated(message: str) -> str:
    """A `Message` in the interface's language. Any other string is the user's own, and stays as it is."""
    return tr(message.template, **message.values) if isinstance(message, Message) else message


def in_a_row(sentences: Iterable[str]) -> str:
    """Chinese has no space after a full stop."""
    return " ".join(sentences).replace("。 ", "。")


def install_language(language: str) -> None:
    """`language` is en, zh or system."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if not is_chinese(language):
        return
    qt_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase_zh_CN", qt_own), (CATALOGUE.stem, str(CATALOGUE.parent))):
        translator = QTranslator()
        if translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def translator_for(language: str) -> Callable[[str], str]:
    """Like `translated`, for a program that has no window."""
    catalogue = QTranslator()
    if not is_chinese(language) or not catalogue.load(CATALOGUE.stem, str(CATALOGUE.parent)):
        return str

    def translate(message: str) -> str:
        if not isinstance(message, Message):
            return message
        values = {name: translate(value) if isinstance(value, str) else value for name, value in message.values.items()}
        return (catalogue.translate(CONTEXT, message.template) or message.template).format(**values)

    return translate


def is_chinese(language: str) -> bool:
    if language == "system":
        language = next((name[:2] for name in QLocale.system().uiLanguages() if name[:2] in ("en", "zh")), "en")
    return language == "zh"

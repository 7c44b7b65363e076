"""Saving, with the questions that it may raise. Each function tells whether the work is now safe."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from proofreader.documents import FORMATS, ChangedOnDiskError, UnencodableError
from proofreader.gui.dialogs.choosing import choose_target
from proofreader.gui.dialogs.messages import ask, busy, show_error
from proofreader.gui.dialogs.waiting import wait_for_check
from proofreader.gui.i18n import tr, translated
from proofreader.messages import ProofreaderError

if TYPE_CHECKING:
    from proofreader.gui.tabs.tab import DocumentTab


def save(tab: DocumentTab) -> bool:
    if tab.document.path in (None, tab.document.original):
        return save_as(tab)
    return _save_at(tab, None)


def save_among_many(tab: DocumentTab) -> bool:
    """A converted file goes beside its original with no question, if that name is free."""
    original, own = tab.document.original, tab.document.format
    if original and own.writable and tab.document.path == original:
        beside = original.with_suffix(own.suffixes[0])
        if not os.path.lexists(beside):
            return _save_at(tab, beside)
    return save(tab)


def save_as(tab: DocumentTab) -> bool:
    suggested = tab.document.path or Path.home() / f"{tab.name}.txt"
    own = tab.document.format
    if own.highlights:
        return _save_highlights(tab, suggested.with_stem(tr("{name} marked", name=suggested.stem)))
    if suggested == tab.document.original:
        suggested = suggested.with_suffix(own.suffixes[0])
    choices = [known for known in FORMATS.values() if known.is_text] if own.is_text else [own]
    kinds = {known.suffixes[0]: translated(known.title) for known in choices}
    if own.is_text and suggested.suffix:
        kinds = {suggested.suffix: kinds.get(suggested.suffix, tr("Text"))} | kinds
    path = choose_target(tab, tr("Save As"), suggested, kinds)
    if path is None or (tab.buffer.text != tab.document.text and not _ask_about_tracking(tab)):
        return False
    return _write(tab, path)


def may_let_go(tab: DocumentTab) -> bool:
    """Unsaved work is dropped only if the writer says so."""
    if not tab.modified:
        return True
    answers = {"save": tr("Save"), "discard": tr("Don't Save")}
    answer = ask(tab, tr("Save the changes to {name}?", name=tab.name), answers)
    return answer == "discard" or (answer == "save" and save(tab))


def _save_highlights(tab: DocumentTab, suggested: Path) -> bool:
    kinds = {suggested.suffix: translated(tab.document.format.title)}
    while wait_for_check(tab, tab.review) and (path := choose_target(tab, tr("Save a Marked Copy"), suggested, kinds)):
        try:
            with busy():
                tab.save_highlights(path)
            return True
        except ProofreaderError as error:
            show_error(tab, error.args[0])
    return False


def _save_at(tab: DocumentTab, path: Path | None) -> bool:
    if tab.tracked is None and tab.buffer.text != tab.document.text and not _ask_about_tracking(tab):
        return False
    return _write(tab, path)


def _ask_about_tracking(tab: DocumentTab) -> bool:
    if not tab.document.format.tracks_changes:
        return True
    question = tr("How should your corrections go into the Word file? Tracked changes carry their reasons as comments.")
    answer = ask(tab, question, {"tracked": tr("As Tracked Changes"), "applied": tr("Applied to the Text")})
    if answer:
        tab.tracked = answer == "tracked"
    return answer is not None


def _write(tab: DocumentTab, path: Path | None) -> bool:
    encoding, overwrite = None, False
    while True:
        try:
            with busy():
                tab.save(path, encoding=encoding, overwrite=overwrite)
            return True
        except UnencodableError as error:
            if encoding:
                show_error(tab, error.args[0])
                return False
            answer = ask(tab, error.args[0], {"utf-8": tr("Save as UTF-8")})
            encoding = "utf-8"
        except ChangedOnDiskError as error:
            answer = ask(tab, error.args[0], {"elsewhere": tr("Save As…"), "overwrite": tr("Overwrite")})
            overwrite = True
        except ProofreaderError as error:
            answer = ask(tab, error.args[0], {"elsewhere": tr("Save As…")})
        if answer is None:
            return False
        if answer == "elsewhere":
            return save_as(tab)

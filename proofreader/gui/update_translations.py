"""Bring the Chinese catalogue up to date with the source, and compile it.

Run `python -m proofreader.gui.update_translations`, translate what is new in `pyside6-linguist`, and run it again.
"""

import ast
import json
import subprocess
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

import proofreader
from proofreader.gui.i18n import CATALOGUE, CONTEXT

# Qt's own Chinese catalogue lacks these.
MISSING_FROM_QT = {
    "QFileDialog": ("&Look in:", "Files of &type:"),
    "QAbstractFileIconProvider": ("Drive", "File", "File Folder", "Folder", "Shortcut", "Unknown"),
}


def templates() -> list[str]:
    """The first argument of every `tr` and `Message` in the package."""
    found = []
    for path in sorted(Path(proofreader.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("tr" | "Message"), [ast.Constant(str(template)), *_]):
                    found.append(template)
    return sorted(set(found))


def main() -> None:
    tools = Path(sysconfig.get_path("scripts"))
    with TemporaryDirectory() as folder:
        # Qt's extractor knows only its own markers, and most of the package must not import Qt.
        marked = Path(folder) / "marked.py"
        lines = (
            f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)})\n'
            for context, texts in {CONTEXT: templates(), **MISSING_FROM_QT}.items()
            for text in texts
        )
        marked.write_text("".join(lines), encoding="utf-8")
        update = ["-locations", "none", "-no-obsolete", "-target-language", "zh_CN", "-ts", str(CATALOGUE)]
        subprocess.run([str(tools / "pyside6-lupdate"), str(marked), *update], check=True)
    subprocess.run([str(tools / "pyside6-lrelease"), str(CATALOGUE)], check=True)


if __name__ == "__main__":
    main()

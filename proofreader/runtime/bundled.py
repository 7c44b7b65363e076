"""Where the bundled files lie: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
_ROOT = PACKAGE.parent if (PACKAGE.parent / "pyproject.toml").exists() else PACKAGE

MODELS = _ROOT / "models"
RESOURCES = _ROOT / "resources"
DOCS = _ROOT / "docs"


def file_stamp(path: Path | str) -> tuple[object, ...]:
    """Changes whenever the file is written or replaced, even if its date is set back."""
    try:
        status = Path(path).stat()
    except OSError:
        return (str(path),)
    return str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns

import shutil
from pathlib import Path

import pytest


@pytest.fixture
def manuscript(tmp_path):
    """A Word file that LibreOffice wrote, with 帐号 in every kind of place."""
    return Path(shutil.copy(Path(__file__).parent / "files" / "manuscript.docx", tmp_path))

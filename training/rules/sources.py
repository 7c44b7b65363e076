"""The lists and the text that the tables are computed from."""

import lzma
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# The rules' precision is measured on these, so no table counts them.
HELD_OUT = {
    "academic-theses", "government", "medical-textbooks", "news-broadcast", "tech-clippings", "traditional",
    "traditional-essays",
}  # fmt: skip

Table = dict[str, str]


@dataclass(frozen=True)
class Sources:
    folder: Path  # holds lists/ and text/

    def rows(self, name: str) -> list[list[str]]:
        return [line.split("\t") for line in read(self.folder / "lists" / name).splitlines()]

    def texts(self, *, traditional: bool | None = None) -> Iterator[str]:
        """A file at a time; of one script, or of both."""
        for path in sorted((self.folder / "text").glob("*.txt.xz")):
            name = path.name.removesuffix(".txt.xz")
            if name not in HELD_OUT and traditional in (None, name.startswith("traditional")):
                yield read(path)


def read(path: Path) -> str:
    data = path.read_bytes()
    return (lzma.decompress(data) if path.suffix == ".xz" else data).decode()

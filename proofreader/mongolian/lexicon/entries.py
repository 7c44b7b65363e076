"""The known words, filed by shape."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from proofreader.mongolian.script.spelling import plain


class Entry(NamedTuple):
    spelling: str  # the plain form
    forms: tuple[str, ...]  # how the sources write it in this shape, selectors included; the commonest first
    prose: int  # how often each source has it
    lyrics: int
    headwords: int
    verbs: int

    @property
    def votes(self) -> int:
        """The sources disagree, and prose is the most reliable."""
        return 10 * self.prose + self.lyrics + 5 * (self.headwords + self.verbs)

    @property
    def sources(self) -> int:
        return sum(count > 0 for count in (self.prose, self.lyrics, self.headwords, self.verbs))


class Lexicon:
    FILE = "lexicon.tsv.xz"

    def __init__(self, table: Mapping[str, str]) -> None:
        self.table = table

    def __contains__(self, key: str) -> bool:
        return key in self.table

    def __getitem__(self, key: str) -> list[Entry]:
        """The words with this shape key, the most voted first."""
        return [_parse(entry) for entry in self.table[key].split(";")] if key in self.table else []

    def __iter__(self) -> Iterator[str]:
        return iter(self.table)

    def __len__(self) -> int:
        return len(self.table)

    @classmethod
    def of(cls, shapes: Mapping[str, Iterable[Entry]]) -> Lexicon:
        def ranked(entries: Iterable[Entry]) -> list[Entry]:
            return sorted(entries, key=lambda entry: (-entry.votes, entry.spelling))

        return cls({key: ";".join(map(_format, ranked(entries))) for key, entries in shapes.items()})


def _format(entry: Entry) -> str:
    return f"{','.join(entry.forms)} {entry.prose} {entry.lyrics} {entry.headwords} {entry.verbs}"


def _parse(text: str) -> Entry:
    written, prose, lyrics, headwords, verbs = text.split(" ")
    forms = tuple(written.split(","))
    return Entry(plain(forms[0]), forms, int(prose), int(lyrics), int(headwords), int(verbs))

"""What other editors underline. They draw nothing for an insertion, so it borrows a character next to it."""

from collections.abc import Iterable, Iterator

from proofreader.finding import Finding


def underlines(findings: Iterable[Finding], text: str, prose: str) -> Iterator[tuple[Finding, int, int]]:
    """Each finding, given in order, with a span that holds it and overlaps no other."""

    def is_prose(offset: int) -> bool:
        return offset < len(text) and text[offset] == prose[offset] and text[offset] not in "\r\n"

    done = 0
    for finding in findings:
        start, end = finding.start, finding.end
        if start == end:
            if start > done and is_prose(start - 1):
                start -= 1
            elif is_prose(end):
                end += 1
        done = end
        yield finding, start, end

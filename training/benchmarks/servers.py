"""Time the answer to one edited sentence in a long document, through each server, beside that sentence's inference.

    python -m training.benchmarks.servers DATA [--split dev|test]

The servers run as the commands do, with empty user folders. The long document repeats a few hundred sentences, which
shortens only its first check. Each edit puts in a sentence that the models have not seen.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urlsplit

import psutil

from proofreader import Proofreader
from proofreader.text.sentences import split_sentences
from training.benchmarks.lsp_client import Json, LspClient

DISTINCT, EDITS = 200, 11
SENTENCES_A_PARAGRAPH = 4
MISTAKE = "天亮了,"  # starts each new sentence, so that the answer to it can be recognised

Times = tuple[float, float]  # seconds that passed, and that the checking process spent on the processor


def report(data: Path, split: str) -> None:
    lines = (data / "chinese" / split / "cctc.tsv").read_text(encoding="utf-8").splitlines()
    whole = (line.partition("\t")[0] for line in lines)
    sentences = [*dict.fromkeys(s for s in whole if s.endswith("。") and len([*split_sentences(s)]) == 1)]
    # The corpus has half-width commas throughout, and each is a finding.
    widened = [sentence.replace(",", "，") for sentence in sentences]
    new = [MISTAKE + sentence for sentence in widened[DISTINCT : DISTINCT + EDITS]]
    documents = {
        "1,000 characters": _paragraphs(widened[:DISTINCT], 1_000),
        "100,000 characters": _paragraphs(widened[:DISTINCT], 100_000),
        "100,000, with half-width commas": _paragraphs(sentences[:DISTINCT], 100_000),
    }
    print("| Way in | Document | Findings | Median (ms) | On the processor (ms) |\n|---|---|---|---|---|")
    proofreader = Proofreader(device="cpu")
    proofreader.check(sentences[0])
    _row("Python", "the sentence alone", "", [_timed(partial(proofreader.check, sentence)) for sentence in new])
    for size, paragraphs in documents.items():
        findings = format(len(proofreader.check("\n".join(paragraphs))), ",")
        _row("`lsp`", size, findings, list(_language_server(paragraphs, new)))
        _row("`serve`", size, findings, list(_language_tool(paragraphs, new)))


def _row(name: str, size: str, findings: str, times: list[Times]) -> None:
    passed, spent = (1000 * median(column) for column in zip(*times, strict=True))
    print(f"| {name} | {size} | {findings} | {passed:.0f} | {spent:.0f} |", flush=True)


def _paragraphs(sentences: list[str], characters: int) -> list[str]:
    source, paragraphs = cycle(sentences), list[str]()
    while characters > 0:
        paragraphs.append("".join(next(source) for _ in range(SENTENCES_A_PARAGRAPH))[:characters])
        characters -= len(paragraphs[-1]) + 1
    return paragraphs


def _timed(work: Callable[[], object], pid: int | None = None) -> Times:
    process = psutil.Process(pid)
    spent, started = sum(process.cpu_times()[:2]), time.perf_counter()
    work()
    return time.perf_counter() - started, sum(process.cpu_times()[:2]) - spent


@contextmanager
def _started(*words: str) -> Iterator[subprocess.Popen[bytes]]:
    command, pipe = [sys.executable, "-m", "proofreader", *words, "--device", "cpu"], subprocess.PIPE
    with TemporaryDirectory() as home:
        environment = os.environ | {"PROOFREADER_HOME": home}
        server = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment)
        try:
            yield server
        finally:
            server.kill()
            server.wait()


def _language_tool(paragraphs: list[str], new: list[str]) -> Iterator[Times]:
    """The client sends the whole text each time, and gets all its findings."""
    with _started("serve", "--port", "0") as server:
        assert server.stderr
        connection = HTTPConnection(urlsplit(server.stderr.readline().split()[-1].decode()).netloc)

        def check(form: str) -> None:
            connection.request("POST", "/v2/check", form)
            assert json.load(connection.getresponse())["matches"]

        middle = len(paragraphs) // 2
        for number, sentence in enumerate([MISTAKE + "我们出发。", *new]):
            text = "\n".join([*paragraphs[:middle], sentence, *paragraphs[middle:]])
            times = _timed(partial(check, urlencode({"text": text, "language": "auto"})), server.pid)
            if number:
                yield times


def _language_server(paragraphs: list[str], new: list[str]) -> Iterator[Times]:
    """From the edit to the diagnostics that hold its finding, on a server that has come to rest."""
    with _started("lsp") as server:
        assert server.stdout and server.stdin
        client, uri, line = LspClient(server.stdout, server.stdin, 600), "file:///book.txt", len(paragraphs) // 2
        client.request("initialize", capabilities={})
        client.open(uri, "\n".join([*paragraphs[:line], "", *paragraphs[line:]]))
        client.diagnostics()
        whole_line = {"start": {"line": line, "character": 0}, "end": {"line": line, "character": 10_000}}

        def edit(version: int, sentence: str) -> None:
            def answers(published: Json) -> bool:
                lines = (diagnostic["range"]["start"]["line"] for diagnostic in published["diagnostics"])
                return published["version"] == version and line in lines

            client.change(uri, version, {"range": whole_line, "text": sentence})
            client.diagnostics(answers)

        for version, sentence in enumerate(new, 1):
            while _timed(partial(time.sleep, 1), server.pid)[1] > 0.02:
                pass
            yield _timed(partial(edit, version, sentence), server.pid)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    report(**vars(parser.parse_args()))

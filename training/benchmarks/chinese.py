"""Chinese speed, start-up and memory, beside the peers on the same threads and text."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate, chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
import torch
from huggingface_hub.constants import HF_HOME
from rich.console import Console
from rich.table import Table

from proofreader import Options, Proofreader
from proofreader.rules.registry import MODEL_RULES, RULES
from proofreader.runtime.devices import available_cores
from training.benchmarks import peers
from training.chinese.data import corpus

CHARACTERS = 60_000  # about a minute for the slowest peer
TURNS = 3  # the correctors take turns, because a shared machine's speed drifts
WARM_UP = "今天下午，我们一起去公圆散步。"
MODELS_ONLY = Options().switched(off=RULES.keys() - MODEL_RULES)  # the job that the peers do

Check = Callable[[Sequence[str]], object]


def report(data: Path, split: str) -> None:
    console = Console(width=120)
    rows = [typed for typed, _ in corpus.read_pairs(data / "chinese" / split / "cctc.tsv")]
    console.print(_throughput(first_characters(rows, CHARACTERS), [WARM_UP, *rows[-40:]]))
    with TemporaryDirectory() as folder:
        book = dict.fromkeys(chain(rows, corpus.sentences(data, "news-web")))
        console.print(_processes(Path(folder), "\n".join(first_characters(book, 200_000))))


def first_characters(rows: Iterable[str], characters: int) -> list[str]:
    rows = list(rows)
    return [row for row, total in zip(rows, accumulate(map(len, rows)), strict=True) if total <= characters]


def _throughput(rows: Sequence[str], warm_up: Sequence[str]) -> Table:
    threads, tokenizer, exported = available_cores(), peers.load_tokenizer(), Path("runs/peers")
    torch.set_num_threads(threads)

    def ours() -> Check:
        proofreader = Proofreader(device="cpu")
        return lambda text: proofreader.check("\n".join(text))

    def peer(predict: peers.Predict) -> Check:
        return lambda text: peers.correct(predict, tokenizer, text)

    entrants = {
        "Proofreader": ours,
        "ONNX Runtime, int8": lambda: peer(peers.with_onnx_runtime(exported, threads, int8=True)),
        "ONNX Runtime, float32": lambda: peer(peers.with_onnx_runtime(exported, threads, int8=False)),
        "transformers, float32": lambda: peer(peers.with_transformers()),
    }
    return speeds({name: load() for name, load in entrants.items()}, rows, warm_up)


def speeds(checks: Mapping[str, Check], rows: Sequence[str], warm_up: Sequence[str]) -> Table:
    seconds = dict.fromkeys(checks, 0.0)
    for check in checks.values():
        check(warm_up)
    for turn in range(TURNS):
        for name, check in checks.items():
            started = time.perf_counter()
            check(rows[len(rows) * turn // TURNS : len(rows) * (turn + 1) // TURNS])
            seconds[name] += time.perf_counter() - started
    characters = sum(map(len, rows))
    table = Table(
        "Corrector",
        "Characters a second",
        "Proofreader's lead",
        title=f"{characters:,} characters, {available_cores()} threads",
    )
    for name, spent in seconds.items():
        table.add_row(name, f"{characters / spent:,.0f}", f"{spent / seconds['Proofreader']:.2f}×")
    return table


def _processes(folder: Path, book: str) -> Table:
    (folder / "one.txt").write_text(WARM_UP, encoding="utf-8")
    (folder / "book.txt").write_text(book, encoding="utf-8")
    ours = ["proofreader", "check", "--device", "cpu"]
    _run(folder, *ours, "one.txt")  # compiles the bytecode
    shutil.rmtree(folder / "proofreader")  # but leaves the network's cache to the first start
    runs = {
        "transformers, one sentence": [_run(folder, peers.__name__, "one.txt") for _ in range(3)],
        "Proofreader, one sentence, first start": [_run(folder, *ours, "one.txt")],
        "Proofreader, one sentence": [_run(folder, *ours, "one.txt") for _ in range(3)],
        "Proofreader, 200,000 characters": [_run(folder, *ours, "book.txt")],
    }
    table = Table("From process start to result", "Seconds", "Of the peer's", "Peak MB", "Of the peer's")
    medians = {name: [median(values) for values in zip(*results, strict=True)] for name, results in runs.items()}
    peer_seconds, peer_memory = medians["transformers, one sentence"]
    for name, (seconds, memory) in medians.items():
        table.add_row(
            name, f"{seconds:.2f}", f"{seconds / peer_seconds:.2f}", f"{memory:.0f}", f"{memory / peer_memory:.2f}"
        )
    return table


def _run(folder: Path, *arguments: str) -> tuple[float, float]:
    """Seconds and peak megabytes of a module, on a file in `folder`, with settings and a cache of its own."""
    private = {"PROOFREADER_HOME": str(folder), "XDG_CACHE_HOME": str(folder), "HF_HUB_OFFLINE": "1"}
    compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}  # as pip leaves it
    environment = {"HF_HOME": HF_HOME, **os.environ, **private, **compiled}
    command = [sys.executable, "-m", *arguments[:-1], str(folder / arguments[-1])]
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.005)
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - started, peak / 1e6

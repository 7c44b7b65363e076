"""The Chinese checker on CUDA: whether it finds what the CPU finds, its speed beside transformers, and its memory."""

import random
import time
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from statistics import median

import psutil
import torch
from rich.console import Console

from proofreader import Proofreader
from training.benchmarks import peers
from training.benchmarks.chinese import MODELS_ONLY, WARM_UP, first_characters, speeds
from training.chinese.data import corpus

_EDITS = 1000
_PEER_BATCH_TOKENS = 32_768


def report(data: Path, split: str) -> None:
    console = Console(width=120)
    if not torch.cuda.is_available():
        console.print("CUDA: no device")
        return
    rows = [typed for typed, _ in corpus.pairs(data, split, "cctc")]
    book = first_characters(dict.fromkeys(chain(rows, corpus.sentences(data, "news-web"))), 300_000)
    gpu, tokenizer, predict = Proofreader(device="cuda"), peers.load_tokenizer(), peers.with_transformers("cuda")
    spelling = Proofreader(device="cuda", options=MODELS_ONLY)
    checks = {
        "Proofreader": lambda text: gpu.check("\n".join(text)),
        "Proofreader, model only": lambda text: spelling.check("\n".join(text)),
        "transformers, float16": lambda text: peers.correct(predict, tokenizer, text, _PEER_BATCH_TOKENS),
    }
    console.print(torch.cuda.get_device_name(), speeds(checks, book[:-2000], [WARM_UP, *book[-2000:]]))
    console.print(_agreement(spelling, "\n".join(first_characters(rows, 100_000))))
    console.print(_editing(gpu, rows))


def _agreement(gpu: Proofreader, text: str) -> str:
    ours, theirs = (
        {(f.start, f.end, f.suggestions[:1]): f.confidence for f in proofreader.check(text)}
        for proofreader in (gpu, Proofreader(device="cpu", options=MODELS_ONLY))
    )
    gaps = [abs(ours[key] - theirs[key]) for key in ours.keys() & theirs.keys()]
    alone = [(ours | theirs)[key] for key in ours.keys() ^ theirs.keys()]
    return (
        f"{len(gaps)} findings on both devices, whose confidences differ by {median(gaps):.3f} in the median; "
        f"{len(alone)} on one only, with a median confidence of {median(alone or [0]):.2f}"
    )


def _editing(gpu: Proofreader, rows: Sequence[str]) -> str:
    rng, seconds, memory = random.Random(0), [], []
    for number in range(2 * _EDITS):
        if number == _EDITS:  # the first half loads each kernel that a single sentence may need
            memory.append((psutil.Process().memory_info().rss, torch.cuda.memory_reserved()))
        row, started = rng.choice(rows), time.perf_counter()
        at = rng.randrange(len(row))
        gpu.check(row[:at] + rng.choice(row) + row[at:])
        seconds.append(time.perf_counter() - started)
    host, card = psutil.Process().memory_info().rss - memory[0][0], torch.cuda.memory_reserved() - memory[0][1]
    return (
        f"An edited sentence takes {1000 * median(seconds):.1f} ms. Over {_EDITS:,} edits, memory grows by "
        f"{card / 1e6:.1f} MB on the card and {host / 1e6:.1f} MB in the process"
    )

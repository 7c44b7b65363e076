"""Train CCOPS by path likelihood (the paper's equations 21 and 22), on lattices of text that the encoder never saw."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import batched
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import Tensor

from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.layout import TOP_K
from proofreader.chinese.network.ccops import CCOPS
from proofreader.chinese.spelling.draft import Draft
from proofreader.chinese.spelling.proposer import KEPT_CHANCE, Proposer, Search
from proofreader.lattice import PathDistribution
from training.chinese.data.batches import Material, Mix
from training.chinese.data.examples import Sample
from training.chinese.fit.reading import read_examples, unfitted_checker
from training.chinese.manifest import write_manifest

RIVAL = KEPT_CHANCE  # below the product's, for more lattices to learn from
REAL_WEIGHT = 2.0
EDGE_PENALTY = 1.5  # a few thousand lattices are easily learned by heart through their wide states
UNMARKED = {True: 0.15, False: 0.45}  # by whether the text was proofread
_RULED_OUT = -1e4


class Run(NamedTuple):
    """Neighbouring columns of a lattice, or a batch of such runs of one length."""

    fused: Any
    candidates: Any
    positions: Any
    clues: Any
    scores: Any
    gold: Any
    weight: Any
    unmarked: Any  # the chance that an error here would have gone unlabelled


class _LogNormaliser(torch.autograd.Function):
    """The product's own forward-backward sums. The gradient of the log normaliser is the marginals."""

    @staticmethod
    def forward(context: Any, scores: Tensor, edges: Tensor) -> Tensor:  # [B, L, K], [B, L - 1, K, K]
        paths = PathDistribution(list(scores.numpy().swapaxes(0, 1)), list(edges.numpy().swapaxes(0, 1)))
        on_edges = np.stack(paths.edge_marginals(), 1) if edges.shape[1] else edges.numpy()
        context.marginals = torch.from_numpy(np.stack(paths.marginals(), 1)), torch.from_numpy(on_edges)
        return torch.from_numpy(paths.log_normaliser[:, 0])

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor]:  # type: ignore[override]
        on_scores, on_edges = context.marginals
        return gradient[:, None, None] * on_scores, gradient[:, None, None, None] * on_edges


def path_loss(scores: Tensor, edges: Tensor, gold: Tensor) -> Tensor:
    """Minus the log-probability [B] of the path `gold` [B, L]."""
    pairs = gold[:, :-1] * scores.shape[-1] + gold[:, 1:]
    path = scores.gather(2, gold[..., None]).sum((1, 2)) + edges.flatten(2).gather(2, pairs[..., None]).sum((1, 2))
    return _LogNormaliser.apply(scores, edges) - path


def untrained_selector(width: int) -> CCOPS:
    """One that changes no score."""
    torch.manual_seed(0)
    selector = CCOPS(width)
    with torch.no_grad():
        for name in ("coherence.2.weight", "weigh.4.weight", "weigh_linearly.weight"):
            selector.get_parameter(name).zero_()
    return selector


def save_selector(selector: CCOPS, folder: Path) -> None:
    tensors = {f"ccops.{name}": tensor.numpy().astype(np.float16) for name, tensor in selector.state_dict().items()}
    save_file(tensors, folder / "ccops.safetensors")


def write_selector(checkpoint: Checkpoint, shards: Path, sentences: int) -> None:
    checker = unfitted_checker(checkpoint, Search(rival=RIVAL))
    runs = collect_runs(checker, Material(shards, checkpoint, held_out=True), sentences)
    save_selector(train_selector(checkpoint, runs), checkpoint.folder)
    write_manifest(checkpoint.folder)


def collect_runs(checker: ChineseChecker, material: Material, sentences: int) -> list[Run]:
    """Of the real pairs, and of text with about as few errors as a benchmark's."""
    material.rng.seed(0)
    real = [Sample.from_pair(typed, correct, edited) for typed, correct, _, edited in material.pairs]
    made = [material.example(Mix(error_rate=0.008, mask_rate=0, pair_share=0)) for _ in range(sentences)]
    return [
        run
        for examples, weight in ((real, REAL_WEIGHT), (made, 1.0))
        for draft, example in read_examples(checker, material, examples)
        for run in _labelled_runs(checker.proposer, draft, example, weight)
    ]


def _labelled_runs(proposer: Proposer, draft: Draft, example: Sample, weight: float) -> Iterator[Run]:
    for run in draft.runs():
        places = [draft.places[i] for i in run]
        scores = np.full((len(run), TOP_K + 1), _RULED_OUT, np.float32)
        gold = np.zeros(len(run), np.int64)
        for n, (i, place) in enumerate(zip(run, places, strict=True)):
            scores[n, : len(place.candidates)] = (
                place.first.characters[place.candidates] if len(place.candidates) > 1 else 0
            )
            # If the right character is no candidate, no change is right: the path should keep what was typed.
            right = proposer.vocabulary.ids.get(example.replace.get(draft.starts[i], ""), -1)
            gold[n] = np.argmax(place.candidates == right) if place.clues is not None else 0
        unmarked = 0 if gold.any() else UNMARKED[example.edited]
        yield Run._make([*proposer.selector_inputs(places), scores, gold, np.float32(weight), np.float32(unmarked)])


def batches(runs: Sequence[Run], size: int, rng: random.Random) -> list[Run]:
    by_length = defaultdict(list)
    for run in rng.sample(runs, len(runs)):
        by_length[len(run.gold)].append(run)
    groups = [group for same in by_length.values() for group in batched(same, size)]
    rng.shuffle(groups)
    return [Run(*(torch.from_numpy(np.stack(field)) for field in zip(*group, strict=True))) for group in groups]


def batch_loss(selector: CCOPS, batch: Run, characters: Tensor, positions: Tensor) -> Tensor:
    fused, candidates, at, clues = (field.flatten(0, 1) for field in batch[:4])
    adjustments, edges = selector(fused, characters[candidates], positions[at], clues)
    looked = batch.clues[:, :, :1].abs().sum(-1) > 0
    scores = batch.scores + adjustments.view_as(batch.scores) * looked
    edges = edges.unflatten(0, batch.gold.shape)[:, :-1]
    # A label of "no error" is also what an unmarked error gets, so it must not punish a sure finding without bound.
    likelihood = torch.logaddexp(
        -path_loss(scores, edges, batch.gold) + (-batch.unmarked).log1p(), batch.unmarked.log()
    )
    return EDGE_PENALTY * edges.square().mean((2, 3)).sum() - (likelihood * batch.weight).sum()


def train_selector(checkpoint: Checkpoint, runs: Sequence[Run], epochs: int = 5, size: int = 64) -> CCOPS:
    rng, selector = random.Random(0), untrained_selector(checkpoint.config.width)
    characters, positions = (torch.from_numpy(checkpoint.weights[name]) for name in ("characters", "positions"))
    optimiser = torch.optim.AdamW(selector.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, epochs * len(batches(runs, size, rng)), pct_start=0.12
    )
    for epoch in range(epochs):
        total = 0.0
        for batch in batches(runs, size, rng):
            optimiser.zero_grad()
            loss = batch_loss(selector, batch, characters, positions)
            (loss / size).backward()
            torch.nn.utils.clip_grad_norm_(selector.parameters(), 2.0)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"CCOPS epoch {epoch + 1}/{epochs}  loss {total / len(runs):.4f}", flush=True)
    return selector.eval()

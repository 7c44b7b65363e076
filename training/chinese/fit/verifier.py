"""Fit the verifier of swaps and gaps, on text that neither the encoder nor the trigram model has seen."""

import json
from collections.abc import Sequence
from itertools import batched
from math import log
from pathlib import Path

import numpy as np

from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.spelling.draft import Trial
from proofreader.chinese.spelling.trials import Verifier
from training.chinese.data.batches import Material, Mix
from training.chinese.data.examples import Sample
from training.chinese.fit.reading import read_examples, unfitted_checker
from training.chinese.manifest import write_manifest

_NEVER = [-9.0]  # an offset alone
UNTRAINED = Verifier(swap=_NEVER, gap=_NEVER)
_MIX = Mix(error_rate=0.012, mask_rate=0, pair_share=0.03)
_SWAP_BOOST, _GAP_BOOST = 4, 2  # times their usual share of the errors, for enough to learn from
_RIDGE = 2.0


def save_verifier(verifier: Verifier, folder: Path) -> None:
    (folder / "verifier.json").write_text(json.dumps(verifier._asdict()))


def write_verifier(checkpoint: Checkpoint, shards: Path, sentences: int) -> None:
    checker, material = unfitted_checker(checkpoint), Material(shards, checkpoint, held_out=True)
    material.rng.seed(0)
    material.synthesiser.favour(swaps=_SWAP_BOOST, gaps=_GAP_BOOST)
    trials: list[tuple[Trial, bool]] = []
    for some in batched(read_examples(checker, material, [material.example(_MIX) for _ in range(sentences)]), 512):
        checker.trials.add_to([draft for draft, _ in some])
        trials += ((trial, _is_right(trial, example, material)) for draft, example in some for trial in draft.trials)
    swaps, gaps = ([pair for pair in trials if bool(pair[0].length) == is_swap] for is_swap in (True, False))
    save_verifier(Verifier(_regression(swaps, _SWAP_BOOST), _regression(gaps, _GAP_BOOST)), checkpoint.folder)
    write_manifest(checkpoint.folder)


def _is_right(trial: Trial, example: Sample, material: Material) -> bool:
    """A gap need only be there, since the filler has a probability of its own."""
    if not trial.length:
        return trial.token in example.missing
    meant = "".join(example.replace.get(at, example.typed[at]) for at in range(trial.token, trial.token + trial.length))
    return material.symbols.ids(meant).tolist() == trial.options[0]


def _regression(trials: Sequence[tuple[Trial, bool]], boost: float) -> list[float]:
    """Logistic, by Newton's method. The offset comes last, and takes the boost back."""
    if not trials:
        return _NEVER
    clues, right = np.array([trial.clues for trial, _ in trials]), np.array([right for _, right in trials])
    mean, spread = clues.mean(0), clues.std(0) + 1e-6
    inputs = np.column_stack([(clues - mean) / spread, np.ones(len(clues))])
    weights = np.zeros(inputs.shape[1])
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + _RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, inputs.T @ (chances - right) + _RIDGE * weights)
    slopes = weights[:-1] / spread
    return np.append(slopes, weights[-1] - slopes @ mean - log(boost)).round(4).tolist()

"""Fit the few dozen weights that combine the tables and the network, by maximum likelihood on the dev prose.

The tables and the network never saw that text, so it shows how far each can be trusted on new words.
"""

import argparse
import json
import random
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import batched
from pathlib import Path

import numpy as np
import torch

from proofreader.lattice import PathDistribution
from proofreader.mongolian.candidates import generator, typos
from proofreader.mongolian.checker import MongolianChecker
from proofreader.mongolian.judging import habits
from proofreader.mongolian.judging.decoding import WordToken
from proofreader.mongolian.lexicon.context import VIEWS
from proofreader.mongolian.script import from_reading, words
from proofreader.mongolian.script.shapes import shape_key
from proofreader.mongolian.script.spelling import plain
from proofreader.mongolian.tables import FOLDER, WEIGHTS
from proofreader.options import Options
from training.mongolian.data.corpus import read_pairs
from training.mongolian.data.synthetic_typos import mistype
from training.mongolian.data.typists import retyped
from training.mongolian.tables.menksoft import names_for

GROUPS = {"candidate": generator.FEATURES, "typing": habits.FEATURES, "context": tuple(VIEWS), "typo": typos.FEATURES}
LATTICE_NAMES = [(group, name) for group in ("candidate", "typing", "context") for name in GROUPS[group]]
# The documents to fit on: the share of the dev errors that is kept, and the sentences in a document.
DOCUMENTS = ((1.0, 600), (1.0, 1), (0.3, 20), (0.05, 600), (0.05, 1))
TYPISTS_SENTENCES = (100, 10)  # and more copies, retyped by habit, with this many sentences in a document
TYPO_RATE = 0.01  # of all words, assumed
TYPO_DRAWS = 4000
NAMES_AMONG_UNKNOWN = 0.5  # weight of the names, against that of the prose's own unknown words
PENALTY = 0.5

Step = tuple[
    np.ndarray, int
]  # features (candidates before, candidates here, feature), and the candidate that was meant
Objective = Callable[[np.ndarray], tuple[float, np.ndarray]]  # loss and gradient


def minimise(objective: Objective, size: int) -> np.ndarray:
    weights = torch.zeros(size, dtype=torch.float64)
    optimiser = torch.optim.LBFGS([weights], max_iter=80, history_size=50, line_search_fn="strong_wolfe")

    def closure() -> float:
        loss, gradient = objective(weights.numpy())
        weights.grad = torch.from_numpy(gradient) + 2 * PENALTY * weights
        return loss + PENALTY * float(weights @ weights)

    optimiser.step(closure)
    return weights.numpy()


def path_likelihood(chains: Sequence[Sequence[Step]], emphasis: Sequence[float]) -> Objective:
    """Of the meant path through each chain. A chain starts from a single state; chains of one size are a batch."""
    batches = defaultdict(list)
    for chain, weight in zip(chains, emphasis, strict=True):
        batches[len(chain), 1 << (max(features.shape[1] for features, _ in chain) - 1).bit_length()].append(
            (chain, weight)
        )
    size = chains[0][0][0].shape[-1]
    meant, padded = np.zeros(size), []
    for (length, width), batch in batches.items():
        features = np.zeros((length, len(batch), width, width, size), np.float32)
        absent = np.full(features.shape[:-1], -1e4)
        for row, (chain, weight) in enumerate(batch):
            before = 0
            for i, (step, chosen) in enumerate(chain):
                features[i, row, : step.shape[0], : step.shape[1]] = step
                absent[i, row, : step.shape[0], : step.shape[1]] = 0
                meant, before = meant + weight * step[before, chosen], chosen
        padded.append((features, absent, np.array([weight for _, weight in batch])))

    def objective(weights: np.ndarray) -> tuple[float, np.ndarray]:
        loss, gradient = -meant @ weights, -meant
        for features, absent, weight in padded:
            edges = features @ weights.astype(np.float32) + absent
            paths = PathDistribution([np.zeros(edges.shape[1:3])] * (len(edges) + 1), list(edges))
            taken = (np.stack(paths.edge_marginals()) * weight[:, None, None]).astype(np.float32)
            loss, gradient = loss + paths.log_normaliser[:, 0] @ weight, gradient + np.tensordot(taken, features, 4)
        return float(loss), gradient

    return objective


def sentence_chains(
    checker: MongolianChecker, tokens: Sequence[WordToken], correct: Sequence[str], evidence: habits.Habits
) -> Iterator[list[Step]]:
    """The sentence's lattice, cut wherever a word has one candidate or lacks the right one."""
    chain: list[Step] = []
    before: list[str] = []
    for token, meant in zip(tokens, correct, strict=True):
        word = token.word
        here = [candidate.spelling for candidate in word.candidates]
        if meant in here and (chain or len(here) > 1):
            own = [(*r.features, *evidence.features(r.spelling, word.typed.spelling)) for r in word.candidates]
            pairs = [[checker.decoder.context.features(a, b) for b in here] for a in before]
            context = np.array(pairs) if before else np.zeros((1, len(here), len(VIEWS)))
            chain.append((np.concatenate([np.array([own] * len(context)), context], -1), here.index(meant)))
        if chain and (meant not in here or len(here) == 1):
            yield chain
            chain = []
        before = here if meant in here else []
    if chain:
        yield chain


def fit_lattice(checker: MongolianChecker, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
    chance = random.Random(0)
    chains: list[list[Step]] = []
    correct = [sentence for _, sentence in pairs]
    copies: list[Sequence[Sequence[str]]]
    copies = [
        list(batched([_with_some_errors(*pair, kept, chance) for pair in pairs], size)) for kept, size in DOCUMENTS
    ]
    copies += [retyped(correct, size, seed) for seed, size in enumerate(TYPISTS_SENTENCES, 1)]
    for documents in copies:
        sentences = iter(correct)
        for texts in documents:
            analyses = checker.analyse(texts, Options())
            evidence = checker.survey(texts, analyses)
            for analysis, sentence in zip(analyses, sentences, strict=False):
                meant = [plain(match.group()) for match in words(sentence)]
                chains += sentence_chains(checker, analysis.tokens, meant, evidence)
    return minimise(path_likelihood(chains, [1 / len(copies)] * len(chains)), len(LATTICE_NAMES))


def fit_typos(checker: MongolianChecker, pairs: Sequence[tuple[str, str]], names: Sequence[str]) -> np.ndarray:
    chance = random.Random(0)
    prose = [match.group() for _, correct in pairs for match in words(correct)]
    drawn = [(mistype(word, chance), word) for word in chance.choices(prose, k=3 * TYPO_DRAWS)]
    made = [(from_reading(typo[1]), shape_key(plain(word))) for typo, word in drawn if typo][:TYPO_DRAWS]
    rare, named = (list(_typo_steps(checker, [(text, "") for text in texts])) for texts in (prose, names))
    mistyped = list(_typo_steps(checker, made))
    emphasis = [1.0] * len(rare) + [NAMES_AMONG_UNKNOWN * len(rare) / len(named)] * len(named)
    emphasis += [TYPO_RATE * len(prose) / len(made)] * len(mistyped)
    steps = rare + named + mistyped
    # The weights above add up to few words, but rest on many more: keep the penalty from swamping them.
    return minimise(path_likelihood([[step] for step in steps], [10 * e for e in emphasis]), len(typos.FEATURES))


def _typo_steps(checker: MongolianChecker, cases: Sequence[tuple[str, str]]) -> Iterator[Step]:
    """For each unknown word, the choice between "a word of its own" and its neighbours, given the key meant."""
    for analysis, (_, meant) in zip(checker.analyse([text for text, _ in cases], Options()), cases, strict=True):
        for token in analysis.tokens:
            if not token.word.known and (near := checker.typos.neighbours(token.word)):
                keys = ["", *(neighbour.key for neighbour in near)]
                features = [(0.0,) * len(typos.FEATURES), *(neighbour.features for neighbour in near)]
                yield np.array([features]), keys.index(meant) if meant in keys else 0


def _with_some_errors(typed: str, correct: str, kept: float, chance: random.Random) -> str:
    both = zip(words(typed), words(correct), strict=True)
    return " ".join((wrong if chance.random() < kept else right).group() for wrong, right in both)


def fit(data: Path, folder: Path) -> None:
    weights = {group: dict.fromkeys(names, 0.0) for group, names in GROUPS.items()}
    weights["candidate"]["letters"] = 1.0  # enough to rank candidates until the real weights are there
    with tempfile.TemporaryDirectory() as scratch:  # the old weights play no part, and stay until the new are ready
        untuned = shutil.copytree(folder, Path(scratch) / "models")
        (untuned / WEIGHTS).write_text(json.dumps(weights), encoding="utf-8")
        _fit_into(weights, MongolianChecker("cpu", untuned), data)
    (folder / WEIGHTS).write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


def _fit_into(weights: dict[str, dict[str, float]], checker: MongolianChecker, data: Path) -> None:
    pairs = read_pairs(data, "dev/prose.tsv")
    for (group, name), weight in zip(LATTICE_NAMES, fit_lattice(checker, pairs), strict=True):
        weights[group][name] = round(weight, 3)
    fitted = fit_typos(checker, pairs, names_for(data, "dev"))
    weights["typo"] = {name: round(weight, 3) for name, weight in zip(typos.FEATURES, fitted, strict=True)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", type=Path, default=FOLDER)
    args = parser.parse_args()
    torch.set_num_threads(1)
    fit(args.data, args.model)

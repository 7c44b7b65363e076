"""The commands that build the Chinese checkpoint, in the order of docs/training-chinese.md."""

from __future__ import annotations

import argparse
from pathlib import Path

import torch

from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import FOLDER, Checkpoint, read_vocabulary
from training.chinese import train
from training.chinese.adapter import trainable
from training.chinese.batches import batches
from training.chinese.material import Material
from training.chinese.objective import Objective


def main() -> None:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("data", type=Path, help="the data folder")
    shared.add_argument("--model", type=Path, default=FOLDER, help="the checkpoint's folder")
    shared.add_argument(
        "--state", dest="run", type=Path, default=Path("runs/chinese"), help="where resumable state is kept"
    )
    parser = argparse.ArgumentParser(prog="python -m training.chinese")
    commands = parser.add_subparsers(required=True)

    def command(name: str, action: object, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, parents=[shared], help=summary)
        added.set_defaults(action=action)
        return added

    command("compress", _compress, "prune and round the backbone")
    command("glyphs", _glyphs, "pretrain ResNet5 and write the character tables")
    training = command("train", _train, "train the adapter for one stage")
    training.add_argument("stage", choices=train.STAGES)
    training.add_argument("--steps", type=int, required=True)
    training.add_argument("--rows", type=int, default=8, help="rows of 128 tokens a step and process")
    training.add_argument("--seed", type=int, default=0)
    training.add_argument("--fresh", action="store_true", help="start from plain BERT, not the bundled adapter")
    training.add_argument("--no-compile", action="store_true", help="slower, but needs no C++ compiler")
    command("export", _export, "put the run's averaged adapter into the checkpoint")
    command("ccops", _ccops, "train the path selector").add_argument("--sentences", type=int, default=6000)
    command("calibrate", _calibrate, "fit confidences, thresholds and early exits on dev")
    command("ablate", _ablate, "score dev with parts of the model taken out")
    arguments = parser.parse_args()
    arguments.run.mkdir(parents=True, exist_ok=True)
    arguments.action(arguments)


def _compress(arguments: argparse.Namespace) -> None:
    from training.chinese.backbone import compress

    compress(arguments.data, arguments.model)


def _glyphs(arguments: argparse.Namespace) -> None:
    from training.chinese.tables import build

    build(arguments.data, arguments.model, arguments.run)


def _train(arguments: argparse.Namespace) -> None:
    rank, device = train.join_processes()
    torch.manual_seed(arguments.seed)
    network = trainable(arguments.model, resume=not arguments.fresh)
    vocabulary, material = read_vocabulary(arguments.model), Material(arguments.data, arguments.run, arguments.model)
    objective = Objective(network, vocabulary.mask)
    if not arguments.no_compile:
        objective.compile_parts()
    trainer = train.Trainer(objective, arguments.run, arguments.stage, rank, device)
    seed = hash((arguments.seed, rank, trainer.tokens))  # a resumed run goes on with new text
    trainer.train(
        batches(material, vocabulary, train.STAGES[arguments.stage].mix, arguments.rows, seed), arguments.steps
    )


def _export(arguments: argparse.Namespace) -> None:
    from training.chinese.counts import write_counts
    from training.chinese.export import export

    write_counts(arguments.data, arguments.model, arguments.run)
    export(arguments.model, arguments.run / "adapter.safetensors")


def _ccops(arguments: argparse.Namespace) -> None:
    from training.chinese import ccops
    from training.chinese.export import seal

    checkpoint = Checkpoint(arguments.model)
    proposer = ChineseChecker("cpu", checkpoint).proposer
    proposer.exits = None
    material = Material(arguments.data, arguments.run, arguments.model, "selector")
    runs = ccops.collect_runs(proposer, ccops.held_out_examples(material, arguments.sentences))
    ccops.save_selector(ccops.train_selector(checkpoint, runs), arguments.model)
    seal(arguments.model)


def _calibrate(arguments: argparse.Namespace) -> None:
    from training.chinese.calibration import calibrate

    calibrate(arguments.data, arguments.model)


def _ablate(arguments: argparse.Namespace) -> None:
    from training.chinese.ablations import report

    report(arguments.data, arguments.model)


if __name__ == "__main__":
    main()

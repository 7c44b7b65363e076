"""The commands that build the Chinese checkpoint, in the order of docs/training-chinese.md."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import torch

from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import FOLDER, Checkpoint, read_vocabulary
from proofreader.chinese.spelling.proposer import Search
from proofreader.runtime.devices import resolve_device
from training.chinese.data.batches import Batch, batches, from_workers
from training.chinese.data.material import Material
from training.chinese.fit import backbone, train
from training.chinese.fit.adapter import save_adapter, with_adapter
from training.chinese.fit.objective import Objective
from training.chinese.fit.start import network_from, read_weights

WHOLE_STATE, ADAPTER_STATE = "whole.pt", "adapter.pt"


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

    command("vocabulary", _vocabulary, "prune BERT's vocabulary")
    command("glyphs", _glyphs, "pretrain ResNet5 and write the character tables")
    training = command("train", _train, "train for one stage")
    training.add_argument("stage", choices=train.STAGES)
    training.add_argument("--steps", type=int, required=True)
    training.add_argument("--rows", type=int, default=8, help="rows of 128 tokens a step and process")
    training.add_argument("--seed", type=int, default=0)
    training.add_argument("--whole", action="store_true", help="train every layer, not only the adapter")
    training.add_argument("--fresh", action="store_true", help="start from plain BERT, or with an empty adapter")
    training.add_argument("--workers", type=int, default=0, help="processes that make errors, for each that trains")
    training.add_argument("--no-compile", action="store_true", help="slower, but needs no C++ compiler")
    command("compress", _compress, "round the wholly trained network, or else plain BERT, into a backbone")
    command("export", _export, "put the run's averaged adapter into the checkpoint")
    command("ccops", _ccops, "train the path selector").add_argument("--sentences", type=int, default=9000)
    command("calibrate", _calibrate, "fit confidences, thresholds and early exits on dev")
    command("ablate", _ablate, "score dev with parts of the model taken out")
    arguments = parser.parse_args()
    arguments.run.mkdir(parents=True, exist_ok=True)
    arguments.action(arguments)


def _vocabulary(arguments: argparse.Namespace) -> None:
    backbone.write_vocabulary(arguments.data, arguments.model)


def _glyphs(arguments: argparse.Namespace) -> None:
    from training.chinese.data.tables import build

    build(arguments.data, arguments.model, arguments.run)


def _train(arguments: argparse.Namespace) -> None:
    rank, device = train.join_processes()
    torch.manual_seed(arguments.seed)
    if not arguments.whole:
        network = with_adapter(arguments.model, resume=not arguments.fresh)
    elif arguments.fresh:
        network = train.with_dropout(network_from(backbone.pretrained(arguments.model)))
    else:
        network = train.with_dropout(network_from(read_weights(arguments.model, "backbone", "tables", "adapter")))
    vocabulary, material = read_vocabulary(arguments.model), Material(arguments.data, arguments.run, arguments.model)
    objective = Objective(network, vocabulary.mask)
    if not arguments.no_compile:
        objective.compile_parts()
    state = arguments.run / (WHOLE_STATE if arguments.whole else ADAPTER_STATE)
    trainer = train.Trainer(objective, state, arguments.stage, rank, device)
    mix, done = train.STAGES[arguments.stage].mix, trainer.tokens  # a resumed run goes on with new text
    if mix.drill_share:
        _ = material.drills  # built before the workers part, so that they share them

    def stream(worker: int) -> Iterator[Batch]:
        return batches(material, vocabulary, mix, arguments.rows, hash((arguments.seed, rank, worker, done)))

    trainer.train(from_workers(stream, arguments.workers), arguments.steps)


def _compress(arguments: argparse.Namespace) -> None:
    network = network_from(backbone.pretrained(arguments.model))
    if (arguments.run / WHOLE_STATE).exists():
        network.load_state_dict(train.averaged_weights(arguments.run / WHOLE_STATE), strict=False)
    backbone.compress(network.to(train.join_processes()[1]), backbone.sample(arguments.data), arguments.model)
    (arguments.run / ADAPTER_STATE).unlink(missing_ok=True)  # it fitted the old backbone


def _export(arguments: argparse.Namespace) -> None:
    from training.chinese.export import export
    from training.chinese.export.counts import write_counts

    write_counts(arguments.data, arguments.model, arguments.run)
    if (arguments.run / ADAPTER_STATE).exists():
        save_adapter(train.averaged_weights(arguments.run / ADAPTER_STATE), arguments.model / "adapter.safetensors")
    export(arguments.model, backbone.sample(arguments.data))


def _ccops(arguments: argparse.Namespace) -> None:
    from training.chinese.export.manifest import write_manifest
    from training.chinese.fit import ccops

    checkpoint = Checkpoint(arguments.model)
    proposer = ChineseChecker("cpu", checkpoint, search=Search(early_exits=False, rival=ccops.RIVAL)).proposer
    material = Material(arguments.data, arguments.run, arguments.model, "selector")
    runs = ccops.collect_runs(proposer, ccops.held_out_examples(material, arguments.sentences))
    ccops.save_selector(ccops.train_selector(checkpoint, runs), arguments.model)
    write_manifest(arguments.model)


def _calibrate(arguments: argparse.Namespace) -> None:
    from training.chinese.evaluate.calibration import calibrate

    calibrate(arguments.data, arguments.model, resolve_device("auto"))


def _ablate(arguments: argparse.Namespace) -> None:
    from training.chinese.evaluate.ablations import report

    report(arguments.data, arguments.model)


if __name__ == "__main__":
    main()

"""The commands that build the Chinese checkpoint, in the order of docs/training-chinese.md.

Each imports what it needs, so that `train` runs on a machine that has little besides torch.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

from proofreader.chinese.checkpoint import FOLDER, Checkpoint, ModelFolder
from proofreader.chinese.layout import Config
from proofreader.runtime.devices import available_cores, resolve_device
from training.chinese.data.batches import Material
from training.chinese.data.shards import read_facts


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.chinese")
    commands = parser.add_subparsers(required=True)

    def command(action: Callable[[argparse.Namespace], None], *folders: str) -> argparse.ArgumentParser:
        added = commands.add_parser(action.__name__, help=action.__doc__)
        for folder in folders:
            added.add_argument(folder, type=Path, help=f"the {folder} folder")
        added.add_argument("--model", type=Path, default=FOLDER, help="the checkpoint's folder")
        added.set_defaults(action=action)
        return added

    command(vocabulary, "data")
    command(prepare, "data", "shards")
    command(tables, "data", "shards")
    command(start, "shards")
    options = command(train, "shards")
    options.add_argument("--minutes", type=float, default=20)
    options.add_argument("--rows", type=int, default=384, help="rows of 128 tokens a step")
    options.add_argument("--learning-rate", type=float, default=1.5e-4)
    options.add_argument("--workers", type=int, default=max(0, available_cores() - 3), help="that make the errors")
    options.add_argument("--adapter", action="store_true", help="keep the rounded layers, and train updates to them")
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--no-compile", action="store_true", help="slower, but needs no compiler")
    command(export, "shards")
    command(ccops, "shards").add_argument("--sentences", type=int, default=9000)
    command(verifier, "shards").add_argument("--sentences", type=int, default=12000)
    command(calibrate, "data")
    command(ablate, "data")
    arguments = parser.parse_args()
    arguments.action(arguments)


def vocabulary(arguments: argparse.Namespace) -> None:
    """prune BERT's vocabulary"""
    from training.chinese.fit.bert import write_vocabulary

    write_vocabulary(arguments.data, arguments.model)


def prepare(arguments: argparse.Namespace) -> None:
    """segment and count the text, and write the shards"""
    from training.chinese.data.prepare import prepare

    prepare(arguments.data, ModelFolder(arguments.model).vocabulary, arguments.shards)


def tables(arguments: argparse.Namespace) -> None:
    """pretrain ResNet5, and write the character tables"""
    from training.chinese.data.tables import write_tables

    write_tables(arguments.data, arguments.model, read_facts(arguments.shards)["words"])


def start(arguments: argparse.Namespace) -> None:
    """replace the weights with plain BERT's"""
    from training.chinese.fit.bert import pretrained
    from training.chinese.fit.compress import compress
    from training.chinese.fit.start import network_from

    model = ModelFolder(arguments.model)
    network = network_from(Config(), {**pretrained(model.vocabulary), **model.tensors("tables")})
    compress(network, Material(arguments.shards, model).sample(80), model.folder)


def train(arguments: argparse.Namespace) -> None:
    """train every layer, going on from the checkpoint's weights"""
    from training.chinese.fit.train import Plan, train

    a = arguments
    plan = Plan(60 * a.minutes, a.rows, a.learning_rate, a.workers, a.seed, a.adapter, compile=not a.no_compile)
    train(ModelFolder(a.model), a.shards, plan)


def export(arguments: argparse.Namespace) -> None:
    """write the CPU's graphs, the counts and the manifest"""
    from training.chinese.export import export

    model = ModelFolder(arguments.model)
    export(model, Material(arguments.shards, model))


def ccops(arguments: argparse.Namespace) -> None:
    """train the path selector"""
    from training.chinese.fit.ccops import write_selector

    write_selector(Checkpoint(arguments.model), arguments.shards, arguments.sentences)


def verifier(arguments: argparse.Namespace) -> None:
    """fit the verifier of swaps and gaps"""
    from training.chinese.fit.verifier import write_verifier

    write_verifier(Checkpoint(arguments.model), arguments.shards, arguments.sentences)


def calibrate(arguments: argparse.Namespace) -> None:
    """fit confidences, thresholds and early exits on dev"""
    from training.chinese.evaluate.calibration import calibrate

    calibrate(arguments.data, arguments.model, resolve_device("auto"))


def ablate(arguments: argparse.Namespace) -> None:
    """score dev with parts of the model taken out"""
    from training.chinese.evaluate.ablations import report

    report(arguments.data, arguments.model)


if __name__ == "__main__":
    main()

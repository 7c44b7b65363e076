import argparse
from importlib import import_module
from pathlib import Path

PARTS = {
    "chinese": "training.benchmarks.chinese",
    "cuda": "training.benchmarks.cuda",
    "mongolian": "training.mongolian.benchmark",
    "window": "training.benchmarks.window",
    "book": "training.benchmarks.book",
    "servers": "training.benchmarks.servers",
    "scaling": "training.benchmarks.scaling",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.benchmarks")
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=list(PARTS))
    arguments = parser.parse_args()
    for part in arguments.only:
        import_module(PARTS[part]).report(arguments.data, arguments.split)


if __name__ == "__main__":
    main()

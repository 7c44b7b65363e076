import lzma
import shutil
from itertools import product

import pytest

from proofreader.chinese.checkpoint import FOLDER, ModelFolder
from training.chinese.data import corpus
from training.chinese.data.prepare import prepare

SENTENCES = [
    f"{who}{when}{what}。"
    for who, when, what in product(
        ["我们", "老师", "同学们", "他的朋友"],
        ["今天", "明天上午", "每个周末"],
        ["去公园散步", "认真地讨论问题", "在 3 号教室开会", "跑得非常快", "检查工作的质量"],
    )
]
MISTAKES = {"公园": "公圆", "问题": "问提", "教室": "教教室", "非常": "非", "质量": "量质"}
PAIRS = [(s.replace(right, wrong), s) for s in SENTENCES[:20] for right, wrong in MISTAKES.items() if right in s]


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    """A data folder of a few dozen sentences."""
    folder = tmp_path_factory.mktemp("data")
    pairs = "\n".join(map("\t".join, [*PAIRS, *zip(SENTENCES[:20], SENTENCES, strict=False)]))
    files = {
        "text/everyday.txt.xz": "\n".join(SENTENCES),
        "lists/idioms.txt": "按部就班",
        "lists/words-thuocl.tsv.xz": "字符串\t10\tIT",
        "lists/words-changyongcibiao.tsv.xz": "图书馆\ttu2'shu1'guan3\t1",
        "lists/confusion-wang.tsv": "园\t圆困",
        "lists/confusion-shape-pycorrector.tsv": "己已巳",
        "dev/manuscripts/walk.txt": "老师今天跑得非常快。\n我们今天去公圆散步。",
        "dev/manuscripts/walk.tsv": "2\twrong\tE\t公圆\t公园",
        **{f"train/{name}.tsv": pairs for name in corpus.PAIRS},
        **{f"dev/{name}.tsv": pairs for name in corpus.DEV_SETS},
    }
    for name, text in files.items():
        path = folder / "chinese" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(lzma.compress(text.encode()) if name.endswith(".xz") else text.encode())
    return folder


@pytest.fixture(scope="session")
def shards(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shards")
    prepare(data, ModelFolder().vocabulary, folder)
    return folder


@pytest.fixture
def empty_model(tmp_path):
    """The bundled vocabulary and tables, with no weights."""
    for name in ("vocabulary.tsv", "tables.safetensors"):
        shutil.copy(FOLDER / name, tmp_path)
    return ModelFolder(tmp_path)

import os
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch

from proofreader import Options, ProofreaderError
from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import FOLDER, Checkpoint
from proofreader.chinese.inference.cpu_runtime import CpuRuntime
from proofreader.chinese.inference.reader import Reader
from proofreader.chinese.inference.smoothing import graph_tensors
from proofreader.chinese.inference.tensor_cache import TensorCache
from proofreader.chinese.inference.torch_runtime import TorchRuntime
from proofreader.chinese.layout import RADIUS
from proofreader.runtime.chunks import even_slices

SENTENCES = ["我们明天去公圆玩。", "这个问题己经解决。", "有关部门高度重，立即展开调查。", "会议在北京举行了。"]


def likely(checker):
    analyses = checker.analyse(SENTENCES, Options())
    return [[(s.start, s.suggestions[0]) for s in analysis.suspects if s.odds > 1] for analysis in analyses]


def torch_runtime(device, precision):
    checkpoint = Checkpoint()
    return TorchRuntime(checkpoint.config, checkpoint.weights(), device, precision)


def passes(lengths, seed):
    ids = np.random.default_rng(seed).integers(0, 3000, sum(lengths))
    return np.stack([ids, np.concatenate([np.arange(length) for length in lengths])], 1), np.array(lengths)


@pytest.fixture(scope="module")
def reference():
    return torch_runtime("cpu", torch.float32)


def test_int8_graphs_agree_with_the_network_that_defines_them(checker, reference):
    assert likely(ChineseChecker("cpu", runtime=reference)) == likely(checker) != [[]] * len(SENTENCES)
    ids = checker.vocabulary.encode(SENTENCES[:1]).ids
    given = np.stack([ids, np.arange(len(ids))], 1), np.array([len(ids)])
    exact, rounded = (np.asarray(runtime.stage(0, *given)[0]) for runtime in (reference, checker.reader.runtime))
    assert np.corrcoef(exact.ravel(), rounded.ravel())[0, 1] > 0.995


def test_one_large_channel_does_not_coarsen_the_others():
    rng = np.random.default_rng(0)
    inputs, matrix, bias = rng.normal(size=(500, 256)), rng.normal(size=(32, 256)), rng.normal(size=32)
    inputs[:, 0], matrix[:, 0] = 100 + 20 * inputs[:, 0], matrix[:, 0] / 20
    ranges = {"x": np.stack([inputs.min(0), inputs.max(0), inputs.mean(0)])}
    x = graph_tensors({"x.weight": matrix, "x.bias": bias}, ranges, ["x.codes"])
    levels = np.rint(inputs * x["x.stretch"] + x["x.shift"])
    exact = inputs @ matrix.T + bias
    assert np.abs(levels).max() <= 127
    assert (levels @ x["x.codes"] * x["x.scales"] + x["x.offset"] - exact).std() < 0.03 * exact.std(0).mean()


def test_half_precision_agrees(checker):
    half = torch_runtime("cuda" if torch.cuda.is_available() else "cpu", torch.float16)
    assert likely(ChineseChecker("cpu", runtime=half)) == likely(checker)


def test_unsigned_weights_for_older_processors_give_the_same_findings(checker):
    assert likely(ChineseChecker("cpu", runtime=CpuRuntime(Checkpoint(), unsigned=True))) == likely(checker)


@pytest.mark.parametrize("damage", [lambda data: data[:1000], lambda data: data[:-9000] + bytes(9000)])
def test_a_damaged_cache_is_rebuilt(checker, damage):
    expected, path = likely(checker), TensorCache(Checkpoint()).folder / "stage1.safetensors"
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert likely(ChineseChecker("cpu")) == expected
    assert path.read_bytes()[-9000:] == whole[-9000:]


def test_another_checkpoint_has_its_own_cache_which_goes_when_long_unused(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    bundled, other = Checkpoint(), Checkpoint()
    other.checksums["weights-1.safetensors"] += 1
    caches = TensorCache(other), TensorCache(bundled)
    for cache in caches:
        cache.tensors("stage1")
    assert len(list(tmp_path.rglob("stage1.safetensors"))) == 2
    os.utime(caches[0].folder, (0, 0))
    caches[1].tensors("stage2")
    assert list(caches[1].folder.parent.iterdir()) == [caches[1].folder]


@pytest.mark.parametrize("name", ["weights-2.safetensors", "manifest.json", "vocabulary.tsv", "graphs/score.onnx"])
def test_a_damaged_or_missing_checkpoint_is_named(tmp_path, name):
    folder = shutil.copytree(FOLDER, tmp_path / "chinese")
    data = (folder / name).read_bytes()
    (folder / name).write_bytes(data[:-20] + bytes(20))
    for _ in range(2):
        with pytest.raises(ProofreaderError, match=f"{name.split('/')[-1]} is damaged or missing"):
            Checkpoint(folder)
        (folder / name).unlink(missing_ok=True)


def test_the_checkpoints_fit_their_budget():
    sizes = [path.stat().st_size for path in FOLDER.parent.rglob("*") if path.is_file()]
    assert sum(sizes) <= 96 * 2**20
    assert max(sizes) <= 50e6


@pytest.mark.parametrize("seed", range(2))
def test_a_pass_reads_the_same_whatever_shares_its_batch(checker, reference, seed):
    given, lengths = passes([7, 128, 3, 20], seed)
    for runtime, tolerance in ((checker.reader.runtime, 0), (reference, 1e-3)):
        together, alone = runtime.stage(0, given, lengths)[0], runtime.stage(0, given[:7], lengths[:1])[0]
        assert np.abs(np.asarray(together[:7] - alone)).max() <= tolerance


class Doubting:
    """A runtime that doubts only one character, and records how many tokens each stage reads."""

    def __init__(self, runtime, token):
        self.score, self._runtime, self._token, self.read = runtime.score, runtime, token, []

    def stage(self, number, given, lengths):
        self.read.append(lengths.tolist())
        doubts = np.where(given[:, 0] == self._token, 9.0, -9.0) if number == 0 else np.full(len(given), 9.0)
        return self._runtime.stage(number, given, lengths)[0], doubts


def test_later_stages_read_only_around_what_is_doubted(checker):
    vocabulary, sentences = checker.vocabulary, ["今天天气很好。", "我们明天上午一起去公圆散步和划船，下午再回来。"]
    runtime = Doubting(checker.reader.runtime, vocabulary.ids["圆"])
    columns = Reader(runtime, vocabulary).read(vocabulary.encode(sentences), [0, 0, 0])
    assert runtime.read == [[len(sentence) + 2 for sentence in sentences], *[[2 * RADIUS + 3]] * 2]
    assert (columns.sentence.tolist(), columns.token.tolist()) == ([1], [sentences[1].index("圆")])


def test_early_exits_keep_plain_findings(checker):
    exits = (*[-np.inf] * (len(checker.calibration.exits) - 1), checker.calibration.exits[-1])
    whole = ChineseChecker("cpu", runtime=checker.reader.runtime, calibration=replace(checker.calibration, exits=exits))
    assert likely(whole) == likely(checker)


@pytest.mark.parametrize("workers", [1, 2, 8])
@pytest.mark.parametrize("count", [1, 40, 300])
def test_every_pass_is_in_one_batch_and_every_worker_has_one(workers, count):
    lengths = np.random.default_rng(count).integers(3, 60, count)
    batches = even_slices(lengths, 384, workers)
    assert [i for some, _ in batches for i in range(count)[some]] == list(range(count))
    assert [tokens.stop - tokens.start for _, tokens in batches] == [lengths[some].sum() for some, _ in batches]
    assert len(batches) >= min(workers, count)
    assert all(lengths[some].sum() <= 384 + 60 for some, _ in batches)

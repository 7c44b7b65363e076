import os
import shutil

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

SENTENCES = ["我们明天去公圆玩。", "这个问题己经解决。", "有关部门高度重，立即展开调查。", "会议在北京举行了。"]


def likely(checker):
    analyses = checker.analyse(SENTENCES, Options())
    return [[(s.start, s.suggestions[0]) for s in analysis.suspects if s.odds > 0] for analysis in analyses]


@pytest.fixture(scope="module")
def reference():
    return TorchRuntime(Checkpoint(), "cpu")


def test_int8_graphs_agree_with_the_network_that_defines_them(checker, reference):
    assert likely(ChineseChecker("cpu", runtime=reference)) == likely(checker)
    tokens = checker.proposer.vocabulary.encode(SENTENCES[0])[0]
    ids = [[np.array([tokens]), np.ones((1, len(tokens)), bool)]]
    exact, rounded = (runtime.run("stage0", ids)[0][0] for runtime in (reference, checker.proposer.reader.runtime))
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
    half = TorchRuntime(Checkpoint(), "cuda" if torch.cuda.is_available() else "cpu", torch.float16)
    assert likely(ChineseChecker("cpu", runtime=half)) == likely(checker)


def test_running_out_of_memory_shrinks_the_batch(checker, reference, monkeypatch):
    run, before = reference.steps.run, reference.batch_tokens

    def small_memory(step, *inputs):
        if len(inputs[0]) > (2 if step == "select" else 1):
            raise torch.OutOfMemoryError
        return run(step, *inputs)

    monkeypatch.setattr(reference.steps, "run", small_memory)
    assert likely(ChineseChecker("cpu", runtime=reference)) == likely(checker)
    assert reference.batch_tokens < before


def test_unsigned_weights_for_older_processors_give_the_same_findings(checker):
    runtime = CpuRuntime(Checkpoint())
    runtime._products_overflow = True
    assert likely(ChineseChecker("cpu", runtime=runtime)) == likely(checker)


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
    other.checksums["adapter.safetensors"] += 1
    caches = TensorCache(other), TensorCache(bundled)
    for cache in caches:
        cache.tensors("stage1")
    assert len(list(tmp_path.rglob("stage1.safetensors"))) == 2
    os.utime(caches[0].folder, (0, 0))
    caches[1].tensors("stage2")
    assert list(caches[1].folder.parent.iterdir()) == [caches[1].folder]


@pytest.mark.parametrize("name", ["adapter.safetensors", "manifest.json", "vocabulary.tsv", "graphs/score.onnx"])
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


def test_padding_changes_no_token(reference):
    ids = np.random.default_rng(0).integers(0, 3000, (1, 12))
    (alone,), (padded,) = (reference.run("stage0", [[ids[:, :n], np.arange(n)[None] < 7]]) for n in (7, 12))
    assert padded[0][:, :7] == pytest.approx(alone[0], abs=1e-4)


@pytest.mark.parametrize("seed", range(4))
def test_a_pass_reads_exactly_the_same_whatever_shares_its_batch(checker, seed):
    rng, reader = np.random.default_rng(seed), checker.proposer.reader
    passes = [rng.integers(0, 3000, length) for length in (3, 128, *rng.integers(3, 40, 5))]
    together = reader.encode(passes)
    for i, ids in enumerate(passes):
        alone = reader.encode([ids])[0]
        assert np.array_equal(alone.states, together[i].states)
        assert alone.peaks == pytest.approx(together[i].peaks, abs=1e-4)


@pytest.mark.parametrize("workers", [1, 2, 8])
@pytest.mark.parametrize("count", [0, 1, 40, 300])
def test_every_pass_is_in_one_batch_and_every_worker_has_one(workers, count):
    lengths = dict(enumerate(np.random.default_rng(count).integers(3, 60, count).tolist()))
    batches = Reader(CpuRuntime(Checkpoint(), workers), stages=1)._batches(lengths)
    assert sorted(i for batch in batches for i in batch) == list(lengths)
    assert len(batches) >= min(workers, count)
    assert all(sum(map(lengths.get, batch)) <= CpuRuntime.batch_tokens + 60 for batch in batches)

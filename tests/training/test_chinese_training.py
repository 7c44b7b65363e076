import lzma
import os
import random
import shutil
import subprocess
import sys
from itertools import product

import pytest
import torch

from proofreader.chinese.checkpoint import FOLDER, expand, read_vocabulary
from proofreader.chinese.layout import Edit
from proofreader.runtime.int8 import to_int8
from training.chinese.data import corpus
from training.chinese.data.batches import IGNORE, batches, from_workers
from training.chinese.data.examples import Example
from training.chinese.data.material import Material, Mix
from training.chinese.fit.backbone import compress
from training.chinese.fit.ccops import path_loss
from training.chinese.fit.rounding import round_matrix
from training.chinese.fit.start import network_from, read_weights

TEXT = ["我们明天一起去公园散步。", "这个问题已经得到解决，大家都很高兴。", "他认真地读完了第3章，写得也很好。"]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    root = tmp_path_factory.mktemp("data")
    for folder in ("text", "train", "lists"):
        (root / "chinese" / folder).mkdir(parents=True)
    for source in corpus.TEXT_SHARES:
        (root / "chinese/text" / f"{source}.txt.xz").write_bytes(lzma.compress("\n".join(TEXT).encode()))
    for source in corpus.PAIR_SHARES:
        (root / "chinese/train" / f"{source}.tsv").write_text("去公圆玩\t去公园玩\n我门走\t我们走\n", encoding="utf-8")
    (root / "chinese/lists/idioms.txt").write_text("按部就班\n一心一意\n", encoding="utf-8")
    return root


@pytest.fixture(scope="module")
def material(data):
    return Material(data, data / "run", FOLDER)


def test_path_loss_and_its_gradient_match_brute_force():
    torch.manual_seed(0)
    scores, edges = torch.randn(1, 4, 3, requires_grad=True), torch.randn(1, 3, 3, 3, requires_grad=True)

    def total(path):
        return sum(scores[0, n, i] for n, i in enumerate(path)) + sum(
            edges[0, n, path[n], path[n + 1]] for n in range(3)
        )

    brute = torch.stack([total(path) for path in product(range(3), repeat=4)]).logsumexp(0) - total((2, 0, 1, 1))
    loss = path_loss(scores, edges, torch.tensor([[2, 0, 1, 1]]))[0]
    torch.testing.assert_close(loss, brute)
    torch.testing.assert_close(torch.autograd.grad(loss, [scores, edges]), torch.autograd.grad(brute, [scores, edges]))


def test_four_bit_rounding_stays_close():
    torch.manual_seed(0)
    weight, inputs = torch.randn(16, 256), torch.randn(2000, 256)
    restored = torch.from_numpy(expand(*round_matrix(weight, inputs.T @ inputs)))
    assert (restored - weight).norm() < 0.11 * weight.norm()


def test_the_second_copy_is_the_extra_one():
    assert Example.from_pair("开放开放停车", "开放停车").edits == {2: Edit.EXTRA, 3: Edit.EXTRA}
    assert Example.from_pair("高度重。", "高度重视。").edits == {3: Edit.MISSING_BEFORE}


@pytest.mark.parametrize("seed", range(30))
def test_the_labels_of_synthetic_errors_restore_the_sentence(material, seed):
    material.rng.seed(seed)
    sentence = random.Random(seed).choice(TEXT)
    example = material.synthesiser.corrupt(sentence, 0.2)
    kept = [example.replace.get(i, c) for i, c in enumerate(example.typed) if example.edits.get(i) != Edit.EXTRA]
    remaining = iter(sentence)
    assert example.correct == sentence
    assert all(character in remaining for character in kept)
    assert len(kept) == len(sentence) or len(example.edits) > 0


def test_batches_are_seeded_and_teach_only_han(material):
    vocabulary = read_vocabulary(FOLDER)
    one, same, other = (next(batches(material, vocabulary, Mix(0.05, 0.05, 0.2, 0.2), 2, seed)) for seed in (1, 1, 2))
    assert torch.equal(one.ids, same.ids)
    assert not torch.equal(one.ids, other.ids)
    assert ((one.targets != IGNORE) == ((one.ids < vocabulary.han_count) | (one.ids == vocabulary.mask)))[
        one.edits == 0
    ].all()


def test_two_processes_train_from_the_bundled_weights_and_one_resumes(data, material):
    def train(*launcher, steps):
        stage = [
            "train",
            str(data),
            "finetune",
            f"--steps={steps}",
            "--rows=1",
            "--no-compile",
            f"--state={data / 'run'}",
        ]
        environment = os.environ | {"CUDA_VISIBLE_DEVICES": "", "OMP_NUM_THREADS": "1"}
        subprocess.run([sys.executable, *launcher, "-m", "training.chinese", *stage], check=True, env=environment)
        return torch.load(data / "run" / "adapter.pt")

    first = train(
        "-m", "torch.distributed.run", "--master-addr=127.0.0.1", "--master-port=29517", "--nproc-per-node=2", steps=1
    )
    second = train(steps=2)
    assert (first["tokens"], second["tokens"], second["steps"]) == (256, 384, {"finetune": 2})
    name = "layers.0.up.left"
    assert not torch.equal(first["parameters"][name], second["parameters"][name])
    bundled = read_weights(FOLDER, "adapter").stored
    assert to_int8(second["average"][name].numpy())[1] == pytest.approx(
        bundled["layers.0.up.weight.left.scales"], rel=0.05
    )


def test_workers_make_different_batches(material):
    vocabulary, mix = read_vocabulary(FOLDER), Mix(0.05, 0.05, 0, 0.2)
    stream = from_workers(lambda worker: batches(material, vocabulary, mix, 1, worker), 2)
    for worker in range(2):
        assert torch.equal(next(stream).ids, next(batches(material, vocabulary, mix, 1, worker)).ids)


def test_a_changed_network_survives_compression(material, tmp_path):
    torch.manual_seed(0)
    folder, vocabulary = shutil.copytree(FOLDER, tmp_path / "model"), read_vocabulary(FOLDER)
    network = network_from(read_weights(FOLDER, "backbone", "tables", "adapter"))
    del network.layers[1:]  # one layer is enough, and rounds quickly
    before = network.layers[0].up.weight.detach().clone()
    batch = next(batches(material, vocabulary, Mix(0.05, 0.05, 0, 0), 2, 0))
    with torch.no_grad():
        network.layers[0].up.weight.mul_(1.5)
        expected = network.layers[0](network.embed(batch.ids, batch.positions))
    compress(network, TEXT * 200, folder)
    restored = network_from(read_weights(folder, "backbone", "tables", "adapter"))
    assert restored.layers[0].up.weight.norm().item() == pytest.approx(1.5 * before.norm().item(), rel=0.05)
    states = restored.layers[0](restored.embed(batch.ids, batch.positions))
    assert (states - expected).norm() < 0.15 * expected.norm()

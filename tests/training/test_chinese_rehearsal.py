from dataclasses import replace
from itertools import count, product

import numpy as np
import torch

from proofreader import Proofreader
from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import Checkpoint, expand
from proofreader.chinese.layout import Config
from proofreader.finding import apply
from training.chinese.data.batches import Material
from training.chinese.evaluate.calibration import calibrate
from training.chinese.export import export
from training.chinese.fit.ccops import path_loss, write_selector
from training.chinese.fit.compress import compress
from training.chinese.fit.rounding import round_matrix
from training.chinese.fit.start import network_from
from training.chinese.fit.train import Plan, train
from training.chinese.fit.verifier import write_verifier


def test_a_tiny_network_goes_from_shards_to_a_calibrated_checkpoint(data, shards, empty_model):
    torch.manual_seed(0)
    model, folder, config = empty_model, empty_model.folder, Config(width=128, heads=2, stages=(1, 2))
    material, vocabulary = Material(shards, model), model.vocabulary
    start = {
        "characters": 0.1 * torch.randn(len(vocabulary.tokens), config.width).numpy(),
        "positions": 0.1 * torch.randn(128, config.width).numpy(),
        "output.bias": np.zeros(vocabulary.han_count, np.float32),
    }
    compress(network_from(config, {**start, **model.tensors("tables")}), material.sample(4), folder)
    plan = Plan(seconds=150, rows=3, learning_rate=2e-3, scores=2, compile=False)
    train(model, shards, plan, clock=count().__next__)  # a step a second, on any machine
    backbone = model.read("backbone.safetensors")
    train(model, shards, replace(plan, seconds=6, learning_rate=1e-4, adapter=True), clock=count().__next__)
    assert model.read("backbone.safetensors") == backbone
    assert model.tensors("adapter").unmerged("layers.0.up.weight.left").any()
    export(model, material, sample_rows=4)
    write_selector(Checkpoint(folder), shards, sentences=60)
    write_verifier(Checkpoint(folder), shards, sentences=200)
    calibrate(data, folder, "cpu")

    checkpoint = Checkpoint(folder)
    assert checkpoint.config == config
    checker = ChineseChecker("cpu", checkpoint)
    assert np.isfinite(checker.calibration.exits).all()
    proofreader, typed = Proofreader(checkers={"chinese": checker}), "老师今天去公圆散步。"
    assert apply(typed, proofreader.check(typed)) == "老师今天去公园散步。"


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

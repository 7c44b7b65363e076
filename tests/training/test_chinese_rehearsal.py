from itertools import count, product

import numpy as np
import pytest
import torch

from proofreader import Proofreader
from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.layout import Config
from proofreader.finding import apply
from training.chinese.evaluate.calibration import calibrate
from training.chinese.export import export
from training.chinese.fit import train
from training.chinese.fit.objective import log_total
from training.chinese.fit.start import write_start


def test_a_tiny_network_goes_from_shards_to_a_calibrated_checkpoint(data, shards, empty_model):
    config = Config(width=64, heads=2, stages=(1, 2), top_k=3)
    write_start(empty_model, config, {})
    plan = train.Plan(seconds=150, rows=3, learning_rate=2e-3, scores=2, compile=False)
    train.train(empty_model, shards, plan, clock=count().__next__)  # a step a second, on any machine
    export(empty_model, shards, sample_rows=4)
    calibrate(data, empty_model.folder, "cpu")

    checkpoint = Checkpoint(empty_model.folder)
    assert checkpoint.config == config
    checker = ChineseChecker("cpu", checkpoint)
    assert np.isfinite(checker.calibration.exits).all()
    proofreader, typed = Proofreader(checkers={"chinese": checker}), "老师今天去公圆散步。"
    assert apply(typed, proofreader.check(typed)) == "老师今天去公园散步。"
    assert len(proofreader.lattice(typed, 0).columns[0].candidates) == 4


def test_the_sum_over_paths_equals_counting_them():
    steps = torch.randn(4, 3, 3, generator=torch.Generator().manual_seed(0))
    paths = ((*path, 0) for path in product(range(3), repeat=4))
    each = [sum(steps[t, path[t], path[t + 1]] for t in range(4)) for path in paths]
    assert float(log_total(steps)) == pytest.approx(float(torch.stack(each).logsumexp(0)), abs=1e-5)

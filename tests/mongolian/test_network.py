import shutil
from argparse import Namespace

import pytest
import torch

from proofreader.mongolian.network import evolved_transformer as net
from proofreader.mongolian.network.checkpoint import SPELLER_FILE
from proofreader.mongolian.network.layers import DecoderCache
from proofreader.mongolian.network.speller import Speller
from proofreader.mongolian.network.steps import TorchSteps
from proofreader.mongolian.network.symbols import LETTER_IDS, PAD, UNIT_IDS, to_ids
from proofreader.mongolian.script.respell import respell
from proofreader.mongolian.script.shapes import shape_key
from proofreader.mongolian.tables import FOLDER
from training.mongolian.data.examples import Example
from training.mongolian.export import export_graphs
from training.mongolian.train import ARCHITECTURES, train

WORDS = ["yabugulugdaǰu", "medegdegülügsen", "ger", "bolbasuragulun_a"]


@pytest.fixture(scope="module")
def speller():
    return Speller.load(FOLDER)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_decoding_letter_by_letter_in_a_padded_batch_equals_decoding_a_word_at_once(architecture):
    torch.manual_seed(0)
    network = ARCHITECTURES[architecture](32).eval()
    codes, letters = map(torch.from_numpy, (to_ids(["SAIIA", "A" * 20], UNIT_IDS), to_ids([WORDS[1]] * 2, LETTER_IDS)))
    memory, cache = network.encode(codes), DecoderCache()
    steps = [network.decode(letters[:, [i]], memory, codes != PAD, cache, i) for i in range(letters.shape[1])]
    torch.testing.assert_close(torch.cat(steps, 1)[:1], network(codes[:1, :6], letters[:1]), atol=1e-4, rtol=1e-4)


def test_the_bundled_network_spells_long_words_from_their_shapes(speller):
    long = [word for word in WORDS if len(word) > 3]
    assert [next(iter(guesses)) for guesses in speller.spell([shape_key(word) for word in long])] == long


@pytest.mark.parametrize("graphs", ["bundled", "exported now"])
def test_onnx_runtime_spells_as_torch_does(graphs, tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "models")
    if graphs != "bundled":
        export_graphs(folder)
    with_torch = Speller(TorchSteps(net.load_weights(net.evolved_transformer(), FOLDER / SPELLER_FILE)))
    keys = [*map(shape_key, [*WORDS, "e", "-un", "zafrēŋkowič"]), "BA" * 24]
    for batch in (keys, keys[:1]):
        assert Speller.load(folder).spell(batch) == [pytest.approx(g, abs=1e-3) for g in with_torch.spell(batch)]


def test_the_constraint_keeps_the_shape_even_with_an_untrained_network():
    torch.manual_seed(0)
    untrained, keys = (
        Speller(TorchSteps(net.evolved_transformer(32))),
        [shape_key(word) for word in ("moŋgol", "sar_a", "-un")],
    )
    for constrained in (True, False):
        found = zip(keys, untrained.spell(keys, constrained), strict=True)
        assert all(any(respell(g, g, key) for g in guesses if g) == constrained for key, guesses in found)


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    examples = [Example(shape_key(word), word, 1.0) for word in WORDS]
    splits = {"train": examples, "dev": examples[:1], "test": []}
    args = Namespace(rate=1e-2, epochs=2, seed=0, bfloat16=False, crossings=0.5)

    def run(name):
        torch.manual_seed(0)
        (tmp_path / name).mkdir(exist_ok=True)
        train(net.evolved_transformer(32), splits, tmp_path / name, args)
        return (tmp_path / name / SPELLER_FILE).read_bytes()

    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("training.mongolian.train.greedy_accuracy", lambda *_: 1 / 0)  # stops after the first epoch
        run("interrupted")
    halfway = (tmp_path / "interrupted" / SPELLER_FILE).read_bytes()
    assert run("interrupted") == run("whole") != halfway

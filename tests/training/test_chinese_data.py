import numpy as np
import pytest

from proofreader.chinese.checkpoint import ModelFolder
from proofreader.chinese.layout import Edit
from training.chinese.data.batches import IGNORE, Material, Mix, from_workers, to_batch
from training.chinese.data.examples import Sample
from training.chinese.data.shards import read_shards


@pytest.fixture(scope="module")
def material(shards):
    return Material(shards, ModelFolder())


def mended(example):
    characters = [
        example.replace.get(at, c) * (example.edits.get(at) != Edit.EXTRA) for at, c in enumerate(example.typed)
    ]
    return "".join(example.missing.get(at, "") + c for at, c in enumerate([*characters, ""]))


@pytest.mark.parametrize(
    ("typed", "correct", "edits"),
    [
        ("去公圆玩", "去公园玩", {}),
        ("提高量质", "提高质量", {}),
        ("工作工作计划", "工作计划", {2: Edit.EXTRA, 3: Edit.EXTRA}),
        ("高度重", "高度重视", {3: Edit.MISSING_BEFORE}),
        ("有关高度重视", "有关部门高度重视", {2: Edit.MISSING_BEFORE}),
    ],
)
def test_a_pair_gets_the_labels_that_mend_it(typed, correct, edits):
    example = Sample.from_pair(typed, correct)
    assert (example.edits, mended(example)) == (edits, correct)


def test_the_labels_of_made_errors_lead_back_to_the_text(material, shards):
    material.rng.seed(0)
    (shard,) = read_shards(shards)
    text = {"".join(shard.draw(material.rng)) for _ in range(2000)}
    examples = [material.example(Mix(0.05, 0, 0)) for _ in range(3000)]
    sentences = [e for e in examples if material.symbols.of(["、"])[0] not in e.typed]
    # Two errors that meet may want two labels on one token.
    assert sum(mended(example) in text for example in sentences) > 0.99 * len(sentences)
    assert {edit for example in examples for edit in example.edits.values()} == set(Edit) - {Edit.NONE}


def test_a_batch_has_each_label_at_its_token(material):
    vocabulary = material.symbols.vocabulary
    row = [Sample.from_pair("去公圆", "去公园"), Sample.from_pair("重", "重视")]
    batch = to_batch([row], material.symbols, np.random.default_rng(0))
    assert batch.positions[0, :9].tolist() == [0, 1, 2, 3, 4, 0, 1, 2, 0]
    assert batch.targets[0, :5].tolist() == [IGNORE, *(vocabulary.ids[c] for c in "去公园"), IGNORE]
    assert batch.edits[0, 7] == Edit.MISSING_BEFORE
    assert batch.noise[0, 3] == 0 < batch.noise[0, 2]


def test_batches_follow_their_seed(material):
    first, same, other = (next(material.batches(lambda: Mix(0.04, 0.1, 0.1), 4, seed)).ids for seed in (1, 1, 2))
    assert first.equal(same)
    assert not first.equal(other)


def test_each_worker_makes_its_own_batches(material):
    def stream(worker):
        return material.batches(lambda: Mix(0.04, 0.1, 0.1), 2, worker)

    interleaved = from_workers(stream, 2)
    for worker in range(2):
        assert next(interleaved).ids.equal(next(stream(worker)).ids)


def test_what_is_held_out_is_never_trained_on(material, shards):
    held_out = Material(shards, ModelFolder(), held_out=True)
    seen, unseen = ({s for shard in m.shards for s in shard.sentences()} for m in (material, held_out))
    assert len(seen) > len(unseen) > 0
    assert not seen & unseen

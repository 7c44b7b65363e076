"""The backbone: bert-base-chinese with a pruned vocabulary, and its stored form."""

import random
import re
from collections import Counter
from itertools import batched
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.numpy import save_file
from safetensors.torch import load_file
from torch import Tensor

from proofreader.chinese.checkpoint import read_vocabulary
from proofreader.chinese.layout import LAYERS
from proofreader.chinese.network.mcsspell import MCSSpell
from proofreader.chinese.script import convert
from proofreader.chinese.vocabulary import MAX_TOKENS, SPECIAL, Vocabulary, pieces, spelling
from proofreader.runtime.int8 import to_int8
from proofreader.text.scripts import HAN
from training.chinese.data import corpus
from training.chinese.fit.adapter import add_adapter, save_adapter
from training.chinese.fit.rounding import round_layers
from training.chinese.fit.start import read_weights

BERT = "google-bert/bert-base-chinese"
FOREIGN_TOKENS = 400
_LAYER_NAMES = {
    "mix": "attention.output.dense", "attention_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense", "down": "output.dense", "norm": "output.LayerNorm",
}  # fmt: skip


def write_vocabulary(data: Path, folder: Path) -> None:
    tokens = _prune(_bert_tokens(), sample(data)).tokens
    (folder / "vocabulary.tsv").write_text("".join(f"{token}\n" for token in tokens), encoding="utf-8")


def pretrained(folder: Path) -> dict[str, np.ndarray]:
    """BERT's own weights under our names, with `folder`'s vocabulary and tables."""
    stored = load_file(hf_hub_download(BERT, "model.safetensors"))
    bert = {name.replace("gamma", "weight").replace("beta", "bias"): tensor for name, tensor in stored.items()}
    vocabulary, tables = read_vocabulary(folder), read_weights(folder, "tables")
    theirs = {token: row for row, token in enumerate(_bert_tokens())}
    tensors = _renamed(bert, torch.tensor([theirs[token] for token in vocabulary.tokens]), vocabulary.han_count)
    return {name: t.numpy() for name, t in tensors.items()} | dict(tables)


def compress(network: MCSSpell, sentences: list[str], folder: Path) -> None:
    """Store a network as a backbone, and an adapter with its other parts and no update yet. Uses the network up."""
    ids = calibration_batch(read_vocabulary(folder), sentences).to(network.characters.device)
    stored = round_layers(network.eval(), ids)
    tensors = {name: tensor.numpy() for name, tensor in network.cpu().state_dict().items()}
    for name in ("characters", "positions", "semantics.weight"):
        stored[f"{name}.codes"], stored[f"{name}.scales"] = to_int8(tensors[name])
    save_file(stored | {"output.bias": tensors["output.bias"]}, folder / "backbone.safetensors")
    add_adapter(network)
    save_adapter({n: p for n, p in network.named_parameters() if p.requires_grad}, folder / "adapter.safetensors")


def sample(data: Path) -> list[str]:
    rng = random.Random(0)
    held_out = (corpus.sentences(data, source, "selector") for source in corpus.TEXT_SHARES)
    chosen = [sentence for sentences in held_out for sentence in rng.sample(sentences, min(200, len(sentences)))]
    rng.shuffle(chosen)
    return chosen


def _bert_tokens() -> list[str]:
    return Path(hf_hub_download(BERT, "vocab.txt")).read_text(encoding="utf-8").split("\n")


def _prune(tokens: list[str], sample: list[str]) -> Vocabulary:
    """Keep the characters that Simplified text can hold, and the commonest other tokens."""
    han = [t for t in tokens if re.fullmatch(f"[{HAN}]", t) and (convert(t, "t2s") == t or t in "乾瞭徵藉夥於")]
    others = set(tokens) - {t for t in tokens if re.search(f"[{HAN}]", t)}
    seen = Counter(w for sentence in sample for m in pieces(sentence) if (w := spelling(m.group())) in others)
    always = [
        "2015",
        "120",
        "...",
        *"「」『』，。；：！？（）、《》【】·-",
        *map(chr, range(33, 127)),
        *map(str, range(101)),
    ]
    foreign = dict.fromkeys(t for t in [*always, *(token for token, _ in seen.most_common())] if t in others)
    return Vocabulary([*han, *SPECIAL, *list(foreign)[:FOREIGN_TOKENS]])


def _renamed(bert: dict[str, Tensor], rows: Tensor, han: int) -> dict[str, Tensor]:
    segment = bert["bert.embeddings.token_type_embeddings.weight"][0]
    tensors = {
        "characters": bert["bert.embeddings.word_embeddings.weight"][rows],
        "positions": bert["bert.embeddings.position_embeddings.weight"][:MAX_TOKENS] + segment,
        "output.bias": bert["cls.predictions.bias"][rows[:han]],
    }
    for kind in ("weight", "bias"):
        tensors[f"input_norm.{kind}"] = bert[f"bert.embeddings.LayerNorm.{kind}"]
        tensors[f"semantics.{kind}"] = bert[f"cls.predictions.transform.dense.{kind}"]
        tensors[f"fusion_norm.{kind}"] = bert[f"cls.predictions.transform.LayerNorm.{kind}"]
        for i in range(LAYERS):
            theirs = f"bert.encoder.layer.{i}"
            qkv = [bert[f"{theirs}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
            tensors[f"layers.{i}.qkv.{kind}"] = torch.cat(qkv)
            tensors |= {
                f"layers.{i}.{ours}.{kind}": bert[f"{theirs}.{old}.{kind}"] for ours, old in _LAYER_NAMES.items()
            }
    return tensors


def calibration_batch(vocabulary: Vocabulary, sample: list[str], rows: int = 160, length: int = 62) -> Tensor:
    encoded = (vocabulary.encode("".join(some))[0] for some in batched(sample, 8))
    ids = torch.tensor([[vocabulary.first, *e[:length], vocabulary.last] for e in encoded if len(e) >= length][:rows])
    hidden = (torch.rand(ids.shape, generator=torch.Generator().manual_seed(0)) < 0.05) & (ids < vocabulary.han_count)
    return ids.masked_fill(hidden, vocabulary.mask)

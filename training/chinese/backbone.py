"""Compress bert-base-chinese: prune its vocabulary, and round its layers to 4 bits.

Rounding follows GPTQ (Frantar et al., 2022): the error of each rounded column is pushed onto the columns still to
come, weighted by how their inputs correlate on real text.
"""

from __future__ import annotations

import random
import re
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from rich.progress import track
from safetensors.numpy import save_file
from safetensors.torch import load_file
from torch import Tensor, nn

from proofreader.chinese.checkpoint import GROUP, LEVELS, expand, to_int8
from proofreader.chinese.layout import LAYERS, WIDTH
from proofreader.chinese.network.encoder import Layer
from proofreader.chinese.script import convert
from proofreader.chinese.vocabulary import MAX_TOKENS, SPECIAL, Vocabulary, pieces, spelling
from proofreader.scripts import HAN
from training.chinese import corpus

BERT = "google-bert/bert-base-chinese"
FOREIGN_TOKENS = 400
_LAYER_NAMES = {
    "mix": "attention.output.dense", "attention_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense", "down": "output.dense", "norm": "output.LayerNorm",
}  # fmt: skip


def compress(data: Path, folder: Path) -> None:
    stored = load_file(hf_hub_download(BERT, "model.safetensors"))
    bert = {name.replace("gamma", "weight").replace("beta", "bias"): tensor for name, tensor in stored.items()}
    bert_tokens = Path(hf_hub_download(BERT, "vocab.txt")).read_text(encoding="utf-8").split("\n")
    rng = random.Random(0)
    sample = [s for source in corpus.TEXT_SHARES for s in rng.sample(corpus.sentences(data, source, "selector"), 200)]
    rng.shuffle(sample)
    vocabulary = _prune(bert_tokens, sample)
    rows = torch.tensor([bert_tokens.index(token) for token in vocabulary.tokens])
    tensors = _renamed(bert, rows, vocabulary.han_count)

    compressed = {name: tensor.numpy() for name, tensor in tensors.items() if tensor.dim() == 1}
    for name in ("characters", "positions", "semantics.weight"):
        compressed[f"{name}.codes"], compressed[f"{name}.scales"] = to_int8(tensors[name].numpy())
    compressed |= _round_layers(tensors, _calibration_batch(vocabulary, sample))
    save_file(compressed, folder / "backbone.safetensors")
    (folder / "vocabulary.tsv").write_text("".join(f"{token}\n" for token in vocabulary.tokens), encoding="utf-8")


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


def _calibration_batch(vocabulary: Vocabulary, sample: list[str], rows: int = 160, length: int = 62) -> Tensor:
    encoded = (vocabulary.encode("".join(sample[i : i + 8]))[0] for i in range(0, len(sample), 8))
    ids = torch.tensor([[vocabulary.first, *e[:length], vocabulary.last] for e in encoded if len(e) >= length][:rows])
    hidden = (torch.rand(ids.shape, generator=torch.Generator().manual_seed(0)) < 0.05) & (ids < vocabulary.han_count)
    return ids.masked_fill(hidden, vocabulary.mask)


@torch.no_grad()
def _round_layers(tensors: dict[str, Tensor], ids: Tensor) -> dict[str, np.ndarray]:
    embedded = tensors["characters"][ids] + tensors["positions"][: ids.shape[1]]
    states = nn.functional.layer_norm(embedded, [WIDTH], tensors["input_norm.weight"], tensors["input_norm.bias"])
    rounded: dict[str, np.ndarray] = {}

    def round_before_use(linear: nn.Linear, name: str) -> None:
        def hook(_: nn.Module, inputs: tuple[Tensor]) -> None:
            flat = inputs[0].flatten(0, 1)
            codes, scales = round_matrix(linear.weight.data, flat.T @ flat)
            rounded[f"{name}.codes"], rounded[f"{name}.scales"] = codes, scales
            linear.weight.data = torch.from_numpy(expand(codes, scales))

        linear.register_forward_pre_hook(hook)

    torch.backends.mkldnn.matmul.fp32_precision = "bf16"  # type: ignore[attr-defined]
    for i in track(range(LAYERS), "Rounding layers"):
        layer = Layer()
        layer.load_state_dict({name: tensors[f"layers.{i}.{name}"] for name in layer.state_dict()})
        for name, module in layer.named_children():
            if isinstance(module, nn.Linear):
                round_before_use(module, f"layers.{i}.{name}.weight")
        states = layer(states, torch.zeros(1))
    return rounded


def round_matrix(weight: Tensor, correlation: Tensor) -> tuple[np.ndarray, np.ndarray]:
    """4-bit codes, two a byte, and a scale for each group."""
    levels = torch.from_numpy(LEVELS)
    borders = (levels[1:] + levels[:-1]) / 2
    damped = correlation.double() + 0.02 * correlation.diagonal().mean() * torch.eye(len(correlation))
    spread = torch.linalg.cholesky(torch.cholesky_inverse(torch.linalg.cholesky(damped)), upper=True).float()
    columns = weight.T.clone(memory_format=torch.contiguous_format)
    codes, scales = torch.zeros(columns.shape, dtype=torch.uint8), []
    for first in range(0, len(columns), GROUP):
        group, after = columns[first : first + GROUP], first + GROUP
        tried = group.abs().amax(0).clamp(min=1e-6) * torch.tensor([1.0, 0.9, 0.8, 0.7])[:, None, None]
        misses = (levels[torch.bucketize(group / tried, borders)] * tried - group).square().sum(1)
        scale = tried[:, 0].gather(0, misses.argmin(0)[None])[0].half().float()
        errors = torch.zeros_like(group)
        for i, at in enumerate(range(first, after)):
            column = group[i] - spread[first:at, at] @ errors[:i]
            codes[at] = nearest = torch.bucketize(column / scale, borders)
            errors[i] = (column - levels[nearest] * scale) / spread[at, at]
        columns[after:] -= spread[first:after, after:].T @ errors
        scales.append(scale)
    return (codes[0::2] | codes[1::2] << 4).T.contiguous().numpy(), torch.stack(scales, 1).half().numpy()

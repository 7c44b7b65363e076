"""The backbone: bert-base-chinese, with a pruned vocabulary."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor

from proofreader.chinese.layout import Config
from proofreader.chinese.script import convert
from proofreader.chinese.vocabulary import MAX_TOKENS, SPECIAL, Vocabulary, pieces, spelling
from proofreader.text.scripts import HAN
from training.chinese.data import corpus

BERT = "google-bert/bert-base-chinese"
FOREIGN_TOKENS = 400
_LAYER_NAMES = {
    "mix": "attention.output.dense", "attention_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense", "down": "output.dense", "norm": "output.LayerNorm",
}  # fmt: skip


def write_vocabulary(data: Path, folder: Path) -> None:
    sample = [s for source in corpus.text_sources(data) for s in islice(corpus.sentences(data, source), 200)]
    tokens = _prune(_bert_tokens(), sample).tokens
    (folder / "vocabulary.tsv").write_text("".join(f"{token}\n" for token in tokens), encoding="utf-8")


def pretrained(vocabulary: Vocabulary) -> dict[str, np.ndarray]:
    """BERT's own weights under our names."""
    stored = load_file(hf_hub_download(BERT, "model.safetensors"))
    bert = {name.replace("gamma", "weight").replace("beta", "bias"): tensor for name, tensor in stored.items()}
    theirs = {token: row for row, token in enumerate(_bert_tokens())}
    tensors = _renamed(bert, torch.tensor([theirs[token] for token in vocabulary.tokens]), vocabulary.han_count)
    return {name: tensor.numpy() for name, tensor in tensors.items()}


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
        for i in range(Config().stages[-1]):
            theirs = f"bert.encoder.layer.{i}"
            qkv = [bert[f"{theirs}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
            tensors[f"layers.{i}.qkv.{kind}"] = torch.cat(qkv)
            tensors |= {
                f"layers.{i}.{ours}.{kind}": bert[f"{theirs}.{old}.{kind}"] for ours, old in _LAYER_NAMES.items()
            }
    return tensors

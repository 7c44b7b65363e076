"""The usual BERT corrector. MacBERT4CSC has the shape of bert-base-chinese with its masked-LM head.

Run as a module, it corrects one sentence, which times its start-up.
"""

import sys
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import BertForMaskedLM, BertTokenizer

BERT = "google-bert/bert-base-chinese"
BATCH_TOKENS = 512

Predict = Callable[[dict[str, np.ndarray]], np.ndarray]


def correct(
    predict: Predict, tokenizer: BertTokenizer, sentences: Sequence[str], batch_tokens: int = BATCH_TOKENS
) -> list[str]:
    """In length-sorted batches."""
    rows = sorted(tokenizer(list(sentences), truncation=True)["input_ids"], key=len, reverse=True)
    corrected = []
    while rows:
        size = max(1, batch_tokens // len(rows[0]))
        ids = np.array([row + [0] * (len(rows[0]) - len(row)) for row in rows[:size]])
        corrected += tokenizer.batch_decode(predict({"input_ids": ids, "attention_mask": (ids > 0).astype(np.int64)}))
        del rows[:size]
    return corrected


def load_tokenizer() -> BertTokenizer:
    return BertTokenizer.from_pretrained(BERT)


def with_transformers(device: str = "cpu") -> Predict:
    model = BertForMaskedLM.from_pretrained(BERT)
    torch.nn.Module.to(model, device, torch.float16 if device == "cuda" else torch.float32)
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for every shape, so ours goes without it too

    @torch.inference_mode()
    def predict(batch: dict[str, np.ndarray]) -> np.ndarray:
        inputs = {name: torch.from_numpy(array).to(device) for name, array in batch.items()}
        return model(**inputs).logits.argmax(-1).cpu().numpy()

    return predict


class _Exported(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model = BertForMaskedLM.from_pretrained(BERT, attn_implementation="eager")

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return self.model(input_ids=ids, attention_mask=(1.0 - mask[:, None, None, :]) * -1e4).logits.argmax(-1)


def with_onnx_runtime(folder: Path, threads: int, *, int8: bool) -> Predict:
    """For int8, quantised dynamically. Like ours, it goes without the fusions that slow it down."""
    from proofreader.runtime.onnx_runtime import SLOWER_WHEN_FUSED, onnxruntime  # first, to switch telemetry off

    # isort: split
    from onnxruntime.quantization import quantize_dynamic

    full, small = folder / "float32.onnx", folder / "int8.onnx"
    if not full.exists():
        folder.mkdir(parents=True, exist_ok=True)
        names, example = ["input_ids", "attention_mask"], torch.ones(2, 8, dtype=torch.long)
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                _Exported().eval(), (example, example), full, input_names=names, opset_version=17, dynamo=False,
                dynamic_axes={name: {0: "rows", 1: "tokens"} for name in names},
            )  # fmt: skip
    if int8 and not small.exists():
        quantize_dynamic(full, small)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(
        small if int8 else full, options, ["CPUExecutionProvider"], disabled_optimizers=SLOWER_WHEN_FUSED
    )
    return lambda batch: session.run(None, batch)[0]


if __name__ == "__main__":
    print(*correct(with_transformers(), load_tokenizer(), [Path(sys.argv[1]).read_text(encoding="utf-8")]))

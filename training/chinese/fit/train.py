"""Train the whole network, or its adapter. Run under `torchrun` for several GPUs or CPU processes."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, distributed, nn

from proofreader.chinese.network.mcsspell import MCSSpell
from training.chinese.data.batches import Batch
from training.chinese.data.material import Mix
from training.chinese.fit.objective import PARTS, Objective
from training.chinese.fit.start import BACKBONE_MODULES

SAVE_SECONDS = 600
WARM_UP = 100
PRETRAINED_PACE = 0.2  # of the learning rate, for BERT's own matrices
DROPOUT = 0.1  # only the whole network is large enough to learn the text by heart


@dataclass(frozen=True)
class Stage:
    mix: Mix
    first_rate: float
    last_rate: float


STAGES = {
    "masking": Stage(Mix(error_rate=0, mask_rate=0.03, drill_share=0, real_share=0), 6e-4, 6e-4),
    "synthetic": Stage(Mix(error_rate=0.04, mask_rate=0.04, drill_share=0.35, real_share=0.06), 6e-4, 3e-4),
    "finetune": Stage(Mix(error_rate=0.038, mask_rate=0.05, drill_share=0.22, real_share=0.14), 3e-4, 1e-5),
    "polish": Stage(Mix(error_rate=0.027, mask_rate=0.05, drill_share=0.18, real_share=0.14), 2.5e-4, 1e-5),
}


def with_dropout(network: MCSSpell) -> MCSSpell:
    for module in network.modules():
        if isinstance(module, nn.Dropout):
            module.p = DROPOUT
    return network


def averaged_weights(state: Path) -> dict[str, Tensor]:
    return torch.load(state, map_location="cpu", mmap=True)["average"]


def join_processes() -> tuple[int, torch.device]:
    """This process's rank and device."""
    device = torch.device("cpu")
    if torch.cuda.is_available():
        torch.cuda.set_device(device := torch.device("cuda", int(os.environ.get("LOCAL_RANK", "0"))))
    if "RANK" in os.environ:
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    return int(os.environ.get("RANK", "0")), device


class Trainer:
    """Keeps what it needs to resume in the file `state`, with a running average of the weights."""

    def __init__(self, objective: Objective, state: Path, stage: str, rank: int, device: torch.device) -> None:
        self._objective, self._state, self._stage, self._rank = objective.to(device), state, stage, rank
        self._device = device
        self.parameters = {name: p for name, p in objective.network.named_parameters() if p.requires_grad}
        # One buffer holds every gradient, so that processes exchange them in one message.
        sizes = [p.numel() for p in self.parameters.values()]
        self._gradients = torch.zeros(sum(sizes), device=device)
        for parameter, gradient in zip(self.parameters.values(), self._gradients.split(sizes), strict=True):
            parameter.grad = gradient.view_as(parameter)
        slow = {n: p for n, p in self.parameters.items() if n.startswith(BACKBONE_MODULES) and n.endswith("weight")}
        groups = [
            {"params": list(slow.values()), "pace": PRETRAINED_PACE},
            {"params": [p for name, p in self.parameters.items() if name not in slow], "pace": 1},
        ]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0, fused=True)
        self._average = {name: p.detach().clone() for name, p in self.parameters.items()}
        self.steps: dict[str, int] = {}
        self.tokens = 0
        if state.exists():
            saved = torch.load(state, map_location=device)
            objective.network.load_state_dict(saved["parameters"], strict=False)
            self._optimiser.load_state_dict(saved["optimiser"])
            self._average, self.steps, self.tokens = saved["average"], saved["steps"], saved["tokens"]
        self.steps.setdefault(stage, 0)

    def train(self, batches: Iterator[Batch], steps: int) -> None:
        stage = STAGES[self._stage]
        saved = reported = time.monotonic()
        recent: list[Tensor] = []
        tokens = self.tokens
        while (step := self.steps[self._stage]) < steps:
            rate = stage.first_rate + (stage.last_rate - stage.first_rate) * step / steps
            recent.append(self._step(next(batches), rate * min(1, (sum(self.steps.values()) + 1) / WARM_UP)))
            now = time.monotonic()
            if self._rank == 0 and (len(recent) == 200 or step + 1 == steps):
                losses = "  ".join(f"{n} {v:.4f}" for n, v in zip(PARTS, torch.stack(recent).mean(0), strict=True))
                speed = (self.tokens - tokens) / (now - reported)
                print(f"{self._stage} {step + 1}/{steps}  {losses}  {speed:.0f} tokens/s", flush=True)
                recent, reported, tokens = [], now, self.tokens
            if now - saved > SAVE_SECONDS:
                self._save()
                saved = now
        self._save()

    def _step(self, batch: Batch, rate: float) -> Tensor:
        self._gradients.zero_()
        losses = self._objective(Batch(*(field.to(self._device, non_blocking=True) for field in batch)))
        losses.sum().backward()
        processes = distributed.get_world_size() if distributed.is_initialized() else 1
        if processes > 1:
            distributed.all_reduce(self._gradients)
        self._gradients /= self._gradients.norm().clamp(min=0.5 * processes)
        for group in self._optimiser.param_groups:
            group["lr"] = rate * group["pace"]
        self._optimiser.step()
        self.steps[self._stage] += 1
        self.tokens += batch.ids.numel() * processes
        with torch.no_grad():
            weight = max(1 / 250, 8 / (sum(self.steps.values()) + 7))
            torch._foreach_lerp_(list(self._average.values()), list(self.parameters.values()), weight)
        return losses.detach()

    def _save(self) -> None:
        if self._rank:
            return
        state = {
            "parameters": self.parameters, "optimiser": self._optimiser.state_dict(), "average": self._average,
            "steps": self.steps, "tokens": self.tokens,
        }  # fmt: skip
        torch.save(state, self._state.with_suffix(".new"))
        self._state.with_suffix(".new").replace(self._state)

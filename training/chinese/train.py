"""Train the adapter. Run under `torchrun` for several GPUs or CPU processes."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, distributed

from training.chinese.adapter import save_adapter
from training.chinese.batches import Batch
from training.chinese.material import Mix
from training.chinese.objective import PARTS, Objective

SAVE_SECONDS = 300
WARM_UP = 60


@dataclass(frozen=True)
class Stage:
    mix: Mix
    first_rate: float
    last_rate: float


STAGES = {
    "masking": Stage(Mix(error_rate=0, mask_rate=0.03, drill_share=0, real_share=0), 6e-4, 6e-4),
    "synthetic": Stage(Mix(error_rate=0.04, mask_rate=0.04, drill_share=0.35, real_share=0.06), 6e-4, 4e-4),
    "finetune": Stage(Mix(error_rate=0.025, mask_rate=0.03, drill_share=0.22, real_share=0.34), 4.5e-4, 1e-5),
}


def join_processes() -> tuple[int, torch.device]:
    """This process's rank and device."""
    device = torch.device("cpu")
    if torch.cuda.is_available():
        torch.cuda.set_device(device := torch.device("cuda", int(os.environ.get("LOCAL_RANK", "0"))))
    if "RANK" in os.environ:
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    return int(os.environ.get("RANK", "0")), device


class Trainer:
    """Keeps `run/state.pt` to resume from, and `run/adapter.safetensors`, a running average of the weights."""

    def __init__(self, objective: Objective, run: Path, stage: str, rank: int, device: torch.device) -> None:
        self._objective, self._run, self._stage, self._rank = objective.to(device), run, stage, rank
        self._device = device
        self.parameters = {name: p for name, p in objective.network.named_parameters() if p.requires_grad}
        # One buffer holds every gradient, so that processes exchange them in one message.
        sizes = [p.numel() for p in self.parameters.values()]
        self._gradients = torch.zeros(sum(sizes), device=device)
        for parameter, gradient in zip(self.parameters.values(), self._gradients.split(sizes), strict=True):
            parameter.grad = gradient.view_as(parameter)
        self._optimiser = torch.optim.AdamW(self.parameters.values(), betas=(0.9, 0.98), weight_decay=0, fused=True)
        self._average = {name: p.detach().clone() for name, p in self.parameters.items()}
        self.steps: dict[str, int] = {}
        self.tokens = 0
        if (run / "state.pt").exists():
            state = torch.load(run / "state.pt", map_location=device)
            objective.network.load_state_dict(state["parameters"], strict=False)
            self._optimiser.load_state_dict(state["optimiser"])
            self._average, self.steps, self.tokens = state["average"], state["steps"], state["tokens"]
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
            if self._rank == 0 and (len(recent) == 50 or step + 1 == steps):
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
        losses = self._objective(Batch(*(field.to(self._device) for field in batch)))
        losses.sum().backward()
        processes = distributed.get_world_size() if distributed.is_initialized() else 1
        if processes > 1:
            distributed.all_reduce(self._gradients)
        self._gradients /= self._gradients.norm().clamp(min=0.5 * processes)
        self._optimiser.param_groups[0]["lr"] = rate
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
        torch.save(state, self._run / "state.new")
        (self._run / "state.new").replace(self._run / "state.pt")
        save_adapter(self._average, self._run / "adapter.new")
        (self._run / "adapter.new").replace(self._run / "adapter.safetensors")

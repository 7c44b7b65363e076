"""The training loop. Its schedule follows the clock, so a run ends on time on any machine."""

import multiprocessing
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import torch

from proofreader.chinese.checkpoint import ModelFolder
from proofreader.chinese.network.mcsspell import MCSSpell
from training.chinese.data.batches import Batch, Material, Mix, from_workers
from training.chinese.fit.adapter import save_adapter, with_adapter
from training.chinese.fit.compress import compress
from training.chinese.fit.objective import PARTS, Objective
from training.chinese.fit.start import BACKBONE_MODULES, network_from
from training.chinese.fit.watch import Watch

# From each share of the run on. Errors grow rarer, as they are in real text. The real pairs are few, and come last so
# that they are not learned by heart.
PHASES = {
    0.0: Mix(error_rate=0.04, mask_rate=0.12, pair_share=0.0),
    0.45: Mix(error_rate=0.03, mask_rate=0.08, pair_share=0.002),
    0.75: Mix(error_rate=0.022, mask_rate=0.04, pair_share=0.015),
    0.96: Mix(error_rate=0.015, mask_rate=0.02, pair_share=0.08),
}
_WARM_UP = 0.02
_FROM_BERT = (*BACKBONE_MODULES, "input_norm", "fusion_norm", "output")
_NEW_PARTS_PACE = 5
_DROPOUT = 0.05  # only the whole network is large enough to learn the text by heart
_DEV_NOISE = 0.2  # points of F1, within which the later weights count as the better


@dataclass(frozen=True)
class Plan:
    seconds: float
    rows: int = 384  # of 128 tokens, a step
    learning_rate: float = 1.5e-4
    workers: int = 0
    seed: int = 0
    adapter: bool = False  # train only that, on the rounded layers
    scores: int = 10  # how often dev is scored
    compile: bool = True


def train(model: ModelFolder, shards: Path, plan: Plan, clock: Callable[[], float] = time.monotonic) -> None:
    """Go on from the weights in `model`, and replace them with the run's best."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(plan.seed)
    material = Material(shards, model)
    progress = multiprocessing.RawValue("d")  # the share of the run that is done, which the workers read

    def mix() -> Mix:
        return PHASES[max(start for start in PHASES if start <= progress.value)]

    batches = from_workers(lambda worker: material.batches(mix, plan.rows, 1000 * plan.seed + worker), plan.workers)
    network = (with_adapter(model) if plan.adapter else _whole(model)).to(device).train()
    objective, optimiser = Objective(network, model.vocabulary.mask), _optimiser(network)
    watch = Watch(material.facts["dev"], material.symbols, plan.rows)
    if plan.compile:
        objective.compile_parts()

    def step() -> torch.Tensor:
        done = progress.value
        for group in optimiser.param_groups:
            group["lr"] = plan.learning_rate * group["pace"] * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        batch = Batch(*(field.to(device, non_blocking=True) for field in next(batches)))
        losses = objective(batch)
        losses.sum().backward()
        # The fused optimiser skips a step whose gradient is not finite, with no wait for the GPU.
        optimiser.found_inf = (~torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0).isfinite()).float()  # type: ignore[attr-defined]
        optimiser.step()
        optimiser.zero_grad()
        return losses.detach()

    step()  # compiles, so the clock starts after it
    best, kept, began = 0.0, {}, clock()
    for lap in range(1, plan.scores + 1):
        lap_began, losses = clock(), list[torch.Tensor]()
        while not losses or progress.value < lap / plan.scores:
            losses.append(step())
            progress.value = min(1.0, (clock() - began) / plan.seconds)
        means = torch.stack(losses).nanmean(0).tolist()
        tokens = len(losses) * plan.rows * len(network.positions)
        pace, scores = tokens / (clock() - lap_began), watch.scores(network, device)
        if (score := fmean(scores.values())) > best - _DEV_NOISE:
            best, kept = max(best, score), {name: tensor.clone() for name, tensor in network.state_dict().items()}
        print(f"{progress.value:.0%}: {tokens:,} tokens at {pace:,.0f} a second;", end=" ")
        print(*(f"{name} {loss:.4f}" for name, loss in zip(PARTS, means, strict=True)), sep=", ")
        print(f"  dev {score:.1f}:", *(f"{name} {f1:.1f}" for name, f1 in scores.items()), flush=True)
    network.load_state_dict(kept)
    if plan.adapter:
        save_adapter(network, model.folder)
    else:
        with torch.compiler.set_stance("force_eager"):
            compress(network, material.sample(min(plan.rows, 80)), model.folder)


def _whole(model: ModelFolder) -> MCSSpell:
    network = network_from(model.config, model.tensors("backbone", "tables", "adapter"))
    for module in network.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = _DROPOUT
    return network


def _optimiser(network: MCSSpell) -> torch.optim.Optimizer:
    groups: dict[tuple[bool, bool], list[torch.Tensor]] = {}
    for name, parameter in network.named_parameters():
        from_bert = name.startswith(_FROM_BERT) and not name.endswith((".left", ".right"))
        groups.setdefault((from_bert, parameter.dim() > 1), []).append(parameter)
    settings = [
        {"params": group, "pace": 1 if from_bert else _NEW_PARTS_PACE, "weight_decay": 0.05 * is_matrix}
        for (from_bert, is_matrix), group in groups.items()
    ]
    return torch.optim.AdamW(settings, betas=(0.9, 0.98), eps=1e-8, fused=True)

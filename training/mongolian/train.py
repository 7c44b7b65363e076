"""Train a network from shapes to spellings. Run the same command again to resume it."""

import argparse
import random
import time
from collections.abc import Sequence
from itertools import batched
from pathlib import Path

import torch
from rich.progress import track
from torch import Tensor, nn
from torch.nn import functional as F

from proofreader.mongolian.network import evolved_transformer as net
from proofreader.mongolian.network.checkpoint import SPELLER_FILE
from proofreader.mongolian.network.symbols import EDGE, LETTER_IDS, PAD, UNIT_IDS, to_ids
from training.mongolian.data.corpus import Corpus
from training.mongolian.data.examples import Example, crossings, split_examples
from training.mongolian.tables.vote import vote_lexicon
from training.mongolian.transformer import plain_transformer

ARCHITECTURES = {"evolved": net.evolved_transformer, "plain": plain_transformer}
RUNS = Path("runs/mongolian")
WORDS_A_BATCH = 192
WARM_UP_STEPS = 40


def batches(examples: Sequence[Example], seed: int) -> list[tuple[Example, ...]]:
    """One epoch, drawn by weight, in batches of one length so that little is padding."""
    chance = random.Random(seed)
    drawn = [example for example in examples for _ in range(int(example.weight + chance.random()))]
    drawn.sort(key=lambda example: (len(example.spelling), len(example.key) // 3, chance.random()))
    cut = list(batched(drawn, WORDS_A_BATCH))
    chance.shuffle(cut)
    return cut


def predict(network: net.EncoderDecoder, batch: Sequence[Example]) -> tuple[Tensor, Tensor]:
    """The logits for each letter given the right ones before it, and the right letters."""
    letters = torch.from_numpy(to_ids([example.spelling for example in batch], LETTER_IDS))
    codes = torch.from_numpy(to_ids([example.key for example in batch], UNIT_IDS))
    return network(codes, F.pad(letters[:, :-1], (1, 0), value=EDGE)), letters


def greedy_accuracy(network: net.EncoderDecoder, examples: Sequence[Example]) -> float:
    network.eval()
    with torch.inference_mode():
        logits, letters = predict(network, examples)
    return float(((logits.argmax(-1) == letters) | (letters == PAD)).all(1).float().mean())


def make_optimisers(network: net.EncoderDecoder, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the hidden matrices, which learns more from few steps, and AdamW for the rest."""
    cells = [*network.encoder.modules(), *network.decoder.modules()]
    matrices = [layer.weight for layer in cells if isinstance(layer, nn.Linear)]
    others = [weight for weight in network.parameters() if all(weight is not matrix for matrix in matrices)]
    return [
        torch.optim.Muon(matrices, rate, weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, rate, betas=(0.9, 0.98), weight_decay=0.0, fused=True),
    ]


def train(network: net.EncoderDecoder, splits: dict[str, list[Example]], run: Path, args: argparse.Namespace) -> None:
    optimisers = make_optimisers(network, args.rate)
    held_out = {example.key for example in splits["dev"] + splits["test"]}
    done, seconds = 0, 0.0
    if (run / "state.pt").exists():
        state = torch.load(run / "state.pt")
        network.load_state_dict(state["network"])
        for optimiser, saved in zip(optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        done, seconds = state["epochs"], state["seconds"]
    for epoch in range(done, args.epochs):
        started = time.process_time()
        torch.manual_seed(args.seed + epoch)
        network.train()
        made_up = crossings(splits["train"], args.crossings, held_out, args.seed + epoch)
        work = batches([*splits["train"], *made_up], args.seed + epoch)
        for step, batch in enumerate(track(work, f"Epoch {epoch + 1} of {args.epochs}", transient=True)):
            left = 1 - (epoch + step / len(work)) / args.epochs
            rate = args.rate * min(1.0, (epoch * len(work) + step + 1) / WARM_UP_STEPS, left / 0.8)
            with torch.autocast("cpu", torch.bfloat16, enabled=args.bfloat16):
                logits, letters = predict(network, batch)
            F.cross_entropy(logits.float().flatten(0, 1), letters.flatten(), ignore_index=PAD).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = rate
                optimiser.step()
                optimiser.zero_grad()
        seconds += time.process_time() - started
        saved_optimisers = [optimiser.state_dict() for optimiser in optimisers]
        state = {"network": network.state_dict(), "optimisers": saved_optimisers, "epochs": epoch + 1}
        torch.save(state | {"seconds": seconds}, run / "state.new")
        (run / "state.new").replace(run / "state.pt")
        net.save_weights(network, run / SPELLER_FILE)
        accuracy = greedy_accuracy(network, splits["dev"])
        print(f"Epoch {epoch + 1}: {accuracy:.1%} of dev words right, {seconds:.0f} s of CPU so far", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--architecture", choices=ARCHITECTURES, default="evolved")
    parser.add_argument("--width", type=int, default=net.WIDTH)
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--rate", type=float, default=4e-3)
    parser.add_argument("--crossings", type=float, default=0.0, help="made-up words for each real one, up to 1")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--bfloat16", action="store_true", help="faster on processors that have it")
    parser.add_argument("--start-from", type=Path, help="weights to continue from, such as the bundled ones")
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    torch.manual_seed(args.seed)
    network = ARCHITECTURES[args.architecture](args.width)
    if args.start_from:
        net.load_weights(network, args.start_from)
    run = RUNS / f"{args.architecture}-{args.width}-{args.epochs}"
    run.mkdir(parents=True, exist_ok=True)
    train(network, split_examples(vote_lexicon(Corpus.read(args.data))), run, args)
    print(f"The weights are in {run / SPELLER_FILE}")


if __name__ == "__main__":
    main()

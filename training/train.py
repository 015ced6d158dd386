"""Trains the segmenter on the shards in a folder, resuming from its checkpoint, and exports it as ONNX."""

import argparse
import copy
import time
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from network import USUAL_PITCH, Network, Segmenter, features

# As draw-samples.ts writes them, and labels.ts numbers the bits.
SIDE = 160
SAMPLE = np.dtype([("pitch", "f4"), ("polarity", "f4"), ("planes", "u1", (4, SIDE, SIDE))])
MAZE, FLOOR, MARK, TUNNEL, CORE, OPENING, RIM, PICTURE = (1 << bit for bit in range(8))

# For all pixels, the worst ones, marks, tunnels and the pitch; openings, the outer wall, true and false marks.
LOSS_WEIGHTS = torch.tensor([0.6, 1, 5, 7, 0.15, 0.12, 0.08, 0.06, 0.06])
BATCH = 10
PEAK_RATE = 2e-3
WARM_UP_STEPS = 300
STEPS_PER_CHECKPOINT = 500


def draw_batch(shards: list[NDArray[np.void]], random: np.random.Generator) -> tuple[Tensor, Tensor, Tensor]:
    """Samples turned, mirrored and recoloured at random: their planes, pitches and polarity hints."""
    planes, pitches, hints = [], [], []
    for _ in range(BATCH):
        shard = shards[random.integers(len(shards))]
        sample = shard[random.integers(len(shard))]
        turned = np.rot90(sample["planes"][[*random.permutation(3), 3]], int(random.integers(4)), (1, 2))
        planes.append(turned[:, ::-1] if random.random() < 0.5 else turned)
        pitches.append(sample["pitch"])
        hints.append(sample["polarity"] * (random.random() < 0.65))
    return torch.from_numpy(np.stack(planes)), torch.tensor(pitches), torch.tensor(hints, dtype=torch.float32)


def loss_terms(classes: Tensor, details: Tensor, labels: Tensor, pitches: Tensor) -> Tensor:
    legible = (pitches >= 8)[:, None, None]
    errors = functional.cross_entropy(classes, ((labels & MAZE) + (labels & FLOOR) // FLOOR).long(), reduction="none")
    # One bad pixel in the middle of a wall or corridor changes the maze, so the worst in each block counts by itself.
    worst = functional.max_pool2d(errors * ((labels & (CORE | TUNNEL) == CORE) & legible), 8)

    mark, tunnel, pitch = details.contiguous().unbind(1)

    def halved(bit: int) -> Tensor:
        return functional.avg_pool2d((labels & bit).float() / bit, 2)

    def rare(scores: Tensor, wanted: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(scores, wanted, (1 + wanted) * legible)

    pitch_errors = (pitch - (pitches / USUAL_PITCH).log2()[:, None, None]).abs() * halved(MAZE)
    # Some scenes cannot be read at all. The logarithm keeps them from drowning out those that can.
    pixels, blocks = (0.6 * (values.mean((1, 2)) / 0.3).log1p().mean() for values in (errors, worst))
    terms = [pixels, blocks, rare(mark, halved(MARK)), rare(tunnel, halved(TUNNEL)), pitch_errors.mean()]
    # The ends are a few pixels, yet the answer hangs on them: in each sample, the worst of each kind counts by itself.
    outside, wall, floor = classes.unbind(1)
    wall_odds = wall - torch.logaddexp(outside, floor)
    is_mark = halved(MARK) > 0.9
    near_mark = functional.max_pool2d(halved(MARK), 9, 1, 4) > 0
    faults = [
        functional.softplus(wall_odds) * (labels & OPENING > 0),
        functional.softplus(-wall_odds) * (labels & (RIM | MAZE | FLOOR) == RIM | MAZE),
        (functional.softplus(-mark) * is_mark).sum((1, 2), True) / is_mark.sum((1, 2), True).clamp(1),
        functional.softplus(mark) * ~near_mark,
    ]
    terms += [(fault * legible).amax((1, 2)).log1p().mean() for fault in faults]
    return torch.stack(terms) * LOSS_WEIGHTS


def flat(kernel: Tensor) -> Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


def export(network: Network, file: Path) -> None:
    example = (torch.zeros(1, 4, 64, 64, dtype=torch.uint8), torch.zeros(1))
    sides = {2: "height", 3: "width"}
    torch.onnx.export(
        Segmenter(copy.deepcopy(network)).eval(),
        example,
        file,
        input_names=["planes", "polarity"],
        output_names=["maps"],
        dynamic_axes={"planes": sides, "maps": sides},
        dynamo=False,
    )


def train(folder: Path, steps: int) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network = Network().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    # Muon learns more from each sample than Adam does, but takes only matrices, so it gets a flat view of each kernel.
    kernels = [weight for weight in network.parameters() if weight.dim() == 4 and weight.shape[2] > 1]
    others = [weight for weight in network.parameters() if weight.dim() < 4 or weight.shape[2] == 1]
    matrices = [flat(kernel.detach()) for kernel in kernels]
    optimisers: list[torch.optim.Optimizer] = [
        torch.optim.Muon(matrices, weight_decay=0.05, momentum=0.92, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, weight_decay=0, betas=(0.9, 0.99), fused=True),
    ]
    checkpoint = folder / "checkpoint.pt"
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=False):
            optimiser.load_state_dict(state)
        done = saved["steps"]

    def losses(planes: Tensor, pitches: Tensor, hints: Tensor) -> Tensor:
        labels = planes[:, 3]
        seen = torch.cat([planes[:, :3], labels[:, None] // PICTURE], 1).float()
        inputs = features(seen, hints[:, None, None, None]).contiguous(memory_format=torch.channels_last)
        # Half precision is twice as fast on a processor that has it, and far slower on one that has not.
        with torch.autocast("cpu", torch.bfloat16, torch.backends.cpu.get_cpu_capability() == "AVX512"):
            classes, details = network(inputs)
        return loss_terms(classes, details, labels, pitches)

    while done < steps:
        # Shards that were drawn meanwhile join in.
        shards: list[NDArray[np.void]] = [np.memmap(file, SAMPLE, "r") for file in sorted(folder.glob("*.shard"))]
        random, began, total = np.random.default_rng(done), time.time(), torch.zeros_like(LOSS_WEIGHTS)
        for step in range(done, done + STEPS_PER_CHECKPOINT):
            terms = losses(*draw_batch(shards, random))
            network.zero_grad()
            terms.sum().backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            for matrix, kernel in zip(matrices, kernels, strict=True):
                assert kernel.grad is not None
                matrix.grad = flat(kernel.grad)
            for optimiser in optimisers:
                # It falls to nothing at the last step, which is when the network becomes sure of itself.
                optimiser.param_groups[0]["lr"] = PEAK_RATE * max(0, min((step + 1) / WARM_UP_STEPS, 1 - step / steps))
                optimiser.step()
            total += terms.detach() / STEPS_PER_CHECKPOINT
        done += STEPS_PER_CHECKPOINT
        draft = checkpoint.with_suffix(".part")
        states = [optimiser.state_dict() for optimiser in optimisers]
        torch.save({"network": network.state_dict(), "optimisers": states, "steps": done}, draft)
        draft.replace(checkpoint)
        export(network, folder / "segmenter.onnx")
        print(f"step {done}: losses {total.numpy().round(4)}, {time.time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("steps", type=int)
    arguments = parser.parse_args()
    train(arguments.folder, arguments.steps)

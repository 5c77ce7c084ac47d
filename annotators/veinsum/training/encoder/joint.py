"""Trains networks for several tasks at once, with the encoder under them or without."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from veinsum.training.encoder.network import EncoderNetwork
from veinsum.training.loop import shuffled_batches, train


@dataclass
class Task:
    examples: Sequence[Any]
    """Each has the `windows` of its text."""
    batch_size: int
    network: Any
    """A module with `loss(example, vectors)`. Several tasks may share one."""
    weight: float = 1.0
    rate: float = 1e-3


def train_jointly(
    tasks: Sequence[Task],
    steps: int,
    encoder: EncoderNetwork | None = None,
    encoder_rate: float = 1e-4,
    further_loss: Callable[[], Tensor] | None = None,
    seed: int = 0,
    report: Callable[[str], None] = lambda _: None,
) -> None:
    """Each step takes a batch of every task. `further_loss` keeps what the encoder already knows."""
    rates: dict[nn.Module, float] = {task.network: task.rate for task in tasks}
    rates |= {encoder: encoder_rate} if encoder else {}
    groups = [{"params": list(network.parameters()), "lr": rate} for network, rate in rates.items()]
    device = next(next(iter(rates)).parameters()).device

    def loss(batches: Sequence[Sequence[Any]]) -> Tensor:
        pairs = [(task, example) for task, batch in zip(tasks, batches, strict=True) for example in batch]
        vectors: Sequence[Tensor | None] = [None] * len(pairs)
        with torch.autocast(device.type, torch.bfloat16):
            losses = [further_loss()] if further_loss else []
            if encoder and pairs:
                vectors = encoder.token_vectors([example.windows for _, example in pairs])
        losses += [
            task.network.loss(example, each) * task.weight / task.batch_size
            for (task, example), each in zip(pairs, vectors, strict=True)
        ]
        return torch.stack(losses).sum()

    streams = [shuffled_batches(task.examples, task.batch_size, seed) for task in tasks]
    batches = ([next(stream) for stream in streams] for _ in range(steps))
    optimizer = torch.optim.AdamW(groups, weight_decay=0.02, fused=True)
    train(nn.ModuleList(rates), batches, loss, [optimizer], lambda step: step / steps, report, clip=2.0)

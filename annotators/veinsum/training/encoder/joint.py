"""Trains networks for several tasks at once, with the encoder under them or without."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, repeat
from typing import Any

import torch
from torch import Tensor, nn

from veinsum.training.encoder.network import TunedLayers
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
    decay: float = 0.02
    together: bool = False
    """Whether `loss` takes a list of examples and one of their vectors, which is faster."""

    def loss(self, examples: Sequence[Any], vectors: Sequence[Tensor | None]) -> Tensor:
        if self.together:
            total = self.network.loss(examples, vectors)
        else:
            total = sum(self.network.loss(*pair) for pair in zip(examples, vectors, strict=True))
        return total * self.weight / self.batch_size


def train_jointly(
    tasks: Sequence[Task],
    steps: int,
    encoder: TunedLayers | None = None,
    encoder_rate: float = 1e-4,
    seed: int = 0,
    report: Callable[[str], None] = lambda _: None,
) -> None:
    """Each step takes a batch of every task."""
    settings = {task.network: {"lr": task.rate, "weight_decay": task.decay} for task in tasks}
    settings |= {encoder: {"lr": encoder_rate, "weight_decay": 0.02}} if encoder else {}
    groups = [{"params": list(network.parameters()), **each} for network, each in settings.items()]
    device = next(next(iter(settings)).parameters()).device

    def loss(batches: Sequence[Sequence[Any]]) -> Tensor:
        examples = [example for batch in batches for example in batch]
        vectors: Iterator[Tensor | None] = repeat(None)
        with torch.autocast(device.type, torch.bfloat16, enabled=device.type != "cpu"):
            if encoder:
                vectors = iter(encoder.token_vectors([example.windows for example in examples]))
        losses = [
            task.loss(batch, list(islice(vectors, len(batch))))
            for task, batch in zip(tasks, batches, strict=True)
        ]
        return torch.stack(losses).sum()

    streams = [shuffled_batches(task.examples, task.batch_size, seed) for task in tasks]
    batches = ([next(stream) for stream in streams] for _ in range(steps))
    optimizer = torch.optim.AdamW(groups, fused=True)
    train(nn.ModuleList(settings), batches, loss, [optimizer], lambda step: step / steps, report, clip=2.0)

"""Trains one stage's network alone, on the shared encoder's vectors as they are, or on none."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor

from veinsum.training.loop import shuffled_batches, train

_BATCH = 2
_RATE, _DECAY = 4e-3, 0.15
_LEAST_STEPS = 60


def train_head(
    network: Any,
    examples: Sequence[tuple[Any, NDArray | None]],
    epochs: int,
    seed: int,
    report: Callable[[str], None],
) -> None:
    """`network` is a module with `loss(example, vectors)`. Each example comes with its token vectors."""

    def loss(batch: list[tuple[Any, NDArray | None]]) -> Tensor:
        read = [
            (example, None if vectors is None else torch.from_numpy(vectors)) for example, vectors in batch
        ]
        return torch.stack([network.loss(*each) for each in read]).mean()

    steps = max(epochs * len(examples) // _BATCH, _LEAST_STEPS)
    optimizer = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=_DECAY, fused=True)
    batches = shuffled_batches(examples, _BATCH, seed)
    train(network, batches, loss, [optimizer], lambda step: step / steps, report, clip=2.0)

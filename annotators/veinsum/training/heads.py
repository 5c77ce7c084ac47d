"""Trains one stage's network alone, on the shared encoder's vectors as they are, or on none."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor

from veinsum.training.loop import shuffled_batches, train

_SETTINGS = {False: (4e-3, 0.15), True: (2e-3, 0.2)}
"""The learning rate and weight decay, without token vectors and with them."""
_LEAST_STEPS = 60


def train_head(
    network: Any,
    examples: Sequence[tuple[Any, NDArray | None]],
    batch_size: int,
    epochs: int,
    seed: int,
    report: Callable[[str], None],
) -> None:
    """`network` is a module with `loss(example, vectors)`. Each example comes with its token vectors."""

    def loss(batch: list[tuple[Any, NDArray | None]]) -> Tensor:
        read = [
            (example, None if vectors is None else torch.from_numpy(vectors)) for example, vectors in batch
        ]
        return torch.stack([network.loss(*each) for each in read]).sum()

    steps = max(epochs * len(examples) // batch_size, _LEAST_STEPS)
    rate, decay = _SETTINGS[examples[0][1] is not None]
    optimizer = torch.optim.AdamW(network.parameters(), rate, weight_decay=decay, fused=True)
    batches = shuffled_batches(examples, batch_size, seed)
    train(network, batches, loss, [optimizer], lambda step: step / steps, report, clip=4.0)

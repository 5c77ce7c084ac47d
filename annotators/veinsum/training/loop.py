"""The one training loop of every network."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence

import torch
from torch import Tensor, nn

_WARM_UP = 0.05


def train[Batch](
    network: nn.Module,
    batches: Iterable[Batch],
    loss: Callable[[Batch], Tensor],
    optimizers: Sequence[torch.optim.Optimizer],
    progress: Callable[[int], float],
    report: Callable[[str], None] = lambda _: None,
    clip: float = 1.0,
) -> None:
    """Learn until `progress`, a function of the step, reaches 1. Each rate rises briefly, then falls to 0."""
    groups = [(group, group["lr"]) for optimizer in optimizers for group in optimizer.param_groups]
    losses: list[Tensor] = []
    tenths = 1
    network.train()
    for step, batch in enumerate(batches):
        if (done := progress(step)) >= 1:
            break
        for group, rate in groups:
            group["lr"] = rate * min(0.05 + done / _WARM_UP, (1 - done) / (1 - _WARM_UP), 1)
        value = loss(batch)
        value.backward()
        nn.utils.clip_grad_norm_(network.parameters(), clip)
        for optimizer in optimizers:
            optimizer.step()
            optimizer.zero_grad()
        losses.append(value.detach())
        if done * 10 >= tenths:
            report(f"{done:.0%}: step {step}, loss {torch.stack(losses).mean():.3f}")
            losses, tenths = [], int(done * 10) + 1
    network.eval()


def shuffled_batches[Item](examples: Sequence[Item], size: int, seed: int = 0) -> Iterator[list[Item]]:
    """Epoch after epoch, without end."""
    generator = random.Random(seed)
    while examples:
        order = generator.sample(examples, len(examples))
        yield from (order[start : start + size] for start in range(0, len(order), size))

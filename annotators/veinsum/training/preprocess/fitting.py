"""The training loop of the preprocessing network."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from veinsum.training.preprocess.batches import WORD, Examples
from veinsum.training.preprocess.network import TrainableNetwork

EMBEDDING_RATE, MATRIX_RATE, OTHER_RATE = 0.02, 0.004, 0.003
WEIGHT_DECAY = 0.05
FEATURE_DROPOUT, VECTOR_DROPOUT = 0.1, 0.1


@dataclass(frozen=True)
class Schedule:
    """Training stops after `steps`, which makes it repeatable, or else after `minutes` of CPU."""

    minutes: float = 10.0
    steps: int | None = None
    batch_words: int = 1200
    dropout: float = 0.25
    seed: int = 0


def fit(examples: Examples, schedule: Schedule, report: Callable[[str], None]) -> TrainableNetwork:
    """Muon for the hidden matrices, Adam for the rest, RMSprop a row for the embeddings."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(schedule.seed)
    network = TrainableNetwork(examples.labels, examples.vectors.shape[1], schedule.dropout)
    parameters = dict(network.named_parameters())
    hidden = ("lstms", "tagger", "arcs", "pairs")
    matrices = [
        parameters.pop(name) for name in list(parameters) if name.startswith(hidden) and "weight" in name
    ]
    optimizers = {
        MATRIX_RATE: torch.optim.Muon(
            matrices, weight_decay=WEIGHT_DECAY, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"
        ),
        OTHER_RATE: torch.optim.AdamW(parameters.values(), betas=(0.9, 0.98), fused=True),
    }
    squares = torch.zeros(len(network.embeddings))
    has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
    batches = examples.batches(schedule.batch_words, np.random.default_rng(schedule.seed))
    began, loss_sum, reported = time.process_time(), 0.0, 0
    for step, batch in enumerate(batches):
        minutes = (time.process_time() - began) / 60
        done = step / schedule.steps if schedule.steps else minutes / schedule.minutes
        if done >= 1:
            report(f"trained for {step} steps, {minutes:.1f} CPU-minutes")
            break
        pace = min(0.05 + done / 0.03, 1.0, (1 - done) / 0.7)
        rows, table, embedded = _embed(network, examples, batch[..., WORD])
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
            loss = network(embedded, torch.from_numpy(batch)) / schedule.batch_words
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        for rate, optimizer in optimizers.items():
            optimizer.param_groups[0]["lr"] = rate * pace
            optimizer.step()
            optimizer.zero_grad()
        assert table.grad is not None
        recent, before = table.grad.square().mean(1), squares[rows]
        squares[rows] = mean = torch.where(before > 0, 0.95 * before + 0.05 * recent, recent)
        update = table.grad / (mean[:, None].sqrt() + 1e-6)
        network.embeddings.index_add_(0, rows, update, alpha=-EMBEDDING_RATE * pace)
        network.embeddings[0] = 0
        loss_sum += 0.02 * (loss.item() - loss_sum)
        if int(10 * done) > reported:
            reported = int(10 * done)
            report(f"{done:.0%}: step {step}, loss {loss_sum:.2f}")
    return network


def _embed(network: TrainableNetwork, examples: Examples, words: np.ndarray) -> tuple[Tensor, Tensor, Tensor]:
    """The table rows in use, a copy of them to take gradients, and the embedded words.

    The rarer a word, the more often its own row is hidden, as it is for words never seen.
    """
    features = torch.from_numpy(examples.features[words]).flatten(0, 1)
    hiding = torch.full(features.shape, FEATURE_DROPOUT)
    hiding[:, 0] += 1 / (1.5 + torch.from_numpy(examples.counts[words]).flatten())
    shown = (features * (torch.rand(features.shape) > hiding)).numpy()
    rows, places = map(torch.from_numpy, np.unique(shown, return_inverse=True))
    table = network.embeddings[rows].requires_grad_()
    spelling = embedding_bag(places.view(features.shape), table, mode="sum").view(*words.shape, -1)
    vectors = torch.from_numpy(examples.vectors[words])
    vectors *= torch.rand(*words.shape, 1) > VECTOR_DROPOUT
    return rows, table, torch.cat([spelling, vectors], -1)

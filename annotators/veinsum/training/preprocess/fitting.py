"""The losses and optimisers of the syntax network."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from veinsum.preprocess.learned.words import Integers
from veinsum.training.loop import train
from veinsum.training.preprocess.batches import HEAD, NAME, POS, RELATED, RELATION, TAG, WORD, EncodedCorpora
from veinsum.training.preprocess.network import SPELLING_WIDTH, SyntaxNetwork

EMBEDDING_RATE, MATRIX_RATE, OTHER_RATE = 0.02, 0.004, 0.003
WEIGHT_DECAY = 0.05
FEATURE_DROPOUT, VECTOR_DROPOUT = 0.1, 0.1
NAME_WEIGHT, POS_WEIGHT = 2.0, 0.5
BATCH_WORDS = 1200


@dataclass(frozen=True)
class Schedule:
    """Training stops after `steps`, which makes it repeatable, or else after `minutes` of CPU."""

    minutes: float = 10.0
    steps: int | None = None
    dropout: float = 0.25
    seed: int = 0


class Muon(torch.optim.Optimizer):
    """Momentum, made orthogonal (Jordan and others, 2024). PyTorch's needs bfloat16, slow on many CPUs."""

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            update = matrix.grad.lerp(momentum.lerp_(matrix.grad, 0.1), 0.9)
            wide = update.T if (is_tall := len(update) > update.shape[1]) else update
            wide = wide / (wide.norm() + 1e-7)
            for _ in range(4):  # Newton-Schulz iterations
                gram = wide @ wide.T
                wide = 3.4445 * wide + (2.0315 * gram @ gram - 4.775 * gram) @ wide
            matrix.mul_(1 - group["lr"] * WEIGHT_DECAY)
            matrix.sub_(wide.T if is_tall else wide, alpha=0.2 * group["lr"] * max(matrix.shape) ** 0.5)


class RowRMSprop(torch.optim.Optimizer):
    """RMSprop with one running mean a row, for a table of which a step touches few rows."""

    def __init__(self, table: Tensor, rate: float) -> None:
        super().__init__([table], {"lr": rate})
        self.table, self.squares = table, torch.zeros(len(table))

    @torch.no_grad()
    def step(self) -> None:
        gradient = self.table.grad.coalesce()
        (rows,), values = gradient.indices(), gradient.values()
        recent, before = values.square().mean(1), self.squares[rows]
        self.squares[rows] = mean = torch.where(before > 0, 0.95 * before + 0.05 * recent, recent)
        self.table.index_add_(
            0, rows, values / (mean[:, None].sqrt() + 1e-6), alpha=-self.param_groups[0]["lr"]
        )


def fit(
    corpora: EncodedCorpora, schedule: Schedule, report: Callable[[str], None]
) -> tuple[SyntaxNetwork, Tensor]:
    """The network, and the embeddings of the spelling features."""
    torch.manual_seed(schedule.seed)
    network = SyntaxNetwork(corpora.labels, corpora.vectors.shape[1], schedule.dropout)
    spelling = nn.EmbeddingBag(len(corpora.features), SPELLING_WIDTH, mode="sum", sparse=True, padding_idx=0)
    spelling.weight.data *= 0.05
    related = nn.Parameter(torch.zeros(SPELLING_WIDTH + corpora.vectors.shape[1]))
    others = dict(network.named_parameters())
    hidden = ("lstms", "tagger", "arcs", "pairs")
    matrices = [others.pop(name) for name in list(others) if name.startswith(hidden) and "weight" in name]
    optimizers = [
        Muon(matrices, {"lr": MATRIX_RATE}),
        torch.optim.AdamW([*others.values(), related], OTHER_RATE, betas=(0.9, 0.98), fused=True),
        RowRMSprop(spelling.weight, EMBEDDING_RATE),
    ]

    def loss(rows: Integers) -> Tensor:
        batch = torch.from_numpy(rows)
        present = batch[..., WORD] >= 0
        words = _embedded(spelling, corpora, rows[..., WORD]) + batch[..., RELATED, None] * related
        scores = network(words * present[..., None], present.sum(0))
        as_head = scores.as_head[batch[..., HEAD].clamp(min=0), torch.arange(batch.shape[1])]
        return (
            NAME_WEIGHT * _summed_loss(scores.names, batch[..., NAME])
            + POS_WEIGHT * _summed_loss(scores.pos, batch[..., POS])
            + _summed_loss(scores.tags, batch[..., TAG])
            + _summed_loss(scores.arcs, batch[..., HEAD].T)
            + _summed_loss(network.labeller(scores.as_dependent, as_head), batch[..., RELATION])
        ) / BATCH_WORDS

    def progress(step: int) -> float:
        return (
            step / schedule.steps if schedule.steps else (time.process_time() - began) / 60 / schedule.minutes
        )

    began = time.process_time()
    batches = corpora.batches(BATCH_WORDS, np.random.default_rng(schedule.seed))
    train(network, batches, loss, optimizers, progress, report, clip=2.0)
    return network, spelling.weight.detach()


def _embedded(spelling: nn.EmbeddingBag, corpora: EncodedCorpora, words: Integers) -> Tensor:
    """The rarer a word, the more often its own row is hidden, as it is for words never seen."""
    features = torch.from_numpy(corpora.feature_rows[words]).flatten(0, 1)
    hiding = torch.full(features.shape, FEATURE_DROPOUT)
    hiding[:, 0] += 1 / (1.5 + torch.from_numpy(corpora.counts[words]).flatten())
    summed = spelling(features * (torch.rand(features.shape) > hiding)).view(*words.shape, -1)
    vectors = torch.from_numpy(corpora.vectors[words]) * (torch.rand(*words.shape, 1) > VECTOR_DROPOUT)
    return torch.cat([summed, vectors], -1)


def _summed_loss(scores: Tensor, targets: Tensor) -> Tensor:
    return cross_entropy(scores.flatten(0, 1), targets.flatten(), reduction="sum")

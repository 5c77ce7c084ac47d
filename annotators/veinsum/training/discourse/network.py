"""The network that scores spans, as a conditional random field over each group's binary trees.

Clauses are embedded and read by convolutions, and so is each tier above them, pooled from the one below.
A span is scored from the units at its edges and beside it, its mean, and its numeric features.
Several members are trained side by side, and averaged when they parse. They are every tensor's first axis.
"""

import random
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from veinsum.core.tree import NUCLEARITIES, RELATIONS
from veinsum.discourse.learned import inputs as layout
from veinsum.discourse.learned.clause_features import SLOTS, WORD_SLOTS
from veinsum.discourse.learned.inputs import embedding_rows, sample_block
from veinsum.discourse.levels import Level
from veinsum.training.discourse.examples import UNNAMED, TreeExample
from veinsum.training.token_projection import TokenProjection, run_means

DROPOUT, WORD_DROPOUT = 0.25, 0.3
WORDLESS_SHARE = 0.2
"""How often a text is read without its words, as those of an unseen language are."""
FIRST, LAST, BEFORE, NEXT, TOP, AHEAD = range(6)
SUMMED = (FIRST, LAST, BEFORE, NEXT, TOP, AHEAD)
FACTORS, COFACTORS = (TOP, LAST, FIRST), (AHEAD, NEXT, BEFORE, NEXT)
"""The units of a span whose vectors are multiplied in pairs. The last factor is the span's mean."""
_NODES_OF_A_TEXT = 100


class ClauseReader(nn.Module):
    def __init__(self, cue_count: int, members: int, width: int, reads_vectors: bool) -> None:
        super().__init__()
        self.members, self.width = members, width
        self.embeddings = nn.Parameter(torch.randn(cue_count, members * width) * 0.03)
        self.projection = TokenProjection(members * width) if reads_vectors else None

    def forward(self, rows: Tensor, tokens: Tensor, vectors: Tensor) -> Tensor:
        if self.training:
            rates = torch.full((SLOTS,), DROPOUT / 2, device=rows.device)
            rates[:WORD_SLOTS] = 1.0 if random.random() < WORDLESS_SHARE else WORD_DROPOUT
            rows = rows * (torch.rand(rows.shape, device=rows.device) >= rates)
        clauses = functional.embedding(rows, self.embeddings).sum(1)
        if self.projection:
            clauses = clauses + self.projection(vectors, tokens)
        return clauses.reshape(-1, self.members, self.width).transpose(0, 1)


class TierReader(nn.Module):
    """Tiers within the sentence have one set of weights, and those above it another."""

    def __init__(self, members: int, width: int) -> None:
        super().__init__()
        self.numbers = _weights(2, members, len(sample_block().columns["units"]), width, summed=4)
        self.convolutions = nn.ParameterList(
            _weights(2, members, width, 4 * width, summed=8) for _ in layout.DILATIONS
        )
        self.pooled_parts = _weights(len(Level), members, width, 3 * width, summed=8)
        self.pooled_mean = _weights(len(Level), members, width, width, summed=8)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(
        self, units: Tensor, levels: Tensor, unit_numbers: Tensor, neighbours: Tensor, groups: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The units in their context, and their groups as the units of the tier above."""
        block, above = levels[:1].clamp(max=1), levels[1:]
        units = units + unit_numbers @ _chosen(self.numbers, block)
        for depth, weights in enumerate(self.convolutions):
            parts = _project(self.dropout(units.relu()), _chosen(weights, block), neighbours[depth], 4)
            units = units + parts.sum(1).relu()
        below = self.dropout(units)
        pooled = _project(below, _chosen(self.pooled_parts, above), groups, 3).sum(1)
        return units, pooled + run_means(below, groups[0], groups[2]) @ _chosen(self.pooled_mean, above)


class SpanScorer(nn.Module):
    def __init__(self, members: int, width: int) -> None:
        super().__init__()
        self.width = width
        self.register_buffer("places", torch.tensor(SUMMED + FACTORS + COFACTORS), persistent=False)
        self.parts = _weights(2, members, width, len(SUMMED + FACTORS + COFACTORS) * width, summed=16)
        self.mean = _weights(2, members, width, 2 * width, summed=16)
        self.numbers = _weights(2, members, len(sample_block().columns["spans"]), width)
        self.bias = nn.Parameter(torch.zeros(2, members, 1, width))
        self.hidden = _weights(2, members, width, width)
        self.output = _weights(2, members, width, layout.OUTPUTS, summed=4)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, units: Tensor, levels: Tensor, span_numbers: Tensor, span_units: Tensor) -> Tensor:
        """[member, span, output]; only their mean when it does not learn."""
        block, units = levels[:1].clamp(max=1), self.dropout(units)
        sizes = [len(SUMMED), len(FACTORS), len(FACTORS), 1]
        parts = _project(units, _chosen(self.parts, block), span_units[self.get_buffer("places")], sum(sizes))
        summed, factors, cofactors, of_mean = parts.split(sizes, 1)
        means = run_means(units, span_units[FIRST], span_units[LAST]) @ _chosen(self.mean, block)
        mean, mean_factor = means.split([self.width, self.width], 2)
        layer = span_numbers @ _chosen(self.numbers, block) + _chosen(self.bias, block)
        layer = layer + summed.sum(1) + (factors * cofactors).sum(1) + mean + mean_factor * of_mean.squeeze(1)
        layer = (self.dropout(layer.relu()) @ _chosen(self.hidden, block)).relu()
        scores = layer @ _chosen(self.output, block)
        return scores if self.training else scores.mean(0, keepdim=True)


class SpanNetwork(nn.Module):
    def __init__(self, cues: Sequence[str], members: int, width: int, reads_vectors: bool) -> None:
        """The first of the `cues` stands for all that are unknown."""
        super().__init__()
        self.vocabulary = {cue: row for row, cue in enumerate(cues)}
        self.clauses = ClauseReader(len(cues), members, width, reads_vectors)
        self.tiers, self.spans = TierReader(members, width), SpanScorer(members, width)

    def forward(
        self,
        units: Tensor,
        levels: Tensor,
        unit_numbers: Tensor,
        neighbours: Tensor,
        groups: Tensor,
        span_numbers: Tensor,
        span_units: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """For one tier: its groups as the units of the next, and the scores of its spans."""
        units, pooled = self.tiers(units, levels, unit_numbers, neighbours, groups)
        return pooled, self.spans(units, levels, span_numbers, span_units)

    def scores(self, example: TreeExample, vectors: Tensor | None) -> Tensor:
        def placed(array: np.ndarray) -> Tensor:
            return torch.from_numpy(array).to(self.spans.bias.device, non_blocking=True)

        rows, scores = embedding_rows(example.cues, self.vocabulary), []
        units = self.clauses(placed(rows), placed(example.clause_tokens), vectors)
        for arrays in example.tiers:
            units, of_tier = self(units, *(placed(np.asarray(array)) for array in arrays))
            scores.append(of_tier)
        return torch.cat(scores, 1)

    def loss(self, example: TreeExample, vectors: Tensor | None) -> Tensor:
        """The trees' cross-entropy enters by its gradient: the predicted probabilities less the target."""
        with torch.autocast(self.spans.bias.device.type, enabled=False):
            scores = self.scores(example, vectors)
            shape = scores[..., : layout.AS_LEFT + 1]
            charts = [example.spans.chart(*member.T)[:2] for member in shape.detach().cpu().numpy()]
            errors = torch.from_numpy(np.array(charts).transpose(0, 2, 1) - example.target).to(scores.device)
            structure = ((shape - shape.detach()) * errors + errors.abs() / 2).sum()
            labels = _label_loss(scores, torch.from_numpy(example.nodes).to(scores.device))
            return (structure + labels) / (len(scores) * _NODES_OF_A_TEXT)


def _label_loss(scores: Tensor, nodes: Tensor) -> Tensor:
    left, right, parent = (scores.index_select(1, spans) for spans in nodes[:3])
    nuclearities, relations = nodes[3:].repeat(1, len(scores))
    for_nuclearity = left[..., layout.NUC_AS_LEFT] + right[..., layout.NUC_AS_RIGHT]
    for_nuclearity = (for_nuclearity + parent[..., layout.NUC_AS_PARENT]).flatten(0, 1)
    for_relation = (left[..., layout.RELATION_AS_LEFT] + right[..., layout.RELATION_AS_RIGHT]).flatten(0, 1)
    given = parent[..., layout.RELATION_AS_PARENT].reshape(-1, len(NUCLEARITIES), len(RELATIONS))
    for_relation = for_relation + given.take_along_dim(nuclearities[:, None, None], 1)[:, 0]
    return functional.cross_entropy(for_nuclearity, nuclearities, reduction="sum") + functional.cross_entropy(
        for_relation, relations, reduction="sum", ignore_index=UNNAMED
    )


def _weights(*shape: int, summed: int = 1) -> nn.Parameter:
    return nn.Parameter(torch.randn(*shape) / (shape[-2] * summed) ** 0.5)


def _chosen(weights: Tensor, choice: Tensor) -> Tensor:
    return weights.index_select(0, choice).squeeze(0)


def _project(units: Tensor, weights: Tensor, places: Tensor, roles: int) -> Tensor:
    """[member, role, place]: the units at some places, each through the weights of its role."""
    members, _, width = units.shape
    rows = places * roles + torch.arange(roles, device=places.device)[:, None]
    parts = (units @ weights).reshape(members, -1, width)
    return parts.index_select(1, rows.flatten()).reshape(members, roles, -1, width)

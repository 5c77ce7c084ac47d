"""The network that scores spans. It is written once, with what numpy's arrays and torch's tensors share.

Clauses are embedded and read by convolutions, and so is each tier above them, pooled from the one below.
A span is scored from the units at its edges and beside it, its mean, and its numeric features.
"""

from collections.abc import Callable, Mapping
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np

from veinsum.core.document import Document
from veinsum.discourse.learned.clause_features import SLOTS, ClauseSyntax, clause_features, lowest_in
from veinsum.discourse.learned.span_features import SpanFeatures
from veinsum.discourse.learned.spans import Spans
from veinsum.discourse.levels import Level, Outline

Array = Any
"""A numpy array, or in training a torch tensor."""

DILATIONS = (1, 2)
POOLED, NEIGHBOURS, SPAN_PARTS = 4, 4, 9
OUTPUTS = 11
AS_NODE, AS_LEFT, NUC_AS_LEFT, NUC_AS_RIGHT, NUC_AS_PARENT = 0, 1, slice(2, 5), slice(5, 8), slice(8, 11)
"""A span's outputs. The log-odds of a relation's nuclearity are summed over its three spans."""
BATCH = 2048


class TierInput(NamedTuple):
    level: Level
    unit_numbers: Array
    pooled: Array
    """[first, highest, last; unit]: its parts in the tier below."""
    part_shares: Array
    neighbours: Array
    """[dilation; before, after, governor; unit]"""
    span_numbers: Array
    span_units: Array
    """[first, last, before, next, top, ahead; span]"""
    span_shares: Array


class Inputs:
    """A document as the network reads it."""

    def __init__(self, document: Document, outline: Outline) -> None:
        syntax = ClauseSyntax(document)
        self.names = list(clause_features(document, outline, syntax))
        self.spans = spans = Spans(outline)
        features = SpanFeatures(document, outline, spans, syntax)
        self.tiers: list[TierInput] = []
        pooled = np.zeros((3, 0), np.intp)
        for level, units, groups in outline.tiers:
            own, rows = np.arange(len(units)), slice(*spans.offsets[[units.start, units.stop]])
            governors = features.parents[units.start : units.stop] - units.start
            first, last = spans.first[rows], spans.last[rows]
            places = [first, last, np.maximum(first - 1, units.start), features.next[rows]]
            self.tiers.append(
                TierInput(
                    level,
                    features.unit_numbers[units.start : units.stop],
                    pooled,
                    _shares(pooled[0], pooled[2]),
                    np.array([[own - step, own + step, governors] for step in DILATIONS]).clip(0, own[-1]),
                    features.span_numbers[rows],
                    np.array([*places, features.top[rows], features.ahead[rows]]) - units.start,
                    _shares(first, last),
                )
            )
            starts, stops = np.array([(group.start, group.stop) for group in groups]).T
            pooled = np.array([starts, lowest_in(features.depths, starts, stops), stops - 1]) - units.start

    def rows(self, vocabulary: Mapping[str, int]) -> Array:
        """[slot, clause]: rows of the embeddings. Row 0 is for all that is unknown."""
        return np.fromiter(map(vocabulary.get, self.names, repeat(0)), np.intp).reshape(-1, SLOTS).T


def _shares(first: Array, last: Array) -> Array:
    return (1 / (last - first + 1)).astype(np.float32)[:, None]


def score_spans(
    weights: Mapping[str, Array],
    embedded: Array,
    tiers: list[TierInput],
    dropout: Callable[[Array], Array] = lambda layer: layer,
) -> list[Array]:
    """Batches of OUTPUTS for all spans in their order, from each clause's summed embeddings."""
    scores, units = [], embedded
    for tier in tiers:
        block = "inner" if tier.level == Level.SENTENCE else "outer"
        if tier is not tiers[0]:
            units = _pool(weights[f"pool {tier.level.name.lower()}"], dropout(units), tier)
        units = units + tier.unit_numbers @ weights[f"{block} unit numbers"]
        for depth, (before, after, governor) in enumerate(tier.neighbours):
            parts = dropout(units.clip(min=0)) @ weights[f"{block} convolution {depth}"]
            units = units + (parts[0] + parts[1][before] + parts[2][after] + parts[3][governor]).clip(min=0)
        parts = dropout(units) @ weights[f"{block} span parts"]
        sums = parts[6].cumsum(0)
        for start in range(0, len(tier.span_numbers), BATCH):
            batch = slice(start, start + BATCH)
            first, last, before, following, top, ahead = tier.span_units[:, batch]
            layer = tier.span_numbers[batch] @ weights[f"{block} span numbers"] + weights[f"{block} bias"]
            layer = layer + (parts[0][first] + parts[1][last] + parts[2][before] + parts[3][following])
            layer = layer + (parts[4][top] + parts[5][ahead] + parts[7][top] * parts[8][ahead])
            layer = layer + (sums[last] - sums[first] + parts[6][first]) * tier.span_shares[batch]
            layer = (dropout(layer.clip(min=0)) @ weights[f"{block} hidden"]).clip(min=0)
            scores.append(layer @ weights[f"{block} output"])
    return scores


def _pool(weights: Array, below: Array, tier: TierInput) -> Array:
    parts, (first, highest, last) = below @ weights, tier.pooled
    sums = parts[3].cumsum(0)
    mean = (sums[last] - sums[first] + parts[3][first]) * tier.part_shares
    return parts[0][first] + parts[1][highest] + parts[2][last] + mean

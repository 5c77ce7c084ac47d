"""The learned term of the global score: what an operation is expected to cost in correct nodes."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from veinsum.core.tree import NUCLEARITIES, Join, Tree
from veinsum.discourse.atlas.frontier import Place
from veinsum.discourse.learned import inputs as layout
from veinsum.discourse.learned.decoding import likeliest_relations
from veinsum.discourse.learned.spans import Chart, Spans
from veinsum.discourse.levels import UnitOutline


class LearnedScores:
    """Every score is minus the expected number of correct nodes that an operation rules out, weighted.

    The whole cost of a choice thus falls due at once, and a narrow beam is enough.
    """

    def __init__(
        self, outline: UnitOutline, blocks: Iterable[tuple[int, Spans, NDArray]], weight: float
    ) -> None:
        self._outline = outline
        self._spans = spans = Spans([group for tier in outline.tiers for group in tier.groups])
        self._scores = scores = np.concatenate([scores for _, _, scores in blocks])
        chart = spans.chart(scores[:, layout.AS_NODE], scores[:, layout.AS_LEFT])
        as_node, nuclearities = chart.as_node, _nuclearities(chart, scores)
        so_far = spans.sums_to_shorter(as_node)
        self._rows = (spans.offsets - np.arange(len(spans.offsets)) - 1).tolist()
        """Plus k, the span from a unit up to unit k."""
        self._closed_here = (weight * as_node).tolist()
        self._closed_later = (weight * (so_far[spans.offsets[spans.first + 1] - 1] - so_far)).tolist()
        self._nuclearities = weight * (nuclearities - nuclearities.max(axis=1, keepdims=True))

    def attachments(self, lowest: Place, unit: int) -> list[float]:
        """For attaching a unit at each node of the right frontier, from the lowest up.

        The nodes below that one can grow no more, and those above it cannot end here.
        """
        spans, place = [self._rows[lowest.unit] + unit], lowest
        while place.above:
            place = place.above.place
            spans.append(self._rows[place.unit] + unit)
        scores = [0.0]
        for lower, higher in pairwise(spans):
            scores.append(scores[-1] + self._closed_here[higher] - self._closed_later[lower])
        unclosed = sum(self._closed_here[span] for span in spans[1:])
        return [score - unclosed for score in scores]

    def nuclearities(self, first: int, unit: int) -> Mapping[str, float]:
        """For the relation between the units from `first` on and a unit. The likeliest costs nothing."""
        return dict(zip(NUCLEARITIES, self._nuclearities[self._rows[first] + unit].tolist(), strict=True))

    def with_relations(self, tree: Tree, names: Sequence[str]) -> list[Join]:
        """The joins of a tree that the beam has built, each with its likeliest relation."""
        clauses, inner = self._outline.clauses, tree.nodes[tree.clause_count :]
        tiers = [
            {clauses[unit].start: unit for unit in units} | {tree.clause_count: units.stop}
            for _, units, _ in reversed(self._outline.tiers)
        ]
        nodes = []
        for node in inner:
            split = tree.nodes[node.right].first
            unit_at = next(each for each in tiers if split in each)  # the tier in which it was joined
            first, middle, last = unit_at[node.first], unit_at[split], unit_at[node.last + 1] - 1
            nodes.append([(first, middle - 1), (middle, last), (first, last)])
        spans = self._spans.number(*np.array(nodes, np.intp).reshape(-1, 3, 2).T)
        nuclearities = np.array([NUCLEARITIES.index(node.nuc) for node in inner], np.intp)
        relations = likeliest_relations(self._scores, spans, nuclearities, names)
        return [(*node[:3], relation) for node, relation in zip(inner, relations, strict=True)]


def _nuclearities(chart: Chart, scores: NDArray) -> NDArray:
    """For each span as a left child. Its sibling's extent is still open, so the likely ones are averaged."""
    expected = np.zeros((len(scores), len(NUCLEARITIES)), np.float32)
    as_parent, as_right = scores[:, layout.NUC_AS_PARENT], scores[:, layout.NUC_AS_RIGHT]
    for parents, lefts, rights, probabilities in chart.splits:
        expected[lefts] += probabilities[..., None] * (as_parent[parents, None] + as_right[rights])
    log_odds = scores[:, layout.NUC_AS_LEFT] + expected / (chart.as_left[:, None] + 1e-30)
    odds = np.exp(log_odds - log_odds.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)

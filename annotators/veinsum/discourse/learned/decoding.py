"""From the span network's scores to nodes and their labels."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from veinsum.core.tree import NUCLEARITIES, RELATIONS, Join
from veinsum.discourse.learned import inputs as layout
from veinsum.discourse.learned.spans import Integers, Spans
from veinsum.discourse.levels import UnitOutline


def likeliest_joins(
    outline: UnitOutline,
    blocks: Iterable[tuple[int, Spans, NDArray]],
    allowed: Sequence[str],
    names: Sequence[str],
) -> list[Join]:
    """The tree with the most correct nodes to be expected, whose nuclearities are among those `allowed`."""
    barred = np.array([0 if nuc in allowed else np.inf for nuc in NUCLEARITIES])
    joins: list[Join] = []
    for start, spans, scores in blocks:
        chart = spans.chart(scores[:, layout.AS_NODE], scores[:, layout.AS_LEFT])
        left, right, parent = nodes = spans.best_nodes(chart.as_node)
        log_odds = scores[left, layout.NUC_AS_LEFT] + scores[right, layout.NUC_AS_RIGHT]
        nuclearities = (log_odds + scores[parent, layout.NUC_AS_PARENT] - barred).argmax(1)
        joins += zip(
            [outline.clauses[start + unit].start for unit in spans.first[parent].tolist()],
            [outline.clauses[start + unit].stop - 1 for unit in spans.last[parent].tolist()],
            map(NUCLEARITIES.__getitem__, nuclearities.tolist()),
            likeliest_relations(scores, nodes, nuclearities, names),
            strict=True,
        )
    return joins


def likeliest_relations(
    scores: NDArray, nodes: Integers, nuclearities: Integers, names: Sequence[str]
) -> list[str]:
    """Of the `names` that the model has learned. `nodes` is [left child, right child, parent; node]."""
    left, right, parent = nodes
    if not names:
        return [""] * len(parent)
    given = scores[parent, layout.RELATION_AS_PARENT].reshape(-1, len(NUCLEARITIES), len(RELATIONS))
    log_odds = scores[left, layout.RELATION_AS_LEFT] + scores[right, layout.RELATION_AS_RIGHT]
    log_odds += given[np.arange(len(parent)), nuclearities]
    return [names[best] for best in log_odds[:, list(map(RELATIONS.index, names))].argmax(1).tolist()]

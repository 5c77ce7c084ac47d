"""A gold tree laid over our own analysis of its text."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from veinsum.core.document import Document
from veinsum.core.tree import NUCLEARITIES, RELATIONS, relation_class
from veinsum.discourse.learned.inputs import Inputs
from veinsum.discourse.learned.spans import Spans
from veinsum.discourse.levels import UnitOutline
from veinsum.models.word_pieces import Windows

GOLD_BONUS = 8.0
"""The log-odds of a gold node in the target. Where our clauses allow no gold tree, the nearest are meant."""
UNNAMED = -1
"""The label of a relation that has no class."""


class TreeExample:
    def __init__(self, ours: Document, gold: Document, windows: Windows | None) -> None:
        assert gold.tree
        self.windows = windows
        outline = UnitOutline(ours)
        inputs = Inputs(ours, outline)
        self.cues, self.clause_tokens = list(inputs.cues()), inputs.clause_tokens
        self.tiers = [block.arrays for (block,) in inputs.tiers(np.inf)]
        self.spans = spans = Spans([group for tier in outline.tiers for group in tier.groups])
        offsets = [ours.offsets(clause) for clause in ours.clauses]
        begins = [offsets[clauses[0]][0] for clauses in outline.clauses]
        ends = [offsets[clauses[-1]][1] for clauses in outline.clauses]
        extents = [
            (begins[i], ends[j]) for i, j in zip(spans.first.tolist(), spans.last.tolist(), strict=True)
        ]

        units = [gold.offsets(clause) for clause in gold.clauses]
        gold_extents = [(units[node.first][0], units[node.last][1]) for node in gold.tree.nodes]
        is_gold = np.fromiter(map(set(gold_extents).__contains__, extents), np.float32)
        self.target = np.stack(spans.chart(GOLD_BONUS * is_gold, 0 * is_gold)[:2], axis=1)
        """For each span, how probable it should be as a node and as a left child."""

        lefts = {extents[span]: span for span in np.flatnonzero(is_gold * (spans.room[spans.last] > 1))}
        rows = []
        for node, (_, end) in zip(gold.tree.nodes, gold_extents, strict=True):
            if not node.is_leaf and (left := lefts.get(gold_extents[node.left])) is not None:
                first, split = int(spans.first[left]), int(spans.last[left]) + 1
                relation = relation_class(node.relation)
                labels = NUCLEARITIES.index(node.nuc), RELATIONS.index(relation) if relation else UNNAMED
                rows += [
                    (left, spans.number(split, last), spans.number(first, last), *labels)
                    for last in range(split, spans.group_stop[first])
                    if ends[last] == end
                ]
        self.nodes = np.array(rows, np.int64).reshape(-1, 5).T
        """[left child, right child, parent, nuclearity, relation; each gold node that our units allow]"""


def common_cues(examples: Sequence[TreeExample], least: int) -> list[str]:
    """Those of at least so many examples, after an empty one for all the others."""
    counts = Counter(cue for example in examples for cue in set(example.cues))
    return ["", *sorted(cue for cue, count in counts.items() if count >= min(least, len(examples)))]

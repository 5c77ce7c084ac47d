"""The paper's summaries: vein expressions (D5.1 3.4.1 and 3.4.2)."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from veinsum.core.tree import Tree

EntityMethod = Literal["lowest-node", "best-vein", "union", "histogram"]


def general_summary(tree: Tree) -> list[int]:
    return tree.vein(tree.root).clauses


def clause_summary(tree: Tree, clause: int) -> list[int]:
    return tree.vein(clause).clauses


def entity_summary(tree: Tree, mentions: Sequence[int], method: EntityMethod, threshold: float) -> list[int]:
    """`mentions` has the clause of each mention. `threshold` is the histogram's, as a share of the veins."""
    if method == "lowest-node":
        return tree.vein(tree.lowest_covering(mentions)).clauses
    counts = Counter(mentions)
    veins = (clause_summary(tree, clause) for clause in counts)
    if method == "best-vein":
        return max(veins, key=lambda vein: sum(counts[clause] for clause in vein))
    histogram = Counter(clause for vein in veins for clause in vein)
    least = threshold * len(counts) if method == "histogram" else 0
    return sorted(clause for clause, count in histogram.items() if count >= least)


def by_nuclearity(tree: Tree, first: Sequence[int]) -> list[int]:
    """All clauses in the order in which a length is filled: a vein, then the others by their depth."""
    depths, preferred = tree.satellite_depths(), set(first)
    return sorted(range(tree.clause_count), key=lambda clause: (clause not in preferred, depths[clause]))

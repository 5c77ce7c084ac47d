"""The parts of an interrupted clause are equals: neither may be cut without the other."""

from collections.abc import Sequence

from veinsum.core.document import Clause
from veinsum.core.tree import Tree


def unite_parts(tree: Tree, clauses: Sequence[Clause]) -> Tree:
    """Make every part a nucleus all the way up to the node that joins it to the first part, which is N_N."""
    nuclei: set[int] = set()
    for index, clause in enumerate(clauses):
        if clause.continues >= 0:
            top = tree.lowest_covering([clause.continues, index])
            for node in (clause.continues, index):
                while node != top:
                    nuclei.add(node)
                    node = tree.parents[node]
    if all(map(tree.is_nucleus, nuclei)):
        return tree
    joins = []
    for first, last, nuc, left, right, relation in tree.nodes[tree.clause_count :]:
        if (left in nuclei and nuc == "S_N") or (right in nuclei and nuc == "N_S"):
            nuc = "N_N" if left in nuclei and right in nuclei else nuc[::-1]
        joins.append((first, last, nuc, relation))
    return Tree(tree.clause_count, joins)

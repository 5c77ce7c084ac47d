"""The parts of an interrupted clause are equals: neither may be cut without the other."""

from collections.abc import Sequence

from veinsum.core.document import Clause
from veinsum.core.tree import Tree


def unite_parts(tree: Tree, clauses: Sequence[Clause]) -> Tree:
    """Make every part a nucleus all the way up to the node that joins it to the first part.

    That node is N_N and, if the tree has relations, `same-unit`.
    """
    nuclei: set[int] = set()
    for index, clause in enumerate(clauses):
        if clause.continues >= 0:
            top = tree.lowest_covering([clause.continues, index])
            for node in (clause.continues, index):
                while node != top:
                    nuclei.add(node)
                    node = tree.parents[node]
    if not nuclei:
        return tree
    joins = []
    for first, last, nuc, left, right, relation in tree.nodes[tree.clause_count :]:
        if left in nuclei and right in nuclei:
            nuc, relation = "N_N", relation and "same-unit"
        elif (left in nuclei and nuc == "S_N") or (right in nuclei and nuc == "N_S"):
            nuc = nuc[::-1]
        joins.append((first, last, nuc, relation))
    return Tree(tree.clause_count, joins)

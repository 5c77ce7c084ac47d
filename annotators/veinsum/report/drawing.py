"""Discourse trees as the data that static/tree.js draws."""

from typing import Any

from veinsum.core.document import Document
from veinsum.formats.annotations.rst import require_tree

type Drawing = dict[str, Any]


def export_tree(document: Document) -> Drawing:
    """Every vein holds the root's head, so each is stored as a change to its parent's."""
    tree = require_tree(document)
    nodes: list[dict[str, Any]] = []
    for index, node in enumerate(tree.nodes):
        nodes.append(
            {
                "first": node.first,
                "last": node.last,
                "parent": tree.parents[index],
                "nucleus": tree.is_nucleus(index),
            }
        )
        if not node.is_leaf:
            nodes[-1] |= {"nuc": node.nuc, "left": node.left, "right": node.right, "relation": node.relation}
    pending: list[tuple[int, set[int]]] = [(tree.root, set())]
    while pending:
        index, inherited = pending.pop()
        vein = tree.vein(index)
        clauses = set(vein.clauses)
        adds = clauses - inherited
        change = {"adds": adds, "marks": adds.intersection(vein.marked), "drops": inherited - clauses}
        nodes[index] |= {name: sorted(members) for name, members in change.items() if members}
        if not (node := tree.nodes[index]).is_leaf:
            pending += [(node.left, clauses), (node.right, clauses)]
    return {"clauses": [" ".join(document.covered(c).split()) for c in document.clauses], "nodes": nodes}

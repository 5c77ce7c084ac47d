"""Discourse trees as the data that static/tree.js draws, and how two of them agree."""

from itertools import zip_longest
from typing import Any

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.evaluation.discourse import Nodes, parseval
from veinsum.formats.annotations.rst import require_tree

Drawing = dict[str, Any]
Extents = dict[tuple[int, int], tuple[int, dict[str, Any]]]
"""The index and the data of each node, by where it begins and ends."""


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
            nodes[-1] |= {"nuc": node.nuc, "left": node.left, "right": node.right}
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


def compare_trees(parsed: Document, gold: Document) -> tuple[dict[str, Drawing], dict[str, float]]:
    """Both drawings, with each node's `twin` and `match` in the other; and Parseval's F1."""
    drawings = {"parsed": export_tree(parsed), "gold": export_tree(gold)}
    _check_same_text(*(_letters("".join(drawing["clauses"])) for drawing in drawings.values()))
    ours, theirs = (_by_extent(drawing) for drawing in drawings.values())
    for one, other in ((ours, theirs), (theirs, ours)):
        for extent, (_, node) in one.items():
            twin, counterpart = other.get(extent, (-1, None))
            node["twin"] = twin
            if "nuc" in node:
                nuc = counterpart and counterpart.get("nuc")
                node["match"] = "same" if nuc == node["nuc"] else "span" if nuc else "other"
    figures = parseval([(_forks(ours), _forks(theirs))])
    return drawings, {"Spans": figures["span"], "Spans with nuclearity": figures["nuclearity"]}


def _forks(extents: Extents) -> Nodes:
    return {(*extent, node["nuc"]) for extent, (_, node) in extents.items() if "nuc" in node}


def _letters(text: str) -> str:
    """Corpora respace a text and respell its punctuation, so places are counted in letters and digits."""
    return "".join(filter(str.isalnum, text)).casefold()


def _check_same_text(ours: str, theirs: str) -> None:
    if ours != theirs:
        at = next(at for at, (a, b) in enumerate(zip_longest(ours, theirs)) if a != b)
        raise VeinsumError(
            f"the gold tree is of another text: it has '{theirs[at : at + 30]}' where the text has "
            f"'{ours[at : at + 30]}'; give the tree of this very text"
        )


def _by_extent(drawing: Drawing) -> Extents:
    places = [0]
    for clause in drawing["clauses"]:
        places.append(places[-1] + len(_letters(clause)))
    return {
        (places[node["first"]], places[node["last"] + 1]): (index, node)
        for index, node in enumerate(drawing["nodes"])
    }

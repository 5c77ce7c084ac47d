"""How a parsed tree and a gold one agree."""

from itertools import zip_longest
from typing import Any

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.evaluation.discourse import Nodes, parseval
from veinsum.report.drawing import Drawing, export_tree

type Extents = dict[tuple[int, int], tuple[int, dict[str, Any]]]
"""The index and the data of each node, by where it begins and ends."""

_FIGURES = {"span": "Spans", "nuclearity": "Spans with nuclearity", "full": "With relations too"}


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
    return drawings, {_FIGURES[name]: figure for name, figure in figures.items()}


def _forks(extents: Extents) -> Nodes:
    return {
        (*extent, node["nuc"], node["relation"]) for extent, (_, node) in extents.items() if "nuc" in node
    }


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

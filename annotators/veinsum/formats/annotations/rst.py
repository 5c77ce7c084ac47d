"""What the formats of RST trees share: above all, the way from n-ary relations to a binary tree."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from veinsum.core.document import Clause, Document, link_same_units
from veinsum.core.errors import VeinsumError
from veinsum.core.tree import Node, Tree, relation_class
from veinsum.formats.annotations.gold import Record

NamedJoin = tuple[int, int, str, str]
"""First unit, last unit, nuclearity, and the relation as the file names it."""

_HEADINGS = ("organization-heading", "heading")


def require_tree(document: Document) -> Tree:
    if document.tree is None:
        raise VeinsumError("there is no discourse tree to write; run the 'discourse' pipeline on some text")
    return document.tree


def relation_name(node: Node) -> str:
    """Files need a name even where the tree knows only the nuclearity."""
    return node.relation or ("multinuclear" if node.nuc == "N_N" else "satellite")


def set_units(document: Document, starts: Sequence[int], joins: Iterable[NamedJoin] | None) -> None:
    """Give a document the units that begin at some tokens as its clauses, with their tree if there is one.

    A unit that holds several sentences is cut, and its parts are joined again as N_N.
    """
    openings = sorted({*starts, *(sentence.start for sentence in document.sentences)})
    document.clauses = [Clause(*each) for each in pairwise([*openings, len(document.tokens)])]
    if joins is None:
        return
    edges = [0, *(bisect_left(openings, start) for start in starts[1:]), len(openings)]
    nodes = {(first, stop - 1): ("N_N", "") for at, stop in pairwise(edges) for first in range(at, stop - 1)}
    for first, last, nuc, name in sorted(joins, key=lambda join: join[1] - join[0]):
        if edges[first] < edges[last + 1] - 1:  # two units may begin in one fused token
            nodes.setdefault((edges[first], edges[last + 1] - 1), (nuc, relation_class(name)))
    document.tree = Tree(len(openings), [(*span, *label) for span, label in nodes.items()])
    link_same_units(document.clauses, document.tree)


def unit_document(record: Record) -> Document:
    """An RST file's text with its units and tree. It has no tokens yet."""
    begins = [begin for begin, _ in record["edus"]]
    joins = [
        (bisect_left(begins, begin), bisect_left(begins, end) - 1, nuc, relation)
        for (begin, end, nuc), relation in zip(record["tree"], record["relations"], strict=True)
    ]
    offsets = [(begin, end) for begin, end in record["edus"]]
    return Document(record["text"], tree=Tree(len(begins), joins), clause_offsets=offsets)


class Part(NamedTuple):
    """The units `first` to `last`, with the relation that they bear to their siblings."""

    first: int
    last: int
    relation: str = ""


class RstTree:
    """Collects a file's relations as binary nodes."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.units: list[str] = []
        self.joins: list[NamedJoin] = []
        self.headings: list[Part] = []

    def add_unit(self, text: str) -> Part:
        self.units.append(text)
        return Part(len(self.units) - 1, len(self.units) - 1)

    def relate(self, nuclei: Sequence[Part], satellites: Sequence[Part], line: int) -> Part:
        """Nuclei branch to the right. Satellites attach nearest first, those on the right before the left."""
        *others, whole = sorted(nuclei)
        for nucleus in reversed(others):
            whole = self._join(nucleus, whole, "N_N", nucleus.relation, line)
        for satellite in sorted(part for part in satellites if part.first > whole.first):
            whole = self._join(whole, satellite, "N_S", satellite.relation, line)
        for satellite in sorted((part for part in satellites if part.first < whole.first), reverse=True):
            whole = self._join(satellite, whole, "S_N", satellite.relation, line)
        return whole

    def _join(self, left: Part, right: Part, nuc: str, relation: str, line: int) -> Part:
        if left.last + 1 != right.first:
            raise VeinsumError(
                f"{self.name}:{line}: a relation joins units {left.last + 1} and {right.first + 1}, "
                "which are not neighbours; attach the units between them"
            )
        if nuc == "S_N" and relation.lower() in _HEADINGS:
            self.headings.append(left)
        self.joins.append((left.first, right.last, nuc, relation))
        return Part(left.first, right.last)

    def record(self) -> Record:
        """`text`, `edus`, `tree` and `relations`, as in a gold file.

        A heading is a paragraph, and a blank line or <P> at the edge of a unit ends one.
        """
        openings = {unit for heading in self.headings for unit in (heading.first, heading.last + 1)}
        pieces: list[str] = []
        edus, length, gap = [], 0, ""
        for index, unit in enumerate(self.units):
            unit = unit.replace("<P>", "\n\n")
            if pieces and (index in openings or re.match(r"\s*\n\s*\n", unit)):
                gap = "\n\n"
            pieces.append(gap + " ".join(unit.split()))
            edus.append([length + len(gap), length + len(pieces[-1])])
            length += len(pieces[-1])
            gap = "\n\n" if unit[len(unit.rstrip()) :].count("\n") > 1 else " "
        return {
            "id": PurePath(self.name).stem,
            "text": "".join(pieces),
            "edus": edus,
            "tree": [[edus[first][0], edus[last][1], nuc] for first, last, nuc, _ in self.joins],
            "relations": [relation_class(relation) for *_, relation in self.joins],
        }

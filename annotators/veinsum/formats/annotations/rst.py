"""What the formats of RST trees share: above all, the way from n-ary relations to a gold record."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.tree import Tree
from veinsum.formats.annotations.gold import Record


def require_tree(document: Document) -> Tree:
    if document.tree is None:
        raise VeinsumError("there is no discourse tree to write; run the 'discourse' pipeline on some text")
    return document.tree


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
        self.joins: list[tuple[int, int, str, str]] = []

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
        self.joins.append((left.first, right.last, nuc, relation))
        return Part(left.first, right.last)

    def record(self) -> Record:
        """`text`, `edus` and `tree` as in a gold file, and in `relations` the name of each node of `tree`.

        A blank line or <P> at the edge of a unit ends a paragraph.
        """
        pieces: list[str] = []
        edus, length, gap = [], 0, ""
        for unit in self.units:
            unit = unit.replace("<P>", "\n\n")
            if pieces and re.match(r"\s*\n\s*\n", unit):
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
            "relations": [relation for *_, relation in self.joins],
        }

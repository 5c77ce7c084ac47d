"""Clauses and trees in CoNLL-U: DISRPT's `Seg=B-seg`, and GUM's `Discourse=relation:unit->head:depth`.

GUM writes a tree as dependencies between units. A satellite depends on its nucleus, and a later nucleus,
marked `_m`, on the first. The depth orders the dependents of one head, from the lowest node upwards.
"""

import heapq
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.conllu_rows import Row
from veinsum.formats.annotations.rst import NamedJoin, Part, RstTree, relation_name, set_units

_ARC = re.compile(r"([^:]*?)(_m)?(?:_r)?:(\d+)(?:->(\d+))?(?::(\d+))?")


class _Arc(NamedTuple):
    unit: int
    head: int
    depth: int
    relation: str
    is_nucleus: bool


def read_discourse(document: Document, rows: Sequence[Row]) -> None:
    """`rows` are those of the document's tokens. An excerpt of a tree gives its clauses alone."""
    marks = {index: mark for index, row in enumerate(rows) if (mark := row.mark("Discourse"))}
    if marks:
        try:
            joins = _joins(list(marks.values()))
        except VeinsumError as error:
            document.warnings.append(
                f"its Discourse marks make no tree ({error}), so only the units are kept"
            )
            joins = None
        set_units(document, list(marks), joins)
    elif starts := [n for n, row in enumerate(rows) if row.mark("Seg") == "B-seg" or row.mark("BeginSeg")]:
        set_units(document, starts, None)


def _joins(marks: Sequence[str]) -> list[NamedJoin]:
    matches = [found for mark in marks if (found := _ARC.match(mark))]
    units = {found[3]: unit for unit, found in enumerate(matches)}
    if len(units) < len(marks) or any(found[4] and found[4] not in units for found in matches):
        raise VeinsumError("a unit or its head is missing")
    dependents: dict[int, list[_Arc]] = defaultdict(list)
    for unit, found in enumerate(matches):
        head = units.get(found[4], -1)
        dependents[head].append(_Arc(unit, head, int(found[5] or 0), found[1], bool(found[2])))
    top_down = list(dependents[-1])
    for arc in top_down:
        top_down += dependents[arc.unit]
    if len(top_down) < len(marks):
        raise VeinsumError("the heads form a cycle")
    tree, parts = RstTree("Discourse"), dict[int, Part]()
    for arc in reversed(top_down):
        whole = Part(arc.unit, arc.unit)
        right = [each for each in dependents[arc.unit] if each.unit > arc.unit]
        left = [each for each in reversed(dependents[arc.unit]) if each.unit < arc.unit]
        upwards = heapq.merge(right, left, key=lambda each: each.depth)
        for (_, are_nuclei), group in groupby(upwards, key=lambda each: (each.depth, each.is_nucleus)):
            members = [parts[each.unit] for each in group]
            if are_nuclei:
                whole = tree.relate(
                    [whole._replace(relation=members[0].relation), *members], (), arc.unit + 1
                )
            else:
                whole = tree.relate([whole], members, arc.unit + 1)
        parts[arc.unit] = whole._replace(relation=arc.relation)
    tree.relate([parts[root.unit]._replace(relation="") for root in dependents[-1]], (), 1)
    return tree.joins


def discourse_marks(document: Document) -> list[str]:
    """The value of `Discourse=` for each clause."""
    tree = document.tree
    assert tree is not None
    heads, depths = list(range(tree.clause_count)), [0] * tree.clause_count
    marks = [f"ROOT:{unit + 1}:0" for unit in heads]
    for node in tree.nodes[tree.clause_count :]:
        head, unit = heads[node.left], heads[node.right]
        if node.nuc == "S_N":
            head, unit = unit, head
        suffix = "_m" if node.nuc == "N_N" else ""
        marks[unit] = f"{relation_name(node)}{suffix}:{unit + 1}->{head + 1}:{depths[head]}:_"
        depths[head] += 1
        heads.append(head)
    return marks

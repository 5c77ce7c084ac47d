"""The discourse tree, with its heads and veins (D5.1 3.3.7)."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

NUCLEARITIES = ("N_N", "N_S", "S_N")
_NAMES_OF_CLASS = {
    "adversative": "antithesis concession contrast",
    "attribution": "",
    "causal": "cause result consequence",
    "context": "background circumstance",
    "contingency": "condition otherwise unless",
    "elaboration": "e-elaboration example",
    "evaluation": "interpretation comment",
    "explanation": "evidence justify motivation reason",
    "joint": "list sequence conjunction disjunction",
    "mode": "means manner",
    "organization": "preparation heading textualorganization",
    "purpose": "enablement",
    "restatement": "summary",
    "same-unit": "",
    "topic": "solutionhood question",
}
_CLASS_OF_NAME = {name: kind for kind, names in _NAMES_OF_CLASS.items() for name in (kind, *names.split())}
RELATIONS = tuple(_NAMES_OF_CLASS)
"""The classes of the GUM corpus."""

Join = tuple[int, int, str] | tuple[int, int, str, str]
"""An inner node: its first clause, its last clause, its nuclearity and, if known, its relation."""


def relation_class(name: str) -> str:
    """The class of a relation as RST corpora name it, such as "joint-list" or "Volitional-Cause"; or ""."""
    name = name.lower().removesuffix("_r").removesuffix("_m").replace("_", "-")
    return next((_CLASS_OF_NAME[part] for part in (name, *name.split("-")) if part in _CLASS_OF_NAME), "")


class Node(NamedTuple):
    """Covers the clauses `first` to `last`, both included. `left` and `right` index the tree's nodes."""

    first: int
    last: int
    nuc: str = ""
    left: int = -1
    right: int = -1
    relation: str = ""
    """One of RELATIONS; empty on a leaf, and where the tree's maker names none."""

    @property
    def is_leaf(self) -> bool:
        return self.left < 0


class Vein(NamedTuple):
    clauses: list[int]
    marked: list[int]
    """Those of the clauses that a left satellite lends, and that a right satellite would not inherit."""


class Tree:
    """A binary tree over clauses. Node i is the leaf of clause i; inner nodes follow their children."""

    def __init__(self, clause_count: int, joins: Iterable[Join]) -> None:
        """`joins` may come in any order."""
        self.clause_count = clause_count
        self.nodes = [Node(clause, clause) for clause in range(clause_count)]
        starting_at = list(range(clause_count))
        for first, last, nuc, *relation in sorted(joins, key=lambda join: (join[1], -join[0])):
            left = starting_at[first]
            middle = self.nodes[left].last + 1
            if middle > last or self.nodes[starting_at[middle]].last != last or nuc not in NUCLEARITIES:
                raise ValueError(f"the node over clauses {first + 1} to {last + 1} is not a binary relation")
            starting_at[first] = len(self.nodes)
            self.nodes.append(Node(first, last, nuc, left, starting_at[middle], *relation))
        if len(self.nodes) != 2 * clause_count - 1 or self.nodes[-1][:2] != (0, clause_count - 1):
            raise ValueError("the nodes do not join all clauses in one binary tree")
        self.root = len(self.nodes) - 1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tree) and self.nodes == other.nodes

    def joins(self) -> list[tuple[int, int, str, str]]:
        return [(node.first, node.last, node.nuc, node.relation) for node in self.nodes[self.clause_count :]]

    @cached_property
    def parents(self) -> list[int]:
        parents = [-1] * len(self.nodes)
        for index in range(self.clause_count, len(self.nodes)):
            parents[self.nodes[index].left] = parents[self.nodes[index].right] = index
        return parents

    def is_nucleus(self, node: int) -> bool:
        if node == self.root:
            return True
        parent = self.nodes[self.parents[node]]
        return parent.nuc != ("S_N" if parent.left == node else "N_S")

    def head(self, node: int) -> list[int]:
        """A leaf's head is its clause; an inner node's, the heads of its nuclear children."""
        head, pending = [], [node]
        while pending:
            first, _, nuc, left, right, _ = self.nodes[pending.pop()]
            if left < 0:
                head.append(first)
                continue
            if nuc != "N_S":
                pending.append(right)
            if nuc != "S_N":
                pending.append(left)
        return head

    def vein(self, node: int) -> Vein:
        """The clauses needed to understand a node in the whole text.

        The paper's top-down rules are read upwards, so one vein costs only its own length:
        the root gives its head; a satellite adds its head; a right nucleus adds its left satellite's
        head, marked; a right satellite removes the marked clauses above it (`simpl`).
        """
        plain, marked, simplified = list(self._root_head), [], False
        node = self._next_step[node]
        while node != self.root:
            parent = self.parents[node]
            if not self.is_nucleus(node):
                plain += self._satellite_heads[node]
                simplified |= self.nodes[parent].right == node
            elif not simplified:
                marked += self._satellite_heads[self.nodes[parent].left]
            node = self._next_step[parent]
        return Vein(sorted(plain + marked), sorted(marked))

    def satellite_depths(self) -> list[int]:
        """For each node, how many satellites lie on its path from the root."""
        depths = [0] * len(self.nodes)
        for node in reversed(range(self.root)):
            depths[node] = depths[self.parents[node]] + (not self.is_nucleus(node))
        return depths

    def lowest_covering(self, clauses: Sequence[int]) -> int:
        """The lowest node that covers all of some clauses."""
        node, last = min(clauses), max(clauses)
        while self.nodes[node].last < last:
            node = self.parents[node]
        return node

    def node_types(self, sentences: Sequence[int], paragraphs: Sequence[int]) -> list[str]:
        """The paper's TYPE of each node, given the sentence and the paragraph of each clause."""

        def covers_one(units: Sequence[int], first: int, last: int) -> bool:
            opens = first == 0 or units[first - 1] != units[first]
            closes = last + 1 == len(units) or units[last + 1] != units[last]
            return opens and closes and units[first] == units[last]

        def node_type(node: Node) -> str:
            if node.is_leaf:
                return "LEAF"
            if covers_one(paragraphs, node.first, node.last):
                return "PARAGRAPH"
            return "SENTENCE" if covers_one(sentences, node.first, node.last) else "RELATION"

        return [node_type(node) for node in self.nodes]

    @cached_property
    def _root_head(self) -> list[int]:
        return self.head(self.root)

    @cached_property
    def _satellite_heads(self) -> dict[int, list[int]]:
        return {node: self.head(node) for node in range(self.root) if not self.is_nucleus(node)}

    @cached_property
    def _next_step(self) -> list[int]:
        """For each node, the nearest at or above it whose vein is not simply its parent's."""
        steps = list(range(len(self.nodes)))
        for index in range(self.root, self.clause_count - 1, -1):
            node = self.nodes[index]
            if node.nuc != "S_N":
                steps[node.left] = steps[index]
            if node.nuc == "N_N":
                steps[node.right] = steps[index]
        return steps

"""The heuristics of D5.1 3.3.6 to 3.3.13. Each scores one operation from 0 to 1."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from veinsum.discourse.atlas.centering import Transition, transitions
from veinsum.discourse.atlas.frontier import Site, ancestors, principal_vein, referentiality_domain
from veinsum.discourse.atlas.referents import Anaphor, Referents

NEUTRAL = 0.5
"""The score where there is nothing to judge."""


@dataclass
class Operation:
    """An adjunction or a substitution, seen through the tree that it gives."""

    tree: Site
    referents: Referents
    summary_share: tuple[float, float]
    """MIN_LIMIT and MAX_LIMIT."""
    depth: float
    """From 0 at the top of the frontier to 1 at its lowest node."""
    is_substitution: bool

    @cached_property
    def domain(self) -> list[int]:
        return referentiality_domain(self.tree.place)

    @cached_property
    def domain_entities(self) -> set[int]:
        return self.referents.entities(self.domain)

    @cached_property
    def principal_vein(self) -> tuple[int, ...]:
        return principal_vein(self.tree)

    @property
    def principal_parts(self) -> tuple[Sequence[int], Sequence[int]]:
        """The principal vein before the material node, and within it."""
        cut = bisect_left(self.principal_vein, self.tree.subtree.first)
        return self.principal_vein[:cut], self.principal_vein[cut:]

    @cached_property
    def anaphors(self) -> list[Anaphor]:
        """Those of the material node that reach out of it."""
        return self.referents.reaching_out(self.tree.subtree.first, self.tree.subtree.last)


Heuristic = Callable[[Operation], float]


def _mean(scores: Sequence[float]) -> float:
    return sum(scores) / len(scores) if scores else NEUTRAL


def _last_transition(operation: Operation, before: Sequence[int]) -> float:
    clauses = [*before[-2:], operation.tree.subtree.head[0]]
    found = transitions([operation.referents.centers[clause] for clause in clauses])
    return found[-1] / Transition.CONTINUATION


def centering(operation: Operation) -> float:
    """3.3.6: the transition to the material node from the clause before it on its vein."""
    return _last_transition(operation, operation.domain)


def vein_centering(operation: Operation) -> float:
    """3.3.7: the transition by which the material node extends the principal vein, the general summary."""
    before, added = operation.principal_parts
    return _last_transition(operation, before) if before and added else 0.0


def adjunction(operation: Operation) -> float:
    """3.3.8: the lower on the frontier, the better."""
    return operation.depth


def minimum_domain(operation: Operation) -> float:
    """3.3.9: of the domains that satisfy a reference, the fewer referents, the better."""
    entities = operation.domain_entities
    satisfied = sum(anaphor.entity in entities for anaphor in operation.anaphors)
    return satisfied / len(entities) if satisfied else 0.0


def references(operation: Operation) -> float:
    """3.3.10: where the antecedents of the material node lie in its domain."""
    previous = operation.referents.centers[operation.domain[-1]]
    return _mean([anaphor.score(previous, operation.domain_entities) for anaphor in operation.anaphors])


def vein_references(operation: Operation) -> float:
    """3.3.10: where the clauses that join the principal vein find their antecedents on it."""
    referents, (before, added) = operation.referents, operation.principal_parts
    if not added:
        return NEUTRAL
    previous, seen, scores = referents.entities(before[-1:]), referents.entities(before), []
    for clause in added:
        scores += [anaphor.score(previous, seen) for anaphor in referents.anaphors[clause]]
        previous = referents.entities([clause])
        seen |= previous
    return _mean(scores)


def substitution(operation: Operation) -> float:
    """3.3.11: if a substitution node is open, consume it."""
    return float(operation.is_substitution)


def limit(operation: Operation) -> float:
    """3.3.12: 1 while the principal vein has the wanted share of the words so far, falling to 0 outside."""
    words, (low, high) = operation.referents.words_before, operation.summary_share
    first = min(relation.left.first for relation in ancestors(operation.tree.place))
    kept = sum(words[clause + 1] - words[clause] for clause in operation.principal_vein)
    share = kept / (words[operation.tree.subtree.last + 1] - words[first])
    return share / low if share < low else (1 - share) / (1 - high) if share > high else 1.0

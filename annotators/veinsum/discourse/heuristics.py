"""The heuristics of D5.1 3.3.6 to 3.3.13. Each scores one operation from 0 to 1."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from veinsum.discourse.centering import Transition, transitions
from veinsum.discourse.frontier import Site, ancestors, principal_vein, referentiality_domain
from veinsum.discourse.referents import Anaphor, Referents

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

    @cached_property
    def anaphors(self) -> list[Anaphor]:
        """Those of the material node that reach out of it."""
        return self.referents.reaching_out(self.tree.subtree.first, self.tree.subtree.last)


Heuristic = Callable[[Operation], float]


def _mean(scores: Sequence[float]) -> float:
    return sum(scores) / len(scores) if scores else NEUTRAL


def _smoothness(operation: Operation, vein: Sequence[int]) -> list[float]:
    centers = [operation.referents.centers[clause] for clause in vein]
    return [transition / Transition.CONTINUATION for transition in transitions(centers)]


def centering(operation: Operation) -> float:
    """3.3.6: the transition to the material node from the clause before it on its vein."""
    return _smoothness(operation, [*operation.domain[-2:], operation.tree.subtree.head[0]])[-1]


def vein_centering(operation: Operation) -> float:
    """3.3.7: the transitions along the principal vein, which is the general summary."""
    return _mean(_smoothness(operation, operation.principal_vein))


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
    """3.3.10: where the antecedents of the principal vein lie on that vein."""
    referents, scores = operation.referents, []
    previous: Sequence[int] = ()
    seen: set[int] = set()
    for clause in operation.principal_vein:
        scores += [anaphor.score(previous, seen) for anaphor in referents.anaphors[clause]]
        previous = referents.centers[clause]
        seen.update(previous)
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

"""The heuristics of D5.1 3.3.6 to 3.3.13. Each scores one operation from 0 to 1."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from veinsum.discourse.atlas.centering import Transition
from veinsum.discourse.atlas.frontier import Site, ancestors, principal_vein, referentiality_domain
from veinsum.discourse.atlas.referents import Referents

NEUTRAL = 0.5
"""The score where there is nothing to judge."""


class Operation:
    """An adjunction or a substitution, seen through the tree that it gives."""

    def __init__(
        self,
        tree: Site,
        referents: Referents,
        summary_share: tuple[float, float],
        depth: float,
        is_substitution: bool,
    ) -> None:
        self.material, self.referents, self.is_substitution = tree.subtree, referents, is_substitution
        self.summary_share = summary_share
        """MIN_LIMIT and MAX_LIMIT."""
        self.depth = depth
        """From 0 at the top of the frontier to 1 at its lowest node."""
        self.first_clause = min(relation.left.first for relation in ancestors(tree.place))
        self.domain = referentiality_domain(tree.place)
        self.domain_entities = referents.entities(self.domain)
        self.principal_vein = vein = principal_vein(tree)
        cut = bisect_left(vein, self.material.first)
        self.principal_parts = vein[:cut], vein[cut:]
        """The principal vein before the material node, and within it."""
        self.anaphors = referents.reaching_out(self.material.first, self.material.last)
        """Those of the material node that reach out of it."""


Heuristic = Callable[[Operation], float]


def _mean(scores: Sequence[float]) -> float:
    return sum(scores) / len(scores) if scores else NEUTRAL


def _last_transition(operation: Operation, before: Sequence[int]) -> float:
    return operation.referents.transition(*before[-2:], operation.material.head[0]) / Transition.CONTINUATION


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
    kept = sum(words[clause + 1] - words[clause] for clause in operation.principal_vein)
    share = kept / (words[operation.material.last + 1] - words[operation.first_clause])
    return share / low if share < low else (1 - share) / (1 - high) if share > high else 1.0

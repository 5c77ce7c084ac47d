"""The RARE engine of D5.1 3.1.2: left to right, each expression evokes an entity or proposes a new one."""

import math

from veinsum.anaphora.atlas.entities import Entity, Resolution
from veinsum.anaphora.atlas.rules import RuleSet
from veinsum.anaphora.expressions import Expression
from veinsum.core.document import Link

CERTAIN = 6.0
"""What a certifying rule adds to a score when it is read as log-odds."""


def resolve_by_rules(
    expressions: list[Expression], candidates: list[list[int]], rules: RuleSet, threshold: float
) -> Resolution:
    """A certified entity wins, or else the best score from `threshold` up. Ties go to the most recent."""
    resolution = Resolution()
    for expression, earlier in zip(expressions, candidates, strict=True):
        judge = rules.judge(expression.features)
        nearest: dict[Entity, int] = {}
        for candidate in earlier:
            nearest.setdefault(resolution.entity_of[candidate], candidate)
        verdicts = {entity: judge(*entity.structure(rules)) for entity in nearest}
        allowed = {
            entity: verdict
            for entity, verdict in verdicts.items()
            if not verdict.demolished and not entity.nests_with(expression)
        }
        best = max(
            allowed, key=lambda entity: (allowed[entity].certified, allowed[entity].score), default=None
        )
        if best is None or not (allowed[best].certified or allowed[best].score >= threshold):
            resolution.propose(expression)
            continue
        scores = {entity: verdict.score + CERTAIN * verdict.certified for entity, verdict in allowed.items()}
        confidence = 1 / sum(math.exp(min(s - scores[best], 50)) for s in (threshold, *scores.values()))
        link = Link(expression.phrase, expressions[nearest[best]].phrase, confidence, allowed[best].fired)
        resolution.evoke(expression, best, link)
    return resolution

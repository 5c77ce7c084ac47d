"""The learned method: a softmax over each expression's candidates and a new entity."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from veinsum.anaphora.atlas.entities import Entity, Resolution
from veinsum.anaphora.atlas.rare import CERTAIN
from veinsum.anaphora.atlas.rules import RuleSet
from veinsum.anaphora.expressions import Expression
from veinsum.anaphora.learned.pairs import Pairs, Table, cues
from veinsum.core.document import Link
from veinsum.models.classifier import Classifier, Floats, load_classifier

BATCH = 1000
NEGLIGIBLE = 0.01
LEAST_CHANCE = {"pronoun": 0.05, "name": 0.2, "noun": 0.25}
"""What an entity needs to be evoked. A pronoun gets its best guess, so that the summary can keep its noun."""
LEAST_ANAPHORIC = 0.12
"""What all the entities need together. Below it a pronoun is taken to refer to nothing."""
DOUBTFUL = 0.7

Chances = list[tuple[int, float]]
"""An expression's likely antecedents, each with its probability."""


@dataclass
class Ranker:
    """`encoder` gives each expression its score for being new, a vector as anaphor and one as antecedent.

    `scorer` reads the two vectors and the pair's numbers. Its labels name those numbers, and the encoder's
    are the languages whose words it knows.
    """

    encoder: Classifier
    scorer: Classifier

    @classmethod
    def load(cls, folder: Path) -> "Ranker":
        return cls(load_classifier(folder / "encoder.npz"), load_classifier(folder / "scorer.npz"))

    def save(self, folder: Path) -> None:
        self.encoder.save(folder / "encoder.npz")
        self.scorer.save(folder / "scorer.npz")

    def antecedents(
        self, expressions: list[Expression], candidates: list[list[int]], rules: RuleSet, language: str
    ) -> Iterator[Chances]:
        """The likely antecedents of each expression, the nearest first."""
        names = cues(expressions, language if language in self.encoder.labels else "")
        batches = range(0, len(expressions), BATCH)
        vectors = np.vstack([self.encoder.scores(names[first : first + BATCH]) for first in batches])
        as_anaphor, as_antecedent = np.hsplit(vectors[:, 1:], 2)
        table = Table(expressions)
        for first in batches:
            batch = candidates[first : first + BATCH]
            pairs = table.pairs(batch, rules, first)
            ends = as_anaphor[pairs.anaphors], as_antecedent[pairs.antecedents]
            scores = self.scorer.scores(numbers=np.hstack([*ends, pairs.matrix(self.scorer.labels)]))
            log_odds = scores[:, 0] + self._unlearned(pairs, rules) - vectors[pairs.anaphors, 0]
            odds, rows = np.exp(np.minimum(log_odds, 50)), pairs.anaphors - first
            chances = odds / (1 + np.bincount(rows, odds)[rows])
            likely = chances > NEGLIGIBLE
            kept = list(zip(pairs.antecedents[likely].tolist(), chances[likely].tolist(), strict=True))
            edges = np.searchsorted(rows[likely], np.arange(len(batch) + 1)).tolist()
            yield from (kept[start:stop] for start, stop in pairwise(edges))

    def _unlearned(self, pairs: Pairs, rules: RuleSet) -> Floats:
        """A rule that training never met, a language's or a user's, adds its own score."""
        scores = np.zeros(len(pairs.anaphors), np.float32)
        for rule in rules.rules:
            if (name := "rule " + rule.name) in pairs.columns and name not in self.scorer.labels:
                scores[pairs.columns[name]] += 2 * CERTAIN if rule.kind == "certifying" else rule.score
        return scores


def resolve_by_ranking(
    expressions: list[Expression], antecedents: Iterator[Chances], rules: RuleSet
) -> Resolution:
    """Each expression evokes the entity whose mentions are likeliest together, unless a rule demolishes it.

    A third-person pronoun passes on its doubt: a link to it counts for every entity that it may stand for.
    """
    resolution = Resolution()
    doubts: dict[int, dict[Entity, float]] = {}
    for number, (expression, likely) in enumerate(zip(expressions, antecedents, strict=True)):
        features, entity_of = expression.features, resolution.entity_of
        chances: dict[Entity, float] = defaultdict(float)
        for antecedent, chance in likely:
            for entity, share in (doubts.get(antecedent) or {entity_of[antecedent]: 1.0}).items():
                chances[entity] += chance * share
        least = LEAST_CHANCE[features["TYPE"]] if sum(chances.values()) >= LEAST_ANAPHORIC else 1
        for entity in sorted((e for e in chances if chances[e] >= least), key=lambda e: -chances[e]):
            verdict = rules.judge(features)(*entity.structure(rules))
            if not verdict.demolished and not entity.nests_with(expression):
                members = [(chance, member) for member, chance in likely if entity_of[member] is entity]
                best = expressions[max(members)[1]] if members else entity.expressions[-1]
                link = Link(expression.phrase, best.phrase, min(chances[entity], 1.0), verdict.fired)
                resolution.evoke(expression, entity, link, is_doubtful=link.confidence < DOUBTFUL)
                break
            del chances[entity]
        else:
            resolution.propose(expression)
            chances[entity_of[number]] = 1 - sum(chances.values())
        if features["TYPE"] == "pronoun" and features["PERSON"] == "3":
            doubts[number] = {entity: chance for entity, chance in chances.items() if chance > NEGLIGIBLE}
    return resolution

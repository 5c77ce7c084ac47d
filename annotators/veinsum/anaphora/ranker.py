"""The learned method: a softmax over each expression's candidates and a new entity."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from veinsum.anaphora.entities import Entity, Resolution
from veinsum.anaphora.expressions import Expression
from veinsum.anaphora.pairs import Pairs, Table, cues
from veinsum.anaphora.rare import CERTAIN
from veinsum.anaphora.rules import RuleSet
from veinsum.core.classifier import Classifier, Floats, load_classifier
from veinsum.core.document import Link

BATCH = 1000
NEGLIGIBLE = 0.01
LEAST_CHANCE = {"pronoun": 0.15, "name": 0.2, "noun": 0.25}
DOUBTFUL = 0.7


@dataclass
class Ranker:
    """`encoder` gives each expression a vector as anaphor, one as antecedent, and its score for being new.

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
    ) -> Iterator[list[tuple[int, float]]]:
        """For each expression, its likely antecedents with their probabilities, the nearest first."""
        names = cues(expressions, language if language in self.encoder.labels else "")
        batches = range(0, len(expressions), BATCH)
        vectors = np.vstack([self.encoder.scores(names[first : first + BATCH]) for first in batches])
        as_anaphor, as_antecedent = np.hsplit(vectors[:, 1:], 2)
        table = Table(expressions)
        for first in batches:
            batch = candidates[first : first + BATCH]
            pairs = table.pairs(batch, rules, first)
            numbers = [
                as_anaphor[pairs.anaphors],
                as_antecedent[pairs.antecedents],
                pairs.matrix(self.scorer.labels),
            ]
            scores = self.scorer.scores(numbers=np.hstack(numbers))[:, 0] + self._unlearned(pairs, rules)
            odds = np.exp(np.minimum(scores - vectors[pairs.anaphors, 0], 50))
            rows = pairs.anaphors - first
            chances = odds / (1 + np.bincount(rows, odds)[rows])
            likely = chances > NEGLIGIBLE
            found: list[list[tuple[int, float]]] = [[] for _ in batch]
            for row, antecedent, chance in zip(
                rows[likely].tolist(),
                pairs.antecedents[likely].tolist(),
                chances[likely].tolist(),
                strict=True,
            ):
                found[row].append((antecedent, chance))
            yield from found

    def _unlearned(self, pairs: Pairs, rules: RuleSet) -> Floats:
        """A rule that training never met, a language's or a user's, adds its own score."""
        scores = np.zeros(len(pairs.anaphors), np.float32)
        for rule in rules.rules:
            if (name := "rule " + rule.name) in pairs.columns and name not in self.scorer.labels:
                scores[pairs.columns[name]] += 2 * CERTAIN if rule.kind == "certifying" else rule.score
        return scores


def resolve_by_ranking(
    expressions: list[Expression], antecedents: Iterator[list[tuple[int, float]]], rules: RuleSet
) -> Resolution:
    """Each expression evokes the entity whose mentions are likeliest together, unless a rule demolishes it.

    A link through a pronoun is only as sure as that pronoun's own way to a noun.
    """
    resolution = Resolution()
    sureness = [1.0] * len(expressions)
    for number, (expression, likely) in enumerate(zip(expressions, antecedents, strict=True)):
        chances: dict[Entity, float] = defaultdict(float)
        for antecedent, chance in likely:
            chances[resolution.entity_of[antecedent]] += chance
        least = LEAST_CHANCE[expression.features["TYPE"]]
        for entity in sorted((e for e in chances if chances[e] >= least), key=lambda e: -chances[e]):
            verdict = rules.judge(expression.features)(*entity.structure(rules))
            if verdict.demolished or entity.nests_with(expression):
                continue
            members = [pair for pair in likely if resolution.entity_of[pair[0]] is entity]
            confidence = min(sum(chance * sureness[member] for member, chance in members), 1.0)
            if expression.features["TYPE"] == "pronoun":
                sureness[number] = confidence
            best = expressions[max(members, key=lambda pair: pair[1])[0]]
            link = Link(expression.phrase, best.phrase, confidence, verdict.fired)
            resolution.evoke(expression, entity, link, is_doubtful=confidence < DOUBTFUL)
            break
        else:
            resolution.propose(expression)
    return resolution

"""Precision, recall and F1, for every stage."""

from collections.abc import Set
from dataclasses import dataclass


def f_measure(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


@dataclass(frozen=True)
class Matches:
    """Counts of units. Add those of several texts for a micro-average. The scores lie between 0 and 1."""

    correct: int = 0
    predicted: int = 0
    gold: int = 0

    @classmethod
    def of[Unit](cls, predicted: Set[Unit], gold: Set[Unit]) -> Matches:
        return cls(len(predicted & gold), len(predicted), len(gold))

    def __add__(self, other: Matches) -> Matches:
        return Matches(self.correct + other.correct, self.predicted + other.predicted, self.gold + other.gold)

    @property
    def precision(self) -> float:
        return self.correct / (self.predicted or 1)

    @property
    def recall(self) -> float:
        return self.correct / (self.gold or 1)

    @property
    def f1(self) -> float:
        return f_measure(self.precision, self.recall)

"""Rules on a pair of a referential expression (RE) and a discourse entity (DE), as D5.1 3.1.2 has them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from veinsum.anaphora.expressions import Features, values

Kind = Literal["certifying", "demolishing", "promoting", "demoting"]


class Has(NamedTuple):
    """The attribute of the RE or of the DE has one of these values; with none given, any value."""

    on: str
    attribute: str
    wanted: frozenset[str] = frozenset()

    def holds(self, found: frozenset[str]) -> bool:
        return not self.wanted.isdisjoint(found) if self.wanted else bool(found)


class Shares(NamedTuple):
    """An attribute of the RE and one of the DE have a value in common."""

    of_expression: str
    of_entity: str


Fact = Has | Shares


@dataclass(frozen=True)
class Rule:
    """Fires where each of its facts has the given truth. A demoting rule's score is negative."""

    name: str
    kind: Kind
    score: float
    conditions: tuple[tuple[Fact, bool], ...]


class Verdict(NamedTuple):
    fired: tuple[str, ...]
    score: float
    certified: bool
    demolished: bool


class RuleSet:
    """Rules that test each distinct fact once: a pair's facts are the bits of an integer."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        self.facts = list(dict.fromkeys(fact for rule in self.rules for fact, _ in rule.conditions))
        bits = {fact: 1 << place for place, fact in enumerate(self.facts)}
        self._masks = [
            [sum({bits[fact] for fact, truth in rule.conditions if truth == side}) for side in (True, False)]
            for rule in self.rules
        ]
        self._relations = [(*fact, bit) for fact, bit in bits.items() if isinstance(fact, Shares)]
        self._constraints = [(fact, bit) for fact, bit in bits.items() if isinstance(fact, Has)]
        self._constrained = sorted({fact.attribute for fact, _ in self._constraints})
        self._sides = {
            on: sum(bit for fact, bit in self._constraints if fact.on == on) for on in ("RE", "DE")
        }
        self._met_by = lru_cache(1 << 14)(self._find_met)
        self._verdict = lru_cache(1 << 16)(self._find_verdict)
        self.compared = sorted({other for _, other, _ in self._relations})
        """The attributes of a DE that a relation reads."""

    def constraints_met(self, on: str, features: Features) -> int:
        return sum([self._met_by(name, features[name]) for name in self._constrained]) & self._sides[on]

    def _find_met(self, attribute: str, text: str) -> int:
        return sum(
            bit for fact, bit in self._constraints if fact.attribute == attribute and fact.holds(values(text))
        )

    def judge(self, features: Features) -> Callable[[Mapping[str, set[str]], int], Verdict]:
        """For one RE, the function that judges a DE by its attributes and the constraints that it meets."""
        own_facts = self.constraints_met("RE", features)
        relations = [
            (values(features[own]), other, bit) for own, other, bit in self._relations if features[own]
        ]

        def verdict(attributes: Mapping[str, set[str]], facts: int) -> Verdict:
            for own, other, bit in relations:
                if other in attributes and not own.isdisjoint(attributes[other]):
                    facts |= bit
            return self._verdict(facts | own_facts)

        return verdict

    def _find_verdict(self, facts: int) -> Verdict:
        pairs = zip(self.rules, self._masks, strict=True)
        fired = [rule for rule, (true, false) in pairs if facts & true == true and not facts & false]
        kinds = {rule.kind for rule in fired}
        names, score = tuple(rule.name for rule in fired), sum(rule.score for rule in fired)
        return Verdict(names, score, "certifying" in kinds, "demolishing" in kinds)

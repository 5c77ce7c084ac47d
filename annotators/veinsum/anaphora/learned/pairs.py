"""What the ranker sees: cues of each expression, and numbers for each pair of anaphor and candidate."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from veinsum.anaphora.atlas.rules import Fact, Has, RuleSet, Shares
from veinsum.anaphora.expressions import Expression, values

Flags = NDArray[np.bool_]

GRAMMAR = ("TYPE", "FORM", "POS", "PERSON", "NUM", "GEN", "SEX", "SEM", "DET", "ROLE", "GROUP", "QUOTED")
SHARED = (
    *("LEMMA", "TEXT", "WORDS", "NAME", "STEM", "ENDING", "OWNER", "NUM", "GEN", "SEM", "SEX", "PERSON"),
    *("ROLE", "VERB", "VOICE", "CLAUSE"),
)
CROSSED = (
    *(("LEMMA", "WORDS"), ("WORDS", "LEMMA"), ("MODIFIERS", "WORDS"), ("ALIAS", "LEMMA")),
    *(("INITIALS", "FULLNAME"), ("MATRIX", "CLAUSE"), ("CLAUSE", "MATRIX")),
)
STEPS = {
    "sentences": (0, 1, 2, 4, 10),
    "paragraphs": (0, 1, 2),
    "rank": (0, 1, 3),
    "namesakes": (0, 1),
    "subjects": (0, 1),
    "peers": (0, 1),
}


@dataclass
class Pairs:
    """The pairs that no rule demolishes, by anaphor and then from the nearest candidate on."""

    anaphors: NDArray[np.intp]
    antecedents: NDArray[np.intp]
    columns: dict[str, NDArray]
    """Each feature's values. A rule's column has the rule's ID after `rule `."""

    def matrix(self, names: list[str]) -> NDArray[np.float32]:
        matrix = np.zeros((len(names), len(self.anaphors)), np.float32)
        for row, name in zip(matrix, names, strict=True):
            row[:] = self.columns.get(name, 0)
        return matrix.T


def cues(expressions: list[Expression], language: str) -> list[list[str]]:
    """The named features of each expression. With no language, only those that hold in every language."""
    totals = Counter(expression.features["LEMMA"] for expression in expressions)
    seen: Counter[str] = Counter()
    found = []
    for number, expression in enumerate(expressions):
        features, lemma = expression.features, expression.features["LEMMA"]
        names = [*_grammar(language, *map(features.__getitem__, GRAMMAR)), *expression.context]
        if features["TYPE"] != "pronoun":
            names += (
                f"seen {min(seen[lemma], 8).bit_length()}",
                f"total {min(totals[lemma], 16).bit_length()}",
            )
            seen[lemma] += 1
        elif features["NUM"] == "plur" and features["PERSON"] == "3":
            names.append(f"people {min(len(people_before(expressions, number)), 3)}")
        if language:
            names += [*expression.words, "lemma " + lemma, "verb " + features["VERB"]]
        found.append(names)
    return found


def people_before(expressions: list[Expression], number: int) -> set[str]:
    """The single people in an expression's sentence and the two before, whom a plural may stand for."""
    earliest = expressions[number].sentence - 2
    near = (each.features for each in expressions[max(number - 30, 0) : number] if each.sentence >= earliest)
    return {
        each["LEMMA"]
        for each in near
        if each["SEM"] == "person" and each["NUM"] == "sing" and each["TYPE"] != "pronoun"
    }


@lru_cache(maxsize=1 << 14)
def _grammar(language: str, *found: str) -> tuple[str, ...]:
    return f"language {language}", *(
        f"{name}={text}" for name, text in zip(GRAMMAR, found, strict=True) if text
    )


class Table:
    """A document's attributes by column, so that a fact is tested on many pairs at once."""

    def __init__(self, expressions: list[Expression]) -> None:
        self.expressions = expressions
        self.sentences = np.array([expression.sentence for expression in expressions])
        self.paragraphs = np.array([expression.paragraph for expression in expressions])
        self._codes: dict[str, tuple[NDArray[np.intp], list[frozenset[str]]]] = {}
        self._marks: dict[Has, Flags] = {}
        self._bits: dict[str, NDArray[np.uint64]] = {}

    def codes(self, attribute: str) -> tuple[NDArray[np.intp], list[frozenset[str]]]:
        """A number for each expression, and the values that each number stands for."""
        if attribute not in self._codes:
            texts = [expression.features[attribute] for expression in self.expressions]
            numbers = {text: number for number, text in enumerate(dict.fromkeys(texts))}
            codes = np.fromiter(map(numbers.__getitem__, texts), np.intp, len(texts))
            self._codes[attribute] = codes, list(map(values, numbers))
        return self._codes[attribute]

    def _signatures(self, attribute: str) -> NDArray[np.uint64]:
        if attribute not in self._bits:
            self._bits[attribute] = np.fromiter(map(_signature, self.codes(attribute)[1]), np.uint64)
        return self._bits[attribute]

    def test(self, fact: Fact, anaphors: NDArray[np.intp], antecedents: NDArray[np.intp]) -> Flags:
        if isinstance(fact, Has):
            if fact not in self._marks:
                codes, sets = self.codes(fact.attribute)
                self._marks[fact] = np.fromiter(map(fact.holds, sets), bool)[codes]
            return self._marks[fact][anaphors if fact.on == "RE" else antecedents]
        (own, own_sets), (other, other_sets) = self.codes(fact.of_expression), self.codes(fact.of_entity)
        own, other = own[anaphors], other[antecedents]
        if len(own_sets) * len(other_sets) < len(anaphors) // 4:
            return ~np.array([[first.isdisjoint(second) for second in other_sets] for first in own_sets])[
                own, other
            ]
        # Hashed bits rule out most pairs, and only the rest are compared.
        shared = (self._signatures(fact.of_expression)[own] & self._signatures(fact.of_entity)[other]) != 0
        firsts, seconds = (
            map(own_sets.__getitem__, own[shared].tolist()),
            map(other_sets.__getitem__, other[shared].tolist()),
        )
        shared[shared] = ~np.fromiter(map(frozenset.isdisjoint, firsts, seconds, strict=True), bool)
        return shared

    def pairs(self, candidates: list[list[int]], rules: RuleSet, first: int = 0) -> Pairs:
        """The pairs of the expressions from `first` on, one for each list of candidates."""
        anaphors = np.repeat(np.arange(first, first + len(candidates)), list(map(len, candidates)))
        antecedents = np.fromiter(chain.from_iterable(candidates), np.intp)
        test = cache(lambda fact: self.test(fact, anaphors, antecedents))
        allowed = np.ones(len(anaphors), bool)
        columns: dict[str, NDArray] = {}
        for rule in rules.rules:
            fired = np.logical_and.reduce([test(fact) == truth for fact, truth in rule.conditions])
            if rule.kind == "demolishing":
                allowed &= ~fired
            else:
                columns["rule " + rule.name] = fired
        columns |= {f"same {name}": test(Shares(name, name)) for name in SHARED}
        columns |= {f"same {own}:{other}": test(Shares(own, other)) for own, other in CROSSED}
        rivals = {
            "rank": allowed,
            "namesakes": allowed & columns["same LEMMA"],
            "peers": allowed & columns["same SEM"] & columns["same NUM"],
            "subjects": allowed & columns["same NUM"] & test(Has("DE", "SUBJECT_OF")),
        }
        columns |= self._distances(anaphors, antecedents, rivals)
        columns = {name: column[allowed] for name, column in columns.items()}
        return Pairs(anaphors[allowed], antecedents[allowed], columns)

    def _distances(
        self, anaphors: NDArray[np.intp], antecedents: NDArray[np.intp], rivals: dict[str, Flags]
    ) -> dict[str, NDArray]:
        """How far back the candidate lies, in the text and behind each kind of rival."""
        firsts = np.searchsorted(anaphors, anaphors)

        def nearer(flags: Flags) -> NDArray[np.intp]:
            before: NDArray[np.intp] = np.cumsum(flags) - flags
            return before - before[firsts]

        distances = {
            "expressions": anaphors - antecedents,
            "sentences": self.sentences[anaphors] - self.sentences[antecedents],
            "paragraphs": self.paragraphs[anaphors] - self.paragraphs[antecedents],
            **{name: nearer(flags) for name, flags in rivals.items()},
        }
        columns: dict[str, NDArray] = {
            name: np.log1p(np.minimum(d, 300)) / 2 for name, d in distances.items()
        }
        return columns | {f"{name} {n}": distances[name] <= n for name, steps in STEPS.items() for n in steps}


@lru_cache(maxsize=1 << 16)
def _signature(found: frozenset[str]) -> int:
    return sum({1 << hash(value) % 64 for value in found})

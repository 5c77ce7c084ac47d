"""What the ranker sees: cues of each expression, and numbers for each pair of anaphor and candidate."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, count
from operator import contains, itemgetter

import numpy as np
from numpy.typing import NDArray

from veinsum.anaphora.atlas.rules import Fact, Has, RuleSet, Shares
from veinsum.anaphora.expressions import ATTRIBUTES, Expression, values

Flags = NDArray[np.bool_]

GRAMMAR = ("TYPE", "FORM", "POS", "PERSON", "NUM", "GEN", "SEX", "SEM", "DET", "ROLE", "GROUP", "QUOTED")
_grammar_of = itemgetter(*GRAMMAR)
SHARED = (
    *("LEMMA", "TEXT", "WORDS", "NAME", "STEM", "ENDING", "OWNER", "NUM", "GEN", "SEM", "SEX", "PERSON"),
    *("ROLE", "VERB", "VOICE", "CLAUSE"),
)
CROSSED = (
    *(("LEMMA", "WORDS"), ("WORDS", "LEMMA"), ("MODIFIERS", "WORDS"), ("ALIAS", "LEMMA")),
    *(("INITIALS", "FULLNAME"), ("MATRIX", "CLAUSE"), ("CLAUSE", "MATRIX")),
)
_AGREEING_SUBJECT = "agreeing subject"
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
        names = [*_grammar(language, *_grammar_of(features)), *expression.context]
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


class _Tests:
    """The rules and the ranker's own comparisons, as arrays. Facts are numbered, the constraints first."""

    def __init__(self, rules: RuleSet) -> None:
        tests: dict[str, Sequence[tuple[Fact, bool]]] = {
            **{f"rule {rule.name}": rule.conditions for rule in rules.rules},
            **{f"same {name}": [(Shares(name, name), True)] for name in SHARED},
            **{f"same {own}:{other}": [(Shares(own, other), True)] for own, other in CROSSED},
            _AGREEING_SUBJECT: [(Shares("NUM", "NUM"), True), (Has("DE", "SUBJECT_OF"), True)],
        }
        demolishing = {f"rule {rule.name}" for rule in rules.rules if rule.kind == "demolishing"}
        self.demolishes = np.array([name in demolishing for name in tests])
        self.names = [name for name in tests if name not in demolishing]

        facts = dict.fromkeys(fact for conditions in tests.values() for fact, _ in conditions)
        self.constraints = [fact for fact in facts if isinstance(fact, Has)]
        relations, column = [fact for fact in facts if isinstance(fact, Shares)], list(ATTRIBUTES).index
        self.constrained = np.array([column(fact.attribute) for fact in self.constraints])
        self.is_of_anaphor = np.array([[fact.on == "RE"] for fact in self.constraints])
        self.related = np.array([list(map(column, fact)) for fact in relations]).T

        literals = [(fact, truth) for truth in (True, False) for fact in (*self.constraints, *relations)]
        self.conditions = np.full((len(tests), max(map(len, tests.values()))), -1)
        """[test, condition]: a row among the facts and then their negations, or -1 for none."""
        for row, conditions in zip(self.conditions, tests.values(), strict=True):
            row[: len(conditions)] = list(map(literals.index, conditions))


_tests_of = lru_cache(maxsize=16)(_Tests)


class Table:
    """A document's attributes as numbers, so that all facts are tested on many pairs at once."""

    def __init__(self, expressions: list[Expression], rules: RuleSet) -> None:
        self.sentences = np.array([expression.sentence for expression in expressions])
        self.paragraphs = np.array([expression.paragraph for expression in expressions])
        self._tests = tests = _tests_of(rules)
        code_of: defaultdict[str, int] = defaultdict(count().__next__)
        texts = chain.from_iterable(map(itemgetter(*ATTRIBUTES), (each.features for each in expressions)))
        self._codes = (
            np.fromiter(map(code_of.__getitem__, texts), np.intp).reshape(-1, len(ATTRIBUTES)).T.copy()
        )
        """[attribute, expression]: equal texts have equal codes."""
        wanted = np.array([code_of[" ".join(sorted(fact.wanted))] for fact in tests.constraints])[:, None]
        self._values = list(map(values, code_of))
        self._signatures = np.fromiter(map(_signature, self._values), np.uint64)
        self._is_one_value = np.fromiter(map(contains, self._values, code_of, strict=True), bool)
        own = self._codes[tests.constrained]
        self._meets = np.where(
            self._signatures[wanted], self._overlap(own, wanted), self._signatures[own] > 0
        )
        """[constraint, expression]"""

    def _overlap(self, first: NDArray[np.intp], second: NDArray[np.intp]) -> Flags:
        """Whether texts have a value in common. Hashed bits settle most, and only the rest are compared."""
        shared = (self._signatures.take(first) & self._signatures.take(second)) > 0
        doubtful = np.flatnonzero(shared & (first != second))
        first, second = (np.broadcast_to(each, shared.shape).flat[doubtful] for each in (first, second))
        is_open = ~(self._is_one_value[first] & self._is_one_value[second])
        distinct, places = np.unique((first << 32 | second)[is_open], return_inverse=True)
        sets = (map(self._values.__getitem__, each.tolist()) for each in np.divmod(distinct, 1 << 32))
        is_open[is_open] = ~np.fromiter(map(frozenset.isdisjoint, *sets, strict=True), bool)[places]
        shared.flat[doubtful] = is_open
        return shared

    def pairs(self, candidates: list[list[int]], first: int = 0) -> Pairs:
        """The pairs of the expressions from `first` on, one for each list of candidates."""
        anaphors = np.repeat(np.arange(first, first + len(candidates)), list(map(len, candidates)))
        antecedents = np.fromiter(chain.from_iterable(candidates), np.intp)
        tests = self._tests
        own, other = self._codes.take(anaphors, 1), self._codes.take(antecedents, 1)
        meets = np.where(tests.is_of_anaphor, self._meets.take(anaphors, 1), self._meets.take(antecedents, 1))
        facts = np.vstack([meets, self._overlap(own[tests.related[0]], other[tests.related[1]])])
        fired = np.vstack([facts, ~facts, np.ones(len(anaphors), bool)])[tests.conditions].all(1)
        allowed = ~fired[tests.demolishes].any(0)
        anaphors, antecedents = anaphors[allowed], antecedents[allowed]
        found = dict(zip(tests.names, fired[~tests.demolishes].compress(allowed, 1), strict=True))
        rivals = {
            "rank": np.ones(len(anaphors), bool),
            "namesakes": found["same LEMMA"],
            "peers": found["same SEM"] & found["same NUM"],
            "subjects": found.pop(_AGREEING_SUBJECT),
        }
        return Pairs(anaphors, antecedents, found | self._distances(anaphors, antecedents, rivals))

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

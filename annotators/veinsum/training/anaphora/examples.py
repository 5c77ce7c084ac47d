"""Gold chains laid over our own analysis of a text, as the arrays that the ranker learns from."""

from dataclasses import dataclass
from itertools import starmap
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from veinsum.anaphora.atlas.rules import RuleSet
from veinsum.anaphora.expressions import Expression
from veinsum.anaphora.learned.inputs import token_places
from veinsum.anaphora.learned.pairs import Pairs, Table, cues
from veinsum.models.word_pieces import Windows

Coverage = Literal["complete", "partial", "fragmented"]
"""A partial corpus marks only some kinds of entity. A fragmented one may give an entity several chains."""


@dataclass
class RankingExample:
    language: str
    """Empty for a disguised text."""
    cues: list[list[str]]
    tokens: NDArray[np.int64]
    pairs: Pairs
    is_right: NDArray[np.bool_]
    is_to_noun: NDArray[np.bool_]
    """Whether the pair is of a third-person pronoun and a noun or name."""
    windows: Windows | None


def trusted(
    expressions: list[Expression], candidates: list[list[int]], entities: list[int], coverage: Coverage
) -> list[list[int]]:
    """The candidates of each expression, less those on which the corpus's silence proves nothing."""
    kinds = [expression.features["TYPE"] for expression in expressions]

    def of_partial(number: int, earlier: list[int]) -> list[int]:
        if entities[number] < 0 or kinds[number] == "noun":
            return []
        return [each for each in earlier if entities[each] >= 0 or kinds[each] != "pronoun"]

    def of_fragmented(number: int, earlier: list[int]) -> list[int]:
        if entities[number] < 0:
            may_be_empty = expressions[number].features["AGR"] == "ns"  # such as `es` and `das`
            return earlier if kinds[number] == "noun" or (kinds[number] == "pronoun" and may_be_empty) else []
        last = max((each for each in earlier if entities[each] == entities[number]), default=-1)
        return [c for c in earlier if last >= 0 and (c > last or entities[c] in (-1, entities[number]))]

    if coverage == "complete":
        return candidates
    return list(starmap(of_partial if coverage == "partial" else of_fragmented, enumerate(candidates)))


def ranking_example(
    expressions: list[Expression],
    candidates: list[list[int]],
    entities: list[int],
    rules: RuleSet,
    language: str,
    windows: Windows | None,
) -> RankingExample:
    pairs, chains = Table(expressions, rules).pairs(candidates), np.array(entities)
    is_right = (chains[pairs.anaphors] == chains[pairs.antecedents]) & (chains[pairs.anaphors] >= 0)
    is_pronoun = np.array([expression.features["TYPE"] == "pronoun" for expression in expressions])
    is_third = np.array([expression.features["PERSON"] == "3" for expression in expressions])
    is_to_noun = (is_pronoun & is_third)[pairs.anaphors] & ~is_pronoun[pairs.antecedents]
    tokens = token_places(expressions, bool(language))
    pairs.columns = {
        name: c if c.dtype == bool else c.astype(np.float16) for name, c in pairs.columns.items()
    }
    return RankingExample(language, cues(expressions, language), tokens, pairs, is_right, is_to_noun, windows)

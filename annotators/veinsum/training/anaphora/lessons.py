"""Gold chains laid over our own analysis of a text, as the arrays that the ranker learns from."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import starmap
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from veinsum.anaphora.atlas.rules import RuleSet
from veinsum.anaphora.expressions import Expression
from veinsum.anaphora.learned.pairs import Pairs, Table, cues
from veinsum.core.dependencies import span_head
from veinsum.corpora.gold import Example

Coverage = Literal["complete", "partial", "fragmented"]
"""A partial corpus marks only some kinds of entity. In a fragmented one, one may have several chains."""


@dataclass
class Lesson:
    language: str
    cues: list[list[str]]
    pairs: Pairs
    is_right: NDArray[np.bool_]
    is_to_noun: NDArray[np.bool_]
    """Whether the pair is of a third-person pronoun and a noun or name."""


def gold_entities(example: Example, expressions: list[Expression]) -> list[int]:
    """The gold chain of each expression, or -1. A mention is the expression of its head, or of its span."""
    gold, ours = example.gold, example.predicted
    token_at = {token.begin: index for index, token in enumerate(ours.tokens)}
    token_to = {token.end: index + 1 for index, token in enumerate(ours.tokens)}
    headed = defaultdict(list)
    for number, expression in enumerate(expressions):
        headed[expression.head].append(number)
    entities = [-1] * len(expressions)
    mentions = [
        (gold.noun_phrases[m], number) for number, chain in enumerate(gold.chains) for m in chain.mentions
    ]
    for phrase, chain in sorted(mentions, key=lambda mention: mention[0].start - mention[0].stop):
        begin, end = gold.offsets(phrase)
        stop = token_to.get(end, -1)
        head = token_at.get(gold.tokens[phrase.head].begin, -1) if phrase.head >= 0 else -1
        if (
            head not in headed
            and begin in token_at
            and (phrase.head < 0 or gold.tokens[phrase.head].pos != "VERB")
        ):
            head = span_head(ours.tokens, token_at[begin], stop)
        if head in headed:
            entities[min(headed[head], key=lambda number: abs(expressions[number].stop - stop))] = chain
    return entities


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


def make_lesson(
    expressions: list[Expression],
    candidates: list[list[int]],
    entities: list[int],
    rules: RuleSet,
    language: str,
) -> Lesson:
    pairs, chains = Table(expressions).pairs(candidates, rules), np.array(entities)
    is_right = (chains[pairs.anaphors] == chains[pairs.antecedents]) & (chains[pairs.anaphors] >= 0)
    is_pronoun = np.array([expression.features["TYPE"] == "pronoun" for expression in expressions])
    is_third = np.array([expression.features["PERSON"] == "3" for expression in expressions])
    is_to_noun = (is_pronoun & is_third)[pairs.anaphors] & ~is_pronoun[pairs.antecedents]
    return Lesson(language, cues(expressions, language), pairs, is_right, is_to_noun)

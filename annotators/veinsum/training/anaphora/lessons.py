"""Gold chains laid over our own analysis of a text, as the arrays that the ranker learns from."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from veinsum.anaphora.expressions import Expression
from veinsum.anaphora.pairs import Pairs, Table, cues
from veinsum.anaphora.rules import RuleSet
from veinsum.evaluation.anaphora.corpus import Example
from veinsum.formats.coreference import span_head


@dataclass
class Lesson:
    language: str
    cues: list[list[str]]
    pairs: Pairs
    is_right: NDArray[np.bool_]


def gold_entities(example: Example, expressions: list[Expression]) -> list[int]:
    """The gold chain of each expression, or -1. A mention is the expression of its head, or of its span."""
    gold, ours = example.gold, example.ours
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


def make_lesson(
    expressions: list[Expression],
    candidates: list[list[int]],
    entities: list[int],
    rules: RuleSet,
    language: str,
    is_partial: bool,
) -> Lesson:
    """A corpus that marks only some entities teaches only its own pronouns and names.

    Its unmarked pronouns are no candidates, since they may well be right.
    """
    if is_partial:
        is_unknown = [
            e.features["TYPE"] == "pronoun" and gold < 0
            for e, gold in zip(expressions, entities, strict=True)
        ]
        candidates = [
            [c for c in earlier if not is_unknown[c]] if gold >= 0 and e.features["TYPE"] != "noun" else []
            for e, gold, earlier in zip(expressions, entities, candidates, strict=True)
        ]
    pairs, chains = Table(expressions).pairs(candidates, rules), np.array(entities)
    is_right = (chains[pairs.anaphors] == chains[pairs.antecedents]) & (chains[pairs.anaphors] >= 0)
    return Lesson(language, cues(expressions, language), pairs, is_right)

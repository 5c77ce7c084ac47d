"""Finds a corpus's mentions among our own expressions."""

from collections import defaultdict

from veinsum.anaphora.expressions import Expression
from veinsum.core.dependencies import span_head
from veinsum.core.document import Document


def gold_entities(gold: Document, ours: Document, expressions: list[Expression]) -> list[int]:
    """The gold chain of each expression, or -1. A mention is the expression of its head, or of its span."""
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

"""What every stage asks of a dependency tree: its order, subtrees, heads and finite verbs."""

from collections.abc import Sequence
from typing import NamedTuple

from veinsum.core.document import NounPhrase, Token
from veinsum.core.errors import VeinsumError

UNIVERSAL_RELATIONS = frozenset(
    {"acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "clf", "compound", "conj"}
    | {"cop", "csubj", "dep", "det", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj"}
    | {"list", "mark", "nmod", "nsubj", "nummod", "obj", "obl", "orphan", "parataxis", "punct"}
    | {"reparandum", "root", "vocative", "xcomp"}
)


def is_acyclic(tokens: Sequence[Token], indices: range) -> bool:
    """Whether the heads of some tokens stay among them, and lead from each to a root."""
    heads = [tokens[index].head for index in indices]
    if not all(head < 0 or head in indices for head in heads):
        return False
    return len(top_down([max(head - indices.start, -1) for head in heads])) == len(heads)


def top_down(heads: Sequence[int]) -> list[int]:
    """The words under a root, each after its head. A root's head is -1, and a cycle is left out."""
    children: list[list[int]] = [[] for _ in range(len(heads) + 1)]
    for word, head in enumerate(heads):
        children[head].append(word)
    order = children.pop()
    for word in order:
        order += children[word]
    return order


class SubtreeExtents(NamedTuple):
    """For each word, the first and the last word of its subtree, and how many words that has."""

    first: list[int]
    last: list[int]
    size: list[int]


def subtree_extents(heads: Sequence[int], counted: Sequence[bool] | None = None) -> SubtreeExtents:
    """With `counted`, a subtree consists of those words alone. An empty one ends before it begins."""
    first, last, size = list(range(len(heads))), list(range(len(heads))), [1] * len(heads)
    for word in (word for word, is_counted in enumerate(counted or ()) if not is_counted):
        first[word], last[word], size[word] = len(heads), -1, 0
    if len(order := top_down(heads)) < len(heads):
        raise VeinsumError("the tokens' heads form a cycle; set syntax.overwrite=true to parse them anew")
    for word in reversed(order):
        if (head := heads[word]) >= 0:
            size[head] += size[word]
            if first[word] < first[head]:
                first[head] = first[word]
            if last[word] > last[head]:
                last[head] = last[word]
    return SubtreeExtents(first, last, size)


def is_finite(token: Token) -> bool:
    """Whatever has a mood is finite, even the Bulgarian renarrative, which is a bare participle."""
    features = token.features
    if "Mood" in features or "VerbForm" in features:
        return "Mood" in features or features["VerbForm"] == "Fin"
    return token.pos in ("VERB", "AUX") and "Person" in features


def span_head(tokens: Sequence[Token], start: int, stop: int) -> int:
    """The first word that attaches outside the span, a content word if any. Without a parse, the last."""
    outward = [i for i in range(start, stop) if tokens[i].relation and not start <= tokens[i].head < stop]
    return min(outward, key=lambda i: tokens[i].pos in ("PUNCT", "ADP", "DET", "PART"), default=stop - 1)


def nest(phrases: list[NounPhrase]) -> list[NounPhrase]:
    """Put phrases in order, and give each the smallest one around it as its parent."""
    phrases.sort(key=lambda phrase: (phrase.start, -phrase.stop))
    enclosing: list[int] = []
    for index, phrase in enumerate(phrases):
        while enclosing and phrases[enclosing[-1]].stop < phrase.stop:
            enclosing.pop()
        phrase.parent = enclosing[-1] if enclosing else -1
        enclosing.append(index)
    return phrases

"""What every source of a parse must respect: UD's relations, the shape of a tree, the nesting of phrases."""

from collections.abc import Sequence

from veinsum.core.document import NounPhrase, Token

UNIVERSAL_RELATIONS = frozenset(
    {"acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "clf", "compound", "conj"}
    | {"cop", "csubj", "dep", "det", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj"}
    | {"list", "mark", "nmod", "nsubj", "nummod", "obj", "obl", "orphan", "parataxis", "punct"}
    | {"reparandum", "root", "vocative", "xcomp"}
)


def is_acyclic(tokens: Sequence[Token], indices: range) -> bool:
    """Whether the heads of some tokens stay among them, and lead from each to a root."""
    children: dict[int, list[int]] = {}
    for index in indices:
        children.setdefault(tokens[index].head, []).append(index)
    reached = children.pop(-1, [])
    for index in reached:
        reached += children.pop(index, ())
    return not children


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

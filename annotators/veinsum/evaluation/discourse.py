"""Measures discourse trees against gold ones, by the original Parseval on a binary tree's inner nodes."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from typing import Any

from veinsum.core.document import Document
from veinsum.core.tree import Tree, relation_class
from veinsum.corpora.gold import Example
from veinsum.evaluation.scores import Matches

Nodes = Set[tuple[Any, ...]]
"""Inner nodes as offsets, nuclearity and maybe relation, so that trees over different clauses compare."""
MEASURES = {"span": 2, "nuclearity": 3, "full": 4}
"""How many of a node's fields must be the gold ones."""


def nodes(document: Document) -> Nodes:
    offsets = [document.offsets(clause) for clause in document.clauses]
    inner = document.tree.nodes[len(offsets) :] if document.tree else []
    return {(offsets[n.first][0], offsets[n.last][1], n.nuc, relation_class(n.relation)) for n in inner}


def _nuclearities(document: Document) -> dict[tuple[int, int, int], str]:
    """Of each node, by its begin, its left child's end and its own end."""
    longest_from, found = dict(map(document.offsets, document.clauses)), {}
    for begin, end, nuc in sorted(node[:3] for node in nodes(document)):
        found[begin, longest_from[begin], end], longest_from[begin] = nuc, end
    return found


def parseval(pairs: Iterable[tuple[Nodes, Nodes]]) -> dict[str, float]:
    """Micro-averaged F1 in percent, over pairs of a predicted and a gold tree. `full` needs relations."""
    matches, has_relations = dict.fromkeys(MEASURES, Matches()), False
    for ours, gold in pairs:
        has_relations |= any(any(node[3:]) for node in gold)
        for name, size in MEASURES.items():
            matches[name] += Matches.of({node[:size] for node in ours}, {node[:size] for node in gold})
    return {name: 100 * each.f1 for name, each in matches.items() if has_relations or name != "full"}


def tree_figures(examples: Sequence[Example]) -> dict[str, float]:
    """Parseval for the trees and for right-branching ones, and how safely a sentence can be cut."""
    baselines = ((nodes(_right_branching(document)), nodes(gold)) for gold, document in examples)
    return {
        **parseval((nodes(document), nodes(gold)) for gold, document in examples),
        **{
            f"right-branching {name}": figure
            for name, figure in parseval(baselines).items()
            if name != "full"
        },
        **_within_sentences(examples),
    }


def _right_branching(document: Document) -> Document:
    count = len(document.clauses)
    joins = [(first, count - 1, "N_S") for first in range(count - 1)]
    return replace(document, tree=Tree(count, joins)) if count else document


def _within_sentences(examples: Sequence[Example]) -> dict[str, float]:
    """Of a sentence's relations with the gold arguments: how many have its nuclearity, or the reverse."""
    pairs = []
    for gold, document in examples:
        begins = [document.offsets(sentence)[0] for sentence in document.sentences]
        wanted = _nuclearities(gold)
        pairs += [
            (nuc, wanted[key])
            for key, nuc in _nuclearities(document).items()
            if key in wanted and bisect_right(begins, key[0]) == bisect_right(begins, key[2] - 1)
        ]
    right, swapped = sum(a == b for a, b in pairs), sum({a, b} == {"N_S", "S_N"} for a, b in pairs)
    total = len(pairs) or 1
    return {"in-sentence nuclearity": 100 * right / total, "in-sentence swapped": 100 * swapped / total}

import random

import pytest

from veinsum.core.document import Clause, Document, Span, Token
from veinsum.core.reading import read_document
from veinsum.core.tree import NUCLEARITIES, Tree, relation_class
from veinsum.core.writing import to_cas


def random_tree(seed, size):
    chance, joins, pending = random.Random(seed), [], [(0, size - 1)]
    while pending:
        first, last = pending.pop()
        if first < last:
            middle = chance.randrange(first, last)
            joins.append((first, last, chance.choice(NUCLEARITIES)))
            pending += [(first, middle), (middle + 1, last)]
    return Tree(size, joins)


def veins_from_the_top(tree):
    """The rules of D5.1 3.3.7 as the paper states them, with a vein as {clause: is marked}."""
    veins = {tree.root: dict.fromkeys(tree.head(tree.root), False)}
    for index in range(tree.root, tree.clause_count - 1, -1):
        node, vein = tree.nodes[index], veins[index]
        veins[node.left] = veins[node.right] = vein
        if node.nuc == "S_N":
            veins[node.left] = vein | dict.fromkeys(tree.head(node.left), False)
            veins[node.right] = vein | dict.fromkeys(tree.head(node.left), True)
        if node.nuc == "N_S":
            simplified = {clause: False for clause, marked in vein.items() if not marked}
            veins[node.right] = simplified | dict.fromkeys(tree.head(node.right), False)
    return veins


@pytest.mark.parametrize(
    ("nuc", "head", "left", "right"),
    [
        ("N_N", [0, 1], ([0, 1], []), ([0, 1], [])),
        ("N_S", [0], ([0], []), ([0, 1], [])),
        ("S_N", [1], ([0, 1], []), ([0, 1], [0])),
    ],
)
def test_each_rule_on_two_clauses(nuc, head, left, right):
    tree = Tree(2, [(0, 1, nuc)])
    assert tree.head(tree.root) == head
    assert tree.vein(tree.root) == (head, [])
    assert (tree.vein(0), tree.vein(1)) == (left, right)


def test_a_right_satellite_loses_the_marked_clauses():
    tree = Tree(3, [(0, 2, "S_N"), (1, 2, "N_S")])
    assert tree.vein(1) == ([0, 1], [0])
    assert tree.vein(2) == ([1, 2], [])


@pytest.mark.parametrize("seed", range(30))
def test_veins_of_random_trees_follow_the_papers_rules(seed):
    tree = random_tree(seed, 2 + seed)
    for node, vein in veins_from_the_top(tree).items():
        assert tree.vein(node) == (sorted(vein), sorted(clause for clause in vein if vein[clause]))


def test_a_very_deep_tree_needs_no_recursion():
    size = 20_000
    tree = Tree(size, [(first, size - 1, "N_S") for first in range(size - 1)])
    assert tree.vein(size - 1).clauses == list(range(size))
    assert tree.satellite_depths()[size - 1] == size - 1


@pytest.mark.parametrize(
    "joins", [[(0, 1, "N_S")], [(0, 1, "N_S"), (1, 2, "N_S")], [(0, 2, "X"), (0, 1, "N_N")]]
)
def test_nodes_that_are_no_tree_are_refused(joins):
    with pytest.raises(ValueError, match="binary"):
        Tree(3, joins)


def test_relations_survive_the_cas():
    tokens = [Token(2 * index, 2 * index + 1, "a") for index in range(3)]
    tree = Tree(3, [(0, 1, "S_N", "contingency"), (0, 2, "N_N")])
    clauses = [Clause(index, index + 1) for index in range(3)]
    document = Document("a a a", "en", sentences=[Span(0, 3)], tokens=tokens, clauses=clauses, tree=tree)
    assert read_document(to_cas(document)).tree.joins() == [(0, 1, "S_N", "contingency"), (0, 2, "N_N", "")]


def test_the_relation_names_of_other_corpora_fall_in_classes():
    names = "joint-list_m", "same-unit", "Volitional-Cause", "e-elaboration", "evaluation-s", "satellite"
    assert list(map(relation_class, names)) == [
        "joint",
        "same-unit",
        "causal",
        "elaboration",
        "evaluation",
        "",
    ]

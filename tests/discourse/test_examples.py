"""The worked examples of D5.1 3.3."""

import pytest

from veinsum.core.document import Chain, Marker, NounPhrase
from veinsum.core.tree import NUCLEARITIES
from veinsum.discourse.annotator import Discourse
from veinsum.discourse.atlas.centering import Transition, transitions
from veinsum.discourse.atlas.combinatorics import argument_lists, sentence_trees, valid_combinations
from veinsum.discourse.atlas.frontier import Place, Site, adjoin, leaf, right_frontier, substitute
from veinsum.discourse.atlas.patterns import Cue
from veinsum.discourse.atlas.referents import Referents
from veinsum.pipeline.markers import MarkerType, write_markers

SO, BECAUSE, AND = Cue({"N_S": 1.0}, opens=False), Cue({"_NS": 0.5, "N_S": 0.5}), Cue({"N_N": 1.0})
EXAM_TREE = {(0, 3, "N_S"), (1, 3, "N_S"), (1, 2, "N_N")}


def written(arguments):
    sides = range(arguments.first, arguments.split), range(arguments.split, arguments.last + 1)
    return " ".join("".join(str(clause + 1) for clause in side) for side in sides)


def joins(document):
    return {node[:3] for node in document.tree.nodes if not node.is_leaf}


def test_example_23_step_by_step():
    def reachable(tree):
        return [(site.subtree.first, site.subtree.last) for site in right_frontier(tree)]

    initial = Site(Place(0, expects="N_S"), leaf(0))
    gamma = substitute(initial, 1, leaf(1), expects="N_S")
    alpha = adjoin(gamma, "N_N", 2, leaf(2))
    assert reachable(alpha) == [(2, 2), (1, 2)]  # the internal right frontier leaves out the root
    delta = substitute(right_frontier(alpha)[-1], 3, leaf(3))
    assert reachable(delta) == [(3, 3), (1, 3), (0, 3)]
    assert set(right_frontier(delta)[-1].subtree.joins()) == EXAM_TREE


def test_a_beta_tree_opens_a_node_that_a_later_clause_fills():
    beta = adjoin(Site(Place(0), leaf(0)), "N_N", 1, leaf(1), expects="S_N")
    assert len(right_frontier(beta)) == 1
    whole = right_frontier(substitute(beta, 2, leaf(2)))[-1].subtree
    assert set(whole.joins()) == {(0, 2, "N_N"), (1, 2, "S_N")}
    assert whole.head == (0, 2)


@pytest.mark.parametrize("combinatorics", [False, True])
def test_examples_23_and_24_parse_to_the_papers_tree(parsed, tmp_path, combinatorics):
    document = parsed(
        "John/PROPN/2/nsubj studies/VERB/0/root so/ADV/11/advmod ,/PUNCT/11/punct"
        " | because/SCONJ/7/mark he/PRON/7/nsubj skipped/VERB/11/advcl | and/CCONJ/9/cc idled/VERB/7/conj"
        " | he/PRON/11/nsubj suffers/VERB/2/parataxis ./PUNCT/2/punct"
    )
    document.markers = [Marker(2, 3, kind="int"), Marker(4, 5, kind="int"), Marker(7, 8, kind="int")]
    entries = {"so": {"N_S": 5}, "because": {"_NS": 5, "N_S": 5}, "and": {"N_N": 205}}
    markers = tmp_path / "markers_type.xml"
    markers.write_bytes(write_markers(MarkerType((word,), cases) for word, cases in entries.items()))
    Discourse(method="atlas", markers=markers, combinatorics=combinatorics).annotate(document)
    assert joins(document) == EXAM_TREE


def test_external_markers_raise_expectations_across_sentences(parsed):
    lines = ["Zero/ADV/0/root", "First/ADV/0/root", "Also/ADV/0/root", "Second/ADV/0/root"]
    document = parsed(*(f"{line} it/PRON/1/nsubj | rains/VERB/1/conj" for line in lines))
    document.markers = [Marker(3, 4, "_SN", "ext"), Marker(6, 7, "N_N", "ext")]
    Discourse(method="atlas").annotate(document)
    assert {(2, 5, "N_N"), (2, 7, "S_N")} < joins(document)


def test_table_12_argument_lists():
    assert {written(each) for each in argument_lists(SO, 0, 4)} == {"1 234", "1 23", "1 2"}
    assert {written(each) for each in argument_lists(AND, 2, 4)} == {"12 34", "2 34", "12 3", "2 3"}
    because = {written(each) for each in argument_lists(BECAUSE, 1, 4)}
    assert because == {"2 34", "2 3", "23 4", "1 234", "1 23", "1 2"}
    assert {written(each) for each in argument_lists(Cue({"NS_": 1}, opens=False), 2, 4)} == {
        "1 23",
        "12 3",
        "2 3",
    }


def test_example_24_has_one_valid_combination():
    lists = [argument_lists(cue, clause, 4) for clause, cue in enumerate([SO, BECAUSE, AND])]
    assert [list(map(written, each)) for each in valid_combinations(lists)] == [["1 234", "23 4", "2 3"]]


def test_example_25_gets_an_empty_marker_of_each_nuclearity():
    trees = sentence_trees([[SO], [BECAUSE], [], []], NUCLEARITIES)
    of_figure_21 = [tree for tree in trees if list(map(written, tree)) == ["1 234", "2 3", "23 4"]]
    assert [tree[1].nuc for tree in of_figure_21 if tree[2].frequency < 1] == ["N_N", "N_S", "S_N"]


@pytest.mark.parametrize(("clauses", "count"), [(1, 1), (2, 3), (3, 18), (4, 135), (5, 1134), (6, 10206)])
def test_table_14_counts_the_trees_without_markers(clauses, count):
    trees = list(sentence_trees([[]] * clauses, NUCLEARITIES))
    assert len(trees) == len(set(trees)) == count


def test_example_26_transitions(parsed):
    document = parsed(
        "John/PROPN/2/nsubj struggles/VERB/0/root",
        "He/PRON/2/nsubj finds/VERB/0/root nobody/PRON/2/obj",
        "He/PRON/2/nsubj called/VERB/0/root Mike/PROPN/2/obj",
        "Him/PRON/3/obj Mike/PROPN/3/nsubj annoyed/VERB/0/root",
        "He/PRON/2/nsubj called/VERB/0/root John/PROPN/2/obj",
        "Bill/PROPN/2/nsubj told/VERB/0/root John/PROPN/2/obj",
    )
    document.clauses = document.sentences
    heads = [index for index, token in enumerate(document.tokens) if token.pos != "VERB"]
    document.noun_phrases = [NounPhrase(head, head + 1, head) for head in heads]
    document.chains = [Chain([0, 1, 3, 5, 8, 10]), Chain([4, 6, 7])]
    assert transitions(Referents(document, {}).centers) == [
        Transition.CONTINUATION,
        Transition.CONTINUATION,
        Transition.RETAINING,
        Transition.SMOOTH_SHIFTING,
        Transition.ABRUPT_SHIFTING,
    ]

import random

import pytest

from veinsum.core.document import Chain, Clause, NounPhrase
from veinsum.core.tree import NUCLEARITIES, Tree
from veinsum.discourse.annotator import Discourse
from veinsum.discourse.atlas import heuristics
from veinsum.discourse.atlas.frontier import (
    Place,
    Site,
    adjoin,
    leaf,
    principal_vein,
    referentiality_domain,
    right_frontier,
)
from veinsum.discourse.atlas.referents import PlacementScores, Referents

SCORES = {"PRON": PlacementScores(1, 0.5, 0), "NOUN": PlacementScores(1, 0.75, 0.5)}
ALONE = {"method": "learned", "learned_weight": 0, "adjrel": ("N_S",)}


@pytest.fixture
def story(parsed):
    """Its last pronoun is Ann, who is in the first sentence alone."""
    words = "Ann/PROPN", "Bob/PROPN", "Cid/PROPN", "She/PRON"
    document = parsed(*(f"{word}/2/nsubj ran/VERB/0/root" for word in words))
    document.clauses = [Clause(sentence.start, sentence.stop) for sentence in document.sentences]
    document.noun_phrases = [NounPhrase(head, head + 1, head) for head in (0, 2, 4, 6)]
    document.chains = [Chain([0, 3])]
    return document


def operation(story, *steps):
    """The last of some adjunctions, each given by its height on the frontier and its nuclearity."""
    tree = Site(Place(0), leaf(0))
    for clause, (height, nuc) in enumerate(steps, 1):
        tree = adjoin(right_frontier(tree)[height], nuc, clause, leaf(clause))
    return heuristics.Operation(tree, Referents(story, SCORES), (0.2, 0.4), 1.0, False)


DIRECT = (0, "N_S"), (0, "N_S"), (2, "N_N")
INDIRECT = (0, "N_S"), (0, "N_S"), (0, "N_N")
OFF_THE_VEIN = (0, "S_N"), (0, "N_S"), (1, "N_S")


@pytest.mark.parametrize(
    ("heuristic", "scores"),
    [
        (heuristics.references, [1, 0.5, 0]),
        (heuristics.centering, [1, 0, 0]),
        (heuristics.minimum_domain, [1, 1 / 3, 0]),
        (heuristics.vein_references, [1, 0.5, 0.5]),
        (heuristics.vein_centering, [1, 0, 0]),
        (heuristics.limit, [5 / 6, 1, 1]),
    ],
)
def test_scores_follow_the_place_of_the_antecedent(story, heuristic, scores):
    found = [heuristic(operation(story, *steps)) for steps in (DIRECT, INDIRECT, OFF_THE_VEIN)]
    assert found == pytest.approx(scores)


def test_a_principal_vein_that_loses_an_antecedent_scores_nothing(story):
    loses_ann = operation(story, (0, "S_N"), (0, "N_S"), (2, "N_N"))
    assert heuristics.vein_references(loses_ann) == heuristics.vein_centering(loses_ann) == 0


@pytest.mark.parametrize(
    ("weights", "last_sibling"),
    [
        ({"adjunction_par": 10}, 2),
        ({"adjunction_par": -10}, 0),
        ({"adjunction_par": 10, "references": 50}, 0),
    ],
)
def test_weights_decide_where_the_last_sentence_attaches(story, weights, last_sibling):
    Discourse(**ALONE, **weights).annotate(story)
    assert story.tree.nodes[story.tree.parents[3]].first == last_sibling


@pytest.mark.parametrize(("low", "high"), [(0.1, 0.2), (0.5, 0.7)])
def test_the_limit_steers_the_length_of_the_summary(random_text, low, high):
    document = random_text(0, paragraphs=1, sentences=40, clauses=1, exact=True)
    Discourse(learned_weight=0, limit=10, min_limit=low, max_limit=high).annotate(document)
    assert low <= len(document.tree.head(document.tree.root)) / 40 <= high


@pytest.mark.parametrize("seed", range(20))
def test_incremental_veins_are_those_of_the_finished_tree(seed):
    chance, tree, domains = random.Random(seed), Site(Place(0), leaf(0)), [[]]
    for clause in range(1, 15):
        tree = adjoin(chance.choice(right_frontier(tree)), chance.choice(NUCLEARITIES), clause, leaf(clause))
        domains.append(referentiality_domain(tree.place))
    finished = Tree(15, right_frontier(tree)[-1].subtree.joins())
    assert domains == [[c for c in finished.vein(clause).clauses if c < clause] for clause in range(15)]
    assert list(principal_vein(tree)) == finished.vein(finished.root).clauses

from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from veinsum import Pipeline
from veinsum.core import cas as uima
from veinsum.core.document import Chain, Document, NounPhrase
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.writing import to_cas
from veinsum.discourse.annotator import Discourse
from veinsum.discourse.atlas.combinatorics import sentence_trees
from veinsum.discourse.learned.spans import Spans

SETTINGS = {
    "learned": {},
    "atlas": {"method": "atlas", "max_sentence_trees_comb": 50},
    "incremental": {"method": "atlas", "combinatorics": False},
    "all terms": {
        "method": "atlas",
        "learned_weight": 100,
        "max_sentence_trees_comb": 50,
        "max_paragraph_trees": 2,
    },
}


@pytest.mark.parametrize("settings", SETTINGS.values(), ids=SETTINGS)
def test_properties_of_the_trees_of_random_texts(random_text, settings):
    for seed in range(15):
        document = random_text(seed, clauses=5)
        Discourse(**settings).annotate(document)
        tree, clauses = document.tree, document.clauses
        for index, node in enumerate(tree.nodes):
            assert set(tree.head(index)) <= set(tree.vein(index).clauses)
            if not node.is_leaf:  # no argument is left open, and the leaves are in text order
                left, right = tree.nodes[node.left], tree.nodes[node.right]
                assert (left.first, left.last + 1, right.last) == (node.first, right.first, node.last)
        covered = {
            (document.offsets(clauses[n.first])[0], document.offsets(clauses[n.last])[1]) for n in tree.nodes
        }
        assert covered >= set(map(document.offsets, document.sentences))
        assert covered >= {(paragraph.begin, paragraph.end) for paragraph in document.paragraphs}
        for index, clause in enumerate(clauses):
            if clause.continues >= 0:
                assert {clause.continues, index} <= set(
                    tree.head(tree.lowest_covering([clause.continues, index]))
                )


@pytest.mark.parametrize(
    ("language", "sentence", "head"),
    [
        (
            "en",
            "If/SCONJ/3/mark it/PRON/3/nsubj rains/VERB/6/advcl ,/PUNCT/3/punct"
            " | we/PRON/6/nsubj stay/VERB/0/root ./PUNCT/6/punct",
            [1],
        ),
        (
            "en",
            "Ann/PROPN/2/nsubj sang/VERB/0/root"
            " | and/CCONJ/5/cc Bob/PROPN/5/nsubj danced/VERB/2/conj ./PUNCT/2/punct",
            [0, 1],
        ),
        (
            "pl",
            "Znam/VERB/0/root dom/NOUN/1/obj ,/PUNCT/5/punct"
            " | który/PRON/5/nsubj spłonął/VERB/2/acl:relcl ./PUNCT/1/punct",
            [0],
        ),
    ],
)
def test_the_learned_score_finds_the_main_clause(parsed, language, sentence, head):
    document = parsed(sentence, language=language)
    Discourse().annotate(document)
    assert document.tree.head(document.tree.root) == head


@pytest.mark.parametrize("shape", [(1500, 1, 1), (1, 1500, 1), (1, 1, 1500)])
def test_long_runs_are_parsed_in_sections_and_stay_shallow(random_text, shape):
    document = random_text(0, *shape, exact=True)
    document.clauses = [replace(clause, continues=-1) for clause in document.clauses]
    Discourse().annotate(document)
    depths = {document.tree.root: 0}
    for node in reversed(range(document.tree.root)):
        depths[node] = depths[document.tree.parents[node]] + 1
    assert max(depths.values()) < 128


def test_a_section_begins_at_a_heading(random_text):
    document = random_text(0, 100, 1, 1, exact=True)
    document.paragraphs[41].kind = "heading"
    Discourse().annotate(document)
    assert document.tree.nodes[document.tree.nodes[-1].right].first == 41


def test_span_probabilities_are_those_of_all_trees_counted_one_by_one(random_text):
    spans = Spans([range(5)])
    node_scores, left_scores = np.random.default_rng(0).normal(size=(2, spans.count))
    odds = defaultdict(float)
    for tree in sentence_trees([[]] * 5, ["N_N"]):
        nodes = [spans.number(each.first, each.last) for each in tree]
        lefts = [spans.number(each.first, each.split - 1) for each in tree]
        for node in nodes:
            odds[node] += np.exp(node_scores[nodes].sum() + left_scores[lefts].sum())
    expected = np.array(list(odds.values())) / odds[spans.number(0, 4)]
    assert spans.chart(node_scores, left_scores).as_node[list(odds)] == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("method", ["learned", "atlas"])
def test_the_least_input_is_enough(parsed, method):
    """No paragraphs, mentions, markers or parse; Penn tags; and then a single clause."""
    document = parsed("It/PRP/0/ rains/VBZ/0/ | so/IN/0/ we/PRP/0/ stay/VBP/0/", "Good/JJ/0/")
    document.paragraphs = []
    Discourse(method=method).annotate(document)
    assert [node[:2] for node in document.tree.nodes[3:]] == [(0, 1), (0, 2)]
    document.clauses, document.sentences = document.clauses[:1], document.sentences[:1]
    Discourse(method=method).annotate(document)
    assert len(document.tree.nodes) == 1


def test_tag_chooses_which_tags_tell_a_pronoun(parsed):
    def last_sibling(tag):
        document = parsed(*(f"{word}/NOUN/2/nsubj | ran/VERB/0/root" for word in ("Ann", "Bob", "She")))
        document.tokens[4].xpos = "PRP"
        document.noun_phrases, document.chains = [NounPhrase(h, h + 1, h) for h in (0, 2, 4)], [Chain([0, 2])]
        weights = {"learned_weight": 0, "adjunction_par": 10, "references": 30}
        Discourse(tag=tag, adjrel="N_S", **weights).annotate(document)
        return document.tree.nodes[document.tree.parents[document.tree.parents[4]]].first

    assert (last_sibling("UPOS"), last_sibling("POS")) == (2, 0)


def test_veins_are_stored_only_for_texts_within_the_limit(random_text):
    document = random_text(1)
    stored, bare = to_cas(document), to_cas(document)
    Discourse().run(stored)
    Discourse(max_stored_clauses=len(document.clauses) - 1).run(bare)
    assert all(node.veinClauses for node in uima.select(stored, uima.NODE))
    assert not any(node.veinClauses for node in uima.select(bare, uima.NODE))
    assert read_document(bare).tree == read_document(stored).tree


def test_a_text_without_clauses_gets_no_tree():
    document = Document("", "en")
    Discourse().annotate(document)
    assert document.tree is None


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"adjrel": "N_N S_S"}, "adjrel"),
        ({"min_limit": 0.5}, "above max_limit"),
        ({"centring": 1}, "centering"),
    ],
)
def test_bad_parameters_are_named(settings, message):
    with pytest.raises(VeinsumError, match=message):
        Pipeline.load("discourse", {f"discourse.{name}": value for name, value in settings.items()})


def test_a_file_that_is_no_model_is_refused(random_text, tmp_path):
    (tmp_path / "model.npz").write_text("words")
    with pytest.raises(VeinsumError, match="not a veinsum model"):
        Discourse(model=tmp_path / "model.npz").annotate(random_text(0))

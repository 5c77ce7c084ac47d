from pathlib import Path

import pytest

from veinsum import Pipeline
from veinsum.core.reading import read_document
from veinsum.core.tree import RELATIONS
from veinsum.corpora.gold import read_gold
from veinsum.evaluation.bench import Bench
from veinsum.evaluation.discourse import tree_figures

EACH_MODEL = pytest.mark.parametrize("encoder", [True, False])


def pipeline(encoder=True, **settings):
    return Pipeline.load("discourse", {"anaphora.encoder": encoder, "discourse.encoder": encoder, **settings})


def relations(document):
    return [node.relation for node in document.tree.nodes if not node.is_leaf]


@EACH_MODEL
def test_the_bundled_networks_reach_the_floor(encoder):
    """Sentences and paragraphs give most spans away, but an untrained network fails on the labels."""
    (gold,) = read_gold([Path(__file__).parent / "gold/bridge.dis"], ["tree"])
    figures = tree_figures([Bench(pipeline(encoder), "discourse", "en").predict(gold, gold_layers=True)])
    assert figures["span"] >= 75
    assert figures["nuclearity"] >= 60
    assert figures["full"] >= 50


@EACH_MODEL
@pytest.mark.parametrize(
    ("language", "text", "relation"),
    [
        ("en", "If the river rises, the town will close the bridge.", "contingency"),
        ("en", "Although the river rose, the bridge stayed open.", "adversative"),
        ("en", "The town closed the bridge because the river had risen.", "causal"),
        ("en", "The town built a wall to keep the water out.", "purpose"),
        ("de", "Wenn der Fluss steigt, sperrt die Stadt die Brücke.", "contingency"),
        ("bg", "Кметът каза, че мостът ще бъде затворен.", "attribution"),
        ("el", "Ο δήμαρχος είπε ότι η γέφυρα θα κλείσει.", "attribution"),
        ("pl", "Burmistrz powiedział, że most zostanie zamknięty.", "attribution"),
        ("ro", "Primarul a spus că podul va fi închis.", "attribution"),
    ],
)
def test_plain_relations_are_named(language, text, relation, encoder):
    assert relations(pipeline(encoder).document(text, language)) == [relation]


@pytest.mark.parametrize("settings", [{}, {"discourse.centering": 20}], ids=["chart", "beam"])
def test_every_inner_node_has_a_class_in_the_cas(ferry, settings):
    found = set(relations(read_document(pipeline(**settings).process(ferry))))
    assert len(found) > 3
    assert found <= set(RELATIONS)


def test_the_papers_method_names_none(ferry):
    assert set(relations(pipeline(**{"discourse.method": "atlas"}).document(ferry))) == {""}

"""The paper's summaries, on a tree over the clauses of its Example 27."""

import pytest

import veinsum
from veinsum.core import cas as uima
from veinsum.core.document import Chain, NounPhrase
from veinsum.core.tree import Tree
from veinsum.core.writing import to_cas

SENTENCES = [
    "Jack and Sue went to buy a new lawnmower | because the old one has been stolen .",
    "Sue had seen the people who took it | and pursued them down the street , | but they disappeared .",
    "After looking in a shop | they understood that they could not afford one .",
]
JOINS = [(0, 6, "N_N"), (0, 4, "N_S"), (1, 4, "N_S"), (2, 4, "S_N"), (2, 3, "N_N"), (5, 6, "S_N")]


@pytest.fixture
def summarise(parsed, tmp_path):
    document = parsed(*(" ".join(w if w == "|" else f"{w}/X/0/" for w in each.split()) for each in SENTENCES))
    document.tree = Tree(7, JOINS)
    thieves = [i for i, token in enumerate(document.tokens) if token.form in ("people", "them")]
    document.noun_phrases = [NounPhrase(i, i + 1, i) for i in thieves]
    document.chains = [Chain([0, 1], "the people")]
    (tmp_path / "veins.yaml").write_text("steps:\n- annotator: summary\n  params: {method: atlas}")

    def run(**options):
        return veinsum.summarize(to_cas(document), pipeline=tmp_path / "veins.yaml", **options)

    return run


def test_the_general_summary_is_the_roots_vein(summarise):
    assert summarise().clauses == [0, 6]
    assert (
        summarise().text
        == "Jack and Sue went to buy a new lawnmower. They understood that they could not afford one."
    )


def test_a_clauses_summary_is_its_vein(summarise):
    assert summarise(clause=2).clauses == [0, 1, 6]
    assert summarise(clause=6).clauses == [0, 5, 6]


@pytest.mark.parametrize(
    ("method", "threshold", "clauses"),
    [
        ("lowest-node", 1, [0, 6]),
        ("best-vein", 1, [0, 1, 2, 3, 4, 6]),
        ("union", 1, [0, 1, 2, 3, 4, 6]),
        ("histogram", 1, [0, 6]),
        ("histogram", 0.5, [0, 1, 2, 3, 4, 6]),
    ],
)
def test_the_four_methods_for_an_entity(summarise, method, threshold, clauses):
    found = summarise(entity="Sue", entity_method=method, histogram_threshold=threshold).clauses
    assert found == clauses


def test_the_lowest_node_over_an_entitys_chain(summarise):
    assert summarise(entity="people", entity_method="lowest-node").clauses == [0, 1, 2, 3, 4, 6]


def test_a_rate_adds_the_next_most_nuclear_clauses(summarise):
    assert summarise(rate=0.58).clauses == [0, 1, 5, 6]


def test_the_pipeline_writes_the_roots_vein_as_its_summary(ferry):
    cas = veinsum.Pipeline.load("atlas").process(ferry)
    root, (summary,) = uima.select(cas, uima.NODE)[0], uima.select(cas, uima.SUMMARY)
    assert {c.begin for c in root.veinClauses.elements} <= {c.begin for c in summary.clausesSummary.elements}
    assert len(summary.wordSummary.elements) < len(uima.select(cas, uima.TOKEN))

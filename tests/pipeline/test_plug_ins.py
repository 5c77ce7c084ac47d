"""What an annotator from another package can rely on."""

import pytest

import veinsum
from veinsum import Pipeline, uima
from veinsum.core.reading import read_document
from veinsum.formats.xmi import read_xmi, write_xmi
from veinsum.pipeline.declarations import (
    FeatureDeclaration,
    TypeDeclaration,
    make_typesystem,
    write_typesystem,
)
from veinsum.pipeline.yaml_file import Step

TEXT = "Ann missed the ferry because she overslept. She took a train to Oslo."


def with_step(annotator, after):
    """The default pipeline with one more step."""
    steps = Pipeline.load("summarize").steps
    steps.insert([step.name for step in steps].index(after) + 1, Step("mine", annotator, "here"))
    return Pipeline("mine", "", steps)


class Shouts(veinsum.Annotator):
    reads = writes = (uima.TOKEN,)

    def annotate(self, document):
        for token in document.tokens:
            token.lemma = token.lemma.upper()


@pytest.mark.parametrize("overwrite", [False, True])
def test_amending_features_keeps_the_layer_and_all_that_rests_on_it(overwrite):
    expected = Pipeline.load("summarize").document(TEXT)
    Shouts().annotate(expected)
    assert with_step(Shouts(overwrite=overwrite), "summary").document(TEXT) == expected


class Ships(veinsum.Annotator):
    reads = (uima.TOKEN,)
    uses = writes = (uima.NAME,)

    def annotate(self, document):
        document.names = [name for name in document.names if document.covered(name) != "Ann"]
        document.names.append(veinsum.Name(3, 4, "SHIP"))


def test_amending_adds_and_removes_annotations_in_any_order():
    document = with_step(Ships(), "syntax").document(TEXT)
    assert [document.covered(name) for name in document.names] == ["ferry", "Oslo"]


class OneClause(veinsum.Annotator):
    reads = writes = (uima.CLAUSE,)

    def annotate(self, document):
        document.clauses[:2] = [veinsum.Clause(0, document.clauses[1].stop)]


def test_moving_boundaries_removes_what_no_longer_fits():
    document = with_step(OneClause(), "summary").document(TEXT)
    assert document.covered(document.clauses[0]) == "Ann missed the ferry because she overslept."
    assert (document.tree, document.summary) == (None, None)
    assert document.chains


class Scribbles(veinsum.Annotator):
    reads = (uima.TOKEN,)

    def annotate(self, document):
        assert not document.noun_phrases
        for token in document.tokens:
            token.pos = "X"


def test_an_annotator_sees_what_it_declares_and_changes_only_what_it_writes():
    assert with_step(Scribbles(), "noun-phrases").document(TEXT) == Pipeline.load("summarize").document(TEXT)


def test_references_follow_a_redone_layer_or_are_dropped():
    features = {
        "word": FeatureDeclaration("uima.tcas.Annotation"),
        "gone": FeatureDeclaration("uima.tcas.Annotation"),
        "array": FeatureDeclaration("uima.cas.FSArray"),
        "linked": FeatureDeclaration("uima.cas.FSList"),
    }
    types = make_typesystem([TypeDeclaration("my.Note", "uima.tcas.Annotation", features)], "mine")
    cas = Pipeline.load("clauses").process(uima.new_cas(TEXT, "en", types))
    word, clause = uima.select(cas, uima.TOKEN)[3], uima.select(cas, uima.CLAUSE)[0]
    node, end = types.get_type("uima.cas.NonEmptyFSList"), types.get_type("uima.cas.EmptyFSList")()
    linked = node(head=clause, tail=node(head=word, tail=node(head=clause, tail=end)))
    uima.add(
        cas, "my.Note", 0, 3, word=word, gone=clause, array=uima.array(cas, [clause, word]), linked=linked
    )

    Pipeline.load("preprocess", {"syntax.overwrite": True}).process(cas)
    cas = read_xmi(write_xmi(cas), "notes.xmi", write_typesystem(types))
    (note,), word = uima.select(cas, "my.Note"), uima.select(cas, uima.TOKEN)[3]
    assert [each is word for each in (note.word, note.linked.head, *note.array.elements)] == [True] * 3
    assert note.gone is None
    assert not hasattr(note.linked.tail, "head")
    assert b"Clause" not in write_xmi(cas)


@pytest.mark.parametrize("markers", [True, False])
def test_a_step_that_keeps_the_given_layer_says_that_its_method_was_not_used(caplog, markers):
    cas = Pipeline.load("clauses").process(TEXT)
    given = read_document(cas).clauses
    if not markers:
        uima.remove_all(cas, uima.MARKER)
    Pipeline.load("clauses").process(cas)
    assert not caplog.messages
    assert Pipeline.load("clauses", {"clauses.method": "atlas"}).document(cas).clauses == given
    (message,) = caplog.messages
    assert "Clause layer is kept, so method=atlas had no effect" in message

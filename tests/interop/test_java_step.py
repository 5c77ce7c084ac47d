"""Java from Python."""

import json
from pathlib import Path

import pytest

from veinsum import Pipeline
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.formats.xmi import read_xmi

WORD_FINDER = Path(__file__).with_name("word_finder.xml")
EVERYTHING = Path(__file__).parents[1] / "formats" / "everything"
DKPRO_TOKEN = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token"


@pytest.fixture
def load(tmp_path, fast_jvm):
    def pipeline(before=(), after=(), **params):
        step = {"annotator": "java", "params": {"java_options": fast_jvm, **params}}
        (tmp_path / "mixed.yaml").write_text(json.dumps({"steps": [*before, step, *after]}, default=str))
        return Pipeline.load(tmp_path / "mixed.yaml")

    return pipeline


@pytest.fixture(params=["uima2", "uima3"])
def finder(request, load, uima_jars, java_test_classes):
    defaults = {
        "descriptor": WORD_FINDER,
        "classpath": [uima_jars[request.param], java_test_classes],
        "parameters": {"words": ["Pierre", "Tag"], "margin": 1},
    }
    return lambda **params: load(**(defaults | params))


def found(view):
    return [each.get_covered_text() for each in uima.select(view, "test.Found")]


@pytest.mark.java
def test_our_layers_come_back_unchanged_beside_the_engines(finder, story):
    cas = finder(before=[{"pipeline": "summarize"}]).process(story)
    assert found(cas) == ["Pierre,"]
    assert read_document(cas) == read_document(Pipeline.load("summarize").process(story))


@pytest.mark.java
def test_an_aggregate_runs_with_its_imports(finder):
    aggregate = finder(descriptor=WORD_FINDER.with_name("aggregate.xml"), parameters={"names": ["Ann"]})
    assert found(aggregate.process("😀 Ann sang.")) == ["Ann"]


@pytest.mark.java
@pytest.mark.parametrize("finder", ["uima3"], indirect=True)
def test_a_text_may_have_more_quotation_marks_than_javas_parser_allows(finder):
    assert found(finder().process('"' * 100_001 + " Pierre.")) == ["Pierre."]


@pytest.mark.java
def test_one_jvm_serves_all_documents_until_it_dies(finder):
    pipeline = finder()

    def jvm():
        return uima.select(pipeline.process("Pierre."), "test.Found")[0].jvm

    first = jvm()
    with pytest.raises(VeinsumError, match=r"word_finder.xml: .*IllegalStateException: out of ink"):
        pipeline.process("raise")
    assert jvm() == first
    with pytest.raises(VeinsumError, match=r"the JVM ended \(status 7"):
        pipeline.process("die")
    assert jvm() != first


@pytest.mark.java
def test_a_foreign_cas_keeps_its_content_and_the_engine_works_on_the_chosen_view(finder):
    cas = read_xmi((EVERYTHING / "cas.xmi").read_bytes(), "cas.xmi", EVERYTHING / "types.xml")
    finder(view="German", parameters={"words": "Tag"}).process(cas)
    assert (found(cas.get_view("German")), found(cas)) == (["Tag"], [])
    (kept,) = uima.select(cas, "test.Everything")
    assert (kept.get_covered_text(), kept.other.get_covered_text(), kept.mood) == ("😀", "this", "calm")


@pytest.mark.java
@pytest.mark.parametrize("finder", ["uima2"], indirect=True)
@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"timeout": 2}, "no answer in 2 seconds"),
        ({"parameters": {"wrods": "a"}}, r"no parameter 'wrods' among \[margin, words\]"),
        ({"parameters": {"words": "a", "margin": "wide"}}, "'margin' takes Integer values"),
        ({"classpath": []}, "WordFinder.* was not found"),
    ],
)
def test_failures_are_named(finder, params, message):
    with pytest.raises(VeinsumError, match=message) as raised:
        finder(**params).process("hang")
    assert "\n" not in str(raised.value)


@pytest.mark.java
def test_a_dkpro_segmenter_feeds_our_chain(load, uima_jars, story):
    pipeline = load(
        engine="org.dkpro.core.tokit.BreakIteratorSegmenter",
        classpath=f"{uima_jars['uima3']}/*",
        parameters={"language": "en", "splitAtApostrophe": True},
        after=[{"pipeline": "dkpro"}],
    )
    cas = pipeline.process(story)
    document = read_document(cas)
    theirs = uima.select(cas, DKPRO_TOKEN)
    assert [(each.begin, each.end) for each in document.tokens] == [(each.begin, each.end) for each in theirs]
    assert theirs[1].pos.coarseValue == "PROPN"
    assert document.summary.text


@pytest.mark.java
@pytest.mark.parametrize("generation", ["uima2", "uima3"])
def test_a_pear_runs_with_the_classes_that_it_brings(load, cli, uima_jars, generation, tmp_path):
    assert cli("export", "paragraphs", "-o", tmp_path).returncode == 0
    pipeline = load(descriptor="paragraphs.pear", classpath=[uima_jars[generation]])
    assert pipeline.output_types() == [uima.PARAGRAPH]
    assert len(read_document(pipeline.process("One block.\n\nAnother block.")).paragraphs) == 2


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({}, "set either 'descriptor' or 'engine'"),
        ({"descriptor": EVERYTHING / "types.xml"}, "does not describe an analysis engine"),
        ({"engine": "org.example.Missing"}, "no descriptor org.example.Missing on the class path"),
        ({"descriptor": WORD_FINDER, "classpath": ["missing.jar"]}, "missing.jar does not exist"),
    ],
)
def test_a_step_is_checked_without_java(load, params, message):
    with pytest.raises(VeinsumError, match=f"mixed.yaml:1: java: .*{message}"):
        load(**params)

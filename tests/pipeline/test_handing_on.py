"""Steps hand their layers on in memory, with the same result as through the CAS."""

import gc

import cassis
import pytest

import veinsum
from veinsum import Pipeline, uima
from veinsum.core.reading import read_document
from veinsum.formats.xmi import read_xmi, write_xmi


def through_xmi(pipeline, text):
    cas = uima.new_cas(text)
    for step in pipeline.steps:
        step.annotator.run(cas)
        cas = read_xmi(write_xmi(cas), "step.xmi")
    return read_document(cas)


@pytest.mark.parametrize("name", ["summarize", "atlas"])
@pytest.mark.parametrize("language", ["bg", "de", "el", "en", "pl", "ro"])
def test_every_route_gives_what_single_steps_through_xmi_give(example, language, name):
    text, pipeline = "🚢\f " + example(language).read_text(encoding="utf-8"), Pipeline.load(name)
    expected = through_xmi(pipeline, text)
    assert pipeline.document(text) == expected
    assert read_document(pipeline.process(text)) == expected
    assert read_document(veinsum.summarize(text, pipeline=name).to_cas()) == expected


def test_an_analysis_has_the_cas_of_the_steps_before_the_summary(ferry):
    analysis = veinsum.analyze(ferry)
    analysis.summarize()
    assert read_document(analysis.cas) == through_xmi(Pipeline.load("discourse"), ferry)


def test_a_given_cas_is_completed_in_place(ferry):
    cas = uima.new_cas(ferry)
    veinsum.analyze(cas)
    assert uima.has_layer(cas, uima.NODE)


def test_summarising_a_text_makes_no_cas_and_leaves_the_collector_alone(ferry, monkeypatch):
    monkeypatch.setattr(cassis.Cas, "__init__", None)
    for name in ("collect", "disable", "freeze", "set_threshold"):
        monkeypatch.setattr(gc, name, None)
    assert veinsum.summarize(ferry).text


def test_progress_names_each_step_and_can_cancel(ferry):
    calls = []

    def stop_at_syntax(*call):
        calls.append(call)
        if call[0] == "syntax":
            raise InterruptedError

    with pytest.raises(InterruptedError):
        veinsum.analyze(ferry, progress=stop_at_syntax)
    assert calls == [("paragraphs", 0, 7), ("language", 1, 7), ("syntax", 2, 7)]

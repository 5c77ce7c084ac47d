import json
from importlib.metadata import EntryPoint

import jsonschema
import pytest
import yaml

import veinsum
from veinsum import Pipeline, VeinsumError
from veinsum.core import cas as uima
from veinsum.core.document import Name
from veinsum.core.reading import read_document
from veinsum.formats.annotations.uima.uima_json import read_uima_json, write_uima_json
from veinsum.formats.xmi import read_xmi, write_xmi
from veinsum.pipeline import annotator as registry
from veinsum.pipeline.yaml_file import builtin_pipelines, find_pipeline


@pytest.fixture
def pipeline_file(tmp_path):
    def write(content, name="mine.yaml"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return tmp_path / name

    return write


def problems(path, settings=None):
    with pytest.raises(VeinsumError) as error:
        Pipeline.load(path, settings)
    return str(error.value).splitlines()


@pytest.mark.parametrize("name", ["summarize", "atlas"])
@pytest.mark.parametrize(("write", "read"), [(write_xmi, read_xmi), (write_uima_json, read_uima_json)])
def test_steps_one_by_one_through_files_equal_one_go(ferry, name, write, read):
    pipeline, cas = Pipeline.load(name), uima.new_cas("🚢 " + ferry)
    for step in pipeline.steps:
        cas = read(write(Pipeline(name, "", [step]).process(cas)), "step")
    assert read_document(cas) == read_document(pipeline.process("🚢 " + ferry))
    assert read_document(cas).summary.text


def test_output_does_not_depend_on_the_hash_seed(process, example):
    runs = [process("summarize", example(), "--format", "xmi", PYTHONHASHSEED=seed) for seed in "12"]
    assert "Summary" in runs[0].stdout
    assert runs[0].stdout == runs[1].stdout


def test_aggregates_nest_and_settings_reach_any_depth(pipeline_file):
    pipeline_file(
        "steps:\n- pipeline: summarize\n  params: {summary.words: 30, unit: sentence}", "inner.yaml"
    )
    path = pipeline_file("name: outer\nsteps:\n- pipeline: inner.yaml")
    steps = {step.name: step.annotator for step in Pipeline.load(path, {"anaphora.method": "atlas"}).steps}
    assert (steps["summary"].words, steps["summary"].unit) == (30, "sentence")
    assert (steps["anaphora"].method, steps["clauses"].method) == ("atlas", "learned")


def test_every_problem_is_reported_at_once_with_its_line(pipeline_file):
    path = pipeline_file(
        "steps:\n"
        "- annotator: anafora\n"
        "- annotator: summary\n"
        "  params:\n"
        "    rate: 7\n"
        "    wrods: 3\n"
        "    model: nowhere\n"
        "- pipeline: discurse\n"
    )
    report = "\n".join(problems(path, {"sumary.rate": 0.1}))
    assert f"{path}:2: there is no annotator 'anafora'; did you mean 'anaphora'?" in report
    assert f"{path}:5: summary: rate cannot be 7: it should be less than or equal to 1" in report
    assert f"{path}:6: summary: there is no parameter 'wrods'; did you mean 'words'?" in report
    assert f"{path}:7: summary: model cannot be 'nowhere'" in report
    assert f"{path}:8: there is no pipeline or file 'discurse'; did you mean 'discourse'?" in report
    assert "setting sumary.rate: there is no step 'sumary'; did you mean 'summary'?" in report


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "no steps"),
        ("steps: [summary]", "'- annotator: NAME'"),
        ("steps:\n- pipeline: mine.yaml", "includes itself"),
        ("steps:\n- annotator: summary\n- pipeline: discourse", "before it"),
        ("steps:\n- annotator: summary\n  parms: {}", "did you mean 'params'"),
        ("steps: !!python/object/apply:os.getcwd []", "correct the YAML"),
        ("steps: " + "[" * 500, "nesting over 20"),
        ("a: &a [1]\nsteps: *a", "aliases"),
        ("#" * 200_000, "over the limit"),
    ],
)
def test_a_bad_file_is_refused_with_its_remedy(pipeline_file, content, complaint):
    assert complaint in problems(pipeline_file(content))[0]


def test_a_missing_input_layer_names_the_steps_that_make_it(pipeline_file):
    pipeline = Pipeline.load(pipeline_file("steps:\n- annotator: summary"))
    with pytest.raises(
        VeinsumError, match=r"mine.yaml:2: the input has no .*first run: syntax, clauses, discourse$"
    ):
        pipeline.process("The ferry left.", "en")


def test_a_given_layer_is_used_as_it_is_unless_overwritten(ferry):
    cas = Pipeline.load("preprocess").process(ferry)
    sentences = uima.select(cas, uima.SENTENCE)
    for sentence in sentences:
        uima.add(cas, uima.CLAUSE, sentence.begin, sentence.end)
    Pipeline.load("summarize").process(cas)
    assert len(uima.select(cas, uima.CLAUSE)) == len(sentences)

    Pipeline.load("summarize", {"clauses.overwrite": True}).process(cas)
    assert read_document(cas) == read_document(Pipeline.load("summarize").process(ferry))
    assert len(uima.select(cas, uima.SUMMARY)) == 1


class Ships(veinsum.Annotator):
    """Marks one word as a name."""

    reads = (uima.TOKEN,)
    writes = (uima.NAME,)
    word: str = veinsum.parameter("ferry", "The word to mark.")

    def annotate(self, document):
        document.names = [
            Name(i, i + 1, "SHIP") for i, t in enumerate(document.tokens) if t.form == self.word
        ]


def test_another_package_adds_an_annotator_by_an_entry_point(monkeypatch, pipeline_file):
    point = EntryPoint("ships", f"{__name__}:Ships", registry.ENTRY_POINT_GROUP)
    monkeypatch.setitem(registry._registry(), "ships", point)
    path = pipeline_file(
        "steps:\n- pipeline: preprocess\n- annotator: ships\n  params: {word: boat, overwrite: true}"
    )
    cas = Pipeline.load(path).process("The boat left Oslo at noon.", "en")
    assert [(name.get_covered_text(), name.category) for name in uima.select(cas, uima.NAME)] == [
        ("boat", "SHIP")
    ]


def test_the_schema_accepts_our_pipelines_and_rejects_a_typo(cli):
    schema = json.loads(cli("describe", "--schema").stdout)
    for name in builtin_pipelines():
        jsonschema.validate(yaml.safe_load(find_pipeline(name).read_bytes()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"steps": [{"annotator": "summary", "params": {"wrods": 3}}]}, schema)


@pytest.mark.parametrize("name", ["de", "DE", "de-AT", "German", "deutsch"])
def test_a_language_is_named_in_any_usual_way(name):
    assert uima.get_language(Pipeline.load("preprocess").process("Die Fähre fuhr ab.", name)) == "de"


def test_veins_are_stored_only_up_to_a_limit(ferry):
    for limit, stored in (1000, True), (5, False):
        cas = Pipeline.load("discourse", {"discourse.max_stored_clauses": limit}).process(ferry)
        assert all((node.veinClauses is not None) == stored for node in uima.select(cas, uima.NODE))

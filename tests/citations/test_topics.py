"""CL-SciSumm folders, from reading them to scoring."""

import re
import shutil

import pytest
from lxml import etree

from veinsum import Pipeline
from veinsum.core.errors import VeinsumError
from veinsum.core.topic import Citance, Paper, Sentence, Topic
from veinsum.core.topic_views import TopicViews, topic_to_cas
from veinsum.formats.files import read_cas, write_cas
from veinsum.formats.topics import scisumm

HEADER_2018 = (
    "Citance Number,Reference Article,Citing Article,Citation Marker Offset,Citation Marker,Citation Offset,"
    "Citation Text,Citation Text Clean,Reference Offset,Reference Text,Discourse Facet\n"
)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def figures(result):
    assert result.returncode == 0, result.stderr
    return {name: float(value) for name, value in map(str.split, result.stdout.splitlines())}


def test_the_corpus_s_irregularities_are_read(topic):
    read = scisumm.read_topic(topic)
    assert (read.paper.id, read.paper.title) == ("X03-1001", "Counting Café Chairs by Their Echo")
    assert [each.sid for each in read.paper.sentences] == ["0", "", "1", "2", "3", "4", "5"]
    assert read.paper.sentences[3].text.endswith("delay & pitch.")
    assert read.paper.sentences[4].text.endswith("when n < 3.")
    assert [(each.id, len(each.sentences)) for each in read.citing] == [("Y04-2002", 2), ("empty", 0)]
    first, second = read.citances
    assert (first.citing, first.marker, second.number) == ("Y04-2002", "2003", "1")
    assert second.text == "The counter’s accuracy P(a|b) is 93.5% in restaurants (Bell, 2003). That is high."
    answers = [(each.sids, each.facets) for each in scisumm.read_answers(topic)]
    assert answers == [(["2", "3"], ["method"]), (["5"], ["result", "aim"])]
    assert scisumm.read_summaries(topic)["community"] == "One. Two."


@pytest.mark.parametrize("pipeline", ["citations", "rali"])
def test_cite_writes_the_task_s_files(cite, topic, pipeline):
    folder, spans = cite(topic.parent, "-p", pipeline)
    assert [(s["topic"], s["citance"], s["citing"]) for s in spans] == [
        ("X03-1001", 1, "Y04-2002"),
        ("X03-1001", 1, "missing"),
    ]
    assert 2 in spans[0]["sentences"] and all(span["facets"] for span in spans)
    rows = scisumm.read_records((folder / "X03-1001.annv3.txt").read_text())
    assert [list(map(int, re.findall(r"\d+", row["reference offset"]))) for row in rows] == [
        span["sentences"] for span in spans
    ]
    quoted = etree.parse(folder / "summary.xml").getroot()
    assert " ".join(each.text for each in quoted).split() == (folder / "summary.txt").read_text().split()
    assert [quoted.find("S[@sid='1']").get(name) for name in ("paper", "ssid")] == ["X03-1001", "1"]


def test_rali_quotes_citances_and_then_the_paper(cite, topic):
    folder, _ = cite(topic, "-p", "rali", "--set", "citance_words=12", "--set", "words=30")
    first, *rest = etree.parse(folder / "summary.xml").getroot()
    assert [first.get(name) for name in ("paper", "cites", "sid", "ssid")] == [
        "Y04-2002",
        "X03-1001",
        "7",
        "2",
    ]
    assert rest and {each.get("paper") for each in rest} == {"X03-1001"}
    assert len((folder / "summary.txt").read_text().split()) <= 30


def test_prediction_ignores_the_gold_fields_and_the_hash_seed(process, cite, topic, tmp_path):
    folder, _ = cite(topic)
    path = topic / "annotation" / "X03-1001.annv3.txt"
    path.write_text(re.sub(r"Reference Offset:.*", "", path.read_text()))
    shutil.rmtree(topic / "summary")
    assert process("cite", topic, "-o", tmp_path / "blind", PYTHONHASHSEED="7").returncode == 0
    assert contents(tmp_path / "blind" / folder.name) == contents(folder)


def test_the_2018_test_set_s_layout(cite, topic):
    shutil.rmtree(topic / "Citance_XML")
    (topic / "annotation" / "X03-1001.annv3.txt").unlink()
    row = '4,X03-1001,P05-1001,0,"Bell, 2003",0,"raw, ""noisy""\ntext",Accuracy is 93.5% in cafés.,,,\n'
    (topic / "annotation" / "X03-1001.csv").write_text(HEADER_2018 + row)
    folder, [span] = cite(topic)
    assert (span["citance"], span["citing"], span["text"]) == (4, "P05-1001", 'raw, "noisy"\ntext')
    assert 5 in span["sentences"]
    assert (folder / "X03-1001.csv").read_text().startswith(HEADER_2018)


def test_each_step_runs_alone_on_the_xmi_of_the_one_before(topic):
    given = scisumm.read_topic(topic)
    given.paper.sentences[1].text = "🪑 " + given.paper.sentences[1].text
    pipeline, cas = Pipeline.load("citations"), topic_to_cas(given)
    for step in pipeline.steps:
        cas = read_cas(write_cas(Pipeline("one", "", [step]).process(cas), "xmi"), "topic.xmi")
    whole = TopicViews(pipeline.process(topic_to_cas(given))).read_whole()
    assert whole.summaries and whole.citing == given.citing
    assert TopicViews(cas).read_whole() == whole


def test_a_bad_topic_does_not_stop_the_others(cli, topic, tmp_path):
    shutil.copytree(topic, broken := topic.with_name("A00-0001"))
    shutil.rmtree(broken / "annotation")
    result = cli("cite", topic.parent, "-o", tmp_path / "out")
    assert result.returncode == 1 and "A00-0001: no citances; add annotation/" in result.stderr
    assert (tmp_path / "out" / "X03-1001" / "spans.jsonl").exists()


def test_what_is_no_topic_is_refused(cli, topic, tmp_path):
    assert "not a topic" in cli("cite", tmp_path, "-o", tmp_path / "out").stderr
    assert "no citation-summary step" in cli("cite", topic, "-p", "summarize", "-o", tmp_path).stderr
    assert "not a veinsum model" in cli("cite", topic, "--set", f"models={topic}", "-o", tmp_path).stderr
    many = [Sentence("Word.", str(sid)) for sid in range(1001)]
    huge = Topic(Paper("huge", many), [Citance("1", "", [sentence]) for sentence in many])
    with pytest.raises(VeinsumError, match="over the limit"):
        Pipeline.load("citations").process(topic_to_cas(huge))


def test_scores_follow_the_task_s_counting(cli, topic):
    one = ["--set", "max_sentences=1"]
    assert (
        figures(cli("evaluate", "citations", topic, *one))["task1a_mean_f1"] == 80
    )  # 2 right of 2, and of 3
    path = topic / "annotation" / "X03-1001.annv3.txt"
    path.write_text(path.read_text().replace("missing", "Y04-2002").replace("2186-2198", "['7']"))
    assert figures(cli("evaluate", "citations", topic, *one, "--protocol", "2016"))["task1a_mean_f1"] == 100


def test_trained_models_are_used(cli, cite, topic, tmp_path):
    path = topic / "annotation" / "X03-1001.annv3.txt"
    path.write_text(re.sub(r"Method citation", "Hypothesis_Citation", path.read_text()))
    (tmp_path / "words.txt").write_text("# mine\nEcho\naccuracies\n")
    options = ["--lexicon", tmp_path / "words.txt", "--generations", 0]
    result = cli("train", "citations", topic, "-o", tmp_path / "models", *options)
    assert result.returncode == 0, result.stderr
    for pipeline in ("citations", "rali"):
        _, spans = cite(topic, "-p", pipeline, "--set", f"models={tmp_path / 'models'}", out=pipeline)
        assert spans[0]["facets"][0] == "hypothesis"


def test_overwriting_spans_removes_what_was_built_on_them(topic):
    cas = Pipeline.load("citations").process(topic_to_cas(scisumm.read_topic(topic)))
    redo = Pipeline.load("citations", {"cited-spans.overwrite": True, "threshold": 0})
    read = TopicViews(Pipeline("one", "", redo.steps[:1]).process(cas)).read()
    assert [(len(each.cited), each.facets) for each in read.citances] == [(4, ())] * 2
    assert not read.summaries


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("pipeline", ["citations", "rali"])
def test_texts_with_no_content_still_get_a_span(pipeline):
    citances = [Citance("1", "", [Sentence(text)]) for text in ("(Bell, 2003)", "?")]
    bare = Topic(Paper("bare", [Sentence("It is so.", "1")]), citances)
    read = TopicViews(Pipeline.load(pipeline).process(topic_to_cas(bare))).read()
    assert [each.cited for each in read.citances] == [[0], [0]]

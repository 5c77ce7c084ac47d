import pytest

from veinsum.core.writing import to_cas
from veinsum.formats.annotations.atlas import read_atlas
from veinsum.formats.xmi import write_xmi
from veinsum.pipeline.markers import load_markers

BARK = "Dogs/NNS bark/VBP | because/IN//N_S cats/NNS hide/VBP"
SING = "Birds/NNS sing/VBP | because/IN//N_S days/NNS grow/VBP"
SWIM = "We/PRP like/VBP to/TO swim/VB"

DISRPT = """# newdoc id = rain
1	We	we	PRON	PRP	_	2	nsubj	_	{begin}
2	left	leave	VERB	VBD	VerbForm=Fin	0	root	_	_
3	because	because	SCONJ	IN	_	5	mark	_	{begin}
4	it	it	PRON	PRP	_	5	nsubj	_	_
5	rained	rain	VERB	VBD	VerbForm=Fin	2	advcl	_	_
6	.	.	PUNCT	.	_	2	punct	_	_
"""
RS3 = """<rst><header><relations><rel name="cause" type="rst"/></relations></header><body>
<segment id="1">We left</segment><segment id="2" parent="1" relname="cause">because it rained .</segment>
</body></rst>"""
DIS = """( Root (span 1 2)
( Nucleus (leaf 1) (rel2par span) (text _!We left_!) )
( Satellite (leaf 2) (rel2par cause) (text _!because it rained ._!) ) )"""


def figures(result):
    assert result.returncode == 0, result.stderr
    return dict(line.split("\t") for line in result.stdout.splitlines())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.conllu", DISRPT.format(begin="Seg=B-seg")),
        ("a.conllu", DISRPT.format(begin="BeginSeg=Yes")),
        ("a.conllu", DISRPT.format(begin="_")),
        ("a.rs3", RS3),
        ("a.dis", DIS),
    ],
    ids=["DISRPT", "older DISRPT", "plain treebank", "rs3", "dis"],
)
def test_training_reads_each_format_and_its_model_segments(cli, tmp_path, name, content):
    (tmp_path / name).write_text(content)
    (tmp_path / "gold.dis").write_text(DIS)
    assert cli("train", "clauses", tmp_path / name, "-l", "en", "-o", tmp_path / "model").returncode == 0
    markers = load_markers("en", tmp_path / "model/markers_type.xml")
    assert [(marker.text, marker.cases) for marker in markers] == [("because", {"N_S": 1})]
    for method in "learned", "atlas":
        settings = "--set", f"clauses.model={tmp_path / 'model'}", "--set", f"method={method}"
        assert (
            figures(cli("evaluate", "clauses", tmp_path / "gold.dis", "-l", "en", *settings))["f1"]
            == "100.00"
        )


def test_xmi_trains_the_same_model_as_the_papers_xml(cli, xml_file, tmp_path):
    xml = xml_file("a.xml", BARK, SWIM)
    (tmp_path / "a.xmi").write_bytes(write_xmi(to_cas(read_atlas(xml.read_bytes(), "a.xml"))))
    models = []
    for suffix in "xml", "xmi":
        assert cli("train", "clauses", tmp_path / f"a.{suffix}", "-o", tmp_path / suffix).returncode == 0
        models.append({path.name: path.read_bytes() for path in (tmp_path / suffix).glob("*.xml")})
    assert len(models[0]) == 4
    assert models[0] == models[1]


def test_both_metrics_and_their_logs(cli, xml_file, tmp_path):
    gold = xml_file("gold.xml", BARK, SWIM)
    test = xml_file("test.xml", BARK.replace("| ", ""), SWIM.replace("to/", "| to/"))
    found = figures(cli("evaluate", "clauses", gold, "--test", test, "--log", tmp_path / "log"))
    assert [found[name] for name in ("total_gold", "total_test", "correct_segments", "f1")] == [
        "3",
        "3",
        "2",
        "66.67",
    ]
    # Two words score 2/5, three 3/5 and four 2/4.
    assert [found[name] for name in ("S", "N", "accuracy")] == ["4.60", "9", "51.11"]
    log = [line.split("\t")[0].split()[0] for line in (tmp_path / "log").read_text().splitlines()]
    assert log[:4] == ["misses", "T3", "over", "T8"]
    assert "T1\tLt=5\tLg=2\ts=0.400\n----" in (tmp_path / "log").read_text()
    assert "f1" not in figures(cli("evaluate", "clauses", gold, "--test", test, "--metric", "a"))


def test_another_text_is_not_compared(cli, xml_file):
    other = xml_file("test.xml", BARK.replace("Dogs", "Pigs"))
    assert "another text" in cli("evaluate", "clauses", xml_file("gold.xml", BARK), "--test", other).stderr


@pytest.mark.parametrize(("jobs", "windows"), [(1, 2), (2, 1)])
def test_calibration_writes_a_pipeline_that_reaches_its_score(cli, xml_file, tmp_path, jobs, windows):
    corpus, gold = xml_file("a.xml", BARK, BARK, SWIM), xml_file("gold.xml", SING, SWIM)
    ranges = tmp_path / "ranges.txt"
    ranges.write_text(
        f"maximVerbLength = {windows}\n"
        "maximLeftMarkerLength = 1\nmaximRightMarkerLength = 1\n\n# Only 2 admits "
        "'because'.\nminimFrequency = 2\n"
        "maximFrequency = 3\nmeasure = Fmeasure\noutputFile = trials.txt\ntag = POS\n"
    )
    output = tmp_path / "best.yaml"
    best = figures(
        cli("calibrate", "clauses", corpus, "--gold", gold, "--config", ranges, "-o", output, "-j", jobs)
    )
    assert (best["fmeasure"], best["min_frequency"]) == ("100.00", "2")
    scores = [line.split("\t")[0] for line in (tmp_path / "trials.txt").read_text().splitlines()[1:]]
    assert (len(scores), set(scores)) == (windows * 2 * 5, {"100.00", "80.00"})
    assert figures(cli("evaluate", "clauses", gold, "-p", output))["f1"] == "100.00"
    (plain := tmp_path / "plain.txt").write_text("The dog barked because the ferry was late.")
    result = cli("run", output, plain, "-o", tmp_path / "out")
    assert result.returncode == 0
    assert "reads POS tags, which this text lacks" in result.stderr


def test_calibration_refuses_a_training_text_under_any_name(cli, xml_file, tmp_path):
    corpus, copy = xml_file("a.xml", BARK), xml_file("copy.xml", BARK)
    result = cli("calibrate", "clauses", corpus, "--gold", copy, "-o", tmp_path / "best.yaml")
    assert "copy.xml: the same text as the training file" in result.stderr
    assert not (tmp_path / "best.yaml").exists()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("minimfrequncy = 1", "did you mean 'minimfrequency'"),
        ("minimfrequency = 11", "minimfrequency is above maximfrequency"),
        ("measure = speed", ":1: measure cannot be 'speed'"),
        ("Table 7", ":1: no '='"),
    ],
)
def test_bad_ranges_are_explained(cli, xml_file, tmp_path, line, message):
    (tmp_path / "ranges.txt").write_text(line)
    corpus = xml_file("a.xml", BARK)
    options = "--gold", corpus, "--config", tmp_path / "ranges.txt", "-o", tmp_path / "best.yaml"
    assert message in cli("calibrate", "clauses", corpus, *options).stderr


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "We left.", "no text with gold clauses"),
        ("a.xml", "<S><W>We</W></S>", "no clauses"),
        ("a.conllu", "We left.", "line 1 is not CoNLL-U"),
        ("a.conllu.xz", "We left.", "xz"),
        ("a.jsonl", '{"text": "We left."}', "no text with gold clauses"),
    ],
)
def test_a_bad_corpus_gets_one_line_with_its_name(cli, tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    (line,) = cli("train", "clauses", tmp_path / name, "-o", tmp_path / "model").stderr.splitlines()
    assert name in line
    assert message in line

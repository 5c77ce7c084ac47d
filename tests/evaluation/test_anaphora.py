"""The corpus formats, and the commands that measure, calibrate and train on them."""

import pytest
import yaml

from veinsum.core.document import Chain, NounPhrase
from veinsum.core.writing import to_cas
from veinsum.corpora.gold import Example, read_gold
from veinsum.evaluation.anaphora import score
from veinsum.formats.xmi import write_xmi
from veinsum.training.calibration import best, search

CONLLU = """\
# newdoc
# language = en
1 Mary Mary PROPN _ Number=Sing 2 nsubj _ Entity=(e1-person-1)
2 sold sell VERB _ _ 0 root _ _
3 her she PRON _ Person=3|Poss=Yes 4 nmod:poss _ Entity=(e2-object-2(e1-person-1)
4 car car NOUN _ Number=Sing 2 obj _ Entity=e2)|SpaceAfter=No
5 . . PUNCT _ _ 2 punct _ _

1 She she PRON _ Person=3 2 nsubj _ Entity=(e1-person-1)
2 misses miss VERB _ _ 0 root _ _
3 it it PRON _ Person=3 2 obj _ Entity=(e2-object-1)|SpaceAfter=No
4 . . PUNCT _ _ 2 punct _ _
"""
CONLL = (
    "#begin document\nd 0 0 Old _ (1\nd 0 1 Tom _ 1)\nd 0 2 lost _ -\nd 0 3 his _ (2|(1)\nd 0 4 hat _ 2)\n"
)
GAP = "Text\tPronoun-offset\tA\tA-coref\tB\tB-coref\nAnn met Eve when she came.\t17\tAnn\tFALSE\tEve\tTRUE\n"


@pytest.fixture
def corpus(tmp_path):
    lines = (line if line.startswith("#") else line.replace(" ", "\t") for line in CONLLU.splitlines())
    (tmp_path / "gold.conllu").write_text("\n".join(lines) + "\n")
    return tmp_path / "gold.conllu"


def figures(result):
    assert result.returncode == 0, result.stderr
    return {name: float(value) for name, value in (line.split("\t") for line in result.stdout.splitlines())}


def test_the_metrics_on_a_worked_example(parsed):
    def with_chains(*chains):
        document = parsed("w/NOUN/0/root " * 9)
        document.noun_phrases = [NounPhrase(index, index + 1, index) for index in range(9)]
        document.chains = [Chain(list(chain)) for chain in chains]
        return document

    # The key {abc} {defg} and the response {ab} {cd} {fghi} of Pradhan and others (2014).
    found = score([Example(with_chains([0, 1, 2], [3, 4, 5, 6]), with_chains([0, 1], [2, 3], [5, 6, 7, 8]))])
    assert [found[name] for name in ("MUC", "B-cubed", "CEAF-e")] == pytest.approx([40, 45.45, 52], abs=0.01)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [("a.conll", CONLL, [["Old Tom", "his"], ["his hat"]]), ("a.tsv", GAP, [["Eve", "she"]])],
)
def test_corpora_without_a_parse(tmp_path, name, content, expected):
    (tmp_path / name).write_text(content, encoding="utf-16", newline="\r\n")
    document = read_gold([tmp_path], ["chains"])[0].document
    assert [
        [document.covered(document.noun_phrases[m]) for m in c.mentions] for c in document.chains
    ] == expected


def test_evaluate_reads_conllu_and_xmi_alike(cli, corpus):
    document = read_gold([corpus], ["chains"])[0].document
    corpus.with_suffix(".xmi").write_bytes(write_xmi(to_cas(document)))
    found = figures(cli("evaluate", "anaphora", corpus, "--gold-layers", "-p", "atlas"))
    assert found["CoNLL"] == found["pronouns"] == 100
    assert (
        figures(cli("evaluate", "anaphora", corpus.with_suffix(".xmi"), "--gold-syntax", "-p", "atlas"))
        == found
    )
    assert (
        figures(cli("evaluate", "anaphora", corpus, "-p", "atlas", "--set", "anaphora.threshold=99"))["CoNLL"]
        == 0
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [("Entity=e2)", "", "e2 opens but never closes"), ("Entity=", "X=", "no text with gold chains")],
)
def test_a_bad_corpus_is_named(cli, corpus, old, new, message):
    corpus.write_text(corpus.read_text().replace(old, new))
    error = cli("evaluate", "anaphora", corpus).stderr
    assert "gold.conllu" in error and message in error


def test_evolution_is_seeded_and_climbs():
    def run(seed):
        ranges, start = dict.fromkeys("ab", range(100)), {"a": 0, "b": 0}
        return search(ranges, lambda each: -abs(each["a"] - 30) - abs(each["b"] - 10), 400, seed, start, 20)

    assert run(1) == run(1) != run(2)
    assert run(1)[0].score == -40
    assert best(run(1)).score >= -1


def test_calibration_writes_a_better_pipeline(cli, corpus, tmp_path):
    output, strict = tmp_path / "tuned.yaml", ("--set", "anaphora.threshold=7")
    found = figures(cli("calibrate", "anaphora", corpus, "-o", output, *strict))
    assert found["fitness before"] < found["fitness"] == 100
    assert yaml.safe_load(output.read_text())["steps"][0]["params"]["anaphora.scores"]
    assert figures(cli("evaluate", "anaphora", corpus, "-p", output))["CoNLL"] == 100


@pytest.mark.torch
def test_a_trained_ranker_learns_its_corpus(cli, corpus, tmp_path):
    pytest.importorskip("torch")
    (tmp_path / "gap.tsv").write_text(GAP)
    arguments = *[corpus] * 12, "--partial", tmp_path / "gap.tsv", "--epochs", 8
    assert cli("train", "anaphora", *arguments, "-o", tmp_path / "model").returncode == 0
    model = f"anaphora.model={tmp_path / 'model'}"
    assert figures(cli("evaluate", "anaphora", corpus, "--set", model))["CoNLL"] == 100

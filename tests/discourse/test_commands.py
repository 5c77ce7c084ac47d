import json
from dataclasses import replace
from pathlib import Path

import pytest

from veinsum import Pipeline
from veinsum.core.errors import VeinsumError
from veinsum.core.tree import Tree
from veinsum.corpora.gold import Example
from veinsum.evaluation.discourse import parseval, tree_figures
from veinsum.training.calibration import best, parse_ranges, search

TREES = Path(__file__).parent / "trees"


def figures(result):
    assert result.returncode == 0, result.stderr
    return dict(line.split("\t") for line in result.stdout.splitlines())


@pytest.fixture
def corpus(tmp_path):
    """Four sentences whose gold tree branches to the left, with the last one for a summary."""
    text = "Cats purr. Dogs bark. Owls hoot. Bees buzz."
    edus = [[start, start + 10] for start in range(0, 44, 11)]
    tree = [[0, end, "S_N"] for _, end in edus[1:]]
    record = {"lang": "en", "text": text, "edus": edus, "tree": tree, "extracts": [{"spans": edus[-1:]}]}
    (tmp_path / "gold.jsonl").write_text(json.dumps(record))
    return tmp_path / "gold.jsonl"


def test_parseval_counts_spans_and_nuclearity_over_all_texts():
    ours, gold = {(0, 9, "N_S"), (0, 5, "N_N"), (6, 9, "N_S")}, {(0, 9, "N_S"), (0, 5, "S_N")}
    assert parseval([(ours, gold), (set(), gold | {(2, 5, "N_N")})]) == {"span": 50, "nuclearity": 25}


def test_evaluate_measures_the_settings_that_it_is_given(cli, corpus):
    settings = ["learned_weight=0", "adjunction_par=-1", "adjrel=S_N"]
    found = figures(cli("evaluate", "discourse", corpus, *(f"--set={each}" for each in settings)))
    assert (found["span"], found["nuclearity"]) == ("100.00", "100.00")
    assert (found["right-branching span"], found["right-branching nuclearity"]) == ("33.33", "0.00")


def test_nuclearity_in_a_sentence_counts_only_relations_with_the_gold_arguments(parsed):
    document = parsed("aa/X/0/root | bb/X/1/dep | cc/X/1/dep | dd/X/1/dep")
    document.tree = Tree(4, [(0, 1, "N_S"), (2, 3, "N_N"), (0, 3, "N_S")])
    gold = replace(document, tree=Tree(4, [(0, 1, "S_N"), (0, 2, "N_S"), (0, 3, "N_S")]))
    found = tree_figures([Example(gold, document)])
    assert (found["in-sentence nuclearity"], found["in-sentence swapped"]) == (0, 100)


def test_evaluate_reads_a_folder_of_rst_files(cli):
    found = figures(cli("evaluate", "discourse", TREES, "-l", "en"))
    assert found["texts"] == "2"
    assert float(found["span"]) >= 40


def test_evaluate_parses_from_the_gold_segments_of_a_file_without_words(cli, tmp_path):
    """No segmenter would cut after `Old`."""
    record = {"lang": "en", "text": "Old cats purr.", "edus": [[0, 3], [4, 14]], "tree": [[0, 14, "S_N"]]}
    (gold := tmp_path / "gold.jsonl").write_text(json.dumps(record))
    assert figures(cli("evaluate", "discourse", gold))["span"] == "0.00"
    assert figures(cli("evaluate", "discourse", gold, "--gold-layers"))["span"] == "100.00"


def test_full_needs_the_gold_relation_too():
    ours, gold = (
        {(0, 9, "N_S", "causal"), (0, 5, "N_N", "joint")},
        {(0, 9, "N_S", "mode"), (0, 5, "N_N", "joint")},
    )
    assert parseval([(ours, gold)]) == {"span": 100, "nuclearity": 100, "full": 50}


def test_calibrate_changes_only_what_raises_the_score(cli, corpus, tmp_path):
    def changed(*ranges):
        options = ["--measure", "nuclearity", "--set", "adjrel=N_S", *(f"--range={each}" for each in ranges)]
        return set(figures(cli("calibrate", "discourse", corpus, "-o", tmp_path / "best.yaml", *options)))

    assert "substitution" not in changed("substitution=1,2")
    assert changed("substitution=1,2", "adjrel=N_S,S_N") & {"substitution", "adjrel"} == {"adjrel"}


@pytest.mark.parametrize("measure", ["averaging", "histogram", "nuclearity"])
def test_calibrate_writes_a_pipeline_with_the_best_setting(cli, corpus, tmp_path, measure):
    options = ["--measure", measure, "--range", "adjrel=N_S,S_N", "--range", "adjunction_par=-90:90:180"]
    result = cli(
        "calibrate", "discourse", corpus, "-o", tmp_path / "best.yaml", "--set", "adjrel=N_S", *options
    )
    assert (figures(result)[f"{measure} before"], figures(result)[measure]) == ("0.00", "100.00")
    steps = {step.name: step.annotator for step in Pipeline.load(tmp_path / "best.yaml").steps}
    assert (steps["discourse"].method, steps["discourse"].adjrel) == ("atlas", ("S_N",))


def test_a_grid_too_large_is_searched_within_the_trials():
    tried = []

    def score(values):
        tried.append(values)
        return -sum(abs(float(value) - 7) for value in values.values())

    best_score, values = best(search(parse_ranges([f"{name}=0:20:1" for name in "abcd"]), score, 150))
    assert len(tried) <= 150
    assert values in tried
    assert best_score >= -4  # 321 of the 194,481 settings are as near


@pytest.mark.parametrize("option", ["a", "a=", "a=3:1:1", "a=0:1:0", "a=0:1e9:1", "a=x:y:z", "a=0:inf:1"])
def test_bad_ranges_are_refused(option):
    with pytest.raises(VeinsumError, match="FROM:TO:STEP"):
        parse_ranges([option])


def test_mistakes_are_one_line(cli, corpus, tmp_path):
    out = tmp_path / "best.yaml"
    assert (
        "did you mean 'limit'" in cli("calibrate", "discourse", corpus, "-o", out, "--range", "limt=1").stderr
    )
    assert (
        "no text with gold references"
        in cli("calibrate", "discourse", corpus, "-o", out, "--measure", "rouge1").stderr
    )
    assert "no discourse step" in cli("evaluate", "discourse", corpus, "-p", "preprocess").stderr
    corpus.write_text(corpus.read_text().replace("S_N", "S_S"))
    assert "gold.jsonl: text 1: 'tree' is not binary" in cli("evaluate", "discourse", corpus).stderr


@pytest.mark.torch
def test_a_trained_model_learns_its_corpus(cli, corpus, tmp_path):
    pytest.importorskip("torch")
    model = tmp_path / "model"
    assert cli("train", "discourse", corpus, "-o", model, "--set", "discourse.encoder=false").returncode == 0
    assert (
        figures(cli("evaluate", "discourse", corpus, "--set", f"discourse.model={model}"))["nuclearity"]
        == "100.00"
    )

"""The models in released/ were trained by release 0.1, and the expected values are its output."""

import json
import re
import shutil
from pathlib import Path

import pytest

from veinsum import Pipeline, VeinsumError

TESTS = Path(__file__).parents[1]


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(TESTS / "models/released", tmp_path / "my models")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("method", ["learned", "atlas"])
def test_a_clause_model_is_refused_until_it_is_migrated(cli, released, method):
    model = released / "clauses"
    gold = TESTS / "discourse/trees/ferry.rs3"
    command = "evaluate", "clauses", gold, "-l", "en", "--set", f"clauses.model={model}"
    assert "veinsum migrate" in cli(*command, "--set", f"clauses.method={method}").stderr
    assert cli("migrate", model).returncode == 0
    assert "\nf1\t100.00" in cli(*command, "--set", f"clauses.method={method}").stdout


def test_citation_models_rank_as_they_did(cli, released, tmp_path):
    paper, out = TESTS.parent / "examples/citations/tidemark", tmp_path / "out"
    command = "cite", paper, "--set", f"models={released / 'citations'}", "-o", out
    assert "veinsum migrate" in cli(*command).stderr
    cli("migrate", released / "citations")
    assert cli(*command).returncode == 0
    spans = [json.loads(line) for line in (out / "tidemark/spans.jsonl").read_text().splitlines()]
    assert spans[0]["sentences"] == [8, 10]
    assert spans[0]["confidence"] == pytest.approx(0.1048, abs=2e-4)


def test_every_model_under_a_folder_is_converted_once_and_nothing_is_lost(cli, released):
    before = contents(released)
    assert cli("migrate", released).stdout.count("converted") == len(list(released.iterdir()))
    after = contents(released)
    assert set(before.values()) <= set(after.values())
    assert "converted" not in cli("migrate", released).stdout
    assert contents(released) == after


def test_what_is_no_model_is_left_alone(cli, released, tmp_path):
    (released / "clauses/boundaries.npz").write_bytes(b"PK")
    (tmp_path / "empty").mkdir()
    before = contents(tmp_path)
    assert "boundaries.npz: not a veinsum model" in cli("migrate", released / "clauses").stderr
    assert "name its folder" in cli("migrate", released / "citations/facets.npz").stderr
    assert "no model in it" in cli("migrate", tmp_path / "empty").stderr
    assert "no such file" in cli("migrate", tmp_path / "missing").stderr
    assert contents(tmp_path) == before


@pytest.mark.torch
def test_a_syntax_model_parses_as_it_did(cli, released, tmp_path):
    text, model = tmp_path / "text.txt", released / "syntax"
    text.write_text("Petro trovas libron.")
    command = "summarize", text, "-l", "en", "-f", "conllu", "--set", f"syntax.model={model}"
    assert "veinsum migrate" in cli(*command).stderr
    assert cli("migrate", model).returncode == 0
    rows = [line.split("\t") for line in cli(*command).stdout.splitlines() if line[:1].isdigit()]
    assert [(row[2], row[3], row[6], row[7]) for row in rows] == [
        ("Petro", "PROPN", "2", "nsubj"),
        ("trovi", "VERB", "0", "root"),
        ("libro", "NOUN", "2", "obj"),
        (".", "PUNCT", "2", "punct"),
    ]


@pytest.mark.torch
def test_anaphora_and_discourse_models_analyse_as_they_did(cli, released):
    text = "The dog found a stick. It barked. "
    text += "Although the café was shut, the passengers waited because the ferry was late."
    models = {"anaphora.model": released / "anaphora", "discourse.model": released / "discourse/spans.npz"}
    for model in models.values():
        with pytest.raises(VeinsumError, match=re.escape(f"veinsum migrate {model}")):
            Pipeline.load("discourse", models).document(text, "en")
        assert cli("migrate", model).returncode == 0
    document = Pipeline.load("discourse", models).document(text, "en")
    assert [(link.anaphor, link.antecedent) for link in document.links] == [(2, 1), (3, 1), (4, 1), (5, 1)]
    assert [join[:3] for join in document.tree.joins()] == [
        (3, 4, "N_S"),
        (2, 4, "S_N"),
        (1, 4, "N_N"),
        (0, 4, "N_N"),
    ]


def test_a_salience_model_decides_what_is_kept_once_it_is_migrated(cli, released, example):
    """It learned to keep the example's last sentence."""
    model, command = released / "salience", ("summarize", example(), "-p", "fast", "--words", "30")
    assert "veinsum migrate" in cli(*command, "--set", f"summary.model={model}").stderr
    assert cli("migrate", model).returncode == 0
    assert "Tickets will cost the same" in cli(*command, "--set", f"summary.model={model}").stdout
    assert "ferry" in (bundled := cli(*command).stdout) and "Tickets" not in bundled


def test_a_file_of_cues_with_retired_lists_still_loads(process, example):
    resources = TESTS / "models/released_resources"
    assert "signposts:" in (resources / "en/summary/cues.yaml").read_text(encoding="utf-8")
    result = process("summarize", example(), "-p", "fast", VEINSUM_RESOURCES=str(resources))
    assert (result.returncode, result.stderr) == (0, "")
    assert "ferry" in result.stdout

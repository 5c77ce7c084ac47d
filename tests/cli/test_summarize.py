import json
import subprocess
import sys

import pytest

import veinsum
from veinsum.core.tree import RELATIONS


def test_a_file_and_a_pipe_give_what_python_gives(cli, process, example, ferry):
    expected = veinsum.summarize(ferry, words=40).text + "\n"
    assert cli("summarize", example(), "--words", 40).stdout == expected
    assert process("summarize", "-", "--words", 40, stdin=ferry).stdout == expected


def test_json_gives_every_clause_and_the_chains(cli, example, ferry):
    result = json.loads(cli("summarize", example(), "--format", "json").stdout)
    assert all(ferry[clause["begin"] : clause["end"]] == clause["text"] for clause in result["clauses"])
    assert {clause["kept"] for clause in result["clauses"]} == {True, False}
    assert all(0 <= clause["score"] <= 1 and clause["reason"] for clause in result["clauses"])
    assert any("Dahl" in chain["name"] and len(chain["mentions"]) > 2 for chain in result["chains"])
    assert all(node["relation"] in RELATIONS for node in result["tree"][len(result["clauses"]) :])
    assert len(result["tree"]) == 2 * len(result["clauses"]) - 1


def test_its_xmi_is_summarised_again_at_another_length(cli, example, tmp_path):
    (tmp_path / "ferry.xmi").write_text(cli("summarize", example(), "-f", "xmi").stdout, encoding="utf-8")
    again = cli("summarize", tmp_path / "ferry.xmi", "--words", 90)
    assert again.stdout == cli("summarize", example(), "--words", 90).stdout != ""


def test_json_lines_give_json_lines(process, ferry):
    result = process(
        "summarize", "-", "--jsonl", "-j", 1, "-w", 30, stdin=json.dumps({"id": 7, "text": ferry})
    )
    record = json.loads(result.stdout)
    assert (record["id"], record["summary"]) == (7, veinsum.summarize(ferry, words=30).text)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.txt"], "missing.txt: No such file or directory; check the path"),
        (["empty.txt"], "empty.txt: the file is empty"),
        (["ferry.txt", "--rate", 20], "rate cannot be 20.0: it should be less than or equal to 1"),
        (["ferry.txt", "--language", "French"], "choose from: bg, de, el, en, pl, ro"),
        (["ferry.txt", "--format", "jsno"], "did you mean 'json'?"),
        (["ferry.txt", "--entity", "Napoleon"], "ferry.txt: the text does not mention 'Napoleon'; its main"),
        (["ferry.txt", "--clause", 999], "choose from 1 to"),
        (["ferry.txt", "--clause", 1, "--entity", "Dahl"], "give only one of entity and clause"),
        (["ferry.txt", "--set", "words"], "write it as STEP.PARAM=VALUE"),
    ],
)
def test_a_mistake_is_one_line_with_its_remedy(cli, ferry, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.txt").touch()
    (tmp_path / "ferry.txt").write_text(ferry, encoding="utf-8")
    result = cli("summarize", *arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr


def test_describe_shows_annotators_and_pipelines(cli):
    assert "anaphora" in cli("describe").stdout
    assert "[paper: REDUCTION_RATE]" in cli("describe", "summary").stdout
    assert "method: atlas" in cli("describe", "atlas").stdout
    assert "did you mean 'summary'" in cli("describe", "summry").stderr


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import veinsum.cli.main", {"numpy", "cassis", "pydantic"}),
        (
            "import veinsum; veinsum.summarize('The ferry left at noon.')",
            {"sklearn", "scipy", "nltk", "torch"},
        ),
    ],
)
def test_nothing_heavy_is_imported_without_need(code, unwanted):
    listing = subprocess.check_output(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True
    )
    assert not unwanted & set(listing.split())

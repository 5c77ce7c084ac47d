import json
from pathlib import Path

import pytest

import veinsum

TEXT = "Boats\n\nAnn missed the ferry because she overslept. She took a train to Oslo."


def test_a_pipeline_without_a_summary_writes_its_analysis_under_the_documents_id(cli, folder):
    folder({"in/x/a.txt": TEXT, "in/r.jsonl": json.dumps({"id": 7, "text": TEXT})})
    assert cli("run", "discourse", "in", "-o", "out", "-f", "json", "-j", 1, "-l", "en").returncode == 0
    found = json.loads(Path("out/x/a.txt.json").read_text("utf-8"))
    assert (found["id"], found["language"], found["text"], found["summary"]) == ("x/a.txt", "en", TEXT, None)
    assert [(each["kind"], each["parent"]) for each in found["paragraphs"]] == [
        ("heading", None),
        ("text", 1),
    ]
    assert [(each["id"], each["text"], each["sentence"]) for each in found["clauses"]] == [
        (1, "Boats", 1),
        (2, "Ann missed the ferry", 2),
        (3, "because she overslept.", 2),
        (4, "She took a train to Oslo.", 3),
    ]
    assert [each["text"] for each in found["noun_phrases"] if each["chain"] == 1] == ["Ann", "she", "She"]
    ann, missed = found["tokens"][1:3]
    assert (ann["head"], missed["id"], missed["lemma"], missed["head"]) == (3, 3, "miss", None)
    because = found["tree"][found["tree"][2]["parent"] - 1]
    assert (because["left"], because["right"], because["nuclearity"]) == (2, 3, "N_S")

    record = json.loads(Path("out/r.jsonl").read_text("utf-8"))
    assert (record["id"], record["analysis"]) == (7, found | {"id": None})
    assert veinsum.analyze(TEXT, "en").to_dict() == record["analysis"]


@pytest.mark.parametrize(("format_", "field"), [("analysis", "summary"), ("json", "text")])
def test_a_summary_names_its_document(cli, example, format_, field):
    found = json.loads(cli("summarize", example(), "-f", format_).stdout)
    assert (found["id"], f"{found[field]}\n") == ("ferry.txt", cli("summarize", example()).stdout)
    assert {clause["kept"] for clause in found["clauses"]} == {True, False}

import json
import lzma

import pytest

from veinsum.corpora.gold import read_gold

RECORD = {"text": "We left because it rained.", "edus": [[0, 7], [8, 26]], "tree": [[0, 26, "N_S"]]}


@pytest.mark.parametrize("stage", ["preprocess", "anaphora", "clauses", "discourse", "summary"])
def test_a_truncated_corpus_is_named(cli, tmp_path, stage):
    path = tmp_path / "gold.jsonl.xz"
    path.write_bytes(lzma.compress(json.dumps(RECORD).encode())[:-20])
    assert "gold.jsonl.xz: not a whole xz file" in cli("evaluate", stage, path, "-l", "en").stderr


def test_a_folder_gives_the_texts_that_have_the_layer(tmp_path):
    lines = [json.dumps(RECORD | {"id": number}) for number in range(6)]
    (tmp_path / "a.jsonl").write_text("\n".join(['{"text": "No tree."}', *lines]))
    (tmp_path / "._a.jsonl").write_bytes(b"\0\5\26\7")
    (tmp_path / "README.txt").write_text("A corpus.")
    assert [gold.record["id"] for gold in read_gold([tmp_path], ["tree"], limit=3)] == [0, 2, 4]


def test_offsets_that_do_not_fit_name_their_text(cli, tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps({"text": "We left.", "words": [[0, 2]]}))
    assert "a.jsonl: text 1: its layers do not fit" in cli("evaluate", "anaphora", tmp_path).stderr

import json

import pytest

from veinsum.evaluation.summary import averaging, histogram, rouge


def test_averaging_scores_against_each_person():
    assert averaging({1, 2}, [{1, 2}, {2, 3, 4, 5}]) == pytest.approx((0.75, 0.625, 2 / 3))


def test_the_histogram_keeps_the_units_chosen_most_often():
    assert histogram({1, 2}, [{1, 2}, {1, 3}, {1, 2}]) == (1, 1, 1)
    assert histogram({3}, [{1, 2}, {1, 3}, {1, 2}]).f1 == 0


def test_rouge_matches_stems():
    assert rouge("The ferries sailed", ["A ferry sails"], "en", 1) == pytest.approx(2 / 3)
    assert rouge("The ferries sailed", ["A ferry sails"], "en", 2) == pytest.approx(1 / 2)


def test_training_on_a_users_pairs_changes_what_is_kept(cli, ferry, tmp_path):
    last = ferry.rindex("Tickets")
    record = {"text": ferry, "references": [ferry[last:]], "extracts": [{"spans": [[last, len(ferry)]]}]}
    gold = tmp_path / "pairs.jsonl"
    gold.write_text(f"{json.dumps(record)}\n" * 3)

    def score(*settings):
        figures = dict(
            line.split("\t") for line in cli("evaluate", "summary", gold, *settings).stdout.splitlines()
        )
        assert figures.keys() == {"texts", "rouge1", "rouge2", "histogram", "averaging", "score"}
        return float(figures["score"])

    assert cli("train", "summary", gold, "-o", tmp_path / "mine").returncode == 0
    assert score("--set", f"summary.model={tmp_path / 'mine'}") > score() + 30


def test_a_text_without_a_gold_summary_is_refused(cli, tmp_path):
    (tmp_path / "bare.jsonl").write_text('{"id": "a", "text": "The ferry left."}')
    assert "'a' has no gold summary" in cli("evaluate", "summary", tmp_path / "bare.jsonl").stderr

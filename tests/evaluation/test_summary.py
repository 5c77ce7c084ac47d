import json

import pytest

from veinsum.evaluation.summary import averaging, histogram, rouge
from veinsum.evaluation.summary_trials import Excerpt, trials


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


def evaluated(cli, path, *records):
    path.write_text("".join(f"{json.dumps(record)}\n" for record in records))
    result = cli("evaluate", "summary", path, "-l", "en", "-p", "fast")
    return {name: float(value) for name, value in map(str.split, result.stdout.splitlines())} or result.stderr


def test_reading_labels_judge_summaries_and_each_genre_weighs_the_same(cli, tmp_path):
    # A text under 50 words is kept whole, so the labels alone decide the figures.
    text = "The ferry sails again on Monday. Click here to share this."
    clean = {"text": text, "units": [[0, 32], [33, len(text)]], "points": [[0]], "rank": [0], "genre": "news"}
    clean |= {"debris": [], "misleads": [], "dangles": [[1, [0]]]}
    figures = evaluated(cli, tmp_path / "a.jsonl", clean, clean, clean | {"genre": "web", "debris": [1]})
    assert figures.pop("content") == pytest.approx(100 * 6 / 45, abs=0.01)
    assert figures == {
        "texts": 3,
        "sound": 50,
        "point": 100,
        "misleads": 0,
        "dangles": 0,
        "debris": 50,
        "over": 0,
    }


def test_a_unit_that_is_kept_without_what_it_needs_is_a_fault():
    record = {
        "text": "Dahl spoke. She lied. Not so.",
        "units": [[0, 11], [12, 21], [22, 29]],
        "points": [[1]],
    }
    record |= {"rank": [1], "debris": [], "misleads": [[1, [2]]], "dangles": [[1, [0]]]}
    (trial,) = trials(record | {"lang": "en"}, lambda order: Excerpt("word " * (order.words + 1), [(12, 21)]))
    assert [trial.figures[name] for name in ("misleads", "dangles", "over", "sound")] == [100, 100, 100, 0]
    (trial,) = trials(record | {"lang": "en"}, lambda _: Excerpt("Dahl lied. Not so.", [(12, 29)], [12]))
    assert trial.figures["sound"] == 100


def test_questions_count_as_answered_when_the_summary_holds_the_answer(cli, ferry, tmp_path):
    answers = [[start := ferry.index("2.4 million"), start + len("2.4 million euros")]]
    wordings = (
        "How much did the repair cost?",
        "What did the shop run out of?",
        "Xylophone quartz?",
        "The repair's cost?",
    )
    record = {
        "text": ferry,
        "length": 20,
        "questions": [{"question": w, "answers": answers} for w in wordings],
    }
    assert evaluated(cli, tmp_path / "a.jsonl", record) == {"texts": 1, "answered": 50}


@pytest.mark.parametrize("labels", [{"units": [[0, 15]]}, {"questions": [{"question": "Who left?"}]}])
def test_incomplete_labels_are_refused(cli, tmp_path, labels):
    message = evaluated(cli, tmp_path / "a.jsonl", {"id": "a", "text": "The ferry left.", **labels})
    assert "'a' has labels that are incomplete" in message

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from veinsum.batch.ledger import Ledger
from veinsum.formats.files import WRITERS

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"
VEINSUM = [sys.executable, "-m", "veinsum"]


def outputs(name):
    files = (path for path in Path(name).rglob("*") if path.is_file() and ".veinsum" not in path.parts)
    return {path.relative_to(name).as_posix(): path.read_bytes() for path in files}


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def waiting_worker(flag, run):
    while not flag.exists():
        assert run.poll() is None, run.stderr.read()
        time.sleep(0.02)
    return int(flag.read_text())


def test_a_run_mirrors_its_folder_and_redoes_only_what_changed(cli, folder):
    folder(
        {"in/x/a.txt": "One.", "in/x/a.md": "Two.", "in/b.txt": "Three.", "in/.hidden": "", "c.txt": "Four."}
    )
    folder({"in/r.jsonl": lines({"text": "Five."}, {"text": "Six."})})
    command = ["run", "light.yaml", "in", "c.txt", "-o", "in/out", "-j", "1"]
    assert "6 done, 0 already up to date, 0 failed" in cli(*command).stderr
    first = outputs("in/out")
    assert set(first) == {"x/a.txt.xmi", "x/a.md.xmi", "b.txt.xmi", "c.txt.xmi", "r.jsonl", "TypeSystem.xml"}
    assert "0 done, 6 already" in cli(*command).stderr
    assert outputs("in/out") == first

    folder({"in/b.txt": "Changed.", "in/out/c.txt.xmi": "<cut"})
    folder({"in/r.jsonl": lines({"text": "New."}, {"text": "Five."}, {"text": "Six.", "n": 2})})
    assert "3 done, 4 already" in cli(*command).stderr
    assert b"Changed." in outputs("in/out")["b.txt.xmi"]
    assert outputs("in/out")["c.txt.xmi"] == first["c.txt.xmi"]
    assert "7 done, 0 already" in cli(*command, "--set", "paragraphs.overwrite=true").stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a b -o out", "would share an output"),
        ("a/x.txt b/x.txt -o out", "would share an output"),
        ("a/x.txt b -o out", "would share an output"),
        ("a -o a", "holds inputs"),
        (". -o a", "holds inputs"),
        ("a/x.txt a/x.txt.xmi -o a", "among the inputs"),
        ("a -o b --typesystem b/TypeSystem.xml", "is an input"),
        ("a -o b/x.txt", "outputs go into a folder"),
        ("nothing -o out", "no such file"),
        ("hidden -o out", "no documents"),
        ("a -o out --format xmii", "did you mean 'xmi'"),
        ("a -o out --format html", "shows a summary"),
        ("a -o out --language Klingon", "not supported"),
    ],
)
def test_a_run_that_would_do_harm_is_refused_before_it_starts(cli, folder, arguments, message):
    folder(
        {"a/x.txt": "One.", "a/x.txt.xmi": "?", "b/x.txt": "Two.", "b/TypeSystem.xml": "?", "hidden/.x": "?"}
    )
    before = outputs(".")
    result = cli("run", "light.yaml", *arguments.split())
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr
    assert outputs(".") == before


def test_two_runs_never_share_a_folder(cli, folder):
    folder({"a.txt": "One."})
    running = Ledger(Path("out"), "")
    assert "another run is writing" in cli("run", "light.yaml", "a.txt", "-o", "out").stderr
    running.close()


def test_the_help_lists_every_format(cli):
    shown = "".join(cli("run", "--help").stdout.split())
    assert all(f"{name}," in shown for name in WRITERS)


@pytest.mark.skipif(os.name != "posix", reason="uses signals")
def test_a_stopped_run_resumes_and_a_bad_document_costs_only_itself(process, folder, trap, tmp_path):
    command = ["run", str(trap), "in", "-o", "out", "-j", "1"]
    for flag, stop in (("a", signal.SIGKILL), ("b", signal.SIGINT)):
        folder({f"in/{flag}.txt": f"wait {tmp_path / flag}"})
        run = subprocess.Popen(VEINSUM + command, stderr=subprocess.PIPE, text=True)
        worker = waiting_worker(tmp_path / flag, run)
        run.send_signal(stop)
        if stop == signal.SIGKILL:
            os.kill(worker, stop)
        messages = run.communicate()[1]
    assert (run.returncode, messages) == (130, "veinsum: stopped; repeat the command to resume\n")

    folder({"in/d.txt": "die", "in/e.txt": "fail", "in/f.png": b"\x89PNG", "in/g.txt": "Two."})
    result = process(*command)
    assert result.returncode == 1
    for message in (
        "d.txt: its worker died",
        "e.txt: internal error",
        "f.png: an image",
        "3 failed",
    ):
        assert message in result.stderr
    assert set(outputs("out")) == {"a.txt.xmi", "b.txt.xmi", "g.txt.xmi", "TypeSystem.xml"}


def test_a_run_that_finds_no_room_stops_and_resumes(cli, folder):
    resource = pytest.importorskip("resource")
    folder({"in/a.txt": "One.", "in/b.txt": "A long one. " * 50_000})
    command = ["run", "light.yaml", "in", "-o", "out", "-j", "1"]
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, limits[1]))
    try:
        result = cli(*command)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "b.txt.xmi: File too large; make room" in result.stderr
    assert "b.txt.xmi" not in outputs("out")
    assert "1 done, 1 already" in cli(*command).stderr


def test_json_lines_through_a_pipe_are_answered_one_by_one_in_order():
    english, german = ((SAMPLES / f"{code}.txt").read_text("utf-8") for code in ("en", "de"))
    command = [*VEINSUM, "summarize", "-", "--jsonl", "--jobs", "1", "--words", "20", "--text-field", "body"]
    run = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    run.stdin.write(lines({"id": 7, "body": english, "title": "A bridge"}).encode())
    run.stdin.flush()
    first = json.loads(run.stdout.readline())
    assert (first["id"], first["body"], first["language"]) == (7, english, "en")
    assert 0 < len(first["summary"].split()) <= 25 and first["spans"]
    assert any("Holt" in name for name in first["entities"])

    out, messages = run.communicate(lines({"id": "x", "body": " "}, {"body": german}).encode())
    second, third = map(json.loads, out.splitlines())
    assert ("empty" in second["error"], third["language"], run.returncode) == (True, "de", 1)
    assert b":2 ('x')" in messages


@pytest.mark.dask
def test_dask_gives_the_same_output_though_a_worker_is_killed(process, folder, trap, tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.syspath_prepend(tmp_path / "site")
    trap.write_text("steps: [{pipeline: summarize}, {annotator: trap}]")
    text = (SAMPLES / "en.txt").read_text("utf-8")
    folder({f"in/{number}.txt": text[number * 9 :] for number in range(8)})
    folder(
        {"in/4.txt": f"wait {tmp_path / 'flag'}", "in/r.jsonl": lines({"text": text}, {"text": text[16:]})}
    )
    command = ["run", str(trap), "in", "--language", "en", "-o"]
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        arguments = [*VEINSUM, *command, "cluster", "--scheduler", cluster.scheduler_address]
        run = subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True)
        worker = waiting_worker(tmp_path / "flag", run)
        assert worker in [nanny.pid for nanny in cluster.workers.values()]
        os.kill(worker, signal.SIGKILL)
        assert "10 done" in run.communicate()[1]
        folder({"mine/en/stopwords.txt": "ferry"})
        other = process(*arguments[len(VEINSUM) :], VEINSUM_RESOURCES="mine")
        assert other.returncode == 1 and "the same $VEINSUM_RESOURCES" in other.stderr
    assert process(*command, "here", "--jobs", "2").returncode == 0
    assert outputs("cluster") == outputs("here")


def test_a_steps_warning_is_shown_whatever_the_format(cli, folder):
    folder({"a.txt": "The ferry left at noon. It came back at night."})
    folder({"in/a.xmi": cli("summarize", "a.txt", "--pipeline", "fast", "-f", "xmi").stdout})
    done = cli("run", "fast", "in", "-o", "out", "-f", "markdown", "--set", "discourse.method=atlas")
    assert "method=atlas had no effect" in done.stderr
    assert "encoder" not in done.stderr

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

TOPIC = Path(__file__).parents[2] / "examples" / "citations" / "tidemark"
RECORD = json.dumps({"text": "One."}) + "\n"
posix = pytest.mark.skipif(os.name != "posix", reason="uses file modes and limits")


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.fixture
def run(cli):
    return lambda *arguments: cli("run", "light.yaml", *arguments, "-j", "1")


@pytest.mark.parametrize("name", ["train.jsonl", "TypeSystem.xml", "z.txt.xmi"])
def test_run_leaves_a_file_that_it_never_wrote(run, folder, name):
    folder({"in/a.txt": "One.", "in/z.txt": "Two.", "in/train.jsonl": RECORD, f"out/{name}": "Mine."})
    before, refused = everything(), run("in", "-o", "out")
    assert (refused.returncode, everything()) == (1, before)
    assert f"{name}: it is there already" in refused.stderr
    assert run("in", "-o", "out", "--overwrite").returncode == 0
    assert Path("out", name).read_text() != "Mine."


@pytest.mark.parametrize(("name", "content"), [("a.txt", "One."), ("a.jsonl", RECORD)])
def test_another_corpus_is_refused_but_a_moved_one_resumes(run, folder, name, content):
    folder({f"first/{name}": content, f"second/{name}": content.replace("One", "Two")})
    run("first", "-o", "out")
    assert f"output of another input, {Path('first', name)}" in run("second", "-o", "out").stderr
    Path("first").rename("moved")
    assert "1 already up to date" in run("moved", "-o", "out").stderr
    folder({f"moved/{name}": content.replace("One", "Three")})
    assert "1 done" in run("moved", "-o", "out").stderr


def test_an_edited_output_is_kept_aside(run, folder):
    folder({"a.txt": "One."})
    for edit in ("First edit.", "Second edit."):
        run("a.txt", "-o", "out")
        folder({"out/a.txt.xmi": edit})
    assert "is kept as" in run("a.txt", "-o", "out").stderr
    assert [path.read_text() for path in sorted(Path("out").glob("*.edited*"))] == [
        "First edit.",
        "Second edit.",
    ]


def test_earlier_outputs_are_no_inputs_unless_their_folder_is_named(run, folder):
    folder({"in/a.txt": "One.", "in/first/.keep": ""})
    run("in/a.txt", "-o", "in/first")
    folder({"in/first/mine.txt": "Two."})
    assert "2 done" in run("in", "-o", "second").stderr
    assert not Path("second/first/a.txt.xmi.xmi").exists()
    run("in/first", "-o", "third")
    assert Path("third/a.txt.xmi.xmi").exists()


@posix
def test_a_deleted_record_leaves_no_trace_and_an_output_keeps_its_mode(run, folder):
    folder({"a.jsonl": RECORD + RECORD.replace("One", "Secret")})
    run("a.jsonl", "-o", "out")
    Path("out/a.jsonl").chmod(0o600)
    folder({"a.jsonl": RECORD})
    assert "1 already up to date" in run("a.jsonl", "-o", "out").stderr
    assert not any(content and b"Secret" in content for content in everything().values())
    assert Path("out/a.jsonl").stat().st_mode & 0o777 == 0o600
    assert Path("out/.veinsum").stat().st_mode & 0o077 == 0


def test_a_folder_of_the_first_release_is_taken_over(run, folder):
    folder({"a.txt": "One.", "a.jsonl": RECORD, "out/.veinsum/ledger.sqlite": ""})
    folder({f"out/{name}": "Old." for name in ("a.txt.xmi", "a.jsonl", "TypeSystem.xml")})
    with closing(sqlite3.connect("out/.veinsum/ledger.sqlite")) as ledger:
        ledger.executescript("""
            CREATE TABLE files (output BLOB PRIMARY KEY, source BLOB, content BLOB, types BLOB);
            CREATE TABLE types (id BLOB PRIMARY KEY, descriptor BLOB);
            CREATE TABLE records (output BLOB, source BLOB, recipe TEXT, added BLOB,
                PRIMARY KEY (output, source));
            INSERT INTO files VALUES (CAST('a.txt.xmi' AS BLOB), x'01', x'02', x'03');
            INSERT INTO types VALUES (x'03', x'04');
            INSERT INTO records VALUES (CAST('a.jsonl' AS BLOB), x'05', 'old', x'06');
        """)
    assert "2 done" in run("a.txt", "a.jsonl", "-o", "out").stderr


def test_a_change_to_any_module_of_ours_redoes_the_work(process, folder, tmp_path):
    root = Path(__file__).parents[2]
    shutil.copytree(root / "annotators", tmp_path / "copy/annotators")
    for name in ("typesystem", "pipelines", "resources"):
        (tmp_path / "copy" / name).symlink_to(root / name)
    folder({"a.txt": "One."})

    def report():
        return process("run", "light.yaml", "a.txt", "-o", "out", PYTHONPATH="copy/annotators").stderr

    assert "1 done" in report()
    assert "1 already" in report()
    with Path("copy/annotators/veinsum/core/spelling.py").open("a") as module:
        module.write("# changed\n")
    assert "1 done" in report()


def test_a_resources_folder_must_exist(run, folder, monkeypatch):
    folder({"a.txt": "One."})
    monkeypatch.setenv("VEINSUM_RESOURCES", "mistyped")
    assert "mistyped: there is no such folder" in run("a.txt", "-o", "out").stderr


@pytest.mark.parametrize("name", ["index.html", "tidemark/summary.txt", "tidemark/TypeSystem.xml"])
def test_cite_leaves_a_file_that_it_never_wrote(cli, folder, name):
    folder({f"out/{name}": "Mine."})
    before, refused = everything(), cli("cite", TOPIC, "-o", "out", "--xmi")
    assert (refused.returncode, everything()) == (1, before)
    assert f"{Path(name)}: it is there already" in refused.stderr


def test_cite_repeats_itself_but_leaves_the_outputs_of_other_topics(cli, folder):
    shutil.copytree(TOPIC, "other")
    assert [cli("cite", TOPIC, "-o", "out").returncode for _ in range(2)] == [0, 0]
    assert cli("cite", "other", "-o", "out").returncode == 0
    assert f'"id":"{TOPIC.name}"' in Path("out/index.html").read_text(encoding="utf-8")
    assert cli("cite", TOPIC, "other", "-o", "out").returncode == 0


@posix
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_cut_output_is_a_failure(example, tmp_path, unbuffered):
    import resource

    with (tmp_path / "out").open("w") as out:
        result = subprocess.run(
            [sys.executable, "-Bm", "veinsum", "summarize", example()],
            stdout=out,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
        )
    assert (result.returncode, result.stderr) == (1, b"veinsum: File too large; make room\n")


@posix
def test_escape_characters_never_reach_the_terminal(cli, run, folder):
    folder({"in/\x1b[31m.txt": "", "in/a.jsonl": json.dumps({"\x1b]0;title\x07": 1, "\x9b2J": 2})})
    shown = run("in", "-o", "\x1b[2Jout").stderr + cli("summarize", "in/\x1b[31m.txt").stderr
    assert r"\x1b[31m.txt" in shown and r"\x9b2J" in shown
    assert all(line.isprintable() for line in shown.split("\n"))

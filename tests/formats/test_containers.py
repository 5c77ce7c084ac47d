"""`veinsum run` on files that hold many documents."""

import gzip
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from veinsum.core import cas as uima
from veinsum.core.reading import read_document
from veinsum.formats.files import read_file, write_cas

BLANKS = "\t_" * 8
TREEBANK = "".join(
    f"# newdoc id = {name}\n1\t{word}{BLANKS}\n\n"
    for name, word in (("a/1", "One"), ("A_1", "Two"), ("broken", "Three\tmore"), ("c", "Four"))
)


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("light.yaml").write_text("steps: [{annotator: paragraphs}]")

    def run(name, data, *options):
        Path(name).write_bytes(data)
        return cli("run", "light.yaml", name, "-o", "out", "-j", "1", *options).stderr

    return run


def zipped(files):
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def texts(folder):
    return {path.name: read_file(path).sofa_string for path in Path(folder).iterdir()}


def test_each_document_of_conllu_gets_its_output_and_a_fault_costs_only_its_own(run):
    report = run("all.conllu", TREEBANK.encode())
    assert "all.conllu/broken.conllu: line 2" in report and "3 done, 0 already up to date, 1 failed" in report
    assert texts("out/all.conllu") == {"a_1.xmi": "One", "A_1-2.xmi": "Two", "c.xmi": "Four"}
    assert read_document(read_file("out/all.conllu/a_1.xmi")).source.id == "a/1"


def test_conllu_is_written_back_as_one_file_and_resumed(run):
    run("all.conllu", TREEBANK.encode(), "--format", "conllu")
    report = run("all.conllu", TREEBANK.replace("\tmore", "").encode(), "--format", "conllu")
    assert "1 done, 3 already up to date" in report
    lines = Path("out/all.conllu.conllu").read_text().splitlines()
    assert [line.split()[1] for line in lines if line.startswith("1")] == ["One", "Two", "Three", "Four"]


def test_an_export_gives_its_cases_and_not_its_other_files(run):
    def cas(text, format="xmi"):
        return write_cas(uima.new_cas(text), format)

    export = {
        "annotation/a.txt/ana.zip": zipped({"ana.xmi": cas("One")}),
        "b.xmi.gz": gzip.compress(cas("Two")),
        "../c.json": cas("Three", "uima-json"),
        "exportedproject.json": "{}",
        "source/a.txt": "One",
    }
    assert "3 done, 0 already up to date, 0 failed" in run("project.zip", zipped(export))
    assert texts("out/project.zip") == {
        "annotation_a.txt_ana.zip.xmi": "One",
        "b.xmi.gz.xmi": "Two",
        "_._c.json.xmi": "Three",
    }


def test_a_zip_without_a_cas_gives_its_documents(run):
    run("notes.zip", zipped({"a.txt": "One", "b.md": "*Two*", "logo.png": "", "__MACOSX/._a.txt": ""}))
    assert texts("out/notes.zip") == {"a.txt.xmi": "One", "b.md.xmi": "Two"}

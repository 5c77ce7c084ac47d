import itertools

import pytest

from veinsum.core import cas as uima
from veinsum.core.reading import read_document
from veinsum.formats.annotations.conllu_rows import Row, write_rows
from veinsum.preprocess.annotator import Syntax
from veinsum.training.preprocess.corpus import WeightedCorpus
from veinsum.training.preprocess.lemmas import train_lemmatizer


@pytest.fixture
def esperanto(tmp_path):
    sentences = [
        [
            Row(name, name, "PROPN", head=2, relation="nsubj", misc="NER=B-PER"),
            Row(verb + "as", verb + "i", "VERB", head=0, relation="root", misc="NER=O"),
            Row(noun + "on", noun + "o", "NOUN", "", "Case=Acc", 2, "obj", "NER=O|SpaceAfter=No"),
            Row(".", ".", "PUNCT", head=2, relation="punct", misc="NER=O"),
        ]
        for name, verb, noun in itertools.product(
            ["Ana", "Petro", "Maria"], ["vid", "am", "serĉ", "trov"], ["hund", "kat", "libr", "dom"]
        )
    ]
    path = tmp_path / "eo.conllu"
    path.write_text("".join(write_rows([], sentence) for sentence in sentences), encoding="utf-8")
    return path


@pytest.mark.torch
def test_a_seventh_language_needs_only_a_folder(esperanto, tmp_path, cli, monkeypatch):
    pytest.importorskip("torch")
    folder = tmp_path / "resources" / "eo"
    folder.mkdir(parents=True)
    (folder / "language.yaml").write_text("names: [Esperanto]\n")
    (tmp_path / "eo.vec").write_text("3 2\nvidas 1 0\namas 1 0.1\nkaton 0 1\n")
    monkeypatch.setenv("VEINSUM_RESOURCES", str(folder.parent))
    for output in folder / "syntax", tmp_path / "again":
        options = "-l", "eo", "-o", output, "--steps", 60, "--vectors", tmp_path / "eo.vec"
        assert cli("train", "preprocess", f"{esperanto}=2", *options).returncode == 0
    assert (folder / "syntax/network.onnx").read_bytes() == (tmp_path / "again/network.onnx").read_bytes()

    cas = uima.new_cas("Petro manĝas pomon. Ana vidas katon.", "Esperanto")
    Syntax().run(cas)
    document = read_document(cas)
    assert [(t.lemma, t.relation) for t in document.tokens[:3]] == [
        ("Petro", "nsubj"),
        ("manĝi", "root"),
        ("pomo", "obj"),
    ]
    assert [document.covered(name) for name in document.names] == ["Petro", "Ana"]
    assert "las\t100.00" in cli("evaluate", "preprocess", esperanto, "-l", "eo").stdout


@pytest.mark.torch
@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.iob", "Ana\tB-PER\n", "UD treebank"),
        ("a.conllu", "Ana sleeps.", "line 1"),
        ("a.conllu", "", "no sentences"),
    ],
)
def test_unfit_training_data_is_refused(name, content, cause, tmp_path, cli):
    pytest.importorskip("torch")
    (tmp_path / name).write_text(content)
    result = cli("train", "preprocess", tmp_path / name, "-l", "en", "-o", tmp_path / "model")
    assert result.returncode == 1
    assert cause in result.stderr


def test_names_are_measured_on_the_given_tokens(tmp_path, cli):
    path = tmp_path / "names.iob"
    path.write_text("Maria\tB-PER\nJohnson\tI-PER\nlives\tO\nin\tO\nLondon\tB-ORG\n.\tO\n")
    assert cli("evaluate", "preprocess", path, "-l", "English").stdout == "names\t50.00\n"


def test_lemma_rules_generalise_and_keep_exceptions():
    words = "gesagt/sagen/VERB gelegt/legen/VERB gefragt/fragen/VERB gebracht/bringen/VERB"
    rows = [Row(*word.split("/")) for word in words.split()]
    lemmatizer = train_lemmatizer([WeightedCorpus([rows])])
    assert [lemmatizer.lemma(word, "VERB", "") for word in ("Gewagt", "gebracht")] == ["wagen", "bringen"]

"""Lists of tokens, paths and spaCy."""

import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc, DocBin

import veinsum
from veinsum.interop.inputs import read_spacy, text_or_cas

TEXT = "The ferry\n\nMaria Kowalska 🙂 runs the ferry.  She stayed in port because the wind had risen."


@pytest.mark.parametrize(
    "text",
    [
        'She said: "It (the ferry) is late", and left.',
        "Sie sagte „nein“ und »nie«, dann ging sie.",
        "Powiedziała „nie”, a potem «tak».",
        "Ann's ferry didn't sail.\n\nIt cost $5.",
    ],
)
def test_tokens_get_the_usual_spacing(text):
    tokens = [token.text for token in spacy.blank("en")(text)]
    assert text_or_cas(tokens).sofa_string == text


def test_given_tokens_and_sentences_are_kept():
    sentences = [["Ann", "left", "New York", "."], ["She", "sang", ".", "Bob", "wept", "."]]
    document = veinsum.analyze(sentences, "en").document
    assert [[document.tokens[i].form for i in each.indices] for each in document.sentences] == sentences
    flat = veinsum.summarize([*sentences[0], *sentences[1]], "en", rate=1)
    assert (flat.text, len(flat.analysis.document.sentences)) == ("Ann left New York. She sang. Bob wept.", 3)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (["The ferry left.", "It was late."], "they are no tokens"),
        (["Ann", ["left"]], "give a list of tokens"),
        ([1, 2], "give a list of tokens"),
        ([], "no text"),
        (b"Ann left.", "cannot process bytes"),
    ],
)
def test_what_is_no_list_of_tokens_is_refused(source, message):
    with pytest.raises(veinsum.VeinsumError, match=message):
        veinsum.summarize(source, "en")


def test_a_path_is_read(example, ferry):
    assert veinsum.summarize(example()).text == veinsum.summarize(ferry).text


def test_a_doc_keeps_its_tokens_and_offsets_and_its_heading_is_split_off():
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    doc = nlp(TEXT)
    document = veinsum.analyze(doc).document
    assert [token.begin for token in document.tokens] == [word.idx for word in doc if not word.is_space]
    assert [document.covered(each) for each in document.sentences[:2]] == ["The ferry", TEXT[11:43]]
    assert veinsum.summarize(list(doc.sents)[1], rate=1).text == TEXT[45:]


@pytest.mark.parametrize(("label", "relations"), [("obj", ["nsubj", "root", "obj"]), ("dobj", ["", "", ""])])
def test_a_parse_is_taken_only_if_it_is_universal(label, relations):
    words = {"words": ["Ann", "read", "Emma"], "ents": ["B-PERSON", "O", "B-PERCENT"]}
    document = read_spacy(
        Doc(spacy.blank("en").vocab, **words, heads=[1, 1, 1], deps=["nsubj", "ROOT", label])
    )
    assert [token.relation for token in document.tokens] == relations
    assert document.names == [veinsum.Name(0, 1, "PER")]


def test_the_component_gives_chains_clauses_tree_and_summary_that_survive_saving():
    import veinsum.spacy_component

    nlp = spacy.blank("en")
    nlp.add_pipe("veinsum", config={"options": {"words": 6}})
    saved = DocBin(store_user_data=True, docs=nlp.pipe([TEXT, " "])).to_bytes()
    doc, blank = DocBin(store_user_data=True).from_bytes(saved).get_docs(nlp.vocab)
    summary = veinsum.summarize(nlp.make_doc(TEXT), words=6)
    assert (doc._.summary, doc._.tree) == (summary.text, summary.analysis.document.tree)
    assert doc._.clauses[-1].text == "because the wind had risen."
    assert any(chain[0][0].text == "Maria" and chain[-1].text == "She" for chain in doc._.chains)
    assert (blank._.summary, blank._.clauses, blank._.tree) == ("", [], None)
    with pytest.raises(veinsum.VeinsumError, match="wrods"):
        spacy.blank("en").add_pipe("veinsum", config={"options": {"wrods": 6}})


def test_spacy_finds_the_component_without_an_import_and_loads_no_more_of_us():
    script = "import spacy, sys; n = spacy.blank('en'); print('cassis' in sys.modules); n.add_pipe('veinsum')"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "False\n"), done.stderr

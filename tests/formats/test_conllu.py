import gzip
import subprocess
import sys

import pytest

from veinsum import Pipeline
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.formats.annotations.conllu import read_conllu, read_conllu_with_rows
from veinsum.formats.annotations.conllu_writer import write_conllu
from veinsum.formats.containers import members
from veinsum.formats.files import read_cas, read_file, write_cas


def conllu(text):
    return "\n".join(line if line.startswith("#") else "\t".join(line.split()) for line in text.split("\n"))


GERMAN = conllu("""# newdoc id = a
1 Anna Anna PROPN NE Case=Nom 2 nsubj _ NER=B-PER
2 wohnt wohnen VERB VVFIN _ 0 root _ _
3-4 im _ _ _ _ _ _ _ _
3 in in ADP APPR _ 5 case _ Seg=B
4 dem der DET ART Definite=Def 5 det _ _
4.1 ist sein AUX _ _ _ _ 2:cop _
5 Dorf Dorf NOUN NN _ 2 obl _ SpaceAfter=No
6 . . PUNCT $. _ 2 punct _ _

# newpar
1 Gut gut ADJ ADJD _ 0 root _ _

# newdoc id = b
1 Ja _ _ _ _ _ _ _ _
""")


def test_documents_paragraphs_and_names_are_read():
    first, second = read_conllu(GERMAN)
    assert (first.text, second.text) == ("Anna wohnt im Dorf.\n\nGut", "Ja")
    assert [(p.begin, p.end) for p in first.paragraphs] == [(0, 19), (21, 24)]
    assert [(first.covered(name), name.category) for name in first.names] == [("Anna", "PER")]
    assert second.tokens[0].relation == ""


def test_a_fused_token_has_the_tags_of_its_first_word_that_attaches_outside():
    document, rows = read_conllu_with_rows(GERMAN)[0]
    token = document.tokens[2]
    assert (token.form, token.pos, token.morph, token.head, token.relation) == (
        "im",
        "ADP",
        "Definite=Def",
        3,
        "case",
    )
    assert rows[2].mark("Seg") == "B"


def test_a_contraction_is_two_tokens():
    text = conllu(
        "1-2 Don't _ _ _ _ _ _ _ _\n1 Do do AUX _ _ 3 aux _ _\n"
        "2 n't not PART _ _ 3 advmod _ _\n3 go go VERB _ _ 0 root _ _"
    )
    (document,) = read_conllu(text)
    assert document.text == "Don't go"
    assert [(token.form, token.head) for token in document.tokens] == [("Do", 2), ("n't", 2), ("go", -1)]


def test_what_is_written_is_read_back():
    documents = read_conllu(GERMAN)
    documents[0].language, documents[0].paragraphs[1].kind = "de", "heading"
    assert read_conllu("".join(map(write_conllu, documents))) == documents


def test_features_are_written_in_uds_order():
    document = read_conllu(GERMAN)[1]
    document.tokens[0].morph = "NumType=Card|Number=Sing"
    assert "\tNumber=Sing|NumType=Card\t" in write_conllu(document)


@pytest.mark.parametrize("ending", ["\r\n", "\r", " \n"])
def test_line_ends_and_a_byte_order_mark_change_nothing(ending):
    assert read_conllu("\ufeff" + GERMAN.replace("\n", ending)) == read_conllu(GERMAN)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("1 Ja ja", "line 1"),
        ("1 Ja _ _ _ _ 0 root _ _\n1 Nein _ _ _ _ 0 root _ _", "line 2"),
        ("1 Ja _ _ _ _ 7 dep _ _", "HEAD"),
        ("1 Ja _ _ _ _ 2 dep _ _\n2 Nein _ _ _ _ 1 dep _ _", "cycle"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(lines, cause):
    with pytest.raises(VeinsumError, match=cause):
        read_conllu(conllu(lines))


ANNOTATED = conllu("""# newdoc id = port
# global.Entity = eid-etype-head-other
# a note without a value
# sent_id = port-a
# text = Anna kaufte ein Boot im Hafen, das leckte.
1 Anna Anna PROPN NE Case=Nom 2 nsubj 2:nsubj Discourse=ROOT:1:0|Entity=(e1-person-1)
2 kaufte kaufen VERB VVFIN _ 0 root 0:root CorrectSpaceAfter=No
3 ein ein DET ART _ 4 det 4:det Entity=(e2[1/2]-object-2
4 Boot Boot NOUN NN _ 2 obj 2:obj Entity=e2[1/2])
5-6 im _ _ _ _ _ _ _ _
5 in in ADP APPR _ 7 case 7:case _
6 dem der DET ART _ 7 det 7:det Bridge=e2<e3|Entity=(e3-place-2
7 Hafen Hafen NOUN NN _ 2 obl 2:obl:in Entity=e3)|SpaceAfter=No
8 , , PUNCT $, _ 10 punct 10:punct _
9 das der PRON PRELS _ 10 nsubj 10:nsubj Discourse=elaboration-attribute:2->1:0:_|Entity=(e2[2/2]-object-2
10 leckte lecken VERB VVFIN _ 4 acl 4:acl Entity=e2[2/2])|SpaceAfter=No
11 . . PUNCT $. _ 2 punct 2:punct _

# sent_id = port-b
# text = Verkaufte es.
0.1 _ _ PRON _ _ _ _ 1:nsubj Entity=(e1-person-1)
1 Verkaufte verkaufen VERB VVFIN _ 0 root 0:root Discourse=joint-sequence_m:3->1:1:_
2 es es PRON PPER _ 1 obj 1:obj Entity=(e2-object-1)|SpaceAfter=No
3 . . PUNCT $. _ 1 punct 1:punct _

""")


def chains(document):
    phrases = document.noun_phrases
    return [
        [("0 " if phrases[n].zero else "") + document.covered(phrases[n]) for n in chain.mentions]
        for chain in document.chains
        if len(chain.mentions) > 1
    ]


def run(text, pipeline="summarize", **settings):
    cas = Pipeline.load(pipeline, settings).process(read_cas(text.encode(), "a.conllu"), "de")
    return write_cas(read_cas(write_cas(cas, "xmi"), "a.xmi"), "conllu").decode()


def without(text, *keys):
    """The lines without some MISC marks, and without the comment that holds the summary."""
    rows = [line.split("\t") for line in text.split("\n") if not line.startswith("# summary")]
    for row in (row for row in rows if len(row) == 10):
        row[9] = "|".join(mark for mark in row[9].split("|") if mark.split("=")[0] not in keys) or "_"
    return rows


@pytest.fixture
def validate(tmp_path):
    """UD's validator, at the level that the shared tasks ask for, with its checks of coreference."""

    def check(text, language):
        (path := tmp_path / "checked.conllu").write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "udtools.cli", "--lang", language, "--level", "2", "--coref", path]
        result = subprocess.run(command, capture_output=True, encoding="utf-8")
        assert "*** PASSED ***" in result.stdout + result.stderr, result.stdout + result.stderr

    return check


def test_entities_units_and_the_tree_are_read():
    (document,) = read_conllu(ANNOTATED)
    assert document.text == "Anna kaufte ein Boot im Hafen, das leckte. Verkaufte es."
    assert chains(document) == [["Anna", "0 Verkaufte"], ["ein Boot", "es"]]
    assert (document.chains[0].name, document.chains[0].category) == ("Anna", "PER")
    assert [document.covered(clause) for clause in document.clauses[1:]] == ["das leckte.", "Verkaufte es."]
    assert document.tree.joins() == [(0, 1, "N_S", "elaboration"), (0, 2, "N_N", "joint")]


@pytest.mark.parametrize("mark", ["Seg=B-seg", "BeginSeg=Yes"])
def test_segments_are_read_and_every_sentence_begins_one(mark):
    (document,) = read_conllu(ANNOTATED.replace("Discourse=elab", f"{mark}|X=").replace("Discourse=", "X="))
    assert ([clause.start for clause in document.clauses], document.tree) == ([0, 7, 10], None)


def test_an_excerpt_of_a_tree_gives_its_units_and_a_warning():
    (document,) = read_conllu(ANNOTATED.replace("3->1", "3->40"))
    assert (len(document.clauses), document.tree, len(document.warnings)) == (3, None, 1)


def test_given_lines_pass_through_a_pipeline_and_xmi():
    written = run(ANNOTATED)
    assert "# summary = " in written
    assert without(written, "NER", "InSummary") == without(ANNOTATED)


def test_a_layer_that_is_redone_replaces_its_marks_alone(validate):
    written = run(ANNOTATED, **{"noun-phrases.overwrite": True})
    assert "[1/2]" not in written and "Bridge" not in written
    ours = ("NER", "InSummary", "Entity", "Bridge", "Discourse")
    assert without(written, *ours) == without(ANNOTATED, *ours)
    validate(written, "de")


def test_bare_words_get_a_valid_analysis(validate):
    rows = [row for row in without(ANNOTATED, "Entity", "Bridge", "Discourse") if row[0] != "0.1"]
    bare = "\n".join("\t".join([*row[:2], *"_" * 7, row[9]] if len(row) == 10 else row) for row in rows)
    written = run(bare)
    assert "5-6\tim\t" in written and "\tkaufen\tVERB\t" in written
    validate(written, "de")


@pytest.mark.parametrize("language", ["en", "pl"])
def test_our_analysis_is_valid_and_is_read_back(example, validate, language):
    cas = Pipeline.load("summarize").process(read_file(example(language)))
    ours, written = read_document(cas), write_cas(cas, "conllu").decode()
    validate(written, language)
    (again,) = read_conllu(written)
    assert chains(again) == chains(ours) != []
    assert [clause.start for clause in again.clauses] == [clause.start for clause in ours.clauses]
    assert again.tree == ours.tree
    assert written.count("InSummary=Yes") == len(ours.summary.words)


def test_a_file_is_split_into_its_documents():
    data = gzip.compress((f"# a preamble\n\n{GERMAN}\n# newdoc\n1\tSo" + "\t_" * 8).encode("utf-16"))
    found = members(data, "a.conllu.gz")
    assert [member.id for member in found] == ["a", "b", "a.conllu.gz-3"]
    assert read_cas(found[1].data, found[1].name).sofa_string == "Ja"
    with pytest.raises(VeinsumError, match="3 documents; give it to `veinsum run`"):
        read_cas(data, "a.conllu.gz")

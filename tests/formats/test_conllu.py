import pytest

from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.conllu import read_conllu, read_conllu_with_rows, write_conllu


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

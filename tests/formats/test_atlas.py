import pytest
from lxml import etree

from veinsum import Pipeline
from veinsum.core.document import Clause, Document, NounPhrase, Span, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.tree import Tree
from veinsum.core.writing import to_cas
from veinsum.formats.annotations.atlas import read_atlas, write_atlas

TEXT = (
    " Ann & Bob <3 😀\r\n\r\nMarie Curie, who was born in Warsaw, moved because she wanted to study.  "
    'She said: "Nothing is to be feared."\n'
)


def words(tagged):
    return "".join(
        f"<W LEMMA='{form.lower()}' POS='{tag}'>{form}</W>\n"
        for form, tag in (each.split("/") for each in tagged.split())
    )


TABLE_1 = f"""<S ID="S0">
<CLAUSE CONTINUE="" ID="CLAUSE1">
{words("In/IN times/NNS past/IN there/EX lived/VBD a/DT king/NN and/CC queen/NN ,/,")}</CLAUSE>
<CLAUSE CONTINUE="" ID="CLAUSE2"><MARKER CONNECT="" ID="MARKER1" NUC="N_S" TYPE="">{words("who/WP")}</MARKER>
{words("said/VBD to/TO each/DT other/JJ every/DT day/NN of/IN their/PRP$ lives/NNS ,/,")}</CLAUSE>
<CLAUSE CONTINUE="" ID="CLAUSE3">
{words('"/`` Would/MD that/IN we/PRP had/VBD a/DT child/NN !/. "/RQ')}</CLAUSE>
</S>""".encode()

PARSED = """<ROOT><P ID="P1"><S ID="S1"><CLAUSE ID="C1">
<NP ID="N1" HEADID="T1" REF="D1"><TOK ID="T1" POS="NNP" NUMBER="sg" GENDER="f">Ann</TOK></NP></CLAUSE>
<CLAUSE ID="C2"><NP ID="N2" HEADID="T2"><TOK ID="T2" POS="P" MSD="Pw">who</TOK></NP>
<TOK ID="T3">sang</TOK></CLAUSE>
<CLAUSE ID="C3" CONTINUE="C1"><TOK ID="T4">left</TOK></CLAUSE><TOK ID="T5">.</TOK>
</S></P>
<DE ID="D1" ReList="N1,N2"/>
<ROOT ID="R" NUC="N_N" LEFT="A" RIGHT="L3"/><NODE ID="A" NUC="N_S" LEFT="L1" RIGHT="L2"/>
<NODE ID="L1" TYPE="LEAF" HEAD="C1"/><NODE ID="L2" TYPE="LEAF" HEAD="C2"/>
<NODE ID="L3" TYPE="LEAF" HEAD="C3"/>
</ROOT>"""


def test_table_1_reads_as_the_sentence_with_its_clauses_marker_and_penn_tags():
    document = read_atlas(TABLE_1, "table1.xml")
    assert [document.covered(clause) for clause in document.clauses] == [
        "In times past there lived a king and queen,",
        "who said to each other every day of their lives,",
        '"Would that we had a child!"',
    ]
    assert [(document.covered(marker), marker.nuc) for marker in document.markers] == [("who", "N_S")]
    assert document.tokens[4] == Token(20, 25, "lived", xpos="VBD", lemma="lived")


@pytest.mark.parametrize("pipeline", ["summarize", "atlas"])
def test_table_1_is_summarised_on_its_own_clauses(pipeline):
    given = read_atlas(TABLE_1, "table1.xml")
    result = read_document(Pipeline.load(pipeline).process(to_cas(given), "en"))
    assert [clause.indices for clause in result.clauses] == [clause.indices for clause in given.clauses]
    assert [token.xpos for token in result.tokens] == [token.xpos for token in given.tokens]
    assert result.summary.text


@pytest.mark.parametrize("spelling", [str, str.lower])
def test_the_discourse_parsers_output_is_read(spelling):
    document = read_atlas(spelling(PARSED).encode(), "parsed.xml")
    assert document.text == spelling("Ann who sang left.")
    assert document.tokens[0].features == {"Gender": "Fem", "Number": "Sing"}
    assert [chain.mentions for chain in document.chains] == [[0, 1]]
    assert document.clauses == [Clause(0, 1), Clause(1, 3), Clause(3, 5, continues=0)]
    assert document.tree == Tree(3, [(0, 1, "N_S"), (0, 2, "N_N")])


def test_the_papers_attributes_are_written():
    root = etree.fromstring(write_atlas(read_atlas(PARSED.encode(), "parsed.xml")))
    assert dict(root.find("DE").attrib) == {"ID": "DE1", "ReList": "NP1 NP2"}
    assert [(each.get("POS"), each.get("MSD")) for each in root.iter("TOK")][:2] == [
        ("NNP", None),
        ("P", "Pw"),
    ]
    assert [each.get("VEIN") for each in root.iter("NODE")][1] == "CLAUSE1 CLAUSE2 CLAUSE3"
    assert [root.find("ROOT").get(name) for name in ("NUC", "TYPE", "HEAD")] == [
        "N_N",
        "PARAGRAPH",
        "CLAUSE1 CLAUSE3",
    ]


def test_a_clause_around_another_is_cut_in_two():
    data = (
        f"<S><CLAUSE>{words('Ann/N')}<CLAUSE>{words('who/P sang/V')}</CLAUSE>{words('left/V')}</CLAUSE></S>"
    )
    assert read_atlas(data.encode(), "a.xml").clauses == [
        Clause(0, 1),
        Clause(1, 3),
        Clause(3, 4, continues=0),
    ]


@pytest.mark.parametrize("last_step", ["syntax", "noun-phrases", "anaphora", "clauses", "discourse"])
def test_every_stage_survives_a_round_trip(last_step):
    pipeline = Pipeline.load("discourse")
    place = [step.name for step in pipeline.steps].index(last_step)
    document = read_document(pipeline.before(place + 1).process(TEXT, "en"))
    document.links = []
    for clause in document.clauses:
        clause.salience = 0.0
    assert read_atlas(write_atlas(document), "again.xml") == document


def test_crossing_spans_and_a_deep_tree_survive():
    count = 3000
    document = Document(
        "a " * count,
        tokens=[Token(2 * index, 2 * index + 1, "a") for index in range(count)],
        sentences=[Span(0, count)],
        noun_phrases=[NounPhrase(0, 2, 1)],
        clauses=[Clause(index, index + 1) for index in range(count)],
        tree=Tree(count, [(first, count - 1, "N_S", "causal") for first in range(count - 1)]),
    )
    assert read_atlas(write_atlas(document), "again.xml") == document


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('HEADID="T2"', 'HEADID="T9"', ":3: nothing of the right kind has the ID 'T9'"),
        ('HEADID="T2"', 'HEADID="T4"', ":3: its head is not one of its words"),
        ('ID="T3"', 'ID="T2"', ":4: the ID 'T2' is used twice"),
        ('ID="T3"', 'ID="T3" HEADID="T3"', ": the HEADIDs of its words form a cycle"),
        (">sang<", "><", ":4: the word has no text"),
        ('LEFT="L1"', 'LEFT="R"', ":8: its child .* is its own ancestor"),
        ('NUC="N_S"', 'NUC="S_S"', ":8: the node over clauses 1 to 2 is not a binary relation"),
        ('<TOK ID="T5">.</TOK>', "!", ":1: the text '!' is in no <TOK>"),
        (PARSED, "<ROOT/>", ": no <TOK> or <W>"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(old, new, message):
    with pytest.raises(VeinsumError, match=f"^bad.xml{message}"):
        read_atlas(PARSED.replace(old, new).encode(), "bad.xml")

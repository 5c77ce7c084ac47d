"""The paper's method, on Penn tags without a parse."""

import pytest
from lxml import etree

from veinsum.core.errors import VeinsumError
from veinsum.pipeline.markers import MarkerType, load_markers

KING = "In/IN times/NNS/time past/IN there/EX lived/VBD/live a/DT king/NN and/CC queen/NN ,/,"
SAID = "who/WP//N_S said/VBD/say to/TO each/DT other/JJ every/DT day/NN of/IN their/PRP$ lives/NNS/life"
WISH = "\"/`` Would/MD/will that/IN we/PRP had/VBD/have a/DT child/NN !/. \"/''"
PIVOTS = "Verbs/NNS and/CC verb/NN compounds/NNS are/VBP/be considered/VBN/consider pivots/NNS"
LOOKED = "clause/NN boundaries/NNS are/VBP/be looked/VBN/look for/IN in-between/IN them/PRP ./."
TEXT = (
    "is/VBZ/be a/DT span/NN of/IN text/NN which/WDT ,/, | if/IN deleted/VBN/delete from/IN "
    "its/PRP$ context/NN ,/,"
)
EXAMPLES = {
    3: "When/WRB I/PRP go/VBP to/IN the/DT river/NN ,/, | I/PRP like/VBP to/TO swim/VB with/IN "
    "friends/NNS ./.",
    4: "As/IN I/PRP expected/VBD/expect ,/, | because/IN he/PRP is/VBZ/be very/RB skilful/JJ ,/, | John/NNP "
    "managed/VBD/manage to/TO annotate/VB the/DT whole/JJ file/NN ./.",
    5: f"{PIVOTS} | and/CC {LOOKED}",
    6: "Markers/NNS are/VBP/be good/JJ | because/IN they/PRP can/MD give/VB information/NN on/IN the/DT "
    "discourse/NN structure/NN ./.",
    7: "Although/IN the/DT snow/NN was/VBD/be falling/VBG/fall uninterruptedly/RB ,/, | the/DT Azuga/NNP "
    "slope/NN was/VBD/be in/IN pretty/RB good/JJ condition/NN ./.",
    8: "On/IN the/DT one/CD hand/NN ,/, the/DT system/NN should/MD be/VB easy/JJ to/TO use/VB "
    "by/IN anyone/NN ./.",
    9: "When/WRB Marvin/NNP was/VBD/be ten/CD years/NNS old/JJ ,/, | his/PRP$ father/NN "
    "took/VBD/take him/PRP "
    "through/IN the/DT long/JJ ,/, echoing/JJ corridors/NNS | that/WDT led/VBD/lead up/RP through/IN "
    "Administration/NNP and/CC Power/NNP ,/, | until/IN at/IN last/JJ they/PRP came/VBD/come to/IN the/DT "
    "uppermost/JJ levels/NNS of/IN all/DT | and/CC were/VBD/be among/IN the/DT swiftly/RB growing/JJ "
    "vegetation/NN of/IN the/DT Farmlands/NNP ./.",
    13: f"{KING} | {SAID}",
    16: f"A/DT nucleus/NN {TEXT} | makes/VBZ/make the/DT text/NN incoherent/JJ ./.",
    17: f"A/DT satellite/NN {TEXT} | does/VBZ/do not/RB harm/VB the/DT overall/JJ "
    "comprehension/NN ,/, | even/RB "
    "if/IN some/DT details/NNS are/VBP/be now/RB missing/JJ ./.",
}
EXAMPLE_10 = f"{KING} | {SAID} ,/, | {WISH}"
FRONT = "Dogs/NNS bark/VBP | and/CC//N_N cats/NNS hide/VBP"
BACK = "Dogs/NNS bark/VBP and/CC//N_N | cats/NNS hide/VBP"


def shown(document):
    return " | ".join(
        " ".join(document.tokens[i].form for i in clause.indices) for clause in document.clauses
    )


def words(sentence):
    return " ".join(word.split("/")[0] for word in sentence.split())


@pytest.mark.parametrize("number", EXAMPLES)
def test_the_shipped_model_segments_the_papers_examples(by_tags, number):
    document = by_tags(EXAMPLES[number])
    assert shown(document) == words(EXAMPLES[number])
    resumed = {
        index: clause.continues for index, clause in enumerate(document.clauses) if clause.continues >= 0
    }
    assert resumed == ({2: 0} if number in (16, 17) else {})


def test_a_clause_inside_the_subject_is_cut_out(by_tags):
    sentence = "The/DT pilot/NN ,/, | who/WP was/VBD/be tired/JJ ,/, | left/VBD/leave the/DT ship/NN ./."
    document = by_tags(sentence)
    assert shown(document) == words(sentence)
    assert [clause.continues for clause in document.clauses] == [-1, -1, 0]


def test_training_writes_tables_2_to_5(trained):
    folder = trained(EXAMPLE_10, FRONT, options=["--left", 3, "--right", 1])

    def context(name, path):
        element = etree.parse(folder / name).xpath(path)[0]
        return element.xpath("LEFT/W/@POS"), element.xpath("RIGHT/W/@POS"), element.xpath("DISTANCE/@D1")

    who = "MARKER[TEXT/W/@LEMMA='who'][@TYPE='FRONT']/PATTERN[@FREQUENCY=1]"
    assert context("positive_markers.xml", who) == (["CC", "NN", ","], ["VBD"], ["5"])
    both = "MARKER[TEXT/W/@LEMMA='and']/PATTERN"
    assert context("negative_markers.xml", both) == (["VBD", "DT", "NN"], ["NN"], ["3"])
    assert context("training_mv.xml", "BOUNDARY[@FREQUENCY=1]") == ([",", "``"], ["MD", "IN"], [])
    assert list(load_markers("en", folder / "markers_type.xml")) == [
        MarkerType(("and",), {"N_N": 1}),
        MarkerType(("who",), {"N_S": 1}),
    ]


@pytest.mark.parametrize("marker_entropy", [True, False])
def test_example_10_alone_is_enough_to_learn_it(trained, by_tags, marker_entropy):
    document = by_tags(EXAMPLE_10, model=trained(EXAMPLE_10), marker_entropy=marker_entropy)
    assert shown(document) == words(EXAMPLE_10)
    assert [(document.covered(marker), marker.nuc) for marker in document.markers] == [("who", "N_S")]


@pytest.mark.parametrize(
    ("corpus", "expected"),
    [([FRONT, BACK], f"{PIVOTS} | and/CC {LOOKED}"), ([FRONT, BACK, BACK], f"{PIVOTS} and/CC | {LOOKED}")],
    ids=["example 11", "example 12"],
)
def test_the_commoner_side_of_a_marker_wins_and_front_wins_a_tie(trained, by_tags, corpus, expected):
    compounds = "Doors/NNS are/VBP/be closed/VBN"
    assert shown(by_tags(expected, model=trained(*corpus, *[compounds] * 3))) == words(expected)


def test_negative_examples_let_who_beat_the_commoner_and_in_example_13(trained, by_tags):
    joined = "He/PRP saw/VBD a/DT bear/NN | and/CC//N_N fear/NN came/VBD"
    model = trained(EXAMPLE_10, *[joined] * 12)
    with_them, without = (
        shown(by_tags(EXAMPLES[13], model=model, marker_entropy=False, negative_markers=negative))
        for negative in (True, False)
    )
    assert "queen , | who" in with_them
    assert "king | and queen , who" in without


def test_min_frequency_decides_between_a_marker_and_an_unmarked_boundary_as_in_example_14(trained, by_tags):
    marked = "She/PRP said/VBD/say | that/IN//S_N we/PRP won/VBD"
    unmarked = "He/PRP said/VBD/say so/RB daily/RB ,/, | then/RB we/PRP left/VBD"
    model = trained(marked, marked, unmarked, options=["--verb-length", 1])
    sentence = "She/PRP said/VBD/say that/IN daily/RB ,/, then/RB we/PRP won/VBD"
    assert "said | that" in shown(by_tags(sentence, model=model, min_frequency=2))
    assert ", | then" in shown(by_tags(sentence, model=model, min_frequency=3))


def test_with_too_few_matching_tags_and_no_unmarked_boundary_nothing_is_cut(trained, by_tags):
    model, sentence = trained(FRONT), "Dogs/NNS bark/VBP and/CC we/PRP hide/VBP"
    counts = [
        len(by_tags(sentence, model=model, marker_entropy=False, matching_factor=n).clauses) for n in (30, 40)
    ]
    assert counts == [2, 1]


def test_the_tag_and_its_lists_can_be_chosen(cli, xml_file, tmp_path):
    corpus = xml_file("msd.xml", "Psy/subst wyją/fin | a/conj//N_N koty/subst śpią/fin", tag="MSD")
    arguments = "train", "clauses", corpus, "-o", tmp_path / "model", "--part", "atlas", "--tag", "msd"
    assert "no word has a verb's MSD tag" in cli(*arguments).stderr
    (tmp_path / "trainingverbs.txt").write_bytes(b"\xef\xbb\xbffin\r\npraet\r\n")
    assert cli(*arguments, "--verbs", tmp_path / "trainingverbs.txt").returncode == 0
    settings = "--set", "method=atlas", "--set", f"clauses.model={tmp_path / 'model'}", "--set", "tag=MSD"
    assert "inner_f1\t100.00" in cli("evaluate", "clauses", corpus, *settings).stdout


def test_a_model_of_other_tags_or_a_damaged_one_is_refused(trained, by_tags):
    model = trained(FRONT)
    with pytest.raises(VeinsumError, match="trained on POS tags, not UPOS"):
        by_tags(FRONT, model=model, tag="UPOS")
    path = trained(FRONT) / "positive_markers.xml"
    path.write_bytes(path.read_bytes().replace(b'FREQUENCY="1"', b'FREQUENCY="often"'))
    with pytest.raises(VeinsumError, match=r"positive_markers.xml:\d+: FREQUENCY"):
        by_tags(FRONT, model=model)

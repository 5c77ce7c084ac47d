"""The paper's engine on the paper's kind of input: Penn tags, and no parse."""

import re

import pytest

from veinsum.anaphora.annotator import Anaphora
from veinsum.core.errors import VeinsumError
from veinsum.preprocess.noun_phrases import NounPhrases

MARY = ("Mary/NNP went/VBD to/IN the/DT store/NN ./.", "She/PRP bought/VBD some/DT fruits/NNS ./.")


@pytest.fixture
def rare(parsed):
    def run(*sentences, language="en", **parameters):
        """Words are `form/tag[/lemma]`."""
        words = [re.sub(r"([^\s/]+/[^\s/]+)(?:/(\S+))?", r"\1/0//\2", sentence) for sentence in sentences]
        document = parsed(*words, language=language)
        tagged = document.tokens
        NounPhrases().annotate(document)
        document.tokens = tagged
        Anaphora(method="atlas", **parameters).annotate(document)
        return document

    return run


@pytest.fixture
def folder(tmp_path):
    def write(rules, name="rules.xml"):
        (tmp_path / name).write_text(rules, encoding="utf-8")
        return tmp_path

    return write


def test_example_1(rare, chains):
    document = rare(*MARY)
    assert chains(document) == [["Mary", "She"]]
    assert "same-sex" in document.links[0].rules


def test_example_2_is_a_cataphora(rare, chains):
    document = rare(
        "Ten/CD minutes/NNS after/IN he/PRP arrived/VBD home/RB ,/, John/NNP went/VBD to/TO sleep/VB"
    )
    assert chains(document) == [["he", "John"]]
    assert "cataphora" in document.links[0].rules


def test_john_smith(parsed, chains):
    one = "Number=Sing"
    document = parsed(
        f"John/PROPN/3/nsubj//{one} Smith/PROPN/1/flat arrived/VERB/0/root",
        f"Mr./PROPN/2/nmod:desc Smith/PROPN/3/nsubj//{one} said/VERB/0/root "
        "he/PRON/5/nsubj hurried/VERB/3/ccomp",
        f"John/PROPN/2/nsubj//{one} smiled/VERB/0/root",
        "Students/NOUN/2/nsubj/student/Number=Plur greeted/VERB/0/root him/PRON/2/obj",
        f"He/PRON/4/nsubj is/AUX/4/cop/be a/DET/4/det professor/NOUN/0/root//{one} of/ADP/7/case "
        f"computer/NOUN/7/compound science/NOUN/4/nmod//{one}",
        f"The/DET/3/det old/ADJ/3/amod man/NOUN/4/nsubj//{one} sat/VERB/0/root",
        f"The/DET/2/det professor/NOUN/3/nsubj//{one} spoke/VERB/0/root",
        f"John/PROPN/3/nsubj//{one} Smith/PROPN/1/flat knew/VERB/0/root he/PRON/5/nsubj won/VERB/3/ccomp",
    )
    NounPhrases().annotate(document)
    Anaphora(method="atlas").annotate(document)
    mentions = (
        "John Smith, Mr. Smith, he, John, him, He, a professor of computer science, "
        "The old man, The professor, John Smith, he"
    )
    assert chains(document) == [mentions.split(", ")]
    (chain,) = document.chains
    assert (chain.name, chain.gender, chain.number, chain.category) == ("John Smith", "Masc", "Sing", "PER")
    assert "same-name" in document.links[-2].rules


def test_msd_tags_give_agreement(rare, chains):
    document = rare(
        "Băiatul/Ncmsry are/Vmip3s o/Tifsr carte/Ncfsrn", "Ea/Pp3fsr e/Vmip3s nouă/Afpfsrn", language="ro"
    )
    assert chains(document) == [["o carte", "Ea"]]


def test_an_entity_keeps_what_its_pronouns_showed(rare, chains):
    document = rare("The/DT doctor/NN came/VBD", "She/PRP sat/VBD", "He/PRP left/VBD")
    assert chains(document) == [["The doctor", "She"]]


def test_nested_expressions_never_corefer(rare, folder, chains):
    everything = folder(
        '<rules><rule ID="all" type="certifying"><relation pred="equal" attrlist="PERSON"/></rule></rules>'
    )
    assert chains(rare("his/PRP$ hat/NN", resources=everything)) == []
    assert chains(rare("he/PRP has/VBZ hats/NNS", resources=everything)) == [["he", "hats"]]


def test_the_window_bounds_the_search(rare, folder, chains):
    text = (MARY[0], "Rain/NN fell/VBD", MARY[1])
    assert chains(rare("Pat/NNP ran/VBD", "Go/VB", "They/PRP ran/VBD", window=1, threshold=-9)) == []
    assert chains(rare(*text, resources=folder('<WINDOW LENGTH="2"/>', "Window.xml"))) == [["Mary", "She"]]


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ("", [["the store", "She"]]),
        ('<Rule id="b" Type="Promoting" Score="1">{}</Rule>', [["Mary", "She"]]),
        ('<rule ID="b" type="certifying">{}</rule>', [["Mary", "She"]]),
        ('<rule ID="b" type="demoting" score="1">{}</rule>', [["the store", "She"]]),
        ('<rule ID="b" type="demolishing"><relation pred="equal" attrlist="NUM"/></rule>', []),
    ],
)
def test_each_kind_of_rule_in_any_letter_case(rare, folder, chains, extra, expected):
    pronoun = '<CONSTRAINT ON="re" ATTR="tag" VAL="PRP PRP$"/>'
    rules = f"""<RULES>
      <RULE ID="a" TYPE="promoting" SCORE="3">{pronoun}<Relation Pred="EQUAL" AttrList="num person"/></RULE>
      {extra.format(pronoun + '<constraintNeg on="DE" attr="POS" val="NOUN"/>')}
    </RULES>"""
    assert chains(rare(*MARY, resources=folder(rules))) == expected


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ('<rule ID="a" type="promotting" score="1"/>', "did you mean 'promoting'"),
        ('<rule ID="a" type="promoting"/>', "no 'score'"),
        ('<rule ID="a" type="promoting" score="high"/>', "not a number"),
        ('<rule ID="a" type="certifying" score="1"/>', "takes no score"),
        ('<rule type="certifying"/>', "no 'id'"),
        (
            '<rule ID="a" type="certifying"><constraint on="RE" attr="POS" val="x"/></rule>',
            "both the RE and the DE",
        ),
        (
            '<rule ID="a" type="certifying"><relation pred="equal" attrlist="LEMA"/></rule>',
            "did you mean 'LEMMA'",
        ),
        ('<rule ID="a" type="certifying"><relation pred="like" attrlist="NUM"/></rule>', "unknown predicate"),
    ],
)
def test_a_bad_rule_is_reported_with_file_and_line(rare, folder, rule, message):
    with pytest.raises(VeinsumError, match=rf"rules\.xml:3: .*{message}"):
        rare(*MARY, resources=folder(f"<rules>\n\n{rule}\n</rules>"))


def test_a_users_name_list_replaces_ours(rare, folder, chains):
    text = ("Zorp/NNP met/VBD Blix/NNP", "She/PRP smiled/VBD")
    assert chains(rare(*text)) != [["Blix", "She"]]
    assert chains(rare(*text, resources=folder("BLIX\r\n", "FemaleNames.txt"))) == [["Blix", "She"]]


def test_scores_must_name_a_scored_rule(rare):
    with pytest.raises(VeinsumError, match="did you mean 'same-sex'"):
        rare(*MARY, scores={"same-sx": 1})

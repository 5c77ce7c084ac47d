"""What may take a pronoun's place."""

import pytest

import veinsum
from veinsum.summary.mentions import Mentions
from veinsum.summary.outline import Outline
from veinsum.summary.stand_ins import StandIns


def stand_ins(text, language="en", doubted=None):
    """With every link taken for certain, but those of the mention `doubted`."""
    document = veinsum.analyze(text, language, "fast").document
    for link in document.links:
        link.confidence = 0.5 if document.covered(document.noun_phrases[link.anaphor]) == doubted else 1.0
    return {each.words for each in StandIns(Mentions(Outline(document))).of_mention.values()}


@pytest.mark.parametrize(
    "name",
    [
        "Ana Lloyd-Webber",
        "Mrs. Henry Dalloway",
        "Helene-Marie Berg",
        "Maria van der Berg",
        "Queen Elizabeth II",
    ],
)
def test_a_name_is_taken_whole(name):
    text = f"{name} opened the summer fair in the old harbour on Monday morning. She thanked the volunteers."
    assert stand_ins(text) == {name}


def test_a_title_that_heads_the_phrase_stays():
    text = "Frau Otto Lenz eröffnete am Montag das große Fest im alten Hafen. Sie dankte den Helfern."
    assert stand_ins(text, "de") == {"Frau Otto Lenz"}


def test_joined_names_stand_for_they():
    text = "Ida Holm and Peter Lund met in the old harbour last June. They married in Bergen."
    assert stand_ins(text) == {"Ida Holm and Peter Lund"}


def test_no_name_is_copied_across_a_doubtful_link():
    text = (
        "Marta Holm bought the old mill by the river last spring. The woman had saved for twenty long years. "
    )
    text += "She hired a carpenter."
    assert stand_ins(text) == {"Marta Holm"}
    assert stand_ins(text, doubted="The woman") == {"the woman"}


@pytest.mark.parametrize("pipeline", ["summarize", "fast"])
@pytest.mark.parametrize(
    ("language", "text", "query", "verb", "person"),
    [
        (
            "en",
            "Ida Brandvold and Per Aune met at the harbour in June. The fishermen were on strike that month. "
            "They married in Bergen a year later.",
            *("married Bergen", "married", "Brandvold"),
        ),
        (
            "en",
            "Ida Holm met Peter Lund at the harbour in June. The banks refused every loan that month. "
            "They sold their own flats in Bergen.",
            *("sold flats", "sold", "Holm"),
        ),
        (
            "de",
            "Ida Brandt und Peter Auer trafen sich im Juni im Hafen. Die Fischer streikten damals. "
            "Sie heirateten ein Jahr später.",
            *("heirateten", "heirateten", "Brandt"),
        ),
        (
            "pl",
            "Maria Wolska i Piotr Nowak poznali się w porcie. Robotnicy strajkowali. "
            "Pobrali się rok później.",
            *("pobrali", "później", "Wolska"),
        ),
    ],
)
def test_they_for_two_people_never_becomes_the_nearest_plural(language, text, query, verb, person, pipeline):
    analysis = veinsum.analyze(text, language, pipeline=pipeline)
    for words in range(11, len(text.split())):
        summary = analysis.summarize(query=query, words=words).text
        assert verb not in summary or person in summary, summary


@pytest.mark.parametrize("pipeline", ["summarize", "fast"])
def test_a_double_name_keeps_its_second_half(pipeline):
    text = (
        "Countess Helene-Marie of Arnstal (Helene-Marie Sofie Luise; born 3 May 1951 in Selbach) "
        "is a painter. She studied in Vienna. Her portraits hang in the national gallery."
    )
    summary = veinsum.summarize(text, query="portraits gallery", words=9, pipeline=pipeline).text
    assert summary.count("Helene") == summary.count("Helene-Marie") > 0

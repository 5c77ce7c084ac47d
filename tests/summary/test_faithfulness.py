"""Whatever the length, a summary says nothing that the text does not, and reads as prose."""

import pytest

import veinsum
from veinsum.core.document import Chain, Link, Name, NounPhrase
from veinsum.core.writing import to_cas

FILLER = "Rain fell on the town all week. Two new cafés opened near the station in March."
PAST = "Mood=Ind|Tense=Past|VerbForm=Fin"
SHE = "Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs"


@pytest.mark.parametrize(
    ("language", "text", "part", "companion"),
    [
        ("en", "Critics say that the dam is unsafe for the villages below the dam.", "unsafe", "Critics say"),
        (
            "en",
            "The dam will flood the valley if the gates fail in spring.",
            "flood the valley",
            "if the gates",
        ),
        ("en", "The dam did not fail because the concrete was weak.", "did not fail", "because"),
        ("en", "Farmers who live below the dam must leave the valley.", "must leave", "who live below"),
        ("en", "The dam leaks badly, according to a local blog.", "leaks", "according to"),
        (
            "en",
            "Many believe that the dam causes earthquakes in the valley. This is false.",
            "earthquakes",
            "false",
        ),
        (
            "en",
            "Is the dam safe for the valley? No, the dam has cracks in its wall.",
            "cracks",
            "Is the dam safe",
        ),
        (
            "en",
            '"The dam is safe. The dam will stand for a century," the mayor said.',
            "is safe",
            "the mayor said",
        ),
        (
            "en",
            "The dam lost a gate last year. This cost the dam company millions.",
            "millions",
            "lost a gate",
        ),
        ("en", "Critics claim that the dam will ruin the town. The mayor rejected that.", "ruin", "rejected"),
        ("de", "Der Damm wird das Tal überfluten, wenn die Tore im Frühjahr versagen.", "überfluten", "wenn"),
        ("pl", "Krytycy twierdzą, że tama zagraża wioskom w dolinie.", "zagraża", "Krytycy"),
        ("ro", "Barajul va inunda valea, dacă porțile cedează în primăvară.", "inunda", "dacă"),
        ("bg", "Язовирът ще наводни долината, ако вратите се повредят през пролетта.", "наводни", "ако"),
        (
            "el",
            "Το φράγμα θα πλημμυρίσει την κοιλάδα, αν οι πύλες χαλάσουν την άνοιξη.",
            "πλημμυρίσει",
            "αν οι",
        ),
    ],
)
def test_a_claim_comes_with_what_qualifies_it(at_every_length, example, language, text, part, companion):
    filler = FILLER if language == "en" else example(language).read_text(encoding="utf-8").split("\n\n")[2]
    summaries = [s for s in at_every_length(f"{filler}\n\n{text}", language, query=part) if part in s]
    assert summaries
    assert all(companion in summary for summary in summaries)


@pytest.mark.parametrize(
    ("text", "part", "companion"),
    [
        ("The council closed the road to the dam. This decision angered dam workers.", "angered", "closed"),
        ("Maria Lopez built the dam. She later became the head of the dam company.", "became", "Lopez"),
    ],
)
def test_an_answer_never_points_at_another_neighbour_than_its_own(at_every_length, text, part, companion):
    summaries = [s for s in at_every_length(f"{FILLER}\n\n{text}", query=part) if part in s]
    assert any(companion in summary for summary in summaries)
    assert all(companion in summary or "." not in summary.partition(part)[0] for summary in summaries)


def test_debris_is_never_chosen(at_every_length):
    text = (
        "Dam repairs begin in the valley\n\nBy Anna Berg\n\n"
        "Workers began to repair the dam on Monday [3]. The dam holds back a lake (see Figure 2).\n\n"
        "Read also: Ten dams that you must see in the valley.\n\nCosts\n\n"
        "The repair of the dam will cost four million euros (Smith et al., 2019).\n\n"
        "Figure 2: The dam seen from the lake.\n\n> The dam is fine, I wrote to you about the dam."
    )
    for summary in at_every_length(text):
        assert not any(
            debris in summary for debris in ("Berg", "[", "Figure", "Read also", "Costs", "Smith", "fine")
        )
        assert "valley" not in summary or summary.startswith("Dam repairs begin in the valley\n\n")


def test_a_connective_goes_when_the_sentence_before_it_does():
    text = f"{FILLER} However, the dam cracked badly in the winter."
    assert veinsum.summarize(text, query="dam", words=7).text == "The dam cracked badly in the winter."


@pytest.fixture
def curie(parsed):
    """Three sentences about one person, with an interrupted clause and a pronoun."""

    def build(confidence):
        document = parsed(
            "Marie/PROPN/8/nsubj Curie/PROPN/1/flat ,/PUNCT/5/punct | who/PRON/5/nsubj "
            f"taught/VERB/1/acl:relcl//{PAST} physics/NOUN/5/obj ,/PUNCT/5/punct | "
            f"discovered/VERB/0/root//{PAST} radium/NOUN/8/obj in/ADP/11/case Paris/PROPN/8/obl "
            "./PUNCT/8/punct",
            f"She/PRON/2/nsubj//{SHE} won/VERB/0/root//{PAST} two/NUM/5/nummod great/ADJ/5/amod "
            "prizes/NOUN/2/obj ./PUNCT/2/punct",
            f"Curie/PROPN/2/nsubj died/VERB/0/root//{PAST} in/ADP/5/case a/DET/5/det clinic/NOUN/2/obl "
            "./PUNCT/2/punct",
        )
        document.clauses[2].continues = 0
        document.names = [Name(0, 2, "PER"), Name(18, 19, "PER")]
        document.noun_phrases = [NounPhrase(0, 2, 0), NounPhrase(12, 13, 12), NounPhrase(18, 19, 18)]
        document.chains = [Chain([0, 1, 2], "Marie Curie", "Fem", "Sing", "PER")]
        document.links = [Link(1, 0, confidence), Link(2, 0, 1.0)]
        return veinsum.analyze(to_cas(document))

    return build


def test_an_interrupted_clause_is_rejoined(curie):
    assert curie(1).summarize(query="radium", words=6).text == "Marie Curie discovered radium in Paris."
    with_gaps = curie(1).summarize(query="radium", words=7, gaps=True)
    assert with_gaps.text == "Marie Curie […] discovered radium in Paris."


def test_a_sure_pronoun_is_replaced(curie):
    summary = curie(0.99).summarize(query="prizes", words=6)
    assert summary.text == "Marie Curie won two great prizes."
    assert [words for _, _, words in summary.replacements] == ["Marie Curie"]


def test_an_unsure_pronoun_brings_its_noun_along(curie):
    summary = curie(0.4).summarize(query="prizes", words=14)
    assert summary.text.endswith("discovered radium in Paris. She won two great prizes.")
    assert summary.reasons[0] == "Kept: clause 4 needs what tells who or what is meant."


def test_a_first_mention_has_the_full_name(curie):
    assert curie(1).summarize(query="clinic", words=6).text == "Marie Curie died in a clinic."

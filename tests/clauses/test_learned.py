import random
import re
from pathlib import Path

import pytest

from veinsum.clauses.annotator import Clauses
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.pipeline.pipeline import Pipeline

EXAMPLES = {
    3: "When I go to the river, |I like to swim with friends.",
    4: "As I expected, |because he is very skilful, |John managed to annotate the whole file.",
    5: "Verbs and verb compounds are considered pivots |and clause boundaries are looked for "
    "in-between them.",
    6: "Markers are good |because they can give information on the discourse structure.",
    7: "Although the snow was falling uninterruptedly, |the Azuga slope was in pretty good condition.",
    8: "On the one hand, the system should be easy to use by anyone. |On the other, it should be robust.",
    9: "When Marvin was ten years old, |his father took him through the long, echoing corridors |that led up "
    "through Administration and Power, |until at last they came to the uppermost levels of all "
    "|and were among "
    "the swiftly growing vegetation of the Farmlands.",
    10: "In times past there lived a king and queen, |who said to each other every day of their lives, "
    "|“Would that we had a child!”",
}
INTERRUPTED = {
    "en": "The ferry, |which was built in 1970, |sank |because the captain ignored the storm.",
    "de": "Die Fähre, |die 1970 gebaut wurde, |sank, |weil der Kapitän den Sturm ignorierte.",
    "bg": "Фериботът, |който беше построен през 1970 година, |потъна, |защото капитанът пренебрегна бурята.",
    "el": "Το πλοίο, |που κατασκευάστηκε το 1970, |βυθίστηκε |επειδή ο καπετάνιος αγνόησε την καταιγίδα.",
    "pl": "Statek, |który zbudowano w 1970 roku, |zatonął, |ponieważ kapitan zignorował burzę.",
    "ro": "Vaporul, |care a fost construit în 1970, |s-a scufundat |deoarece căpitanul a ignorat furtuna.",
}


def segment(text, language="en", **settings):
    return read_document(Pipeline.load("clauses", settings).process(text.replace("|", ""), language))


def clauses(document):
    return [document.covered(clause) for clause in document.clauses]


def parts(text):
    return [part.strip() for part in text.split("|")]


@pytest.mark.parametrize("number", EXAMPLES)
def test_the_papers_examples(number):
    assert clauses(segment(EXAMPLES[number])) == parts(EXAMPLES[number])


@pytest.mark.parametrize(
    "rest",
    ["makes the text incoherent.", "does not harm the comprehension, |even if some details are missing."],
)
def test_examples_16_and_17_resume_their_first_clause(rest):
    document = segment(f"A nucleus is a span of text which, if deleted from its context, {rest}")
    *_, interrupted, inserted, resumed = clauses(document)[: None if "|" not in rest else -1]
    assert interrupted.endswith("which,")
    assert (inserted, resumed) == ("if deleted from its context,", parts(rest)[0])
    links = {
        clauses(document)[c.continues]: document.covered(c) for c in document.clauses if c.continues >= 0
    }
    assert links == {interrupted: resumed}


@pytest.mark.parametrize("language", INTERRUPTED)
def test_all_languages_cut_link_and_mark_alike(language):
    document = segment(INTERRUPTED[language], language)
    assert clauses(document) == parts(INTERRUPTED[language])
    assert [clause.continues for clause in document.clauses] == [-1, -1, 0, -1]
    assert [(marker.start, marker.nuc) for marker in document.markers] == [
        (document.clauses[number].start, "N_S") for number in (1, 3)
    ]


@pytest.mark.parametrize("language", INTERRUPTED)
def test_the_papers_method_has_a_model_for_each_language(language):
    assert parts(INTERRUPTED[language])[-1] in clauses(
        segment(INTERRUPTED[language], language, method="atlas")
    )


def test_a_subjunctive_complement_stays_with_its_verb_like_an_infinitive(parsed):
    finite = "VerbForm=Fin"
    document = parsed(
        f"Ion/PROPN/2/nsubj vrea/VERB/0/root/vrea/{finite} să/PART/4/mark plece/VERB/2/ccomp/pleca/{finite} "
        "acasă/ADV/4/advmod ./PUNCT/2/punct",
        language="ro",
    )
    Clauses().annotate(document)
    assert len(document.clauses) == 1


def test_opening_marks_go_with_the_clause_that_they_open():
    text = (
        'The mayor said, |"We will rebuild the bridge." |The council |(it met on Monday) |approved the plan.'
    )
    assert clauses(segment(text)) == parts(text)


@pytest.mark.parametrize("method", ["learned", "atlas"])
@pytest.mark.parametrize("kind", ["foreign", "code", "table"])
def test_what_is_not_prose_has_one_clause_a_sentence(kind, method):
    document = segment(EXAMPLES[6])
    document.clauses, document.paragraphs[0].kind = [], kind
    Clauses(method=method).annotate(document)
    assert len(document.clauses) == 1


@pytest.mark.parametrize("method", ["learned", "atlas"])
def test_clauses_tile_the_sentences_of_any_text_and_links_stay_inside_them(method):
    chance = random.Random(5)
    pieces = re.findall(r"\w+|\S", (Path(__file__).parents[2] / "examples/ferry.txt").read_text("utf-8"))
    document = segment(" ".join(chance.choices([*pieces, *'"()—,' * 10], k=1200)), method=method)
    assert [index for clause in document.clauses for index in clause.indices] == list(
        range(len(document.tokens))
    )
    assert {sentence.start for sentence in document.sentences} < {clause.start for clause in document.clauses}
    sentence_of = document.owners(document.sentences)
    for number, clause in enumerate(document.clauses):
        if clause.continues >= 0:
            first = document.clauses[clause.continues]
            assert clause.continues < number - 1
            assert (first.continues, sentence_of[first.start]) == (-1, sentence_of[clause.start])


def test_given_clauses_are_kept_and_get_their_markers(parsed):
    document = parsed(
        "It/PRON/2/nsubj rained/VERB/0/root | and/CCONJ/4/cc snowed/VERB/2/conj | today/NOUN/2/obl"
    )
    Clauses().annotate(document)
    assert clauses(document) == ["It rained", "and snowed", "today"]
    assert [(document.covered(marker), marker.nuc) for marker in document.markers] == [("and", "N_N")]


def test_words_without_a_parse_are_refused_with_the_remedy(parsed):
    with pytest.raises(VeinsumError, match=r"no parse.*method=atlas"):
        Clauses().annotate(parsed("It/PRON/0/ rained/VERB/0/"))

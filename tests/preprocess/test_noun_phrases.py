import random

import pytest

from veinsum.preprocess.noun_phrases import NounPhrases


def phrases(document):
    """Each phrase with its head in capitals, and a dropped subject as Ø before its verb."""
    NounPhrases().annotate(document)
    forms = [token.form for token in document.tokens]
    return [
        "Ø " * phrase.zero
        + " ".join(forms[i].upper() if i == phrase.head else forms[i] for i in phrase.indices)
        for phrase in document.noun_phrases
    ]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("John/PROPN/0/root Smith/PROPN/1/flat", ["JOHN Smith"]),
        ("her/PRON/2/nmod:poss hat/NOUN/0/root", ["her HAT", "HER"]),
        (
            "the/DET/2/det University/PROPN/4/nmod:poss 's/PART/2/case building/NOUN/0/root",
            ["the University 's BUILDING", "the UNIVERSITY"],
        ),
        ("two/NUM/2/nummod cats/NOUN/0/root", ["two CATS"]),
        (
            "a/DET/3/det wonderful/ADJ/3/amod blonde/NOUN/0/root in/ADP/7/case a/DET/7/det blue/ADJ/7/amod "
            "car/NOUN/3/nmod",
            ["a wonderful BLONDE in a blue car", "a blue CAR"],
        ),
        ("the/DET/2/det man/NOUN/0/root who/PRON/4/nsubj left/VERB/2/acl:relcl", ["the MAN", "WHO"]),
        ("cats/NOUN/0/root and/CCONJ/3/cc dogs/NOUN/1/conj", ["CATS and dogs", "CATS", "DOGS"]),
        ("Ann/PROPN/4/nsubj is/AUX/4/cop a/DET/4/det vet/NOUN/0/root ./PUNCT/4/punct", ["ANN", "a VET"]),
    ],
)
def test_the_papers_definition(parsed, sentence, expected):
    assert phrases(parsed(sentence)) == expected


PAST = "Mood=Ind|Number=Sing|VerbForm=Fin"


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("pl", f"Wyszła/VERB/0/root/wyjść/{PAST}", ["Ø WYSZŁA"]),
        ("en", f"Left/VERB/0/root/leave/{PAST}", []),
        ("pl", f"Ewa/PROPN/2/nsubj wyszła/VERB/0/root/wyjść/{PAST}", ["EWA"]),
        ("pl", f"Była/AUX/2/cop/być/{PAST} chora/ADJ/0/root", ["Ø BYŁA"]),
        ("pl", f"Wstała/VERB/0/root/wstać/{PAST} i/CCONJ/3/cc wyszła/VERB/1/conj/wyjść/{PAST}", ["Ø WSTAŁA"]),
        ("ro", f"Plouă/VERB/0/root/ploua/{PAST}", []),
    ],
)
def test_dropped_subjects(parsed, language, sentence, expected):
    assert phrases(parsed(sentence, language=language)) == expected


def test_penn_tags_without_a_parse_give_chunks(parsed):
    document = parsed("The/DT/0/ old/JJ/0/ man/NN/0/ lost/VBD/0/ his/PRP$/0/ hat/NN/0/")
    assert phrases(document) == ["The old MAN", "his HAT", "HIS"]


def test_phrases_nest_and_hold_their_heads_on_any_tree(parsed):
    rng = random.Random(0)
    for _ in range(300):
        order = rng.sample(range(1, 11), 10)
        heads = {word: rng.choice(order[:place] or [0]) for place, word in enumerate(order)}
        relations = ["nmod", "amod", "conj", "appos", "punct", "case", "acl", "obj"]
        tags = ["NOUN", "PRON", "PUNCT", "ADJ"]
        document = parsed(
            " ".join(f"w/{rng.choice(tags)}/{heads[i]}/{rng.choice(relations)}" for i in range(1, 11))
        )
        NounPhrases().annotate(document)
        for place, phrase in enumerate(document.noun_phrases):
            around = [i for i, other in enumerate(document.noun_phrases[:place]) if other.stop > phrase.start]
            assert phrase.head in phrase.indices
            assert all(document.noun_phrases[i].stop >= phrase.stop for i in around)
            assert phrase.parent == max(around, default=-1)

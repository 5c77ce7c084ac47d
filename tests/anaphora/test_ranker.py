import re
from pathlib import Path

import pytest

from veinsum.anaphora.annotator import Anaphora
from veinsum.anaphora.learned import ranker

STORY = (
    "Marie Curie moved to Paris in 1891. She studied physics, and her teachers admired her. "
    "It is clear that Curie worked hard. The laboratory was cold, but it was quiet."
)


def test_pronouns_and_short_names_join_the_fullest_name(resolve, chains):
    document = resolve(STORY)
    assert chains(document) == [["Marie Curie", "She", "her", "her", "Curie"], ["The laboratory", "it"]]
    curie = document.chains[0]
    assert (curie.name, curie.gender, curie.number, curie.category) == ("Marie Curie", "Fem", "Sing", "PER")
    assert document.chains[1].name == "The laboratory"


def test_the_papers_examples(resolve, chains):
    assert chains(resolve("Mary went to the store. She bought some fruits.")) == [["Mary", "She"]]
    assert chains(resolve("Ten minutes after he arrived home, John went to sleep.")) == [["he", "John"]]


def test_german_gender_and_the_empty_es(resolve, chains):
    text = "Der Minister besuchte die Schule. Er lobte die Lehrer. Es gibt dort zu wenig Geld."
    assert chains(resolve(text, "de")) == [["Der Minister", "Er"]]


def test_each_speaker_has_a_first_person(resolve, chains):
    text = '"I lost my key," said Anna.\n\n"I found a key," said Peter.'
    assert chains(resolve(text))[:2] == [["I", "my", "Anna"], ["I", "Peter"]]


def test_a_rival_lowers_the_confidence(resolve):
    (plain,) = resolve("Peter met Anna at the station. He was late.").links
    (ambiguous,) = resolve("Peter met John at the station. He was late.").links
    assert 0 < ambiguous.confidence < plain.confidence <= 1
    assert "same-sex" in plain.rules


@pytest.mark.parametrize(("kind", "noun"), [("certifying", "John"), ("demolishing", "Peter")])
def test_a_users_rule_binds_the_ranker(resolve, chains, tmp_path, kind, noun):
    (tmp_path / "rules.xml").write_text(
        f"""<rules extends="en"><rule ID="mine" type="{kind}">
        <constraint on="RE" attr="LEMMA" val="he"/>
        <constraint on="DE" attr="NAME" val="John"/></rule></rules>"""
    )
    for text in "Peter met John. He was late.", "John met Peter. He was late.":
        assert chains(resolve(text, resources=tmp_path)) == [[noun, "He"]]


def test_batches_do_not_change_the_chains(resolve, monkeypatch):
    document = resolve(f"{STORY}\n\n" * 6)
    whole = document.chains
    monkeypatch.setattr(ranker, "BATCH", 7)
    Anaphora().annotate(document)
    assert document.chains == whole


def test_the_pairs_to_test_grow_linearly(resolve):
    def pairs(copies):
        return sum(map(len, Anaphora().prepare(resolve(f"{STORY} " * copies))[1]))

    short, middle, long = pairs(15), pairs(25), pairs(35)
    assert long - middle <= 1.05 * (middle - short)


@pytest.mark.parametrize("text", ["Go!", "It", "“", "1 2 3"])
def test_a_text_with_nothing_to_link(resolve, text):
    assert resolve(text).chains == []


def is_resolved(resolve, case, language, method):
    """Whether the last noun before the anaphor in its chain, or the first after it, is the antecedent."""
    marks = {mark[0]: mark.start() - place for place, mark in enumerate(re.finditer(r"[][{}]", case))}
    document = resolve(re.sub(r"[][{}]", "", case), language, method=method)
    for chain in document.chains:
        phrases = [document.noun_phrases[mention] for mention in chain.mentions]
        heads = [(document.tokens[phrase.head], phrase.zero) for phrase in phrases]
        if any(head.begin < marks["}"] and marks["{"] < head.end for head, _ in heads):
            nouns = [
                h.begin
                for h, zero in heads
                if not zero and h.pos not in ("PRON", "DET") and h.begin != marks["{"]
            ]
            noun = max((begin for begin in nouns if begin < marks["{"]), default=min(nouns, default=-1))
            return marks["["] <= noun < marks["]"]
    return False


@pytest.mark.parametrize("method", ["learned", "atlas"])
@pytest.mark.parametrize("language", ["bg", "el", "pl", "ro"])
def test_most_model_labelled_cases_are_resolved(resolve, language, method):
    cases = (Path(__file__).parent / "cases" / f"{language}.txt").read_text(encoding="utf-8").splitlines()[1:]
    missed = [case for case in cases if not is_resolved(resolve, case, language, method)]
    print(f"{language} {method}: {len(cases) - len(missed)} of {len(cases)}", *missed, sep="\n  ")
    assert len(missed) <= len(cases) / 3


@pytest.mark.parametrize("encoder", [True, False])
@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        (
            "en",
            "Tom Rivers runs the mill. Rivers bought the land in 1990. He employs forty people.",
            "Tom Rivers",
        ),
        ("en", "Ana Lloyd-Webber wrote a book. Lloyd-Webber moved to Rome. She paints.", "Ana Lloyd-Webber"),
        ("de", "Anna Fischer leitet die Schule. Fischer wohnt in Bonn. Sie malt gern.", "Anna Fischer"),
        ("pl", "Jan Kowalski prowadzi młyn. Kowalski kupił ziemię. Mieszka w Krakowie.", "Jan Kowalski"),
    ],
)
def test_one_person_is_one_entity(resolve, language, text, name, encoder):
    (chain,) = resolve(text, language, encoder=encoder).chains
    assert (chain.name, chain.number, chain.category, len(chain.mentions)) == (name, "Sing", "PER", 3)


@pytest.mark.parametrize("encoder", [True, False])
def test_a_plural_pronoun_after_two_people_is_never_sure_of_another_noun(resolve, encoder):
    text = "{} in June. The banks refused the loan. They sold the flat."
    for opening in "Ida Holm met Peter Lund", "Ida Holm and Peter Lund met":
        document = resolve(text.format(opening), encoder=encoder)
        links = {document.covered(document.noun_phrases[link.anaphor]): link for link in document.links}
        antecedent = document.covered(document.noun_phrases[links["They"].antecedent])
        assert links["They"].confidence <= 0.6 or "Ida" in antecedent


@pytest.mark.torch
def test_a_trained_ranker_learns_its_corpus(cli, resolve, chains, tmp_path):
    """Here `it` is always the object, which the bundled rankers would not choose."""
    marks = {"The": "(1", "dog": "1)", "a": "(2", "stick": "2)", "It": "(2)"}
    words = ["The", "dog", "found", "a", "stick", ".", "It", "barked", "."]
    rows = "".join(f"d 0 {n} {word} {marks.get(word, '-')}\n" for n, word in enumerate(words))
    (tmp_path / "gold.conll").write_text(f"#begin document\n{rows}" * 14)
    options = "-l", "en", "-o", tmp_path / "model", "--set", "anaphora.encoder=false"
    assert cli("train", "anaphora", tmp_path / "gold.conll", *options).returncode == 0
    assert chains(resolve("The dog found a stick. It barked.", model=tmp_path / "model")) == [
        ["a stick", "It"]
    ]

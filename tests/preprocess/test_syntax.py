import random
import re
import unicodedata
from itertools import accumulate

import pytest

from veinsum import Pipeline
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.resources import resource
from veinsum.core.writing import to_cas
from veinsum.preprocess.annotator import Syntax

SENTENCES = {
    "bg": [
        "Мария Петрова живее в София от 2019 г. и работи в пристанището.",
        "Проф. Иванов донесе плодове, т.е. ябълки и круши.",
        "Тя каза: „Утре ще дойда по-рано.“",
        "Кой е видял ферибота?",
        "Никой не отговори.",
    ],
    "de": [
        "Maria Schneider wohnt seit dem 3. Mai in München.",
        "Dr. Müller kaufte ca. 40 Früchte, z. B. Äpfel und Birnen.",
        "„Kommst du morgen?“, fragte sie ihn.",
        "Er sagte: „Ich komme früher.“",
        "Niemand hat die Fähre gesehen.",
    ],
    "el": [
        "Η Μαρία Παπαδοπούλου μένει στην Αθήνα από το 2019.",
        "Ο κ. Νικολάου έφερε φρούτα, π.χ. Μήλα και αχλάδια.",
        "Είπε: «Θα έρθω νωρίτερα αύριο».",
        "Ποιος είδε το πλοίο;",
        "Κανείς δεν απάντησε.",
    ],
    "en": [
        "Maria Johnson has lived in London since 2019.",
        "Dr. Brown and J. K. Smith didn't buy ca. 40 fruits, e.g. Seville oranges, at the café.",
        "“Are you coming?” she asked him.",
        "He said: “I will come earlier.”",
        "Nobody saw the ferry.",
    ],
    "pl": [
        "Maria Kowalska mieszka w Warszawie od 2019 r. i pracuje w porcie.",
        "Prof. Nowak zwiedził wiele miast, np. Kraków i Gdańsk.",
        "Powiedziała: „Jutro przyjdę wcześniej”.",
        "Kto widział prom?",
        "Nikt nie odpowiedział.",
    ],
    "ro": [
        "Maria Popescu locuiește în București din 2019.",
        "Dl. Ionescu s-a mutat pe str. Morii la nr. 5 și a cumpărat fructe.",
        "Ea a spus: „Mâine voi veni mai devreme.”",
        "Cine a văzut bacul?",
        "Nimeni nu a răspuns.",
    ],
}
every_language = pytest.mark.parametrize("language", SENTENCES)


def analyse(text, language="en", **settings):
    return complete(uima.new_cas(text, language), **settings)


def complete(cas, **settings):
    Syntax(**settings).run(cas)
    return read_document(cas)


def sentences(document):
    return [document.covered(sentence) for sentence in document.sentences]


def analysis(document):
    words = [(t.form, t.pos, t.lemma, t.morph, t.head, t.relation) for t in document.tokens]
    return words, document.sentences, document.names


def assert_trees(document):
    assert [i for s in document.sentences for i in s.indices] == list(range(len(document.tokens)))
    children = document.children()
    for sentence in document.sentences:
        reached = [i for i in sentence.indices if document.tokens[i].head < 0]
        assert [document.tokens[i].relation for i in reached] == ["root"]
        for word in reached:
            reached += children[word]
        assert sorted(reached) == list(sentence.indices)
    assert all(token.pos and token.lemma and token.relation for token in document.tokens)


@every_language
def test_abbreviations_ordinals_and_quotes_end_no_sentence(language):
    assert sentences(analyse(" ".join(SENTENCES[language]), language)) == SENTENCES[language]


@every_language
def test_a_plain_sentence_has_its_subject_and_names(language):
    document = analyse(SENTENCES[language][0], language)
    assert [name.category for name in document.names] == ["PER", "LOC"]
    person = document.names[0]
    assert person.stop - person.start == 2
    subject = next(document.tokens[i] for i in person.indices if document.tokens[i].relation == "nsubj")
    verb = document.tokens[subject.head]
    assert (subject.pos, verb.pos, verb.relation) == ("PROPN", "VERB", "root")
    assert verb.lemma in {"живея", "wohnen", "μένω", "live", "mieszkać", "locui"}


RETYPINGS = {
    "wrapped": lambda text: text.replace(" ", "\n"),
    "crlf": lambda text: text.replace(" ", " \r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "soft hyphens": lambda text: "".join(c + "\u00ad" * (c in "aоαn") for c in text),
    "zero-width": lambda text: "\ufeff" + text.replace(" ", "\u200b \u200b").replace("i", "i\u200d"),
    "look-alikes": lambda text: (
        text.replace("живее", "живee").replace("πλοίο", "πλoίo").replace(";", "\u037e")
    ),
    "cedillas": lambda text: text.replace("ș", "ş"),
}


@every_language
@pytest.mark.parametrize("retyping", RETYPINGS)
def test_how_a_text_was_typed_does_not_change_its_analysis(language, retyping):
    text = " ".join(SENTENCES[language])
    assert analysis(analyse(RETYPINGS[retyping](text), language)) == analysis(analyse(text, language))


@every_language
def test_a_forgotten_space_still_ends_the_sentence(language):
    last = SENTENCES[language][-1]
    assert sentences(analyse(last + last, language)) == [last, last]


@every_language
def test_addresses_and_emoji_are_single_tokens(language):
    wholes = ["https://example.org/a_(b)?c=1&d=2.5", "ana.b-c@mail.example.org", "👩‍👩‍👧", "🇷🇴", "👍🏽"]
    forms = "{}, ({}). {}{}{}".format(*wholes)
    document = analyse(forms, language)
    assert set(wholes) <= {forms[token.begin : token.end] for token in document.tokens}


@pytest.mark.parametrize(
    ("language", "text", "forms"),
    [
        ("en", "The ferry left.Nobody saw it.", "The ferry left . Nobody saw it ."),
        ("en", "She can’t pay Tom's $1,200.50", "She ca n’t pay Tom 's $ 1,200.50"),
        ("ro", "S-a dus într-o zi să-l vadă", "S- a dus într- o zi să -l vadă"),
        ("de", "Er kam am 3. Mai im Zug.", "Er kam am 3. Mai im Zug ."),
        ("bg", "Най-големият е по-добър.", "Най-големият е по-добър ."),
    ],
)
def test_tokens_follow_the_treebank(language, text, forms):
    assert [token.form for token in analyse(text, language).tokens] == forms.split()


def test_a_footnote_stays_with_its_sentence():
    text = "The ferry sank in the harbour. [12][13] Nobody was hurt.[14] It was raised in May."
    assert [sentence[-4:] for sentence in sentences(analyse(text))] == ["[13]", "[14]", "May."]


def test_romanian_without_diacritics_is_tagged_alike():
    typed, bare = (
        "Fata și băiatul au plecat în oraș și au mâncat pâine.",
        "Fata si baiatul au plecat in oras si au mancat paine.",
    )
    assert [t.pos for t in analyse(bare, "ro").tokens] == [t.pos for t in analyse(typed, "ro").tokens]


@pytest.mark.parametrize("seed", range(3))
def test_any_text_gets_well_formed_trees(seed):
    chance = random.Random(seed)
    pieces = [*" ".join(SENTENCES["en"] + SENTENCES["el"]).split(), *".\"'()[]-…\u0301\u200b\t😀中1", "[1]"]
    text = "".join(chance.choice(pieces) + chance.choice(["", " "]) for _ in range(600))
    assert_trees(analyse(text))


def test_text_without_punctuation_is_cut_into_sentences_of_bounded_length():
    document = analyse("the ferry left and " * 200)
    assert_trees(document)
    assert max(len(sentence.indices) for sentence in document.sentences) <= 200


def test_sentences_stay_in_their_paragraphs_and_foreign_ones_are_flat():
    cas = uima.new_cas("The ferry\n\nIt left early\n\nLe bac est parti.", "en")
    for begin, end, kind in (0, 9, "heading"), (11, 24, "text"), (26, 43, "foreign"):
        uima.add(cas, uima.PARAGRAPH, begin, end, kind=kind)
    document = complete(cas)
    assert sentences(document) == ["The ferry", "It left early", "Le bac est parti."]
    assert [(t.pos, t.head) for t in document.tokens[5:]] == [("X", -1), *[("X", 5)] * 4]


def test_given_sentences_are_kept_however_long():
    text = "It left. It sank. " * 50
    cas = uima.new_cas(text, "en")
    uima.add(cas, uima.SENTENCE, 0, len(text) - 1)
    document = complete(cas)
    assert sentences(document) == [text.strip()]
    assert_trees(document)


def test_given_tokens_and_tags_are_kept_and_completed():
    cas = uima.new_cas("New York sleeps. It wakes.", "en")
    uima.add(cas, uima.SENTENCE, 0, 16)
    uima.add(cas, uima.TOKEN, 0, 8, pos="X", base="NYC")
    uima.add(cas, uima.TOKEN, 9, 15, xpos="VBZ")
    for span in (15, 16), (17, 19), (20, 25), (25, 26):
        uima.add(cas, uima.TOKEN, *span)
    document = complete(cas)
    city, verb = document.tokens[:2]
    assert (city.form, city.pos, city.lemma, verb.xpos) == ("New York", "X", "NYC", "VBZ")
    assert sentences(document) == ["New York sleeps.", "It wakes."]
    assert_trees(document)


def test_a_given_ud_parse_is_kept_and_another_scheme_is_parsed_again(parsed):
    given = parsed("Dogs/NOUN/0/root bark/VERB/1/acl", "Cats/NOUN/2/SBJ eat/VERB/0/ROOT fish/NOUN/2/dobj")
    document = complete(to_cas(given))
    assert [token.relation for token in document.tokens] == ["root", "acl", "nsubj", "root", "obj"]


def test_a_folder_that_is_no_model_is_named(tmp_path):
    with pytest.raises(VeinsumError, match="veinsum train"):
        analyse("It left.", model=tmp_path)


@every_language
def test_a_model_takes_at_most_twelve_megabytes(language):
    assert sum(path.stat().st_size for path in resource(language, "syntax").iterdir()) <= 12_000_000


@pytest.mark.parametrize("with_tokens", [False, True])
def test_a_given_sentence_that_runs_on_from_a_heading_is_cut(with_tokens):
    text = "Ferry News\n\nThe ferry stays . It is late ."
    cas = uima.new_cas(text, "en")
    for begin, end in ((0, 29), (30, len(text))):
        uima.add(cas, uima.SENTENCE, begin, end)
    for word in re.finditer(r"\S+", text) if with_tokens else ():
        uima.add(cas, uima.TOKEN, *word.span())
    document = read_document(Pipeline.load("preprocess").process(cas))
    assert list(map(document.covered, document.sentences)) == [
        "Ferry News",
        "The ferry stays .",
        "It is late .",
    ]


@pytest.mark.parametrize("with_tokens", [False, True])
@pytest.mark.parametrize(
    ("language", "given", "last"),
    [
        ("en", "News\n\nAnn met Dr. |Lee in port.", "Ann met Dr. Lee in port."),
        ("de", "Die Fähre fährt ab dem 29. |März wieder.", None),
        ("de", "Sie sagte: „Die Fähre bleibt|.|“", None),
        ("el", "Η κ. |Μαρία έφυγε νωρίς.", None),
        ("en", "The ferry leaves at 9. |It is late.", "It is late."),
    ],
)
def test_a_given_end_that_may_be_none_is_judged_again(language, given, last, with_tokens):
    text, parts = given.replace("|", ""), given.split("|")
    cas = uima.new_cas(text, language)
    for part, end in zip(parts, accumulate(map(len, parts)), strict=True):
        uima.add(cas, uima.SENTENCE, end - len(part), end)
    for word in re.finditer(r"\w+|\S", text) if with_tokens else ():
        uima.add(cas, uima.TOKEN, *word.span())
    assert sentences(read_document(Pipeline.load("preprocess").process(cas)))[-1] == (last or text)

"""The faults that users report against summarisers, from the text to its summary, in every language."""

import random
import re
import textwrap
import unicodedata
from functools import cache
from pathlib import Path

import pytest

import veinsum
from veinsum.core.spelling import clean_word, fold
from veinsum.formats.files import read_cas, write_cas

TEXTS = {
    path.stem: path.read_text("utf-8")
    for path in sorted(Path(__file__).parent.glob("formats/samples/??.txt"))
}
every_language = pytest.mark.parametrize("code", TEXTS)

LOOK_ALIKES = str.maketrans("аеорсοΑΤ", "aeopcoAT")
UNTIDY = {
    "wrapped": lambda text: "\n".join(
        textwrap.fill(line, 70, break_on_hyphens=False) for line in text.split("\n")
    ),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: "\ufeff" + text,
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "soft hyphens": lambda text: re.sub(r"(\w{3})(?=\w{3})", "\\1\u00ad", text),
    "zero-width characters": lambda text: re.sub(r"(\w{4})", "\\1\u200b", text).replace(". ", ". \u2060"),
    "look-alikes": lambda text: re.sub(
        r"\w{5,}", lambda word: word[0][:2].translate(LOOK_ALIKES) + word[0][2:], text
    ),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
}

ONE_SENTENCE = {
    "en": [
        "Dr. Holt carries goods, e.g. salt and ca. 30 sheep, on her ferry.",
        "“Where is it?” she asked the clerk.",
    ],
    "de": [
        "Am 3. Mai fuhr Dr. Holt mit ca. 30 Gästen, z. B. Bauern, über den Fluss.",
        "„Wo ist die Fähre?“, fragte sie den Mann.",
    ],
    "pl": [
        "Prom wozi towary, np. Sól Morską i ok. 30 owiec, jak mówi prof. Nowak.",
        "„Gdzie jest prom?” – zapytała.",
    ],
    "ro": [
        "Bacul duce mărfuri, de ex. sare și cca. 30 de oi, spune dr. Popescu.",
        "„Unde e bacul?”, a întrebat ea.",
    ],
    "bg": [
        "Фериботът, т.е. лодката на проф. Петрова, плава от 1990 г. насам.",
        "„Къде е фериботът?“ – попита тя.",
    ],
    "el": [
        "Το πλοίο του κ. Παππά μεταφέρει αγαθά, π.χ. αλάτι και 30 πρόβατα.",
        "«Πού είναι το πλοίο;» ρώτησε εκείνη.",
    ],
}
RUN_ON = {
    "en": "The ferry left.Nobody saw it.",
    "de": "Die Fähre fuhr ab.Niemand sah sie.",
    "pl": "Prom odpłynął.Nikt go nie widział.",
    "ro": "Bacul a plecat.Nimeni nu l-a văzut.",
    "bg": "Фериботът замина.Никой не го видя.",
    "el": "Το πλοίο έφυγε.Κανείς δεν το είδε.",
}


@cache
def chosen(text):
    summary = veinsum.summarize(text, rate=0.4)
    return [clean_word(word) for begin, end in summary.spans for word in text[begin:end].split()]


def sentences(text, code):
    document = veinsum.analyze(text, code).document
    return [document.covered(sentence) for sentence in document.sentences]


@every_language
@pytest.mark.parametrize("fault", UNTIDY)
def test_the_same_words_are_chosen_as_for_the_clean_text(code, fault):
    assert chosen(TEXTS[code])
    assert list(filter(None, chosen(UNTIDY[fault](TEXTS[code])))) == chosen(TEXTS[code])


def test_romanian_without_diacritics_is_analysed_about_as_well():
    plain = TEXTS["ro"].translate(str.maketrans("ăâîșțÎ", "aaistI"))
    ours, theirs = (veinsum.analyze(text).document for text in (plain, TEXTS["ro"]))
    assert (ours.language, ours.sentences) == ("ro", theirs.sentences)
    agreed = [one.head == other.head for one, other in zip(ours.tokens, theirs.tokens, strict=True)]
    assert sum(agreed) > 0.85 * len(agreed)
    assert set(map(fold, chosen(plain))) & set(map(fold, chosen(TEXTS["ro"])))


@every_language
def test_a_missing_space_does_not_join_sentences(code):
    assert sentences(RUN_ON[code], code) == re.findall(r"[^.]+\.", RUN_ON[code])


@every_language
def test_abbreviations_and_quotation_marks_end_no_sentence(code):
    assert sentences(" ".join(ONE_SENTENCE[code]), code) == ONE_SENTENCE[code]


@every_language
def test_the_shortest_texts_get_a_summary(code):
    title, _, paragraph, *_ = TEXTS[code].split("\n")
    clause = RUN_ON[code].partition(".")[0]
    for text in (title.split()[-1], clause, f"{paragraph} {RUN_ON[code].replace('.', '. ')}"):
        assert veinsum.summarize(text, code).text.strip()


@every_language
def test_a_short_line_of_body_text_can_be_chosen(code):
    line, parts = RUN_ON[code].split(".")[1], TEXTS[code].split("\n\n")
    assert line in veinsum.summarize("\n\n".join([*parts[:2], line, *parts[2:]]), code, rate=1).text


@every_language
def test_offsets_hold_among_emoji_controls_tables_and_code(code):
    clutter = "😀\x00 https://example.org/a?b=1&c=<2>\x0c\n\n| a | b |\n| 1 | 2 |\n\n```\nsail(boat)\n```\n\n"
    text = clutter + TEXTS[code].replace(". ", ". 👩‍✈️ ", 1)
    summary = veinsum.summarize(text, code, rate=0.5)
    assert summary.spans and "sail(" not in summary.text and "|" not in summary.text
    view = read_cas(write_cas(summary.to_cas(), "xmi"), "a.xmi")
    words = [
        word.get_covered_text() for word in view.select("uaic.uimatypes.Summary")[0].wordSummary.elements
    ]
    assert "".join(words) == "".join(
        "".join(text[begin:end] for begin, end in summary.spans).split()
    ).replace("\x00", "")


def test_a_text_without_punctuation_is_cut_into_sentences_of_bounded_length():
    """Every later stage is linear only because of this."""
    words = re.findall(r"[a-z]+", TEXTS["en"]) * 15
    summary = veinsum.summarize(" ".join(words), "en")
    assert (
        summary.text
        and max(len(each.indices) for each in summary.analysis.document.sentences) < len(words) / 4
    )


def test_any_unicode_text_gives_a_valid_cas_or_our_own_error():
    chance, summarised = random.Random(11), 0
    pieces = [
        *" ".join(TEXTS.values()).split()[::9],
        *'\n\r\t\x00\x0c\u200b\u0301\ud800.,;?!"„«(|>-😀',
        "\n\n",
    ]
    for _ in range(40):
        parts = chance.choices(pieces, k=chance.randrange(25)) + [chr(chance.randrange(0x110000))] * 2
        text = "".join(part + chance.choice(["", " ", " "]) for part in chance.sample(parts, len(parts)))
        try:
            summary = veinsum.summarize(text, chance.choice(list(TEXTS)))
        except veinsum.VeinsumError:
            continue
        summarised += 1
        assert all(0 <= begin < end <= len(text) for begin, end in summary.spans)
        assert len(read_cas(write_cas(summary.to_cas(), "xmi"), "a.xmi").sofa_string) == len(text)
    assert summarised > 30

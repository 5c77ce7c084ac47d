import random
import re
import unicodedata

import pytest

import veinsum

LANGUAGES = ("bg", "de", "el", "en", "pl", "ro")


def letters(text):
    return "".join(re.findall(r"\w", unicodedata.normalize("NFC", text).casefold()))


def spelled_out(source, summary):
    characters = list(source)
    for begin, end, words in summary.replacements:
        characters[begin:end] = [words, *[""] * (end - begin - 1)]
    return " ".join("".join(characters[begin:end]) for begin, end in summary.spans)


@pytest.mark.parametrize("pipeline", ["summarize", "fast", "atlas"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_summary_is_its_spans_and_fills_its_words_without_passing_them(example, language, pipeline):
    text = example(language).read_text(encoding="utf-8")
    analysis = veinsum.analyze(text, pipeline=pipeline)
    assert analysis.document.language == language
    for words in 50, 70, 90:
        summary = analysis.summarize(words=words)
        assert letters(summary.text) == letters(spelled_out(text, summary))
        assert summary.spans == sorted(summary.spans)
        assert (0.65 if pipeline == "atlas" else 0.85) * words <= len(summary.text.split()) <= words


def test_rate_one_gives_the_whole_text(analysis, ferry):
    assert analysis.summarize(rate=1).text == ferry.strip()


@pytest.mark.parametrize(
    "text",
    [
        "Ferry",
        "The ferry left",
        "?!",
        "# 12",
        "* * *\n\nFERRY NEWS\n\n- ",
        "It rained. We left. He stayed. So it goes.",
    ],
)
@pytest.mark.parametrize("pipeline", ["summarize", "atlas"])
def test_any_text_has_a_summary(text, pipeline):
    assert veinsum.summarize(text, "en", pipeline=pipeline).text.strip()


def test_an_empty_text_is_refused():
    with pytest.raises(veinsum.VeinsumError, match="no text"):
        veinsum.summarize(" \n")


@pytest.mark.parametrize("seed", range(12))
def test_scrambled_text_keeps_the_contract(ferry, seed):
    chance = random.Random(seed)
    marks = [*'()[]"“”«»,.:;?—', "\n\n", "[3]", "\n- ", "🚢", "\u00ad", "'"]
    words = [
        w + chance.choice(marks) * (chance.random() < 0.2) for w in ferry.split()[chance.randrange(200) :]
    ]
    text = " ".join(words)
    summary = veinsum.summarize(text, "en", rate=chance.uniform(0.1, 0.9), gaps=bool(seed % 2))
    assert letters(summary.text) == letters(spelled_out(text, summary)) != ""
    assert [summary.text.count(mark) for mark in "(["] == [summary.text.count(mark) for mark in ")]"]


@pytest.mark.parametrize("limit", [12, 40, 100, 280, 600])
def test_a_ceiling_is_never_passed(analysis, limit):
    assert 0 < len(analysis.summarize(rate=1, max_chars=limit).text) <= limit
    in_bytes = analysis.summarize(
        rate=1, length=lambda text: len(text.encode("utf-16")), max_length=2 * limit
    )
    assert 0 < len(in_bytes.text.encode("utf-16")) <= 2 * limit


def test_a_ceiling_alone_fills_its_room(analysis):
    assert 850 <= len(analysis.summarize(max_chars=1000).text) <= 1000


def test_a_summary_that_comes_out_far_shorter_says_why(analysis):
    rows = "\n".join(f"| {n} | {n * 7} | {n * 31} |" for n in range(60))
    summary = veinsum.summarize(f"The harbour counted its boats every day in May.\n\n{rows}", "en", words=100)
    assert summary.text == "The harbour counted its boats every day in May."
    assert summary.warnings == [
        "the summary has 9 of about 100 words, as much of the rest is left out because it is part of a table"
    ]
    assert analysis.summarize(words=100).warnings == []


def test_a_sentence_is_not_broken_off_before_its_condition():
    text = "Members of the club may moor their boats at the north quay all winter if they pay by October."
    summary = veinsum.summarize(text, "en", words=12)
    assert summary.text == "Members of the club…"
    assert "broken off" in summary.warnings[0]


def test_a_sentence_is_kept_or_cut_by_hand(analysis):
    sentences = [analysis.document.covered(each) for each in analysis.document.sentences]
    milk = next(number for number, sentence in enumerate(sentences) if "fresh milk" in sentence)
    summary = analysis.summarize(words=60, keep=[milk], drop=[1])
    assert "fresh milk" in summary.text
    assert "sailed again" not in summary.text
    assert {"Kept: you chose it.", "Cut: you cut it."} <= set(summary.reasons)
    with pytest.raises(veinsum.VeinsumError, match="pass the length ceiling"):
        analysis.summarize(words=5, keep=[milk])
    with pytest.raises(veinsum.VeinsumError, match="no sentence 99"):
        analysis.summarize(keep=[99])


def test_an_entitys_summary_stays_on_the_entity(analysis):
    summary = analysis.summarize(entity="Dahl", words=200)
    assert "watched the first crossing" in summary.text
    assert not any(other in summary.text for other in ("Tickets", "fresh milk", "square metres"))


def test_whole_sentences_stay_whole(analysis, ferry):
    summary = analysis.summarize(rate=0.5, unit="sentence")
    for begin, end in map(analysis.document.offsets, analysis.document.sentences):
        kept = sum(min(e, end) - max(b, begin) for b, e in summary.spans if b < end and begin < e)
        assert kept == 0 or kept > 0.9 * (end - begin), ferry[begin:end]


@pytest.mark.parametrize("name", ["Ingrid Dahl", "dahl", "Dahl's"])
def test_an_entity_is_found_as_a_person_would_type_it(analysis, name):
    assert "Dahl" in analysis.summarize(entity=name, words=25).text


def test_an_entity_is_found_in_another_inflection(example):
    analysis = veinsum.analyze(example("pl").read_text(encoding="utf-8"))
    assert "Karsholmem" in analysis.summarize(entity="Karsholm", words=20).text
    assert "most" in analysis.summarize(entity="mostem", words=20).text


def test_a_clause_or_a_query_is_in_its_summary(analysis):
    document = analysis.document
    number = next(
        n for n, clause in enumerate(document.clauses, 1) if "fresh milk" in document.covered(clause)
    )
    assert "fresh milk" in analysis.summarize(clause=number, words=30).text
    assert "Tickets" in analysis.summarize(query="What does a ticket cost?", words=30).text


def test_a_title_guides_what_matters(analysis):
    assert "teachers" not in analysis.summarize(words=50).text
    assert "teachers" in analysis.summarize(words=50, title="Teachers and pupils").text


def test_each_of_several_joined_texts_appears(ferry):
    topics = {
        "bees": "hive honey queen nectar",
        "glaciers": "ice valley moraine snow",
        "violins": "bow string luthier spruce",
    }
    chance, stories = random.Random(0), [ferry]
    for topic, nouns in topics.items():
        shape = f"Most {topic} keep the {{}} near the {{}} and the {{}}."
        stories.append(" ".join(shape.format(*chance.sample(nouns.split(), 3)) for _ in range(25)))
    summary = veinsum.summarize("\n\n".join(stories), words=70).text
    assert all(topic in summary for topic in (*topics, "ferry"))


BRIDGE = (
    "Councillors voted on Tuesday to close the old bridge over the river. Maria Keller said that the "
    "repairs would cost four million euros. We saw the cracks last year.\n\n* * *\n\n"
    "Shop owners fear that they will lose customers.\n\n| item | price |\n|---|---|\n| zinc | 30 |"
)


@pytest.fixture(scope="module")
def bridge():
    return veinsum.analyze(BRIDGE, "en", "fast")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"query": "zinc"}, "only in tables"),
        ({"entity": "Keller", "drop": [1]}, "is in drop"),
        ({"clause": 1, "drop": [0]}, "clause 1 is in sentence 0"),
        ({"rate": 1, "keep": [99]}, "no sentence 99"),
        ({"length": len, "max_length": float("nan")}, "above 0"),
    ],
)
def test_a_request_that_leaves_nothing_to_say_is_refused(bridge, options, message):
    with pytest.raises(veinsum.VeinsumError, match=message):
        bridge.summarize(**options)


def test_a_dropped_sentence_is_not_even_begun(bridge):
    assert bridge.summarize(words=3, drop=[0, 1, 2]).text.startswith("Shop owners")


def test_keeping_a_sentence_without_words_changes_nothing(bridge):
    assert bridge.document.covered(bridge.document.sentences[3]) == "* * *"
    assert bridge.summarize(keep=[3]).text == bridge.summarize().text


def test_a_kept_sentence_that_leaves_no_room_for_the_answer_is_still_kept(bridge):
    summary = bridge.summarize(query="What would the repairs cost?", keep=[0], words=14)
    assert summary.text.startswith("Councillors voted")
    assert any("likeliest answer" in warning for warning in summary.warnings)


def test_a_ceiling_that_is_far_away_changes_nothing(bridge):
    free, bounded = bridge.summarize(rate=0.05), bridge.summarize(rate=0.05, max_chars=5000)
    assert (bounded.text, bounded.warnings) == (free.text, free.warnings)


def test_one_sentence_with_a_long_first_word_does_not_stop_the_others(bridge):
    assert 0 < len(bridge.summarize(max_chars=8).text) <= 8


def test_speech_late_in_a_long_paragraph_needs_the_speaker_beside_it():
    turns = (f'"Gate {n} is open," said Anna. "The boats may leave at {n}."' for n in range(55))
    alone = veinsum.analyze(" ".join(turns), "en", "fast").standalone_sentences
    speakers = [other for other, role in alone[-1].needs.items() if "who says so" in role]
    assert speakers == [alone[-2].sentence.index]


def test_a_rate_grows_no_further_than_it_must():
    text = "Most zostanie zamknięty do maja. Poinformował o tym burmistrz. Prom będzie kursował co godzinę."
    assert veinsum.summarize(text, "pl").text != text


def test_a_query_without_words_is_refused_with_the_encoder_too():
    text = "Do not take this medicine if you are pregnant. It may harm the baby. Ask your doctor first."
    with pytest.raises(veinsum.VeinsumError, match="no word of the query"):
        veinsum.summarize(text, "en", query="???")

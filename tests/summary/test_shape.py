"""A summary keeps the shape of its source, and says where each sentence comes from."""

import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import veinsum
from veinsum.formats.files import read_cas, read_file

ALLOTMENTS = Path(__file__).parents[2] / "examples/allotments.md"


@pytest.fixture(scope="module")
def allotments():
    return veinsum.analyze(read_file(ALLOTMENTS))


def sentence_with(analysis, words):
    document = analysis.document
    return next(n for n, sentence in enumerate(document.sentences) if words in document.covered(sentence))


def test_markdown_has_the_headings_and_lists_that_the_summary_uses(cli):
    assert cli("summarize", ALLOTMENTS, "-f", "markdown", "-w", 18, "-q", "old carpet").stdout == (
        "## Rules\n\nFrom this season, plot holders must not:\n\n2. use old carpet to cover the soil. […]\n"
    )


def test_items_keep_their_numbers_when_those_between_them_are_cut(allotments):
    first, second, third = (sentence_with(allotments, words) for words in ("bonfires", "carpet", "gate"))
    summary = allotments.summarize(words=20, keep=[first, third], drop=[second])
    page = MarkdownIt().render(summary.markdown())
    assert '<ol start="3">' in page
    assert "carpet" not in page


def test_a_list_that_has_lost_items_does_not_read_as_complete(allotments):
    items = [sentence_with(allotments, words) for words in ("bonfires", "carpet", "gate")]
    assert "dusk. […]" in allotments.summarize(words=20, keep=items[:1], drop=items[1:]).text
    assert "[…]" not in allotments.summarize(words=30, keep=items).text


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [
        ("The robot can jump from floor i to floor v[i] at the cost of one coin.", "v[i]"),
        ("Every object in the robot has the method getClass().", "getClass()."),
        ("Two students developed a technique to make the robot climb stairs.", "climb stairs"),
        ("The robot committee met on Monday and agreed to raise the yearly fee.", "agreed"),
        ("A parent must sign for the robot (adults sign the form themselves).", "adults sign"),
    ],
)
def test_no_cut_takes_what_a_sentence_is_about(at_every_length, sentence, shown):
    text = f"{sentence} Rain fell on the town all week. Two new cafés opened near the station in March."
    whole = [each for each in at_every_length(text, query="robot") if not each.endswith("…")]
    assert whole
    assert all(shown in each for each in whole if not each.startswith(("Rain", "Two new")))


def test_a_users_text_stays_text_in_markdown():
    text = "The <b>tag</b> and the *stars* in [this](line) are printed as they were typed by the clerk."
    page = MarkdownIt().render(veinsum.summarize(read_cas(text.encode(), "a.txt"), "en", rate=1).markdown())
    assert page == f"<p>{text.replace('<', '&lt;').replace('>', '&gt;')}</p>\n"


def test_each_sentence_is_located(cli):
    assert (
        "more than half of its income. [Rent]"
        in cli("summarize", ALLOTMENTS, "--locate", "-q", "income").stdout
    )
    (first, *_) = json.loads(cli("summarize", ALLOTMENTS, "-f", "json", "-q", "income").stdout)["sentences"]
    assert first["section"] == "Rent"
    assert "for the formats text and markdown" in cli("summarize", ALLOTMENTS, "--locate", "-f", "xmi").stderr


def test_a_page_is_given_where_the_format_has_pages():
    pages = "The quay was closed in May for repairs.\n\fThe lighthouse will be painted red next spring.\n"
    summary = veinsum.summarize(read_cas(pages.encode(), "a.txt"), "en", query="lighthouse")
    assert summary.located() == "The lighthouse will be painted red next spring. [p. 2]"


def test_a_summary_by_section_has_something_of_each_under_its_heading(allotments):
    summary = allotments.summarize(words=130, by_section=True)
    lines = summary.markdown().split("\n\n")
    for heading in "## Rent", "## Water", "## Rules":
        assert not lines[lines.index(heading) + 1].startswith("## ")


@pytest.mark.parametrize("words", range(20, 200, 15))
def test_no_sentence_stands_under_another_heading_than_its_own(allotments, words):
    summary = allotments.summarize(words=words)
    paragraphs, heading = allotments.document.paragraphs, None
    for sentence in summary.sentences[1:]:
        if paragraphs[sentence.paragraph].kind == "heading":
            heading = sentence.text
        else:
            assert heading in (None, sentence.section)
    assert paragraphs[summary.sentences[-1].paragraph].kind != "heading"


def test_nothing_repeats_the_headline():
    text = (
        "Harbour council closes the north quay\n\nThe harbour council closes the north quay on Monday. "
        "Engineers found deep cracks in its wall last week. Boats will moor at the south quay until May. "
        "The repair will cost two million euros, and the county will pay half."
    )
    for words in 20, 25, 35:
        assert veinsum.summarize(text, words=words).text.count("closes the north quay") == 1


@pytest.mark.parametrize(("second", "section"), [("# Water", "Rent"), ("## Water", "")])
def test_a_first_heading_is_a_section_unless_it_is_the_title(second, section):
    text = f"# Rent\n\nThe rent rises in May.\n\n{second}\n\nThe taps are shut in winter.\n"
    summary = veinsum.summarize(read_cas(text.encode(), "a.md"), "en", rate=1, pipeline="fast")
    assert summary.sentences[1].section == section


def test_an_items_label_stays_text_in_markdown():
    analysis = veinsum.analyze("Holders must:\n\n1. shut the gate.\n2. cut the grass.", "en", "fast")
    analysis.document.paragraphs[1].number = "<b>1"
    assert "&lt;b&gt;1 shut" in MarkdownIt().render(analysis.summarize(rate=1).markdown())


def test_a_short_texts_summary_is_more_than_its_headline():
    text = "# Quay\n\nThe quay is closed in May. Boats must use the south pier."
    summary = veinsum.summarize(read_cas(text.encode(), "a.md"), "en", pipeline="fast")
    assert summary.text.endswith(".")


def test_a_report_shows_an_entity_whose_sentences_are_dropped():
    text = "Maria Keller closed the bridge. She blamed the cracks. Shop owners fear for their trade."
    assert "Maria Keller" in veinsum.summarize(text, "en", drop=[0, 1], pipeline="fast")._repr_html_()

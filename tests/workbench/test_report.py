import html
import json
import re

import pytest
from lxml import etree

import veinsum
from veinsum.core.document import Clause, Document, Paragraph, Span, Token
from veinsum.core.reading import read_document
from veinsum.core.resources import data_folder
from veinsum.core.tree import RELATIONS, Tree
from veinsum.core.writing import to_cas
from veinsum.corpora.trees import read_gold_tree
from veinsum.formats.files import read_cas, write_cas
from veinsum.report.data import RATES
from veinsum.report.glossary import RELATION_MEANINGS, RULE_MEANINGS
from veinsum.workbench.report import render_report

TEXT = """The river ferry 🙂

Maria Kowalska runs the ferry on the river. She stayed in port because the wind had risen.
The passengers waited in the hall, which had no heating. They complained to the mayor.

The mayor called Kowalska at noon. She told him that the wind was dropping.
When the ferry sailed, the passengers cheered. The mayor promised to heat the hall."""

HOSTILE = (
    """</script><script>document.title = "hacked"</script> says "Ann", <b>bold</b> &amp; {{ 7 * 7 }}. """
    """She added <!-- {% raw %} ${1} `x` and <img src=x onerror='document.title = "hacked"'> when she left."""
)


@pytest.fixture(scope="module")
def analysis():
    return veinsum.analyze(TEXT, "en")


@pytest.fixture
def show(page, tmp_path):
    def open_file(content):
        (tmp_path / "page.html").write_text(content, encoding="utf-8")
        page.goto((tmp_path / "page.html").as_uri())
        return page

    return open_file


def embedded(report):
    return json.loads(re.search(r'id="data">(.*?)</script>', report, re.DOTALL)[1])


def numbers(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(each => each.dataset.number - 1)")


def click_clause(page, clause):
    """On its first line: the middle of a wrapped clause's box may lie on its neighbour."""
    page.locator(".clause").nth(clause).scroll_into_view_if_needed()
    box = page.locator(".clause").nth(clause).evaluate("span => span.getClientRects()[0].toJSON()")
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def lines(page):
    return page.locator("#summary .sentence").all_text_contents()


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def with_long_tree(size, is_deep=False):
    """A tree of all three nuclearities, over clauses of one word."""
    text = " ".join(f"word{number:04}" for number in range(size))
    tokens = [
        Token(*word.span(), word[0], "NOUN", "", word[0], "", -1, "root")
        for word in re.finditer(r"\S+", text)
    ]
    joins, pending = [], [(0, size - 1)]
    for first, last in pending:
        if first < last:
            joins.append((first, last, ("N_S", "S_N", "N_N")[len(joins) % 3], RELATIONS[len(joins) % 3]))
            middle = first if is_deep else (first + last) // 2
            pending += [(first, middle), (middle + 1, last)]
    sentences, clauses = ([kind(at, at + 1) for at in range(size)] for kind in (Span, Clause))
    document = Document(
        text, "en", [Paragraph(0, len(text))], sentences, tokens, clauses=clauses, tree=Tree(size, joins)
    )
    return veinsum.analyze(to_cas(document))


@pytest.mark.parametrize(
    ("options", "label"), [({}, "20%"), ({"rate": 0.33}, "33%"), ({"words": 25, "gaps": True}, "25 words")]
)
def test_a_report_has_ten_lengths_and_opens_on_the_one_asked_for(analysis, options, label):
    data = embedded(render_report(analysis, **options))
    start = data["lengths"][data["start"]]
    assert len(data["lengths"]) == 10
    assert (start["label"], start["summary"]["text"]) == (label, analysis.summarize(**options).text)


def test_a_report_is_the_same_from_annotated_xmi(analysis, cli, tmp_path):
    (tmp_path / "ferry.xmi").write_bytes(write_cas(analysis.cas, "xmi"))
    result = cli("summarize", tmp_path / "ferry.xmi", "--format", "html")
    assert result.stdout.strip() == render_report(analysis).strip()


def test_a_report_names_the_command_s_length_and_focus_and_its_slider_passes_them(cli, tmp_path):
    (tmp_path / "ferry.txt").write_text(TEXT, encoding="utf-8")
    options = ["--format", "html", "--max-chars", "90", "--entity", "Kowalska"]
    data = embedded(cli("summarize", tmp_path / "ferry.txt", *options).stdout)
    assert (data["name"], data["focus"]) == ("ferry", "Kowalska")
    assert data["lengths"][data["start"]]["label"] == "90 characters"
    assert len(data["lengths"][-1]["summary"]["text"]) > 90


def test_every_relation_and_rule_is_explained():
    files = data_folder("resources").glob("*/anaphora/rules.xml")
    assert {rule.get("ID") for file in files for rule in etree.parse(file).iter("rule")} == set(RULE_MEANINGS)
    assert tuple(RELATION_MEANINGS) == RELATIONS


@pytest.mark.parametrize("text", ["Hello", "?!"])
def test_the_smallest_texts_have_a_report(text):
    assert embedded(render_report(veinsum.analyze(text, "en")))["text"] == text


def test_a_notebook_gets_the_report_in_a_frame(analysis):
    frame = analysis.summarize(words=9)._repr_html_()
    assert html.unescape(re.search(r'srcdoc="([^"]*)"', frame)[1]) == render_report(analysis, words=9)


@pytest.mark.parametrize("kind", ["rs3", "xmi"])
def test_a_tree_agrees_with_itself_as_gold(analysis, kind):
    gold = read_gold_tree(write_cas(analysis.cas, kind), f"gold.{kind}")
    assert set(embedded(render_report(analysis, gold))["agreement"].values()) == {100}


@pytest.mark.browser
def test_the_slider_shows_pythons_summaries_and_marks_their_words(analysis, show):
    page = show(render_report(analysis))
    page.focus("#length")
    page.keyboard.press("Home")
    for rate in RATES:
        summary = analysis.summarize(rate=rate)
        assert lines(page) == [sentence.text for sentence in summary.sentences]
        assert numbers(page, ".clause.kept") == summary.clauses
        marked = "".join(page.locator("#source mark").all_text_contents())
        assert "".join(marked.split()) == "".join("".join(TEXT[b:e] for b, e in summary.spans).split())
        page.keyboard.press("ArrowRight")
    assert page.text_content("#source") == TEXT


@pytest.mark.browser
def test_a_click_on_a_clause_shows_its_reason_and_another_its_vein(analysis, show):
    page, summary = show(render_report(analysis)), analysis.summarize()
    click_clause(page, 1)
    assert not re.search("vein|nucleus|satellite", page.inner_text("main"), re.IGNORECASE)
    page.get_by_text("Its place in the text").click()
    page.wait_for_selector(".clause.vein")
    for clause, reason in enumerate(summary.reasons):
        click_clause(page, clause)
        vein = analysis.document.tree.vein(clause)
        assert page.text_content("#reason") == reason
        assert (numbers(page, ".clause.vein"), numbers(page, ".clause.marked")) == vein
        fates = ["in the summary" if each in summary.clauses else "cut" for each in vein.clauses]
        assert page.locator("#vein small").all_text_contents() == fates


@pytest.mark.browser
def test_a_pronoun_names_who_is_meant_and_rules_are_explained(analysis, show):
    page = show(render_report(analysis))
    assert "means Maria Kowalska" in page.locator(".pronoun", has_text="She").first.get_attribute("title")
    page.get_by_role("toolbar").get_by_role("button", name="Maria Kowalska").click()
    assert re.search(r"She\s+means Maria Kowalska, \d+% sure", page.inner_text("#chain"))
    assert "been-subject" not in page.inner_text("#inspector")
    page.get_by_text("How they were linked").click()
    assert "been-subject: the entity has been a subject before" in page.inner_text("#rules")


LIST = """# Harbour rules

## Mooring

The harbour master assigns every berth at the start of the season. Fees are due in March.

A skipper must not:

- leave an engine running overnight;
- store fuel on the quay.

## Visitors

Visiting boats may stay for three nights. The showers close at ten."""


@pytest.fixture(scope="module")
def rules():
    return veinsum.analyze(read_cas(LIST.encode(), "harbour rules.md"), "en")


@pytest.mark.browser
def test_headings_lists_pages_and_each_sentence_s_place_are_shown(rules, show):
    document = read_document(rules.cas)
    for number, paragraph in enumerate(document.paragraphs):
        paragraph.page = 1 + (number > 5)
    page = show(render_report(veinsum.analyze(to_cas(document)), rate=1))
    assert page.locator("#source h3").all_inner_texts() == ["Harbour rules"]
    assert [each.strip() for each in page.locator("#source h4").all_inner_texts()] == ["Mooring", "Visitors"]
    assert page.locator("#source [data-kind=item]").count() == 2
    assert page.get_by_role("separator", name="Page 2").is_visible()
    assert page.locator("#summary p").last.get_attribute("data-place") == "p. 2, Visitors"
    page.locator("#summary").get_by_text("The showers close").click()
    assert page.text_content(".clause.selected") == "The showers close at ten."
    assert page.text_content("#place") == "From p. 2, Visitors."


@pytest.mark.browser
def test_a_sentence_is_kept_and_cut_by_hand_with_what_it_needs(rules, show):
    page = show(render_report(rules, words=10, drop=(4, 5, 6)))
    before = lines(page)
    page.locator(".clause", has_text="store fuel").click()
    page.get_by_role("button", name="Keep this sentence").click()
    assert [line for line in lines(page) if line not in before] == [
        "A skipper must not:",
        "store fuel on the quay.",
    ]
    assert page.text_content("#edit-count") == "You kept 1 sentence, and 1 more had to come along."
    page.locator(".clause", has_text="A skipper").click()
    page.locator("#reason").get_by_role("button").click()
    assert "store fuel" in page.text_content(".clause.selected")
    assert page.text_content("#reason") == "Kept: you chose it."
    name, text = saved(page, "Save text")
    assert name == "harbour-rules-summary.txt" and "must not:\n\nstore fuel on the quay." in text
    page.get_by_role("button", name="Undo my changes").click()
    assert lines(page) == before

    page = show(render_report(rules, rate=1))
    page.locator(".clause", has_text="A skipper").click()
    page.get_by_role("button", name="Cut this sentence").click()
    assert not re.search("skipper|engine|fuel", page.text_content("#summary"))
    assert "The harbour master assigns" in page.text_content("#summary")


@pytest.mark.browser
def test_a_pronoun_becomes_a_name_when_its_antecedent_is_cut_by_hand(analysis, show):
    page = show(render_report(analysis, rate=1))
    click_clause(page, 1)
    page.get_by_role("button", name="Cut this sentence").click()
    assert "She stayed" not in page.text_content("#summary") and "runs" not in page.text_content("#summary")


@pytest.mark.browser
def test_a_reload_and_a_saved_file_show_what_was_last_seen(analysis, show, tmp_path):
    page = show(render_report(analysis))
    page.locator("#length").press("End")
    page.locator("#summary .sentence").last.click()
    page.get_by_role("button", name="Cut this sentence").click()
    seen = lines(page), page.text_content("#length-shown")
    page.reload()
    assert (lines(page), page.text_content("#length-shown")) == seen
    name, content = saved(page, "Save report")
    assert name == "The-river-ferry-report.html"
    show(render_report(analysis, words=12))
    assert page.text_content("#length-shown") == "12 words"
    show(content)
    assert (lines(page), page.text_content("#length-shown")) == seen


@pytest.mark.browser
def test_a_doubt_about_the_language_is_shown(show):
    analysis = veinsum.analyze(TEXT, "de")
    assert analysis.document.warnings[0][1:] in show(render_report(analysis)).inner_text("#warnings")


@pytest.mark.browser
def test_a_click_on_an_entity_shows_its_chain_and_its_summary(analysis, show):
    page, document, chain = show(render_report(analysis)), analysis.document, analysis.entities()[0]
    page.locator("#entities .chip").first.click()
    mentions = [document.covered(document.noun_phrases[each]) for each in document.chains[chain].mentions]
    assert page.locator("#chain [lang]").all_text_contents() == mentions
    assert mentions[0] in "".join(page.locator("#source .mention").all_text_contents())
    assert lines(page) == [each.text for each in analysis.summarize(chain=chain).sentences]
    page.click("#unfocus")
    assert lines(page) == [each.text for each in analysis.summarize().sentences]


@pytest.mark.browser
def test_the_keyboard_reaches_clauses_and_folds_the_tree(analysis, show):
    page = show(render_report(analysis))
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.locator(".clause:focus").count():
            break
    page.keyboard.press("ArrowRight")
    assert page.text_content("#inspector-title") == "Clause 2"
    for key in ("Escape", "Shift+Tab", "Shift+Tab", "ArrowRight", *["Tab"] * 5, "Home", "Enter", "ArrowLeft"):
        page.keyboard.press(key)
    assert page.text_content("#inspector-title") == f"Clauses 1–{len(analysis.document.clauses)}"
    assert page.get_by_role("treeitem").count() == 1
    page.keyboard.press("ArrowRight")
    assert page.get_by_role("treeitem").count() == len(analysis.document.tree.nodes)


@pytest.mark.browser
def test_a_tree_of_500_clauses_folds_and_is_saved(show):
    analysis = with_long_tree(500)
    page, tree = show(render_report(analysis)), read_document(analysis.cas).tree
    page.get_by_role("tab", name="Tree").click()
    assert page.locator(".tree .band").count() == 60
    page.get_by_role("button", name="Unfold all").click()
    assert page.locator(".tree .band").count() == 500
    assert page.locator(".tree").evaluate("tree => tree.scrollWidth <= tree.clientWidth")
    drawn = page.evaluate(
        "views[0].tree.nodes.map((_, n) => [views[0].tree.head(n), [...views[0].tree.vein(n)]])"
    )
    for node, (head, vein) in enumerate(drawn):
        assert (head, [c for c, _ in vein], [c for c, marked in vein if marked]) == (
            tree.head(node),
            *tree.vein(node),
        )
    with page.expect_download() as download:
        page.get_by_role("button", name="Save SVG").click()
    svg = etree.parse(download.value.path())
    assert "word0499" in "".join(svg.getroot().itertext())
    assert all(
        path.get("stroke", "").startswith("rgb") for path in svg.iter("{http://www.w3.org/2000/svg}path")
    )


@pytest.mark.browser
def test_the_tree_names_and_explains_its_relations(show):
    page = show(render_report(with_long_tree(4)))
    page.get_by_role("tab", name="Tree").click()
    assert page.locator(".tree .relation").all_text_contents() == [
        "attribution → 2",
        "adversative → 2",
        "causal → 3",
    ]
    page.get_by_role("treeitem").first.press("Enter")
    assert "“adversative”: a contrast" in page.inner_text("#role")


@pytest.mark.browser
def test_a_folded_row_is_marked_kept_only_for_the_clauses_that_it_shows(show):
    analysis = with_long_tree(64)
    page, kept = show(render_report(analysis, words=6)), analysis.summarize(words=6).clauses
    page.get_by_role("tab", name="Tree").click()
    page.get_by_role("button", name="Outline").click()
    counts = []
    for row in page.locator(".node.folded").all():
        shown = {int(number) for number in re.findall(r"word(\d{4})", row.get_attribute("aria-label"))}
        assert ("kept" in row.get_attribute("class")) == shown.issubset(kept)
        counts += re.findall(r"(\d+) kept", row.locator(".count").text_content())
    assert sum(map(int, counts)) == len(kept) > 0


@pytest.mark.browser
@pytest.mark.parametrize("width", [1280, 360])
def test_a_deep_tree_s_text_fits_and_its_buttons_stay_in_view(show, page, width):
    page.set_viewport_size({"width": width, "height": 700})
    show(render_report(with_long_tree(100, is_deep=True)))
    page.get_by_role("tab", name="Tree").click()
    page.get_by_role("button", name="Unfold all").click()
    last = page.locator(".tree .band").last
    last.scroll_into_view_if_needed()
    row, tree = last.bounding_box(), page.locator(".tree").bounding_box()
    assert row["width"] > 220 and row["x"] + row["width"] <= tree["x"] + tree["width"]
    assert 0 <= page.get_by_role("button", name="Outline").bounding_box()["y"] < 100


@pytest.mark.browser
def test_a_gold_tree_is_drawn_beside_ours(show):
    analysis = with_long_tree(3)
    gold = read_document(analysis.cas)
    gold.tree = Tree(3, [(1, 2, "N_S"), (0, 2, "N_N")])
    page = show(render_report(analysis, gold))
    assert page.locator("#agreement dd").all_text_contents() == ["50.0%", "0.0%"]
    page.click("#gold-tree .span .knot")
    assert "another nuclearity" in page.text_content("#inspector")
    assert page.locator("#parsed-tree .span.selected").count() == 1


@pytest.mark.browser
def test_markup_and_template_syntax_stay_text(show):
    analysis = veinsum.analyze(HOSTILE, "en")
    page = show(analysis.inline_report(rate=1, title=HOSTILE)).frames[1]
    page.locator(".clause").first.dispatch_event("click")
    page.get_by_role("tab", name="Tree").click()
    assert page.text_content("#source") == page.text_content("h1") == HOSTILE
    assert page.text_content("#summary") == analysis.summarize(rate=1, title=HOSTILE).text
    assert page.title() != "hacked" and page.locator("img, main script, #source b").count() == 0
    page = show(saved(show(render_report(analysis, rate=1, title=HOSTILE)), "Save report")[1])
    assert page.text_content("#source") == HOSTILE and page.locator("img, main script").count() == 0


@pytest.mark.browser
def test_a_narrow_page_never_scrolls_sideways(show, page):
    page.set_viewport_size({"width": 340, "height": 700})
    show(render_report(veinsum.analyze(f"{TEXT} {'x' * 200}", "en")))
    for tab in page.get_by_role("tab").all():
        tab.click()
        assert page.evaluate("document.documentElement.scrollWidth") == 340

import html
import json
import re

import pytest
from lxml import etree

import veinsum
from veinsum.core.document import Clause, Document, Paragraph, Span, Token
from veinsum.core.reading import read_document
from veinsum.core.tree import Tree
from veinsum.core.writing import to_cas
from veinsum.corpora.trees import read_gold_tree
from veinsum.formats.files import write_cas
from veinsum.workbench.report import render_report
from veinsum.workbench.report_data import RATES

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
    box = page.locator(".clause").nth(clause).evaluate("span => span.getClientRects()[0].toJSON()")
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def with_long_tree(size):
    """A balanced tree of all three nuclearities, over clauses of one word."""
    text = " ".join(f"word{number:04}" for number in range(size))
    tokens = [
        Token(*word.span(), word[0], "NOUN", "", word[0], "", -1, "root")
        for word in re.finditer(r"\S+", text)
    ]
    joins, pending = [], [(0, size - 1)]
    for first, last in pending:
        if first < last:
            joins.append((first, last, ("N_S", "S_N", "N_N")[len(joins) % 3]))
            pending += [(first, (first + last) // 2), ((first + last) // 2 + 1, last)]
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
        assert summary.text in page.text_content("#summary")
        assert numbers(page, ".clause.kept") == summary.clauses
        marked = "".join(page.locator("#source mark").all_text_contents())
        assert "".join(marked.split()) == "".join("".join(TEXT[b:e] for b, e in summary.spans).split())
        page.keyboard.press("ArrowRight")
    assert page.text_content("#source") == TEXT


@pytest.mark.browser
def test_a_click_on_a_clause_shows_its_vein_and_its_reason(analysis, show):
    page, reasons = show(render_report(analysis)), analysis.summarize().reasons
    for clause, reason in enumerate(reasons):
        click_clause(page, clause)
        vein = analysis.document.tree.vein(clause)
        assert page.text_content("#reason") == reason
        assert (numbers(page, ".clause.vein"), numbers(page, ".clause.marked")) == vein


@pytest.mark.browser
def test_a_click_on_an_entity_shows_its_chain_and_its_summary(analysis, show):
    page, document, chain = show(render_report(analysis)), analysis.document, analysis.entities()[0]
    page.locator("#entities .chip").first.click()
    mentions = [document.covered(document.noun_phrases[each]) for each in document.chains[chain].mentions]
    assert page.locator("#chain [lang]").all_text_contents() == mentions
    assert mentions[0] in "".join(page.locator("#source .mention").all_text_contents())
    assert page.text_content("#summary") == analysis.summarize(chain=chain).text
    page.click("#unfocus")
    assert page.text_content("#summary") == analysis.summarize().text


@pytest.mark.browser
def test_the_keyboard_reaches_clauses_and_folds_the_tree(analysis, show):
    page = show(render_report(analysis))
    for _ in range(10):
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
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save SVG").click()
    svg = etree.parse(saved.value.path())
    assert "word0499" in "".join(svg.getroot().itertext())
    assert all(
        path.get("stroke", "").startswith("rgb") for path in svg.iter("{http://www.w3.org/2000/svg}path")
    )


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


@pytest.mark.browser
def test_a_narrow_page_never_scrolls_sideways(show, page):
    page.set_viewport_size({"width": 340, "height": 700})
    show(render_report(veinsum.analyze(f"{TEXT} {'x' * 200}", "en")))
    for tab in page.get_by_role("tab").all():
        tab.click()
        assert page.evaluate("document.documentElement.scrollWidth") == 340

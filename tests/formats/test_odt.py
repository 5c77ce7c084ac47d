"""OpenDocument text."""

import pytest

from veinsum.core.errors import VeinsumError

NAMESPACES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix}:1.0"'
    for prefix in ("office", "text", "style", "table", "drawing")
)
STYLES = """
<style:style style:name="struck"><style:text-properties style:text-line-through-style="solid"/></style:style>
<style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>
<style:style style:name="hidden"><style:text-properties text:display="none"/></style:style>
<text:outline-style><text:outline-level-style text:level="1" style:num-format="1" style:num-suffix="."/>
<text:outline-level-style text:level="2" style:num-format="1" text:display-levels="2"/></text:outline-style>
<text:list-style style:name="letters"><text:list-level-style-number text:level="1" style:num-format="a"
style:num-prefix="(" style:num-suffix=")"/><text:list-level-style-bullet text:level="2"/></text:list-style>"""


@pytest.fixture
def odt(zipped):
    def make(body, **parts):
        content = (
            f"<office:document-content {NAMESPACES}>"
            f"<office:automatic-styles>{STYLES}</office:automatic-styles>"
            f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
        )
        return zipped(
            {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content, **parts}
        )

    return make


@pytest.mark.parametrize("name", ["a.odt", "standard input"])
def test_structure(outline, odt, name):
    body = """<text:h text:outline-level="1">Terms</text:h><text:h text:outline-level="2">Duties</text:h>
    <text:p>Members must not:</text:p><text:soft-page-break/><text:list text:style-name="letters">
    <text:list-item><text:p>fish from the pier;</text:p></text:list-item>
    <text:list-item><text:p>moor overnight:</text:p><text:list>
    <text:list-item><text:p>in winter.</text:p></text:list-item></text:list></text:list-item></text:list>"""
    assert outline(odt(body), name, "kind", "level", "number", "parent", "page") == [
        ("1. Terms", "heading", 1, "1.", -1, 1),
        ("1.1 Duties", "heading", 2, "1.1", 0, 1),
        ("Members must not:", "text", 0, "", 1, 1),
        ("(a) fish from the pier;", "item", 1, "(a)", 2, 2),
        ("(b) moor overnight:", "item", 1, "(b)", 2, 2),
        ("in winter.", "item", 2, "", 4, 2),
    ]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('It costs <text:span text:style-name="struck">900</text:span>750.', "It costs 750."),
        ('It is <text:span text:style-name="hidden">not </text:span>safe.', "It is safe."),
        ('It holds 10<text:span text:style-name="up">6</text:span> litres.', "It holds 10⁶ litres."),
        ("It costs $450<text:note><text:note-citation>1</text:note-citation></text:note>.", "It costs $450."),
        ("It is<text:s/>safe<office:annotation><text:p>Is it?</text:p></office:annotation>.", "It is safe."),
        (
            "See.<drawing:frame><drawing:text-box><text:p>It sank.</text:p>"
            "</drawing:text-box></drawing:frame>",
            "See.\n\nIt sank.",
        ),
    ],
)
def test_the_text_means_what_it_shows(opened, odt, markup, text):
    assert opened(odt(f"<text:p>{markup}</text:p>"), "a.odt").text == text


def test_prose_in_a_table_is_prose(outline, odt):
    rows = [("Item", "Decision"), ("Ferry", "The council will repair the ferry.")]
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    assert outline(odt(f"<table:table>{body}</table:table>"), "a.odt", "kind")[-1] == (rows[1][1], "text")


def test_a_locked_document_is_refused(opened, odt):
    with pytest.raises(VeinsumError, match="needs a password"):
        opened(odt("", **{"META-INF/manifest.xml": "<encryption-data/>"}), "a.odt")

"""Word documents: the text means what Word shows, with its structure."""

import pytest

from veinsum.core.errors import VeinsumError

MAIN = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
NAMESPACES = (
    f'xmlns="{MAIN}" xmlns:w="{MAIN}" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
RELATIONS = """<Relationships><Relationship Type="x/styles" Target="styles.xml"/>
<Relationship Type="x/numbering" Target="numbering.xml"/></Relationships>"""
STYLES = """<style w:styleId="Kop1"><name w:val="heading 1"/>
<pPr><numPr><numId w:val="1"/></numPr></pPr></style>
<style w:styleId="Old"><rPr><strike/></rPr></style>"""
LEVEL = '<lvl w:ilvl="{}"><start w:val="1"/><numFmt w:val="{}"/><lvlText w:val="{}"/></lvl>'
LEVELS = [(0, "decimal", "%1."), (1, "decimal", "%1.%2"), (2, "lowerLetter", "(%3)")]
NUMBERING = (
    f'<abstractNum w:abstractNumId="0">{"".join(LEVEL.format(*each) for each in LEVELS)}</abstractNum>'
    '<num w:numId="1"><abstractNumId w:val="0"/></num>'
)
UP = '<vertAlign w:val="superscript"/>'


def run(text, looks=""):
    return f"<r><rPr>{looks}</rPr><t>{text}</t></r>"


def paragraph(text, form=""):
    return f"<p><pPr>{form}</pPr>{text if text.startswith('<') else run(text)}</p>"


def table(*rows):
    return "<tbl>" + "".join(f"<tr><tc>{'</tc><tc>'.join(row)}</tc></tr>" for row in rows) + "</tbl>"


@pytest.fixture
def docx(zipped):
    def make(body, namespace=MAIN):
        parts = {"document": f"<body>{body}</body>", "styles": STYLES, "numbering": NUMBERING}
        declared = NAMESPACES.replace(MAIN, namespace)
        files = {f"word/{name}.xml": f"<{name} {declared}>{each}</{name}>" for name, each in parts.items()}
        return zipped(files | {"word/_rels/document.xml.rels": RELATIONS})

    return make


BOX = f"<drawing><txbxContent>{paragraph('It sank.')}</txbxContent></drawing>"
POWER = "<m:sSup><m:e><m:r><m:t>c</m:t></m:r></m:e><m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup>"


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        (run("900", "<strike/>") + run("750 euros"), "750 euros"),
        (run("not ", '<rStyle w:val="Old"/>') + run("safe"), "safe"),
        (run("not ", '<rStyle w:val="Old"/><strike w:val="false"/>') + run("safe"), "not safe"),
        (run("not ", '<vanish w:val="0"/>') + run("safe"), "not safe"),
        (run("not ", "<vanish/>") + run("safe"), "safe"),
        (run("It costs $450") + run("1", UP) + run("."), "It costs $450."),
        (run("Kosztuje 450") + '<r><footnoteReference w:id="1"/></r>' + run(" zł."), "Kosztuje 450 zł."),
        (run("10") + run("6", UP) + run(" m") + run("3", UP), "10⁶ m³"),
        (run("the 21") + run("st", UP), "the 21st"),
        (run("5 ") + '<r><sym w:font="Symbol" w:char="F06D"/></r>' + run("g"), "5 µg"),
        (run("5 ") + run("m", '<rFonts w:ascii="Symbol"/>') + run("g"), "5 µg"),
        (run("So ") + f"<m:oMath><m:r><m:t>E=m</m:t></m:r>{POWER}</m:oMath>", "So E=mc²"),
        (f"<sdt><sdtContent>{run('Ida')}</sdtContent></sdt><ins>{run(' left')}</ins>", "Ida left"),
        (
            f"{run('See.')}<r><mc:AlternateContent><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback>"
            "</mc:AlternateContent></r>",
            "See.\n\nIt sank.",
        ),
    ],
    ids=lambda value: value[-20:],
)
def test_the_text_means_what_it_shows(opened, docx, runs, text):
    assert opened(docx(paragraph(runs)), "a.docx").text == text


@pytest.mark.parametrize("form", ["<rPr><del/></rPr>", '<framePr w:dropCap="drop"/>'])
def test_a_deleted_paragraph_mark_or_a_drop_cap_splits_no_sentence(opened, docx, form):
    body = paragraph("I", form) + paragraph("t is not safe.")
    assert opened(docx(body), "a.docx").text == "It is not safe."


@pytest.mark.parametrize("namespace", [MAIN, "http://purl.oclc.org/ooxml/wordprocessingml/main"])
def test_automatic_numbers_nesting_and_pages(outline, docx, namespace):
    heading, listed = '<pStyle w:val="Kop1"/>', '<numPr><ilvl w:val="{}"/><numId w:val="1"/></numPr>'
    body = (
        paragraph("Terms", heading)
        + paragraph("Members must not:", listed.format(1))
        + paragraph("fish from the pier;", listed.format(2))
        + paragraph("<r><lastRenderedPageBreak/><t>moor overnight.</t></r>", listed.format(2))
        + paragraph("Fees", heading)
        + paragraph("They are due in May.", listed.format(1))
    )
    assert outline(docx(body, namespace), "a.docx", "kind", "number", "parent", "page") == [
        ("1. Terms", "heading", "1.", -1, 1),
        ("1.1 Members must not:", "item", "1.1", 0, 1),
        ("(a) fish from the pier;", "item", "(a)", 1, 1),
        ("(b) moor overnight.", "item", "(b)", 1, 2),
        ("2. Fees", "heading", "2.", -1, 2),
        ("2.1 They are due in May.", "item", "2.1", 4, 2),
    ]


def test_prose_in_cells_is_prose_however_deep(outline, docx):
    first, second = "The council will repair the ferry.", "Ο δήμος θα κλείσει τη γέφυρα."
    inner = table([paragraph("Bridge"), f"<sdt><sdtContent>{paragraph(second)}</sdtContent></sdt>"])
    body = table([paragraph("Item"), paragraph("Decision")], [paragraph(first), inner])
    assert [text for text, kind in outline(docx(body), "a.docx", "kind") if kind == "text"] == [first, second]


@pytest.mark.parametrize("filler", ["<p/>", "<x/>" * 16], ids=["paragraphs", "elements"])
def test_a_small_file_that_unpacks_to_endless_markup_is_refused(opened, docx, filler):
    with pytest.raises(VeinsumError, match=r"a\.docx: over the limit of"):
        opened(docx(filler * 200_001), "a.docx")

"""Markdown, HTML, DOCX and PDF: the same article from each."""

import io
import random
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.formats.files import read_cas
from veinsum.preprocess.layout.annotator import Paragraphs

OPENING = (
    "Maria Holt has run the ferry across the river for thirty years. She bought the boat from her uncle, "
    "who had built it himself, and she has never missed a crossing."
)
CLOSING = "The bridge will open in October, but Holt says that she will keep sailing as long as anyone waits."
ARTICLE = [
    ("heading", "The Last Ferry"),
    ("text", OPENING),
    ("heading", "What does it carry?"),
    ("item", "Farmers and their cattle."),
    ("item", "Salt for the café."),
    ("table", "Year\tTons\n1950\t12"),
    ("code", "sail(boat)"),
    ("text", CLOSING),
]


def paragraphs(data, name):
    cas = read_cas(data, name)
    Paragraphs().run(cas)
    document = read_document(cas)
    return [(each.kind, document.text[each.begin : each.end]) for each in document.paragraphs]


def test_markdown():
    opening = OPENING.replace("the ferry", "the [*ferry*](ferry.html)[^1]").replace("years. ", "years.\n")
    text = (
        f"---\ntitle: The Last Ferry\ntags: [boats]\n---\n\n{opening}\n\n"
        "![A boat](boat.png)\n\n<!-- draft -->\n\n"
        "## What does it carry?\n\n- Farmers and their cattle.\n  - Salt for the caf&eacute;.\n\n"
        f"| Year | Tons |\n|--|--|\n| 1950 | 12 |\n\n```\nsail(boat)\n```\n\n> {CLOSING}\n"
    )
    assert paragraphs(text.encode(), "a.md") == ARTICLE
    assert paragraphs(text.replace("\n", "\r\n").encode("utf-16"), "A.MD") == ARTICLE
    assert paragraphs(text.replace("\n", " \r").encode(), "a.md") == ARTICLE


PAGE = f"""<!DOCTYPE html><html><head><title>The Last Ferry | River News</title>
<script>track()</script></head>
<body><nav><ul><li><a href="/">Home</a></li><li><a href="/sport">Sport</a></li></ul></nav>
<article><h1>The Last Ferry</h1><p>{OPENING.replace("the ferry", "the <a href='f'><b>ferry</b></a>")}</p>
<h2>What does it carry?</h2><ul><li>Farmers and their cattle.<ul><li>Salt for the café.</li></ul></li></ul>
<table><tr><th>Year</th><th>Tons</th></tr><tr><td>1950</td><td>12</td></tr></table>
<pre><code>sail(boat)</code></pre><p>{CLOSING}</p></article>
<footer><p>We use cookies. All rights reserved.</p></footer></body></html>"""


@pytest.mark.parametrize("name", ["a.html", "standard input"])
def test_html_gives_the_article_without_the_menus(name):
    assert paragraphs(PAGE.encode(), name) == ARTICLE


def test_a_short_page_keeps_its_paragraphs():
    page = b"<h1>Ferry</h1><p>It left.</p><ul><li>Salt</li><li>Rope</li></ul><p>It came back.</p>"
    assert [kind for kind, _ in paragraphs(page, "a.htm")] == ["heading", "text", "item", "item", "text"]


@pytest.mark.parametrize(
    "body",
    [
        "<div>{}</div><div>{}</div>",
        "<div>{}<br><br>{}</div>",
        "<table><tr><td><a href='/'>Home</a></td><td><p>{}</p><p>{}</p></td></tr></table>",
        "<article><div class='entry-content'><p>{}</p><p>{}</p></div></article>",
    ],
)
def test_title_and_paragraphs_survive_any_markup(body):
    page = f"<html><body><header><h1>Ferry</h1></header>{body.format(OPENING, CLOSING)}</body></html>"
    assert paragraphs(page.encode(), "a.html") == [("heading", "Ferry"), ("text", OPENING), ("text", CLOSING)]


def test_a_page_may_declare_an_encoding_that_is_not_detected():
    page = PAGE.replace("<head>", '<head><meta charset="ISO-8859-2">').replace("café", "świątynia")
    assert ("item", "Salt for the świątynia.") in paragraphs(page.encode("iso-8859-2"), "a.html")


def word_file():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "River News"
    document.styles.add_style("Code", 1)
    styles = {"heading": "Heading 1", "item": "List Bullet", "code": "Code", "text": None}
    for kind, text in ARTICLE[:-1]:
        if kind == "table":
            cells = [cell for row in document.add_table(2, 2).rows for cell in row.cells]
            for cell, content in zip(cells, text.split(), strict=True):
                cell.text = content
        else:
            document.add_paragraph(text, styles[kind])
    for change in (
        "<w:del {}><w:r><w:delText>Old.</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>{}</w:t></w:r></w:ins>",
    ):
        document.add_paragraph()._p.append(parse_xml(change.format(nsdecls("w"), CLOSING)))
    document.save(file := io.BytesIO())
    return file.getvalue()


def test_docx():
    assert paragraphs(word_file(), "a.docx") == ARTICLE


def test_an_archive_that_swells_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("veinsum.formats.documents.package.MAX_BYTES", 10_000)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 10_001)
    with pytest.raises(VeinsumError, match=r"a\.docx: over the limit"):
        read_cas(file.getvalue(), "a.docx")


def pdf_file(*pages):
    """Each page is a list of (x, y, size, text)."""
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>>>>>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for lines in pages:
        stream = "\n".join(f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET" for x, y, size, text in lines)
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources{font}"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body = "".join(f"{number} 0 obj{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>".encode("cp1252")


def test_pdf_loses_its_headers_page_numbers_and_line_end_hyphens():
    def page(number, *lines):
        return [(70, 800, 9, f"River News {number}"), *lines, (290, 40, 10, f"- {number} -")]

    first = page(
        1,
        (70, 750, 16, "The Last Ferry"),
        (70, 720, 10, "Maria Holt has run the well-known ferry a-"),
        (70, 708, 10, "cross the river for thirty years or more."),
        (70, 696, 10, "It carries:"),
        (70, 684, 10, "• farmers and their cattle"),
        (70, 672, 10, "• salt"),
        (70, 650, 10, "The council will close the old and well-"),
        (70, 638, 10, "known landing, and it plans to build a con-"),
        (70, 90, 8, "1 See the minutes."),
    )
    second = page(
        2,
        (70, 750, 10, "crete bridge for the traffic from North-"),
        (70, 738, 10, "West Holt, which has grown a good deal."),
        (88, 726, 10, "Holt says that she will keep sailing"),
        (70, 714, 10, "as long as anyone waits."),
    )
    assert paragraphs(pdf_file(first, second), "a.pdf") == [
        ("heading", "The Last Ferry"),
        (
            "text",
            "Maria Holt has run the well-known ferry across the river for thirty years or more. It carries:",
        ),
        ("item", "• farmers and their cattle"),
        ("item", "• salt"),
        (
            "text",
            "The council will close the old and well-known landing, and it plans to build a concrete bridge "
            "for the traffic from North-West Holt, which has grown a good deal.",
        ),
        ("reference", "1 See the minutes."),
        ("text", "Holt says that she will keep sailing as long as anyone waits."),
    ]


def test_a_pdf_without_text_is_refused_as_scanned():
    with pytest.raises(VeinsumError, match=r"scan\.pdf: .*scanned; run OCR"):
        read_cas(pdf_file([], [(290, 40, 10, "2")]), "scan.pdf")


@pytest.mark.parametrize("name", ["a.pdf", "a.docx", "a.html", "a.md"])
def test_a_damaged_file_gives_text_or_our_own_error(name):
    chance = random.Random(name)
    whole = {
        "a.pdf": pdf_file([(70, 720, 10, OPENING[:60]), (70, 708, 10, CLOSING[:60])]),
        "a.docx": word_file(),
    }
    refused = 0
    for cut in range(12):
        data = bytearray(whole.get(name, PAGE.encode()))
        for _ in range(cut):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert read_cas(bytes(data[: len(data) * cut // 8]), name).sofa_string.strip()
        except VeinsumError as error:
            assert str(error).startswith(name) and "\n" not in str(error)
            refused += 1
    assert refused

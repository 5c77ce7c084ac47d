"""EPUB books."""

import pytest

from veinsum.core.errors import VeinsumError

CONTAINER = """<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>
<rootfile full-path="book.pdf" media-type="application/pdf"/>
<rootfile full-path="text/book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>"""
BOOK = """<package xmlns="http://www.idpf.org/2007/opf" xmlns:dc="http://purl.org/dc/elements/1.1/">
<metadata><dc:title>The Last Ferry</dc:title></metadata><manifest>
<item id="second" href="a.xhtml" media-type="application/xhtml+xml"/>
<item id="first" href="b%20c.xhtml" media-type="application/xhtml+xml"/>
<item id="style" href="style.css" media-type="text/css"/></manifest>
<spine><itemref idref="first"/><itemref idref="second"/></spine></package>"""
PAGE = '<?xml version="1.0"?><html><head><title/></head><body>{}</body></html>'
PARTS = {
    "mimetype": "application/epub+zip",
    "META-INF/container.xml": CONTAINER,
    "text/book.opf": BOOK,
    "text/style.css": ".old { text-decoration: line-through }",
    "text/a.xhtml": PAGE.format(
        '<span epub:type="pagebreak" title="9"/><h2>Winter</h2>'
        '<p>It was <span class="old">not </span>safe.</p>'
    ),
    "text/b c.xhtml": PAGE.format(
        '<nav><a href="a.xhtml">Winter</a></nav><h2>Spring</h2><span epub:type="pagebreak" title="8"/>'
        '<p>Prom wypłynął.<a epub:type="noteref" href="#n">1</a></p>'
        '<aside epub:type="footnote" id="n">In May.</aside>'
    ),
}


@pytest.mark.parametrize("name", ["a.epub", "standard input"])
def test_chapters_come_in_reading_order(outline, zipped, name):
    assert outline(zipped(PARTS), name, "kind", "level", "page") == [
        ("The Last Ferry", "heading", 1, 0),
        ("Spring", "heading", 2, 0),
        ("Prom wypłynął.", "text", 0, 8),
        ("In May.", "reference", 0, 8),
        ("Winter", "heading", 2, 9),
        ("It was safe.", "text", 0, 9),
    ]


def test_a_missing_chapter_is_named(opened, zipped):
    parts = {name: content for name, content in PARTS.items() if name != "text/a.xhtml"}
    assert opened(zipped(parts), "a.epub").warnings == ["the book lacks its part text/a.xhtml"]


def test_a_locked_book_is_refused(opened, zipped):
    lock = '<encryption><CipherReference URI="text/a.xhtml"/></encryption>'
    with pytest.raises(VeinsumError, match="locked by DRM"):
        opened(zipped(PARTS | {"META-INF/encryption.xml": lock}), "a.epub")

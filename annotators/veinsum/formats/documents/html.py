"""The article of a web page, without its menus, comments and advertisements."""

import re
import warnings
from collections.abc import Iterator

from cassis import Cas
from lxml import etree

from veinsum.core.cas import check_size
from veinsum.core.errors import VeinsumError
from veinsum.formats.documents.blocks import Block, join_blocks, table_block
from veinsum.storage.decoding import decode

with warnings.catch_warnings(action="ignore"):  # of proxy support, which we have no use for
    from trafilatura import bare_extraction, load_html
    from trafilatura.settings import Extractor

_DECLARED = re.compile(rb"""charset=["']?(iso-8859-(?:[257]|16)|windows-125[0-3]|koi8-r)\b""", re.IGNORECASE)
_PROLOGUE = re.compile(r"\A\s*<\?xml[^>]*>")
_BLANK_LINE = re.compile(r"(?:<br ?/?>\s*){2,}", re.IGNORECASE)
_NO_ARTICLE = "there is no article in the page; if scripts draw it, save it from a browser"
_INLINE = {"a", "b", "i", "u", "em", "strong", "span", "font", "br", "sub", "sup", "small", "code"}
_KINDS = {"head": "heading", "item": "item", "list": "item"}
_BLOCKS = {"p", "head", "list", "item", "quote", "table", "div"}


def read_html(data: bytes, name: str, encoding: str | None = None) -> Cas:
    declared = _DECLARED.search(data, 0, 2048)
    text = decode(data, name, encoding or (declared[1].decode() if declared else None))
    page = load_html(f"<html>{_BLANK_LINE.sub('<p>', _PROLOGUE.sub('', text))}")
    if page is None:
        raise VeinsumError(_NO_ARTICLE)
    check_size(
        sum(len(part.strip()) for part in page.xpath("//text()[not(parent::script or parent::style)]"))
    )
    titles = [" ".join(title.text_content().split()) for title in page.iter("h1")]
    _modernise(page)
    options = Extractor(comments=False, fast=True)
    # Under this size trafilatura distrusts its result, and takes the page as one lump.
    options.min_extracted_size = min(options.min_extracted_size, len(text) // 20)
    article = bare_extraction(page, options=options)
    if article is None or isinstance(article, dict):
        raise VeinsumError(_NO_ARTICLE)
    blocks = [block for block in _blocks(article.body, "") if block.text.strip()]
    if len(titles) == 1 and titles[0] not in (" ".join(block.text.split()) for block in blocks):
        blocks.insert(0, Block(titles[0], "heading"))
    return join_blocks(blocks)


def _modernise(page: etree._Element) -> None:
    """Trafilatura keeps a page's structure only where it is marked up as an article should be."""
    for table in page.xpath("//table[.//table or .//h1 or .//h2 or .//td[count(.//p) > 1]]"):
        for part in table.xpath(". | tbody | tr | tbody/tr | tr/td | tbody/tr/td"):
            part.tag = "div"
    for division in page.iter("div"):
        if all(child.tag in _INLINE for child in division) and (division.text or "").strip():
            division.tag = "p"
        elif (division.text or "").strip():
            division.insert(0, paragraph := division.makeelement("p"))
            paragraph.text, division.text = division.text, None
            while (inline := paragraph.getnext()) is not None and inline.tag in _INLINE:
                paragraph.append(inline)
    for preformatted in page.xpath("//pre[not(code)]"):
        preformatted.tag = "code"
    for body in page.xpath("/html/body[not(.//main)]"):
        body.tag = "main"
        etree.SubElement(page, "body").append(body)


def _blocks(element: etree._Element, kind: str) -> Iterator[Block]:
    """libxml2 limits the depth of a page, and so of this recursion."""
    kind = _KINDS.get(element.tag, kind)
    if element.tag == "table":
        yield table_block(("".join(cell.itertext()) for cell in row) for row in element.iter("row"))
    elif element.tag == "code":
        yield Block("".join(element.itertext()), "code")
    else:
        parts = [element.text or ""]
        for child in element:
            if child.tag in _BLOCKS or (child.tag == "code" and element.tag in ("body", "quote", "div")):
                yield Block("".join(parts), kind)
                yield from _blocks(child, kind)
                parts = []
            else:
                parts.append(" " if child.tag == "lb" else "".join(child.itertext()))
            parts.append(child.tail or "")
        yield Block("".join(parts), kind)

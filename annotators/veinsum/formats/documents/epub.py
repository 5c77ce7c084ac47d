"""EPUB books: the chapters in reading order."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from cassis import Cas
from lxml import etree

from veinsum.core.errors import VeinsumError
from veinsum.formats.documents.blocks import Block, join_blocks
from veinsum.formats.documents.html.parsing import decode_html
from veinsum.formats.documents.html.visible import class_names, visible_page
from veinsum.formats.documents.html.walk import Walk
from veinsum.formats.documents.package import Package

_BOOK = "application/oebps-package+xml"
_PAGES = ("application/xhtml+xml", "text/html", "text/x-oeb1-document")
_APPARATUS = {"cover", "toc", "loi", "lot", "index", "copyright-page", "landmarks", "page-list", "imprint"}
"""EPUB's names for what is in a book but is not its text."""
_APPARATUS |= {"pg-boilerplate"}  # Project Gutenberg's licence


def read_epub(data: bytes, name: str) -> Cas:
    package = Package(data, name, "an EPUB book")
    root_file = package.parse("META-INF/container.xml").find(f".//{{*}}rootfile[@media-type='{_BOOK}']")
    if root_file is None:
        raise package.damaged()
    path = root_file.get("full-path", "")
    book, warnings = package.parse(path), list[str]()
    return join_blocks(_titled(book, _chapters(package, book, posixpath.dirname(path), warnings)), warnings)


def _titled(book: etree._Element, blocks: Iterator[Block]) -> Iterator[Block]:
    """The title stands first, unless the book opens with it anyway."""
    title = " ".join((book.findtext("{*}metadata//{*}title") or "").split())
    for first in blocks:
        if " ".join(first.text.split()).casefold() != title.casefold():
            yield Block(title, "heading")
        yield first
        yield from blocks


def _chapters(package: Package, book: etree._Element, folder: str, warnings: list[str]) -> Iterator[Block]:
    def path(link: etree._Element) -> str:
        return posixpath.normpath(posixpath.join(folder, unquote(link.get("href", "").partition("#")[0])))

    items = {item.get("id"): item for item in book.iterfind("{*}manifest/{*}item")}
    sheets = {path(item) for item in items.values() if item.get("media-type") == "text/css"}
    styles = "".join(package.read(sheet).decode(errors="replace") for sheet in sorted(sheets))
    guide = book.iterfind("{*}guide/{*}reference")
    skipped = {
        path(each) for each in guide if each.get("type") in _APPARATUS and "#" not in each.get("href", "")
    }
    locked = {each.get("URI") for each in package.parse("META-INF/encryption.xml").iter("{*}CipherReference")}
    walk = Walk()
    for entry in book.iterfind("{*}spine/{*}itemref"):
        item = items.pop(entry.get("idref"), None)
        if item is None or item.get("media-type") not in _PAGES or path(item) in skipped:
            continue
        if path(item) in locked:
            raise VeinsumError("the book is locked by DRM; give a copy without it")
        if not (content := package.read(path(item))):
            warnings.append(f"the book lacks its part {path(item)}")
        page = visible_page(decode_html(content, path(item)), styles)
        for element in list(page.iterdescendants()):
            if element.tag == "nav" or _APPARATUS.intersection(class_names(element)):
                element.clear(keep_tail=True)
        blocks = walk.read(page)
        yield from (replace(each, part="back") for each in blocks) if entry.get("linear") == "no" else blocks

"""The article of a web page, without its menus, comments and advertisements."""

import re
from collections.abc import Iterator

import trafilatura
from cassis import Cas
from lxml import etree

from veinsum.core.decoding import decode
from veinsum.core.errors import VeinsumError
from veinsum.formats.text import Block, join_blocks, table_block

_DECLARED = re.compile(rb"""charset=["']?(iso-8859-(?:[257]|16)|windows-125[0-3]|koi8-r)\b""", re.IGNORECASE)
_KINDS = {"head": "heading", "item": "item", "list": "item"}
_BLOCKS = {"p", "head", "list", "item", "quote", "table", "div"}


def read_html(data: bytes, name: str, encoding: str | None = None) -> Cas:
    declared = _DECLARED.search(data, 0, 2048)
    text = decode(data, name, encoding or (declared[1].decode() if declared else None))
    article = trafilatura.bare_extraction(text, include_comments=False, fast=True)
    if article is None or isinstance(article, dict):
        raise VeinsumError("there is no article in the page; if scripts draw it, save it from a browser")
    return join_blocks(_blocks(article.body, ""))


def _blocks(element: etree._Element, kind: str) -> Iterator[Block]:
    """libxml2 limits the depth of a page, and so of this recursion."""
    kind = _KINDS.get(element.tag, kind)
    if element.tag == "table":
        yield table_block(("".join(cell.itertext()) for cell in row) for row in element.iter("row"))
    elif element.tag == "code":
        yield "".join(element.itertext()), "code"
    else:
        parts = [element.text or ""]
        for child in element:
            if child.tag in _BLOCKS or (child.tag == "code" and element.tag in ("body", "quote", "div")):
                yield "".join(parts), kind
                yield from _blocks(child, kind)
                parts = []
            else:
                parts.append(" " if child.tag == "lb" else "".join(child.itertext()))
            parts.append(child.tail or "")
        yield "".join(parts), kind

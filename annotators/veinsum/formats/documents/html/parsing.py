"""From HTML to a tree of bounded size and depth."""

import re
from collections.abc import Mapping

from lxml import etree, html

from veinsum.core.cas import check_size, xml_safe
from veinsum.core.errors import VeinsumError
from veinsum.storage.decoding import decode

MAX_ELEMENTS = 500_000
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = frozenset(
    (
        *HEADINGS,
        *("html", "body", "main", "article", "section", "aside", "header", "footer", "nav", "hgroup"),
        *("div", "p", "pre", "blockquote", "address", "center", "hr", "figure", "figcaption"),
        *("ul", "ol", "li", "dl", "dt", "dd", "menu", "details", "summary", "form", "fieldset", "legend"),
        *("table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th"),
    )
)

_CHARSET = re.compile(rb"""(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_NAME = re.compile(r"[a-z][a-z0-9-]*")
_PROLOGUE = re.compile(r"\A\s*<\?xml[^>]*>")
_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
"""Browsers read on after it."""
_EMPTY_ELEMENT = re.compile(r"<(title|script|style|textarea|iframe)\b[^<>]*/>", re.IGNORECASE)
"""XHTML, in which an HTML parser would look for the end tag."""


def decode_html(data: bytes, name: str, encoding: str | None = None) -> str:
    label = _CHARSET.search(data, 0, 2048)
    return decode(data, name, encoding, label[1].decode() if label else "")


def parse_html(markup: str) -> html.HtmlElement:
    markup = _EMPTY_ELEMENT.sub("", _PAGE_END.sub("", _PROLOGUE.sub("", xml_safe(markup))))
    parser = etree.HTMLParser(target=_Builder(), huge_tree=True)
    parser.feed(f"<html>{markup}")
    return parser.close()


class _Builder:
    """Tags that are never closed nest without end, and libxml2's own builder drops all past a depth."""

    def __init__(self) -> None:
        self.tree = etree.TreeBuilder(parser=html.html_parser)
        self.open: list[tuple[str, int]] = []
        """The tag of each open element, and its depth in the markup."""
        self.depth = self.elements = self.characters = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self.depth += 1
        self.elements += 1
        if self.elements > MAX_ELEMENTS:
            raise VeinsumError(f"over the limit of {MAX_ELEMENTS:,} HTML elements; split it into parts")
        # Inline elements get room of their own, so that making room never cuts a paragraph.
        deepest, kept = (120, 60) if tag in BLOCKS else (150, 120)
        if len(self.open) >= deepest:
            self._close_to(kept)
        tag = tag.removeprefix("mml:").removeprefix("m:")
        tag = tag if _NAME.fullmatch(tag) else "span"
        named = ((name.replace(":", "-"), value) for name, value in attributes.items())
        self.tree.start(tag, {name: xml_safe(value) for name, value in named if _NAME.fullmatch(name)})
        self.open.append((tag, self.depth))

    def end(self, tag: str) -> None:
        if len(self.open) > 1 and self.open[-1][1] == self.depth:
            self._close_to(len(self.open) - 1)
        self.depth -= 1

    def data(self, text: str) -> None:
        if self.open and self.open[-1][0] not in ("script", "style"):
            self.characters += len(text.strip())
            check_size(self.characters)
        self.tree.data(xml_safe(text))

    def close(self) -> html.HtmlElement:
        self._close_to(0)
        return self.tree.close()

    def _close_to(self, depth: int) -> None:
        while len(self.open) > depth:
            self.tree.end(self.open.pop()[0])

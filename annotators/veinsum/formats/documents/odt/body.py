"""An OpenDocument text's body, with its tracked changes accepted."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cassis import Cas
from lxml import etree

from veinsum.core.errors import VeinsumError
from veinsum.formats.documents.blocks import Block, join_blocks
from veinsum.formats.documents.counters import whole_number
from veinsum.formats.documents.docx.styles import Properties
from veinsum.formats.documents.formulas import formula_text
from veinsum.formats.documents.inline import Run, paragraph_blocks
from veinsum.formats.documents.odt.styles import OdtStyles, attributes, next_number
from veinsum.formats.documents.package import Package, local_name
from veinsum.formats.documents.pages import PageCounter
from veinsum.formats.documents.symbols import drawn
from veinsum.formats.documents.tables import Cell, table_blocks

_SKIPPED = ("tracked-changes", "note", "annotation", "ruby-text", "number", "script", "forms")
_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n"}
_INDEX_KINDS = {"table-of-content": "table", "illustration-index": "table", "bibliography": "reference"}
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"


def read_odt(data: bytes, name: str) -> Cas:
    package = Package(data, name, "an OpenDocument text")
    if b"encryption-data" in package.read("META-INF/manifest.xml"):
        raise VeinsumError("the document needs a password; save a copy without one")
    content = package.parse("content.xml")
    body = content.find("{*}body/{*}text")
    if body is None:
        raise package.damaged()
    reader = _OdtBody(package, OdtStyles([package.parse("styles.xml"), content]))
    return join_blocks(reader.pages.trusted(reader.blocks(body)))


@dataclass
class _List:
    style: str
    counts: dict[int, int]
    depth: int = 0


class _OdtBody:
    def __init__(self, package: Package, styles: OdtStyles) -> None:
        self.package, self.styles, self.pages = package, styles, PageCounter()
        self.counts: dict[str, dict[int, int]] = {}
        """Of the last list of each style, and of each list that has an id."""
        self.headings: dict[int, int] = {}

    def blocks(
        self, holder: etree._Element, form: Block | None = None, outer: _List | None = None
    ) -> list[Block]:
        blocks: list[Block] = []
        form = form or Block("")
        for child in holder:
            name = local_name(child)
            if name in ("p", "h"):
                blocks += self._paragraph(child, form)
                form = replace(form, number="")
            elif name == "list":
                blocks += self._list(child, outer)
            elif name == "table":
                blocks += table_blocks(list(self._rows(child)))
            elif name == "soft-page-break":
                self.pages.turn()
            elif name not in _SKIPPED and attributes(child).get("display") != "none":
                blocks += self.blocks(child, Block("", _INDEX_KINDS[name]) if name in _INDEX_KINDS else form)
        return blocks

    def _list(self, element: etree._Element, outer: _List | None) -> Iterator[Block]:
        own = attributes(element)
        if outer is None:
            style = own.get("style-name", "")
            earlier = own.get("continue-list") or (own.get("continue-numbering") == "true" and style)
            outer = _List(style, self.counts.get(earlier, {}) if earlier else {})
            self.counts[style] = self.counts[own.get("id", style)] = outer.counts
        inner = _List(own.get("style-name", outer.style), outer.counts, outer.depth + 1)
        for item in element:
            number = ""
            if (local_name(item) == "list-item" and item.find("{*}p") is not None) or item.find(
                "{*}h"
            ) is not None:
                levels = self.styles.lists.get(inner.style, {})
                number = next_number(levels, inner.counts, inner.depth, attributes(item).get("start-value"))
            yield from self.blocks(item, Block("", "item", inner.depth, number), inner)

    def _rows(self, holder: etree._Element) -> Iterator[list[Cell]]:
        for child in holder:
            if local_name(child) == "table-row":
                yield self.pages.side_by_side(self.blocks, child.iterchildren("{*}table-cell"))
            elif local_name(child) == "soft-page-break":
                self.pages.turn()
            else:
                yield from self._rows(child)

    def _paragraph(self, element: etree._Element, outer: Block) -> Iterator[Block]:
        style, own, form = self.styles.of(element), attributes(element), replace(outer)
        if local_name(element) == "h":
            form.kind, form.level = "heading", min(whole_number(own.get("outline-level"), 1), 10) or 1
            if (
                outer.kind != "item"
                and own.get("is-list-header") != "true"
                and style.get("list-style-name") != ""
            ):
                levels = self.styles.lists.get("Outline", {})
                form.number = next_number(levels, self.headings, form.level, own.get("start-value"))
        elif not outer.kind:
            form.kind, form.level = style.get("kind", ""), whole_number(style.get("level"))
        if style.get("break-before") == "page":
            self.pages.force()
        boxes: list[etree._Element] = []
        runs = list(self._runs(element, style, boxes))
        form.page = self.pages.end_paragraph()
        yield from paragraph_blocks(runs, form)
        for box in boxes:
            yield from self.blocks(box)

    def _runs(self, holder: etree._Element, looks: Properties, boxes: list[etree._Element]) -> Iterator[Run]:
        yield self._run(holder.text, looks)
        for child in holder:
            name = local_name(child)
            if name in _SIGNS:
                yield Run(_SIGNS[name], bold=True)
            elif name == "soft-page-break":
                self.pages.turn()
            elif child.tag.startswith(_DRAWING):
                yield from map(Run, self._formulas(child))
                boxes.append(child)
            elif (
                (child.text or len(child))
                and name not in _SKIPPED
                and attributes(child).get("is-hidden") != "true"
            ):
                yield from self._runs(child, looks | self.styles.of(child), boxes)
            yield self._run(child.tail, looks)

    def _run(self, text: str | None, looks: Properties) -> Run:
        if (
            not text
            or looks.get("display") == "none"
            or looks.get("text-line-through-style", "none") != "none"
        ):
            return Run("")
        self.pages.write(text)
        height = looks.get("text-position", "0")
        shift = -1 if height.startswith(("sub", "-")) else 0 if height.startswith("0") else 1
        text = drawn(text.replace("\n", " "), looks.get("font-name", "").rstrip("0123456789"))
        return Run(text, shift, looks.get("font-weight") == "bold")

    def _formulas(self, frame: etree._Element) -> Iterator[str]:
        """An equation is a document of its own inside the file."""
        for embedded in frame.iterchildren("{*}object"):
            part = posixpath.normpath(attributes(embedded).get("href", "missing") + "/content.xml")
            for math in (embedded if len(embedded) else self.package.parse(part)).iter("{*}math"):
                yield formula_text(math)

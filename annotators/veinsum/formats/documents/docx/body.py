"""A Word document's body, with its tracked changes accepted."""

import re
from collections.abc import Iterator

from cassis import Cas
from lxml import etree

from veinsum.formats.documents.blocks import Block, join_blocks
from veinsum.formats.documents.counters import whole_number
from veinsum.formats.documents.docx.numbering import Numbering
from veinsum.formats.documents.docx.styles import Properties, Styles, W, is_on, own_properties
from veinsum.formats.documents.formulas import formula_text
from veinsum.formats.documents.inline import Run, paragraph_blocks
from veinsum.formats.documents.package import Package
from veinsum.formats.documents.pages import PageCounter
from veinsum.formats.documents.symbols import drawn
from veinsum.formats.documents.tables import Cell, table_blocks

_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_MATH = re.compile(r"\{.*\}oMath(?:Para)?")
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_SKIPPED = {_FALLBACK, *(W + name for name in ("del", "moveFrom", "rt", "pPr", "rPr", "sdtPr"))}
_SIGNS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}


def read_docx(data: bytes, name: str) -> Cas:
    package = Package(data, name, "a Word document")
    main = _related(package, "", "officeDocument") or "word/document.xml"

    def parse(part: str) -> etree._Element:
        return package.parse(part, package.read(part).replace(_STRICT, W[1:-1].encode()))

    body = parse(main).find(W + "body")
    if body is None:
        raise package.damaged()
    styles = Styles(parse(_related(package, main, "styles")))
    reader = _Body(styles, Numbering(parse(_related(package, main, "numbering")), styles))
    blocks = reader.pages.trusted(reader.blocks(body))
    embedded = body.find(f".//{W}altChunk") is not None
    return join_blocks(blocks, ["an embedded file is left out; open and save it in Word first"] * embedded)


def _related(package: Package, part: str, relation: str) -> str:
    folder, slash, file = part.rpartition("/")
    for link in package.parse(f"{folder}{slash}_rels/{file}.rels"):
        if link.get("Type", "").endswith("/" + relation):
            target = link.get("Target", "")
            return target[1:] if target.startswith("/") else folder + slash + target
    return ""


def _found(holder: etree._Element, *tags: str) -> Iterator[etree._Element]:
    """The outermost elements of some tags, through content controls, insertions and other wrappers."""
    for child in holder:
        if child.tag in tags:
            yield child
        elif len(child) and child.tag not in _SKIPPED:
            yield from _found(child, *tags)


class _Body:
    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self.styles, self.numbering, self.pages = styles, numbering, PageCounter()
        self.fields: list[bool] = []
        """For each open field, whether its code has ended and its result begun."""

    def blocks(self, holder: etree._Element) -> list[Block]:
        blocks: list[Block] = []
        runs: list[Run] = []
        boxes: list[etree._Element] = []
        elements = list(_found(holder, W + "p", W + "tbl"))
        for element, following in zip(elements, [*elements[1:], None], strict=False):
            if element.tag == W + "tbl":
                blocks += table_blocks(list(self._rows(element)))
                continue
            own = own_properties(element.find(W + "pPr"))
            paragraph = self.styles[own.get("pStyle", "")] | own
            if is_on(paragraph, "pageBreakBefore"):
                self.pages.force()
            runs += self._runs(element, self.styles[own.get("pStyle", "")], boxes)
            mark = own_properties(element.find(f"{W}pPr/{W}rPr"))
            is_joined = "del" in mark or "moveFrom" in mark or is_on(mark, "vanish")
            is_joined |= _is_drop_cap(element)
            if is_joined and following is not None and following.tag == W + "p":
                continue
            form = self._form(paragraph)
            blocks += paragraph_blocks(runs, form)
            if not runs and form.number and holder.tag == W + "tc":
                blocks.append(Block(form.number, page=form.page))  # It numbers the row.
            blocks += [block for box in boxes for block in self.blocks(box)]
            runs, boxes = [], []
        return blocks

    def _rows(self, table: etree._Element) -> Iterator[list[Cell]]:
        for row in _found(table, W + "tr"):
            if len(row) and row.find(f"{W}trPr/{W}del") is None:
                yield self.pages.side_by_side(self.blocks, _found(row, W + "tc"))

    def _form(self, paragraph: Properties) -> Block:
        kind, level = paragraph.get("kind", ""), whole_number(paragraph.get("level"))
        depth, number = self.numbering.next(paragraph)
        if (outline := whole_number(paragraph.get("outlineLvl"), 9)) < 9 and kind in ("", "item", "heading"):
            kind, level = "heading", level if kind == "heading" and level else outline + 1
        elif depth and kind in ("", "item"):
            kind, level = "item", max(depth, level)
        part = "abstract" if paragraph.get("name", "").lower().startswith("abstract") else ""
        return Block("", kind, level, number, self.pages.end_paragraph(), part=part)

    def _runs(self, holder: etree._Element, style: Properties, boxes: list[etree._Element]) -> Iterator[Run]:
        for child in holder:
            if not len(child):
                continue
            if child.tag == W + "r":
                yield from self._run(child, style, boxes)
            elif _MATH.fullmatch(child.tag):
                yield Run(formula_text(child))
            elif child.tag not in _SKIPPED and not _is_placeholder(child):
                yield from self._runs(child, style, boxes)

    def _run(self, run: etree._Element, style: Properties, boxes: list[etree._Element]) -> Iterator[Run]:
        own = own_properties(run.find(W + "rPr"))
        looks = style | self.styles[own.get("rStyle", "")] | own
        is_seen = not any(is_on(looks, name) for name in ("vanish", "strike", "dstrike", "del"))
        shift = {"superscript": 1, "subscript": -1}.get(looks.get("vertAlign", ""), 0)
        shift = shift or int(whole_number(looks.get("position")) > 4 and _is_mark(run))
        has_own_mark = run.find(W + "footnoteReference") is not None
        for child in run:
            if (text := self._text(child, looks.get("font", ""))) is None:
                if child.tag == W + "ruby":
                    yield from self._runs(child, style, boxes)
                elif is_seen and child.tag not in _SKIPPED:
                    boxes += _found(child, W + "txbxContent")
            elif text and is_seen and all(self.fields) and not has_own_mark:
                self.pages.write(text)
                yield Run(text, shift, is_on(looks, "b"))

    def _text(self, element: etree._Element, font: str) -> str | None:
        """The text of a part of a run, which may also turn the page or open a field."""
        tag = element.tag
        if tag == W + "t":
            return drawn(element.text or "", font).replace("\n", " ")
        if tag == W + "sym":
            code = element.get(W + "char", "")
            is_code = re.fullmatch(r"[0-9A-Fa-f]{1,4}", code)
            return drawn(chr(int(code, 16)), element.get(W + "font", "")) if is_code else ""
        if tag == W + "lastRenderedPageBreak":
            self.pages.turn()
        elif tag == W + "br" and element.get(W + "type") == "page":
            self.pages.force()
        elif tag == W + "fldChar":
            step = element.get(W + "fldCharType")
            self.fields[len(self.fields) - (step != "begin") :] = [] if step == "end" else [step != "begin"]
        return _SIGNS.get(tag)


def _is_placeholder(element: etree._Element) -> bool:
    """A content control that still says `Click here to enter text`."""
    return element.tag == W + "sdt" and is_on(own_properties(element.find(W + "sdtPr")), "showingPlcHdr")


def _is_drop_cap(paragraph: etree._Element) -> bool:
    """Word keeps a large first letter in a paragraph of its own."""
    frame = paragraph.find(f"{W}pPr/{W}framePr")
    return frame is not None and frame.get(W + "dropCap", "none") != "none"


def _is_mark(run: etree._Element) -> bool:
    return len((run.findtext(W + "t") or "").strip()) < 4

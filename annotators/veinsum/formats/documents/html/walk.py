"""From the tree of a page to its paragraphs."""

import re
from dataclasses import replace

from lxml.html import HtmlElement

from veinsum.formats.documents.blocks import Block
from veinsum.formats.documents.counters import counter_text, whole_number
from veinsum.formats.documents.html.parsing import BLOCKS, HEADINGS
from veinsum.formats.documents.html.visible import class_names
from veinsum.formats.documents.inline import Run, paragraph_blocks
from veinsum.formats.documents.tables import Cell, table_blocks

_KINDS = {"pre": "code", "figcaption": "caption", "caption": "caption"}
_NOTES = {"footnote", "footnotes", "endnote", "endnotes", "rearnote", "bibliography", "references"}
_PARTS = {"abstract": "abstract", "ltx_abstract": "abstract", "backmatter": "back", "colophon": "back"}
_LIST_STYLES = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"}
_LIST_STYLES |= {"lower-roman": "i", "upper-roman": "I", "lower-greek": "α", "none": ""}
_LIST_STYLE = re.compile(rf"list-style(?:-type)?\s*:\s*({'|'.join(_LIST_STYLES)})")


class Walk:
    """Gathers the paragraphs of one page, or of a book's pages in turn."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.runs: list[Run] = []
        self.number = ""
        """Of the list item whose first paragraph is yet to come."""
        self.depth = self.page = self.first_page = 0

    def read(self, page: HtmlElement) -> list[Block]:
        self.blocks = []
        self.element(page, Block(""), Run(""))
        return self.blocks

    def element(self, element: HtmlElement, form: Block, looks: Run) -> None:
        tag, names = element.tag, {name.removeprefix("doc-") for name in class_names(element)}
        if "pagebreak" in names and len(label := element.text_content().strip()) < 9:
            self.page = whole_number(element.get("title") or element.get("aria-label") or label, self.page)
        elif tag == "br":
            self.runs.append(Run("\n"))
        elif tag in BLOCKS:
            self.end_paragraph(form)
            self._block(element, self._form(element, names, form), looks)
        elif tag != "script":
            shift = {"sup": 1, "sub": -1}.get(tag, looks.shift)
            self._content(element, form, Run("", shift, looks.bold or tag in ("b", "strong")))

    def _form(self, element: HtmlElement, names: set[str], outer: Block) -> Block:
        form = replace(outer, part=next((_PARTS[name] for name in sorted(names & _PARTS.keys())), outer.part))
        if element.tag in HEADINGS:
            form.kind, form.level = "heading", int(element.tag[1])
        elif element.get("role") == "heading":
            form.kind, form.level = "heading", whole_number(element.get("aria-level"), 2)
        elif element.tag in _KINDS or names & _NOTES:
            form.kind, form.level = _KINDS.get(element.tag, "reference"), 0
        elif element.tag == "li" and outer.kind not in ("reference", "quote"):
            form.kind, form.level = "item", max(self.depth, 1)
        return form

    def _block(self, element: HtmlElement, form: Block, looks: Run) -> None:
        if element.tag == "table":
            self._table(element, form)
            return
        is_list = element.tag in ("ul", "ol", "menu")
        if element.tag == "ol":
            _number_items(element)
        elif element.tag == "li":
            self.number = element.get("data-printed", "")
        self.depth += is_list
        self._content(element, form, looks)
        self.end_paragraph(form)
        self.depth -= is_list
        self.number = "" if element.tag == "li" else self.number

    def _content(self, element: HtmlElement, form: Block, looks: Run) -> None:
        self._add(element.text, form, looks)
        for child in element:
            self.element(child, form, looks)
            self._add(child.tail, form, looks)

    def _add(self, text: str | None, form: Block, looks: Run) -> None:
        if text and (self.runs or not text.isspace() or form.kind == "code"):
            self.first_page = self.first_page if self.runs else self.page
            self.runs.append(looks._replace(text=text if form.kind == "code" else text.replace("\n", " ")))

    def end_paragraph(self, form: Block) -> None:
        if any(run.text.strip() for run in self.runs):
            self.blocks += paragraph_blocks(
                self.runs, replace(form, number=self.number, page=self.first_page)
            )
            self.number = ""
        self.runs = []

    def _table(self, table: HtmlElement, form: Block) -> None:
        parts = [each for child in table for each in (child if child.tag in ("thead", "tbody") else [child])]
        parts.sort(key=lambda part: part.tag == "tfoot")
        rows: list[list[Cell]] = []
        self._add(table.text, form, Run(""))
        for part in (each for group in parts for each in (group if group.tag == "tfoot" else [group])):
            if part.tag == "tr":
                self.end_paragraph(form)
                rows.append([self._cell(cell, form) for cell in part])
            else:
                self.element(part, form, Run(""))
            self._add(part.tail, form, Run(""))
        self.end_paragraph(form)
        self.blocks += table_blocks(rows)

    def _cell(self, cell: HtmlElement, form: Block) -> Cell:
        outer, self.blocks = self.blocks, []
        self.element(cell, form, Run(""))
        self.end_paragraph(form)
        content, self.blocks = self.blocks, outer
        return content


def _number_items(ordered: HtmlElement) -> None:
    items = ordered.findall("li")
    style = _LIST_STYLE.search(ordered.get("style", ""))
    first = _LIST_STYLES[style[1]] if style else ordered.get("type", "1")
    step = -1 if ordered.get("reversed") is not None else 1
    count = whole_number(ordered.get("start"), len(items) if step < 0 else 1)
    for item in items:
        count = whole_number(item.get("value"), count)
        if first:
            item.set("data-printed", counter_text(count, first) + ordered.get("data-delimiter", "."))
        count += step

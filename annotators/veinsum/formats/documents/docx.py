"""Word documents: the body with tracked changes accepted, without headers, footers, notes or text boxes."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any

import docx
from cassis import Cas
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml.ns import qn
from lxml import etree

from veinsum.core.cas import check_size
from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.typesystem import Archive
from veinsum.formats.documents.blocks import Block, join_blocks, table_block
from veinsum.storage.xml import parse_xml

MAX_BODY_BYTES = 100_000_000
MAX_STYLE_DEPTH = 10

_STYLE_KINDS = {
    "heading": "heading",
    "title": "heading",
    "subtitle": "heading",
    "list": "item",
    "caption": "caption",
    "bibliography": "reference",
    "toc": "table",
    "code": "code",
    "source code": "code",
    "html preformatted": "code",
}
"""By the start of a style's name, which Word stores in English whatever its own language."""

_RUNS = ".//w:r[not(ancestor::w:txbxContent or ancestor::w:del or ancestor::w:moveFrom or w:rPr/w:vanish)]"


def read_docx(data: bytes, name: str) -> Cas:
    archive = Archive(data, name)
    parts = [entry for entry in archive.zip.infolist() if entry.filename.endswith((".xml", ".rels"))]
    if sum(entry.file_size for entry in parts) > MAX_BODY_BYTES:
        raise VeinsumError(f"over the limit of {MAX_BODY_BYTES:,} bytes of XML; split the document")
    for entry in parts:
        root = parse_xml(archive.read(entry.filename) or b"", f"{name}/{entry.filename}")
        check_size(sum(len(text.text or "") for text in root.iter(qn("w:t"))))
    try:
        return join_blocks(_blocks(docx.Document(BytesIO(data))))
    except VeinsumError:
        raise
    except Exception as error:  # python-docx has no error of its own for a damaged file
        raise VeinsumError("not a Word document, or a damaged one; save it as DOCX, PDF or text") from error


def _blocks(document: Any) -> Iterator[Block]:
    @cache
    def kind_of(style_id: str | None) -> str:
        style = document.styles.get_by_id(style_id, WD_STYLE_TYPE.PARAGRAPH)
        for _ in range(MAX_STYLE_DEPTH):
            if style is None:
                break
            for start, kind in _STYLE_KINDS.items():
                if (style.name or "").lower().startswith(start):
                    return kind
            style = style.base_style
        return ""

    pending = list(reversed(document.element.body))
    while pending:
        element = pending.pop()
        if element.tag == qn("w:p"):
            numbered = element.xpath("w:pPr/w:numPr/w:numId[@w:val != '0']")
            yield Block(_text(element), kind_of(element.style) or ("item" if numbered else ""))
        elif element.tag == qn("w:tbl") and not _is_frame(element):
            rows = element.tr_lst
            yield table_block([" ".join(map(_text, cell.p_lst)) for cell in row.tc_lst] for row in rows)
        else:
            pending += reversed(element)


def _text(paragraph: etree._Element) -> str:
    return "".join(run.text for run in paragraph.xpath(_RUNS))


def _is_frame(table: Any) -> bool:
    """A table of one row or column lays out prose, and holds no data."""
    return len(table.tr_lst) == 1 or all(len(row.tc_lst) == 1 for row in table.tr_lst)

"""Plain text in, a summary as plain text out, and the text of a file that has its own paragraphs."""

from collections.abc import Iterable

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document, Extract
from veinsum.core.errors import VeinsumError

Block = tuple[str, str]
"""A paragraph's text and kind. The `paragraphs` annotator fills in an empty kind."""


def read_text(text: str) -> Cas:
    """The text exactly as it is, so that offsets are the input's."""
    return uima.new_cas(text)


def join_blocks(blocks: Iterable[Block]) -> Cas:
    """One paragraph a line, with blank lines between. Only code and tables keep their own spacing."""
    parts, paragraphs, begin = [], [], 0
    for content, kind in blocks:
        safe = uima.xml_safe(content)
        if text := safe.strip() if kind in ("code", "table") else " ".join(safe.split()):
            uima.check_size(begin + len(text))
            parts.append(text)
            paragraphs.append((begin, begin + len(text), kind))
            begin += len(text) + 2
    cas = uima.new_cas("\n\n".join(parts))
    for begin, end, kind in paragraphs:
        uima.add(cas, uima.PARAGRAPH, begin, end, kind=kind or None)
    return cas


def table_block(rows: Iterable[Iterable[str]]) -> Block:
    return "\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in rows), "table"


def write_summary_text(document: Document) -> str:
    return _summary(document).text + "\n"


def write_clause_ids(document: Document) -> str:
    """The summary's clauses, numbered from 1, one a line."""
    return "".join(f"{index + 1}\n" for index in _summary(document).clauses)


def write_token_ids(document: Document) -> str:
    """The summary's tokens, numbered from 1, one a line."""
    return "".join(f"{index + 1}\n" for index in _summary(document).words)


def _summary(document: Document) -> Extract:
    if document.summary is None:
        raise VeinsumError("there is no summary to write; run a pipeline that ends with 'summary'")
    return document.summary

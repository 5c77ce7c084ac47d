"""Plain text in, and a summary as plain text out."""

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document, Extract
from veinsum.core.errors import VeinsumError
from veinsum.core.writing import to_cas
from veinsum.preprocess.layout.lines import split_paragraphs


def read_text(text: str) -> Cas:
    """The text exactly as it is, so that offsets are the input's. Form feeds turn its pages."""
    if "\f" not in text:
        return uima.new_cas(text)
    uima.check_size(len(text))
    document = Document(uima.xml_safe(text))
    document.paragraphs = split_paragraphs(document.text)
    page, counted = 1, 0
    for paragraph in document.paragraphs:
        page += text.count("\f", counted, paragraph.begin)
        paragraph.page, counted = page, paragraph.begin
    return to_cas(document)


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

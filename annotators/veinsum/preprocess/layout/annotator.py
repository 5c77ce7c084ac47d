"""The `paragraphs` annotator."""

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document, Paragraph
from veinsum.pipeline.annotator import Annotator
from veinsum.preprocess.layout.kinds import assign_kinds
from veinsum.preprocess.layout.lines import split_paragraphs


class Paragraphs(Annotator):
    """Find the paragraphs of plain text, wrapped or not, and tell body text from the rest.

    The kinds are text, heading, item, caption, table, code, quote (quoted email) and reference.
    Paragraphs that the input has are kept, and only those without a kind are given one.
    """

    writes = (uima.PARAGRAPH,)

    def is_done(self, view: Cas) -> bool:
        existing = uima.select(view, uima.PARAGRAPH)
        return bool(existing) and all(paragraph.kind for paragraph in existing)

    def annotate(self, document: Document) -> None:
        paragraphs = document.paragraphs = split_paragraphs(document.text)
        for paragraph, kind in zip(paragraphs, assign_kinds(document.text, paragraphs), strict=True):
            paragraph.kind = kind

    def process(self, view: Cas) -> None:
        text, annotations = view.sofa_string or "", uima.select(view, uima.PARAGRAPH)
        if not annotations:
            super().process(view)
            return
        paragraphs = [Paragraph(each.begin, each.end, each.kind or "") for each in annotations]
        for annotation, kind in zip(annotations, assign_kinds(text, paragraphs), strict=True):
            annotation.kind = kind

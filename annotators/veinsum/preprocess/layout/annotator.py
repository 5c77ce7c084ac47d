"""The `paragraphs` annotator."""

from collections.abc import Sequence

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document, Paragraph
from veinsum.core.reading import read_paragraphs
from veinsum.core.spelling import clean_word
from veinsum.core.writing import update_layers
from veinsum.pipeline.annotator import Annotator
from veinsum.preprocess.layout.hierarchy import find_hierarchy
from veinsum.preprocess.layout.kinds import LONGEST_CUED, assign_kinds
from veinsum.preprocess.layout.lines import split_paragraphs
from veinsum.preprocess.layout.parts import mark_parts


class Paragraphs(Annotator):
    """Find the paragraphs of plain text, wrapped or not, with their kinds, numbers and nesting.

    The kinds are text, heading, item, caption, table, code, quote (quoted email) and reference.
    Paragraphs that the input has are kept, and only what they lack is filled in.
    """

    writes = (uima.PARAGRAPH,)

    def is_done(self, view: Cas) -> bool:
        existing = read_paragraphs(view)
        return all(each.kind for each in existing) and any(each.parent >= 0 for each in existing)

    def annotate(self, document: Document) -> None:
        uima.check_size(sum(map(bool, map(str.strip, document.text.splitlines()))), "lines")
        document.paragraphs = split_paragraphs(document.text)
        complete_paragraphs(document.text, document.paragraphs)

    def process(self, view: Cas) -> None:
        given = Document(view.sofa_string or "", paragraphs=read_paragraphs(view))
        if given.paragraphs:
            complete_paragraphs(given.text, given.paragraphs)
            update_layers(view, given, self.writes)
        else:
            super().process(view)


def complete_paragraphs(text: str, paragraphs: Sequence[Paragraph]) -> None:
    contents = [_content(text[paragraph.begin : paragraph.end]) for paragraph in paragraphs]
    for paragraph, kind in zip(paragraphs, assign_kinds(contents, paragraphs), strict=True):
        paragraph.kind = kind
    find_hierarchy(text, contents, paragraphs)
    mark_parts(contents, paragraphs)


def _content(paragraph: str) -> str:
    """The words in their clean spelling, on one line. Of a long paragraph only the ends matter."""
    words = paragraph.split()
    if len(words) > LONGEST_CUED:
        del words[LONGEST_CUED // 2 : -LONGEST_CUED // 2]
    return " ".join(filter(None, map(clean_word, words)))

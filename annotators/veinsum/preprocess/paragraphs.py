"""The `paragraphs` annotator."""

import re

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.annotator import Annotator


class Paragraphs(Annotator):
    """Find the paragraphs of plain text."""

    writes = (uima.PARAGRAPH,)

    def process(self, view: Cas) -> None:
        for line in re.finditer(r"\S(?:[^\r\n]*\S)?", view.sofa_string or ""):
            uima.add(view, uima.PARAGRAPH, *line.span(), kind="text")

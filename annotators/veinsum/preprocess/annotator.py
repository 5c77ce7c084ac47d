"""The `syntax` annotator."""

from bisect import bisect_left

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.resources import resource
from veinsum.pipeline.annotator import Annotator, ExistingPath, parameter
from veinsum.preprocess.learned.model import load_model
from veinsum.preprocess.syntax import add_syntax


class Syntax(Annotator):
    """Finds sentences, tokens, lemmas, Universal Dependencies tags and trees, and names.

    Whatever of these the input has is kept, and only the rest is added.
    """

    reads = (uima.PARAGRAPH,)
    writes = (uima.SENTENCE, uima.TOKEN, uima.NAME)

    model: ExistingPath | None = parameter(
        None, "A folder made by 'veinsum train preprocess'. By default, the language's own."
    )

    def is_done(self, view: Cas) -> bool:
        """Never: any token may lack a tag or a lemma."""
        return False

    def annotate(self, document: Document) -> None:
        folder = self.model or resource(document.language, "syntax")
        add_syntax(document, load_model(folder, document.language))

    def write(self, view: Cas, document: Document) -> None:
        """Tokens that lay outside the given sentences have new ones."""
        if given := uima.select(view, uima.SENTENCE):
            begins = [sentence.begin for sentence in given]
            for begin, end in map(document.offsets, document.sentences):
                before = bisect_left(begins, end) - 1
                if before < 0 or given[before].end <= begin:
                    uima.add(view, uima.SENTENCE, begin, end)
        super().write(view, document)

"""The `syntax` annotator."""

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document, link_same_units
from veinsum.core.reading import read_document
from veinsum.core.resources import resource
from veinsum.core.writing import update_layers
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
        """The sentences that were given may have been mended, and a tree that was given needs them."""
        had_sentences = uima.has_layer(view, uima.SENTENCE)
        super().write(view, document)
        if had_sentences:
            update_layers(view, document, [uima.SENTENCE])
        if document.clause_offsets:
            complete = read_document(view)
            if complete.tree:
                link_same_units(complete.clauses, complete.tree)
                update_layers(view, complete, [uima.CLAUSE, uima.NODE])

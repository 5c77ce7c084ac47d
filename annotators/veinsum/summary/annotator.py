"""The `summary` annotator."""

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.redoing import remove_layers
from veinsum.pipeline.annotator import Annotator
from veinsum.summary.settings import SummarySettings
from veinsum.summary.summaries import Summaries


class Summarizer(SummarySettings, Annotator):
    """Cuts the text to the clauses that matter, in general or for an entity, a clause or a query."""

    reads = (uima.SENTENCE, uima.TOKEN, uima.CLAUSE, uima.NODE)
    uses = (uima.PARAGRAPH, uima.NAME, uima.NOUN_PHRASE, uima.CHAIN, uima.LINK)
    writes = (uima.SUMMARY, uima.REPLACEMENT)

    def is_done(self, view: Cas) -> bool:
        return False

    def process(self, view: Cas) -> None:
        remove_layers(view, self.writes)
        super().process(view)

    def annotate(self, document: Document) -> None:
        if document.clauses:
            summaries = Summaries(document)
            document.summary = summaries.extract(self)
            for clause, salience in zip(document.clauses, summaries.salience(self), strict=True):
                clause.salience = salience

"""Runs a pipeline on gold texts, as far as the stage that is trained or measured."""

from dataclasses import replace
from typing import Any

from cassis import Cas

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.writing import to_cas
from veinsum.corpora.gold import Example, Gold
from veinsum.formats.files import named
from veinsum.pipeline.annotator import annotator_class
from veinsum.pipeline.pipeline import Pipeline

GOLD_LAYERS = {
    "anaphora": ("paragraphs", "sentences", "tokens", "names"),
    "clauses": ("paragraphs", "sentences", "tokens"),
    # Gold files do not say which paragraphs are headings, so the tree parser gets ours.
    "discourse": ("sentences", "tokens", "noun_phrases", "chains", "clauses"),
}
"""What each stage is given with `--gold-layers`."""


class Bench:
    """A pipeline cut at the last step that writes a stage's layer."""

    def __init__(self, pipeline: Pipeline, stage: str, language: str | None = None) -> None:
        """`language` is that of the texts whose files name none."""
        self.pipeline, self.stage, self.language = pipeline, stage, language
        layer = annotator_class(stage).writes[0]
        places = [n for n, step in enumerate(pipeline.steps) if layer in step.annotator.output_types()]
        if not places:
            raise VeinsumError(
                f"the pipeline '{pipeline.name}' has no {stage} step; try 'discourse' or 'atlas'"
            )
        self.place, self.step = places[-1], pipeline.steps[places[-1]]

    @property
    def annotator(self) -> Any:
        """The stage's own, to train or calibrate. Any other can only be measured."""
        if not isinstance(self.step.annotator, annotator_class(self.stage)):
            raise VeinsumError(f"the step '{self.step.name}' is not our {self.stage} annotator; use that one")
        return self.step.annotator

    def prepare(self, gold: Gold, gold_layers: bool = False) -> Example:
        """With all that the stage reads, so that one analysis serves any number of trials."""
        return self._run(gold, gold_layers, self.place)

    def predict(self, gold: Gold, gold_layers: bool = False) -> Example:
        return self._run(gold, gold_layers, self.place + 1)

    def _run(self, gold: Gold, gold_layers: bool, stop: int) -> Example:
        document = gold.document
        source: str | Cas = document.text
        with named(gold.name):
            if gold_layers and not gold.has_words:
                if "clauses" not in GOLD_LAYERS[self.stage]:
                    raise VeinsumError("it has no gold words; use --raw, or a file that has them")
                segments = [document.offsets(clause) for clause in document.clauses]
                source = to_cas(Document(document.text, document.language, clause_offsets=segments))
            elif gold_layers:
                given = {layer: getattr(document, layer) for layer in GOLD_LAYERS[self.stage]}
                source = to_cas(replace(Document(document.text, document.language), **given))
            return Example(
                document, self.pipeline.before(stop).document(source, document.language or self.language)
            )

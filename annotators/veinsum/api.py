"""`summarize` and `analyze`: the short way from a text to its summaries."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document, Extract
from veinsum.core.errors import VeinsumError
from veinsum.core.redoing import remove_layers
from veinsum.core.writing import write_document
from veinsum.formats import analysis_json
from veinsum.interop.inputs import TextSource, text_or_cas
from veinsum.pipeline.lazy_cas import LazyCas
from veinsum.pipeline.pipeline import Pipeline, StepProgress
from veinsum.pipeline.yaml_file import Step, builtin_pipelines
from veinsum.summary.annotator import Summarizer
from veinsum.summary.focus import main_entities
from veinsum.summary.layout import SummarySentence, lay_out, summary_sentences
from veinsum.summary.learned.standalone import StandaloneSentence
from veinsum.summary.lengths import Ceiling
from veinsum.summary.summaries import Summaries


@dataclass(frozen=True)
class Summary:
    text: str
    """What a person reads. Apart from case and punctuation, it is its spans with its replacements."""
    spans: list[tuple[int, int]]
    """Sorted offsets into the source of the words that were kept."""
    replacements: list[tuple[int, int, str]]
    """Offsets into the source, and the fuller mention that stands there instead."""
    clauses: list[int] = field(repr=False)
    """Indices into the document's clauses of those that were kept."""
    reasons: list[str] = field(repr=False)
    """For each clause of the document, why it was kept or cut."""
    analysis: Analysis = field(repr=False, compare=False)
    options: dict[str, Any] = field(repr=False, compare=False)
    _extract: Extract = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    @property
    def language(self) -> str:
        return self.analysis.document.language

    @property
    def warnings(self) -> list[str]:
        """What its reader must be told, about the text or about the summary."""
        return [*self.analysis.document.warnings, *self._extract.warnings]

    @property
    def sentences(self) -> list[SummarySentence]:
        """Each with its place in the source."""
        return summary_sentences(self.analysis.document, self._extract)

    def markdown(self, locate: bool = False) -> str:
        """With its headings, numbers and lists. `locate` adds each sentence's page or section."""
        return lay_out(self.analysis.document, self.sentences, markdown=True, locate=locate)

    def located(self) -> str:
        """The text, with each sentence's page or section."""
        return lay_out(self.analysis.document, self.sentences, markdown=False, locate=True)

    def to_dict(self) -> dict[str, Any]:
        """The summary with every clause and chain of the text, ready for JSON."""
        document, kept = self.analysis.document, set(self.clauses)

        placed = partial(analysis_json.placed, document)
        return {
            "id": document.source.id or None,
            "text": self.text,
            "language": self.language,
            "warnings": self.warnings,
            "sentences": [asdict(sentence) for sentence in self.sentences],
            "spans": [list(span) for span in self.spans],
            "replacements": [list(each) for each in self.replacements],
            "entities": [document.chains[chain].name for chain in self.analysis.entities()],
            "clauses": [
                {"id": n + 1, **placed(clause), "score": clause.salience, "kept": n in kept, "reason": reason}
                for n, (clause, reason) in enumerate(zip(document.clauses, self.reasons, strict=True))
            ],
            "chains": [
                {"name": chain.name, "mentions": [placed(document.noun_phrases[m]) for m in chain.mentions]}
                for chain in document.chains
            ],
            "tree": list(analysis_json.tree_rows(document)),
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), ensure_ascii=False)

    def to_cas(self) -> Cas:
        """The analysis's CAS, with this as its Summary."""
        view = self.analysis.view
        remove_layers(view, [uima.SUMMARY])
        write_document(view, replace(self.analysis.document, summary=self._extract), [uima.SUMMARY])
        return self.analysis.cas

    def _repr_html_(self) -> str:
        return self.analysis.inline_report(**self.options)


class Analysis:
    """A parsed text, which serves any number of lengths and focuses. `analyze` makes one."""

    def __init__(self, cas: Cas | LazyCas, summarizer: Summarizer) -> None:
        self._cas = cas if isinstance(cas, LazyCas) else LazyCas(cas)
        self.summarizer = summarizer
        self.document: Document = self._cas.read(summarizer.view)
        # The scores belong to a summary, so the clauses that are still to be written must not get them.
        self.document.clauses = [replace(clause) for clause in self.document.clauses]
        if self.document.tree:
            scores = self._summaries.salience(summarizer)
            for clause, salience in zip(self.document.clauses, scores, strict=True):
                clause.salience = salience

    @property
    def cas(self) -> Cas:
        """For a text, the CAS is made when it is first asked for."""
        return self._cas.written()

    @property
    def view(self) -> Cas:
        return uima.get_view(self.cas, self.summarizer.view)

    @cached_property
    def _summaries(self) -> Summaries:
        return Summaries(self.document)

    def summarize(
        self, *, length: Callable[[str], float] | None = None, max_length: float | None = None, **options: Any
    ) -> Summary:
        """Takes the arguments of `veinsum.summarize`."""
        if (length is None) != (max_length is None) or (max_length is not None and not max_length > 0):
            raise VeinsumError("give 'length' (a function of a text) together with a 'max_length' above 0")
        ceilings = [Ceiling(length, max_length)] if length and max_length else []
        extract = self._summaries.extract(self.summarizer.with_options(options), ceilings)
        spans: list[tuple[int, int]] = []
        for previous, word in zip([-2, *extract.words], extract.words, strict=False):
            token = self.document.tokens[word]
            spans.append((spans.pop()[0] if previous == word - 1 else token.begin, token.end))
        return Summary(
            extract.text,
            spans,
            extract.replacements,
            extract.clauses,
            extract.reasons,
            self,
            options,
            extract,
        )

    @cached_property
    def standalone_sentences(self) -> list[StandaloneSentence]:
        """Each sentence as it can be added to a summary by hand, with the others that it needs."""
        return self._summaries.standalone(self.summarizer)

    def entities(self, limit: int = 10) -> list[int]:
        """Indices into the document's chains of the main entities, the most important first."""
        return main_entities(self.document, limit)

    def to_dict(self) -> dict[str, Any]:
        """Every layer as a table, ready for JSON or pandas."""
        return analysis_json.analysis_of(self.document)

    def inline_report(self, **options: Any) -> str:
        # Only a notebook needs the templates, which are slow to import.
        from veinsum.report.data import report_data
        from veinsum.report.rendering import report_frame

        return report_frame(report_data(self, options))

    _repr_html_ = inline_report


_builtin = cache(Pipeline.load)


def _split(pipeline: str | Path | Pipeline) -> tuple[Pipeline, int, Summarizer]:
    """A pipeline, the place of its summary step, and that step's settings or the default ones."""
    if not isinstance(pipeline, Pipeline):
        pipeline = _builtin(pipeline) if pipeline in builtin_pipelines() else Pipeline.load(pipeline)
    for place, step in enumerate(pipeline.steps):
        if isinstance(step.annotator, Summarizer):
            return pipeline, place, step.annotator
    return pipeline, len(pipeline.steps), Summarizer(view=pipeline.steps[0].annotator.view)


def with_summary(pipeline: str | Path | Pipeline, options: dict[str, Any]) -> Pipeline:
    """A pipeline whose summary step has some options. A bad value is reported before any model loads."""
    pipeline, place, summarizer = _split(pipeline)
    steps = list(pipeline.steps)
    steps[place : place + 1] = [Step("summary", summarizer.with_options(options), pipeline.name)]
    return replace(pipeline, steps=steps)


def analyze(
    text: TextSource,
    language: str | None = None,
    pipeline: str | Path | Pipeline = "summarize",
    *,
    progress: StepProgress | None = None,
    lazily: bool = False,
) -> Analysis:
    """Parse a text, or complete a CAS in place, once for any number of summaries.

    `progress` is called before each step with its name, the number of steps done and the number of all.
    An exception that it raises cancels the analysis. `lazily` saves the time of completing a given CAS,
    until `Analysis.cas` is asked for.
    """
    pipeline, place, summarizer = _split(pipeline)
    cas = pipeline.run_lazily(text_or_cas(text), language, progress, stop=place)
    if isinstance(text, Cas) and not lazily:
        cas.written()
    return Analysis(cas, summarizer)


def summarize(
    text: TextSource,
    language: str | None = None,
    rate: float | None = None,
    words: int | None = None,
    entity: str | None = None,
    clause: int | None = None,
    *,
    pipeline: str | Path | Pipeline = "summarize",
    length: Callable[[str], float] | None = None,
    max_length: float | None = None,
    **options: Any,
) -> Summary:
    """Cut a text to a share of its words (`rate`, by default 0.2) or to at most a number of `words`.

    The language is detected unless given. `entity` (a name), `clause` (a number from 1) or `query` focus
    the summary. `max_chars`, or a `length` function with `max_length`, is a ceiling too. The other options
    are `title`, `unit` ("clause" or "sentence"), `gaps`, `headings`, `by_section`, `keep` and `drop`.
    """
    options |= {"rate": rate, "words": words, "entity": entity, "clause": clause}
    _split(pipeline)[2].with_options(options)  # a bad value is reported before any model loads
    return analyze(text, language, pipeline).summarize(length=length, max_length=max_length, **options)

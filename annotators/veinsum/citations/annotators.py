"""The annotators of a citation topic. Each works on the cited paper's view and on `citances`."""

from typing import Annotated, ClassVar, Literal

from cassis import Cas
from pydantic import Field

from veinsum.citations import models as files
from veinsum.citations import spans
from veinsum.citations.learned.facets import assign_facets
from veinsum.citations.learned.features import TopicFeatures
from veinsum.citations.models import Models, load_models
from veinsum.citations.passages import group_citances, names_only, shared_terms
from veinsum.citations.rali.histograms import read_lexicon
from veinsum.citations.rali.mihalcea import Mihalcea
from veinsum.citations.summary import MAX_WORDS, learned_summaries, two_stage_summary
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.topic import Topic
from veinsum.core.topic_views import (
    CITANCE,
    CITANCE_VIEW,
    CITATION_SUMMARY,
    CITED_SPAN,
    FACET,
    PAPER_SENTENCE,
    PASSAGE,
    TopicViews,
)
from veinsum.pipeline.annotator import Annotator, ExistingPath, parameter

MAX_PAIRS = 1_000_000
"""Of a citance and a sentence. The largest CL-SciSumm topic has some 35,000."""

_LAYER_ORDER = {
    "learned": (CITED_SPAN, FACET, CITATION_SUMMARY, PASSAGE),
    "rali": (FACET, CITED_SPAN, CITATION_SUMMARY, PASSAGE),
}

TradeOff = Annotated[float, Field(ge=0, le=1)]


class TopicAnnotator(Annotator):
    uses: ClassVar[tuple[str, ...]] = (CITANCE,)

    method: Literal["learned", "rali"] = parameter("learned", "Our learned models, or RALI's method.")
    models: ExistingPath | None = parameter(None, "A folder made by 'veinsum train citations'.")

    def run(self, cas: Cas) -> None:
        """With `overwrite`, the layers that come after this step's go too."""
        if self.overwrite:
            order = _LAYER_ORDER[self.method]
            for layer in order[order.index(self.writes[0]) :]:
                for view in (self.view, CITANCE_VIEW):
                    uima.remove_all(uima.get_view(cas, view), layer)
        super().run(cas)

    def process(self, view: Cas) -> None:
        views = TopicViews(view)
        topic = views.read()
        if not topic.citances or not spans.citable(topic).any():
            raise VeinsumError(f"{topic.paper.id}: a topic needs citances and numbered sentences; add some")
        if len(topic.citances) * len(topic.paper.sentences) > MAX_PAIRS:
            raise VeinsumError(
                f"{topic.paper.id}: citances times sentences is over the limit of {MAX_PAIRS:,}; "
                "split the citances into parts"
            )
        self.annotate_topic(topic, load_models(self.models), views)

    def annotate_topic(self, topic: Topic, models: Models, views: TopicViews) -> None:
        raise NotImplementedError


class Facets(TopicAnnotator):
    """Labels citances and the paper's sentences as method, result, aim, implication or hypothesis.

    The learned classifier reads the cited spans too. RALI's histograms come before them (section 4.1).
    """

    reads = (PAPER_SENTENCE, CITED_SPAN)
    writes = (FACET,)

    lexicon: ExistingPath | None = parameter(
        None, "For rali: the words that count, one a line, in place of the genetic algorithm's choice."
    )

    def input_types(self) -> tuple[str, ...]:
        return (PAPER_SENTENCE,) if self.method == "rali" else self.reads

    def annotate_topic(self, topic: Topic, models: Models, views: TopicViews) -> None:
        if self.method == "learned":
            assign_facets(topic, models.classifier(files.FACETS))
        else:
            lexicon = read_lexicon(self.lexicon) if self.lexicon else None
            for_citances, for_sentences = models.histograms
            for citance in topic.citances:
                citance.facets = (for_citances.facet(citance.text, lexicon),)
            for sentence in topic.paper.sentences:
                sentence.facets = (for_sentences.facet(sentence.text, lexicon),)
        views.write_facets(topic)


class CitedSpans(TopicAnnotator):
    """Finds the sentences of the paper that each citance refers to.

    RALI's method takes the one of the citance's facet that is most like it in WordNet (section 4.2).
    """

    reads = (PAPER_SENTENCE,)
    writes = (CITED_SPAN,)

    max_sentences: int = parameter(spans.MAX_SENTENCES, "For learned: the most in a span.", ge=1, le=5)
    threshold: float = parameter(
        spans.THRESHOLD, "For learned: the probability that a further sentence must pass.", ge=0, le=1
    )

    def input_types(self) -> tuple[str, ...]:
        return (*self.reads, uima.TOKEN, FACET) if self.method == "rali" else self.reads

    def annotate_topic(self, topic: Topic, models: Models, views: TopicViews) -> None:
        if self.method == "learned":
            features = TopicFeatures(topic, models.vocabulary)
            spans.rank_spans(features, models.classifier(files.SPANS), self.max_sentences, self.threshold)
            for citance in topic.citances:
                is_unrelated = not any(shared_terms(topic, citance, index) for index in citance.cited)
                citance.whole_work = is_unrelated or names_only(citance)
        else:
            spans.match_spans(topic, _similarity(topic, models))
        views.write_spans(topic)


class CitationSummary(TopicAnnotator):
    """Summarises the paper by Maximal Marginal Relevance, and groups its citances by what they cite.

    RALI's method quotes citances and then the paper, with its title as the query (section 4.3).
    """

    reads = (PAPER_SENTENCE, CITED_SPAN)
    uses = (CITANCE, FACET)
    writes = (CITATION_SUMMARY, PASSAGE)

    words: int | None = parameter(
        None, "The most words in a summary. By default 250, but a learned one ends once it has 140.", ge=1
    )
    trade_off: TradeOff | None = parameter(
        None,
        "Lambda: 1 for relevance alone, 0 for novelty alone. By default 0.9, or 0.3 for rali's citances.",
    )
    alternatives: list[TradeOff] = parameter([0.1, 0.3, 0.5, 0.7, 0.9], "Lambdas of further summaries.")
    citance_words: int = parameter(150, "For rali: the most words from citances.", ge=0)
    paper_trade_off: TradeOff = parameter(0.7, "For rali: lambda for the paper's sentences.")

    def input_types(self) -> tuple[str, ...]:
        return (*self.reads, uima.TOKEN) if self.method == "rali" else self.reads

    def is_done(self, view: Cas) -> bool:
        return False

    def annotate_topic(self, topic: Topic, models: Models, views: TopicViews) -> None:
        usual = 0.9 if self.method == "learned" else 0.3
        trade_offs = list(
            dict.fromkeys([usual if self.trade_off is None else self.trade_off, *self.alternatives])
        )
        if self.method == "learned":
            features = TopicFeatures(topic, models.vocabulary)
            topic.summaries = learned_summaries(
                features, models.classifier(files.SUMMARY), trade_offs, self.words
            )
        else:
            similarity, limits = _similarity(topic, models), (self.citance_words, self.words or MAX_WORDS)
            topic.summaries = [
                two_stage_summary(topic, similarity, (each, self.paper_trade_off), limits)
                for each in trade_offs
            ]
        topic.passages = group_citances(topic)
        views.write_summaries(topic)


def _similarity(topic: Topic, models: Models) -> Mihalcea:
    if not any(sentence.tagged for citance in topic.citances for sentence in citance.sentences):
        raise VeinsumError("the citances are not tagged; first run 'syntax' with 'view: citances'")
    return Mihalcea.of_topic(topic, models.wordnet)

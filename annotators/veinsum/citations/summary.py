"""Task 2: summaries by Maximal Marginal Relevance (Carbonell and Goldstein), RALI's equation 4."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from veinsum.citations.learned.features import TopicFeatures, share_of_best
from veinsum.citations.rali.mihalcea import Mihalcea
from veinsum.core.topic import ABSTRACT, TITLE_SID, Topic, TopicSummary
from veinsum.models.classifier import Classifier

MIN_RELEVANCE = 0.4
"""As a share of the best sentence's. A summary is left short rather than filled with scraps."""
MIN_WORDS = 6
MAX_WORDS = 250
ENOUGH_WORDS = 140
"""People who were allowed the task's 250 words wrote about 160."""

_LEANS_ON_CONTEXT = re.compile(
    r"(?:However|But|Thus|Therefore|Hence|Then|It|They|These|Those|Such|This(?! paper| work| article))\b"
    r"|(?:\w+ ){0,2}(?:he|him|she|them)\b|[^A-Z]"
)


@dataclass
class GrowingSummary:
    """A summary that grows, among some texts."""

    texts: Sequence[str]
    relevance: NDArray
    similarity_to: Callable[[int], NDArray]
    chosen: list[int] = field(default_factory=list)

    def extend(
        self, candidates: NDArray, trade_off: float, words: int, enough: int | None = None
    ) -> list[int]:
        """Add candidates that fit in a summary of so many words, until it has enough. Return those added."""
        lengths = np.array([len(text.split()) for text in self.texts])
        redundancy, candidates = np.zeros(len(lengths)), candidates.copy()
        already, unseen = len(self.chosen), list(self.chosen)
        while True:
            for index in unseen:
                redundancy = np.maximum(redundancy, self.similarity_to(index))
                candidates &= [text != self.texts[index] for text in self.texts]
            length = lengths[self.chosen].sum()
            candidates &= lengths <= words - length
            if not candidates.any() or length >= (enough or words):
                return self.chosen[already:]
            marginal = trade_off * self.relevance - (1 - trade_off) * redundancy
            unseen = [int(np.where(candidates, marginal, -np.inf).argmax())]
            self.chosen += unseen


def _below_title(topic: Topic) -> NDArray:
    return np.array([sentence.sid != TITLE_SID for sentence in topic.paper.sentences])


def two_stage_summary(
    topic: Topic, similarity: Mihalcea, trade_offs: tuple[float, float], limits: tuple[int, int]
) -> TopicSummary:
    """RALI's section 4.3: citances, then the paper's sentences, with its title or first sentence as query."""
    size = len(topic.paper.sentences)
    texts = [*(each.text for each in topic.paper.sentences), *(each.text for each in topic.citances)]
    selection = GrowingSummary(texts, similarity.to(0), similarity.to)
    citances = selection.extend(np.arange(len(texts)) >= size, trade_offs[0], min(limits))
    sentences = selection.extend(
        np.pad(_below_title(topic), (0, len(topic.citances))), trade_offs[1], limits[1]
    )
    return TopicSummary(trade_offs[0], [index - size for index in citances], sentences)


def learned_summaries(
    features: TopicFeatures, ranker: Classifier, trade_offs: Sequence[float], words: int | None
) -> list[TopicSummary]:
    """The paper's own sentences in its own order: its abstract, and those most like people's summaries."""
    texts = [sentence.text for sentence in features.topic.paper.sentences]
    in_abstract = np.array([sentence.section == ABSTRACT for sentence in features.topic.paper.sentences])
    whole = [len(text.split()) >= MIN_WORDS and not _LEANS_ON_CONTEXT.match(text) for text in texts]
    readable = _below_title(features.topic) & (in_abstract | whole)
    scores = ranker.scores(numbers=features.for_summary())[:, 0]
    relevance = share_of_best(scores.clip(1e-3) * readable) + (readable & in_abstract)

    def similarity_to(index: int) -> NDArray:
        return features.index.cosine([features.sentence_terms[index]])[0]

    summaries = []
    for trade_off in trade_offs:
        selection = GrowingSummary(texts, relevance, similarity_to)
        chosen = selection.extend(
            relevance >= MIN_RELEVANCE, trade_off, words or MAX_WORDS, words or ENOUGH_WORDS
        )
        summaries.append(TopicSummary(trade_off, [], sorted(chosen)))
    return summaries

"""Task 2: summaries by Maximal Marginal Relevance (Carbonell and Goldstein), RALI's equation 4."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from veinsum.citations.features import TopicFeatures, share_of_best
from veinsum.citations.mihalcea import Mihalcea
from veinsum.core.classifier import Classifier
from veinsum.core.topic import TITLE_SID, Topic, TopicSummary

MIN_RELEVANCE = 0.4
"""As a share of the best sentence's. A summary is left short rather than filled with scraps."""
MIN_WORDS = 6


@dataclass
class Selection:
    """A summary that grows, among some texts."""

    texts: Sequence[str]
    relevance: NDArray
    similarity_to: Callable[[int], NDArray]
    chosen: list[int] = field(default_factory=list)

    def extend(self, candidates: NDArray, trade_off: float, words: int) -> list[int]:
        """Add candidates while any fits in a summary of so many words, and return those added."""
        lengths = np.array([len(text.split()) for text in self.texts])
        redundancy, candidates = np.zeros(len(lengths)), candidates.copy()
        already, unseen = len(self.chosen), list(self.chosen)
        while True:
            for index in unseen:
                redundancy = np.maximum(redundancy, self.similarity_to(index))
                candidates &= [text != self.texts[index] for text in self.texts]
            candidates &= lengths <= words - lengths[self.chosen].sum()
            if not candidates.any():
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
    selection = Selection(texts, similarity.to(0), similarity.to)
    citances = selection.extend(np.arange(len(texts)) >= size, trade_offs[0], min(limits))
    sentences = selection.extend(
        np.pad(_below_title(topic), (0, len(topic.citances))), trade_offs[1], limits[1]
    )
    return TopicSummary(trade_offs[0], [index - size for index in citances], sentences)


def learned_summaries(
    features: TopicFeatures, ranker: Classifier, trade_offs: Sequence[float], words: int
) -> list[TopicSummary]:
    """The paper's own sentences in its own order. Relevance is learned from summaries by people."""
    texts = [sentence.text for sentence in features.topic.paper.sentences]
    readable = _below_title(features.topic) & [len(text.split()) >= MIN_WORDS for text in texts]
    scores = ranker.scores(numbers=features.for_summary())[:, 0]
    relevance = share_of_best(scores.clip(1e-3) * readable)

    def similarity_to(index: int) -> NDArray:
        return features.index.cosine([features.sentence_terms[index]])[0]

    summaries = []
    for trade_off in trade_offs:
        selection = Selection(texts, relevance, similarity_to)
        chosen = selection.extend(relevance >= MIN_RELEVANCE, trade_off, words)
        summaries.append(TopicSummary(trade_off, [], sorted(chosen)))
    return summaries

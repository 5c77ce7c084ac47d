"""Task 1A: which of the paper's sentences each citance refers to."""

import numpy as np

from veinsum.citations.learned.features import TopicFeatures
from veinsum.citations.rali.mihalcea import Mihalcea
from veinsum.core.topic import Topic
from veinsum.models.classifier import Classifier

MAX_SENTENCES = 4
THRESHOLD = 0.06


def citable(topic: Topic) -> np.ndarray:
    """An answer lists sentences by `sid`, so one that has none cannot be in it."""
    return np.array([bool(sentence.sid) for sentence in topic.paper.sentences])


def rank_spans(
    features: TopicFeatures, ranker: Classifier, limit: int = MAX_SENTENCES, threshold: float = THRESHOLD
) -> None:
    """The likeliest sentence, and the next few whose probability passes the threshold."""
    allowed = citable(features.topic)
    for citance, pairs in zip(features.topic.citances, features.pairs(), strict=True):
        scores = np.where(allowed, ranker.scores(numbers=pairs)[:, 0], -np.inf)
        odds = np.exp(scores - scores.max())
        chances = odds / odds.sum()
        best, *others = np.argsort(-chances, kind="stable")[:limit].tolist()
        citance.cited = [best, *(index for index in others if chances[index] > threshold)]
        citance.confidence = float(chances[best])


def match_spans(topic: Topic, similarity: Mihalcea) -> None:
    """RALI's section 4.2: the most similar sentence of the citance's facet, or of any where it has none."""
    sentences, allowed = topic.paper.sentences, citable(topic)
    for position, citance in enumerate(topic.citances, len(sentences)):
        same_facet = allowed & [sentence.facets[:1] == citance.facets[:1] for sentence in sentences]
        scores = similarity.to(position)[: len(sentences)]
        best = int(np.where(same_facet if same_facet.any() else allowed, scores, -1).argmax())
        citance.cited, citance.confidence = [best], float(scores[best])

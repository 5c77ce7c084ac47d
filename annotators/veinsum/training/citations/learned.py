"""Fits the span ranker, the facet classifier and the summary ranker."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression, Ridge

from veinsum.citations.learned.facets import facet_features
from veinsum.citations.learned.features import TopicFeatures
from veinsum.citations.learned.matching import bigrams
from veinsum.citations.terms import words
from veinsum.core.errors import VeinsumError
from veinsum.evaluation.citations import GoldTopic
from veinsum.models.classifier import Classifier, as_matrix, column_names
from veinsum.training.fitting import concatenated, fit

PENALTY = 300
"""The span ranker's features overlap heavily, and its examples are few."""


def fit_spans(topics: Sequence[GoldTopic], features: Sequence[TopicFeatures]) -> Classifier:
    """A softmax over each paper's sentences. A span weighs the square root of its length."""
    lists, targets = [], []
    for gold, each in zip(topics, features, strict=True):
        for pairs, cited in zip(each.pairs(), gold.cited, strict=True):
            if cited:
                lists.append(as_matrix(pairs, names := column_names(pairs)))
                targets.append(np.bincount(cited, minlength=len(lists[-1])) / np.sqrt(len(cited)))
    numbers, wanted = np.concatenate(lists), np.concatenate(targets).astype(np.float32)
    spread = numbers.std(axis=0) + 1e-3
    numbers = (numbers - numbers.mean(axis=0)) / spread
    sizes = np.array([len(each) for each in lists])
    starts = sizes.cumsum() - sizes
    importance = np.add.reduceat(wanted, starts).repeat(sizes)

    def loss(weights: NDArray) -> tuple[float, NDArray]:
        scores = numbers @ weights.astype(np.float32)
        scores -= np.maximum.reduceat(scores, starts).repeat(sizes)
        scores -= np.log(np.add.reduceat(np.exp(scores), starts)).repeat(sizes)
        gradient = (np.exp(scores) * importance - wanted) @ numbers + PENALTY * weights
        return PENALTY * weights @ weights / 2 - float(wanted @ scores), gradient

    weights = minimize(loss, np.zeros(len(spread)), jac=True, method="L-BFGS-B").x / spread
    return Classifier([], {}, [weights[:, None].astype(np.float32)], [np.zeros(1, np.float32)], names)


def fit_facets(topics: Sequence[GoldTopic]) -> Classifier:
    """Every facet weighs the same in all, or the classifier would answer "method" to everything."""
    examples = [
        (facet_features(citance.text, sentences), facet)
        for gold in topics
        for citance, sentences, facets in gold.faceted()
        for facet in facets
    ]
    estimator = LogisticRegression(alpha=50, class_weight="balanced", max_iter=300)
    return fit(estimator, [facet for _, facet in examples], [features for features, _ in examples])


def fit_summary(topics: Sequence[GoldTopic], features: Sequence[TopicFeatures]) -> Classifier:
    """Predicts the share of a sentence's bigrams that a person's summary of the paper has too."""
    numbers, shares = [], []
    for gold, each in zip(topics, features, strict=True):
        if wanted := Counter(bigrams(words(gold.summaries.get("human", "")))):
            numbers.append(each.for_summary())
            phrases = (Counter(bigrams(words(sentence.text))) for sentence in gold.topic.paper.sentences)
            shares += [(some & wanted).total() / (some.total() + 3) for some in phrases]
    if not numbers:
        raise VeinsumError("no topic has a summary to learn from; add some as summary/ID.human.txt")
    return fit(Ridge(100), shares, numbers=concatenated(numbers))

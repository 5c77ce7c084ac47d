"""Fits the default segmenter's two models: where clauses begin, and which ones resume others."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from veinsum.clauses import boundaries, links
from veinsum.clauses.tiling import prose_sentences
from veinsum.clauses.words import Words
from veinsum.core.classifier import Classifier, Features
from veinsum.core.document import Document
from veinsum.core.markers import trimmed
from veinsum.training.fitting import fit

LARGE_CORPUS = 5000
"""With fewer examples than this a linear model is fitted, and a feature counts even if it is seen once."""


def fit_odds(estimator: Any, answers: Sequence[bool], features: Features, **options: Any) -> Classifier:
    """A model of the odds of yes. A corpus so small that all its answers agree gives constant odds."""
    if len(set(answers)) == 2:
        options = options | {"min_count": 1} if len(answers) < LARGE_CORPUS else options
        return fit(estimator, answers, features, **options)
    odds = np.log([(sum(answers) + 0.5) / (len(answers) - sum(answers) + 0.5)]).astype(np.float32)
    return Classifier(["False", "True"], {}, [np.zeros((0, 1), np.float32)], [odds])


def maximum_entropy(answers: Sequence[bool], features: Features) -> Classifier:
    return fit_odds(
        LogisticRegression(C=1.0 if len(answers) >= LARGE_CORPUS else 10.0, max_iter=300), answers, features
    )


def boundary_examples(document: Document, lexical: bool) -> tuple[list[list[str]], list[bool]]:
    words = Words(document, prose_sentences(document))
    places = boundaries.candidates(words)
    first_words = {trimmed(document.tokens, clause).start for clause in document.clauses}
    return boundaries.features(words, places, lexical), [words.token[word] in first_words for word in places]


def train_boundaries(documents: Sequence[Document], language: str, seed: int = 0) -> Classifier:
    """Texts in other languages than `language` teach only what holds in all: the structure."""
    features, answers = [], []
    for document in documents:
        more_features, more_answers = boundary_examples(document, document.language == language)
        features += more_features
        answers += more_answers
    if len(answers) < LARGE_CORPUS:
        return maximum_entropy(answers, features)
    network = MLPClassifier(
        (48,), alpha=0.05, batch_size=256, learning_rate_init=0.002, max_iter=3, random_state=seed
    )
    model = fit_odds(network, answers, features, min_count=5)
    model.weights[0] = model.weights[0].astype(np.float16)  # halves the file and changes no figure
    return model


def train_links(documents: Sequence[Document]) -> Classifier | None:
    """From the texts that have interrupted clauses, if any has."""
    features, answers = [], []
    for document in documents:
        last_part: dict[int, int] = {}
        gold = set()
        for later, clause in enumerate(document.clauses):
            if clause.continues >= 0:
                gold.add((last_part.get(clause.continues, clause.continues), later))
                last_part[clause.continues] = later
        for pair, names in (
            links.candidate_pairs(document, Words(document, document.sentences)) if gold else ()
        ):
            features.append(names)
            answers.append(pair in gold)
    return maximum_entropy(answers, features) if len(set(answers)) == 2 else None

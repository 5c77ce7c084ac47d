"""Fits the default segmenter's two models: where clauses begin, and which ones resume others."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from veinsum.clauses.learned import boundaries, links
from veinsum.clauses.tiling import prose_sentences
from veinsum.clauses.words import Words
from veinsum.core.document import Document
from veinsum.models.classifier import Classifier, Features
from veinsum.pipeline.markers import trimmed
from veinsum.training.fitting import fit

LARGE_CORPUS = 5000
"""With fewer examples than this, a feature counts even if it is seen once."""


def maximum_entropy(
    answers: Sequence[bool],
    features: Features,
    c: float = 1.0,
    min_count: int = 2,
    weights: Sequence[float] | None = None,
) -> Classifier:
    """A model of the odds of yes. A corpus so small that all its answers agree gives constant odds."""
    if len(set(answers)) < 2:
        odds = np.log([(sum(answers) + 0.5) / (len(answers) - sum(answers) + 0.5)]).astype(np.float32)
        return Classifier(["False", "True"], {}, [np.zeros((0, 1), np.float32)], [odds])
    if len(answers) < LARGE_CORPUS:
        c, min_count = 5 * c, 1
    estimator = LogisticRegression(alpha=1 / c, solver="newton-cg")
    return fit(estimator, answers, features, weights=weights, min_count=min_count)


def boundary_examples(document: Document, lexical: bool) -> tuple[list[list[str]], list[bool]]:
    words = Words(document, prose_sentences(document))
    places = boundaries.candidates(words)
    first_words = {trimmed(document.tokens, clause).start for clause in document.clauses}
    return boundaries.features(words, places, lexical), [words.token[word] in first_words for word in places]


def train_boundaries(documents: Sequence[Document], language: str) -> Classifier:
    """Texts in other languages than `language` teach only what holds in all: the structure."""
    features, answers = [], []
    for document in documents:
        more_features, more_answers = boundary_examples(document, document.language == language)
        features += more_features
        answers += more_answers
    return maximum_entropy(answers, features, c=0.15, min_count=5)


def train_links(documents: Sequence[Document]) -> Classifier | None:
    """Learns from the texts that have interrupted clauses. Without any, there is no model."""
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

"""Term statistics and term vectors, from the text of papers."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from veinsum.citations.terms import terms
from veinsum.citations.vocabulary import TermVocabulary, unit_rows
from veinsum.core.topic import Paper
from veinsum.models.classifier import Floats

EMBEDDED_TERMS = 8000
DIMENSIONS = 128
WINDOW = 6


def build_vocabulary(papers: Sequence[Paper]) -> TermVocabulary:
    texts = [[term for sentence in paper.sentences for term in terms(sentence.text)] for paper in papers]
    counts = Counter(term for text in texts for term in set(text))
    kept = sorted((term for term in counts if counts[term] > 1), key=lambda term: (-counts[term], term))
    kept = kept or sorted(counts)
    rows = {term: row for row, term in enumerate(kept)}
    size = min(len(rows), EMBEDDED_TERMS)
    stream = np.array([rows.get(term, size) for text in texts for term in text], np.int32)
    paper_counts = np.array([counts[term] for term in kept], np.int32)
    return TermVocabulary(rows, paper_counts, len(papers), _vectors(stream[stream < size], size))


def _vectors(stream: np.ndarray, size: int) -> Floats:
    """The SVD of positive pointwise mutual information (Levy, Goldberg and Dagan, 2015)."""
    together = sparse.csr_matrix((size, size), dtype=np.float32)
    for distance in range(1, WINDOW + 1):
        left, right = stream[:-distance], stream[distance:]
        together += sparse.csr_matrix((np.ones(len(left), np.float32), (left, right)), (size, size))
    together = (together + together.T).tocoo()
    totals = np.asarray(together.sum(axis=1)).ravel()
    context = totals**0.75 / (totals**0.75).sum()
    together.data = np.maximum(np.log(together.data / totals[together.row] / context[together.col]), 0)
    left, values, _ = randomized_svd(together.tocsr(), min(DIMENSIONS, size), n_iter=4, random_state=0)
    vectors = unit_rows(left * np.sqrt(values))
    return unit_rows(vectors - vectors.mean(axis=0))

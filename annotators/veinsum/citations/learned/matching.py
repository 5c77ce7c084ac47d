"""How well some texts match each sentence of a paper, by several measures."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from veinsum.citations.vocabulary import TermVocabulary, inverse_frequency, unit_rows
from veinsum.models.classifier import Floats

Terms = Sequence[str]


def bigrams(terms: Terms) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(terms)]


def character_grams(terms: Terms) -> list[str]:
    """These still match where OCR has split, joined or misread a word."""
    letters = "".join(terms)
    return [letters[start : start + 4] for start in range(len(letters) - 3)]


class Index:
    """An inverted index of some sentences. Each measure gives a row a query and a column a sentence."""

    def __init__(self, sentences: Sequence[Terms], rarity: Callable[[Terms], Floats] | None = None) -> None:
        """`rarity` weighs terms; by default, by how few of the sentences have them."""
        self.size = len(sentences)
        self.columns: dict[str, int] = {}
        cells = [
            (self.columns.setdefault(term, len(self.columns)), row, count)
            for row, sentence in enumerate(sentences)
            for term, count in Counter(sentence).items()
        ]
        table = np.array(cells, np.intp).reshape(-1, 3)
        columns, self._rows, self._counts = table[np.argsort(table[:, 0], kind="stable")].T
        self._starts = np.searchsorted(columns, np.arange(len(self.columns) + 1))
        spread = np.diff(self._starts)
        self.idf = rarity(list(self.columns)) if rarity else inverse_frequency(spread, self.size)
        weights = (1 + np.log(self._counts)) * self.idf[columns]
        self._unit_weights = weights / np.sqrt(np.bincount(self._rows, weights**2, self.size))[self._rows]
        lengths = np.bincount(self._rows, self._counts, self.size)
        self._saturated = self._counts / (self._counts + 0.48 + 0.72 * lengths[self._rows] / lengths.mean())

    def bm25(self, queries: Sequence[Terms]) -> Floats:
        return self._match(queries, self._saturated, unit=False)

    def cosine(self, queries: Sequence[Terms]) -> Floats:
        return self._match(queries, self._unit_weights, unit=True)

    def _match(self, queries: Sequence[Terms], weights: np.ndarray, unit: bool) -> Floats:
        scores = np.zeros((len(queries), self.size), np.float32)
        for row, query in enumerate(queries):
            columns = np.array(
                sorted({self.columns[term] for term in query if term in self.columns}), np.intp
            )
            idf, sizes = self.idf[columns], self._starts[columns + 1] - self._starts[columns]
            cells = np.arange(sizes.sum()) + np.repeat(
                self._starts[columns] - np.cumsum(sizes) + sizes, sizes
            )
            query_weights = np.repeat(idf / np.linalg.norm(idf) if unit else idf, sizes)
            scores[row] = np.bincount(self._rows[cells], weights[cells] * query_weights, self.size)
        return scores


class Meanings:
    """Matches terms that differ but keep the same company."""

    def __init__(self, sentences: Sequence[Terms], vocabulary: TermVocabulary) -> None:
        self.vocabulary = vocabulary
        self.centres = self._centres(sentences)

    def cosine(self, queries: Sequence[Terms]) -> Floats:
        return self._centres(queries) @ self.centres.T

    def _centres(self, texts: Sequence[Terms]) -> Floats:
        return unit_rows(
            np.array([self.vocabulary.idf(text) @ self.vocabulary.embed(text) for text in texts])
        )

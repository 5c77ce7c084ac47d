"""RALI's section 4.1: the lexicon, the facet histograms, and the genetic search for the words that count."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from veinsum.citations.rali.histograms import Histograms
from veinsum.citations.terms import stem, stems, terms, words
from veinsum.core.topic import FACETS, Paper

LEXICON_SIZE = 1627
"""That of Drouin's lexicon, which the paper used."""
FOLDS = 5
_BATCH = 500


def derive_lexicon(papers: Sequence[Paper], other_fields: Sequence[str]) -> list[str]:
    """Words that are spread most evenly over the papers, among those that other fields' prose uses too."""
    texts = [[word for sentence in paper.sentences for word in words(sentence.text)] for paper in papers]
    forms = Counter(word for text in texts for word in text if word.isalpha() and len(word) > 2)
    forms = Counter({form: count for form, count in forms.items() if terms(form)})
    spread = Counter(root for text in texts for root in set(map(stem, text)))
    elsewhere = Counter(term for text in other_fields for term in set(terms(text)))
    totals: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for form, count in forms.most_common():
        totals[stem(form)] += count
        spellings.setdefault(stem(form), form)

    def evenness(root: str) -> float:
        """The papers that have it, against those that would if it fell at random."""
        return spread[root] / (len(papers) * -np.expm1(-totals[root] / len(papers)))

    shared = [root for root in spellings if elsewhere[root] > 1 and spread[root] > len(papers) / 50]
    return sorted(spellings[root] for root in sorted(shared, key=evenness, reverse=True)[:LEXICON_SIZE])


@dataclass(frozen=True)
class FacetExample:
    text: str
    facet: str
    fold: int


@dataclass(frozen=True)
class LexiconSearch:
    generations: int = 25
    population: int = 10_000
    """A tenth of it survives each generation."""
    seed: int = 0


def fit_histograms(
    examples: Sequence[FacetExample], lexicon: Collection[str] | None, search: LexiconSearch
) -> Histograms:
    """With no lexicon every word may count, and with no generations every word of the lexicon does."""
    texts = [stems(example.text) for example in examples]
    rows = {word: row for row, word in enumerate(sorted({word for text in texts for word in text}))}
    cells = np.array([(at, rows[word]) for at, text in enumerate(texts) for word in text]).T
    uses = sparse.csr_matrix((np.ones(cells.shape[1], np.int32), cells), (len(texts), len(rows)))
    facets = np.array([FACETS.index(example.facet) for example in examples])
    subset = [word for word in rows if lexicon is None or word in lexicon]
    if search.generations and subset:
        folds = np.array([example.fold for example in examples])
        best = evolve(Fitness(uses[:, [rows[word] for word in subset]], facets, folds), len(subset), search)
        subset = [word for word, kept in zip(subset, best, strict=True) if kept]
    return Histograms(rows, _histograms(uses, facets), frozenset(subset))


def _histograms(uses: sparse.csr_matrix, facets: NDArray) -> NDArray:
    return uses.T @ np.eye(len(FACETS), dtype=np.int32)[facets]


class Fitness:
    """The cross-validated success rate of many word subsets at once.

    A facet's score is linear in the subset, so one sparse product scores every example under every subset.
    """

    def __init__(self, uses: sparse.csr_matrix, facets: NDArray, folds: NDArray) -> None:
        held_out = [folds == fold for fold in np.unique(folds)]
        histograms = [_histograms(uses[~held], facets[~held]) for held in held_out]
        blocks = [
            uses[held].multiply(counts[:, facet])
            for facet in range(len(FACETS))
            for held, counts in zip(held_out, histograms, strict=True)
        ]
        self.weights = sparse.vstack(blocks, format="csr", dtype=np.float32)
        self.weights.eliminate_zeros()
        self.facets = np.concatenate([facets[held] for held in held_out])

    def __call__(self, subsets: NDArray) -> NDArray:
        batches = (subsets[start : start + _BATCH] for start in range(0, len(subsets), _BATCH))
        return np.concatenate([self._success(batch) for batch in batches])

    def _success(self, subsets: NDArray) -> NDArray:
        scores = (self.weights @ subsets.T.astype(np.float32, order="C")).reshape(
            len(FACETS), -1, len(subsets)
        )
        scores -= np.arange(len(FACETS), dtype=np.float32)[:, None, None] / 8  # the earlier facet wins a tie
        return (scores[self.facets, np.arange(len(self.facets))] == scores.max(axis=0)).mean(axis=0)


def evolve(fitness: Fitness, size: int, search: LexiconSearch) -> NDArray:
    """The fittest mask over `size` words. A child adds a word, removes one, or unites two parents."""
    random = np.random.default_rng(search.seed)
    kept = max(search.population // 10, 1)
    brood = max((search.population - kept) // 3, 1)
    # Densities vary over orders of magnitude, since a few common words drown all the others.
    parents = random.random((kept, size)) < 10 ** random.uniform(-2, 0, (kept, 1))
    scores = fitness(parents)
    for _ in range(search.generations):
        added, removed, left, right = parents[random.integers(kept, size=(4, brood))]
        draws = random.integers(1, 1 << 16, (brood, size), np.uint16)
        added[np.arange(brood), (draws * ~added).argmax(axis=1)] = True
        removed[np.arange(brood), (draws * removed).argmax(axis=1)] = False
        children = np.vstack([added, removed, left | right])
        scores = np.append(scores, fitness(children))
        fittest = np.argsort(-scores, kind="stable")[:kept]
        parents, scores = np.vstack([parents, children])[fittest], scores[fittest]
    return parents[scores.argmax()]

"""What a corpus of papers says of each term: how rare it is, and which terms keep its company."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from veinsum.models.classifier import Floats, load_arrays, save_arrays


def pack(names: Iterable[str]) -> NDArray[np.uint8]:
    """Strings as one array of bytes, which is far smaller than an array of strings."""
    return np.frombuffer("\n".join(names).encode(), np.uint8)


def unpack(packed: NDArray) -> list[str]:
    return packed.tobytes().decode().splitlines()


def unit_rows(matrix: NDArray) -> Floats:
    return (matrix / np.maximum(np.linalg.norm(matrix, axis=1, keepdims=True), 1e-9)).astype(np.float32)


def inverse_frequency(counts: NDArray, documents: int) -> Floats:
    return np.log((documents + 1) / (counts + 0.5)).astype(np.float32)


@dataclass
class TermVocabulary:
    rows: dict[str, int]
    """The commonest terms come first, and only they have vectors."""
    paper_counts: NDArray
    papers: int
    vectors: Floats

    def idf(self, terms: Sequence[str]) -> Floats:
        counts = [self.paper_counts[self.rows[term]] if term in self.rows else 1 for term in terms]
        return inverse_frequency(np.array(counts), self.papers)

    def embed(self, terms: Sequence[str]) -> Floats:
        """A unit vector for each term, or zeros."""
        rows = np.array([self.rows.get(term, len(self.vectors)) for term in terms], np.intp)
        known = rows < len(self.vectors)
        return self.vectors[rows * known] * known[:, None]

    def save(self, path: Path) -> None:
        vectors = np.round(self.vectors * 127).astype(np.int8)
        counts = {"paper_counts": self.paper_counts, "papers": np.array(self.papers)}
        save_arrays(path, terms=pack(self.rows), vectors=vectors, **counts)


def load_vocabulary(path: Path) -> TermVocabulary:
    arrays = load_arrays(path)
    rows = {term: row for row, term in enumerate(unpack(arrays["terms"]))}
    return TermVocabulary(
        rows, arrays["paper_counts"], int(arrays["papers"]), unit_rows(arrays["vectors"] / 127)
    )

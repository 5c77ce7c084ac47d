"""RALI's facet identification (section 4.1): a histogram of lexicon words for each facet."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from numpy.typing import NDArray

from veinsum.citations.terms import stems
from veinsum.citations.vocabulary import pack, unpack
from veinsum.core.errors import VeinsumError
from veinsum.core.topic import FACETS
from veinsum.models.classifier import load_arrays, save_arrays
from veinsum.storage.decoding import decode


@dataclass
class Histograms:
    rows: dict[str, int]
    counts: NDArray
    """A row a word of the training texts, a column a facet."""
    subset: frozenset[str]
    """The words that count."""

    def facet(self, text: str, lexicon: Collection[str] | None = None) -> str:
        """The facet whose histogram sums highest over the text's words. Method wins a tie."""
        counted = self.subset if lexicon is None else lexicon
        rows = [self.rows[word] for word in stems(text) if word in counted and word in self.rows]
        return FACETS[self.counts[rows].sum(axis=0).argmax()]

    def save(self, path: Path) -> None:
        save_arrays(path, words=pack(self.rows), counts=self.counts, subset=pack(sorted(self.subset)))


def load_histograms(path: Path) -> Histograms:
    arrays = load_arrays(path)
    rows = {word: row for row, word in enumerate(unpack(arrays["words"]))}
    return Histograms(rows, arrays["counts"], frozenset(unpack(arrays["subset"])))


def read_lexicon(path: Path) -> frozenset[str]:
    """The stems of a list of words, with # for comments."""
    lines = decode(path.read_bytes(), str(path)).splitlines()
    if lexicon := frozenset(word for line in lines for word in stems(line.partition("#")[0])):
        return lexicon
    raise VeinsumError(f"{path}: the lexicon is empty; write one word a line")

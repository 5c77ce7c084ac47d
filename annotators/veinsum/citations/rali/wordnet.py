"""WordNet's hierarchy as a table, and Wu and Palmer's similarity for whole arrays of synsets."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from veinsum.citations.vocabulary import pack, unpack
from veinsum.models.classifier import Floats, load_arrays, save_arrays

PARTS_OF_SPEECH = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
_NOUN = ord("n")


@dataclass
class WordNet:
    """Synsets are numbered in the order of their names, by which NLTK chooses between equal subsumers."""

    first_senses: dict[str, int]
    """By lemma and part of speech, as in `parse.v`."""
    parts: NDArray[np.uint8]
    parent_starts: NDArray
    parents: NDArray
    paper_counts: NDArray
    papers: int

    def __post_init__(self) -> None:
        self._ancestors: dict[int, dict[int, int]] = {}

    def parents_of(self, synset: int) -> list[int]:
        return self.parents[self.parent_starts[synset] : self.parent_starts[synset + 1]].tolist()

    def ancestors(self, synset: int) -> dict[int, int]:
        """The synset and its hypernyms, each with the fewest steps up to it."""
        if synset not in self._ancestors:
            steps, queue = {synset: 0}, [synset]
            for lower in queue:
                for parent in self.parents_of(lower):
                    if parent not in steps:
                        steps[parent] = steps[lower] + 1
                        queue.append(parent)
            self._ancestors[synset] = steps
        return self._ancestors[synset]

    def wu_palmer(self, synsets: Sequence[int]) -> Floats:
        """NLTK's `wup_similarity` of each of some distinct synsets to each; 0 across parts of speech.

        Every ancestor fills in the block of pairs under it, from the top down, so the lowest is the last.
        """
        parts = self.parts[list(synsets)]
        # All but nouns hang from a made-up root, which NLTK prefers to a real one.
        to_root = np.array([max(self.ancestors(synset).values()) + 1 for synset in synsets], np.float32)
        similarity = (parts[:, None] == parts) * 2 / (to_root[:, None] + to_root + 2).astype(np.float32)
        rooted_apart = parts != _NOUN
        below, levels = defaultdict(list), defaultdict(list)
        for row, synset in enumerate(synsets):
            for ancestor in self.ancestors(synset):
                below[ancestor].append(row)
        for ancestor in sorted(below, reverse=True):
            levels[self._min_depth(ancestor)].append(ancestor)
        own_rows = {synset: row for row, synset in enumerate(synsets)}
        for level, ancestors in sorted(levels.items()):
            halves = {a: self._half_lengths(a, [synsets[row] for row in below[a]]) for a in ancestors}
            for ancestor, (depth, lengths) in halves.items():
                if level or not rooted_apart[below[ancestor][0]]:
                    block = np.ix_(below[ancestor], below[ancestor])
                    similarity[block] = 2 * depth / (lengths[:, None] + lengths)
            for ancestor, (depth, lengths) in halves.items():
                if ancestor in own_rows:  # among equals, a synset is its own subsumer
                    similarity[own_rows[ancestor], below[ancestor]] = 2 * depth / (depth + lengths)
        return similarity.astype(np.float32)

    def _half_lengths(self, subsumer: int, synsets: list[int]) -> tuple[int, Floats]:
        """The subsumer's depth, and for each synset that depth plus the shortest path between the two."""
        depth, above = self._max_depth(subsumer) + 1, self.ancestors(subsumer).items()
        paths = [min(up[node] + down for node, down in above) for up in map(self.ancestors, synsets)]
        return depth, np.array(paths, np.float32) + depth

    def _min_depth(self, synset: int) -> int:
        tops = (steps for node, steps in self.ancestors(synset).items() if not self.parents_of(node))
        return min(tops, default=0)

    def _max_depth(self, synset: int) -> int:
        depth, frontier = 0, {synset}
        while depth < len(self.ancestors(synset)):  # WordNet 3.0 has a cycle
            if not (frontier := {parent for node in frontier for parent in self.parents_of(node)}):
                break
            depth += 1
        return depth

    def save(self, path: Path) -> None:
        save_arrays(
            path,
            lemmas=pack(self.first_senses),
            senses=np.diff(list(self.first_senses.values()), prepend=0).astype(np.int32),
            parts=self.parts,
            parent_counts=np.diff(self.parent_starts).astype(np.uint8),
            parents=self.parents,
            paper_counts=self.paper_counts,
            papers=np.array(self.papers),
        )


def load_wordnet(path: Path) -> WordNet:
    arrays = load_arrays(path)
    return WordNet(
        dict(zip(unpack(arrays["lemmas"]), arrays["senses"].cumsum().tolist(), strict=True)),
        arrays["parts"],
        np.append(0, arrays["parent_counts"].cumsum(dtype=np.intp)),
        arrays["parents"],
        arrays["paper_counts"],
        int(arrays["papers"]),
    )

"""Some expressions and their pairs, as the ranker's network reads them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

from veinsum.anaphora.expressions import Expression
from veinsum.anaphora.learned.pairs import Pairs


@dataclass
class RankerInput:
    """Only the expressions that are in some pair, numbered afresh."""

    rows: NDArray[np.int64]
    """[expression, cue]: rows of the embeddings. Row 0 is empty."""
    tokens: NDArray[np.int64]
    """[first, head, last; expression]"""
    pairs: NDArray[np.int64]
    """[anaphor, antecedent; pair]"""

    @classmethod
    def of(
        cls, pairs: Pairs, cues: Sequence[Sequence[str]], tokens: NDArray, vocabulary: Mapping[str, int]
    ) -> RankerInput:
        used, places = np.unique(np.stack([pairs.anaphors, pairs.antecedents]), return_inverse=True)
        chosen = [cues[number] for number in used.tolist()]
        counts = np.fromiter(map(len, chosen), np.intp)
        rows = np.zeros((len(used), counts.max(initial=1)), np.int64)
        found = map(vocabulary.get, chain.from_iterable(chosen), repeat(0))
        rows[np.arange(rows.shape[1]) < counts[:, None]] = np.fromiter(found, np.int64)
        return cls(rows, tokens[:, used], places.reshape(2, -1))

    def own_vectors(self, vectors: NDArray) -> dict[str, NDArray]:
        """The vectors of these expressions' tokens alone, and `tokens` counted among those."""
        first, _, last = self.tokens
        lengths = last - first + 1
        shifts = first - (lengths.cumsum() - lengths)
        chosen = vectors[np.arange(lengths.sum()) + np.repeat(shifts, lengths)]
        return {"vectors": chosen.astype(np.float32), "tokens": self.tokens - shifts}


def token_places(expressions: Sequence[Expression], knows_language: bool) -> NDArray[np.int64]:
    """[first, head, last; expression]: the tokens whose vectors stand for it.

    In a language that the ranker has not learned, a pronoun's vector misleads: Polish `on` would look like
    English `he` where it means a table. So there, as for a dropped subject, its governor is read instead.
    """
    places = [
        (each.start, each.head, each.stop - 1)
        if knows_language or each.features["TYPE"] != "pronoun"
        else (each.governor,) * 3
        for each in expressions
    ]
    return np.array(places, np.int64).T

"""What the reading model sees of a text, as arrays. Training needs only these, not the text."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

NEIGHBOURS = (*range(-8, 0), *range(1, 6))
CANDIDATES = len(NEIGHBOURS) + 8
"""How many sentences are considered as what one needs: its neighbours, and those that it is tied to."""
WORD_ROWS, TAG_ROWS = 1 << 15, 1 << 12
"""Words and tags are hashed into tables of these sizes."""
JUDGEMENTS = ("ideal", "rank", "point", "debris", "dangles", "misleads", "worth")


@dataclass
class ReadingInputs:
    numbers: NDArray
    """One row a sentence."""
    starts: NDArray
    """The first token of each sentence, and the number of tokens."""
    words: NDArray
    """For each token, its row among the words and its row among the tags."""
    candidates: NDArray
    """For each sentence, those that it may need, or -1."""
    pairs: NDArray
    """For each of those candidates, a row of numbers."""

    def part(self, sentences: NDArray) -> tuple[dict[str, NDArray], NDArray]:
        """The network's arguments for some sentences, in order, and the tokens that these are made of."""
        sizes = np.diff(self.starts)[sentences]
        firsts = np.cumsum(sizes) - sizes
        owners = np.repeat(np.arange(len(sentences)), sizes)
        tokens = np.arange(len(owners)) + (self.starts[sentences] - firsts)[owners]
        wanted = self.candidates[sentences]
        places = np.searchsorted(sentences, wanted).clip(max=len(sentences) - 1)
        return {
            "numbers": self.numbers[sentences].astype(np.float32),
            "words": self.words[tokens].astype(np.int64),
            "owners": owners,
            "openings": firsts[:, None] + np.minimum(np.arange(2), sizes[:, None] - 1),
            "candidates": np.where(sentences[places] == wanted, places, -1),
            "pairs": self.pairs[sentences].astype(np.float32).reshape(-1, self.pairs.shape[-1]),
        }, tokens

"""Pretrained word vectors, cut down to the few megabytes that a model carries."""

from itertools import islice
from pathlib import Path

import numpy as np

from veinsum.core.errors import VeinsumError
from veinsum.preprocess.learned.words import WordVectors, plain, word_key

WIDTH = 64
MOST_ROWS, MOST_WORDS = 30_000, 400_000


def read_vectors(path: Path | None) -> WordVectors:
    """A model's own vectors, or the first of those in a fastText or word2vec text file."""
    if path is None or path.suffix == ".npz":
        return WordVectors.load(path)
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        lines = [cells for line in islice(file, MOST_ROWS) if len(cells := line.rstrip().split(" ")) > 2]
    try:
        table = np.array([cells[1:] for cells in lines], np.float32).reshape(len(lines), -1)
    except ValueError:
        raise VeinsumError(f"{path}: not word vectors; give a word and its numbers on each line") from None
    return compact({cells[0]: row for row, cells in enumerate(lines)}, table)


def compact(rows: dict[str, int], table: np.ndarray) -> WordVectors:
    """Principal components of the table in 8 bits, for the first (commonest) of the words."""
    used = {row: index for index, row in enumerate(list(dict.fromkeys(rows.values()))[:MOST_ROWS])}
    vectors = table[list(used)].astype(np.float64)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    vectors -= vectors.mean(0)
    variances, axes = np.linalg.eigh(vectors.T @ vectors)
    vectors = vectors @ axes[:, -WIDTH:] / variances[-WIDTH:].clip(1e-9) ** 0.25
    vectors *= 0.7 * WordVectors.SCALE / vectors.std()
    row_of: dict[int, int] = {}
    for word, row in rows.items():
        if row in used and len(row_of) < MOST_WORDS:
            row_of.setdefault(word_key(plain(word)), used[row])
    keys = sorted(row_of)
    return WordVectors(
        np.array(keys, np.uint32),
        np.array([row_of[key] for key in keys], np.uint16),
        vectors.round().clip(-127, 127).astype(np.int8),
    )

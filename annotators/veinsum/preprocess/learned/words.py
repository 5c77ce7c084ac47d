"""What the network sees of a word: its spelling features and its pretrained vector."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from veinsum.core.errors import VeinsumError
from veinsum.models.classifier import load_arrays, save_arrays

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

# Marks and letters that are typed in several ways for the same thing.
TYPOGRAPHY = str.maketrans(
    dict.fromkeys("“”„‟«»″", '"')
    | dict.fromkeys("‘’‚‹›`´ʼ′", "'")
    | dict.fromkeys("‐‑−", "-")
    | dict.fromkeys("–―‒", "—")
    | dict(zip("şţŞŢѝ", "șțȘȚй", strict=True))
    | {"…": "..."}
)
DIGITS = re.compile(r"\d")
RUNS = re.compile(r"(.)\1\1+")
SHORTEST_PREFIX, LONGEST_PREFIX = 3, 14
MOST_REMEMBERED = 30_000


@lru_cache(maxsize=1 << 16)
def plain(word: str) -> str:
    """The word with one kind of quotation mark, apostrophe, dash and comma below."""
    return word.translate(TYPOGRAPHY).replace("''", '"')


@lru_cache(maxsize=1 << 14)
def shape(word: str) -> str:
    """`Xxx` for `Curie`, `00.0` for `1234.5`."""
    if word.isalpha() and word.islower():
        return "xx"
    classes = ("X" if c.isupper() else "x" if c.isalpha() else "0" if c.isdigit() else c for c in word[:16])
    return RUNS.sub(r"\1\1", "".join(classes))


def spelling_features(word: str) -> tuple[str, ...]:
    """The word itself first, then its shape, suffixes and prefixes."""
    low = word.lower() if word.isalpha() else DIGITS.sub("0", word.lower())
    return (
        "w" + low,
        "x" + shape(word),
        "1" + low[-1:],
        "2" + low[-2:],
        "3" + low[-3:],
        "4" + low[-4:],
        "6" + low[-6:],
        "b" + low[:2],
        "d" + low[:4],
        "f" + low[:6],
    )


def feature_rows(words: list[str], row_of: dict[str, int]) -> Integers:
    """For each word, its features' rows in the embedding table; row 0 stands for an unknown one."""
    rows = [row_of.get(feature, 0) for word in words for feature in spelling_features(word)]
    return np.array(rows, dtype=np.int64).reshape(len(words), -1)


def word_key(word: str) -> int:
    return crc32(word.encode(errors="replace"))


@dataclass(frozen=True)
class WordVectors:
    """Frozen vectors: the word with the i-th of the sorted `keys` has row `rows[i]` of `table`."""

    keys: NDArray[np.uint32]
    rows: NDArray[np.uint16]
    table: NDArray[np.int8]

    SCALE = 32

    @classmethod
    def load(cls, path: Path | None) -> WordVectors:
        """The vectors of a file, or none at all."""
        if path is None:
            return cls(np.zeros(1, np.uint32), np.zeros(1, np.uint16), np.zeros((1, 0), np.int8))
        arrays = load_arrays(path)
        if set(arrays) != {"keys", "rows", "table"}:
            raise VeinsumError(f"{path}: not word vectors; give a model's vectors.npz or a .vec file")
        return cls(**arrays)

    def save(self, path: Path) -> None:
        save_arrays(path, keys=self.keys, rows=self.rows, table=self.table)

    def __call__(self, words: list[str]) -> Floats:
        """Each word's vector, or else its longest known prefix's; the last column says which."""
        found = np.zeros((len(words), self.table.shape[1] + 1), np.float32)
        missing = np.arange(len(words))
        missing = self._fill(found, missing, words)
        for spell in str.lower, str.capitalize:
            missing = self._fill(found, missing, [spell(words[i]) for i in missing.tolist()])
        found[missing, -1] = 1
        for size in range(LONGEST_PREFIX, SHORTEST_PREFIX - 1, -1):
            missing = self._fill(found, missing, [words[i][:size] for i in missing.tolist()])
        return found

    def _fill(self, found: Floats, wanted: Integers, words: list[str]) -> Integers:
        keys = np.fromiter(map(word_key, words), np.uint32, len(words))
        places = np.minimum(self.keys.searchsorted(keys), len(self.keys) - 1)
        known = self.keys[places] == keys
        found[wanted[known], :-1] = self.table[self.rows[places[known]]] / self.SCALE
        return wanted[~known]


class WordEmbedder:
    """A word as the network reads it: the sum of its spelling features' rows, then its pretrained vector."""

    def __init__(
        self, features: list[str], table: NDArray[np.int8], scales: Floats, vectors: WordVectors
    ) -> None:
        self.row_of = dict(zip(features, range(len(features)), strict=True))
        self.table, self.scales, self.vectors = table, scales.astype(np.float32), vectors
        self.columns = [f"spelling[{table.shape[1]}]", f"vector[{vectors.table.shape[1] + 1}]"]
        self.embedded: dict[str, Floats] = {}

    def __call__(self, words: list[str]) -> Floats:
        known = self.embedded = self.embedded if len(self.embedded) < MOST_REMEMBERED else {}
        if new := [word for word in dict.fromkeys(words) if word not in known]:
            spelled = [plain(word) for word in new]
            rows = feature_rows(spelled, self.row_of)
            spelling = (self.scales[rows][..., None] * self.table[rows]).sum(1)
            known.update(zip(new, np.hstack([spelling, self.vectors(spelled)]), strict=True))
        return np.array([known[word] for word in words])

    def knows(self, word: str) -> bool:
        """Whether training met the word often enough to learn it."""
        return spelling_features(plain(word))[0] in self.row_of

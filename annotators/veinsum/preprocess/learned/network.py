"""The network that tags, parses and finds names, run with numpy.

Words are embedded by their spelling and a pretrained vector, and read by three bidirectional LSTM
layers. Tags and names come from the second; arcs from the third, by the biaffine scorer of Dozat
and Manning (2017) with a term for distance. A word that is its own head is the root.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from veinsum.preprocess.learned.decoding import best_names, best_tree
from veinsum.preprocess.learned.words import (
    Floats,
    Integers,
    WordVectors,
    feature_rows,
    plain,
    spelling_features,
)

CATEGORIES = ("PER", "LOC", "ORG")
NAME_TAGS = ("O", *(f"{place}-{category}" for place in "BI" for category in CATEGORIES))
LINKING_WORDS = ("ADP", "CCONJ", "DET", "SCONJ")  # no name ends in one
DISTANCES = (-24, -15, -10, -7, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 8, 11, 16, 25)
LONGEST_SENTENCE = 200
MOST_REMEMBERED = 30_000


def distance_classes(size: int) -> Integers:
    """[dependent, head]: the interval of DISTANCES in which the step from one to the other lies."""
    places = np.arange(size)
    return np.searchsorted(DISTANCES, places - places[:, None], side="right")


DISTANCE_CLASSES = distance_classes(LONGEST_SENTENCE)


@dataclass(frozen=True)
class Labels:
    """What the rows of the network's tables stand for. A tag is a UPOS with its features."""

    features: list[str]
    tags: list[tuple[str, str]]
    relations: list[str]
    has_names: bool

    @cached_property
    def pos(self) -> list[str]:
        return sorted({pos for pos, _ in self.tags})

    @cached_property
    def tag_parts(self) -> Floats:
        """[part, tag]: a tag scores the sum of its parts, so rare tags learn from common ones."""
        parts = [[pos, *morph.split("|")] for pos, morph in self.tags]
        names = dict.fromkeys(self.pos + sorted({part for tag in parts for part in tag}))
        row_of = {name: row for row, name in enumerate(names)}
        matrix = np.zeros((len(row_of), len(parts)), np.float32)
        for column, tag in enumerate(parts):
            matrix[[row_of[part] for part in tag], column] = 1
        return matrix


@dataclass(frozen=True)
class Analysis:
    """Of consecutive sentences, a value a word. Heads and names count words from the first one."""

    tags: list[tuple[str, str]]
    heads: list[int]
    relations: list[str]
    names: list[tuple[int, int, str]]


class Network:
    def __init__(self, labels: Labels, arrays: dict[str, np.ndarray], vectors: WordVectors) -> None:
        self.labels, self.vectors = labels, vectors
        self.row_of = {feature: row for row, feature in enumerate(labels.features)}
        self.embedded: dict[str, Floats] = {}
        self.embeddings = arrays["embeddings"]
        self.weights: dict[str, Floats] = {
            name: array.astype(np.float32) for name, array in arrays.items() if name != "embeddings"
        }

    def analyse(self, words: list[str], lengths: list[int]) -> Analysis:
        """Analyse sentences of the given lengths, none above LONGEST_SENTENCE, in one batch."""
        packing = Packing(np.array(lengths))
        states = self._read(0, self._embed(words), packing)
        states += self._read(1, states, packing)
        tags, names = self._tag(states, packing)
        states += self._read(2, states, packing)
        return Analysis(tags, *self._parse(states, packing), names)

    def knows(self, word: str) -> bool:
        """Whether training met the word often enough to learn it."""
        return spelling_features(plain(word))[0] in self.row_of

    def _layer(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self.weights[f"{name}.weight"]
        outputs += self.weights[f"{name}.bias"]
        return outputs

    def _embed(self, words: list[str]) -> Floats:
        known = self.embedded = self.embedded if len(self.embedded) < MOST_REMEMBERED else {}
        if new := [word for word in dict.fromkeys(words) if word not in known]:
            spelled = [plain(word) for word in new]
            rows = feature_rows(spelled, self.row_of)
            spelling = (self.weights["scales"][rows][..., None] * self.embeddings[rows]).sum(1)
            known.update(zip(new, np.hstack([spelling, self.vectors(spelled)]), strict=True))
        return np.array([known[word] for word in words])

    def _read(self, layer: int, inputs: Floats, packing: "Packing") -> Floats:
        """One bidirectional LSTM layer, both directions and all sentences in step.

        The gates' weights are stored halved, so that one tanh serves for their sigmoids too.
        """
        recurrent = self.weights[f"lstm{layer}.recurrent"]
        width = recurrent.shape[1]
        gates = self._layer(f"lstm{layer}", inputs[packing.order])
        outputs = np.empty((2, len(inputs), width), np.float32)
        hidden = cells = np.zeros((2, len(packing.lengths), width), np.float32)
        for begin, end in packing.steps:
            step = hidden[:, : end - begin] @ recurrent
            step += gates[:, begin:end]
            np.tanh(step, out=step)
            opened = step[..., : 3 * width] * 0.5
            opened += 0.5
            cells = cells[:, : end - begin] * opened[..., width : 2 * width]
            cells += opened[..., :width] * step[..., 3 * width :]
            hidden = np.multiply(np.tanh(cells), opened[..., 2 * width :], out=outputs[:, begin:end])
        states = np.empty((len(inputs), 2 * width), np.float32)
        states[packing.order[0], :width], states[packing.order[1], width:] = outputs
        return states

    def _tag(
        self, states: Floats, packing: "Packing"
    ) -> tuple[list[tuple[str, str]], list[tuple[int, int, str]]]:
        scores = self._layer("tags", np.maximum(self._layer("tagger", states), 0))
        names, pos, parts = np.split(scores, [len(NAME_TAGS), len(NAME_TAGS) + len(self.labels.pos)], 1)
        parts[:, : pos.shape[1]] += pos
        tags = [self.labels.tags[i] for i in (parts @ self.labels.tag_parts).argmax(1).tolist()]
        found = []
        for start, stop, category in best_names(names, packing.starts) if self.labels.has_names else ():
            while stop > start and tags[stop - 1][0] in LINKING_WORDS:
                stop -= 1
            if stop > start:
                found.append((start, stop, CATEGORIES[category]))
        return tags, found

    def _parse(self, states: Floats, packing: "Packing") -> tuple[list[int], list[str]]:
        as_dependent, as_head = np.split(np.maximum(self._layer("arcs", states), 0), 2, axis=1)
        wanted = self._layer("biaffine", as_dependent)
        reach = self._layer("distance", as_dependent)
        heads = np.empty(len(states), np.int64)
        for begin, size in zip(packing.starts.tolist(), packing.lengths.tolist(), strict=True):
            span = slice(begin, begin + size)
            scores = wanted[span] @ as_head[span].T
            scores += reach[span][np.arange(size)[:, None], DISTANCE_CLASSES[:size, :size]]
            heads[span] = best_tree(scores) + begin
        below, above = np.split(self._layer("pairs", states), 2, axis=1)
        best = self._layer("relations", np.maximum(below + above[heads], 0)).argmax(1)
        is_root = heads == np.arange(len(heads))
        heads[is_root] = best[is_root] = -1
        relations = [*self.labels.relations, "root"]
        return heads.tolist(), [relations[i] for i in best.tolist()]


class Packing:
    """Sentences side by side, longest first, so that each step's words are one slice.

    `order[direction, begin:end]` are the words read in the step `(begin, end)`.
    """

    def __init__(self, lengths: Integers) -> None:
        self.lengths, self.starts = lengths, np.cumsum(lengths) - lengths
        longest_first = np.argsort(-lengths, kind="stable")
        step, rank = np.nonzero(np.arange(lengths.max())[:, None] < lengths[longest_first])
        starts, sizes = self.starts[longest_first[rank]], lengths[longest_first[rank]]
        self.order = np.stack([starts + step, starts + sizes - 1 - step])
        ends = np.cumsum(np.bincount(step)).tolist()
        self.steps = list(zip([0, *ends], ends, strict=False))

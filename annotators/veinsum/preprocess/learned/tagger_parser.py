"""Tags, names and dependency trees, from the network that `training.preprocess.network` exports."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from veinsum.models.network import Network
from veinsum.preprocess.learned.decoding import best_names, best_trees
from veinsum.preprocess.learned.words import Floats, Integers, WordEmbedder
from veinsum.workers.threads import map_on_cores

CATEGORIES = ("PER", "LOC", "ORG")
NAME_TAGS = ("O", *(f"{place}-{category}" for place in "BI" for category in CATEGORIES))
LINKING_WORDS = ("ADP", "CCONJ", "DET", "SCONJ")  # no name ends in one
LONGEST_SENTENCE = 200
BATCH_WORDS = 800
MOST_PADDING = 0.2


@dataclass(frozen=True)
class Labels:
    """What the network's outputs stand for. A tag is a UPOS with its features."""

    tags: list[tuple[str, str]]
    relations: list[str]
    has_names: bool

    @cached_property
    def pos(self) -> list[str]:
        return sorted({pos for pos, _ in self.tags})


@dataclass(frozen=True)
class TaggedWords:
    """Of consecutive sentences, a value a word. Heads and names count words from the first one."""

    tags: list[tuple[str, str]]
    heads: list[int]
    relations: list[str]
    names: list[tuple[int, int, str]]


@dataclass(frozen=True)
class TaggerParser:
    """`labeller` names the arcs. It is a network of its own because the trees are chosen before it runs."""

    labels: Labels
    embedder: WordEmbedder
    network: Network
    labeller: Network

    def analyse(self, words: list[str], lengths: list[int]) -> TaggedWords:
        """Analyse sentences of the given lengths, none above LONGEST_SENTENCE."""
        embedded, sizes = self.embedder(words), np.array(lengths)
        starts = np.cumsum(sizes) - sizes
        tag_rows, heads, relation_rows = np.empty((3, len(words)), np.int64)
        name_scores = np.empty((len(words), len(NAME_TAGS)), np.float32)
        batches = [(starts[batch], sizes[batch]) for batch in _batches(sizes)]
        for places, *results in map_on_cores(lambda batch: self._run(embedded, *batch), batches):
            tag_rows[places], name_scores[places], heads[places], relation_rows[places] = results
        is_root = heads == np.arange(len(heads))
        heads[is_root] = relation_rows[is_root] = -1
        tags, relations = (
            [self.labels.tags[row] for row in tag_rows.tolist()],
            [*self.labels.relations, "root"],
        )
        names = list(_names(name_scores, starts, tags)) if self.labels.has_names else []
        return TaggedWords(tags, heads.tolist(), [relations[row] for row in relation_rows.tolist()], names)

    def _run(self, embedded: Floats, starts: Integers, lengths: Integers) -> tuple[NDArray, ...]:
        """The places of a batch's words, with their tags, name scores, heads and relations."""
        steps = np.arange(lengths[0])[:, None]
        places, present = starts + np.minimum(steps, lengths - 1), steps < lengths
        found = self.network(words=embedded[places], lengths=lengths)
        heads = best_trees(found["arcs"], lengths).T
        as_head = found["as_head"][heads, np.arange(len(lengths))][present]
        relations = self.labeller(as_dependent=found["as_dependent"][present], as_head=as_head)["relations"]
        tags = found["tags"][present].argmax(1)
        return places[present], tags, found["names"][present], (heads + starts)[present], relations.argmax(1)


def _batches(lengths: Integers) -> Iterator[list[int]]:
    """Sentences of like length, the longest first, so that little time goes into padding."""
    batch: list[int] = []
    padded = words = 0
    for sentence in np.argsort(-lengths, kind="stable").tolist():
        longest = lengths[batch[0] if batch else sentence]
        padded, words = padded + longest, words + lengths[sentence]
        if batch and (padded > BATCH_WORDS or words < (1 - MOST_PADDING) * padded):
            yield batch
            batch, padded, words = [], lengths[sentence], lengths[sentence]
        batch.append(sentence)
    yield batch


def _names(scores: Floats, starts: Integers, tags: list[tuple[str, str]]) -> Iterator[tuple[int, int, str]]:
    for start, stop, category in best_names(scores, starts):
        while stop > start and tags[stop - 1][0] in LINKING_WORDS:
            stop -= 1
        if stop > start:
            yield start, stop, CATEGORIES[category]

"""Every run of units that could be a node, and how probable each is under scores for them all."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from veinsum.discourse.levels import Outline

Integers = NDArray[np.intp]


class Splits(NamedTuple):
    """The spans of one length, and a row for each with the ways to divide it."""

    parents: Integers
    lefts: Integers
    rights: Integers
    probabilities: NDArray


class Chart(NamedTuple):
    as_node: NDArray
    """Each span's probability of being a node."""
    as_left: NDArray
    """And of being a left child."""
    splits: list[Splits]


class Spans:
    """The runs within each group, numbered by first unit and then by last. A single unit is one too."""

    def __init__(self, outline: Outline) -> None:
        groups = [group for tier in outline.tiers for group in tier.groups]
        sizes = [len(group) for group in groups]
        self.group_start = np.repeat([group.start for group in groups], sizes)
        """For each unit, like the next two."""
        self.group_stop = np.repeat([group.stop for group in groups], sizes)
        self.room = self.group_stop - np.arange(len(self.group_stop))
        self.offsets = np.concatenate([[0], np.cumsum(self.room)])
        """The span from unit i to unit j is number `offsets[i] + j - i`."""
        self.count = int(self.offsets[-1])
        self.first = np.repeat(np.arange(len(self.room)), self.room)
        self.last = np.arange(self.count) - self.offsets[self.first] + self.first
        self._by_last = np.lexsort((-self.first, self.last))

    def number(self, first: Integers | int, last: Integers | int) -> Integers:
        return self.offsets[first] + last - first

    def sums_to_shorter(self, values: NDArray) -> NDArray:
        """For each span, the sum over itself and the shorter ones with the same first unit."""
        sums = np.cumsum(values, dtype=np.float64)
        return sums - (sums - values)[self.offsets[self.first]]

    def sums_to_later(self, values: NDArray) -> NDArray:
        """For each span, the sum over itself and the shorter ones with the same last unit."""
        sums = np.empty(self.count)
        sums[self._by_last] = np.cumsum(values[self._by_last], dtype=np.float64)
        return sums - (sums - values)[self.offsets[self.last]]

    def chart(self, node_scores: NDArray, left_scores: NDArray) -> Chart:
        """Inside-outside. A tree's log-odds are the sum of its nodes' scores and its left children's."""
        inside, splits = np.zeros(self.count, np.float32), []
        for parents, lefts, rights in self._splits():
            scores = inside[lefts] + left_scores[lefts] + inside[rights]
            best = scores.max(axis=1, keepdims=True)
            odds = np.exp(scores - best)
            total = odds.sum(axis=1, keepdims=True)
            inside[parents] = (best + np.log(total))[:, 0] + node_scores[parents]
            splits.append(Splits(parents, lefts, rights, odds / total))

        is_root = (self.first == self.group_start[self.first]) & (self.room[self.last] == 1)
        as_left, as_other = np.zeros(self.count, np.float32), is_root.astype(np.float32)
        for parents, lefts, rights, probabilities in reversed(splits):
            probabilities *= (as_left[parents] + as_other[parents])[:, None]
            as_left[lefts] += probabilities
            as_other[rights] += probabilities
        return Chart(as_left + as_other, as_left, splits)

    def _splits(self) -> Iterator[tuple[Integers, Integers, Integers]]:
        firsts = np.arange(len(self.room))
        for length in range(2, int(self.room.max()) + 1):
            firsts = firsts[self.room[firsts] >= length]
            starts, steps = self.offsets[firsts, None], np.arange(length - 1)
            rights = self.offsets[firsts[:, None] + (steps + 1)] + steps[::-1]
            yield starts[:, 0] + (length - 1), starts + steps, rights

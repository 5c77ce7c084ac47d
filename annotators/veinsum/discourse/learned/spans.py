"""Every run of units that could be a node, and how probable each is under scores for them all."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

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

    def __init__(self, groups: Sequence[range]) -> None:
        """The groups follow one another. Units count from the first of them."""
        sizes = np.array([len(group) for group in groups])
        self.group_stop = np.repeat(sizes.cumsum(), sizes)
        self.group_start = self.group_stop - np.repeat(sizes, sizes)
        """Where each unit's group starts and stops."""
        self.room = self.group_stop - np.arange(len(self.group_stop))
        """How many spans start at each unit."""
        self.offsets = np.concatenate([[0], np.cumsum(self.room)])
        """The span from unit i to unit j is number `offsets[i] + j - i`."""
        self.count = int(self.offsets[-1])
        self.first = np.repeat(np.arange(len(self.room)), self.room)
        self.last = np.arange(self.count) - self.offsets[self.first] + self.first
        self._is_root = (self.first == self.group_start[self.first]) & (self.room[self.last] == 1)

    def number(self, first: Integers | int, last: Integers | int) -> Integers:
        return self.offsets[first] + last - first

    def sums_to_shorter(self, values: NDArray) -> NDArray:
        """For each span, the sum over itself and the shorter ones with the same first unit."""
        sums = np.cumsum(values, -1, np.float64)
        return sums - (sums - values).take(self.offsets[self.first], -1)

    def sums_to_later(self, values: NDArray) -> NDArray:
        """For each span, the sum over itself and the shorter ones with the same last unit."""
        sums, by_last = np.empty(values.shape), np.lexsort((-self.first, self.last))
        sums[..., by_last] = np.cumsum(values.take(by_last, -1), -1, np.float64)
        return sums - (sums - values).take(self.offsets[self.last], -1)

    def chart(self, node_scores: NDArray, left_scores: NDArray) -> Chart:
        """Inside-outside. A tree's log-odds are the sum of its nodes' scores and its left children's."""
        inside, splits = np.zeros(self.count, np.float32), []
        for parents, lefts, rights in self._splits:
            scores = inside[lefts] + left_scores[lefts] + inside[rights]
            best = scores.max(axis=1, keepdims=True)
            odds = np.exp(scores - best)
            total = odds.sum(axis=1, keepdims=True)
            inside[parents] = (best + np.log(total))[:, 0] + node_scores[parents]
            splits.append(Splits(parents, lefts, rights, odds / total))

        as_left, as_other = np.zeros(self.count, np.float32), self._is_root.astype(np.float32)
        for parents, lefts, rights, probabilities in reversed(splits):
            probabilities *= (as_left[parents] + as_other[parents])[:, None]
            as_left[lefts] += probabilities
            as_other[rights] += probabilities
        return Chart(as_left + as_other, as_left, splits)

    def best_nodes(self, as_node: NDArray) -> Integers:
        """[left child, right child, parent; node]: the trees with the most correct nodes to be expected."""
        worth, children = as_node.copy(), np.full((2, self.count), -1)
        for parents, lefts, rights in self._splits:
            sums = worth[lefts] + worth[rights]
            best = sums.argmax(axis=1) + np.arange(0, sums.size, sums.shape[1])
            worth[parents] += sums.take(best)
            children[0, parents], children[1, parents] = lefts.take(best), rights.take(best)
        nodes, spans = [], np.flatnonzero(self._is_root)
        while len(spans):
            nodes.append(spans[children[0, spans] >= 0])
            spans = children[:, nodes[-1]].ravel()
        parents = np.concatenate(nodes)
        return np.vstack([children[:, parents], parents])

    @cached_property
    def _splits(self) -> list[tuple[Integers, Integers, Integers]]:
        splits, firsts = [], np.arange(len(self.room))
        for length in range(2, int(self.room.max()) + 1):
            firsts = firsts[self.room[firsts] >= length]
            starts, steps = self.offsets[firsts, None], np.arange(length - 1)
            rights = self.offsets[firsts[:, None] + (steps + 1)] + steps[::-1]
            splits.append((starts[:, 0] + (length - 1), starts + steps, rights))
        return splits

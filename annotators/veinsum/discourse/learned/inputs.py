"""A document as the span network reads it, and the layout of what the network says of each span."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from veinsum.core.document import Clause, Document, Span, Token
from veinsum.core.tree import NUCLEARITIES, RELATIONS
from veinsum.discourse.learned.clause_features import SLOTS, ClauseSyntax, clause_features, lowest_in
from veinsum.discourse.learned.span_features import SpanFeatures
from veinsum.discourse.learned.spans import Integers, Spans
from veinsum.discourse.learned.unit_features import Cohesion, Columns, Units
from veinsum.discourse.levels import Level, Tier, UnitOutline

DILATIONS = (1, 2)
"""For each convolution, how far to either side it reads."""
MARGIN = 32
"""How many units on either side of a block are read with it, as its context."""

AS_NODE, AS_LEFT = 0, 1
NUC_AS_LEFT, NUC_AS_RIGHT, NUC_AS_PARENT = slice(2, 5), slice(5, 8), slice(8, 11)
RELATION_AS_LEFT = slice(NUC_AS_PARENT.stop, NUC_AS_PARENT.stop + len(RELATIONS))
RELATION_AS_RIGHT = slice(RELATION_AS_LEFT.stop, RELATION_AS_LEFT.stop + len(RELATIONS))
RELATION_AS_PARENT = slice(RELATION_AS_RIGHT.stop, None)
"""One set of relations for each nuclearity."""
OUTPUTS = RELATION_AS_RIGHT.stop + len(NUCLEARITIES) * len(RELATIONS)
"""The log-odds of a node's label are summed over three spans: its two children's and its own."""


class BlockArrays(NamedTuple):
    """Units count from the first of the block's window."""

    levels: Integers
    """The tier's own level, and that of the tier above."""
    unit_numbers: NDArray[np.float32]
    neighbours: Integers
    """[convolution; the unit itself, before, after, governor; unit]"""
    groups: Integers
    """[first, highest and last unit; group]"""
    span_numbers: NDArray[np.float32]
    span_units: Integers
    """[first, last, before, next, top, ahead; span]"""


class TierBlock(NamedTuple):
    """Some groups of one tier, which the network reads at once."""

    first_unit: int
    """As the outline numbers it."""
    window: slice
    """The tier's units that are read."""
    spans: Spans
    arrays: BlockArrays
    columns: dict[str, list[str]]


class Inputs:
    def __init__(self, document: Document, outline: UnitOutline) -> None:
        self._document, self._outline, self._syntax = document, outline, ClauseSyntax(document)
        self._cohesion = Cohesion(document, self._syntax)
        self.clause_tokens = np.array([self._syntax.starts, self._syntax.tops, self._syntax.stops - 1])
        """[first, highest and last token; clause]"""

    def cues(self) -> Iterator[str]:
        return clause_features(self._document, self._outline, self._syntax)

    def rows(self, vocabulary: Mapping[str, int]) -> Integers:
        return embedding_rows(self.cues(), vocabulary)

    def tiers(self, most_spans: float) -> Iterator[Iterator[TierBlock]]:
        """The blocks of each tier. A block ends with the group that brings it to `most_spans`."""
        tiers = self._outline.tiers
        for tier, above in zip(tiers, [*tiers[1:], tiers[-1]], strict=True):
            yield self._blocks(tier, above.level, most_spans)

    def _blocks(self, tier: Tier, above: Level, most_spans: float) -> Iterator[TierBlock]:
        units = Units(self._outline, tier, self._syntax, self._cohesion)
        unit_numbers = _matrix(units.columns)
        for groups in _batches(tier.groups, most_spans):
            starts, stops = np.array([(group.start, group.stop) for group in groups]).T - tier.units.start
            start, stop = int(starts[0]), int(stops[-1])
            spans, window = Spans(groups), slice(max(start - MARGIN, 0), min(stop + MARGIN, len(tier.units)))
            features, own = SpanFeatures(units, spans, start), np.arange(window.start, window.stop)
            highest = lowest_in(units.depths[start:stop], starts - start, stops - start) + start
            neighbours, edges, span_units = (
                np.clip(places, window.start, window.stop - 1) - window.start
                for places in (
                    [[own, own - step, own + step, units.parents[window]] for step in DILATIONS],
                    [starts, highest, stops - 1],
                    [
                        features.first,
                        features.last,
                        features.before,
                        features.next,
                        features.top,
                        features.ahead,
                    ],
                )
            )
            levels, span_numbers = np.array([tier.level, above]), _matrix(features.columns)
            arrays = BlockArrays(levels, unit_numbers[window], neighbours, edges, span_numbers, span_units)
            columns = {"units": list(units.columns), "spans": list(features.columns)}
            yield TierBlock(groups[0].start, window, spans, arrays, columns)


def embedding_rows(cues: Iterable[str], vocabulary: Mapping[str, int]) -> Integers:
    """[clause, slot]. Row 0 is for all that is unknown."""
    return np.fromiter(map(vocabulary.get, cues, repeat(0)), np.intp).reshape(-1, SLOTS)


def _matrix(columns: Columns) -> NDArray[np.float32]:
    return np.array(list(columns.values()), np.float32).T


def _batches(groups: list[range], most_spans: float) -> Iterator[list[range]]:
    start = spans = 0
    for stop, group in enumerate(groups, 1):
        spans += len(group) * (len(group) + 1) // 2
        if spans >= most_spans or stop == len(groups):
            yield groups[start:stop]
            start, spans = stop, 0


@cache
def sample_block() -> TierBlock:
    """That of a tiny text, which shows the names and the shapes of any text's."""
    tokens = [Token(place, place + 1, "a") for place in range(3)]
    clauses = [Clause(place, place + 1) for place in range(3)]
    document = Document("aaa", sentences=[Span(0, 2), Span(2, 3)], tokens=tokens, clauses=clauses)
    return next(next(Inputs(document, UnitOutline(document)).tiers(np.inf)))

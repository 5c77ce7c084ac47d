"""What the span network sees of each run of units."""

import numpy as np

from veinsum.discourse.learned.clause_features import lowest_in
from veinsum.discourse.learned.spans import Spans
from veinsum.discourse.learned.unit_features import Columns, Units, tie_columns
from veinsum.discourse.levels import Level


class SpanFeatures:
    """Of the spans of some groups, whose first unit is the tier's unit number `start`."""

    def __init__(self, units: Units, spans: Spans, start: int) -> None:
        self.units, self.spans, self.own = units, spans, slice(start, start + len(spans.room))
        self.first, self.last = spans.first + start, spans.last + start
        self.before, self.next = (
            np.maximum(self.first - 1, 0),
            np.minimum(self.last + 1, len(units.sizes) - 1),
        )
        self.top = lowest_in(units.depths[self.own], spans.first, spans.last + 1) + start
        """Each span's highest clause; above the sentence, its first unit."""
        self.ahead = units.highest_ahead[self.next]
        """The unit that probably heads what follows each span."""
        self.columns = self._places() | self._syntax() | self._parallels() | self._ties()

    def _places(self) -> Columns:
        first, last = self.spans.first, self.spans.last
        length = last - first + 1
        outside = {"before": first - self.spans.group_start[first], "after": self.spans.room[last] - 1}
        return {
            **{f"length {size}": length == size for size in (1, 2, 3)},
            **{f"{size} {side}": units == size for side, units in outside.items() for size in (0, 1)},
            **{side: np.log1p(units) / 2 for side, units in outside.items()},
            "length": np.log1p(length) / 2,
            "share of group": length / (sum(outside.values()) + length),
            "words": self.units.size(self.first, self.last) - 1,
            "above paragraphs": np.full(len(first), self.units.level == Level.DISCOURSE),
        }

    def _syntax(self) -> Columns:
        first, last, top, ahead = self.first, self.last, self.top, self.ahead
        governor, governor_ahead = self.units.parents[top], self.units.parents[ahead]
        columns = {
            "governed from before": governor < first,
            "governed from after": governor > last,
            "is main": governor == top,
            "governed by previous": governor == first - 1,
            "governed by ahead": governor == ahead,
            "sibling of ahead": governor == governor_ahead,
            "top governs ahead": governor_ahead == top,
            "ahead is main": governor_ahead == ahead,
            "ahead governed from before": governor_ahead < first,
            "governs ahead": (governor_ahead >= first) & (governor_ahead <= last),
            "ahead is next": ahead == self.next,
            "top is first": top == first,
            "top is last": top == last,
        }
        return columns if self.units.level == Level.SENTENCE else dict.fromkeys(columns, first < 0)

    def _parallels(self) -> Columns:
        """How the unit after a span resembles its first and last, as the items of a list do."""
        sizes = self.units.sizes
        return {
            f"next shares {name} with {side}": trait[edge] == trait[self.next]
            for name, trait in self.units.traits.items()
            for side, edge in (("first", self.first), ("last", self.last))
        } | {"next differs in size": np.abs(sizes[self.first] - sizes[self.next])}

    def _ties(self) -> Columns:
        """Those within each span, to either side of it, and to the next unit."""
        spans, start = self.spans, self.own.start
        ties = self.units.ties.chosen(
            slice(*np.searchsorted(self.units.ties.earlier, [start, self.own.stop]))
        )
        ties = ties.chosen(ties.later - ties.earlier < spans.room[ties.earlier - start])
        direct = ties.sums(spans.number(ties.earlier - start, ties.later - start), spans.count)
        to_last = spans.sums_to_later(direct)
        within = spans.sums_to_shorter(to_last)
        sides = np.array([self.units.rightward[:, self.own], self.units.leftward[:, self.own]])
        so_far = sides.cumsum(-1)
        rightward, leftward = so_far.take(spans.last, -1) - (so_far - sides).take(spans.first, -1) - within
        has_next = spans.room[spans.last] > 1
        longer = np.arange(spans.count) + has_next
        return tie_columns(
            {
                "rightward": rightward,
                "leftward": leftward,
                "within": within / (spans.last - spans.first + 1),
                "from first to last": direct,
                "to last": to_last,
                "from first to next": direct.take(longer, -1) * has_next,
                "to next": to_last.take(longer, -1) * has_next,
            }
        )

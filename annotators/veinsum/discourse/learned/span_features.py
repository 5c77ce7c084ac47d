"""What the learned score sees of units and spans: their sizes, places, syntax and cohesion."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from veinsum.core.document import Document
from veinsum.discourse.learned.clause_features import ClauseSyntax, lowest_in
from veinsum.discourse.learned.spans import Integers, Spans
from veinsum.discourse.levels import Level, Outline
from veinsum.models.classifier import Floats

CONTENT = frozenset(("NOUN", "PROPN", "VERB", "ADJ", "NUM"))
STEM_LENGTH = 6


@dataclass
class Links:
    """Weighted ties from clauses to earlier ones."""

    earlier: Integers
    later: Integers
    weights: NDArray


def _recurrences(items: list[int], clauses: Integers) -> Links:
    """From each occurrence of an item to the one before. The commoner the item, the lighter the link."""
    kinds = np.array(items, np.intp)
    order = np.lexsort((clauses, kinds))
    kinds, clauses = kinds[order], clauses[order]
    linked = np.flatnonzero((kinds[1:] == kinds[:-1]) & (clauses[:-1] >= 0))
    return Links(clauses[linked], clauses[linked + 1], np.bincount(kinds)[kinds[linked]] ** -0.5)


def _cohesion(document: Document, syntax: ClauseSyntax) -> list[Links]:
    tokens = document.tokens
    words = [index for index, token in enumerate(tokens) if token.pos in CONTENT]
    numbers: dict[str, int] = {}
    stems = [numbers.setdefault(tokens[i].lemma[:STEM_LENGTH].lower(), len(numbers)) for i in words]
    heads = [document.noun_phrases[mention].head for chain in document.chains for mention in chain.mentions]
    entities = [number for number, chain in enumerate(document.chains) for _ in chain.mentions]
    continued = np.array([clause.continues for clause in document.clauses])
    own, parents = np.arange(len(continued)), syntax.parents
    return [
        _recurrences(stems, syntax.clause_of[words]),
        _recurrences(entities, syntax.clause_of[heads]),
        *(
            Links(earlier[chosen], later[chosen], np.ones(chosen.sum()))
            for earlier, later, chosen in (
                (parents, own, parents < own),
                (own, parents, parents > own),
                (continued, own, continued >= 0),
            )
        ),
    ]


class SpanFeatures:
    def __init__(self, document: Document, outline: Outline, spans: Spans, syntax: ClauseSyntax) -> None:
        self.spans, self.syntax = spans, syntax
        self.starts, self.stops = np.array([(unit.start, unit.stop) for unit in outline.clauses[:-1]]).T
        """The clauses of each unit."""
        self.levels = np.repeat([tier.level for tier in outline.tiers], [len(t.units) for t in outline.tiers])
        self.unit_of = np.repeat(np.arange(len(self.starts)), self.stops - self.starts).reshape(
            len(outline.tiers), -1
        )
        """[tier, clause]"""
        self.depths = np.zeros(len(self.starts), np.intp)
        self.depths[: len(syntax.depths)] = syntax.depths
        self.top = lowest_in(self.depths, spans.first, spans.last + 1)
        """Each span's highest clause; above the sentence, its first unit."""
        tier_stops = np.repeat([t.units.stop for t in outline.tiers], [len(t.units) for t in outline.tiers])
        self.next = np.minimum(spans.last + 1, tier_stops[spans.last] - 1)
        self.parents, self.highest_ahead = np.arange(len(self.starts)), np.arange(len(self.starts))
        self.parents[: len(syntax.parents)] = syntax.parents
        self.highest_ahead[: len(syntax.parents)] = syntax.highest_ahead
        self.ahead = self.highest_ahead[self.next]
        """The unit that probably heads what follows each span."""

        unit_columns, span_columns = (
            self._unit_places(),
            [*self._span_places(), *self._syntax(), *self._parallels(document)],
        )
        for links in _cohesion(document, syntax):
            for_units, for_spans = self._link_counts(links)
            unit_columns += for_units
            span_columns += for_spans
        self.unit_numbers: Floats = np.array(unit_columns, np.float32).T
        self.span_numbers: Floats = np.array(span_columns, np.float32).T

    def _words(self, first: Integers, last: Integers) -> NDArray:
        return (
            np.log(
                np.maximum(
                    self.syntax.stops[self.stops[last] - 1] - self.syntax.starts[self.starts[first]], 1
                )
            )
            / 2
        )

    def _unit_places(self) -> list[NDArray]:
        units, spans = np.arange(len(self.starts)), self.spans
        return [
            self._words(units, units) - 1,
            np.log(self.stops - self.starts),
            units == spans.group_start,
            1 / (units - spans.group_start + 1),
            spans.room == 1,
            1 / spans.room,
            self.starts == 0,
            4 / (self.starts + 4),
            4 / (self.stops[-1] - self.stops + 4),
            self.levels == Level.DISCOURSE,
        ]

    def _span_places(self) -> list[NDArray]:
        first, last = self.spans.first, self.spans.last
        before, after, length = (
            first - self.spans.group_start[first],
            self.spans.room[last] - 1,
            last - first + 1,
        )
        return [
            *(length == size for size in (1, 2, 3)),
            *(count == size for count in (before, after) for size in (0, 1)),
            *(np.log1p(count) / 2 for count in (before, after, length)),
            length / (before + after + length),
            self._words(first, last) - 1,
            self.levels[first] == Level.DISCOURSE,
        ]

    def _syntax(self) -> list[NDArray]:
        first, last, top, ahead = self.spans.first, self.spans.last, self.top, self.ahead
        governor, governor_ahead = self.parents[top], self.parents[ahead]
        columns = [
            governor < first,
            governor > last,
            governor == top,
            governor == first - 1,
            governor == ahead,
            governor == governor_ahead,
            governor_ahead == top,
            governor_ahead == ahead,
            governor_ahead < first,
            (governor_ahead >= first) & (governor_ahead <= last),
            ahead == self.next,
            top == first,
            top == last,
        ]
        is_in_sentence = self.levels[first] == Level.SENTENCE
        return [column & is_in_sentence for column in columns]

    def _parallels(self, document: Document) -> list[NDArray]:
        """How the unit after a span resembles its first and last, as the items of a list do."""
        tokens, syntax = document.tokens, self.syntax
        numbers: dict[str, int] = {}
        kinds = [
            np.array([numbers.setdefault(name, len(numbers)) for name in names])[clauses]
            for names, clauses in (
                ((tokens[i].form for i in syntax.starts.tolist()), self.starts),
                ((tokens[i].pos for i in syntax.starts.tolist()), self.starts),
                ((tokens[i].pos + tokens[i].morph for i in syntax.tops.tolist()), self.starts),
                ((tokens[i - 1].form for i in syntax.stops.tolist()), self.stops - 1),
            )
        ]
        first, last, units = self.spans.first, self.spans.last, np.arange(len(self.starts))
        sizes = self._words(units, units)
        return [
            *(kind[edge] == kind[self.next] for kind in kinds for edge in (first, last)),
            np.abs(sizes[first] - sizes[self.next]),
        ]

    def _link_counts(self, links: Links) -> tuple[list[NDArray], list[NDArray]]:
        """For units, the links to either side. For spans, those within, to the sides and to the next unit."""
        spans, unit_count = self.spans, len(self.starts)
        earlier, later = self.unit_of[:, links.earlier].ravel(), self.unit_of[:, links.later].ravel()
        weights = np.tile(links.weights, len(self.unit_of)) * (earlier < later)
        near = later < spans.group_stop[earlier]
        for_units = [np.bincount(ends, weights, unit_count) for ends in (earlier, later)]
        for_units += [
            np.bincount(ends, weights * (later - earlier == 1), unit_count) for ends in (earlier, later)
        ]
        earlier, later, weights = earlier[near], later[near], weights[near]

        direct = np.bincount(spans.number(earlier, later), weights, spans.count)
        from_last = spans.sums_to_later(direct)
        within = spans.sums_to_shorter(from_last)
        rightward, leftward = (
            np.cumsum(np.bincount(ends + 1, weights, unit_count + 1)) for ends in (earlier, later)
        )
        has_next = spans.room[spans.last] > 1
        for_spans = [
            rightward[spans.last + 1] - rightward[spans.first] - within,
            leftward[spans.last + 1] - leftward[spans.first] - within,
            within / (spans.last - spans.first + 1),
            direct,
            from_last,
            np.roll(direct, -1) * has_next,
            np.roll(from_last, -1) * has_next,
        ]
        return [np.log1p(column) for column in for_units], [np.log1p(column) for column in for_spans]

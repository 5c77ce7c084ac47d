"""What the span network sees of a tier's units: their sizes, places, syntax and cohesion."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from veinsum.core.document import Document
from veinsum.core.spelling import stem
from veinsum.discourse.learned.clause_features import ClauseSyntax
from veinsum.discourse.learned.spans import Integers
from veinsum.discourse.levels import Level, Tier, UnitOutline

CONTENT = frozenset(("NOUN", "PROPN", "VERB", "ADJ", "NUM"))
TIE_KINDS = ("words", "entities", "governors before", "governors after", "interruptions")

Columns = dict[str, NDArray]


class Ties(NamedTuple):
    """What binds a clause or a unit to a later one, ordered by the earlier."""

    kinds: Integers
    earlier: Integers
    later: Integers
    weights: NDArray

    def chosen(self, choice: NDArray | slice) -> Ties:
        return Ties(*(part[choice] for part in self))

    def sums(self, places: Integers, size: int) -> NDArray:
        """[kind, place]: the weights at each place, given the place of each tie."""
        return np.bincount(self.kinds * size + places, self.weights, len(TIE_KINDS) * size).reshape(-1, size)


def tie_columns(sums: Columns) -> Columns:
    """A column for each kind of tie and each way to sum them."""
    rows = np.log1p(np.array(list(sums.values()), np.float32))
    return {f"{kind} {name}": rows[n, k] for k, kind in enumerate(TIE_KINDS) for n, name in enumerate(sums)}


def _numbered(names: list[str]) -> Integers:
    """Equal names get equal numbers."""
    numbers = dict(zip(reversed(names), range(len(names) - 1, -1, -1), strict=True))
    return np.fromiter(map(numbers.__getitem__, names), np.intp, len(names))


def _recurrences(items: Integers, clauses: Integers) -> tuple[Integers, Integers, NDArray]:
    """From each occurrence of an item to the one before. The commoner the item, the lighter the tie."""
    order = np.lexsort((clauses, items))
    items, clauses = items[order], clauses[order]
    tied = np.flatnonzero((items[1:] == items[:-1]) & (clauses[:-1] >= 0))
    return clauses[tied], clauses[tied + 1], np.bincount(items)[items[tied]] ** -0.5


class Cohesion:
    """The ties between clauses, and the traits that the items of a list tend to share."""

    def __init__(self, document: Document, syntax: ClauseSyntax) -> None:
        tokens = document.tokens
        words = [index for index, token in enumerate(tokens) if token.pos in CONTENT]
        stems = _numbered([stem(tokens[index].lemma) for index in words])
        heads = [
            document.noun_phrases[mention].head for chain in document.chains for mention in chain.mentions
        ]
        entities = [number for number, chain in enumerate(document.chains) for _ in chain.mentions]
        continued = np.array([clause.continues for clause in document.clauses])
        own, parents, ones = np.arange(len(continued)), syntax.parents, np.ones(len(continued))
        by_kind = [
            _recurrences(stems, syntax.clause_of[words]),
            _recurrences(np.array(entities, np.intp), syntax.clause_of[heads]),
            (parents, own, ones),
            (own, parents, ones),
            (np.where(continued >= 0, continued, own), own, ones),
        ]
        kinds = np.repeat(np.arange(len(by_kind)), [len(earlier) for earlier, _, _ in by_kind])
        ties = Ties(kinds, *map(np.concatenate, zip(*by_kind, strict=True)))
        self.ties = ties.chosen(np.argsort(ties.earlier, kind="stable"))

        firsts = [tokens[index] for index in syntax.starts.tolist()]
        self.openings = {
            "first word": _numbered([token.form for token in firsts]),
            "first tag": _numbered([token.pos for token in firsts]),
            "top tag": _numbered([tokens[index].pos + tokens[index].morph for index in syntax.tops.tolist()]),
        }
        self.endings = _numbered([tokens[index - 1].form for index in syntax.stops.tolist()])


class Units:
    """The units of one tier, counted from its first."""

    def __init__(self, outline: UnitOutline, tier: Tier, syntax: ClauseSyntax, cohesion: Cohesion) -> None:
        self.level, own = tier.level, np.arange(len(tier.units))
        starts = np.array([clauses.start for clauses in outline.clauses[tier.units.start : tier.units.stop]])
        stops = np.append(starts[1:], len(syntax.starts))
        self._token_starts, self._token_stops = syntax.starts[starts], syntax.stops[stops - 1]
        self.sizes = self.size(own, own)

        are_clauses = tier.units.start == 0
        self.depths = syntax.depths if are_clauses else 0 * own
        self.parents = syntax.parents if are_clauses else own
        self.highest_ahead = syntax.highest_ahead if are_clauses else own
        self.traits = {name: trait[starts] for name, trait in cohesion.openings.items()}
        self.traits["last word"] = cohesion.endings[stops - 1]

        unit_of, ties = np.repeat(own, stops - starts), cohesion.ties
        ties = ties._replace(earlier=unit_of[ties.earlier], later=unit_of[ties.later])
        self.ties = ties = ties.chosen(ties.earlier < ties.later)
        adjacent = ties.chosen(ties.later == ties.earlier + 1)
        self.rightward, self.leftward = ties.sums(ties.earlier, len(own)), ties.sums(ties.later, len(own))

        sizes = [len(group) for group in tier.groups]
        room = np.repeat(np.cumsum(sizes), sizes) - own
        place = np.repeat(sizes, sizes) - room
        self.columns = {
            "words": self.sizes - 1,
            "clauses": np.log(stops - starts),
            "opens group": place == 0,
            "early in group": 1 / (place + 1),
            "closes group": room == 1,
            "late in group": 1 / room,
            "opens text": starts == 0,
            "early in text": 4 / (starts + 4),
            "late in text": 4 / (stops[-1] - stops + 4),
            "above paragraphs": np.full(len(own), tier.level == Level.DISCOURSE),
        } | tie_columns(
            {
                "rightward": self.rightward,
                "leftward": self.leftward,
                "to next": adjacent.sums(adjacent.earlier, len(own)),
                "to previous": adjacent.sums(adjacent.later, len(own)),
            }
        )

    def size(self, first: Integers, last: Integers) -> NDArray:
        """Half the logarithm of the tokens from one unit to another."""
        return np.log(np.maximum(self._token_stops[last] - self._token_starts[first], 1)) / 2

"""Chooses pieces under a budget: the most salient first, each with all that it needs, and nothing twice."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf

from veinsum.summary.learned.pieces import CORE, Pieces

REDUNDANCY = 2.0
"""The salience that a piece loses when the summary has all its terms. Sharing some costs little."""
CROWDING = 1.0
"""The salience that a piece loses when its region of the text has had its share of the budget."""
_LARGEST_BUNDLE = 12
_SHORT_SUMMARY, _STARTS, _SHORTLIST = 150, 5, 300
_WORTH_OF_ANY_WORD = 2.0
_FULL, _OVER, _SHORT, _FAR_OVER = 0.96, 1.1, 0.87, 1.14
"""Shares of the budget: stop at the first and never pass the second; under the third, allow the fourth."""

Bundle = dict[int, tuple[int, str]]
"""Pieces, each with the one that needs it (or itself) and in what role."""


@dataclass
class Candidates:
    """By piece: what choosing needs to know."""

    pieces: Pieces
    sizes: Sequence[float]
    salience: Sequence[float]
    terms: Sequence[Sequence[tuple[int, float]]]
    """Each term of the piece, with its share of their weight."""
    regions: Sequence[int]


class Selection:
    def __init__(self, candidates: Candidates, budget: float) -> None:
        self.candidates, self.pieces, self.budget = candidates, candidates.pieces.all, budget
        self.kept: Bundle = {}
        """In the order of choosing."""
        self.size = 0.0
        self.least_salience = inf
        """Of the pieces that were kept for their own sake."""
        self._said: dict[int, list[tuple[int, float]]] = {}
        """For each term in the summary, the last few longer pieces that have it, with its share there."""
        self._spent = dict.fromkeys(candidates.regions, 0.0)
        self._share = budget / len(self._spent)

    def bundle(self, piece: int) -> Bundle | None:
        """A piece with all that it needs and the summary lacks; None if some of that is barred."""
        bundle, pending = {piece: (piece, "")}, [piece]
        for needer in pending:
            if self.pieces[needer].bar or len(pending) > _LARGEST_BUNDLE:
                return None
            for needed, role in self.pieces[needer].needs.items():
                if needed not in bundle and needed not in self.kept:
                    bundle[needed] = needer, role
                    pending.append(needed)
        return bundle

    def size_of(self, pieces: Iterable[int]) -> float:
        return sum(self.candidates.sizes[piece] for piece in pieces)

    def repetition(self, piece: int) -> float:
        """The share of a piece that the summary has, or of a kept piece that this one holds."""
        said, held = 0.0, defaultdict[int, float](float)
        for term, share in self.candidates.terms[piece]:
            said += share * (term in self._said)
            for other, share_there in self._said.get(term, ()):
                held[other] += share_there
        return max([said, *held.values()])

    def worth(self, bundle: Iterable[int]) -> float:
        """The mean salience of some pieces' words, given what the summary has."""
        total = weight = 0.0
        for piece in bundle:
            salience = self.candidates.salience[piece] - REDUNDANCY * self.repetition(piece) ** 6
            if len(self._spent) > 1:
                salience -= CROWDING * min(self._spent[self.candidates.regions[piece]] / self._share, 2)
            size = self.candidates.sizes[piece] + 0.01
            total, weight = total + size * salience, weight + size
        return total / weight

    def keep(self, bundle: Bundle) -> None:
        self.kept.update(bundle)
        own = (self.candidates.salience[piece] for piece, (_, role) in bundle.items() if not role)
        self.least_salience = min([self.least_salience, *own])
        for piece in bundle:
            self.size += self.candidates.sizes[piece]
            self._spent[self.candidates.regions[piece]] += self.candidates.sizes[piece]
            terms = self.candidates.terms[piece]
            for term, share in terms:
                self._said[term] = self._said.get(term, [])[-2:] + [(piece, share)] * (len(terms) >= 5)

    def keep_best(self, pieces: Iterable[int], room: float) -> None:
        """Keep the one of some pieces that is worth most, among those that fit in `room`."""
        if fitting := self._fitting(pieces, min(room, _OVER * self.budget - self.size)):
            self.keep(max(fitting, key=self.worth))

    def completed(self, pieces: Sequence[int]) -> "Selection":
        """A filled copy. In a short summary the first choice decides what else fits, so several are tried."""
        if self.budget > _SHORT_SUMMARY:
            return self._filled({}, pieces)
        bundles = sorted(
            self._fitting(pieces, _FAR_OVER * self.budget - self.size), key=self.worth, reverse=True
        )
        shortlist = [next(iter(bundle)) for bundle in bundles[:_SHORTLIST]]
        return max(
            (self._filled(bundle, shortlist) for bundle in bundles[:_STARTS] or [{}]), key=Selection._merit
        )

    def _filled(self, first: Bundle, pieces: Sequence[int]) -> "Selection":
        copy = Selection(self.candidates, self.budget)
        copy.keep(self.kept | first)
        copy.fill(pieces)
        return copy

    def _merit(self) -> float:
        """Like an F-measure: what the pieces are worth, over the length taken and the length asked for."""
        replay, total = Selection(self.candidates, self.budget), 0.0
        for piece, need in self.kept.items():
            total += self.candidates.sizes[piece] * (replay.worth([piece]) + _WORTH_OF_ANY_WORD)
            replay.keep({piece: need})
        return total / (self.size + self.budget)

    def _fitting(self, pieces: Iterable[int], room: float) -> list[Bundle]:
        bundles = (self.bundle(piece) for piece in pieces if piece not in self.kept)
        return [bundle for bundle in bundles if bundle and self.size_of(bundle) <= room]

    def fill(self, pieces: Sequence[int]) -> None:
        self._fill(pieces, _FULL, _OVER)
        self._fill(pieces, _SHORT, _FAR_OVER)

    def _fill(self, pieces: Sequence[int], full: float, over: float) -> None:
        """Greedy, and lazy: worth mostly falls as the summary grows, so only the top is scored again."""
        if self.size >= full * self.budget:
            return
        needers: dict[int, list[int]] = {}
        for piece in pieces:
            for needed in self.pieces[piece].needs:
                needers.setdefault(needed, []).append(piece)
        queue: list[tuple[float, int]] = []

        def offer(piece: int) -> tuple[float, Bundle] | None:
            bundle = None if piece in self.kept else self.bundle(piece)
            if bundle and self.size + self.size_of(bundle) <= over * self.budget:
                return self.worth(bundle), bundle
            return None

        def enqueue(offered: Iterable[int]) -> None:
            for piece in offered:
                if found := offer(piece):
                    heapq.heappush(queue, (-found[0], piece))

        enqueue(pieces)
        while queue and self.size < full * self.budget:
            promised, piece = heapq.heappop(queue)
            if found := offer(piece):
                worth, bundle = found
                if worth < -promised - 0.02:
                    heapq.heappush(queue, (-worth, piece))
                    continue
                self.keep(bundle)
                enqueue(needer for kept in bundle for needer in needers.get(kept, ()))

    def keep_something(self, pieces: Sequence[int]) -> None:
        """When nothing fits: the sound sentence that overshoots least, or failing that any sentence."""
        cores = [piece for piece in pieces if self.pieces[piece].kind == CORE]

        def cost(bundle: Bundle) -> float:
            return max(self.size_of(bundle) / self.budget, _FAR_OVER) - self.worth(bundle) / 2

        sound = [bundle for piece in cores if (bundle := self.bundle(piece))]
        prose = [{piece: (piece, "")} for piece in cores if not self.pieces[piece].bar]
        self.keep(min(sound or prose or [{piece: (piece, "")} for piece in cores], key=cost))

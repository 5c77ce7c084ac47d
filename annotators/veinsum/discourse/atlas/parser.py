"""Beam search at the sentence, paragraph and discourse levels (D5.1 Algorithms 3 to 6)."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import inf
from operator import itemgetter
from typing import NamedTuple

from veinsum.discourse.atlas.combinatorics import sentence_trees
from veinsum.discourse.atlas.frontier import (
    Place,
    Site,
    Subtree,
    adjoin,
    leaf,
    principal_vein,
    referentiality_domain,
    right_frontier,
    substitute,
)
from veinsum.discourse.atlas.heuristics import Heuristic, Operation, substitution
from veinsum.discourse.atlas.patterns import UNMARKED, Cue, PatternChoice, readings
from veinsum.discourse.atlas.referents import Referents
from veinsum.discourse.learned.score import LearnedScores
from veinsum.discourse.levels import Level, UnitOutline

AGAINST_MARKERS = (PatternChoice(frequency=0.0),)
"""For a tree that could not otherwise close its open nodes in time."""

Forest = list[tuple[float, Subtree]]
"""The best trees of a unit with their global scores, the best first."""


class Developing(NamedTuple):
    score: float
    tree: Site
    open_nodes: int = 0


@dataclass(slots=True)
class _Prefix:
    """A tree over a sentence's first clauses, which all the trees that begin so share."""

    score: float
    tree: Site
    sites: Sequence[Site] = ()
    longer: dict[tuple[int, str], _Prefix] = field(default_factory=dict)
    """By the first clause and the nuclearity of the next relation."""


@dataclass
class Parser:
    """A tree's global score is the weighted sum of all scores, over the operations that built it."""

    outline: UnitOutline
    referents: Referents
    cues: Mapping[int, Sequence[Cue]]
    learned: LearnedScores | None
    heuristics: Mapping[Level, Sequence[tuple[float, Heuristic]]]
    """Each with its weight."""
    frequency_weight: float
    summary_share: tuple[float, float]
    nuclearities: Sequence[str]
    """Those that are tried where no marker says."""
    widths: Mapping[Level, int]
    max_positions: int
    max_combined_clauses: int
    max_combined_trees: int
    forests: list[Forest] = field(default_factory=list)
    """For each unit so far."""

    def parse(self) -> Subtree:
        self.forests = [[(0.0, leaf(clause))] for clause in self.outline.tiers[0].units]
        for level, _, groups in self.outline.tiers:
            self.forests += [self._parse_group(level, units) for units in groups]
        return self.forests[-1][0][1]

    def _parse_group(self, level: Level, units: range) -> Forest:
        if len(units) == 1:
            return self.forests[units[0]]
        is_short = units[0] in self.outline.tiers[0].units and len(units) <= self.max_combined_clauses
        beam = (is_short and self._combine(units)) or self._search(level, units)
        # Only a heuristic could make the next level prefer another tree than the best.
        kept = beam if self.heuristics[Level.PARAGRAPH] else beam[:1]
        return [(score, right_frontier(tree)[-1].subtree) for score, tree, _ in kept]

    def _search(self, level: Level, units: range) -> list[Developing]:
        by_frequency = sorted(self._readings(level, units[0]), key=lambda reading: reading.frequency)
        openings = {reading.expects: self.frequency_weight * reading.frequency for reading in by_frequency}
        beam = [
            Developing(score + bonus, Site(Place(units[0], expects), material), bool(expects))
            for score, material in self.forests[units[0]]
            for expects, bonus in openings.items()
        ]
        for unit in units[1:]:
            options, room = self._readings(level, unit), units[-1] - unit
            grown: list[Developing] = []
            for developing in beam:
                trees = list(self._grow(level, developing, unit, options, room))
                grown += trees or self._grow(level, developing, unit, AGAINST_MARKERS, room)
            beam = sorted(grown, key=itemgetter(0), reverse=True)[: self.widths[level]]
        return beam

    def _readings(self, level: Level, unit: int) -> Sequence[PatternChoice]:
        if unit not in self.cues:
            return UNMARKED
        found = readings(self.cues[unit])
        return [reading._replace(expects="") for reading in found] if level == Level.DISCOURSE else found

    def _grow(
        self, level: Level, developing: Developing, unit: int, options: Sequence[PatternChoice], room: int
    ) -> Iterator[Developing]:
        """The next generation of one tree. `room` units are still to come, and each can fill one node."""
        sites = right_frontier(developing.tree)
        learned = self._attachment_scores(sites, unit)
        for height in self._heights(learned):
            site, depth = sites[height], _depth(height, sites)
            for reading in options:
                open_nodes = developing.open_nodes + bool(reading.expects)
                base = developing.score + learned[height] + self.frequency_weight * reading.frequency
                for own_score, material in self.forests[unit]:
                    if site.place.expects and reading.substitutes and open_nodes - 1 <= room:
                        tree = substitute(site, unit, material, reading.expects)
                        score = base + own_score + self._score(level, tree, depth, is_substitution=True)
                        yield Developing(score, tree, open_nodes - 1)
                    for nuc in self._nuclearities(level, reading, site, unit) if open_nodes <= room else ():
                        tree = adjoin(site, nuc, unit, material, reading.expects)
                        yield Developing(base + own_score + self._score(level, tree, depth), tree, open_nodes)

    def _attachment_scores(self, sites: Sequence[Site], unit: int) -> list[float]:
        if not self.learned:
            return [0.0] * len(sites)
        return self.learned.attachments(sites[0].place, unit)[: len(sites)]

    def _heights(self, scores: list[float]) -> Sequence[int]:
        """The frontier positions that are tried: the top one, and the likeliest or else the lowest others."""
        top = len(scores) - 1
        if top < self.max_positions:
            return range(top + 1)
        return [*sorted(range(top), key=scores.__getitem__, reverse=True)[: self.max_positions - 1], top]

    def _nuclearities(self, level: Level, reading: PatternChoice, site: Site, unit: int) -> Sequence[str]:
        if reading.nuc:
            return (reading.nuc,)
        if self.learned and not self.heuristics[level]:
            scores = self.learned.nuclearities(site.place.unit, unit)
            return (max(self.nuclearities, key=scores.__getitem__),)
        return self.nuclearities

    def _score(self, level: Level, tree: Site, depth: float, is_substitution: bool = False) -> float:
        """Of the last operation, by the heuristics and the learned nuclearity."""
        score, (unit, _, relation) = 0.0, tree.place
        if self.learned and relation:
            score = self.learned.nuclearities(relation.place.unit, unit)[relation.nuc]
        if self.heuristics[level]:
            operation = Operation(tree, self.referents, self.summary_share, depth, is_substitution)
            score += sum(weight * heuristic(operation) for weight, heuristic in self.heuristics[level])
        return score

    def _combine(self, units: range) -> list[Developing]:
        """The best of a sentence's valid trees. Each is scored by the adjunctions that would build it."""
        start = units[0]
        beginning = _Prefix(0.0, Site(Place(start), leaf(start)))
        best: list[Developing] = []
        scores: dict[Hashable, float] = {}
        trees = sentence_trees([self.cues.get(unit, ()) for unit in units], self.nuclearities)
        most = self._highest_adjunction_score()
        for relations in islice(trees, self.max_combined_trees):
            prefix, to_come = beginning, len(relations)
            bonus = self.frequency_weight * sum([relation.frequency for relation in relations])
            for first, _, _, nuc, _ in relations:
                if (first, nuc) not in prefix.longer:
                    if best and prefix.score + to_come * most + bonus < best[0].score:
                        break  # This tree can no longer win.
                    prefix.longer[first, nuc] = self._adjoin_at(prefix, start + first, nuc, scores)
                prefix, to_come = prefix.longer[first, nuc], to_come - 1
            else:
                if not best or prefix.score + bonus > best[0].score:
                    best = [Developing(prefix.score + bonus, prefix.tree)]
        return best

    def _highest_adjunction_score(self) -> float:
        weights = (weight for weight, each in self.heuristics[Level.SENTENCE] if each is not substitution)
        return inf if self.learned else sum(weight for weight in weights if weight > 0)

    def _adjoin_at(self, prefix: _Prefix, first: int, nuc: str, scores: dict[Hashable, float]) -> _Prefix:
        """Few of a sentence's operations differ in what is scored, so `scores` remembers them by that."""
        sites = prefix.sites = prefix.sites or right_frontier(prefix.tree)
        clause, height = prefix.tree.place.unit + 1, [site.place.unit for site in sites].index(first)
        tree, depth = adjoin(sites[height], nuc, clause, leaf(clause)), _depth(height, sites)
        relation = (first, nuc) if self.learned else None
        seen = clause, depth, relation, principal_vein(tree), *referentiality_domain(tree.place)
        if seen not in scores:
            scores[seen] = self._score(Level.SENTENCE, tree, depth)
        return _Prefix(prefix.score + self._attachment_scores(sites, clause)[height] + scores[seen], tree)


def _depth(height: int, sites: Sequence[Site]) -> float:
    return 1 - height / max(len(sites) - 1, 1)

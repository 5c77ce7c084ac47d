"""What the markers of a text say about its tree: their patterns, and the auxiliary trees that follow."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from veinsum.core.document import Document
from veinsum.discourse.levels import Level, UnitOutline
from veinsum.pipeline.markers import BEFORE, BETWEEN, MarkerTypes, nuclearity, trimmed


class Cue(NamedTuple):
    """A marker in a unit."""

    patterns: dict[str, float]
    """The share of the marker's cases that each pattern has, the commonest first."""
    opens: bool = True
    """Whether it stands at the unit's beginning, rather than at its end."""
    paired: bool = False
    """Whether it may answer the expectation of another marker, as `on the other hand` does."""


class PatternChoice(NamedTuple):
    """One choice of patterns for a unit's markers, which stands for a family of auxiliary trees."""

    nuc: str = ""
    """How the unit is tied to what came before; empty where no marker says."""
    expects: str = ""
    frequency: float = 1.0
    substitutes: bool = True
    """A marker that claims a relation of its own cannot also fill another's."""


UNMARKED = (PatternChoice(),)


def find_cues(document: Document, outline: UnitOutline, marker_types: MarkerTypes) -> dict[int, list[Cue]]:
    """By unit. Internal markers belong to their clause, external ones to their sentence or paragraph."""
    tokens, clause_of = document.tokens, document.owners(document.clauses)
    opened_by, closed_by = defaultdict(list), defaultdict(list)
    for tier in outline.tiers:
        for unit in tier.units:
            kind = "int" if tier.level == Level.SENTENCE else "ext"
            opened_by[outline.clauses[unit][0], kind].append(unit)
            closed_by[outline.clauses[unit][-1], kind].append(unit)

    cues = defaultdict(list)
    for marker in document.markers or marker_types.find(document):
        clause, cases = clause_of[marker.start], marker_types.cases_of(tokens, marker)
        if clause < 0 or not cases:
            continue
        words = trimmed(tokens, document.clauses[clause])
        opens = marker.start <= words.start or marker.stop < words.stop
        total = sum(cases.values())
        shares = {pattern: cases[pattern] / total for pattern in sorted(cases, key=lambda p: (-cases[p], p))}
        for unit in (opened_by if opens else closed_by)[clause, marker.kind or "int"]:
            cues[unit].append(Cue(shares, opens, bool(marker.connect)))
    return cues


def readings(cues: Sequence[Cue]) -> Sequence[PatternChoice]:
    """A unit has one relation to its left and one expectation; a marker that finds none free is ignored."""
    found: Sequence[PatternChoice] = UNMARKED
    for cue in cues:
        best: dict[PatternChoice, float] = {}
        for reading in found:
            for pattern, share in cue.patterns.items():
                if extended := _extend(reading._replace(frequency=1.0), cue, pattern):
                    best[extended] = max(best.get(extended, 0), reading.frequency * share)
        found = [reading._replace(frequency=frequency) for reading, frequency in best.items()] or found
    return found


def _extend(reading: PatternChoice, cue: Cue, pattern: str) -> PatternChoice | None:
    raises_expectation = pattern in (BEFORE if cue.opens else BETWEEN)
    looks_back = (pattern in BETWEEN) if cue.opens else (pattern not in BETWEEN + BEFORE)
    if raises_expectation and not reading.expects:
        return reading._replace(expects=nuclearity(pattern))
    if looks_back and not reading.nuc:
        return reading._replace(nuc=nuclearity(pattern), substitutes=cue.paired)
    return None

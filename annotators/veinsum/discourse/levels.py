"""The order of parsing: clauses into sentences, sentences into paragraphs, paragraphs into the text."""

from bisect import bisect_left
from enum import IntEnum
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from veinsum.core.document import Document

MAX_UNITS = 64
"""A longer run is parsed in sections, and then the sections are joined. This keeps a book's cost linear."""


class Level(IntEnum):
    SENTENCE = 0
    PARAGRAPH = 1
    DISCOURSE = 2


class Tier(NamedTuple):
    """Units that tile the text, in groups that each become one subtree."""

    level: Level
    units: range
    groups: list[range]


class UnitOutline:
    """Units are numbered through all tiers: the clauses, then each group as a unit of the next tier."""

    def __init__(self, document: Document) -> None:
        clauses = document.clauses
        self.clauses = [range(clause, clause + 1) for clause in range(len(clauses))]
        """The clauses of each unit. The last unit is the whole text."""
        self.tiers: list[Tier] = []

        starts = [clause.start for clause in clauses]
        sentences = {0} | {bisect_left(starts, sentence.start) for sentence in document.sentences}
        owners = document.paragraphs_of(clauses)
        paragraphs = {c for c in sentences - {len(clauses)} if c == 0 or owners[c] != owners[c - 1]}
        kinds = [paragraph.kind for paragraph in document.paragraphs] or ["text"]
        self.paragraph_kinds = [kinds[owner] for owner in owners]
        """For each clause."""

        units = range(len(clauses))
        for level, openings in zip(Level, (sentences, paragraphs, {0}), strict=True):
            while True:
                edges = [unit for unit in units if self.clauses[unit].start in openings]
                groups = [group for run in pairwise([*edges, units.stop]) for group in self._sections(*run)]
                self.tiers.append(Tier(level, units, groups))
                self.clauses += [range(self.clauses[g[0]].start, self.clauses[g[-1]].stop) for g in groups]
                units = range(units.stop, len(self.clauses))
                if len(groups) == len(edges):
                    break

    def _sections(self, start: int, stop: int) -> list[range]:
        """Sections of about one size, which begin at a heading where there is one near."""
        sections = []
        while stop - start > MAX_UNITS:
            size = ceil((stop - start) / ceil((stop - start) / MAX_UNITS))
            cuts = range(start + size, start + size // 2, -1)
            cut = next((u for u in cuts if self.paragraph_kinds[self.clauses[u].start] == "heading"), cuts[0])
            sections.append(range(start, cut))
            start = cut
        return [*sections, range(start, stop)]

"""Every tree of a short sentence that its markers allow (D5.1 3.3.5, Algorithm 6)."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import tee
from typing import NamedTuple

from veinsum.discourse.atlas.patterns import Cue
from veinsum.pipeline.markers import AFTER, BEFORE, BETWEEN, nuclearity


class Arguments(NamedTuple):
    """A relation between the clauses `first` to `split` - 1 and `split` to `last`, counted from 0."""

    first: int
    split: int
    last: int
    nuc: str
    frequency: float = 1.0


Combination = tuple[Arguments, ...]
Completed = dict[tuple[Combination, int, int], Iterator[Combination]]
"""By relations, first and last clause. A `tee` makes each tree once, however often it is copied and read."""


def argument_lists(cue: Cue, clause: int, clause_count: int) -> list[Arguments]:
    """All that a marker could relate, by its place and its patterns (Table 12)."""
    gap = clause if cue.opens else clause + 1
    spans = [
        (first, split, last)
        for split in range(1, clause_count)
        for first in reversed(range(split))
        for last in range(split, clause_count)
    ]
    return [
        Arguments(first, split, last, nuclearity(pattern), share)
        for pattern, share in cue.patterns.items()
        for first, split, last in spans
        if (pattern in BETWEEN and split == gap)
        or (pattern in BEFORE and cue.opens and first == clause)
        or (pattern in AFTER and not cue.opens and last == clause)
    ]


def cover_the_same(one: Arguments, other: Arguments) -> bool:
    """Rule 1 forbids two markers over one sequence of clauses."""
    return (one.first, one.last) == (other.first, other.last)


def nest(one: Arguments, other: Arguments) -> bool:
    """Rule 2: where two relations share a clause, one lies wholly within an argument of the other."""
    inner, outer = (one, other) if one.last - one.first < other.last - other.first else (other, one)
    if inner.last < outer.first or outer.last < inner.first:
        return True
    is_within = outer.first <= inner.first and inner.last <= outer.last
    return is_within and (inner.last < outer.split or outer.split <= inner.first)


def valid_combinations(lists: Sequence[Sequence[Arguments]]) -> Iterator[Combination]:
    """One entry of each marker's list, in every way that rules 1 and 2 allow."""
    if not lists:
        yield ()
        return
    for chosen in lists[0]:
        rest = [[o for o in each if nest(chosen, o) and not cover_the_same(chosen, o)] for each in lists[1:]]
        if all(rest):
            yield from ((chosen, *others) for others in valid_combinations(rest))


def completions(
    combination: Combination, first: int, last: int, nuclearities: Sequence[str], known: Completed
) -> Iterator[Combination]:
    """Rules 3 and 4: empty markers fill the gaps, up to a single root. Relations come in text order."""
    if first == last:
        return iter([()])
    inside = tuple([each for each in combination if first <= each.first and each.last <= last])
    if (inside, first, last) not in known:
        roots = [each for each in inside if (each.first, each.last) == (first, last)] or [
            Arguments(first, split, last, nuc)
            for split in range(first + 1, last + 1)
            if not any(each.first < split <= each.last for each in inside)
            for nuc in nuclearities
        ]
        trees = (
            (*left, root, *right)
            for root in roots
            for left in completions(inside, first, root.split - 1, nuclearities, known)
            for right in completions(inside, root.split, last, nuclearities, known)
        )
        (known[inside, first, last],) = tee(trees, 1)
    return copy(known[inside, first, last])


def sentence_trees(cues: Sequence[Sequence[Cue]], nuclearities: Sequence[str]) -> Iterator[Combination]:
    """Given each clause's markers; the commonest patterns come first. None if the markers conflict."""
    count = len(cues)
    lists = [argument_lists(cue, clause, count) for clause, found in enumerate(cues) for cue in found]
    lists = [each for each in lists if each]
    if len(lists) < count:
        known: Completed = {}
        for combination in valid_combinations(lists):
            yield from completions(combination, 0, count - 1, nuclearities, known)

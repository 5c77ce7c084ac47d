"""Finds the parts of interrupted clauses (the paper's CONTINUE) from the parse."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from veinsum.clauses.learned.boundaries import size
from veinsum.clauses.words import Words
from veinsum.core.document import Clause, Document
from veinsum.models.classifier import Classifier

MAX_INTERRUPTION = 6
"""The most clauses that may stand between two parts."""

Pair = tuple[int, int]


def candidate_pairs(document: Document, words: Words) -> Iterator[tuple[Pair, list[str]]]:
    """Each two clauses of a sentence with others between them, and their features."""
    sentence_of = document.owners(document.sentences)
    for _, group in groupby(enumerate(document.clauses), key=lambda each: sentence_of[each[1].start]):
        parts = [(number, found) for number, clause in group if (found := _word_range(words, clause))]
        if len(parts) < 3:
            continue
        numbers, ranges = zip(*parts, strict=True)
        arcs, shapes = _arcs(words, ranges), [_shape(words, each) for each in ranges]
        for later in range(2, len(parts)):
            for earlier in range(max(later - MAX_INTERRUPTION - 1, 0), later - 1):
                features = _pair_features(words, ranges, shapes, arcs, earlier, later)
                yield (numbers[earlier], numbers[later]), features


def _word_range(words: Words, clause: Clause) -> range:
    inside = [word for word in words.number[clause.start : clause.stop] if word]
    return range(inside[0], inside[-1] + 1) if inside else range(0)


def _arcs(words: Words, ranges: Sequence[range]) -> dict[Pair, list[str]]:
    """The relations by which the words of one clause depend on those of another."""
    owner = {word: number for number, each in enumerate(ranges) for word in each}
    arcs = defaultdict(list)
    for word, number in owner.items():
        if (governor := owner.get(words.head[word], number)) != number:
            arcs[number, governor].append(f"{words.role[word]} {words.predicate[word]}")
    return arcs


def _shape(words: Words, clause: range) -> str:
    """Whether a clause has a verb and a subject of its own."""
    forms = {words.predicate[word] for word in clause}
    has_subject = any(words.subject[word] in clause for word in clause)
    lacks_subject = any(0 < words.subject[word] < clause.start for word in clause)
    return f"{'Fin' in forms} {forms != {''}} {has_subject and not lacks_subject} {lacks_subject}"


def _pair_features(
    words: Words,
    ranges: Sequence[range],
    shapes: Sequence[str],
    arcs: dict[Pair, list[str]],
    earlier: int,
    later: int,
) -> list[str]:
    first, gap, second = ranges[earlier], ranges[earlier + 1], ranges[later]
    forward, backward = arcs.get((earlier, later), ()), arcs.get((later, earlier), ())
    marks = f"{words.before[gap.start]} {words.before[second.start]}"
    return [
        *(f"forward {arc}" for arc in forward),
        *(f"backward {arc}" for arc in backward),
        *(f"gap backward {arc}" for arc in arcs.get((earlier + 1, earlier), ())),
        *(f"gap forward {arc}" for arc in arcs.get((earlier + 1, later), ())),
        *(f"on the gap {arc}" for arc in arcs.get((later, later - 1), ())),
        *(f"gap on it {arc}" for arc in arcs.get((later - 1, later), ())),
        f"arcs {bool(forward)} {bool(backward)} {later - earlier}",
        f"marks {marks}",
        f"first {shapes[earlier]}",
        f"second {shapes[later]}",
        f"shapes {shapes[earlier]} {shapes[later]}",
        f"gap {shapes[earlier + 1]} {words.tag[gap.start]}",
        f"first size {size(len(first))}",
        f"second size {size(len(second))}",
        f"ends {words.tag[first[-1]]} {words.role[first[-1]]}",
        f"resumes first {words.tag[second.start]} {shapes[earlier]}",
        f"resumes marks {words.tag[second.start]} {marks}",
        f"ends size {words.tag[first[-1]]} {len(first) < 3}",
        f"resumes {words.tag[second.start]} {words.role[second.start]}",
    ]


def link_parts(document: Document, words: Words, model: Classifier) -> None:
    if candidates := list(candidate_pairs(document, words)):
        pairs, features = zip(*candidates, strict=True)
        scores = model.scores(features)[:, 0].tolist()
        surest_first = sorted(zip(scores, pairs, strict=True), reverse=True)
        join(document.clauses, (pair for score, pair in surest_first if score > 0))


def join(clauses: Sequence[Clause], pairs: Iterable[Pair]) -> None:
    """Link each pair that agrees with those before it: a part is resumed once, and links never cross."""
    resumed_by: dict[int, int] = {}
    resumes: dict[int, int] = {}
    for earlier, later in pairs:
        crosses = any(
            resumed_by.get(inner, later) > later or resumes.get(inner, earlier) < earlier
            for inner in range(earlier + 1, later)
        )
        if not crosses and earlier not in resumed_by and later not in resumes:
            resumed_by[earlier], resumes[later] = later, earlier
    for later, earlier in sorted(resumes.items()):
        clauses[later].continues = first_part(clauses, earlier)


def first_part(clauses: Sequence[Clause], number: int) -> int:
    return clauses[number].continues if clauses[number].continues >= 0 else number

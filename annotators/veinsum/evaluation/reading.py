"""Reads summaries against labels that say what matters in a text, what is debris and what needs what."""

from bisect import bisect_left
from collections.abc import Sequence

from veinsum.evaluation.summary import Spans, words_in
from veinsum.formats.annotations.gold import Record

_SHARE, _SHORTEST, _LONGEST = 0.2, 50, 250
_LEAST_DEBRIS = 3
"""Words."""
_FULL = 0.9
"""The share of its length below which a summary loses `content`."""
_SHORT_ANSWER = 10


def reading_length(record: Record) -> int:
    return min(max(round(_SHARE * len(record["text"].split())), _SHORTEST), _LONGEST)


def _shown(text: str, spans: Spans, parts: Spans) -> tuple[list[int], list[int]]:
    """For each of some parts of a text, how many of its words the spans hold, and how many it has."""
    kept = sorted(words_in(text, spans))
    shown = [bisect_left(kept, end) - bisect_left(kept, begin) for begin, end in parts]
    return shown, [len(words_in(text, [part])) for part in parts]


def read_summary(record: Record, spans: Spans, replaced: Sequence[int] = ()) -> dict[str, float]:
    """In percent. `replaced` are the offsets of the mentions for which a fuller one stands."""
    shown, sizes = _shown(record["text"], spans, record["units"])
    kept = {unit for unit, size in enumerate(sizes) if shown[unit] >= max(size / 2, 1)}
    mended = {
        unit for unit, (begin, end) in enumerate(record["units"]) if any(begin <= at < end for at in replaced)
    }

    def lacks(needs: Sequence[tuple[int, list[int]]], units: set[int]) -> bool:
        return any(unit in units and kept.isdisjoint(others) for unit, others in needs)

    faults = {
        "misleads": lacks(record["misleads"], kept),
        "dangles": lacks(record["dangles"], kept - mended),
        "debris": sum(shown[unit] for unit in record["debris"]) >= _LEAST_DEBRIS,
    }
    has_point = not kept.isdisjoint(record["points"][0])
    ideal = set(record["rank"]).union(*record["points"])
    content = sum(shown[unit] for unit in ideal) / max(sum(shown), _FULL * reading_length(record))
    figures = {
        "sound": has_point and not any(faults.values()),
        "content": content,
        "point": has_point,
        **faults,
    }
    return {name: 100.0 * value for name, value in figures.items()}


def holds_an_answer(text: str, spans: Spans, answers: Spans) -> bool:
    """All of a short answer, or half of a long one."""
    return any(
        shown >= (size / 2 if size > _SHORT_ANSWER else max(size, 1))
        for shown, size in zip(*_shown(text, spans, answers), strict=True)
    )

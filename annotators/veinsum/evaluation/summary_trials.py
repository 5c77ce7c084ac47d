"""Asks any summariser for the summaries that a gold text can judge, and averages their figures."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from veinsum.api import Analysis, analyze
from veinsum.core.errors import VeinsumError
from veinsum.evaluation.reading import holds_an_answer, read_summary, reading_length
from veinsum.evaluation.summary import Spans, mean_figures, reference_length, score_summary
from veinsum.formats.annotations.gold import Record
from veinsum.pipeline.pipeline import Pipeline

_HEADROOM = 1.08
"""Summaries end somewhat under their ceiling, so this one brings them to the references' length."""
_WORDINGS = {"answered": "question", "crossed": "english"}


class Order(NamedTuple):
    words: int
    query: str | None = None
    headroom: float = 1
    """By how much a summariser that takes `words` as a ceiling may raise it."""


class Excerpt(NamedTuple):
    text: str
    spans: Spans
    replaced: Sequence[int] = ()
    """The offsets of the mentions for which a fuller one stands."""


class Measurement(NamedTuple):
    genre: str
    figures: dict[str, float]


def excerpt_of(analysis: Analysis, order: Order, **options: Any) -> Excerpt:
    try:
        summary = analysis.summarize(words=round(order.headroom * order.words), query=order.query, **options)
    except VeinsumError as error:
        if order.query and order.query in str(error):  # a question that is refused goes unanswered
            return Excerpt("", [])
        raise
    return Excerpt(summary.text, summary.spans, [begin for begin, _, _ in summary.replacements])


def trials(record: Record, summarise: Callable[[Order], Excerpt]) -> Iterator[Measurement]:
    """One for a text's reading labels, one for each question, or one for its gold summaries."""
    if "units" in record:
        excerpt = summarise(Order(words := reading_length(record)))
        figures = read_summary(record, excerpt.spans, excerpt.replaced)
        yield Measurement(_genre(record), figures | {"over": 100.0 * (len(excerpt.text.split()) > words)})
    elif "questions" in record:
        words = record.get("length") or reading_length(record)
        for question in record["questions"]:
            found = {
                name: summarise(Order(words, question[key])).spans
                for name, key in _WORDINGS.items()
                if question.get(key)
            }
            holds = partial(holds_an_answer, record["text"], answers=question["answers"])
            yield Measurement("", {name: 100.0 * holds(spans) for name, spans in found.items()})
    else:
        excerpt = summarise(Order(reference_length(record), headroom=_HEADROOM))
        yield Measurement("", score_summary(record, excerpt.text, excerpt.spans, record["lang"]))


def _genre(record: Record) -> str:
    """Each language's texts of a genre come from other sources, unless they are translations."""
    genre = record.get("genre", "text")
    return genre if genre == "parallel" else f"{genre}-{record['lang']}"


def by_genre(done: Iterable[Measurement]) -> dict[str, dict[str, float]]:
    rows = defaultdict(list)
    for trial in done:
        rows[trial.genre].append(trial.figures)
    return {genre: mean_figures(rows[genre]) for genre in sorted(rows)}


def overall(done: Iterable[Measurement]) -> dict[str, float]:
    """Each genre weighs the same."""
    return mean_figures(by_genre(done).values())


def _check(record: Record) -> None:
    """Tries a text's labels on a summariser that does no work."""
    try:
        list(trials(record | {"lang": "und"}, lambda _: Excerpt("", [])))
    except VeinsumError:
        raise
    except KeyError, IndexError, TypeError, ValueError, AttributeError:
        name = record.get("id", record["text"][:30])
        raise VeinsumError(
            f"the text '{name}' has labels that are incomplete or do not fit together; see docs/summary.md"
        ) from None


def evaluate_summaries(
    records: Sequence[Record], pipeline: Pipeline, language: str | None = None
) -> dict[str, float]:
    for record in records:
        _check(record)
    done: list[Measurement] = []
    for record in records:
        analysis = analyze(record["text"], record.get("lang", language), pipeline)
        done += trials(record | {"lang": analysis.document.language}, partial(excerpt_of, analysis))
    return {"texts": len(records), **overall(done)}

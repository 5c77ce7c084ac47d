"""Measures summaries against people's: the paper's two measures (D5.1 3.4.3), and ROUGE."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence, Set
from functools import cache
from statistics import mean
from typing import NamedTuple

from veinsum.core.errors import VeinsumError
from veinsum.evaluation.scores import Matches
from veinsum.formats.annotations.gold import Record

Spans = Sequence[Sequence[int]]
EXTRACT_RATIO = 20


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float


def averaging(test: Set[Hashable], golds: Sequence[Set[Hashable]]) -> Scores:
    """The mean of the scores against each person's summary."""
    matches = [Matches.of(test, gold) for gold in golds]
    return Scores(*(mean(getattr(each, name) for each in matches) for name in Scores._fields))


def histogram(test: Set[Hashable], golds: Sequence[Set[Hashable]]) -> Scores:
    """Against the units chosen most often, with the threshold that comes nearest people's mean length."""
    counts, length = Counter(unit for gold in golds for unit in gold), mean(map(len, golds))
    above = ({unit for unit in counts if counts[unit] >= least} for least in range(1, len(golds) + 1))
    return averaging(test, [min(above, key=lambda units: abs(len(units) - length))])


@cache
def stemmer(language: str) -> Callable[[str], str]:
    """Porter's for English, as ROUGE has it; elsewhere a word's first six letters."""
    from nltk.stem import PorterStemmer

    return {"en": cache(PorterStemmer().stem)}.get(language, lambda word: word[:6])


def ngrams(text: str, language: str, n: int) -> Counter[tuple[str, ...]]:
    stems = list(map(stemmer(language), re.findall(r"\w+", text.lower())))
    return Counter(zip(*(stems[start:] for start in range(n)), strict=False))


def rouge(test: str, references: Sequence[str], language: str, n: int) -> float:
    """ROUGE-n F, averaged over the references."""
    ours, theirs = ngrams(test, language, n), [ngrams(reference, language, n) for reference in references]
    return mean(Matches((ours & each).total(), ours.total(), each.total()).f1 for each in theirs)


def words_in(text: str, spans: Spans) -> list[int]:
    """The offsets of the words in some spans."""
    return [begin + word.start() for begin, end in spans for word in re.finditer(r"\b\w+", text[begin:end])]


def gold_extracts(record: Record) -> list[Spans]:
    return [
        each["spans"]
        for each in record.get("extracts", ())
        if each.get("ratio", EXTRACT_RATIO) == EXTRACT_RATIO
    ]


def reference_length(record: Record) -> int:
    """The mean number of words in a text's gold summaries."""
    text = record["text"]
    extracts = [" ".join(text[begin:end] for begin, end in spans) for spans in gold_extracts(record)]
    if not (summaries := record.get("references") or extracts):
        raise VeinsumError(f"the text '{record.get('id', text[:30])}' has no gold summary; add 'references'")
    return max(round(mean(len(summary.split()) for summary in summaries)), 1)


def score_summary(record: Record, text: str, spans: Spans, language: str) -> dict[str, float]:
    """In percent. Words past 115% of the gold length do not count, so that length buys nothing."""
    figures = {}
    if references := record.get("references"):
        cut = " ".join(text.split()[: int(1.15 * reference_length(record))])
        figures = {f"rouge{n}": rouge(cut, references, language, n) for n in (1, 2)}
        figures["score"] = mean(figures.values())
    if golds := [set(words_in(record["text"], spans)) for spans in gold_extracts(record)]:
        kept = set(words_in(record["text"], spans)[: int(1.15 * mean(map(len, golds)))])
        figures |= {"histogram": histogram(kept, golds).f1, "averaging": averaging(kept, golds).f1}
        figures["score"] = figures["averaging"]
    return {name: 100.0 * value for name, value in figures.items()}


def mean_figures(rows: Iterable[dict[str, float]]) -> dict[str, float]:
    columns = defaultdict(list)
    for row in rows:
        for name, value in row.items():
            columns[name].append(value)
    return {name: mean(values) for name, values in columns.items()}

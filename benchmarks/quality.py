"""Scores veinsum, its stages and its peers on gold summaries.

python benchmarks/quality.py CORPORA/gold [NAME...]
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import peers

import veinsum
from veinsum.core.tree import Tree
from veinsum.core.writing import to_cas
from veinsum.evaluation.summary import mean_figures, reference_length, score_summary
from veinsum.formats.annotations.gold import read_records
from veinsum.summary.annotator import Summarizer

CORPORA = ("en-gum-dev", "pl-psc-dev", "de-wikipedia-dev", "en-squality-dev")


def variants(text: str, language: str, words: int) -> Iterator[tuple[str, veinsum.Summary]]:
    """The default, then each stage switched off in turn, with no retraining."""
    analysis = veinsum.analyze(text, language)
    document, count = analysis.document, len(analysis.document.clauses)
    flat = Tree(count, [(first, count - 1, "N_N") for first in range(count - 1)])
    yield "veinsum", analysis.summarize(words=words)
    yield "  no clause cuts", analysis.summarize(words=words, unit="sentence")
    for name, changed in {
        "  no anaphora": replace(document, chains=[], links=[]),
        "  no tree": replace(document, tree=flat),
    }.items():
        yield name, veinsum.Analysis(to_cas(changed), Summarizer()).summarize(words=words)
    yield "  no learned salience", analysis.summarize(words=words, method="atlas")
    yield "atlas pipeline", veinsum.summarize(text, language, words=words, pipeline="atlas")


def main(folder: str, *names: str) -> None:
    table: dict[str, list[str]] = defaultdict(lambda: [""] * len(names or CORPORA))
    for column, name in enumerate(names or CORPORA):
        rows = defaultdict(list)
        for record in read_records(next(Path(folder).glob(f"{name}.jsonl*"))):
            text, language, words = record["text"], record["lang"], reference_length(record)
            for system, rank in peers.rankers(language).items():
                spans = peers.extract(text, rank(text, language), words)
                rows[system].append(
                    score_summary(record, " ".join(text[b:e] for b, e in spans), spans, language)
                )
            for system, summary in variants(text, language, words):
                rows[system].append(score_summary(record, summary.text, summary.spans, language))
        for system, figures in rows.items():
            table[system][column] = f"{mean_figures(figures)['score']:.1f}"
    print(f"| | {' | '.join(names or CORPORA)} |\n|---|{'--:|' * len(names or CORPORA)}")
    for system, cells in table.items():
        print(f"| {system} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)

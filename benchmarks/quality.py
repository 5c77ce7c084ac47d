"""Scores veinsum and its peers on files of gold summaries, questions or reading labels."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import peers
import typer

import veinsum
from veinsum.core.tree import Tree
from veinsum.core.writing import to_cas
from veinsum.evaluation.summary_trials import (
    Excerpt,
    Measurement,
    Order,
    by_genre,
    excerpt_of,
    overall,
    trials,
)
from veinsum.formats.annotations.gold import Record, read_records
from veinsum.summary.annotator import Summarizer

type Systems = dict[str, Callable[[Order], Excerpt]]


def of_peers(record: Record) -> Systems:
    text, language = record["text"], record["lang"]

    def excerpt(spans: peers.Spans) -> Excerpt:
        return Excerpt(" ".join(text[begin:end] for begin, end in spans), spans)

    def ranked(rank: peers.Ranker, order: Order) -> Excerpt:
        return excerpt(peers.extract(text, rank(text, language), order.words))

    if "questions" in record:
        return {"BM25": lambda order: excerpt(peers.bm25(text, language, order.query or "", order.words))}
    return {name: partial(ranked, rank) for name, rank in peers.rankers(language).items()}


def without_stages(analysis: veinsum.Analysis) -> Systems:
    """Each stage switched off in turn, with no retraining."""
    document, count = analysis.document, len(analysis.document.clauses)
    flat = Tree(count, [(first, count - 1, "N_N") for first in range(count - 1)])
    changed = {"no anaphora": replace(document, chains=[], links=[]), "no tree": replace(document, tree=flat)}
    return {
        "no clause cuts": partial(excerpt_of, analysis, unit="sentence"),
        **{
            name: partial(excerpt_of, veinsum.Analysis(to_cas(each), Summarizer()))
            for name, each in changed.items()
        },
        "no learned salience": partial(excerpt_of, analysis, method="atlas"),
    }


def show(title: str, rows: Mapping[str, Mapping[str, float]]) -> None:
    columns = list(dict.fromkeys(name for row in rows.values() for name in row))
    print(f"| {title} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for name, row in rows.items():
        print(f"| {name} | {' | '.join(f'{row[each]:.1f}' if each in row else '' for each in columns)} |")
    print(flush=True)


def main(
    files: list[Path],
    pipelines: Annotated[
        list[str] | None, typer.Option("--pipeline", "-p", help="[default: summarize and fast]")
    ] = None,
    stages: Annotated[bool, typer.Option("--stages", help="Also `summarize` without each stage.")] = False,
    limit: Annotated[int | None, typer.Option(help="Only the first texts of each file.")] = None,
) -> None:
    """Print a table for each file. Where it has genres, ours and lead's figures follow by genre."""
    pipelines = pipelines or ["summarize", "fast"]
    for path in files:
        done: dict[str, list[Measurement]] = defaultdict(list)
        for record in read_records(path)[:limit]:
            systems = of_peers(record)
            for pipeline in pipelines:
                analysis = veinsum.analyze(record["text"], record["lang"], pipeline)
                systems[pipeline] = partial(excerpt_of, analysis)
                if stages and pipeline == "summarize":
                    systems |= without_stages(analysis)
            for name, system in systems.items():
                done[name] += trials(record, system)
        # A peer that lacks one of the file's languages would be measured on other texts.
        complete = {name: each for name, each in done.items() if len(each) == len(done[pipelines[0]])}
        show(path.name.split(".")[0], {name: overall(each) for name, each in complete.items()})
        for name in *pipelines, "lead":
            if len(genres := by_genre(done[name])) > 1:
                show(f"{name} by genre", genres)


if __name__ == "__main__":
    typer.run(main)

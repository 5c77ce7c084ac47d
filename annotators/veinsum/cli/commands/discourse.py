"""`veinsum train`, `evaluate` and `calibrate discourse`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from veinsum.cli.app import (
    Language,
    Limit,
    Output,
    PipelineName,
    Seed,
    Settings,
    calibrate,
    evaluate,
    parse_settings,
    refuse_folder,
    require_extra,
    show_figures,
    train,
)

if TYPE_CHECKING:
    from veinsum.evaluation.discourse import Bench

Measure = StrEnum("Measure", ["averaging", "histogram", "nuclearity", "span", "rouge1", "rouge2"])

Corpus = Annotated[
    list[Path], typer.Argument(help="Files or folders: rs3, rs4, dis, XMI or gold JSON Lines.")
]


def _bench(pipeline: str, settings: list[str] | None, language: str | None) -> "Bench":
    from veinsum.evaluation.discourse import Bench
    from veinsum.pipeline.pipeline import Pipeline

    return Bench(Pipeline.load(pipeline, parse_settings(settings)), language)


@train.command("discourse")
def train_discourse(
    corpus: Corpus,
    output: Output,
    epochs: Annotated[int, typer.Option(min=1, help="How often each text is seen.")] = 12,
    networks: Annotated[int, typer.Option(min=1, max=16, help="How many networks are averaged.")] = 1,
    language: Language = None,
    pipeline: PipelineName = "discourse",
    settings: Settings = None,
    seed: Seed = 0,
) -> None:
    """Train the learned score of attachment and nuclearity, into a file for discourse.model."""
    require_extra("train", "torch")
    from veinsum.evaluation.discourse import read_corpus
    from veinsum.training.discourse.fitting import Recipe, examples, train_model

    refuse_folder(output)
    bench = _bench(pipeline, settings, language)
    texts = [examples(bench, record) for record in read_corpus(corpus)]
    train_model(texts, Recipe(epochs, networks, seed), lambda line: typer.echo(line, err=True)).save(output)
    typer.echo(f"Wrote {output}; use it with --set discourse.model={output}", err=True)


@evaluate.command("discourse")
def evaluate_discourse(
    corpus: Corpus,
    gold_layers: Annotated[
        bool,
        typer.Option("--gold-layers", help="Begin from the gold words, clauses and chains, not the text."),
    ] = False,
    limit: Limit = None,
    language: Language = None,
    pipeline: PipelineName = "discourse",
    settings: Settings = None,
) -> None:
    """Measure Parseval span and nuclearity, beside a right-branching baseline."""
    from veinsum.evaluation.discourse import read_corpus, tree_figures

    bench, records = _bench(pipeline, settings, language), read_corpus(corpus, limit=limit)
    parsed = [(bench.parse(bench.analyse(record, gold_layers)), record) for record in records]
    show_figures({"texts": len(parsed), **tree_figures(parsed)})


@calibrate.command("discourse")
def calibrate_discourse(
    corpus: Corpus,
    output: Output,
    measure: Annotated[
        Measure | None,
        typer.Option(
            case_sensitive=False, help="Of summaries or trees. [default: the first that the corpus allows]"
        ),
    ] = None,
    ranges: Annotated[
        list[str] | None,
        typer.Option(
            "--range", metavar="NAME=A,B|FROM:TO:STEP", help="Repeatable. [default: the paper's ranges]"
        ),
    ] = None,
    trials: Annotated[int, typer.Option(min=1, help="A larger grid is searched, not run whole.")] = 60,
    limit: Limit = None,
    language: Language = None,
    pipeline: PipelineName = "atlas",
    settings: Settings = None,
    seed: Seed = 0,
) -> None:
    """Find the parser's best weights against gold summaries or trees, and write them as a pipeline."""
    from veinsum.evaluation.discourse import read_corpus
    from veinsum.training.calibration import parse_ranges, search, write_pipeline
    from veinsum.training.discourse.calibration import NEEDS, PAPER_RANGES, Objective, checked_ranges

    refuse_folder(output)
    bench = _bench(pipeline, settings, language)
    grid = checked_ranges(bench, parse_ranges(ranges) if ranges else PAPER_RANGES)
    measures = [measure.value] if measure else list(NEEDS)
    records = read_corpus(corpus, list(dict.fromkeys(NEEDS[name] for name in measures)), limit)
    name = next(name for name in measures if any(record.get(NEEDS[name]) for record in records))
    objective = Objective(bench, [record for record in records if record.get(NEEDS[name])], name)

    before = objective({})
    best, score = search(grid, objective, trials, seed)
    if score < before:
        best, score = {}, before
    chosen = parse_settings(settings) | {f"{bench.step.name}.{key}": value for key, value in best.items()}
    write_pipeline(output, pipeline, chosen, f"Calibrated to {name} {score:.2f}.")
    show_figures({f"{name} before": before, name: score, **best})

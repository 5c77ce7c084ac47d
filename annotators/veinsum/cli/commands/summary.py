"""`veinsum train summary` and `veinsum evaluate summary`."""

from pathlib import Path
from typing import Annotated

import typer

from veinsum.cli.app import (
    Language,
    Output,
    PipelineName,
    Seed,
    Settings,
    evaluate,
    parse_settings,
    show_figures,
    train,
)

Corpora = Annotated[
    list[Path],
    typer.Argument(
        help="JSON Lines files of texts with their 'references' or 'extracts'; or folders of RST trees."
    ),
]


@train.command("summary")
def train_summary(
    corpora: Corpora,
    output: Output,
    language: Language = None,
    pipeline: PipelineName = "discourse",
    seed: Seed = 0,
) -> None:
    """Fit the salience of clauses to people's summaries. Use the folder as summary.model."""
    from rich.console import Console
    from rich.progress import track

    from veinsum.pipeline.pipeline import Pipeline
    from veinsum.summary.learned.plan import Plan
    from veinsum.training.summary.salience import read_pairs, salience_example, train_salience

    analysis, examples = Pipeline.load(pipeline), []
    for path, records in [(path, read_pairs(path)) for path in corpora]:
        examples.append(
            [
                salience_example(
                    record, Plan.of(analysis.document(record["text"], record.get("lang", language)))
                )
                for record in track(records, path.name, console=Console(stderr=True))
            ]
        )
    train_salience(examples, seed).save(output)


@evaluate.command("summary")
def evaluate_summary(
    gold: Annotated[
        Path,
        typer.Argument(
            help="A JSON Lines file of texts with 'references', 'extracts', 'questions' or reading labels."
        ),
    ],
    language: Language = None,
    pipeline: PipelineName = "summarize",
    settings: Settings = None,
) -> None:
    """Measure summaries against people's, against the answers to questions, or against reading labels."""
    from veinsum.evaluation.summary_trials import evaluate_summaries
    from veinsum.formats.annotations.gold import read_records
    from veinsum.pipeline.pipeline import Pipeline

    show_figures(
        evaluate_summaries(read_records(gold), Pipeline.load(pipeline, parse_settings(settings)), language)
    )

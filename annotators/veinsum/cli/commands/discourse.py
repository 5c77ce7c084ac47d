"""`veinsum train`, `evaluate` and `calibrate discourse`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from veinsum.cli.app import (
    GoldLayers,
    Language,
    Limit,
    Output,
    PipelineName,
    Seed,
    Settings,
    calibrate,
    evaluate,
    load_bench,
    parse_settings,
    refuse_file,
    refuse_folder,
    require_extra,
    show_figures,
    train,
)

Measure = StrEnum("Measure", ["averaging", "histogram", "nuclearity", "span", "rouge1", "rouge2"])

Corpus = Annotated[
    list[Path], typer.Argument(help="Files or folders: rs3, rs4, dis, XMI or gold JSON Lines.")
]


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
    """Train the network of attachment, nuclearity and relations, into a folder for discourse.model."""
    require_extra("train", "torch")
    from veinsum.corpora.gold import read_gold
    from veinsum.training.discourse.folder import train_spans

    refuse_file(output)
    bench = load_bench("discourse", pipeline, settings, language)
    texts = (
        bench.prepare(gold, gold_layers)
        for gold in read_gold(corpus, ["tree"])
        for gold_layers in sorted({False, gold.has_words})
    )
    train_spans(
        bench.annotator, texts, output, networks, epochs, seed, lambda line: typer.echo(line, err=True)
    )
    typer.echo(f"Wrote {output}; use it with --set discourse.model={output}", err=True)


@evaluate.command("discourse")
def evaluate_discourse(
    corpus: Corpus,
    gold_layers: GoldLayers = False,
    limit: Limit = None,
    language: Language = None,
    pipeline: PipelineName = "discourse",
    settings: Settings = None,
) -> None:
    """Measure Parseval span, nuclearity and relations, beside a right-branching baseline."""
    from veinsum.corpora.gold import read_gold
    from veinsum.evaluation.discourse import tree_figures

    bench = load_bench("discourse", pipeline, settings, language)
    examples = [bench.predict(gold, gold_layers) for gold in read_gold(corpus, ["tree"], limit)]
    show_figures({"texts": len(examples), **tree_figures(examples)})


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
    from veinsum.corpora.gold import read_gold
    from veinsum.training.calibration import Trial, best, parse_ranges, search, write_pipeline
    from veinsum.training.discourse.calibration import (
        NEEDS,
        PAPER_RANGES,
        Objective,
        checked_ranges,
        fewest_changes,
    )

    refuse_folder(output)
    bench = load_bench("discourse", pipeline, settings, language)
    grid = checked_ranges(bench, parse_ranges(ranges) if ranges else PAPER_RANGES)
    measures = [measure.value] if measure else list(NEEDS)
    texts = read_gold(corpus, list(dict.fromkeys(NEEDS[name] for name in measures)), limit)
    name = next(name for name in measures if any(gold.has(NEEDS[name]) for gold in texts))
    objective = Objective(bench, [gold for gold in texts if gold.has(NEEDS[name])], name)

    before = objective({})
    score, values = fewest_changes(
        best([Trial(before, {}), *search(grid, objective, trials, seed)]), objective
    )
    chosen = parse_settings(settings) | {f"{bench.step.name}.{key}": value for key, value in values.items()}
    write_pipeline(output, pipeline, chosen, f"Calibrated to {name} {score:.2f}.")
    show_figures({f"{name} before": before, name: score, **values})

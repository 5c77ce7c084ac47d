"""`veinsum train`, `evaluate` and `calibrate anaphora`."""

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

Corpus = Annotated[
    list[Path],
    typer.Argument(help="Files or folders: CoNLL-U with Entity marks, XMI, ATLAS XML or gold JSON Lines."),
]


@train.command("anaphora")
def train_anaphora(
    corpus: Corpus,
    output: Output,
    partial: Annotated[
        list[Path] | None,
        typer.Option(help="A corpus that marks only some entities, as CoNLL-2012 or GAP files; repeatable."),
    ] = None,
    fragmented: Annotated[
        list[Path] | None, typer.Option(help="A corpus that may give one entity several chains; repeatable.")
    ] = None,
    held_out: Annotated[
        list[Path] | None, typer.Option(help="A corpus on which to calibrate the confidence; repeatable.")
    ] = None,
    epochs: Annotated[int, typer.Option(min=1, help="How often each text is seen.")] = 9,
    language: Language = None,
    pipeline: PipelineName = "discourse",
    settings: Settings = None,
    seed: Seed = 0,
) -> None:
    """Train the ranker of antecedents, into a folder for anaphora.model."""
    require_extra("train", "torch")
    refuse_file(output)
    from veinsum.corpora.gold import read_gold
    from veinsum.training.anaphora.confidence import calibrate_confidence
    from veinsum.training.anaphora.examples import Coverage
    from veinsum.training.anaphora.folder import train_ranker

    bench = load_bench("anaphora", pipeline, settings, language)
    paths: dict[Coverage, list[Path]] = {
        "complete": corpus,
        "partial": partial or [],
        "fragmented": fragmented or [],
    }
    corpora = {
        coverage: map(bench.prepare, read_gold(files, ["chains"])) for coverage, files in paths.items()
    }
    unseen = read_gold(held_out or [], ["chains"])
    train_ranker(bench.annotator, corpora, output, epochs, seed, lambda line: typer.echo(line, err=True))
    if unseen:
        calibrate_confidence(bench.annotator, output, map(bench.prepare, unseen))
    typer.echo(f"Wrote {output}; use it with --set {bench.step.name}.model={output}", err=True)


@evaluate.command("anaphora")
def evaluate_anaphora(
    corpus: Corpus,
    gold_layers: GoldLayers = False,
    limit: Limit = None,
    language: Language = None,
    pipeline: PipelineName = "discourse",
    settings: Settings = None,
) -> None:
    """Measure MUC, B-cubed, CEAF-e and pronoun accuracy."""
    from veinsum.corpora.gold import read_gold
    from veinsum.evaluation.anaphora import score

    bench = load_bench("anaphora", pipeline, settings, language)
    show_figures(score(bench.predict(gold, gold_layers) for gold in read_gold(corpus, ["chains"], limit)))


@calibrate.command("anaphora")
def calibrate_anaphora(
    corpus: Corpus,
    output: Output,
    population: Annotated[int, typer.Option(min=4, help="How many sets of scores compete.")] = 20,
    generations: Annotated[int, typer.Option(min=1, help="How often they breed.")] = 15,
    limit: Limit = None,
    language: Language = None,
    pipeline: PipelineName = "atlas",
    settings: Settings = None,
    seed: Seed = 0,
) -> None:
    """Tune the scores of one language's rules by a genetic algorithm, and write them as a pipeline."""
    from veinsum.corpora.gold import read_gold
    from veinsum.training.anaphora.calibration import calibrate_scores
    from veinsum.training.calibration import write_pipeline

    refuse_folder(output)
    bench = load_bench("anaphora", pipeline, settings, language)
    examples = map(bench.prepare, read_gold(corpus, ["chains"], limit))
    scores, before, after = calibrate_scores(bench.annotator, examples, population, generations, seed)
    chosen = parse_settings(settings) | {
        f"{bench.step.name}.method": "atlas",
        f"{bench.step.name}.scores": scores,
    }
    write_pipeline(output, pipeline, chosen, f"Anaphora rules calibrated to a fitness of {after:.2f}.")
    show_figures({"fitness before": before, "fitness": after})

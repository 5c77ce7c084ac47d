"""veinsum train|evaluate|calibrate clauses."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from veinsum.cli.app import (
    GoldLayers,
    Language,
    Output,
    PipelineName,
    Settings,
    TypeSystemFile,
    calibrate,
    evaluate,
    load_bench,
    parse_settings,
    show_figures,
    train,
)
from veinsum.cli.terminal import progress_bar
from veinsum.core.errors import VeinsumError
from veinsum.storage.atomic import write_atomically

Part = StrEnum("Part", ["boundaries", "links", "atlas", "markers"])
TagName = StrEnum("TagName", {"UPOS": "UPOS", "POS": "POS", "MSD": "MSD"})
Metric = StrEnum("Metric", {"F": "F", "A": "A"})

Corpus = Annotated[
    list[Path],
    typer.Argument(help="Files or folders: the paper's XML, XMI, CoNLL-U, rs3, dis or gold JSONL."),
]
TagOption = Annotated[
    TagName | None,
    typer.Option(
        case_sensitive=False, help="The tags that the paper's method reads. [default: UPOS, else POS]"
    ),
]
Verbs = Annotated[Path | None, typer.Option(help="trainingverbs.txt: the tags of verbs.")]
Particles = Annotated[Path | None, typer.Option(help="trainingconj.txt: the tags that glue compound verbs.")]
Punctuation = Annotated[Path | None, typer.Option(help="trainingpunct.txt: the tags of punctuation.")]
MinCount = Annotated[int, typer.Option(min=1, help="Leave rarer markers and contexts out of the XML files.")]


@train.command("clauses")
def train_clauses(
    corpus: Corpus,
    output: Output,
    language: Language = None,
    part: Annotated[
        list[Part] | None, typer.Option(help="Train only this; repeatable. [default: all]")
    ] = None,
    neutral: Annotated[bool, typer.Option("--neutral", help="Read no words, to serve any language.")] = False,
    reparse: Annotated[
        bool, typer.Option("--reparse", help="Also learn from our parse of the raw text.")
    ] = False,
    tag: TagOption = None,
    verbs: Verbs = None,
    particles: Particles = None,
    punctuation: Punctuation = None,
    left: Annotated[int, typer.Option(min=1, max=10, help="markerleftlength: tags before a marker.")] = 2,
    right: Annotated[int, typer.Option(min=1, max=10, help="markerrightlength: tags after a marker.")] = 2,
    verb_length: Annotated[int, typer.Option(min=1, max=10, help="Tags around an unmarked boundary.")] = 2,
    min_count: MinCount = 1,
    settings: Settings = None,
    typesystem: TypeSystemFile = None,
) -> None:
    """Train both clause segmenters and count markers' patterns, into a folder for clauses.model."""
    from veinsum.clauses.atlas.model import TagWindows
    from veinsum.clauses.atlas.tags import Tagging, usual_tag
    from veinsum.core.resources import language_code
    from veinsum.corpora.clauses import read_segmented
    from veinsum.pipeline.pipeline import Pipeline
    from veinsum.training.clauses.folder import Training, segmented

    preprocess = Pipeline.load("preprocess", parse_settings(settings))
    texts = read_segmented(corpus, preprocess, language, typesystem, treebanks=True)
    documents = [segmented(gold.document) for gold in texts]
    language = language_code(language) or documents[0].language
    parts, lists = set(part or Part), (verbs, particles, punctuation)
    training = Training(documents, preprocess, output)
    if "atlas" in parts:
        tagging = Tagging.read(tag.value if tag else usual_tag(documents), language, lists)
        training.atlas(tagging, TagWindows(left, right, verb_length), min_count, any(lists))
    if "markers" in parts:
        training.marker_types(min_count)
    if parts & {"boundaries", "links"}:
        training.learned(parts, "" if neutral else language, reparse)
    typer.echo(f"Wrote {output}; use it with --set clauses.model={output}", err=True)


@evaluate.command("clauses")
def evaluate_clauses(
    gold: Corpus,
    test: Annotated[
        Path | None, typer.Option(help="Segmented files to measure, in place of a pipeline.")
    ] = None,
    gold_layers: GoldLayers = True,
    metric: Annotated[
        Metric | None, typer.Option(case_sensitive=False, help="F-measure or Accuracy. [default: both]")
    ] = None,
    log: Annotated[Path | None, typer.Option(help="Where to list the errors.")] = None,
    language: Language = None,
    pipeline: PipelineName = "clauses",
    settings: Settings = None,
    typesystem: TypeSystemFile = None,
) -> None:
    """Measure clause boundaries by both of the paper's metrics."""
    from veinsum.corpora.clauses import read_segmented
    from veinsum.evaluation.clauses import Comparison, accuracy_figures, boundary_figures
    from veinsum.pipeline.pipeline import Pipeline

    bench, preprocess = load_bench("clauses", pipeline, settings, language), Pipeline.load("preprocess")
    corpus = read_segmented(gold, preprocess, language, typesystem)
    if test:
        tests = [each.document for each in read_segmented([test], preprocess, language, typesystem)]
    else:
        tests = [bench.predict(each, gold_layers).predicted for each in corpus]
    if len(tests) != len(corpus):
        raise VeinsumError(
            f"{test}: {len(tests)} texts for {len(corpus)} gold ones; give the same texts in both"
        )
    comparisons = [Comparison(*pair) for pair in zip(corpus, tests, strict=True)]
    lines = []
    if metric != "A":
        show_figures(boundary_figures(comparisons))
        lines += [line for each in comparisons for line in each.boundary_log()]
    if metric != "F":
        show_figures(accuracy_figures(comparisons))
        lines += [line for each in comparisons for line in each.word_log()]
    if log:
        write_atomically(log, "".join(f"{line}\n" for line in lines).encode())


@calibrate.command("clauses")
def calibrate_clauses(
    corpus: Corpus,
    gold: Annotated[list[Path], typer.Option(help="The files to evaluate on; none may be a training file.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The pipeline file; its model goes beside it.")
    ],
    config: Annotated[
        Path | None, typer.Option(help="Ranges and measure. [default: those of Table 7]")
    ] = None,
    jobs: Annotated[int | None, typer.Option("--jobs", "-j", min=1, help="[default: one a core]")] = None,
    tag: TagOption = None,
    verbs: Verbs = None,
    particles: Particles = None,
    punctuation: Punctuation = None,
    language: Language = None,
    typesystem: TypeSystemFile = None,
) -> None:
    """Find the best settings of the paper's segmenter, and write them as a pipeline."""

    from veinsum.clauses.atlas.tags import Tagging, usual_tag
    from veinsum.corpora.clauses import read_segmented
    from veinsum.pipeline.pipeline import Pipeline
    from veinsum.training.calibration import Trial, best, write_pipeline
    from veinsum.training.clauses import calibration
    from veinsum.training.clauses.atlas import Trainer
    from veinsum.training.clauses.folder import Training, tagged

    if output.is_dir():
        raise VeinsumError(f"{output}: a folder; name the pipeline file to write, such as clauses.yaml")
    ranges = calibration.read_ranges(config) if config else calibration.ClauseRanges()
    preprocess = Pipeline.load("preprocess")
    training, evaluation = (read_segmented(each, preprocess, language, typesystem) for each in (corpus, gold))
    calibration.refuse_overlap(training, evaluation)
    chosen = tag.value if tag else ranges.tag or usual_tag([each.document for each in training])
    for each in (*training, *evaluation):
        each.document = tagged(each.document, chosen, preprocess)
    documents = [each.document for each in training]
    trainer = Trainer(documents, Tagging.read(chosen, documents[0].language, (verbs, particles, punctuation)))

    trials: list[Trial] = []
    total = sum(1 for windows in ranges.windows() for _ in ranges.searches(windows))
    with progress_bar() as show:

        def finish(_windows: object, batch: list[Trial]) -> None:
            trials.extend(batch)
            show("Calibrating", len(trials), total)

        calibration.Calibration(trainer, evaluation, ranges).run(jobs, finish)
    score, values = best(trials)
    windows, search = values["windows"], values["search"]

    folder = output.with_name(f"{output.stem}-model")
    trainer.model(windows).save(folder)
    trainer.tagging.save_lists(folder)
    Training(documents, preprocess, folder).marker_types(1)
    params = {"method": "atlas", "model": folder.name, "tag": chosen, **search._asdict()}
    description = f"The paper's clause segmenter, calibrated for {ranges.measure}."
    write_pipeline(
        output, "clauses", {f"clauses.{name}": value for name, value in params.items()}, description
    )
    if ranges.outputfile:
        write_atomically(ranges.outputfile, calibration.trial_table(trials, ranges.measure).encode())
    show_figures({ranges.measure: score, **windows._asdict(), **search._asdict()})

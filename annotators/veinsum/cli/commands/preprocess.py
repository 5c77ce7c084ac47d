"""`veinsum train preprocess` and `evaluate preprocess`."""

import math
import sys
from pathlib import Path
from typing import Annotated

import typer

from veinsum.cli.app import Output, Seed, evaluate, require_extra, show_figures, train
from veinsum.core.errors import VeinsumError

ModelLanguage = Annotated[str, typer.Option("--language", "-l", help="The language's code.")]


@train.command("preprocess")
def train_preprocess(
    corpora: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE[=WEIGHT]...",
            help="CoNLL-U treebanks and .iob name files. WEIGHT is how often an epoch sees each sentence.",
        ),
    ],
    language: ModelLanguage,
    output: Output,
    related: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE[=WEIGHT]", help="A treebank whose conventions are not to be copied."),
    ] = None,
    vectors: Annotated[
        Path | None, typer.Option(help="Word vectors: a fastText .vec file, or a model's vectors.npz.")
    ] = None,
    minutes: Annotated[float, typer.Option(min=0.01, help="How many CPU-minutes to train the network.")] = 10,
    steps: Annotated[
        int | None, typer.Option(min=1, help="Train for this many batches instead, which is repeatable.")
    ] = None,
    dropout: Annotated[float, typer.Option(min=0, max=0.9, help="Raise it for a small treebank.")] = 0.25,
    unaccented: Annotated[
        float, typer.Option(min=0, max=1, help="The share of sentences also seen without diacritics.")
    ] = 0,
    seed: Seed = 0,
) -> None:
    """Train a language's model of tokens, sentences, tags, lemmas, dependencies and names."""
    require_extra("train", "torch", "onnx")
    from veinsum.core.resources import USER_RESOURCES, language_code
    from veinsum.training.preprocess.corpus import WeightedCorpus, read_sentences
    from veinsum.training.preprocess.fitting import Schedule
    from veinsum.training.preprocess.model import train_model
    from veinsum.training.preprocess.vectors import read_vectors

    try:
        language = language_code(language)
    except VeinsumError:
        _report(f"'{language}' is a new language: to use its model, give it a folder in ${USER_RESOURCES}")
    loaded = [
        WeightedCorpus(read_sentences(path), weight, is_related)
        for is_related, arguments in ((False, corpora), (True, related or []))
        for path, weight in map(_weighted, arguments)
    ]
    schedule = Schedule(minutes=minutes, steps=steps, dropout=dropout, seed=seed)
    train_model(loaded, language, output, read_vectors(vectors), schedule, unaccented, _report)


@evaluate.command("preprocess")
def evaluate_preprocess(
    gold: Annotated[list[Path], typer.Argument(help="CoNLL-U, .iob or gold .jsonl files.")],
    language: ModelLanguage,
    model: Annotated[Path | None, typer.Option(help="A model folder. [default: the language's]")] = None,
) -> None:
    """Measure tokens, sentences, UPOS, lemmas, dependencies and names."""
    from veinsum.core.resources import language_code, resource
    from veinsum.corpora.gold import read_gold
    from veinsum.evaluation import preprocess
    from veinsum.preprocess.learned.model import load_model

    language = language if model else language_code(language)
    loaded = load_model(model or resource(language, "syntax"), language)
    figures = preprocess.evaluate((each.document for each in read_gold(gold, ["tokens"])), loaded)
    if not figures:
        raise VeinsumError(f"{gold[0]}: it has no tags, trees or names to compare with; give a gold file")
    show_figures(figures)


def _weighted(argument: str) -> tuple[Path, float]:
    name, equals, weight = argument.rpartition("=")
    if not equals or Path(argument).exists():
        return Path(argument), 1.0
    try:
        if 0 < float(weight) < math.inf:
            return Path(name), float(weight)
    except ValueError:
        pass
    raise VeinsumError(f"{argument}: '{weight}' is no weight; give a number above 0")


def _report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)

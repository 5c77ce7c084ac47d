"""The command groups, and the options that several commands share."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from veinsum.core.errors import VeinsumError

if TYPE_CHECKING:
    from veinsum.evaluation.bench import Bench


def _group(description: str) -> typer.Typer:
    return typer.Typer(
        help=description,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )


app = _group("Summarise texts along their discourse, in Bulgarian, English, German, Greek, Polish, Romanian.")
train = _group("Train a stage's model on your own data.")
evaluate = _group("Measure a stage against gold annotations.")
calibrate = _group("Search for a stage's best parameters.")
app.add_typer(train, name="train")
app.add_typer(evaluate, name="evaluate")
app.add_typer(calibrate, name="calibrate")

Language = Annotated[str | None, typer.Option("--language", "-l", help="A code or name. [default: detected]")]
PipelineName = Annotated[str, typer.Option("--pipeline", "-p", help="A built-in pipeline or a YAML file.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="STEP.PARAM=VALUE", help="Set a parameter; repeatable.")
]
Output = Annotated[Path, typer.Option("--output", "-o", help="Where to write.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace whatever files are in the way.")]
Limit = Annotated[int | None, typer.Option(min=1, help="Use only so many texts, spread over the corpus.")]
GoldLayers = Annotated[
    bool,
    typer.Option(
        "--gold-layers/--raw", "--gold-syntax", help="Begin from the gold's earlier layers, or from its text."
    ),
]
Seed = Annotated[int, typer.Option(help="The random seed.")]
Encoding = Annotated[str | None, typer.Option(help="The encoding of text files. [default: detected]")]
TypeSystemFile = Annotated[Path | None, typer.Option("--typesystem", help="The type system of XMI input.")]


def parse_settings(settings: list[str] | None) -> dict[str, Any]:
    """Values stay text for their parameter to convert, apart from `null` and YAML lists or mappings."""
    import yaml

    parsed = {}
    for setting in settings or ():
        key, equals, value = setting.partition("=")
        if not equals:
            raise VeinsumError(f"--set {setting}: no value; write it as STEP.PARAM=VALUE")
        try:
            parsed[key.strip()] = (
                yaml.safe_load(value) if value.startswith(("[", "{")) or value == "null" else value
            )
        except yaml.YAMLError:
            raise VeinsumError(f"--set {setting}: not a YAML list or mapping; check its brackets") from None
    return parsed


def load_bench(stage: str, pipeline: str, settings: list[str] | None, language: str | None) -> Bench:
    from veinsum.evaluation.bench import Bench
    from veinsum.pipeline.pipeline import Pipeline

    return Bench(Pipeline.load(pipeline, parse_settings(settings)), stage, language)


def require_extra(extra: str, *packages: str) -> None:
    if missing := [package for package in packages if not find_spec(package)]:
        remedy = f"in a clone of veinsum, run: pip install '.[{extra}]'"
        raise VeinsumError(f"this command needs {', '.join(missing)}; {remedy}")


def refuse_file(output: Path) -> None:
    if output.is_file():
        raise VeinsumError(f"{output}: a file; name the folder to write")


def refuse_folder(output: Path) -> None:
    if output.is_dir():
        raise VeinsumError(f"{output}: a folder; name the file to write")


def show_figures(figures: dict[str, float]) -> None:
    """What every `evaluate` command prints."""
    for name, value in figures.items():
        print(f"{name}\t{value:.2f}" if isinstance(value, float) else f"{name}\t{value}")

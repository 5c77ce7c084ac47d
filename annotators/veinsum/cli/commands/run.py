"""`veinsum run`: a pipeline over files, folders and JSON Lines."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from veinsum.cli.app import Encoding, Language, Overwrite, Settings, TypeSystemFile, app, parse_settings
from veinsum.cli.terminal import progress_bar, say
from veinsum.core.errors import VeinsumError, nearest

if TYPE_CHECKING:
    from veinsum.api import Summary
    from veinsum.batch.recipe import Rendering

Jobs = Annotated[
    int | None, typer.Option("--jobs", "-j", min=1, help="Worker processes. [default: all cores]")
]
TextField = Annotated[str, typer.Option(help="The field of a JSON Lines record that holds its text.")]
IdField = Annotated[str, typer.Option(help="The field that names a record in messages.")]
TitleField = Annotated[str, typer.Option(help="The field that holds a record's title.")]
LanguageField = Annotated[str, typer.Option(help="The field that holds a record's language.")]

FORMATS = (
    "xmi, uima-json, atlas, conllu, rs3, lisp, tree, text, markdown, clause-ids, token-ids, json, analysis, "
    "html"
)


@app.command()
def run(
    pipeline: Annotated[str, typer.Argument(metavar="PIPELINE", help="A built-in pipeline or a YAML file.")],
    inputs: Annotated[list[Path], typer.Argument(metavar="INPUT...", help="Files and folders.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write into.")],
    format: Annotated[str | None, typer.Option("--format", "-f", help=f"{FORMATS}. [default: xmi]")] = None,
    language: Language = None,
    settings: Settings = None,
    typesystem: TypeSystemFile = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    text_field: TextField = "text",
    id_field: IdField = "id",
    title_field: TitleField = "title",
    language_field: LanguageField = "language",
    overwrite: Overwrite = False,
) -> None:
    """Run a pipeline over files, folders and JSON Lines.

    IN/x/a.txt gives OUT/x/a.txt.xmi, and a.jsonl gives OUT/a.jsonl. The same command resumes a run
    that was stopped, and redoes only what has changed. The exit status is 1 if a document failed.
    """
    from veinsum.batch.corpus import run_corpus
    from veinsum.batch.recipe import Recipe
    from veinsum.formats.files import WRITERS
    from veinsum.formats.jsonl import Fields
    from veinsum.pipeline.pipeline import Pipeline

    if format and (format := format.lower()) not in (formats := [*WRITERS, *renderings()]):
        raise VeinsumError(f"there is no format '{format}'; {nearest(format, formats)}")
    if Path("-") in inputs:
        raise VeinsumError("`run` takes files and folders; give standard input to `veinsum summarize -`")
    fields = Fields(text_field, id_field, title_field, language_field)
    loaded = Pipeline.load(pipeline, parse_settings(settings))
    if format == "json" and not loaded.summarises:
        format = "analysis"
    recipe = Recipe(loaded, language, encoding, fields, format, renderings().get(format or ""))

    started = time.monotonic()
    try:
        with progress_bar() as show:
            report = run_corpus(
                inputs,
                output,
                recipe,
                typesystem=typesystem,
                jobs=jobs,
                scheduler=scheduler,
                progress=lambda report: show(
                    "Documents", report.finished, max(report.total, report.finished)
                ),
                overwrite=overwrite,
            )
    except KeyboardInterrupt:
        say("veinsum: stopped; repeat the command to resume")
        raise typer.Exit(130) from None
    counts = f"{report.done:,} done, {report.unchanged:,} already up to date, {report.failed:,} failed"
    say(f"veinsum: {counts}, in {time.monotonic() - started:.1f} s; outputs are in {output}")
    raise typer.Exit(1 if report.failed else 0)


def renderings(locate: bool = False) -> dict[str, Rendering]:
    """The formats that are made above formats.files."""
    from veinsum.api import Summary
    from veinsum.batch.recipe import Rendering

    return {
        "json": Rendering(".json", Summary.to_json),
        "html": Rendering(".html", _report),
        "markdown": Rendering(".md", partial(Summary.markdown, locate=locate)),
        **({"text": Rendering(".txt", Summary.located)} if locate else {}),
    }


def _report(summary: Summary) -> str:
    from veinsum.workbench.report import render_report

    return render_report(summary.analysis, **summary.options)

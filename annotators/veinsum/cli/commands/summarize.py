"""`veinsum summarize`."""

import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from veinsum.cli.app import Encoding, Language, PipelineName, Settings, TypeSystemFile, app, parse_settings
from veinsum.cli.commands.run import FORMATS, IdField, Jobs, LanguageField, TextField, TitleField, renderings
from veinsum.cli.terminal import progress_bar
from veinsum.core.errors import VeinsumError, nearest

STANDARD_INPUT = "standard input"
LONG_TEXT = 50_000
"""Characters. A longer text takes seconds, so a terminal shows the progress."""


@app.command()
def summarize(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A file in any format we read, or - for a pipe.")
    ],
    rate: Annotated[
        float | None, typer.Option("--rate", "-r", help="The share to keep. [default: 0.2]")
    ] = None,
    words: Annotated[int | None, typer.Option("--words", "-w", help="The most words to keep.")] = None,
    max_chars: Annotated[int | None, typer.Option(help="A hard ceiling on the characters.")] = None,
    entity: Annotated[str | None, typer.Option("--entity", "-e", help="Focus on this name.")] = None,
    clause: Annotated[int | None, typer.Option(help="Focus on this clause, from 1.")] = None,
    query: Annotated[str | None, typer.Option("--query", "-q", help="Focus on these words.")] = None,
    title: Annotated[str | None, typer.Option(help="The text's title, to guide what matters.")] = None,
    unit: Annotated[str | None, typer.Option(help="clause, or sentence to keep them whole.")] = None,
    gaps: Annotated[bool, typer.Option("--gaps", help="Mark what was cut with […].")] = False,
    by_section: Annotated[bool, typer.Option("--by-section", help="Summarise each main section.")] = False,
    locate: Annotated[bool, typer.Option("--locate", help="Give each sentence's page or section.")] = False,
    language: Language = None,
    format: Annotated[str, typer.Option("--format", "-f", help=f"{FORMATS}.")] = "text",
    pipeline: PipelineName = "summarize",
    settings: Settings = None,
    gold: Annotated[Path | None, typer.Option(help="A gold tree to set beside ours in html.")] = None,
    encoding: Encoding = None,
    typesystem: TypeSystemFile = None,
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help="The input is JSON Lines, whatever its name.")
    ] = False,
    jobs: Jobs = None,
    text_field: TextField = "text",
    id_field: IdField = "id",
    title_field: TitleField = "title",
    language_field: LanguageField = "language",
) -> None:
    """Print a summary of a file. JSON Lines in gives JSON Lines out."""
    from veinsum.api import analyze, with_summary
    from veinsum.core.resources import language_code
    from veinsum.formats import files
    from veinsum.pipeline.pipeline import Pipeline

    if (format := format.lower()) not in (formats := FORMATS.split(", ")):
        raise VeinsumError(f"there is no format '{format}'; {nearest(format, formats)}")
    if gold and format != "html":
        raise VeinsumError("--gold shows only in the report; add --format html")
    if locate and format not in ("text", "markdown"):
        raise VeinsumError("--locate is for the formats text and markdown; json always has the places")
    language_code(language)
    options = {"rate": rate, "words": words, "max_chars": max_chars, "title": title, "unit": unit}
    options |= {"entity": entity, "clause": clause, "query": query, "gaps": gaps or None}
    options |= {"by_section": by_section or None, "headings": format == "markdown" or None}
    loaded = with_summary(Pipeline.load(pipeline, parse_settings(settings)), options)
    piped = file == Path("-")
    name = STANDARD_INPUT if piped else str(file)
    rendering = renderings(locate).get(format)

    if jsonl or file.suffix.lower() in files.JSONL_SUFFIXES:
        from veinsum.batch.corpus import summarize_lines
        from veinsum.batch.recipe import Recipe
        from veinsum.formats.jsonl import Fields

        fields = Fields(text_field, id_field, title_field, language_field)
        recipe = Recipe(loaded, language, encoding, fields, format, rendering)
        with sys.stdin.buffer if piped else file.open("rb") as source:
            raise typer.Exit(
                1 if summarize_lines(source, sys.stdout.buffer, name, recipe, jobs).failed else 0
            )

    if piped:
        cas = files.read_cas(
            files.read_stream(sys.stdin.buffer, name), name, encoding=encoding, typesystem=typesystem
        )
    else:
        cas = files.read_file(file, encoding=encoding, typesystem=typesystem)
    is_long = any(len(sofa.sofaString or "") > LONG_TEXT for sofa in cas.sofas)
    with files.named(name), progress_bar(shown=is_long) as progress:
        if format in files.WRITERS and format != "text":
            output = files.write_cas(loaded.run_lazily(cas, language, progress), format, loaded.view)
        elif format == "html":
            from veinsum.corpora.trees import read_gold_tree
            from veinsum.workbench.report import render_report

            tree = read_gold_tree(files.read_bytes(gold), str(gold), typesystem) if gold else None
            output = render_report(
                analyze(cas, language, loaded, progress=progress, lazily=True), tree
            ).encode()
        else:
            summary = analyze(cas, language, loaded, progress=progress, lazily=True).summarize()
            output = f"{rendering.render(summary) if rendering else summary.text}\n".encode()
            for warning in summary.warnings:
                logging.getLogger(__name__).warning("%s", warning)
    sys.stdout.buffer.write(output)
    sys.stdout.flush()

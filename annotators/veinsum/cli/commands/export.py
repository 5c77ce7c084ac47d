"""`veinsum export`, and the worker that the exported engine starts."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from veinsum.cli.app import Output, Settings, app, parse_settings
from veinsum.core.errors import VeinsumError


@app.command()
def export(
    output: Output,
    name: Annotated[str, typer.Argument(help="A pipeline, a YAML file or an annotator.")] = "summarize",
    annotator: Annotated[bool, typer.Option("--annotator", help="Mean the annotator of that name.")] = False,
    settings: Settings = None,
    pear: Annotated[bool, typer.Option(help="Build the jar and the PEAR, which needs a JDK.")] = True,
    classpath: Annotated[
        list[Path] | None, typer.Option(help="UIMA's jar or its folder. [default: $UIMA_HOME's or Debian's]")
    ] = None,
    python: Annotated[
        str, typer.Option(help="The Python that Java will start. [default: this one]", show_default=False)
    ] = sys.executable,
) -> None:
    """Write a type system, an engine descriptor, a jar and a PEAR for Java UIMA."""
    from veinsum.interop.descriptor import describe_engine
    from veinsum.interop.pear import JAR_NAME, build_jar, build_pear
    from veinsum.interop.worker import annotator_pipeline, load_pipeline
    from veinsum.pipeline.annotator import annotator_names
    from veinsum.pipeline.declarations import write_typesystem
    from veinsum.pipeline.yaml_file import builtin_pipelines
    from veinsum.storage.atomic import write_atomically

    def write(file_name: str, data: bytes) -> None:
        write_atomically(output / file_name, data)
        print(output / file_name)

    annotator = annotator or (name in annotator_names() and name not in builtin_pipelines())
    pipeline = load_pipeline(annotator_pipeline(name) if annotator else name, parse_settings(settings))
    stem = re.sub(r"[^\w-]+", "-", pipeline.name).strip("-") or "pipeline"
    output.mkdir(parents=True, exist_ok=True)
    write("TypeSystem.xml", write_typesystem(pipeline.typesystem))
    write(f"{stem}.xml", describe_engine(pipeline, python))
    if pear:
        try:
            jar = build_jar(pipeline, classpath or [])
        except VeinsumError as error:
            raise VeinsumError(f"no jar or PEAR was built: {error} (see --classpath and --no-pear)") from None
        write(JAR_NAME, jar)
        write(f"{stem}.pear", build_pear(pipeline, f"veinsum.{stem}", python, classpath or []))


@app.command(hidden=True)
def worker() -> None:
    """Serve the Java engine over standard input and output."""
    from veinsum.interop.worker import serve

    serve(parse_settings)

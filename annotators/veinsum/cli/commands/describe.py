"""`veinsum describe`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from veinsum.cli.app import app
from veinsum.core.errors import VeinsumError, nearest


@app.command()
def describe(
    name: Annotated[
        str | None, typer.Argument(help="An annotator, a built-in pipeline or a YAML file.")
    ] = None,
    schema: Annotated[
        bool, typer.Option("--schema", help="Print the JSON Schema of pipeline files.")
    ] = False,
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Print the whole annotator reference.")
    ] = False,
) -> None:
    """List the annotators and pipelines, or show one with its types and parameters."""
    from veinsum.pipeline import describing
    from veinsum.pipeline.annotator import annotator_names
    from veinsum.pipeline.pipeline import Pipeline
    from veinsum.pipeline.yaml_file import builtin_pipelines

    if schema:
        print(json.dumps(describing.pipeline_schema(), indent=2, ensure_ascii=False))
    elif markdown:
        print(describing.reference())
    elif name is None:
        print(describing.overview())
    else:
        found = [describing.describe_annotator(name)] if name in annotator_names() else []
        if name in builtin_pipelines() or Path(name).is_file():
            found.append(describing.describe_pipeline(Pipeline.load(name)))
        if not found:
            remedy = nearest(name, {*annotator_names(), *builtin_pipelines()})
            raise VeinsumError(f"there is no annotator, pipeline or file '{name}'; {remedy}")
        print("\n\n".join(found))

"""`veinsum migrate`."""

from pathlib import Path
from typing import Annotated

import typer

from veinsum.cli.app import app, require_extra
from veinsum.core.errors import VeinsumError


@app.command()
def migrate(
    path: Annotated[Path, typer.Argument(help="A model, or a folder with models at any depth.")],
) -> None:
    """Convert models that an earlier release trained. The original files are kept."""
    from veinsum.training.migrations import folders

    if not path.exists():
        raise VeinsumError(f"{path}: no such file or folder; check the path")
    report = None
    try:
        for report in folders.migrate(path):
            print(report)
    except ModuleNotFoundError:  # only networks need PyTorch
        require_extra("train", "torch", "onnx")
        raise
    if report is None:
        raise VeinsumError(f"{path}: no model in it; XMI, pipelines, rules and markers open as they are")

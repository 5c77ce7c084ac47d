"""`python -m recipes.summary`."""

from pathlib import Path
from typing import Annotated

import torch
import typer

from recipes.summary import answers, networks

Limit = Annotated[int | None, typer.Option(help="Only the first texts of each file.")]
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def prepare() -> None:
    """Train a model on CORPORA, and write it under RESOURCES."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # such numbers are slow on a CPU


@app.command()
def reading_fast(corpora: Path, resources: Path, steps: int, limit: Limit = None) -> None:
    """The reading network that needs no encoder."""
    networks.train_fast(corpora, resources, steps, limit)


@app.command()
def encoder(corpora: Path, resources: Path, steps: int, limit: Limit = None) -> None:
    """The encoder, and the reading network that it is tuned with."""
    networks.train_encoded(corpora, resources, steps, limit)


@app.command("answers")
def both_answers(corpora: Path, resources: Path, limit: Limit = None) -> None:
    """The models that weigh sentences as answers, with the encoder and without."""
    answers.train_both(corpora, resources, limit)


app()

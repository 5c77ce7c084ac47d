"""`python -m recipes`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from recipes.build import ROOT, Build
from recipes.plan import Recipes
from veinsum.core.errors import VeinsumError


def main(
    targets: Annotated[
        list[str] | None, typer.Argument(help="Steps or sources. [default: list them]")
    ] = None,
    small: Annotated[bool, typer.Option("--small", help="A few texts and steps, to try a recipe.")] = False,
    alone: Annotated[
        bool, typer.Option("--alone", help="Use the bundled models that a target needs.")
    ] = False,
    record: Annotated[bool, typer.Option("--record", help="Put the figures into the manifests.")] = False,
    folder: Annotated[
        Path | None, typer.Option(help="Where to build. [default: build/full or small]")
    ] = None,
    corpora: Annotated[Path | None, typer.Option(help="CORPORA. [default: corpora/ in the folder]")] = None,
) -> None:
    """Fetch corpora, train models and measure figures, each after all that it needs."""
    recipes = Recipes.load()
    if not targets:
        for name in recipes.order(list(recipes.steps)):
            about = recipes.steps[name].about if name in recipes.steps else recipes.sources[name].title
            print(f"{name:26}{about}")
        return
    folder = (folder or ROOT / "build" / ("small" if small else "full")).absolute()
    build = Build(recipes, folder, (corpora or folder / "corpora").absolute(), small)
    try:
        for name in recipes.order(targets, other_models=not alone):
            build.make(name, again=name in targets)
            if record and name in recipes.steps and recipes.steps[name].measures:
                build.record_scores(name)
    except VeinsumError as error:
        sys.exit(f"recipes: {error}")


typer.run(main)

"""Runs recipes in a build folder."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from recipes.plan import Recipes
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import USER_RESOURCES, data_folder
from veinsum.models.manifest import Manifest, any_manifest

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Build:
    recipes: Recipes
    folder: Path
    corpora: Path
    small: bool

    @property
    def resources(self) -> Path:
        """The models made so far. They come before the bundled ones."""
        return self.folder / "resources"

    def make(self, name: str, again: bool) -> None:
        if name in self.recipes.sources:
            self._convert(name)
        elif again or not (self.folder / "done" / name).exists():
            self._run(name)

    def _convert(self, name: str) -> None:
        source, checkout = self.recipes.sources[name], self.folder / "sources" / name
        for file in source.files:
            if not (self.corpora / file).exists():
                print(f"== {name}: {file}", file=sys.stderr)
                source.fetch(checkout)
                source.convert(file, checkout, self.corpora, self.small)

    def _run(self, name: str) -> None:
        print(f"== {name}", file=sys.stderr)
        step = self.recipes.steps[name]
        for folder in self.resources, self.folder / "work", self.folder / "done":
            folder.mkdir(parents=True, exist_ok=True)
        environment = os.environ | {
            "CORPORA": str(self.corpora),
            "WORK": str(self.folder / "work"),
            "RESOURCES": str(self.resources),
            USER_RESOURCES: str(self.resources),
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        }
        script = re.sub(r"(?<!\$)\{([^{}|\n]*)\|([^{}|\n]*)}", r"\2" if self.small else r"\1", step.run)
        command = ["bash", "-euo", "pipefail", "-c", script]
        result = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, encoding="utf-8")
        print(result.stdout, end="", flush=True)
        if result.returncode:
            needs = (self.recipes.sources.get(need) for need in step.needs)
            hints = "".join(f"\nit needs: {source.install}" for source in needs if source and source.install)
            raise VeinsumError(f"the recipe '{name}' failed{hints}")
        for model in step.models:
            _amend(self.resources / model, data=self.recipes.credits(name))
        (self.folder / "done" / name).write_text(result.stdout, encoding="utf-8")

    def record_scores(self, name: str) -> None:
        """Put a step's last figures into the manifest of the model that it measured."""
        model = self.recipes.steps[name].measures
        folder = (
            self.resources / model if (self.resources / model).exists() else data_folder("resources") / model
        )
        _amend(
            folder, scores=any_manifest(folder).scores | figures((self.folder / "done" / name).read_text())
        )


def figures(output: str) -> dict[str, float]:
    """`veinsum evaluate` prints NAME<tab>VALUE. A line without a tab titles the figures below it."""
    found, title = {}, ""
    for name, _, value in (line.partition("\t") for line in output.splitlines()):
        if not value:
            title = f"{name}: "
        elif re.fullmatch(r"-?\d+\.\d+", value):
            found[title + name] = float(value)
    return found


def _amend(folder: Path, **fields: Any) -> None:
    manifest: Manifest = replace(any_manifest(folder), **fields)
    manifest.save(folder)

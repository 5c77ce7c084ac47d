"""The steps in steps/*.yaml, and the order in which they run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict

from recipes.sources import CorpusSource, read_sources
from veinsum.core.errors import VeinsumError, nearest


class RecipeStep(BaseModel):
    model_config = ConfigDict(extra="forbid")

    about: str
    needs: list[str] = []
    """Sources, and other steps."""
    run: str
    """A bash script. `{FULL|SMALL}` in it is the one or the other, by the size of the build."""
    models: list[str] = []
    """The folders under resources/ that it trains."""
    measures: str = ""
    """The folder under resources/ whose manifest keeps the figures that it prints."""


@dataclass(frozen=True)
class Recipes:
    sources: dict[str, CorpusSource]
    steps: dict[str, RecipeStep]

    @classmethod
    def load(cls) -> Recipes:
        files = sorted(Path(__file__).with_name("steps").glob("*.yaml"))
        entries = (entry for path in files for entry in yaml.safe_load(path.read_bytes()).items())
        return cls(read_sources(), {name: RecipeStep(**entry) for name, entry in entries})

    def order(self, targets: Sequence[str], other_models: bool = True) -> list[str]:
        """The targets and all that they need, each after its own needs."""

        def walk(name: str) -> Iterator[str]:
            if name not in self.sources and name not in self.steps:
                raise VeinsumError(
                    f"there is no recipe '{name}'; {nearest(name, [*self.steps, *self.sources])}"
                )
            for need in self.steps[name].needs if name in self.steps else ():
                if other_models or not self._is_bundled(need):
                    yield from walk(need)
            yield name

        return list(dict.fromkeys(name for target in targets for name in walk(target)))

    def credits(self, step: str) -> list[dict[str, str]]:
        """The sources that a step learns from, other than through another bundled model."""
        needs = self.order([step], other_models=False)
        return [self.sources[name].credit() for name in needs if name in self.sources]

    def _is_bundled(self, name: str) -> bool:
        return name in self.steps and bool(self.steps[name].models)

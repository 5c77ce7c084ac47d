"""What the person who starts the server decides. No request can change any of it."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError, nearest
from veinsum.pipeline.pipeline import Pipeline

BUILT_IN = ("summarize", "fast", "atlas", "discourse", "clauses", "preprocess", "dkpro", "ucompare")


@cache
def loaded(source: str) -> Pipeline:
    """A worker is sent a pipeline's source, its built-in name or its file, and loads it once."""
    return Pipeline.load(source)


@dataclass
class Settings:
    pipeline_files: tuple[str, ...] = ()
    """Served beside the built-in ones. The first is the default."""
    resources: Path = Path("veinsum-resources")
    hosts: tuple[str, ...] = ()
    max_bytes: int = 10_000_000
    workers: int = 2
    timeout: float = 600
    sources: dict[str, str] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        for file in (*self.pipeline_files, *BUILT_IN):
            name = loaded(file).name
            if self.sources.setdefault(name, file) != file and file in self.pipeline_files:
                raise VeinsumError(f"{file}: another pipeline is called '{name}'; change its 'name'")

    def source(self, name: str | None, *, with_tree: bool = False) -> str:
        name = name or next(iter(self.sources))
        if name not in self.sources:
            raise VeinsumError(f"no pipeline '{name[:60]}' is loaded; {nearest(name[:60], self.sources)}")
        if with_tree and uima.NODE not in loaded(self.sources[name]).output_types():
            raise VeinsumError(f"the pipeline '{name}' builds no discourse tree; try 'summarize' or 'atlas'")
        return self.sources[name]

    def pipelines(self, writing: str | None = None) -> list[Pipeline]:
        """All the pipelines, or those that take a plain text and write some type."""
        pipelines = map(loaded, self.sources.values())
        return [p for p in pipelines if not writing or (writing in p.output_types() and not p.input_types())]

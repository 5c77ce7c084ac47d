"""A pipeline: checked steps that run in turn over one CAS."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from cassis import Cas, TypeSystem

from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import language_code
from veinsum.pipeline.annotator import annotator_class, annotator_names
from veinsum.pipeline.declarations import make_typesystem, shipped_declarations
from veinsum.pipeline.lazy_cas import LazyCas
from veinsum.pipeline.yaml_file import Step, find_pipeline, read_pipeline

StepProgress = Callable[[str, int, int], None]
"""Called before each step with its name, the number of steps done, and the number of all. Raising cancels."""


@dataclass
class Pipeline:
    name: str
    description: str
    steps: list[Step]

    @classmethod
    def load(cls, name: str | Path, settings: Mapping[str, Any] | None = None) -> Pipeline:
        """A built-in pipeline or a YAML file, checked whole before any model loads.

        `settings` map STEP.PARAM to a value; a bare PARAM is set on every step that has it.
        """
        path = find_pipeline(name)
        content, steps = read_pipeline(path, settings or {})
        return cls(str(content.get("name") or path.stem), str(content.get("description") or ""), steps)

    @cached_property
    def typesystem(self) -> TypeSystem:
        paths = (path for step in self.steps for path in step.annotator.descriptors())
        return make_typesystem(shipped_declarations(*paths), self.name)

    def before(self, place: int) -> Pipeline:
        """The steps up to one of them."""
        return Pipeline(self.name, self.description, self.steps[:place])

    def with_values(self, **values: Any) -> Pipeline:
        """A copy in which each step that has one of these parameters takes its value, unchecked."""

        def changed(step: Step) -> Step:
            own = {name: value for name, value in values.items() if name in type(step.annotator).model_fields}
            return replace(step, annotator=step.annotator.model_copy(update=own))

        return replace(self, steps=list(map(changed, self.steps)))

    def input_types(self) -> list[str]:
        """What the input must already have."""
        return list(dict.fromkeys(layer for _, layer in self._unmet()))

    def output_types(self) -> list[str]:
        return list(dict.fromkeys(layer for step in self.steps for layer in step.annotator.output_types()))

    @property
    def summarises(self) -> bool:
        return uima.SUMMARY in self.output_types()

    @property
    def view(self) -> str:
        """Where the last step leaves its result."""
        return self.steps[-1].annotator.view if self.steps else uima.INITIAL_VIEW

    def process(
        self, source: str | Cas, language: str | None = None, progress: StepProgress | None = None
    ) -> Cas:
        """Annotate a text, or a CAS in place. `language` overrides the CAS's own, or its detection."""
        return self.run_lazily(source, language, progress).written()

    def document(
        self, source: str | Cas, language: str | None = None, progress: StepProgress | None = None
    ) -> Document:
        """The result of `process` as plain data. For a text, this is faster than reading it from the CAS."""
        cas = self.run_lazily(source, language, progress)
        if isinstance(source, Cas):
            cas.written()
        return cas.read(self.view)

    def run_lazily(
        self,
        source: str | Cas,
        language: str | None = None,
        progress: StepProgress | None = None,
        stop: int | None = None,
    ) -> LazyCas:
        """Run the steps before `stop`, or all, and leave the CAS unwritten where it can be."""
        code, steps = language_code(language), self.steps[:stop]
        cas = LazyCas(source, lambda: self.typesystem)
        self.before(len(steps))._check_input(cas)
        if code and steps:
            cas.set_language(steps[0].annotator.view, code)
        for done, step in enumerate(steps):
            if progress:
                progress(step.name, done, len(steps))
            step.annotator.run_lazily(cas)
        return cas

    def _unmet(self) -> Iterator[tuple[Step, str]]:
        written: set[str] = set()
        for step in self.steps:
            yield from ((step, layer) for layer in step.annotator.input_types() if layer not in written)
            written.update(step.annotator.output_types())

    def _check_input(self, cas: LazyCas) -> None:
        missing: dict[str, Step] = {}
        for step, layer in self._unmet():
            if cas.has_text(step.annotator.view) and not cas.has_layer(step.annotator.view, layer):
                missing.setdefault(layer, step)
        if missing:
            step = next(iter(missing.values()))
            layers = ", ".join(layer.removeprefix(uima.PACKAGE) for layer in missing)
            raise VeinsumError(
                f"{step.place}: the input has no {layers} for '{step.name}'; {_remedy(missing)}"
            )


def _remedy(missing: Mapping[str, Step]) -> str:
    """Name the built-in annotators that write the missing layers, in the order of the default chain."""
    chain = [step.name for step in Pipeline.load("summarize").steps]
    names = [*chain, *(name for name in annotator_names() if name not in chain)]
    writers = (next((n for n in names if layer in annotator_class(n).writes), None) for layer in missing)
    wanted = sorted({writer for writer in writers if writer}, key=names.index)
    if not wanted:
        return "give an input that has them"
    return f"give an input that has them, or first run: {', '.join(wanted)}"

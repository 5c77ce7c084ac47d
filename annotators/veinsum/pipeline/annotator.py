"""The annotator contract, and the registry of annotators."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Annotated, Any, ClassVar

from cassis import Cas
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo

from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError, nearest
from veinsum.core.reading import LAYERS, read_document
from veinsum.core.redoing import amending, redoing
from veinsum.core.writing import update_layers, write_document
from veinsum.pipeline.lazy_cas import LazyCas

log = logging.getLogger(__name__)

ENTRY_POINT_GROUP = "veinsum.annotators"


def parameter(default: Any, description: str, *, paper: str = "", **limits: Any) -> Any:
    """Declare a parameter. `paper` is its name in the paper's preferences files; `limits` are pydantic's."""
    extra: Any = {"paper": paper} if paper else None
    return Field(default, description=description, json_schema_extra=extra, **limits)


def _existing(path: Path, info: ValidationInfo) -> Path:
    path = (info.context or {}).get(info.field_name, Path()) / path.expanduser()
    if not path.exists():
        raise ValueError(f"{path} does not exist; check the path")
    return path.absolute()


ExistingPath = Annotated[Path, AfterValidator(_existing)]
"""A parameter that names a file or folder. In a pipeline file it is relative to that file."""


class Annotator(BaseModel):
    """A step of a pipeline. Its fields are its parameters and its docstring is its documentation.

    Making one is cheap and loads no model, so that a pipeline is checked whole first.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    reads: ClassVar[tuple[str, ...]] = ()
    """The types that must be there."""
    uses: ClassVar[tuple[str, ...]] = ()
    """The types that are read where there are any."""
    writes: ClassVar[tuple[str, ...]] = ()
    """The types that are added, the main one first. One that is also read or used is amended."""

    view: str = parameter(uima.INITIAL_VIEW, "The view of the CAS to work on.")
    overwrite: bool = parameter(False, "Redo a layer that the input has, and remove what was built on it.")

    def input_types(self) -> tuple[str, ...]:
        """Override this and `output_types` where they depend on the parameters."""
        return self.reads

    def output_types(self) -> tuple[str, ...]:
        return self.writes

    def descriptors(self) -> list[Path]:
        """Type system files for the types that are not ours."""
        return []

    def is_done(self, view: Cas) -> bool:
        """Whether the input already has this step's layer, which is then used as it is."""
        return any(uima.has_layer(view, layer) for layer in self.output_types()[:1])

    def run(self, cas: Cas) -> None:
        view, written, amended = uima.get_view(cas, self.view), self.output_types(), self._amended_types()
        redone = [layer for layer in written if self.overwrite and layer not in amended]
        with redoing(view, redone), amending(view, amended, written):
            if amended or not self.is_done(view):
                self.process(view)
            else:
                self.warn_of_unused(*self.model_fields_set - Annotator.model_fields.keys())

    def run_lazily(self, cas: LazyCas) -> None:
        """Like `run`, with the same result. New layers stay in memory where that is safe."""
        if (
            not self._hands_on()
            or self.overwrite
            or any(cas.has_layer(self.view, layer) for layer in self.writes)
        ):
            self.run(cas.for_changes())
        elif cas.has_text(self.view):
            document = cas.read(self.view, self._declared_types())
            self._check_language(document)
            self.annotate(document)
            cas.write_later(document, self.writes, self.write)

    def process(self, view: Cas) -> None:
        """Read the layers, `annotate`, write the result. Override this to work on the CAS itself."""
        if not (view.sofa_string or "").strip():
            return
        document = read_document(view, self._declared_types())
        self._check_language(document)
        self.annotate(document)
        self.write(view, document)

    def annotate(self, document: Document) -> None:
        """Fill in this step's layers."""
        raise NotImplementedError

    def write(self, view: Cas, document: Document) -> None:
        amended = self._amended_types()
        update_layers(view, document, amended)
        write_document(view, document, [layer for layer in self.writes if layer not in amended])

    def warn_of_unused(self, *parameters: str) -> None:
        """Say which of these parameters were set in vain, because the input's own layer is kept."""
        values = {name: getattr(self, name) for name in sorted(self.model_fields_set & {*parameters})}
        # What was only switched off, as the encoder is in `fast`, is not missed.
        if unused := [f"{name}={value}" for name, value in values.items() if value is not False]:
            log.warning(
                "the input's own %s layer is kept, so %s had no effect; set overwrite=true to redo it",
                self.output_types()[0].rpartition(".")[2],
                ", ".join(unused),
            )

    def _hands_on(self) -> bool:
        """Our annotators leave their layers just as the CAS would give them back, and touch no others.

        Those of other packages go through the CAS, which sorts what they add and forgets the rest.
        """
        kind = type(self)
        return kind.__module__.startswith("veinsum.") and kind.annotate is not Annotator.annotate

    def _declared_types(self) -> set[str]:
        """An amended layer refers to others by index, so it comes with all of them."""
        return {*LAYERS} if self._amended_types() else {*self.reads, *self.uses, *self.writes}

    def _amended_types(self) -> list[str]:
        return [layer for layer in self.output_types() if layer in (*self.input_types(), *self.uses)]

    def _check_language(self, document: Document) -> None:
        if not document.language and uima.TOKEN in (*self.reads, *self.writes):
            raise VeinsumError("the text's language is not set; give one, or add the 'language' annotator")


@cache
def _registry() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP)}


def annotator_names() -> list[str]:
    return sorted(_registry())


def annotator_class(name: str) -> type[Annotator]:
    if name not in _registry():
        raise VeinsumError(f"there is no annotator '{name}'; {nearest(name, _registry())}")
    return _registry()[name].load()

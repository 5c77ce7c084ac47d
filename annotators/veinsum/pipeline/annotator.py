"""The annotator contract, and the registry of annotators."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Annotated, Any, ClassVar

from cassis import Cas
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo

from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError, nearest
from veinsum.core.reading import read_document
from veinsum.core.writing import remove_layers, write_document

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
    """The types that are added, the main one first."""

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
        view = uima.get_view(cas, self.view)
        if self.overwrite:
            remove_layers(view, self.output_types())
        if not self.is_done(view):
            self.process(view)

    def process(self, view: Cas) -> None:
        """Read the layers, `annotate`, write the result. Override this to work on the CAS itself."""
        if not (view.sofa_string or "").strip():
            return
        document = read_document(view, {*self.reads, *self.uses, *self.writes})
        if not document.language and uima.TOKEN in (*self.reads, *self.writes):
            raise VeinsumError("the text's language is not set; give one, or add the 'language' annotator")
        self.annotate(document)
        self.write(view, document)

    def annotate(self, document: Document) -> None:
        """Fill in this step's layers."""
        raise NotImplementedError

    def write(self, view: Cas, document: Document) -> None:
        write_document(view, document, self.writes)


@cache
def _registry() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP)}


def annotator_names() -> list[str]:
    return sorted(_registry())


def annotator_class(name: str) -> type[Annotator]:
    if name not in _registry():
        raise VeinsumError(f"there is no annotator '{name}'; {nearest(name, _registry())}")
    return _registry()[name].load()

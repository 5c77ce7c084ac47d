"""The annotators that convert between our types and DKPro Core's or U-Compare's."""

from pathlib import Path
from typing import ClassVar, Literal, Self, get_args

from cassis import Cas
from pydantic import model_validator

from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.resources import data_folder
from veinsum.interop.exporting import Exporter
from veinsum.interop.importing import Importer
from veinsum.interop.mapping import TypeMapping, load_mapping
from veinsum.interop.metadata import add_dkpro_metadata
from veinsum.pipeline.annotator import Annotator, ExistingPath, parameter

Layer = Literal["paragraphs", "sentences", "tokens", "names", "noun_phrases", "chains", "tree"]

_OUR_TYPES = {
    "paragraphs": (uima.PARAGRAPH,),
    "sentences": (uima.SENTENCE,),
    "tokens": (uima.TOKEN,),
    "names": (uima.NAME,),
    "noun_phrases": (uima.NOUN_PHRASE,),
    "chains": (uima.CHAIN,),
    "tree": (uima.CLAUSE, uima.NODE),
}


class _Converter(Annotator):
    mapping_name: ClassVar[str]
    direction: ClassVar[type[Importer] | type[Exporter]]

    layers: list[Layer] = parameter(list(get_args(Layer)), "The layers to convert.")
    mapping: ExistingPath | None = parameter(None, "A mapping of your own, for another type system.")
    add_types: bool = parameter(True, "Add the foreign types that the CAS lacks, or else skip their layers.")

    @model_validator(mode="after")
    def _check_mapping(self) -> Self:
        self._mapping()
        return self

    def _mapping(self) -> TypeMapping:
        return load_mapping(self.mapping or data_folder("typesystem") / self.mapping_name)

    def _mapped_layers(self) -> list[str]:
        return [
            each
            for each in get_args(Layer)
            if each in self.layers and any(self._mapping().foreign_types(each))
        ]

    def descriptors(self) -> list[Path]:
        return [self._mapping().types] if self.add_types else []

    def is_done(self, view: Cas) -> bool:
        """Each layer is looked at by itself."""
        return False

    def process(self, view: Cas) -> None:
        converter = self.direction(view, self._mapping())
        for layer in self._mapped_layers():
            getattr(converter, layer)()


class _From(_Converter):
    direction = Importer

    def output_types(self) -> tuple[str, ...]:
        return tuple(name for layer in self._mapped_layers() for name in _OUR_TYPES[layer])


class _To(_Converter):
    direction = Exporter
    uses = tuple(name for names in _OUR_TYPES.values() for name in names)

    def output_types(self) -> tuple[str, ...]:
        return tuple(name for layer in self._mapped_layers() for name in self._mapping().foreign_types(layer))

    def process(self, view: Cas) -> None:
        for name in self.output_types() if self.add_types else ():
            if not uima.has_type(view.typesystem, name):
                raise VeinsumError(f"the type {name} is not in {self._mapping().types}; correct the mapping")
        super().process(view)


class FromDkpro(_From):
    """Reads DKPro Core's paragraphs, sentences, tokens, names, noun phrases, chains and RST nodes.

    Tags, features and dependencies are taken where they are UD, and otherwise left for `syntax` to fill in.
    """

    mapping_name = "dkpro.yaml"


class ToDkpro(_To):
    """Writes our layers in DKPro Core's types, apart from those that the CAS has in them already.

    A CAS without `DocumentMetaData` gets one, which DKPro's writers need.
    """

    mapping_name = "dkpro.yaml"

    def process(self, view: Cas) -> None:
        super().process(view)
        add_dkpro_metadata(view)


class FromUCompare(_From):
    """Reads U-Compare's paragraphs, sentences, tokens with their tags and lemmas, names and noun phrases."""

    mapping_name = "ucompare.yaml"


class ToUCompare(_To):
    """Writes our layers in U-Compare's types, apart from those that the CAS has in them already."""

    mapping_name = "ucompare.yaml"


def read_annotated(view: Cas) -> Document:
    """All the layers of a view that was annotated in our types or in DKPro Core's, as gold files are."""
    FromDkpro().process(view)
    return read_document(view)

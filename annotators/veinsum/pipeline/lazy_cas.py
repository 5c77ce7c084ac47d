"""A CAS that is written only when someone needs it. Until then, steps hand their layers on in memory."""

from collections.abc import Callable, Collection
from dataclasses import fields
from functools import partial
from typing import Any

from cassis import Cas, TypeSystem

from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import LAYERS, read_document

Write = Callable[[Cas, Document], None]

_SHARED = [each.name for each in fields(Document) if each.name not in LAYERS.values()]
"""The attributes of a Document that every step gets, whichever layers it declares."""


class LazyCas:
    """Writing each step's layers to the CAS and reading them back would take a fifth of the analysis."""

    def __init__(self, source: str | Cas, typesystem: Callable[[], TypeSystem] | None = None) -> None:
        """`typesystem` gives the types that the steps need beyond our own."""
        self._typesystem = typesystem or uima.own_typesystem
        self._cas: Cas | None = None
        self._view = uima.INITIAL_VIEW
        self._attributes: dict[str, Any] = {}
        """The attributes of that view's Document that were read or made so far."""
        self._unwritten: list[Callable[[Cas], None]] = []
        if isinstance(source, str):
            uima.check_size(len(source))
            self._remember(Document(uima.xml_safe(source)), _SHARED)
        elif isinstance(source, Cas):
            uima.check_size(max(len(sofa.sofaString or "") for sofa in source.sofas))
            if typesystem:
                uima.add_types(source.typesystem, typesystem())
            self._cas = source
        else:
            raise VeinsumError(f"cannot process {type(source).__name__}; give a text as str, or a cassis.Cas")

    def written(self) -> Cas:
        """The CAS, with all that the steps have made so far."""
        if self._cas is None:
            self._cas = uima.new_cas(self._attributes["text"], typesystem=self._typesystem())
        while self._unwritten:
            self._unwritten.pop(0)(uima.get_view(self._cas, self._view))
        return self._cas

    def for_changes(self) -> Cas:
        """The CAS, for a step that works on it directly. Later steps read it afresh."""
        cas, self._attributes = self.written(), {}
        return cas

    def has_text(self, view: str) -> bool:
        self._turn_to(view)
        text = self._attributes["text"] if self._cas is None else self._stored().sofa_string
        return bool(text) and not text.isspace()

    def has_layer(self, view: str, layer: str) -> bool:
        self._turn_to(view)
        return bool(self._attributes.get(LAYERS.get(layer, ""))) or self._is_stored(layer)

    def set_language(self, view: str, code: str) -> None:
        self._turn_to(view)
        self._unwritten.append(partial(uima.set_language, language=code))
        if self._attributes:
            self._attributes["language"] = code

    def read(self, view: str = uima.INITIAL_VIEW, layers: Collection[str] = LAYERS) -> Document:
        """A Document with some layers. Their lists, and what is derived from them, are shared, not copied."""
        self._turn_to(view)
        wanted = {layer: LAYERS[layer] for layer in layers if layer in LAYERS}
        unread = [
            layer for layer, name in wanted.items() if name not in self._attributes and self._is_stored(layer)
        ]
        if unread or not self._attributes:
            stored = read_document(uima.get_view(self.written(), view), unread)
            self._remember(stored, [*(() if self._attributes else _SHARED), *map(LAYERS.__getitem__, unread)])
        document = Document("")
        for name in self._attributes.keys() & {*_SHARED, *wanted.values()}:
            setattr(document, name, self._attributes[name])
        return document

    def write_later(self, document: Document, layers: Collection[str], write: Write) -> None:
        """Take over some layers of the Document that was read last."""
        self._remember(document, [*_SHARED, *(LAYERS[layer] for layer in layers if layer in LAYERS)])
        self._unwritten.append(lambda view: write(view, document))

    def _remember(self, document: Document, names: Collection[str]) -> None:
        self._attributes.update((name, getattr(document, name)) for name in names)

    def _turn_to(self, view: str) -> None:
        if view != self._view:
            uima.get_view(self.for_changes(), view)
            self._view = view

    def _stored(self) -> Cas:
        return uima.get_view(self._cas, self._view)

    def _is_stored(self, layer: str) -> bool:
        return self._cas is not None and uima.has_layer(self._stored(), layer)

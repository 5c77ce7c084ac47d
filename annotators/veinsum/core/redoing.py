"""Removing and amending layers, without leaving anything that rests on what is gone."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.cas import Annotation
from veinsum.core.cassis_patches import FS_ARRAY, reachable, references

BUILT_ON = {
    uima.SENTENCE: (uima.PARAGRAPH,),
    uima.TOKEN: (uima.SENTENCE,),
    uima.NAME: (uima.TOKEN,),
    uima.NOUN_PHRASE: (uima.TOKEN,),
    uima.CHAIN: (uima.NOUN_PHRASE,),
    uima.LINK: (uima.CHAIN,),
    uima.CLAUSE: (uima.TOKEN,),
    uima.MARKER: (uima.CLAUSE,),
    uima.NODE: (uima.CLAUSE, uima.CHAIN),
    uima.SUMMARY: (uima.NODE,),
    uima.REPLACEMENT: (uima.SUMMARY,),
}

_FITTED_TO = {
    uima.SENTENCE: (uima.CLAUSE,),
    uima.TOKEN: (uima.NOUN_PHRASE, uima.CLAUSE),
    uima.CLAUSE: (uima.MARKER, uima.NODE),
}
"""The layers that no longer fit once the boundaries in another have moved."""


def remove_layers(view: Cas, layers: Collection[str]) -> None:
    """Remove some layers, all that was built on them, and every reference to them."""
    with redoing(view, layers):
        pass


@contextmanager
def redoing(view: Cas, layers: Collection[str]) -> Iterator[None]:
    """Remove some layers and all that was built on them, for the block to make them anew."""
    removed = _remove(view, _with_dependents(layers))
    try:
        yield
    finally:
        _mend_references(view, removed)


@contextmanager
def amending(view: Cas, layers: Collection[str], written: Collection[str]) -> Iterator[None]:
    """The block changes some layers. What no longer fits them goes, unless the block has `written` it."""
    before = {layer: uima.select(view, layer) for layer in layers}
    yield
    removed, unfit = [], []
    for layer, old in before.items():
        now = {id(annotation) for annotation in uima.select(view, layer)}
        removed += [annotation for annotation in old if id(annotation) not in now]
        if now != set(map(id, old)):
            unfit += [each for each in _FITTED_TO.get(layer, ()) if each not in written]
    _mend_references(view, removed + _remove(view, _with_dependents(unfit)))


def _with_dependents(layers: Collection[str]) -> list[str]:
    found = list(layers)
    for layer, foundations in BUILT_ON.items():
        if any(foundation in found for foundation in foundations):
            found.append(layer)
    return found


def _remove(view: Cas, layers: Collection[str]) -> list[Annotation]:
    return [annotation for layer in layers for annotation in uima.remove_all(view, layer)]


def _place(annotation: Annotation) -> tuple[Any, ...]:
    return annotation.type.name, getattr(annotation, "begin", None), getattr(annotation, "end", None)


def _mend_references(view: Cas, removed: list[Annotation]) -> None:
    """Point each reference to a removed annotation at the new one of its type and offsets, or drop it."""
    if not removed:
        return
    new = (each for name in {old.type.name for old in removed} for each in uima.select(view, name))
    by_place = {_place(annotation): annotation for annotation in new if hasattr(annotation, "begin")}
    successors = {id(old): by_place.get(_place(old)) for old in removed}

    def is_gone(value: Any) -> bool:
        return id(value) in successors and successors[id(value)] is None

    def mended(value: Any) -> Any:
        while value is not None and value.type.name == "uima.cas.NonEmptyFSList" and is_gone(value.head):
            value = value.tail
        return successors.get(id(value), value)

    features = cache(lambda name: references(view.typesystem.get_type(name)))
    for structure in reachable(view):
        if structure.type.name == FS_ARRAY:
            structure.elements = [mended(each) for each in uima.elements(structure) if not is_gone(each)]
        for feature in features(structure.type.name):
            setattr(structure, feature.name, mended(getattr(structure, feature.name)))

"""Safe access to a cassis CAS. With cassis_patches, it handles every trap of cassis that we know of."""

import re
from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any

from cassis import Cas, TypeSystem, load_typesystem

from veinsum.core.cassis_patches import create_feature, feature_name, set_sofa_string
from veinsum.core.errors import VeinsumError, nearest
from veinsum.core.resources import data_folder

Annotation = Any
"""cassis makes its classes at run time. Two of one type are always `==`: compare them with `is`."""

PACKAGE = "uaic.uimatypes."
PARAGRAPH = PACKAGE + "Paragraph"
SENTENCE = PACKAGE + "Sentence"
TOKEN = PACKAGE + "RichToken"
NAME = PACKAGE + "NamedEntity"
NOUN_PHRASE = PACKAGE + "NpChunkWithHead"
CHAIN = PACKAGE + "CoreferenceChain"
LINK = PACKAGE + "AnaphoricLink"
CLAUSE = PACKAGE + "Clause"
MARKER = PACKAGE + "Marker"
NODE = PACKAGE + "DiscourseNode"
REPLACEMENT = PACKAGE + "Replacement"
SUMMARY = PACKAGE + "Summary"
SOURCE = PACKAGE + "Source"
WARNING = PACKAGE + "InputWarning"
DKPRO_METADATA = "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData"

INITIAL_VIEW = "_InitialView"
MAX_CHARACTERS = 5_000_000
LIMITS = {"characters": MAX_CHARACTERS, "lines": 200_000, "sentences": 200_000, "tokens": 1_300_000}
"""Of one text. The last three bound the memory of what is denser than prose, such as a list."""

_DOCUMENT_ANNOTATION = "uima.tcas.DocumentAnnotation"
WORD_JOINER = "\u2060"
_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][ -~]*(?:\x07|\x1b\\)|[()][0-B]|[78=>])")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def own_descriptors() -> list[Path]:
    return sorted(data_folder("typesystem").glob("uaic.*.xml"))


@cache
def own_typesystem() -> TypeSystem:
    typesystem = TypeSystem()
    for path in own_descriptors():
        add_types(typesystem, load_typesystem(path))
    return typesystem


def add_types(target: TypeSystem, source: TypeSystem) -> None:
    """Give `target` the types that it lacks. Unlike a merge, this works under a loaded CAS."""
    missing = [type_ for type_ in source.get_types() if not has_type(target, type_.name)]
    for type_ in sorted(missing, key=_depth):
        target.create_type(type_.name, type_.supertype.name, type_.description)
    for type_ in missing:
        for feature in type_.features:
            create_feature(
                target,
                type_.name,
                feature_name(feature),
                feature.rangeType.name,
                feature.elementType and feature.elementType.name,
                feature.description,
                feature.multipleReferencesAllowed,
            )


def _depth(type_: Any) -> int:
    return 0 if type_.supertype is None else 1 + _depth(type_.supertype)


def has_type(typesystem: TypeSystem, name: str) -> bool:
    return typesystem.contains_type(name, match_exactly=True)


def xml_safe(text: str) -> str:
    """One space for each character that XML 1.0 forbids, so that offsets stay valid.

    A terminal's colour codes may stand inside a word, so they become as many invisible word joiners.
    """
    if "\x1b" in text:
        text = _TERMINAL_CODE.sub(lambda code: WORD_JOINER * len(code[0]), text)
    return _NOT_XML.sub(" ", text)


def check_size(count: int, unit: str = "characters") -> None:
    if count > LIMITS[unit]:
        raise VeinsumError(f"the text is over the limit of {LIMITS[unit]:,} {unit}; split it into parts")


def set_text(sofa: Annotation, text: str | None) -> None:
    check_size(len(text or ""))
    set_sofa_string(sofa, text and xml_safe(text))


def new_cas(text: str, language: str = "", typesystem: TypeSystem | None = None) -> Cas:
    cas = Cas(typesystem or own_typesystem())
    cas.sofa_mime = "text/plain"
    set_text(cas.get_sofa(), text)
    if language:
        set_language(cas, language)
    return cas


def get_view(cas: Cas, name: str) -> Cas:
    names = [sofa.sofaID for sofa in cas.sofas]
    if name not in names:
        raise VeinsumError(f"the CAS has no view '{name}'; {nearest(name, names)}")
    return cas.get_view(name)


def get_language(view: Cas) -> str:
    """The language as the view spells it. Asking cassis would add a document annotation."""
    return next((found.language or "" for found in select(view, _DOCUMENT_ANNOTATION)), "")


def set_language(view: Cas, language: str) -> None:
    if existing := select(view, _DOCUMENT_ANNOTATION):
        existing[0].language = language
    else:
        add(view, _DOCUMENT_ANNOTATION, 0, len(view.sofa_string or ""), language=language)


def select(view: Cas, type_name: str) -> list[Annotation]:
    """Annotations by begin, the longer first, as in Java; cassis's own order depends on the hash seed."""
    if not has_type(view.typesystem, type_name):
        return []
    found = sorted(view.select(type_name), key=attrgetter("xmiID"))
    if found and hasattr(found[0], "begin"):
        found.sort(key=attrgetter("end"), reverse=True)
        found.sort(key=attrgetter("begin"))
    return found


def has_layer(view: Cas, type_name: str) -> bool:
    return has_type(view.typesystem, type_name) and any(True for _ in view.select(type_name))


def add(view: Cas, type_name: str, begin: int, end: int, **features: Any) -> Annotation:
    """Create and index an annotation: Java rejects one that is only referred to."""
    annotation = view.typesystem.get_type(type_name)(begin=begin, end=end, **features)
    view.add(annotation)
    return annotation


def remove_all(view: Cas, type_name: str) -> list[Annotation]:
    removed = select(view, type_name)
    for annotation in removed:
        view.remove(annotation)
    return removed


def array(view: Cas, items: Sequence[Any], type_name: str = "uima.cas.FSArray") -> Any:
    """The value of an array feature. An empty one stays unset, since cassis cannot read it from JSON."""
    return view.typesystem.get_type(type_name)(elements=list(items)) if items else None


def string_array(view: Cas, items: Sequence[str]) -> Any:
    return array(view, items, "uima.cas.StringArray")


def elements(value: Any) -> list[Any]:
    """The items of an array feature, set or not."""
    return list(value.elements or ()) if value is not None else []

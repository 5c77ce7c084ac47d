"""UIMA JSON CAS through cassis, with the repairs that let any legal file pass through whole."""

import json
import re
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import Any

from cassis import Cas, TypeSystem
from cassis.cas import IdGenerator
from cassis.json import CasJsonDeserializer, CasJsonSerializer
from cassis.typesystem import TypeNotFoundError, TypeSystemMode, array_type_name_for_type, is_primitive

from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.loading import check_features, check_offsets, explained
from veinsum.formats.annotations.typesystem import known_typesystem, read_typesystem
from veinsum.pipeline.declarations import (
    RESERVED_NAMES,
    TOP,
    FeatureDeclaration,
    TypeDeclaration,
    attribute_name,
    declarations_of,
    make_typesystem,
    undeclared,
)
from veinsum.storage.decoding import decode
from veinsum.storage.xml import MAX_BYTES

_TYPES = re.compile(r'"%TYPES"\s*:\s*')
_TYPE_USE = re.compile(r'"%TYPE"\s*:\s*"([^"\[]*)')
_RESERVED_KEYS = {prefix + name for prefix in ("", "@", "#") for name in RESERVED_NAMES}
_KINDS = {
    "uima.cas.Boolean": (bool,),
    **{f"uima.cas.{name}": (int, float) for name in ("Float", "Double")},
    **{f"uima.cas.{name}": (int,) for name in ("Byte", "Short", "Integer", "Long")},
}


def read_uima_json(data: bytes, name: str, typesystem: Path | bytes | None = None) -> Cas:
    """The whole CAS, with the types that the file declares and those of a type system, if given."""
    if len(data) > MAX_BYTES:
        raise VeinsumError(f"{name}: over the limit of {MAX_BYTES:,} bytes for a CAS; split it into parts")
    text = decode(data, name)
    if '"%FEATURE_STRUCTURES"' not in text:
        raise VeinsumError(f"{name}: not a UIMA JSON CAS, having no %FEATURE_STRUCTURES; export it as one")
    given = read_typesystem(typesystem) if typesystem else None
    with explained(name, "UIMA JSON"):
        try:
            declared = _declared_types(text)
            types = _typesystem(declared, given) if declared else given
            cas = _Deserializer().read(text, types or known_typesystem(_TYPE_USE.findall(text)))
        except json.JSONDecodeError as error:
            raise VeinsumError(f"line {error.lineno}: {error.msg}; correct the JSON") from None
        except RecursionError:
            raise VeinsumError("the JSON is nested too deeply for a CAS; is it the right file?") from None
        check_offsets(cas)
    return cas


def _declared_types(text: str) -> str:
    """The %TYPES section as it is written, so that the files of a corpus share one type system."""
    if found := _TYPES.search(text):
        types, end = json.JSONDecoder().raw_decode(text, found.end())
        return text[found.end() : end] if types else ""
    return ""


@lru_cache(maxsize=8)
def _typesystem(section: str, given: TypeSystem | None) -> TypeSystem:
    declared = [
        TypeDeclaration(name, type_["%SUPER_TYPE"], dict(_features(type_)), type_.get("%DESCRIPTION", ""))
        for name, type_ in json.loads(section).items()
    ]
    return make_typesystem([*(declarations_of(given) if given else ()), *declared], "%TYPES")


def _features(type_: dict[str, Any]) -> Iterator[tuple[str, FeatureDeclaration]]:
    for name, feature in type_.items():
        if not name.startswith("%"):
            range_, element = feature["%RANGE"], feature.get("%ELEMENT_TYPE", "")
            if range_.endswith("[]"):
                element, range_ = range_[:-2], array_type_name_for_type(range_[:-2])
                element = element if range_ == "uima.cas.FSArray" else ""
            shared, description = feature.get("%MULTIPLE_REFERENCES_ALLOWED"), feature.get("%DESCRIPTION", "")
            yield name, FeatureDeclaration(range_, element.replace(TOP, ""), bool(shared), description)


class _Deserializer(CasJsonDeserializer):
    def read(self, text: str, typesystem: TypeSystem) -> Cas:
        self.checked_shapes: set[tuple[Any, ...]] = set()
        self.arrays: list[Any] = []
        self.references: set[int | None] = set()
        self.structures: dict[int, Any] = {}
        try:
            cas = self.deserialize(text, typesystem, merge_typesystem=False)
        except TypeNotFoundError:
            unknown = {name for name in _TYPE_USE.findall(text) if not uima.has_type(typesystem, name)}
            problem = undeclared("", unknown, getattr(typesystem, "unresolved_imports", []))
            raise VeinsumError(str(problem).removeprefix(": ")) from None
        if dangling := [number for number in self.references - self.structures.keys() if number]:
            raise KeyError(min(dangling))
        null = typesystem.get_type("uima.cas.NULL")(xmiID=0)
        for array in self.arrays:
            array.elements = [null if each is None else each for each in array.elements]
        if self.structures.get(cas.get_sofa().xmiID) is not cas.get_sofa():
            cas.get_sofa().xmiID = max(self.structures, default=0) + 1
        cas._xmi_id_generator = IdGenerator(max([cas.get_sofa().xmiID, *self.structures]) + 1)
        cas._sofa_num_generator = IdGenerator(max(sofa.sofaNum for sofa in cas.sofas) + 1)
        return cas

    def _parse_sofa(self, cas: Cas, number: int, fields: dict[str, Any], structures: dict[int, Any]) -> Any:
        self.structures = structures
        text = fields.pop("sofaString", None)
        sofa = super()._parse_sofa(cas, number, fields, structures)
        uima.set_text(sofa, text)
        return sofa

    def _get_or_create_view(self, cas: Cas, name: str, *numbers: int | None) -> Cas:
        if not numbers and name in {sofa.sofaID for sofa in cas.sofas}:
            return cas.get_view(name)
        return super()._get_or_create_view(cas, name, *numbers)

    def _parse_feature_structure(
        self, typesystem: TypeSystem, number: int, fields: dict[str, Any], structures: dict[int, Any]
    ) -> Any:
        self.structures = structures
        if number in structures:  # a sofa's bytes, which cassis has read ahead
            return structures[number]
        if fields["%TYPE"].endswith(("Array", "[]")):
            fields.setdefault("%ELEMENTS", [])
        shape = (fields["%TYPE"], *fields, *map(type, fields.values()))
        if shape not in self.checked_shapes:
            _check_values(typesystem, fields)
            self.checked_shapes.add(shape)
        if not _RESERVED_KEYS.isdisjoint(fields):
            fields = {_attribute_key(key): value for key, value in fields.items()}
        structure = super()._parse_feature_structure(typesystem, number, fields, structures)
        if structure.type.name == "uima.cas.FSArray":
            self.arrays.append(structure)
            self.references.update(fields["%ELEMENTS"])
        return structure

    def _resolve_references(
        self, structure: Any, references: dict[str, int], structures: dict[int, Any]
    ) -> None:
        self.references.update(references.values())
        super()._resolve_references(structure, references, structures)


def _attribute_key(key: str) -> str:
    name = key.lstrip("@#")
    return key.removesuffix(name) + attribute_name(name)


def _check_values(typesystem: TypeSystem, fields: dict[str, Any]) -> None:
    """cassis takes a value of any kind for a feature, and the analysis would fail on it later."""
    if "%ELEMENTS" in fields:
        return
    type_ = typesystem.get_type(fields["%TYPE"])
    names = {key: attribute_name(key.lstrip("@#")) for key in fields if not key.startswith("%")}
    check_features(type_, iter(names.values()))
    for key, name in names.items():
        range_ = type_.get_feature(name).rangeType
        kinds = _KINDS.get(range_.name, (str,)) if is_primitive(range_) else (int,)
        is_marked_rightly = key.startswith("@") != is_primitive(range_)
        if (
            fields[key] is not None
            and key[0] != "#"
            and not (is_marked_rightly and type(fields[key]) in kinds)
        ):
            problem = f"takes {range_.short_name} values, not {repr(fields[key])[:60]}"
            raise VeinsumError(f"{type_.name}:{name} {problem}; correct it")


class _Serializer(CasJsonSerializer):
    def write(self, cas: Cas) -> str:
        """cassis would leave out DocumentAnnotation even where a user has added features to it."""
        types = {
            type_.name: self._serialize_type(type_)
            for type_ in sorted(cas.typesystem.get_types(), key=lambda each: each.name)
            if type_.name != "uima.tcas.DocumentAnnotation" or len(list(type_.features)) > 1
        }
        content = self.serialize(None, cas, pretty_print=False, type_system_mode=TypeSystemMode.NONE)
        return f'{{"%TYPES": {json.dumps(types, ensure_ascii=False)}, {content[1:]}\n'

    def _serialize_feature_structure(self, structure: Any) -> dict[str, Any]:
        if not hasattr(structure, "sofa") and isinstance(end := getattr(structure, "end", None), int):
            without_end = copy(structure)  # cassis takes every `end` for an offset
            without_end.end = None
            return super()._serialize_feature_structure(without_end) | {"end": end}
        fields = super()._serialize_feature_structure(structure)
        if "%ELEMENTS" not in fields and structure.type.name == "uima.cas.FSArray":
            fields["%ELEMENTS"] = []  # cassis cannot read its own empty array
        return fields

    def _serialize_ref(self, structure: Any) -> int | None:
        return None if structure is None else structure.xmiID or None


def write_uima_json(cas: Cas) -> bytes:
    return _Serializer().write(cas).encode(errors="backslashreplace")

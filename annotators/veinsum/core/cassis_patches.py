"""All that depends on the private parts of cassis.

tests/core/test_cassis_patches.py shows each fault in plain cassis, and fails once a patch can go.
"""

import json
import keyword
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from cassis import Cas, TypeSystem
from cassis.cas import IdGenerator, Sofa
from cassis.json import CasJsonDeserializer, CasJsonSerializer
from cassis.typesystem import Feature, FeatureStructure, Type, TypeSystemMode, is_array, is_list, is_primitive
from cassis.xmi import CasXmiDeserializer, CasXmiSerializer
from lxml import etree

from veinsum.core.errors import VeinsumError

XMI_ID = "{http://www.omg.org/XMI}id"
FS_ARRAY, STRING_ARRAY, STRING_LIST = "uima.cas.FSArray", "uima.cas.StringArray", "uima.cas.StringList"

SetText = Callable[[Sofa, str | None], None]

_RESERVED_NAMES = {"self", "type", "get", "set", "xmiID", *keyword.kwlist}
_RESERVED_KEYS = {prefix + name for prefix in ("", "@", "#") for name in _RESERVED_NAMES}
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


def attribute_name(feature: str) -> str:
    """A feature's name in Python: `type_` for `type`, `not_` for `not`. cassis renames only two such."""
    return f"{feature}_" if feature in _RESERVED_NAMES else feature


def feature_name(feature: Feature) -> str:
    """A cassis feature's name in files."""
    return feature.name[:-1] if feature._has_reserved_name else feature.name


def create_feature(typesystem: TypeSystem, domain: Type | str, name: str, *declaration: Any) -> None:
    """Like `TypeSystem.create_feature`, for a feature of any name."""
    feature = typesystem.create_feature(domain, attribute_name(name), *declaration)
    feature._has_reserved_name = name in _RESERVED_NAMES


def check_features(type_: Type, names: Iterable[str]) -> None:
    """Name the feature behind a TypeError of cassis."""
    if unknown := [name for name in names if type_.get_feature(name) is None]:
        raise VeinsumError(
            f"{type_.name} has no feature '{unknown[0]}'; give the type system that declares it"
        ) from None


class _Utf16Offsets:
    """Stands in for cassis's converter, whose tables take 200 bytes a character and warn past the text."""

    def create_offset_mapping(self, text: str | None) -> None:
        self._in_python = [found.start() for found in _ASTRAL.finditer(text or "")]
        self._in_java = [offset + count for count, offset in enumerate(self._in_python)]

    def external_to_python(self, offset: int) -> int:
        return offset - bisect_left(self._in_java, offset)

    def python_to_external(self, offset: int) -> int:
        return offset + bisect_left(self._in_python, offset)


def set_sofa_string(sofa: Sofa, text: str | None) -> None:
    sofa._offset_converter = _Utf16Offsets()
    sofa.sofaString = text


def java_offsets(sofa: Sofa) -> Callable[[int], int]:
    """The function from an offset in characters to one in UTF-16 units."""
    return sofa._offset_converter.python_to_external


def next_id(cas: Cas) -> int:
    return cas._get_next_xmi_id()


def number_above(cas: Cas, last_id: int) -> None:
    """Have new structures numbered above an id that is in use elsewhere."""
    cas._xmi_id_generator._next_id = max(cas._xmi_id_generator._next_id, last_id + 1)


float_text: Callable[[float], str] = CasXmiSerializer()._serialize_float_value


def references(type_: Type) -> list[Feature]:
    """The features that hold other structures, the sofa apart."""
    features = () if is_array(type_) else type_.all_features
    return [each for each in features if each.name != "sofa" and not is_primitive(each.rangeType)]


def reachable(cas: Cas, *, with_inline: bool = True) -> list[FeatureStructure]:
    """Every structure that is indexed or referred to. cassis's own search takes quadratic time.

    XMI writes a collection that only one feature may hold inline, and not as a structure of its own.
    """

    @cache
    def features(type_name: str) -> list[tuple[str, bool]]:
        return [
            (f.name, (is_array(f.rangeType) or is_list(f.rangeType)) and not f.multipleReferencesAllowed)
            for f in references(cas.typesystem.get_type(type_name))
        ]

    def targets(structure: FeatureStructure) -> Iterator[FeatureStructure]:
        if structure.type.name == FS_ARRAY:
            yield from _members(structure)
        for name, is_inline in features(structure.type.name):
            value = getattr(structure, name)
            yield from _members(value) if is_inline and not with_inline else (value,)

    found = list({id(each): each for view in cas.views for each in view.get_all_fs()}.values())
    seen = {id(None), *map(id, found)}
    for structure in found:  # The list grows as it is walked.
        for target in targets(structure):
            if id(target) not in seen and target.xmiID != 0:
                seen.add(id(target))
                found.append(target)
    return found


def _members(collection: FeatureStructure | None) -> Iterator[FeatureStructure]:
    """The structures in an array or a list."""
    if collection is not None and collection.type.name == FS_ARRAY:
        yield from collection.elements or ()
    while collection is not None and collection.type.name == "uima.cas.NonEmptyFSList":
        yield collection.head
        collection = collection.tail


def _for_writing(cas: Cas) -> Cas:
    """A view of the CAS that gives cassis's writers the structures of `reachable`, each with an id."""

    def numbered(include_inlinable_arrays_and_lists: bool = False) -> list[FeatureStructure]:
        structures = reachable(cas, with_inline=include_inlinable_arrays_and_lists)
        for structure in structures:
            structure.xmiID = structure.xmiID or next_id(cas)
        if len({structure.xmiID for structure in structures}) < len(structures):
            raise VeinsumError("two structures of the CAS have the same id; add copies with keep_id=False")
        return structures

    view = copy(cas)
    view._find_all_fs = numbered
    _remember_answers(cas.typesystem)
    return view


def _remember_answers(typesystem: TypeSystem) -> None:
    """cassis asks the same few questions for every value, and the answer for a type never changes."""
    for question in {"is_instance_of", "is_primitive"} - vars(typesystem).keys():
        setattr(typesystem, question, cache(getattr(typesystem, question)))


@lru_cache(maxsize=1 << 12)
def type_name(tag: str) -> str:
    """`a.b.C` for the XMI tag `{http:///a/b.ecore}C`."""
    name = tag.removeprefix("{http:///").replace("/", ".").replace(".ecore}", ".")
    return name.removeprefix("uima.noNamespace.")


class XmiReader(CasXmiDeserializer):
    _max_xmi_id: int

    def read(self, data: bytes, typesystem: TypeSystem, set_text: SetText) -> Cas:
        self.set_text = set_text
        self.sofas: list[Sofa] = []
        self.structures: dict[int, FeatureStructure] = {}
        self.members: set[int] = set()
        _remember_answers(typesystem)
        cas = self.deserialize(BytesIO(data), typesystem, lenient=False, trusted=True)
        for read in self.sofas:
            sofa = cas.get_view(read.sofaID).get_sofa()
            sofa.sofaURI = read.sofaURI
            sofa.sofaArray = read.sofaArray and self.structures[int(read.sofaArray)]
        for unindexed in (self.structures[number] for number in self.structures.keys() - self.members):
            if typesystem.is_instance_of(unindexed.type, "uima.tcas.Annotation"):
                to_python = unindexed.sofa._offset_converter.external_to_python
                unindexed.begin, unindexed.end = to_python(unindexed.begin), to_python(unindexed.end)
        return cas

    def _parse_sofa(self, typesystem: TypeSystem, element: etree._Element) -> Sofa:
        text = element.attrib.pop("sofaString", None)
        self.sofas.append(super()._parse_sofa(typesystem, element))
        self.set_text(self.sofas[-1], text)
        return self.sofas[-1]

    def _parse_view(self, element: etree._Element) -> Any:
        view = super()._parse_view(element)
        view.members = list(dict.fromkeys(view.members))
        self.members.update(view.members)
        return view

    def _parse_feature_structure(self, typesystem: TypeSystem, element: etree._Element, children: Any) -> Any:
        """Unlike cassis's own, it takes any feature's name. cassis converts the values afterwards."""
        type_, values = typesystem.get_type(type_name(element.tag)), dict(element.items())
        number = int(values.pop(XMI_ID))
        if "sofa" in values:
            values["sofa"] = int(values["sofa"])
        for tag, texts in children.items():
            range_, strings = type_.get_feature(attribute_name(tag)).rangeType, [text or "" for text in texts]
            if range_.name == STRING_LIST:
                values[tag] = self._parse_primitive_list(range_, strings)
            else:
                values[tag] = range_(elements=strings) if range_.name == STRING_ARRAY else strings
        if not _RESERVED_NAMES.isdisjoint(values):
            values = {attribute_name(name): value for name, value in values.items()}
        try:
            structure = type_(xmiID=number, **values)
        except TypeError:
            check_features(type_, values)
            raise
        self._max_xmi_id = max(self._max_xmi_id, number)
        if self.structures.setdefault(structure.xmiID, structure) is not structure:
            raise ValueError(f"the id {structure.xmiID} is used twice")
        return structure

    def _parse_primitive_value(self, type_: Any, value: str | None) -> Any:
        if value is None or "uima.cas.String" in (type_.name, type_.supertype.name):
            return value
        return super()._parse_primitive_value(type_, value)

    def _clear_elem(self, element: etree._Element) -> None:
        """cassis also unlinks each emptied element, which costs more time than it saves memory."""
        element.clear()


type _Attribute = tuple[str, str, Callable[[Any], str | None]]
"""A feature's name in Python and in XMI, and what spells its value where that is simple."""


def _spelling(feature: Feature) -> Callable[[Any], str | None]:
    range_ = feature.rangeType
    if (is_array(range_) or is_list(range_)) and not feature.multipleReferencesAllowed:
        return _spelled_members if range_.name == FS_ARRAY else lambda _: None
    if range_.name == "uima.cas.Boolean":
        return lambda value: "true" if value else "false"
    if range_.name in ("uima.cas.Float", "uima.cas.Double"):
        return float_text
    return str if is_primitive(range_) else lambda target: str(target.xmiID)


def _spelled_members(array: FeatureStructure) -> str | None:
    return " ".join([str(member.xmiID) for member in array.elements or ()]) or None


def _attributes(annotation: Any, layout: list[_Attribute]) -> dict[str, str] | None:
    """None for an annotation with a value that is not simple."""
    if annotation.sofa is None or None in (annotation.begin, annotation.end):
        return None
    attributes = {XMI_ID: str(annotation.xmiID)}
    for attribute, name, spell in layout:
        if (value := getattr(annotation, attribute)) is not None:
            if (text := spell(value)) is None:
                return None
            attributes[name] = text
    to_java = java_offsets(annotation.sofa)
    attributes["begin"], attributes["end"] = str(to_java(annotation.begin)), str(to_java(annotation.end))
    return attributes


class XmiWriter(CasXmiSerializer):
    def write(self, cas: Cas) -> bytes:
        self.cas, sink = _for_writing(cas), BytesIO()
        self._layouts: dict[str, tuple[str, list[_Attribute]]] = {}
        self.serialize(sink, self.cas, pretty_print=True)
        return sink.getvalue()

    def _serialize_feature_structure(self, cas: Cas, root: etree._Element, structure: Any) -> None:
        """cassis works out anew how to write every value. So it writes only the first annotation of each
        type, and those with rare kinds of value."""
        tag, layout = self._layouts.get(structure.type.name, ("", []))
        if tag and (attributes := _attributes(structure, layout)):
            etree.SubElement(root, tag, attributes)
            return
        super()._serialize_feature_structure(cas, root, structure)
        if not tag and cas.typesystem.is_instance_of(structure.type, "uima.tcas.Annotation"):
            layout = [
                (each.name, feature_name(each), _spelling(each)) for each in structure.type.all_features
            ]
            self._layouts[structure.type.name] = root[-1].tag, layout

    def _serialize_sofa(self, root: etree._Element, sofa: Sofa) -> None:
        if sofa.sofaArray is not None:
            self._serialize_feature_structure(self.cas, root, sofa.sofaArray)
        super()._serialize_sofa(root, sofa)
        if sofa.sofaURI is not None:
            root[-1].set("sofaURI", sofa.sofaURI)
        if sofa.sofaArray is not None:
            root[-1].set("sofaArray", str(sofa.sofaArray.xmiID))


class JsonReader(CasJsonDeserializer):
    def read(
        self, text: str, typesystem: TypeSystem, set_text: SetText, check: Callable[[dict[str, Any]], None]
    ) -> Cas:
        """`check` sees the fields of each structure before cassis does."""
        self.set_text, self.check = set_text, check
        self.arrays: list[Any] = []
        self.references: set[int | None] = set()
        self.structures: dict[int, Any] = {}
        cas = self.deserialize(text, typesystem, merge_typesystem=False)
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
        self.set_text(sofa, text)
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
        self.check(fields)
        if not _RESERVED_KEYS.isdisjoint(fields):
            fields = {_attribute_key(key): value for key, value in fields.items()}
        structure = super()._parse_feature_structure(typesystem, number, fields, structures)
        if structure.type.name == FS_ARRAY:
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


class JsonWriter(CasJsonSerializer):
    def write(self, cas: Cas) -> str:
        """cassis would leave out DocumentAnnotation even where a user has added features to it."""
        types = {
            type_.name: self._serialize_type(type_)
            for type_ in sorted(cas.typesystem.get_types(), key=lambda each: each.name)
            if type_.name != "uima.tcas.DocumentAnnotation" or len(list(type_.features)) > 1
        }
        content = self.serialize(
            None, _for_writing(cas), pretty_print=False, type_system_mode=TypeSystemMode.NONE
        )
        return f'{{"%TYPES": {json.dumps(types, ensure_ascii=False)}, {content[1:]}\n'

    def _serialize_feature_structure(self, structure: Any) -> dict[str, Any]:
        if not hasattr(structure, "sofa") and isinstance(end := getattr(structure, "end", None), int):
            without_end = copy(structure)  # cassis takes every `end` for an offset
            without_end.end = None
            return super()._serialize_feature_structure(without_end) | {"end": end}
        fields = super()._serialize_feature_structure(structure)
        if "%ELEMENTS" not in fields and structure.type.name == FS_ARRAY:
            fields["%ELEMENTS"] = []  # cassis cannot read its own empty array
        return fields

    def _serialize_ref(self, structure: Any) -> int | None:
        return None if structure is None else structure.xmiID or None

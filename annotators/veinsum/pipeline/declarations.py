"""Type declarations as plain data: read from descriptors, merged by UIMA's rules, made into cassis types.

cassis's own loader forgets allowed values, and its merge misses conflicts that Java refuses.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from cassis import TypeSystem
from lxml import etree
from lxml.builder import ElementMaker

from veinsum.core import cas as uima
from veinsum.core.cassis_patches import attribute_name, create_feature, feature_name
from veinsum.core.errors import VeinsumError
from veinsum.storage.xml import parse_xml

NAMESPACE = "http://uima.apache.org/resourceSpecifier"
E = ElementMaker(namespace=NAMESPACE, nsmap={None: NAMESPACE})
TOP = "uima.cas.TOP"
MAX_TYPES = 20_000
MAX_INHERITANCE = 100

_BUILT_IN = {type_.name: type_ for type_ in TypeSystem(False).get_types(built_in=True)}


@dataclass(frozen=True)
class FeatureDeclaration:
    range: str
    element: str = ""
    shared: bool = False
    """UIMA's multipleReferencesAllowed."""
    description: str = field(default="", compare=False)


@dataclass
class TypeDeclaration:
    name: str
    supertype: str
    features: dict[str, FeatureDeclaration] = field(default_factory=dict)
    description: str = ""
    allowed_values: tuple[str, ...] = ()


class DeclaredTypeSystem(TypeSystem):
    """A type system that remembers what cassis has no place for."""

    def __init__(self, unresolved_imports: Iterable[str] = ()) -> None:
        super().__init__()
        self.allowed_values: dict[str, tuple[str, ...]] = {}
        self.unresolved_imports = list(unresolved_imports)


def child_text(element: etree._Element, tag: str) -> str:
    return (element.findtext("{*}" + tag) or "").strip()


def parse_declarations(root: etree._Element) -> list[TypeDeclaration]:
    """The types of a type system or engine descriptor, its imports apart."""
    return [
        TypeDeclaration(
            child_text(type_, "name"),
            child_text(type_, "supertypeName"),
            {
                child_text(feature, "name"): FeatureDeclaration(
                    child_text(feature, "rangeTypeName"),
                    child_text(feature, "elementType").replace(TOP, ""),
                    child_text(feature, "multipleReferencesAllowed") == "true",
                    child_text(feature, "description"),
                )
                for feature in type_.iterfind("{*}features/{*}featureDescription")
            },
            child_text(type_, "description"),
            tuple(value.text or "" for value in type_.iterfind("{*}allowedValues/{*}value/{*}string")),
        )
        for type_ in root.iter("{*}typeDescription")
    ]


@cache
def shipped_declarations(*paths: Path) -> tuple[TypeDeclaration, ...]:
    """The types of descriptors that never change."""
    roots = (parse_xml(path.read_bytes(), str(path)) for path in paths)
    return tuple(declaration for root in roots for declaration in parse_declarations(root))


def declarations_of(typesystem: TypeSystem) -> list[TypeDeclaration]:
    allowed_values = getattr(typesystem, "allowed_values", {})
    return [
        TypeDeclaration(
            type_.name,
            type_.supertype.name,
            {
                feature_name(feature): FeatureDeclaration(
                    feature.rangeType.name,
                    feature.elementType.name.replace(TOP, "") if feature.elementType else "",
                    bool(feature.multipleReferencesAllowed),
                    feature.description or "",
                )
                for feature in type_.features
            },
            type_.description or "",
            allowed_values.get(type_.name, ()),
        )
        for type_ in typesystem.get_types()
    ]


def merge_declarations(declarations: Iterable[TypeDeclaration], name: str) -> dict[str, TypeDeclaration]:
    """One declaration a type, with the features of all and the most specific supertype."""
    merged: dict[str, TypeDeclaration] = {}
    rivals = []
    for new in declarations:
        if new.name in _BUILT_IN:
            continue
        old = merged.setdefault(new.name, TypeDeclaration(new.name, new.supertype))
        old.description = old.description or new.description
        old.allowed_values = old.allowed_values or new.allowed_values
        if new.supertype != old.supertype:
            rivals.append((old, new.supertype))
        for feature, declared in new.features.items():
            if old.features.setdefault(feature, declared) != declared:
                raise _conflict(name, f"the feature {new.name}:{feature} is declared in two different ways")
    for old, supertype in rivals:
        if old.supertype in _ancestry(supertype, merged):
            old.supertype = supertype
        elif supertype not in _ancestry(old.supertype, merged):
            raise _conflict(name, f"{old.name} has two unrelated supertypes, {old.supertype} and {supertype}")
    return merged


def _conflict(name: str, problem: str) -> VeinsumError:
    return VeinsumError(f"{name}: {problem}; correct the type system")


def _ancestry(name: str, types: dict[str, TypeDeclaration]) -> list[str]:
    names = [name]
    while names[-1] != TOP and len(names) <= MAX_INHERITANCE:
        if names[-1] in types:
            names.append(types[names[-1]].supertype)
        else:
            names.append(_BUILT_IN[names[-1]].supertype.name if names[-1] in _BUILT_IN else TOP)
    return names


def undeclared(name: str, types: Iterable[str], unresolved_imports: list[str]) -> VeinsumError:
    names = sorted(types)
    listed = ", ".join(names[:12]) + (f" and {len(names) - 12} more" if len(names) > 12 else "")
    if unresolved_imports:
        remedy = f"the import {', '.join(unresolved_imports)} was not found: put it beside the type system"
    else:
        remedy = "give the type system that declares them with --typesystem"
    return VeinsumError(f"{name}: unknown types {listed}; {remedy}")


def make_typesystem(
    declarations: Iterable[TypeDeclaration], name: str, unresolved_imports: Iterable[str] = ()
) -> DeclaredTypeSystem:
    """A type system of our own types and some others. `name` says where they come from."""
    typesystem = DeclaredTypeSystem(unresolved_imports)
    ours = shipped_declarations(*uima.own_descriptors())
    types = merge_declarations([*declarations_of(typesystem), *ours, *declarations], name)
    if len(types) > MAX_TYPES:
        raise _conflict(name, f"over the limit of {MAX_TYPES:,} types")
    used = {type_.supertype for type_ in types.values()}
    used |= {
        each for t in types.values() for f in t.features.values() for each in (f.range, f.element or TOP)
    }
    if unknown := used - types.keys() - _BUILT_IN.keys():
        raise undeclared(name, unknown, typesystem.unresolved_imports)
    try:
        order = TopologicalSorter({type_.name: [type_.supertype] for type_ in types.values()}).static_order()
        ordered = [types[each] for each in order if each in types]
    except CycleError as error:
        raise _conflict(name, f"{error.args[1][0]} inherits from itself") from None
    for type_ in ordered:
        if len(_ancestry(type_.name, types)) > MAX_INHERITANCE:
            raise _conflict(name, f"{type_.name} has over {MAX_INHERITANCE} supertypes")
    try:
        _create(typesystem, ordered)
    except ValueError as error:
        raise _conflict(name, str(error).rstrip("!")) from None
    return typesystem


def _create(typesystem: DeclaredTypeSystem, types: list[TypeDeclaration]) -> None:
    for type_ in types:
        if not uima.has_type(typesystem, type_.name):
            typesystem.create_type(type_.name, type_.supertype, type_.description or None)
        if type_.allowed_values:
            typesystem.allowed_values[type_.name] = type_.allowed_values
    for type_ in types:
        domain = typesystem.get_type(type_.name)
        for name, declared in type_.features.items():
            if existing := domain.get_feature(attribute_name(name)):
                if existing.rangeType.name != declared.range:
                    raise ValueError(f"{type_.name}:{name} changes the range of an inherited feature")
                continue
            create_feature(
                typesystem,
                domain,
                name,
                declared.range,
                declared.element or None,
                declared.description or None,
                declared.shared or None,
            )


def describe_types(declarations: Iterable[TypeDeclaration]) -> etree._Element:
    """A typeSystemDescription element."""
    types = E.types()
    for type_ in sorted(declarations, key=lambda each: each.name):
        parts = [
            E.name(type_.name),
            E.description(uima.xml_safe(type_.description)),
            E.supertypeName(type_.supertype),
        ]
        if type_.features:
            parts.append(E.features(*(_describe_feature(*each) for each in type_.features.items())))
        if type_.allowed_values:
            parts.append(E.allowedValues(*(E.value(E.string(value)) for value in type_.allowed_values)))
        types.append(E.typeDescription(*parts))
    return E.typeSystemDescription(types)


def _describe_feature(name: str, feature: FeatureDeclaration) -> etree._Element:
    parts = [E.name(name), E.description(uima.xml_safe(feature.description)), E.rangeTypeName(feature.range)]
    if feature.element:
        parts.append(E.elementType(feature.element))
    if feature.shared:
        parts.append(E.multipleReferencesAllowed("true"))
    return E.featureDescription(*parts)


def descriptor_bytes(root: etree._Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def write_typesystem(typesystem: TypeSystem) -> bytes:
    return descriptor_bytes(describe_types(declarations_of(typesystem)))

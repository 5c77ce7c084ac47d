"""What a pipeline changed in a CAS, as delta XMI, which Java merges into the caller's own objects.

cassis writes only whole CASes, and takes about as long over one as the whole analysis does.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from cassis import Cas
from cassis.typesystem import is_array, is_list, is_primitive

from veinsum.core.cas import Annotation, xml_safe
from veinsum.core.cassis_patches import feature_name, float_text, java_offsets, next_id, number_above
from veinsum.core.errors import VeinsumError

_SPECIAL = re.compile('[&<>"\t\n\r]')
_NUMBERS: dict[str, Callable[[Any], str]] = {
    "uima.cas.Boolean": lambda value: "true" if value else "false",
    "uima.cas.Float": float_text,
    "uima.cas.Double": float_text,
    **{f"uima.cas.{name}": str for name in ("Byte", "Short", "Integer", "Long")},
}


@lru_cache(maxsize=1 << 14)
def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: f"&#{ord(found[0])};", xml_safe(text))


class Delta:
    """Made before a pipeline runs, and asked for the `changes` after it."""

    def __init__(self, cas: Cas, last_id: int, java_types: Mapping[str, Collection[str]]) -> None:
        """New structures are numbered above `last_id`. `java_types` has each type's own features in Java."""
        self.cas, self.java_types = cas, java_types
        number_above(cas, last_id)
        self.namespaces = {"uima.cas": "cas"}
        self.writer_of = cache(self._writer)
        self.members = self._members()
        self.elements = self._elements()

    def changes(self) -> str:
        parts = [
            f'<cas:Sofa xmi:id="{sofa.xmiID}" sofaNum="{sofa.sofaNum}" sofaID="{_escaped(sofa.sofaID)}" '
            f'sofaString="{_escaped(sofa.sofaString or "")}"/>'
            for sofa in self.cas.sofas
            if sofa.xmiID not in self.members
        ]
        parts += [xml for number, xml in sorted(self._elements().items()) if xml != self.elements.get(number)]
        for sofa, members in self._members().items():
            old = self.members.get(sofa, set())
            added, deleted = (" ".join(map(str, sorted(each))) for each in (members - old, old - members))
            if added or deleted:
                parts.append(f'<cas:View sofa="{sofa}" added_members="{added}" deleted_members="{deleted}"/>')
        namespaces = "".join(
            f' xmlns:{prefix}="http:///{package.replace(".", "/")}.ecore"'
            for package, prefix in self.namespaces.items()
        )
        start = f'<xmi:XMI xmlns:xmi="http://www.omg.org/XMI"{namespaces} xmi:version="2.0">'
        return f'{start}<cas:NULL xmi:id="0"/>{"".join(parts)}</xmi:XMI>'

    def _members(self) -> dict[int, set[int]]:
        return {view.sofa.xmiID: {each.xmiID for each in view.get_all_fs()} for view in self.cas.views}

    def _elements(self) -> dict[int, str]:
        """The XML of every structure that is indexed or referred to."""
        self.pending = [structure for view in self.cas.views for structure in view.get_all_fs()]
        self.seen = {structure.xmiID: str(structure.xmiID) for structure in self.pending}
        self.seen |= {number: str(number) for number in (0, *(sofa.xmiID for sofa in self.cas.sofas))}
        return {each.xmiID: self.writer_of(each.type.name)(each) for each in self.pending}

    def _reference(self, structure: Annotation) -> str:
        if structure is None:
            return "0"
        if structure.xmiID not in self.seen:
            structure.xmiID = structure.xmiID or next_id(self.cas)
            self.seen[structure.xmiID] = str(structure.xmiID)
            self.pending.append(structure)
        return self.seen[structure.xmiID]

    def _writer(self, type_name: str) -> Callable[[Annotation], str]:
        if type_name not in self.java_types and not type_name.startswith(("uima.cas.", "uima.tcas.")):
            raise VeinsumError(
                f"the CAS has no type {type_name}; create it with the TypeSystem.xml of 'veinsum export'"
            )
        type_ = self.cas.typesystem.get_type(type_name)
        package, _, name = type_name.rpartition(".")
        prefix = self.namespaces.setdefault(package or "uima.noNamespace", f"t{len(self.namespaces)}")
        has_offsets = self.cas.typesystem.is_instance_of(type_, "uima.tcas.Annotation")
        attributes, children = [], []
        for feature in filter(self._is_in_java, type_.all_features):
            inline = is_array(type_) or not feature.multipleReferencesAllowed
            range_ = type_ if is_array(type_) else feature.rangeType
            items = _items(range_.name, is_array(type_))
            if inline and range_.name in ("uima.cas.StringArray", "uima.cas.StringList"):
                children.append((feature.name, feature_name(feature), items))
            elif not (has_offsets and feature.name in ("sofa", "begin", "end")):
                collection = inline and (is_array(range_) or is_list(range_))
                text = self._collection(range_.name, items) if collection else self._single(range_)
                attributes.append((feature.name, f' {feature_name(feature)}="', text))

        def write(structure: Annotation) -> str:
            xml = f'<{prefix}:{name} xmi:id="{structure.xmiID}"'
            if has_offsets:
                to_java = java_offsets(structure.sofa)
                xml += f' sofa="{structure.sofa.xmiID}" begin="{to_java(structure.begin)}"'
                xml += f' end="{to_java(structure.end)}"'
            for attribute, opening, text in attributes:
                if (value := getattr(structure, attribute)) is not None:
                    xml += f'{opening}{text(value)}"'
            content = ""
            for attribute, tag, items in children:
                if (value := getattr(structure, attribute)) is not None:
                    strings = "".join(f"<{tag}>{_escaped(item or '')}</{tag}>" for item in items(value))
                    xml, content = xml if strings else f'{xml} {tag}=""', content + strings
            return f"{xml}>{content}</{prefix}:{name}>" if content else f"{xml}/>"

        return write

    def _is_in_java(self, feature: Any) -> bool:
        """A descriptor that an earlier release exported lacks the features that came later."""
        owner = feature.domainType.name
        return not owner.startswith("uaic.") or feature_name(feature) in self.java_types.get(owner, ())

    def _single(self, range_: Any) -> Callable[[Any], str]:
        return _NUMBERS.get(range_.name, _escaped) if is_primitive(range_) else self._reference

    def _collection(self, type_name: str, items: Callable[[Any], Iterable[Any]]) -> Callable[[Any], str]:
        if type_name == "uima.cas.ByteArray":
            return lambda value: bytes(items(value)).hex().upper()
        text = _NUMBERS.get(type_name.removesuffix("Array").removesuffix("List"), self._reference)
        return lambda value: " ".join(map(text, items(value)))


def _items(type_name: str, is_own_array: bool) -> Callable[[Any], Iterable[Any]]:
    """How to get the items from the value of a collection feature, or from an array's own `elements`."""

    def linked(node: Any) -> Iterator[Any]:
        while hasattr(node, "head"):
            yield node.head
            node = node.tail

    if is_own_array:
        return iter
    return linked if type_name.endswith("List") else lambda array: array.elements or ()

"""XMI through cassis, strictly, with the repairs that let any legal file pass through whole."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from cassis import Cas, TypeSystem
from cassis.xmi import CasXmiDeserializer, CasXmiSerializer
from lxml import etree

from veinsum.core import cas as uima
from veinsum.core.cas import Annotation
from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.loading import check_features, check_offsets, explained
from veinsum.pipeline.declarations import RESERVED_NAMES, attribute_name, undeclared
from veinsum.storage.xml import parse_xml

ID = "{http://www.omg.org/XMI}id"
ROOT = "{http://www.omg.org/XMI}XMI"
SOFA = "{http:///uima/cas.ecore}Sofa"
VIEW = "{http:///uima/cas.ecore}View"

_STRING, _STRING_ARRAY, _STRING_LIST = "uima.cas.String", "uima.cas.StringArray", "uima.cas.StringList"
_XML_1_1 = re.compile(rb"""(\xef\xbb\xbf)?<\?xml version=["']1\.1""")
_CONTROL_REFERENCE = re.compile(rb"&#(?:[1-8]|1[124-9]|2\d|3[01]|x0*(?:[1-8bcef]|1[\da-f]));", re.IGNORECASE)
_UIMA_1_INITIAL_VIEW = "_DefaultTextSofaName"


@lru_cache(maxsize=1 << 12)
def type_name(tag: str) -> str:
    """`a.b.C` for `{http:///a/b.ecore}C`."""
    name = tag.removeprefix("{http:///").replace("/", ".").replace(".ecore}", ".")
    return name.removeprefix("uima.noNamespace.")


class XmiFile:
    """A parsed file, whose types can be looked at before a type system is chosen for it."""

    def __init__(self, data: bytes, name: str) -> None:
        if _XML_1_1.match(data):
            data = _CONTROL_REFERENCE.sub(b" ", data)
        self.data, self.name, self.root = data, name, parse_xml(data, name)
        if self.root.tag != ROOT:
            raise VeinsumError(
                f"{name}: not XMI, since its root is <{etree.QName(self.root).localname}>; "
                "export the CAS as XMI"
            )
        self.type_names = {type_name(tag) for tag in {each.tag for each in self.root} - {VIEW}}

    def unknown_types(self, typesystem: TypeSystem) -> set[str]:
        return {name for name in self.type_names if not uima.has_type(typesystem, name)}

    def load(self, typesystem: TypeSystem) -> Cas:
        if unknown := self.unknown_types(typesystem):
            raise undeclared(self.name, unknown, getattr(typesystem, "unresolved_imports", []))
        with explained(self.name, "XMI"):
            changed = [self._inline_features(typesystem), self._tidy_views()]
            data = etree.tostring(self.root) if any(changed) else self.data
            del self.root
            cas = _Deserializer().read(data, typesystem)
            check_offsets(cas)
        return cas

    def _inline_features(self, typesystem: TypeSystem) -> bool:
        """XMI allows any feature as child elements; cassis reads only collections of strings that way."""

        @cache
        def holds_strings(tag: str, child_tag: str) -> bool:
            type_ = None if tag == VIEW else typesystem.get_type(type_name(tag))
            feature = type_ and type_.get_feature(attribute_name(child_tag))
            holder = type_ if child_tag == "elements" and feature else feature and feature.rangeType
            return holder is not None and holder.name in (_STRING_ARRAY, _STRING_LIST)

        values = defaultdict(list)
        for element in self.root.xpath("*[*]"):
            for child in [child for child in element if not holds_strings(element.tag, child.tag)]:
                values[element, child.tag].append(child.get("href", "").removeprefix("#") or child.text or "")
                element.remove(child)
        for (element, name), parts in values.items():
            element.set(name, " ".join(parts))
        return bool(values)

    def _tidy_views(self) -> bool:
        """cassis needs an initial view numbered 1, and a sofa for every view; Java writes neither always."""
        sofas, bare = self.root.findall(SOFA), [v for v in self.root.findall(VIEW) if v.get("sofa") is None]
        named = {sofa.get("sofaID"): sofa for sofa in sofas}
        initial = named.get(uima.INITIAL_VIEW, named.get(_UIMA_1_INITIAL_VIEW))
        if not bare and uima.INITIAL_VIEW in named and named[uima.INITIAL_VIEW].get("sofaNum") == "1":
            return False
        if initial is None:
            unused = max((int(each.get(ID, 0)) for each in self.root), default=0) + 1
            initial = etree.SubElement(self.root, SOFA, {ID: str(unused)})
        initial.set("sofaID", uima.INITIAL_VIEW)
        for number, sofa in enumerate([initial, *(sofa for sofa in sofas if sofa is not initial)], 1):
            sofa.set("sofaNum", str(number))
        for view in bare:
            if set(view.get("members", "").split()) & {sofa.get(ID) for sofa in sofas}:
                self.root.remove(view)  # UIMA 1 lists the sofas in a view of their own
            else:
                view.set("sofa", initial.get(ID))
        return True


def _remember_answers(typesystem: TypeSystem) -> None:
    """cassis asks the same few questions for every value, and the answer for a type never changes."""
    for question in {"is_instance_of", "is_primitive"} - vars(typesystem).keys():
        setattr(typesystem, question, cache(getattr(typesystem, question)))


class _Deserializer(CasXmiDeserializer):
    _max_xmi_id: int

    def read(self, data: bytes, typesystem: TypeSystem) -> Cas:
        self.sofas: list[Annotation] = []
        self.structures: dict[int, Annotation] = {}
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

    def _parse_sofa(self, typesystem: TypeSystem, element: etree._Element) -> Annotation:
        text = element.attrib.pop("sofaString", None)
        self.sofas.append(super()._parse_sofa(typesystem, element))
        uima.set_text(self.sofas[-1], text)
        return self.sofas[-1]

    def _parse_view(self, element: etree._Element) -> Any:
        view = super()._parse_view(element)
        view.members = list(dict.fromkeys(view.members))
        self.members.update(view.members)
        return view

    def _parse_feature_structure(self, typesystem: TypeSystem, element: etree._Element, children: Any) -> Any:
        """Unlike cassis's own, it takes any feature's name. cassis converts the values afterwards."""
        type_, values = typesystem.get_type(type_name(element.tag)), dict(element.items())
        number = int(values.pop(ID))
        if "sofa" in values:
            values["sofa"] = int(values["sofa"])
        for tag, texts in children.items():
            range_, strings = type_.get_feature(attribute_name(tag)).rangeType, [text or "" for text in texts]
            if range_.name == _STRING_LIST:
                values[tag] = self._parse_primitive_list(range_, strings)
            else:
                values[tag] = range_(elements=strings) if range_.name == _STRING_ARRAY else strings
        if not RESERVED_NAMES.isdisjoint(values):
            values = {attribute_name(name): value for name, value in values.items()}
        try:
            structure = type_(xmiID=number, **values)
        except TypeError:
            check_features(type_, iter(values))
            raise
        self._max_xmi_id = max(self._max_xmi_id, number)
        if self.structures.setdefault(structure.xmiID, structure) is not structure:
            raise ValueError(f"the id {structure.xmiID} is used twice")
        return structure

    def _parse_primitive_value(self, type_: Any, value: str | None) -> Any:
        if value is None or type_.name == _STRING or type_.supertype.name == _STRING:
            return value
        if type_.name == "uima.cas.Integer":
            return int(value)
        return super()._parse_primitive_value(type_, value)

    def _clear_elem(self, element: etree._Element) -> None:
        """cassis also unlinks each emptied element, which costs more time than it saves memory."""
        element.clear()


class _Serializer(CasXmiSerializer):
    def __init__(self, cas: Cas) -> None:
        super().__init__()
        self.cas = cas
        _remember_answers(cas.typesystem)

    def _serialize_sofa(self, root: etree._Element, sofa: Annotation) -> None:
        if sofa.sofaArray is not None:
            self._serialize_feature_structure(self.cas, root, sofa.sofaArray)
        super()._serialize_sofa(root, sofa)
        if sofa.sofaURI is not None:
            root[-1].set("sofaURI", sofa.sofaURI)
        if sofa.sofaArray is not None:
            root[-1].set("sofaArray", str(sofa.sofaArray.xmiID))


def write_xmi(cas: Cas) -> bytes:
    sink = BytesIO()
    try:
        _Serializer(cas).serialize(sink, cas, pretty_print=True)
    except ValueError as error:
        if "XML compatible" not in str(error):
            raise
        raise VeinsumError("the CAS holds a control character that XMI cannot; write it as JSON") from None
    return sink.getvalue()

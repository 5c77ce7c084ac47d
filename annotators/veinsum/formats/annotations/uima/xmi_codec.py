"""XMI through cassis, strictly, with the repairs that let any legal file pass through whole."""

import re
from collections import defaultdict
from functools import cache

from cassis import Cas, TypeSystem
from lxml import etree

from veinsum.core import cas as uima
from veinsum.core.cassis_patches import (
    STRING_ARRAY,
    STRING_LIST,
    XMI_ID,
    XmiReader,
    XmiWriter,
    attribute_name,
    type_name,
)
from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.uima.loading import check_offsets, explained
from veinsum.pipeline.declarations import undeclared
from veinsum.storage.xml import parse_xml

ROOT = "{http://www.omg.org/XMI}XMI"
SOFA = "{http:///uima/cas.ecore}Sofa"
VIEW = "{http:///uima/cas.ecore}View"

_XML_1_1 = re.compile(rb"""(\xef\xbb\xbf)?<\?xml version=["']1\.1""")
_CONTROL_REFERENCE = re.compile(rb"&#(?:[1-8]|1[124-9]|2\d|3[01]|x0*(?:[1-8bcef]|1[\da-f]));", re.IGNORECASE)
_UIMA_1_INITIAL_VIEW = "_DefaultTextSofaName"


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
            cas = XmiReader().read(data, typesystem, uima.set_text)
            check_offsets(cas)
        return cas

    def _inline_features(self, typesystem: TypeSystem) -> bool:
        """XMI allows any feature as child elements; cassis reads only collections of strings that way."""

        @cache
        def holds_strings(tag: str, child_tag: str) -> bool:
            type_ = None if tag == VIEW else typesystem.get_type(type_name(tag))
            feature = type_ and type_.get_feature(attribute_name(child_tag))
            holder = type_ if child_tag == "elements" and feature else feature and feature.rangeType
            return holder is not None and holder.name in (STRING_ARRAY, STRING_LIST)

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
            unused = max((int(each.get(XMI_ID, 0)) for each in self.root), default=0) + 1
            initial = etree.SubElement(self.root, SOFA, {XMI_ID: str(unused)})
        initial.set("sofaID", uima.INITIAL_VIEW)
        for number, sofa in enumerate([initial, *(sofa for sofa in sofas if sofa is not initial)], 1):
            sofa.set("sofaNum", str(number))
        for view in bare:
            if set(view.get("members", "").split()) & {sofa.get(XMI_ID) for sofa in sofas}:
                self.root.remove(view)  # UIMA 1 lists the sofas in a view of their own
            else:
                view.set("sofa", initial.get(XMI_ID))
        return True


def write_xmi(cas: Cas) -> bytes:
    try:
        return XmiWriter().write(cas)
    except ValueError as error:
        if "XML compatible" not in str(error):
            raise
        raise VeinsumError("the CAS holds a control character that XMI cannot; write it as JSON") from None

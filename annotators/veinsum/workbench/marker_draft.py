"""Edits to a markers_type.xml that leave every other byte of it as it was."""

import re
from copy import deepcopy
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import count
from typing import Any
from xml.parsers import expat

from lxml import etree

from veinsum.core.errors import VeinsumError
from veinsum.pipeline.markers import (
    FILE_NAME,
    MarkerType,
    MarkerTypes,
    attribute,
    lemma_key,
    named,
    read_marker,
    write_markers,
)
from veinsum.storage.xml import parse_xml

EMPTY = b"<?xml version='1.0' encoding='UTF-8'?>\n<MARKERS>\n</MARKERS>\n"

_WITH_COMMENTS = {"resolve_entities": False, "no_network": True}
_ATTRIBUTES = {"MARKER": ("TYPE", "CONNECT"), "TEXT": (), "W": ("LEMMA",), "T": ("NUC", "CASES")}
"""The elements that are read, each with the attributes that are."""

Key = tuple[tuple[str, ...], str]


@dataclass
class _MarkerExtent:
    begin: int
    end: int = 0


class Draft:
    """A file in UTF-8, which may still have faulty markers: correcting them is what the editor is for."""

    def __init__(self, data: bytes, name: str = FILE_NAME) -> None:
        parse_xml(data, name)
        self._root = etree.fromstring(data, etree.XMLParser(huge_tree=True, **_WITH_COMMENTS))
        tree = self._root.getroottree()
        if tree.docinfo.encoding.upper() != "UTF-8" or b"\0" in data:
            data = etree.tostring(tree, encoding="UTF-8", xml_declaration=True)
        self.data = data
        self._elements = named(self._root, "MARKER")
        if self._root in self._elements or (self._root.findall("*") and not self._elements):
            raise VeinsumError(f"{name}: not a list of MARKER elements; open a {FILE_NAME}")
        if any(len(named(element, "MARKER")) > 1 for element in self._elements):
            raise VeinsumError(f"{name}: a MARKER lies inside another; close each before the next")
        self.entries = [read_marker(element) for element in self._elements]

    def to_dict(self) -> dict[str, Any]:
        checked, known = MarkerTypes(), {" ".join(entry.key[0]) for entry in self.entries}

        def problem(entry: MarkerType) -> str:
            try:
                checked.add(entry)
            except VeinsumError as error:
                return str(error)
            if any(len(lemma.split()) > 1 for lemma in entry.lemmas):
                return f"'{entry.text}' has several words in one W, so it never matches; Apply parts them"
            if entry.connect and lemma_key(" ".join(entry.connect.split())) not in known:
                return f"'{entry.text}' pairs with '{entry.connect}', which is not in the list; add it"
            return ""

        markers = [
            {
                "text": entry.text,
                "kind": entry.kind,
                "connect": entry.connect,
                "cases": list(entry.cases.items()),
                "problem": problem(entry),
            }
            for entry in self.entries
        ]
        return {"xml": self.data.decode(), "markers": markers, "warnings": self._misspellings()}

    def _misspellings(self) -> list[str]:
        """Elements and attributes that the pipelines would pass over in silence."""
        found = []
        for element in self._root.iterdescendants("{*}*"):
            tag, line = etree.QName(element).localname, f"line {element.sourceline}"
            if (read := _ATTRIBUTES.get(tag.upper())) is not None:
                found += [
                    f"{line}: the attribute {name} of <{tag}> is ignored; did you mean {meant}?"
                    for name in element.attrib
                    for meant in get_close_matches(name.upper(), read, 1, 0.7)
                    if not attribute(element, meant) and name.upper() != meant
                ]
            elif not named(element, "MARKER"):
                meant = get_close_matches(tag.upper(), _ATTRIBUTES, 1, 0.5)
                advice = f"did you mean <{meant[0]}>?" if meant else "only MARKER, TEXT, W and T are read"
                found.append(f"{line}: the element <{tag}> is ignored; {advice}")
        return found

    def differences(self, earlier: Draft) -> list[Key]:
        """The markers that were added, changed or deleted since an earlier draft."""
        own, old = self.by_key(), earlier.by_key()
        return [key for key in own | old if own.get(key) != old.get(key)]

    def by_key(self) -> dict[Key, MarkerType]:
        return {entry.key: entry for entry in self.entries}

    def taking(self, other: Draft, keys: list[Key]) -> Draft:
        """This file, but with some markers as another has them, or lacks them."""
        if not self._elements:
            return other
        offered = dict(zip((entry.key for entry in other.entries), other._elements, strict=True))
        taken, places = self._ids(), self._places()
        copies = {
            key: self._serialized(self._renamed(deepcopy(offered[key]), taken))
            for key in keys
            if key in offered
        }
        parts, end, wanted = [], 0, set(keys)
        for entry, place in zip(self.entries, places, strict=True):
            indent = self._indent(place)
            own = copies.pop(entry.key, b"") if entry.key in wanted else self.data[place.begin : place.end]
            parts += [self.data[end : place.begin - len(indent)], own and indent + own]
            end = place.end
        parts += [self._indent(places[-1]) + copy for copy in copies.values()]
        return Draft(b"".join([*parts, self.data[end:]]))

    def add(self, entry: MarkerType) -> Draft:
        self._check(entry, None)
        element = self._new_element(entry)
        if not self._elements:
            self._root.text = "\n  "
            self._root.append(element)
            return Draft(
                etree.tostring(self._root.getroottree(), encoding="UTF-8", xml_declaration=True) + b"\n"
            )
        last = self._places()[-1]
        return self._splice(_MarkerExtent(last.end, last.end), self._indent(last) + self._serialized(element))

    def replace(self, index: int, entry: MarkerType) -> Draft:
        place = self._place(index)
        self._check(entry, index)
        old, element = self.entries[index], self._elements[index]
        if entry == old:
            return self
        fresh = self._new_element(entry)
        if entry.kind != old.kind:
            _set(element, "TYPE", entry.kind)
        if entry.connect != old.connect:
            _set(element, "CONNECT", entry.connect)
        if entry.lemmas != old.lemmas:
            _set(element, "LENGTH", str(len(entry.lemmas)))
            holder = next(iter(named(element, "TEXT")), element)
            _match_children(holder, named(element, "W"), named(fresh, "W"), ("LEMMA",))
        if entry.cases != old.cases:
            _match_children(element, named(element, "T"), named(fresh, "T"), ("NUC", "CASES"))
        return self._splice(place, self._serialized(element))

    def delete(self, index: int) -> Draft:
        place = self._place(index)
        return self._splice(_MarkerExtent(place.begin - len(self._indent(place)), place.end), b"")

    def _check(self, entry: MarkerType, index: int | None) -> None:
        entry.check()
        if any(other.key == entry.key for at, other in enumerate(self.entries) if at != index):
            MarkerTypes([entry, entry])  # It words the error for a duplicate.

    def _new_element(self, entry: MarkerType) -> etree._Element:
        return self._renamed(etree.fromstring(write_markers([entry]))[0], self._ids())

    def _ids(self) -> set[str]:
        return {attribute(each, "ID") for each in self._root.iter("{*}*")}

    def _renamed(self, element: etree._Element, taken: set[str]) -> etree._Element:
        """A marker with IDs that are not yet taken."""
        for tag, prefix in (("MARKER", "M"), ("W", "W")):
            names = (f"{prefix}{number}" for number in count(len(self.entries)))
            for each in named(element, tag):
                _set(each, "ID", free := next(name for name in names if name not in taken))
                taken.add(free)
        return element

    def _serialized(self, element: etree._Element) -> bytes:
        data = etree.tostring(element, encoding="UTF-8", with_tail=False)
        return data.replace(b"\n", b"\r\n") if b"\r\n" in self.data else data

    def _splice(self, place: _MarkerExtent, content: bytes) -> Draft:
        return Draft(self.data[: place.begin] + content + self.data[place.end :])

    def _indent(self, place: _MarkerExtent) -> bytes:
        """The line break and the blanks before an element."""
        before = self.data[self.data.rfind(b">", 0, place.begin) + 1 : place.begin]
        before = before[len(before.rstrip()) :]
        return re.split(rb"(?=\r\n)|(?<!\r)(?=\n)", before)[-1]

    def _place(self, index: int) -> _MarkerExtent:
        if index >= len(self.entries):
            raise VeinsumError(
                f"there is no marker {index}; the file has {len(self.entries)}, counted from 0"
            )
        return self._places()[index]

    def _places(self) -> list[_MarkerExtent]:
        """Where each MARKER lies. lxml knows only lines, and expat knows bytes."""
        parser, places = expat.ParserCreate(), []

        def is_marker(tag: str) -> bool:
            return tag.rpartition(":")[2].upper() == "MARKER"

        def start(tag: str, _attributes: Any) -> None:
            if is_marker(tag):
                places.append(_MarkerExtent(parser.CurrentByteIndex))

        def end(tag: str) -> None:
            if is_marker(tag):
                at, place = parser.CurrentByteIndex, places[-1]
                is_empty_tag = self.data.count(b"<", place.begin, at) == 1 and self.data.endswith(
                    b"/>", 0, at
                )
                place.end = at if is_empty_tag else self.data.index(b">", at) + 1

        parser.StartElementHandler, parser.EndElementHandler = start, end
        try:
            parser.Parse(self.data, True)
        except expat.ExpatError as error:
            raise VeinsumError(f"{FILE_NAME}: {error}; correct the XML") from None
        return places


def _set(element: etree._Element, name: str, value: str) -> None:
    element.set(next((key for key in element.attrib if key.upper() == name), name), value)


def _match_children(
    parent: etree._Element, old: list[etree._Element], new: list[etree._Element], names: tuple[str, ...]
) -> None:
    """Replace some children. An old one whose first attribute is still wanted stays, with its others."""
    unused = list(old)
    anchor = old[-1] if old else None
    closing_space = anchor.tail if anchor is not None else None
    between = old[0].tail if len(old) > 1 else _space_before(anchor)
    home = parent if anchor is None else anchor.getparent()
    position = len(home) if anchor is None else min(home.index(each) for each in old if each in home)
    for each in old:
        each.getparent().remove(each)
    for offset, wanted in enumerate(new):
        child = next((each for each in unused if attribute(each, names[0]) == wanted.get(names[0])), wanted)
        unused = [each for each in unused if each is not child]
        for name in names:
            _set(child, name, wanted.get(name))
        child.tail = closing_space if wanted is new[-1] else between
        home.insert(position + offset, child)


def _space_before(element: etree._Element | None) -> str | None:
    if element is None:
        return None
    previous = element.getprevious()
    return element.getparent().text if previous is None else previous.tail

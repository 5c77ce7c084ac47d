"""RSTTool's and rstWeb's rs3 and rs4."""

from collections import defaultdict

from lxml import etree

from veinsum.core.cas import xml_safe
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.tree import Node
from veinsum.formats.annotations.gold import Record
from veinsum.formats.annotations.rst import Part, RstTree, relation_name, require_tree, unit_document
from veinsum.storage.xml import parse_xml


def read_rs3_input(data: bytes, name: str) -> Document:
    return unit_document(read_rs3(data, name))


def read_rs3(data: bytes, name: str) -> Record:
    """The text, units and binary tree. Secondary edges and signals are ignored.

    An unattached first unit is taken for a title, and so a satellite; other loose parts become nuclei.
    """
    root = parse_xml(data, name)
    multinuclear = {rel.get("name") for rel in root.iterfind("header//rel") if rel.get("type") != "rst"}
    elements, children = _read_elements(root, name)
    tree = RstTree(name)
    units = {
        key: tree.add_unit(text)
        for key, element in elements.items()
        if element.tag == "segment" and (text := "".join(element.itertext())).strip()
    }
    if not units:
        raise VeinsumError(f"{name}: no <segment> with text in <body>; give an rs3 or rs4 file")

    top_down = list(children[""])
    for key in top_down:
        top_down += children[key]
    if circular := [elements[key].sourceline for key in elements.keys() - top_down]:
        raise VeinsumError(f"{name}:{min(circular)}: the parents of this node form a cycle; detach one")

    parts: dict[str, Part] = {}
    for key in reversed(top_down):
        element = elements[key]
        nuclei = [units[key]] if key in units else []
        satellites: list[Part] = []
        for part in (parts[child] for child in children[key] if child in parts):
            is_member = element.get("type") == "multinuc" and part.relation in multinuclear
            (nuclei if is_member or part.relation == "span" else satellites).append(part)
        if nuclei or satellites:
            whole = tree.relate(nuclei or satellites, satellites if nuclei else (), element.sourceline)
            parts[key] = whole._replace(relation=element.get("relname", ""))

    tops = sorted(parts[key] for key in children[""] if key in parts)
    title_count = int(len(tops) > 1 and tops[0].last == 0 and len(units) > len(tops))
    tree.relate(
        tops[title_count:], [top._replace(relation="heading") for top in tops[:title_count]], root.sourceline
    )
    return tree.record()


def _read_elements(root: etree._Element, name: str) -> tuple[dict[str, etree._Element], dict[str, list[str]]]:
    """Segments and groups by id, and the ids of each one's children. The roots are the children of ""."""
    elements: dict[str, etree._Element] = {}
    for element in root.xpath("body/segment | body/group"):
        key = element.get("id", "").strip()
        if not key or key in elements:
            raise VeinsumError(f"{name}:{element.sourceline}: a missing or repeated id; give it its own")
        elements[key] = element
    children: dict[str, list[str]] = defaultdict(list)
    for key, element in elements.items():
        parent = element.get("parent", "").strip()
        if parent not in elements and parent not in ("", "0"):
            raise VeinsumError(f"{name}:{element.sourceline}: there is no parent '{parent}'; correct its id")
        children[parent if parent in elements else ""].append(key)
    return elements, children


def _declaration(node: Node) -> tuple[str, str]:
    """A name has one type in rs3, so the classes that are mostly of the other type get a suffix."""
    name, is_multinuclear = relation_name(node), node.nuc == "N_N"
    if is_multinuclear != (name in ("joint", "same-unit", "multinuclear")):
        name += "-n" if is_multinuclear else "-s"
    return name, "multinuc" if is_multinuclear else "rst"


def write_rs3(document: Document) -> bytes:
    """Clause i is segment i. Every inner node is a group, so that the binary tree is read back as it is."""
    tree = require_tree(document)
    root = etree.Element("rst")
    relations = etree.SubElement(etree.SubElement(root, "header"), "relations")
    for name, kind in sorted({_declaration(node) for node in tree.nodes[tree.clause_count :]}):
        etree.SubElement(relations, "rel", name=name, type=kind)
    body = etree.SubElement(root, "body")
    paragraphs = document.paragraphs_of(document.clauses)
    for index, node in enumerate(tree.nodes):
        element = etree.SubElement(body, "segment" if node.is_leaf else "group", id=str(index + 1))
        if node.is_leaf:
            gap = "\n\n" if index and paragraphs[index] != paragraphs[index - 1] else ""
            element.text = gap + " ".join(xml_safe(document.covered(document.clauses[index])).split())
        else:
            element.set("type", "multinuc" if node.nuc == "N_N" else "span")
        if index == tree.root:
            continue
        target, parent = tree.parents[index], tree.nodes[tree.parents[index]]
        relation = _declaration(parent)[0] if parent.nuc == "N_N" else "span"
        if not tree.is_nucleus(index):
            target, relation = parent.left if parent.right == index else parent.right, _declaration(parent)[0]
        element.set("parent", str(target + 1))
        element.set("relname", relation)
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)

"""The bracketed dis files of the RST Discourse Treebank and GUM."""

import re
from dataclasses import dataclass, field

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.gold import Record
from veinsum.formats.annotations.rst import Part, RstTree, unit_document
from veinsum.storage.decoding import decode

# A unit's text may hold any brackets, which no general LISP reader allows.
_PIECE = re.compile(
    r"""\(\s*(?P<role>Root|Nucleus|Satellite)\b
    | \(\s*text\s+_!(?P<text>.*?)(?:_!\s*\)|\Z)
    | \(\s*rel2par\s+(?P<relation>[^()\s]*)\s*\)
    | \(\s*(?:span|leaf|prom)\b[^()]*\)
    | (?P<close>\))
    | (?P<stray>\()""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


@dataclass
class _OpenNode:
    role: str
    relation: str = ""
    nuclei: list[Part] = field(default_factory=list)
    satellites: list[Part] = field(default_factory=list)


def read_dis_input(data: bytes, name: str) -> Document:
    return unit_document(read_dis(data, name))


def read_dis(data: bytes, name: str) -> Record:
    """The text, units and binary tree."""
    source, tree = decode(data, name), RstTree(name)
    stack, line, position = [_OpenNode("file")], 1, 0
    for piece in _PIECE.finditer(source):
        line, position = line + source.count("\n", position, piece.start()), piece.start()
        if piece["role"]:
            stack.append(_OpenNode(piece["role"].lower()))
        elif piece["stray"] or len(stack) == 1:
            raise VeinsumError(f"{name}:{line}: a bracket that is no part of a dis tree; remove it")
        elif piece["text"]:
            stack[-1].nuclei.append(tree.add_unit(piece["text"]))
        elif piece["relation"]:
            stack[-1].relation = piece["relation"]
        elif piece["close"]:
            node = stack.pop()
            if not node.nuclei:
                raise VeinsumError(f"{name}:{line}: this node has neither text nor a nucleus; give it one")
            part = tree.relate(node.nuclei, node.satellites, line)._replace(relation=node.relation)
            (stack[-1].satellites if node.role == "satellite" else stack[-1].nuclei).append(part)
    if len(stack) > 1:
        raise VeinsumError(f"{name}:{line}: the file ends inside a node; close its brackets")
    if len(stack[0].nuclei) != 1 or stack[0].satellites:
        raise VeinsumError(f"{name}:1: not one tree; give a dis file with a single '( Root'")
    return tree.record()

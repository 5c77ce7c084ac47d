"""The discourse tree drawn for a terminal."""

import re

from veinsum.core.document import Document
from veinsum.formats.annotations.rst import require_tree

MAX_INDENT = 24
"""Deeper levels are not drawn but counted, so that a book's tree stays linear in size."""

_CONTROLS_AND_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def write_text_tree(document: Document) -> str:
    """One node a line: N or S, then an inner node's clauses and relation, or a leaf's number and text."""
    tree = require_tree(document)
    lines, pending = [], [(tree.root, "", "", 0)]
    while pending:
        index, indent, branch, depth = pending.pop()
        node = tree.nodes[index]
        hidden = f"+{depth - MAX_INDENT - 1} " if depth > MAX_INDENT + 1 else ""
        label = f"{indent}{hidden}{branch}{'N' if tree.is_nucleus(index) else 'S'}"
        if node.is_leaf:
            text = _CONTROLS_AND_SPACES.sub(" ", document.covered(document.clauses[index]))
            lines.append(f"{label} [{index + 1}] {text}\n")
            continue
        lines.append(f"{label} {node.first + 1}-{node.last + 1} {node.relation}".rstrip() + "\n")
        if 0 < depth <= MAX_INDENT:
            indent += "│ " if branch == "├ " else "  "
        pending += [(node.right, indent, "└ ", depth + 1), (node.left, indent, "├ ", depth + 1)]
    return "".join(lines)

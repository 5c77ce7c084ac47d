"""The discourse tree as LISP lists (D5.1 3.3.13, OUTPUTLISP)."""

from veinsum.core.document import Document
from veinsum.formats.annotations.rst import require_tree


def write_lisp(document: Document) -> str:
    """An inner node is `(N_S left right)` and a leaf `(1 "its text")`, one leaf a line.

    Nothing is indented, since a book's tree is thousands of levels deep.
    """
    tree = require_tree(document)
    opened: list[list[str]] = [[] for _ in document.clauses]
    closed = [0] * tree.clause_count
    for node in reversed(tree.nodes[tree.clause_count :]):
        opened[node.first].append(f"({node.nuc} ")
        closed[node.last] += 1
    lines = []
    for index, clause in enumerate(document.clauses):
        text = " ".join(document.covered(clause).split()).replace("\\", "\\\\").replace('"', '\\"')
        lines.append(f'{"".join(opened[index])}({index + 1} "{text}"){")" * closed[index]}\n')
    return "".join(lines)

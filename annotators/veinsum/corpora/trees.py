"""A gold discourse tree from any file that holds one, to set beside a parsed tree."""

from pathlib import Path

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.corpora.gold import parse_gold


def read_gold_tree(data: bytes, name: str, typesystem: Path | None = None) -> Document:
    documents = [gold.document for gold in parse_gold(data, name, typesystem)]
    if len(documents) > 1:
        raise VeinsumError(f"{name}: it holds {len(documents)} texts; give a file with one")
    if not documents or documents[0].tree is None:
        raise VeinsumError(
            f"{name}: it has no discourse tree; give an rs3, rs4 or dis file, or XMI with a tree"
        )
    return documents[0]

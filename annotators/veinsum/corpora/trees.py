"""A gold discourse tree from any file that holds one, to set beside a parsed tree."""

from pathlib import Path, PurePath

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.formats.annotations.dis import read_dis
from veinsum.formats.annotations.gold import gold_document
from veinsum.formats.annotations.rs3 import read_rs3
from veinsum.formats.files import read_cas

_RST_READERS = {".rs3": read_rs3, ".rs4": read_rs3, ".dis": read_dis}


def read_gold_tree(data: bytes, name: str, typesystem: Path | None = None) -> Document:
    """RST files have no words, so each of their units becomes one token."""
    if reader := _RST_READERS.get(PurePath(name).suffix.lower()):
        record = reader(data, name)
        words = [[begin, end, "", "", -1, "", ""] for begin, end in record["edus"]]
        return gold_document(record | {"words": words, "sentences": []})
    document = read_document(read_cas(data, name, typesystem=typesystem))
    if document.tree is None:
        raise VeinsumError(
            f"{name}: it has no discourse tree; give an rs3, rs4 or dis file, or XMI with a tree"
        )
    return document

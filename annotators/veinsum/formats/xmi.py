"""UIMA XMI, alone or in the zip that INCEpTION and WebAnno export."""

from pathlib import Path

from cassis import Cas

from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.typesystem import Archive, is_zip, known_typesystem, read_typesystem
from veinsum.formats.annotations.uima.xmi_codec import XmiFile, write_xmi

__all__ = ["read_xmi", "write_xmi"]


def read_xmi(data: bytes, name: str, typesystem: str | Path | bytes | None = None) -> Cas:
    """The whole CAS. Our own, DKPro's and U-Compare's main types need no type system."""
    types = read_typesystem(typesystem) if typesystem else None
    if is_zip(data):
        archive = Archive(data, name)
        members = [member for member in archive.names if member.lower().endswith(".xmi")]
        if len(archive.documents) > 1:
            raise VeinsumError(
                f"{name}: it holds {len(archive.documents)} documents; give it to `veinsum run`"
            )
        if not members:
            raise VeinsumError(f"{name}: there is no XMI file in it; `veinsum run` takes zips of other files")
        data, name = archive.read(members[0]) or b"", f"{name}/{members[0]}"
        types = types or archive.typesystem()
    file = XmiFile(data, name)
    return file.load(types or known_typesystem(file.type_names))

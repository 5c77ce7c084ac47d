"""UIMA XMI, alone or in the zip that INCEpTION and WebAnno export."""

from pathlib import Path

from cassis import Cas

from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.typesystem import Archive, is_zip, known_typesystem, read_typesystem
from veinsum.formats.annotations.xmi_codec import XmiFile, write_xmi

__all__ = ["read_xmi", "write_xmi"]


def read_xmi(data: bytes, name: str, typesystem: Path | bytes | None = None) -> Cas:
    """The whole CAS. Our own, DKPro's and U-Compare's main types need no type system."""
    types = read_typesystem(typesystem) if typesystem else None
    if is_zip(data):
        archive = Archive(data, name)
        members = [member for member in archive.names if member.lower().endswith(".xmi")]
        if len(members) != 1:
            remedy = "unpack it and give the folder" if members else "export the document as UIMA CAS XMI"
            raise VeinsumError(f"{name}: it holds {len(members)} XMI files, not one; {remedy}")
        data, name = archive.read(members[0]) or b"", f"{name}/{members[0]}"
        types = types or archive.typesystem()
    file = XmiFile(data, name)
    return file.load(types or known_typesystem(file.type_names))

"""Files that hold many documents: CoNLL-U with several `newdoc`, and zips of CASes."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from veinsum.formats.annotations.conllu import split_conllu
from veinsum.formats.annotations.typesystem import Archive, is_zip, write_typesystem
from veinsum.formats.files import input_format, unpacked
from veinsum.storage.decoding import decode


class Member(NamedTuple):
    """One document of a file, with the arguments for `read_cas`."""

    id: str
    data: bytes
    name: str
    typesystem: bytes | None = None
    encoding: str | None = None

    @property
    def file_name(self) -> str:
        """The id as the name of a file, whatever it holds."""
        return re.sub(r"^\.|[^\w.-]+", "_", self.id)[-120:]


def members(data: bytes, name: str, encoding: str | None = None) -> list[Member]:
    """The documents of a file that has several; otherwise none."""
    format_, found = input_format(data, name), []
    if format_ == "conllu":
        documents = split_conllu(decode(unpacked(data, name), name, encoding))
        for number, (id_, lines) in enumerate(documents, 1):
            id_ = id_ or f"{PurePosixPath(name).name}-{number}"
            found.append(Member(id_, lines.encode(), f"{name}/{id_}.conllu", encoding="utf-8"))
    elif format_ == "xmi" and is_zip(data) and len((archive := Archive(data, name)).documents) > 1:
        types = archive.typesystem()
        descriptor = types and write_typesystem(types)
        for member in archive.documents:
            content = archive.read(member) or b""
            found.append(Member(member, content, f"{name}/{member}", None if is_zip(content) else descriptor))
    return found if len(found) > 1 else []

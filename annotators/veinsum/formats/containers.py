"""Files that hold many documents: CoNLL-U with several `newdoc`, and zips."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from veinsum.formats.annotations.conllu import split_conllu
from veinsum.formats.annotations.typesystem import Archive, is_zip, write_typesystem
from veinsum.formats.files import READERS, input_format, is_typesystem, unpacked
from veinsum.storage.decoding import decode

CONTAINER_SUFFIXES = (".conllu", ".conllu.gz", ".zip")


class Member(NamedTuple):
    """One document of a file, with the arguments for `read_cas`."""

    id: str
    data: bytes
    name: str
    typesystem: bytes | None = None
    encoding: str | None = None
    file_name: str = ""
    """The id as the name of a file, which no other member has."""


def members(data: bytes, name: str, encoding: str | None = None) -> list[Member]:
    """The documents of a file that `read_cas` cannot read as one; otherwise none."""
    format_, found = input_format(data, name), []
    if format_ == "conllu":
        found = _conllu_documents(decode(unpacked(data, name), name, encoding), name)
    elif format_ == "xmi" and is_zip(data):
        found = _archived_documents(Archive(data, name))
    return list(_with_file_names(found))


def _conllu_documents(text: str, name: str) -> list[Member]:
    documents = split_conllu(text)
    ids = [id_ or f"{PurePosixPath(name).name}-{number}" for number, (id_, _) in enumerate(documents, 1)]
    return [
        Member(id_, lines.encode(), f"{name}/{id_}.conllu", encoding="utf-8")
        for id_, (_, lines) in zip(ids, documents, strict=True)
        if len(documents) > 1
    ]


def _archived_documents(archive: Archive) -> list[Member]:
    """An export also holds sources, logs and settings, so other files count only where there is no CAS."""
    if len(archive.documents) == 1 and archive.documents[0].lower().endswith(".xmi"):
        return []
    suffixes = tuple(suffix for reader in READERS.values() for suffix in reader.suffixes)
    paths = (PurePosixPath(name) for name in sorted(archive.names) if name.lower().endswith(suffixes))
    others = [str(path) for path in paths if not (path.name.startswith(".") or is_typesystem(path))]
    types = archive.typesystem()
    descriptor = types and write_typesystem(types)
    contents = ((name, archive.read(name) or b"") for name in archive.documents or others)
    return [
        Member(name, content, f"{archive.name}/{name}", None if is_zip(content) else descriptor)
        for name, content in contents
    ]


def _with_file_names(found: list[Member]) -> Iterator[Member]:
    taken: set[str] = set()
    for number, member in enumerate(found, 1):
        file_name = re.sub(r"^\.|[^\w.-]+", "_", member.id[-100:])
        while file_name.casefold() in taken:
            file_name += f"-{number}"
        taken.add(file_name.casefold())
        yield member._replace(file_name=file_name)

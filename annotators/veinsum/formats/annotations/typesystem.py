"""A user's type system, with its imports, from a file or from inside a zip."""

import os
import posixpath
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote
from zipfile import BadZipFile, ZipFile

import cassis
from cassis import TypeSystem

from veinsum.core.errors import VeinsumError
from veinsum.core.resources import data_folder
from veinsum.pipeline.declarations import (
    TypeDeclaration,
    describe_types,
    descriptor_bytes,
    make_typesystem,
    merge_declarations,
    parse_declarations,
    shipped_declarations,
    write_typesystem,
)
from veinsum.storage.xml import MAX_BYTES, parse_xml

__all__ = ["Archive", "known_typesystem", "merge_typesystems", "read_typesystem", "write_typesystem"]

MAX_IMPORTS = 1000
MAX_ENTRIES = 10_000
MAX_DESCRIPTOR_BYTES = 20_000_000

_KNOWN = {
    "dkpro": ("de.tudarmstadt.ukp.dkpro.core.", "org.dkpro.core.", "desc.type."),
    "ucompare": ("org.u_compare.",),
}
"""The type systems that we ship, with the prefixes of their types' and descriptors' names."""

Imported = tuple[tuple[tuple[str, bytes], ...], tuple[str, ...]]
"""Each descriptor's name and content, and the imports that were not found."""


def _known_declarations(names: Iterable[str]) -> list[TypeDeclaration]:
    paths = [path for name in names for path in sorted(data_folder("typesystem").glob(f"{name}*.xml"))]
    if "dkpro" in names:
        paths.append(Path(cassis.__file__).parent / "resources" / "dkpro-core-types.xml")
    return list(shipped_declarations(*paths))


def _known_for(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({known for name in names for known in _KNOWN if name.startswith(_KNOWN[known])}))


def known_typesystem(type_names: Iterable[str]) -> TypeSystem:
    """For a file that comes without one: our types, and DKPro's or U-Compare's if it uses any."""
    return _known_typesystem(_known_for(type_names))


@cache
def _known_typesystem(names: tuple[str, ...]) -> TypeSystem:
    return make_typesystem(_known_declarations(names), "the built-in type systems")


class Archive:
    """A zip, such as INCEpTION exports. Nothing is unpacked to disk, and imports stay inside it."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        try:
            self.zip = ZipFile(BytesIO(data))
        except BadZipFile, NotImplementedError, ValueError:
            raise VeinsumError(f"{name}: not a whole zip file; download or export it again") from None
        entries = self.zip.infolist()
        if len(entries) > MAX_ENTRIES or sum(entry.file_size for entry in entries) > MAX_BYTES:
            raise VeinsumError(
                f"{name}: over the limit of {MAX_ENTRIES:,} files or {MAX_BYTES:,} bytes; unpack it first"
            )
        self.names = [entry.filename for entry in entries if not entry.filename.startswith("__MACOSX/")]
        self.documents = sorted(filter(self._is_cas, self.names))

    def _is_cas(self, member: str) -> bool:
        """INCEpTION's export of a project holds a zip for each document and annotator."""
        if member.lower().endswith(".json"):
            return b'"%FEATURE_STRUCTURES"' in (self.read(member) or b"")
        return member.lower().endswith((".xmi", ".xmi.gz", ".zip"))

    def read(self, member: str) -> bytes | None:
        try:
            return self.zip.read(member) if member in self.zip.NameToInfo else None
        except BadZipFile, RuntimeError, EOFError, OSError, ValueError, zlib.error:
            raise VeinsumError(f"{self.name}: {member} is damaged or encrypted; export it again") from None

    def typesystem(self) -> TypeSystem | None:
        found = [name for name in self.names if posixpath.basename(name).lower() == "typesystem.xml"]
        if not found:
            return None
        descriptors, unresolved = _follow_imports(min(found, key=len), self.read, [""])
        return _typesystem((tuple((f"{self.name}/{name}", data) for name, data in descriptors), unresolved))


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK")


def read_typesystem(path: str | Path | bytes) -> TypeSystem:
    """Our types and those of a descriptor or export zip. It is built once for all the files that share it.

    A descriptor given as bytes may come from anywhere, so its imports are never looked up on disk.
    """
    if isinstance(path, bytes):
        return _typesystem(_follow_imports("the type system", {"the type system": path}.get, []))
    path = Path(path)
    data = path.read_bytes()
    if not is_zip(data):
        folders = [*map(str, path.absolute().parents), *os.environ.get("UIMA_DATAPATH", "").split(os.pathsep)]
        roots = [Path(folder).as_posix() for folder in folders if folder]
        return _typesystem(_follow_imports(path.as_posix(), _read_if_file, roots))
    if typesystem := Archive(data, str(path)).typesystem():
        return typesystem
    raise VeinsumError(f"{path}: there is no TypeSystem.xml in it; give the type system's own file")


def _read_if_file(name: str) -> bytes | None:
    return Path(name).read_bytes() if Path(name).is_file() else None


def _follow_imports(first: str, read: Callable[[str], bytes | None], roots: list[str]) -> Imported:
    descriptors, unresolved, pending = {first: read(first) or b""}, [], [first]
    while pending:
        name = pending.pop()
        for target, by_name in _imports(descriptors[name], name):
            places = (posixpath.normpath(place) for place in _places(target, by_name, name, roots))
            place, data = next(((p, data) for p in places if (data := read(p)) is not None), ("", b""))
            if not place:
                unresolved.append(target)
            elif place not in descriptors:
                descriptors[place] = data
                pending.append(place)
        if len(descriptors) > MAX_IMPORTS:
            raise VeinsumError(f"{first}: over the limit of {MAX_IMPORTS:,} imports; merge them in one file")
    return tuple(descriptors.items()), tuple(dict.fromkeys(unresolved))


@lru_cache(maxsize=MAX_IMPORTS)
def _imports(data: bytes, name: str) -> list[tuple[str, bool]]:
    if len(data) > MAX_DESCRIPTOR_BYTES:
        raise VeinsumError(f"{name}: over the limit of {MAX_DESCRIPTOR_BYTES:,} bytes; is it a type system?")
    descriptions = list(parse_xml(data, name).iter("{*}typeSystemDescription"))
    if not descriptions:
        raise VeinsumError(f"{name}: not a UIMA type system; give a file with a <typeSystemDescription>")
    imports = (each for description in descriptions for each in description.iter("{*}import"))
    return [(each.get("name") or each.get("location", ""), "name" in each.attrib) for each in imports]


def _places(target: str, by_name: bool, importer: str, roots: list[str]) -> Iterator[str]:
    """Java looks a name up on its class path. We look in the folders at and above the descriptor."""
    folder = posixpath.dirname(importer)
    if by_name:
        yield from (posixpath.join(root, target.replace(".", "/") + ".xml") for root in [folder, *roots])
        yield posixpath.join(folder, target.rpartition(".")[2] + ".xml")
    else:
        yield posixpath.join(folder, unquote(target.removeprefix("file:")).replace("\\", "/"))


@lru_cache(maxsize=8)
def _typesystem(imported: Imported) -> TypeSystem:
    descriptors, unresolved = imported
    declared = [each for name, data in descriptors for each in parse_declarations(parse_xml(data, name))]
    declared += _known_declarations(_known_for(unresolved))
    return make_typesystem(declared, descriptors[0][0], unresolved)


def merge_typesystems(descriptors: Iterable[bytes], name: str = "TypeSystem.xml") -> bytes:
    """One descriptor for the files of a corpus, from what `write_typesystem` gave for each."""
    declared = (each for data in descriptors for each in parse_declarations(parse_xml(data, name)))
    return descriptor_bytes(describe_types(merge_declarations(declared, name).values()))

"""The one table of file formats. A format's module is imported only when it is used."""

import codecs
import gzip
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO
from pathlib import Path, PurePath
from typing import IO, Any

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError, nearest
from veinsum.core.writing import name_source, to_cas
from veinsum.pipeline.lazy_cas import LazyCas
from veinsum.storage import xml
from veinsum.storage.decoding import decode

MAX_TEXT_BYTES = 4 * uima.MAX_CHARACTERS
MAX_MAIL_BYTES = 100_000_000


@dataclass(frozen=True)
class _InputFile:
    data: bytes
    name: str
    encoding: str | None
    typesystem: Path | bytes | None

    @property
    def text(self) -> str:
        return decode(self.data, self.name, self.encoding)


@dataclass(frozen=True)
class InputFormat:
    suffixes: tuple[str, ...]
    function: str
    """`module.function` under veinsum.formats."""
    arguments: tuple[str, ...]
    """Attributes of the file."""
    max_bytes: int = xml.MAX_BYTES


@dataclass(frozen=True)
class OutputFormat:
    suffix: str
    function: str
    takes_cas: bool = False
    joins: bool = False
    """Whether the outputs of several documents, one after another, are a file of the format."""


READERS = {
    "text": InputFormat((".txt",), "documents.text.read_text", ("text",), MAX_TEXT_BYTES),
    "markdown": InputFormat(
        (".md", ".markdown"), "documents.markdown.read_markdown", ("text",), MAX_TEXT_BYTES
    ),
    "subtitles": InputFormat(
        (".srt", ".vtt", ".sbv"), "documents.subtitles.read_subtitles", ("text",), MAX_TEXT_BYTES
    ),
    "mail": InputFormat(
        (".eml", ".mbox"), "documents.mail.thread.read_mail", ("data", "name", "encoding"), MAX_MAIL_BYTES
    ),
    "odt": InputFormat((".odt",), "documents.odt.body.read_odt", ("data", "name")),
    "epub": InputFormat((".epub",), "documents.epub.read_epub", ("data", "name")),
    "html": InputFormat(
        (".html", ".htm", ".xhtml"),
        "documents.html.article.read_html",
        ("data", "name", "encoding"),
        MAX_TEXT_BYTES,
    ),
    "docx": InputFormat((".docx",), "documents.docx.body.read_docx", ("data", "name")),
    "pdf": InputFormat((".pdf",), "documents.pdf.read_pdf", ("data",)),
    "xmi": InputFormat((".xmi", ".zip"), "xmi.read_xmi", ("data", "name", "typesystem")),
    "uima-json": InputFormat(
        (".json",), "annotations.uima.uima_json.read_uima_json", ("data", "name", "typesystem")
    ),
    "atlas": InputFormat((".xml",), "annotations.atlas.read_atlas", ("data", "name")),
    "conllu": InputFormat((".conllu",), "annotations.conllu.read_conllu_input", ("text",)),
    "rs3": InputFormat((".rs3", ".rs4"), "annotations.rs3.read_rs3_input", ("data", "name")),
    "dis": InputFormat((".dis",), "annotations.dis.read_dis_input", ("data", "name")),
}

WRITERS = {
    "xmi": OutputFormat(".xmi", "xmi.write_xmi", takes_cas=True),
    "uima-json": OutputFormat(".json", "annotations.uima.uima_json.write_uima_json", takes_cas=True),
    "analysis": OutputFormat(".json", "analysis_json.write_analysis"),
    "atlas": OutputFormat(".xml", "annotations.atlas.write_atlas"),
    "conllu": OutputFormat(".conllu", "annotations.conllu_writer.write_conllu", joins=True),
    "rs3": OutputFormat(".rs3", "annotations.rs3.write_rs3"),
    "lisp": OutputFormat(".lisp", "annotations.lisp.write_lisp"),
    "tree": OutputFormat(".tree", "text_tree.write_text_tree"),
    "text": OutputFormat(".txt", "documents.text.write_summary_text"),
    "clause-ids": OutputFormat(".clauses", "documents.text.write_clause_ids"),
    "token-ids": OutputFormat(".tokens", "documents.text.write_token_ids"),
}

JSONL_SUFFIXES = (".jsonl", ".ndjson")

_GZIPPED_SUFFIXES = (".xmi.gz", ".json.gz", ".conllu.gz")
_ZIPPED = ("xmi", "docx", "odt", "epub")
_SIGNATURES = {
    "pdf": re.compile(rb"%PDF-"),
    "odt": re.compile(
        rb"PK\x03\x04.{26}mimetype.{0,40}application/vnd\.oasis\.opendocument\.text", re.DOTALL
    ),
    "epub": re.compile(rb"PK\x03\x04.{26}mimetype.{0,40}application/epub\+zip", re.DOTALL),
    "subtitles": re.compile(rb"\W*(?:WEBVTT\s|\d+\s+\d\d?:\d\d:\d\d[,.]\d+ ?-->)"),
    "mail": re.compile(
        rb"(?:From \S[^\n]*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?"
        rb"(?i:MIME-Version: |Message-ID: |Received: (?:from |by |\())"
        rb"|From \S+ +\w{3} \w{3} .*\d{4}\s*\n[\w-]+: "
    ),
    "docx": re.compile(rb"PK\x03\x04.*(?:\[Content_Types\]|word/|_rels/)", re.DOTALL),
    "xmi": re.compile(rb"\W*<(?:\?xml[^>]*>\s*<)?xmi:XMI"),
    "uima-json": re.compile(rb'\W*\{\s*"%[A-Z]'),
    "html": re.compile(rb"\W*<(?:\?xml[^>]*>\s*<)?(?:!doctype html|html[\s>])", re.IGNORECASE),
    "rs3": re.compile(rb"\W*<(?:\?xml[^>]*>\s*<)?rst>"),
    "dis": re.compile(rb"\W*\(\s*Root\s*\((?:span|leaf) "),
    "conllu": re.compile(
        rb"(?:\xef\xbb\xbf)?(?:#.*\n|\r?\n)*1(?:-\d)?(?:\t[^\t\n]+){5}\t(?:\d+|_)(?:\t[^\t\n]+){3}\n"
    ),
}
_UNREADABLE = {
    b"{\\rtf": "an RTF file",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"GIF8": "an image",
    b"\x1f\x8b": "a compressed file",
    b"\xfd7zXZ": "a compressed file",
    b"PK\x03\x04": "an archive, or an office file other than DOCX or ODT",
}


def read_file(path: str | Path, *, encoding: str | None = None, typesystem: str | Path | None = None) -> Cas:
    """Like `read_cas`. XMI takes the TypeSystem.xml beside it, unless one is given."""
    types = Path(typesystem) if typesystem else find_typesystem(Path(path))
    return read_cas(read_bytes(Path(path)), str(path), encoding=encoding, typesystem=types)


def read_bytes(path: Path) -> bytes:
    if path.is_dir():
        raise VeinsumError(f"{path}: a folder, not a file; `veinsum run` takes folders")
    with path.open("rb") as file:
        return read_stream(file, str(path))


def read_stream(stream: IO[bytes], name: str) -> bytes:
    """All of a file or a pipe, but no more than its format's limit allows."""
    start = stream.read(4096)
    parts, room = [start], READERS[input_format(start, name)].max_bytes - len(start)
    while room >= 0 and (part := stream.read(1 << 20)):
        parts.append(part)
        room -= len(part)
    _check_size(sum(map(len, parts)), input_format(start, name), name)
    return b"".join(parts)


def read_cas(
    data: bytes,
    name: str,
    *,
    encoding: str | None = None,
    typesystem: Path | bytes | None = None,
    document_id: str = "",
) -> Cas:
    """A file of the format that its first bytes tell, or else its name's suffix, or else plain text.

    A document without an id of its own gets `document_id`. Any but a CAS gets its file's name by default.
    """
    format_, data = input_format(data, name), unpacked(data, name)
    _check_size(len(data), format_, name)
    reader, file = READERS[format_], _InputFile(data, name, encoding, typesystem)
    with named(name):
        if not data.strip():
            raise VeinsumError("the file is empty; give one with some text")
        content = _function(reader.function)(*(getattr(file, argument) for argument in reader.arguments))
        if "typesystem" not in reader.arguments:
            document_id = document_id or PurePath(name).name
        cas = to_cas(content) if isinstance(content, Document) else content
        if document_id:
            name_source(cas, document_id)
        if (
            not any((sofa.sofaString or "").strip() for sofa in cas.sofas)
            and "typesystem" not in reader.arguments
        ):
            raise VeinsumError("there is no text in it; give a file with some text")
    return cas


def unpacked(data: bytes, name: str) -> bytes:
    """The content of a gzipped annotation file, or else the data as they are."""
    if not (name.lower().endswith(_GZIPPED_SUFFIXES) and data.startswith(b"\x1f\x8b")):
        return data
    try:
        data = gzip.GzipFile(fileobj=BytesIO(data)).read(xml.MAX_BYTES + 1)
    except OSError, EOFError, zlib.error:
        raise VeinsumError(f"{name}: not a whole gzip file; download or export it again") from None
    _check_size(len(data), input_format(b"", name), name)
    return data


def input_format(data: bytes, name: str) -> str:
    if name.lower().endswith(_GZIPPED_SUFFIXES):
        data, name = b"", name.removesuffix(PurePath(name).suffix)
    start, suffix = data[:4096], PurePath(name).suffix.lower()
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        start = start.decode("utf-16", "ignore").encode()
    by_suffix = next((format_ for format_, reader in READERS.items() if suffix in reader.suffixes), "text")
    by_content = next((format_ for format_, signature in _SIGNATURES.items() if signature.match(start)), "")
    if by_content:
        return by_content
    if by_suffix == "atlas" and b"http://www.omg.org/XMI" in start:
        return "xmi"
    if suffix in JSONL_SUFFIXES:
        raise VeinsumError(f"{name}: JSON Lines holds many documents; give it to `veinsum run`")
    for signature, what in _UNREADABLE.items():
        if start.startswith(signature) and not (start.startswith(b"PK") and by_suffix in _ZIPPED):
            raise VeinsumError(f"{name}: {what}, which cannot be read; give text, DOCX, HTML or a text PDF")
    return by_suffix


def is_typesystem(path: PurePath) -> bool:
    return path.name.lower() == "typesystem.xml"


def find_typesystem(path: Path, top: Path | None = None) -> Path | None:
    """The type system beside an XMI file, or in a folder above it up to `top`."""
    if not path.name.lower().endswith((".xmi", ".xmi.gz", ".xml")):
        return None
    folders = [folder for folder in path.parents if folder.is_relative_to(top or path.parent)]
    places = (folder / name for folder in folders for name in ("TypeSystem.xml", "typesystem.xml"))
    return next((place for place in places if place.is_file()), None)


def write_cas(cas: Cas | LazyCas, format: str, view: str = uima.INITIAL_VIEW) -> bytes:
    """XMI and UIMA JSON hold the whole CAS, and the other formats one view."""
    if format not in WRITERS:
        raise VeinsumError(f"there is no format '{format}'; {nearest(format, WRITERS)}")
    writer, lazy = WRITERS[format], cas if isinstance(cas, LazyCas) else LazyCas(cas)
    content = _function(writer.function)(lazy.written() if writer.takes_cas else lazy.read(view))
    return content if isinstance(content, bytes) else content.encode()


@contextmanager
def named(name: str) -> Iterator[None]:
    """Put the file's name before any message that lacks it."""
    try:
        yield
    except VeinsumError as error:
        raise (error if str(error).startswith(name) else VeinsumError(f"{name}: {error}")) from None


def _function(name: str) -> Callable[..., Any]:
    module, _, function = name.rpartition(".")
    return getattr(import_module(f"veinsum.formats.{module}"), function)


def _check_size(size: int, format_: str, name: str) -> None:
    if size > (limit := READERS[format_].max_bytes):
        raise VeinsumError(
            f"{name}: over the limit of {limit:,} bytes for {format_}, "
            f"or of {uima.MAX_CHARACTERS:,} characters; split it into parts"
        )

"""The one reader of gold corpora, for every stage and format."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple

from lxml import etree

from veinsum.core.document import Document, link_same_units
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import language_code
from veinsum.corpora.coreference import read_conll2012, read_gap
from veinsum.corpora.treebanks import read_iob
from veinsum.formats.annotations.atlas import read_atlas
from veinsum.formats.annotations.conllu import read_conllu, to_documents
from veinsum.formats.annotations.dis import read_dis
from veinsum.formats.annotations.gold import Record, corpus_bytes, gold_document, parse_records
from veinsum.formats.annotations.rs3 import read_rs3
from veinsum.formats.files import (
    JSONL_SUFFIXES,
    find_typesystem,
    input_format,
    is_typesystem,
    named,
    read_cas,
)
from veinsum.interop.converters import read_annotated
from veinsum.pipeline.markers import attribute
from veinsum.storage.decoding import decode
from veinsum.storage.xml import parse_xml

_ANY_LAYER = (*JSONL_SUFFIXES, ".conllu", ".xmi")
_RST = (".rs3", ".rs4", ".dis")
SUFFIXES = {
    "tokens": (*_ANY_LAYER, ".iob"),
    "chains": (*_ANY_LAYER, ".xml", ".conll", ".tsv"),
    "clauses": (*_ANY_LAYER, ".xml", *_RST),
    "tree": (*_ANY_LAYER, *_RST),
    "references": JSONL_SUFFIXES,
    "extracts": JSONL_SUFFIXES,
}
"""For each layer, the files in a folder that may hold it."""


@dataclass
class Gold:
    """A text with the layers that its corpus gives."""

    name: str
    document: Document
    record: Record = field(default_factory=dict)
    """The fields of a JSON line or an RST file, among them the text's summaries."""
    word_ids: list[str] = field(default_factory=list)
    """The file's own, where it has any."""

    @property
    def has_words(self) -> bool:
        """If not, each of its clauses stands as one token."""
        return "words" in self.record if self.record else bool(self.document.tokens)

    def has(self, layer: str) -> bool:
        if layer == "tokens":
            return self.has_words
        return bool(getattr(self.document, layer, None) or self.record.get(layer))


class Example(NamedTuple):
    """A corpus's annotation of a text, and ours."""

    gold: Document
    predicted: Document


def read_gold(
    paths: Sequence[Path], layers: Collection[str], limit: int | None = None, typesystem: Path | None = None
) -> list[Gold]:
    """The texts in some files and folders that have one of the layers; at most `limit`, spread evenly."""
    corpus = []
    for path in paths:
        texts = [
            gold
            for file in _files(path, layers)
            for gold in parse_gold(corpus_bytes(file), str(file), typesystem or find_typesystem(file))
        ]
        found = [gold for gold in texts if any(map(gold.has, layers))]
        if not found:
            raise VeinsumError(
                f"{path}: no text with gold {' or '.join(layers)}; see docs/training.md for the formats"
            )
        if "chains" in layers:  # in an annotated corpus, a text without chains is one without coreference
            found = [gold for gold in texts if gold.has_words]
        corpus += found
    count = min(limit or len(corpus), len(corpus))
    return [corpus[index * len(corpus) // count] for index in range(count)]


def parse_gold(data: bytes, name: str, typesystem: Path | None = None) -> list[Gold]:
    """All the texts of one file."""
    suffix = _suffix(PurePath(name))
    with named(name):
        if suffix in JSONL_SUFFIXES:
            records = enumerate(parse_records(data, name), 1)
            return [_from_record(record, f"{name}: text {number}") for number, record in records]
        if suffix in _RST:
            return [_from_record((read_dis if suffix == ".dis" else read_rs3)(data, name), name)]
        if suffix in _COLUMN_READERS:
            return [Gold(name, document) for document in _COLUMN_READERS[suffix](decode(data, name))]
        if input_format(data, name := name.removesuffix(".xz")) == "atlas":
            elements = parse_xml(data, name).iter("{*}*")
            words = (each for each in elements if etree.QName(each).localname.upper() in ("W", "TOK"))
            return [Gold(name, read_atlas(data, name), word_ids=[attribute(word, "ID") for word in words])]
        return [Gold(name, read_annotated(read_cas(data, name, typesystem=typesystem)))]


_COLUMN_READERS: dict[str, Callable[[str], list[Document]]] = {
    ".conllu": read_conllu,
    ".conll": read_conll2012,
    ".tsv": read_gap,
    ".iob": lambda text: [document for document, _ in to_documents(read_iob(text))],
}


def _from_record(record: Record, name: str) -> Gold:
    with named(name):
        document = gold_document(record)
        document.language = language_code(document.language)
    if document.tree:
        link_same_units(document.clauses, document.tree)
    return Gold(name, document, record)


def _suffix(path: PurePath) -> str:
    return PurePath(path.name.lower().removesuffix(".xz")).suffix


def _files(path: Path, layers: Collection[str]) -> list[Path]:
    if not path.is_dir():
        return [path]
    suffixes = {suffix for layer in layers for suffix in SUFFIXES[layer]}
    files = (file for file in path.rglob("*") if _suffix(file) in suffixes)
    return sorted(file for file in files if not (is_typesystem(file) or file.name.startswith(".")))

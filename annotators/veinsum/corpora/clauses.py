"""Texts with gold clauses, from any format that has them."""

import lzma
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from lxml import etree

from veinsum.clauses.learned.links import first_part
from veinsum.core import cas as uima
from veinsum.core.document import Clause, Document
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.resources import language_code
from veinsum.core.tree import Tree
from veinsum.core.writing import to_cas
from veinsum.formats.annotations.atlas import read_atlas
from veinsum.formats.annotations.conllu import read_conllu_with_rows
from veinsum.formats.annotations.conllu_rows import Row
from veinsum.formats.annotations.dis import read_dis
from veinsum.formats.annotations.gold import Record, gold_document, read_records
from veinsum.formats.annotations.rs3 import read_rs3
from veinsum.formats.xmi import read_xmi
from veinsum.pipeline.annotator import annotator_class
from veinsum.pipeline.markers import attribute
from veinsum.pipeline.pipeline import Pipeline
from veinsum.storage.decoding import decode
from veinsum.storage.xml import parse_xml

SUFFIXES = (".xml", ".xmi", ".conllu", ".rs3", ".rs4", ".dis", ".jsonl")

_SAME_UNIT = re.compile(r"same-unit\w*:(\d+)->(\d+)")


@dataclass
class Gold:
    """A text with its tokens. Only a plain treebank has no clauses."""

    name: str
    document: Document
    word_ids: list[str] = field(default_factory=list)
    """The file's own, where it has any."""


@dataclass
class CorpusReader:
    preprocess: Pipeline
    """For the texts that come without tokens."""
    language: str | None = None
    """Of the files that do not name theirs."""
    typesystem: Path | None = None

    def read(self, paths: Sequence[Path], treebanks: bool = False) -> list[Gold]:
        """Files, or all the files of some folders."""
        corpus = []
        for gold in (gold for path in paths for file in _files(path) for gold in self._read_file(file)):
            document = gold.document
            if not document.sentences:
                raise VeinsumError(f"{gold.name}: it has no sentences; mark its sentences and words")
            if not document.clauses and not (treebanks and is_parsed(document)):
                raise VeinsumError(f"{gold.name}: it has no clauses; give a file in which they are marked")
            document.language = language_code(document.language or self.language) or _detect(document)
            corpus.append(gold)
        return corpus

    def _read_file(self, path: Path) -> list[Gold]:
        name, suffix = str(path), _suffix(path)
        try:
            if suffix == ".jsonl":
                return [
                    self._from_record(record, f"{name}:{n}") for n, record in enumerate(read_records(path), 1)
                ]
            data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
        except lzma.LZMAError:
            raise VeinsumError(f"{name}: not a whole xz file; unpack it, or copy it again") from None
        if suffix == ".conllu":
            return [Gold(name, document) for document in _read_conllu(decode(data, name), name)]
        if suffix not in (".xml", ".xmi"):
            return [self._from_record((read_dis if suffix == ".dis" else read_rs3)(data, name), name)]
        root = parse_xml(data, name)
        if etree.QName(root).localname == "XMI":
            return [Gold(name, read_document(read_xmi(data, name, self.typesystem)))]
        words = (each for each in root.iter("{*}*") if etree.QName(each).localname.upper() in ("W", "TOK"))
        return [Gold(name, read_atlas(data, name), [attribute(word, "ID") for word in words])]

    def _from_record(self, record: Record, name: str) -> Gold:
        if not record.get("edus"):
            raise VeinsumError(f"{name}: it has no clauses; give their offsets in 'edus'")
        try:
            return Gold(name, gold_document(record) if "words" in record else self._parsed(record))
        except VeinsumError as error:
            raise VeinsumError(f"{name}: {error}") from None
        except (KeyError, IndexError, TypeError, ValueError):
            raise VeinsumError(f"{name}: its layers do not fit together; check their offsets") from None

    def _parsed(self, record: Record) -> Document:
        document = read_document(self.preprocess.process(record["text"], record.get("lang") or self.language))
        begins = [begin for begin, _ in record["edus"]]
        links = _read_tree(record, document)
        _place_clauses(document, begins, links, whole_sentences=False)
        if len(document.clauses) != len(begins):
            document.tree = None
        return document


def _suffix(path: Path) -> str:
    return Path(path.name.removesuffix(".xz")).suffix.lower()


def _files(path: Path) -> list[Path]:
    path.stat()
    found = sorted(path.rglob("*")) if path.is_dir() else [path]
    found = [
        f for f in found if _suffix(f) in SUFFIXES and f.name.lower() != "typesystem.xml" and f.name[0] != "."
    ]
    if not found:
        raise VeinsumError(f"{path}: no corpus file; give files that end in {', '.join(SUFFIXES)}")
    return found


def _detect(document: Document) -> str:
    cas = uima.new_cas(document.text)
    annotator_class("language")().run(cas)
    return uima.get_language(cas)


def _read_conllu(text: str, name: str) -> Iterator[Document]:
    """DISRPT marks a clause's first word with `Seg=B-seg` or `BeginSeg=Yes`, and GUM with `Discourse=`."""
    try:
        documents = read_conllu_with_rows(text)
    except VeinsumError as error:
        raise VeinsumError(f"{name}: {error}") from None
    if not documents:
        raise VeinsumError(f"{name}: it has no sentences; give a CoNLL-U file")
    for document, rows in documents:
        begins = [
            token.begin for token, row in zip(document.tokens, rows, strict=True) if _begins_clause(row)
        ]
        found = (_SAME_UNIT.match(row.mark("Discourse") or "") for row in rows)
        links = [(int(each[2]) - 1, int(each[1]) - 1) for each in found if each]
        if begins:
            _place_clauses(document, begins, links)
        yield document


def _begins_clause(row: Row) -> bool:
    return "Seg=B-seg" in row.misc or "BeginSeg=Yes" in row.misc or row.mark("Discourse") is not None


def _read_tree(record: Record, document: Document) -> list[tuple[int, int]]:
    """Give the document a record's tree, and get the pairs of units that `same-unit` joins."""
    if not record.get("tree"):
        return []
    begins = [begin for begin, _ in record["edus"]]
    joins = [
        (bisect_right(begins, b) - 1, bisect_right(begins, e - 1) - 1, nuc) for b, e, nuc in record["tree"]
    ]
    document.tree = tree = Tree(len(begins), joins)
    relations = zip(joins, record.get("relations", ()), strict=False)
    same = {join[:2] for join, relation in relations if relation.lower().startswith("same")}
    return [(tree.head(node.left)[-1], tree.head(node.right)[0]) for node in tree.nodes if node[:2] in same]


def _place_clauses(
    document: Document, begins: Sequence[int], links: Sequence[tuple[int, int]], whole_sentences: bool = True
) -> None:
    """Clauses from the offsets at which they begin. With `whole_sentences`, none runs on past a sentence."""
    ends = [token.end for token in document.tokens]
    given = [min(bisect_right(ends, begin), len(ends) - 1) for begin in begins]
    openings = [sentence.start for sentence in document.sentences] if whole_sentences else [0]
    starts = sorted({*given, *openings})
    document.clauses = clauses = [Clause(*span) for span in pairwise([*starts, len(ends)])]
    number = {start: index for index, start in enumerate(starts)}
    for pair in sorted(links, key=max):
        if min(pair) >= 0 and max(pair) < len(given):
            earlier, later = sorted(number[given[unit]] for unit in pair)
            if earlier < later:
                clauses[later].continues = first_part(clauses, earlier)


def is_parsed(document: Document) -> bool:
    return any(token.relation for token in document.tokens)


def run_on_words(document: Document, pipeline: Pipeline) -> Document:
    """What a pipeline makes of a text's sentences and words, with their tags but no later layer."""
    words = Document(
        document.text, document.language, document.paragraphs, document.sentences, document.tokens
    )
    return read_document(pipeline.process(to_cas(words)))


def run_on_text(document: Document, pipeline: Pipeline) -> Document:
    return read_document(pipeline.process(document.text, document.language))


def with_parse(document: Document, preprocess: Pipeline) -> Document:
    return (
        document
        if is_parsed(document)
        else replace(document, tokens=run_on_words(document, preprocess).tokens)
    )


def reparsed(document: Document, preprocess: Pipeline) -> Document:
    """The gold clauses over the tokens, sentences and parse that the raw text gets, errors and all."""
    fresh = run_on_text(document, preprocess)
    links = [
        (clause.continues, later) for later, clause in enumerate(document.clauses) if clause.continues >= 0
    ]
    _place_clauses(fresh, [document.offsets(clause)[0] for clause in document.clauses], links)
    return fresh

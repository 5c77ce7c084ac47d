"""Gold coreference corpora, each text beside our own analysis of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from veinsum.anaphora.annotator import Anaphora
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.writing import to_cas
from veinsum.corpora.coreference import read_conll2012, read_entities, read_gap
from veinsum.formats.annotations.gold import gold_document, read_records
from veinsum.formats.files import read_file
from veinsum.pipeline.pipeline import Pipeline
from veinsum.storage.decoding import decode

READERS = {".conllu": read_entities, ".conll": read_conll2012, ".tsv": read_gap}
SUFFIXES = (*READERS, ".jsonl", ".xz", ".xmi", ".xml")


@dataclass
class Example:
    """A corpus's own annotation of a text, and ours."""

    gold: Document
    ours: Document


class Bench:
    """A pipeline cut at its anaphora step."""

    def __init__(self, name: str, settings: Mapping[str, Any], language: str | None) -> None:
        pipeline, self.language = Pipeline.load(name, settings), language
        for place, step in enumerate(pipeline.steps):
            if isinstance(step.annotator, Anaphora):
                self.before, self.annotator, self.step_name = (
                    pipeline.before(place),
                    step.annotator,
                    step.name,
                )
                return
        raise VeinsumError(f"the pipeline '{pipeline.name}' has no anaphora step; try 'discourse' or 'atlas'")

    def examples(
        self, paths: Sequence[Path], limit: int | None = None, gold_syntax: bool = False
    ) -> Iterator[Example]:
        """Each text, or `limit` of them spread evenly, analysed up to its noun phrases."""
        corpus = list(read_corpus(paths))
        count = min(limit or len(corpus), len(corpus))
        for gold in (corpus[index * len(corpus) // count] for index in range(count)):
            words = Document(
                gold.text, gold.language, gold.paragraphs, gold.sentences, gold.tokens, gold.names
            )
            cas = self.before.process(
                to_cas(words) if gold_syntax else gold.text, gold.language or self.language
            )
            yield Example(gold, read_document(cas))

    def resolve(self, example: Example) -> Example:
        ours = replace(example.ours)
        self.annotator.annotate(ours)
        return Example(example.gold, ours)


def read_corpus(paths: Sequence[Path]) -> Iterator[Document]:
    """The gold documents of some files, and of the files in some folders."""
    for path in paths:
        inside = (
            f for f in path.rglob("*") if f.suffix.lower() in SUFFIXES and f.stem.lower() != "typesystem"
        )
        files = sorted(inside) if path.is_dir() else [path]
        documents = [document for file in files for document in _read(file)]
        if not any(document.chains for document in documents):
            raise VeinsumError(
                f"{path}: no coreference chains; give CoNLL-U with Entity marks, or XMI with chains"
            )
        yield from documents


def _read(path: Path) -> list[Document]:
    suffix = path.suffix.lower()
    if suffix in (".jsonl", ".xz"):
        return [gold_document(record) for record in read_records(path) if "words" in record]
    if suffix not in READERS:
        return [read_document(read_file(path))]
    text = decode(path.read_bytes(), str(path))
    try:
        return READERS[suffix](text)
    except VeinsumError as error:
        raise VeinsumError(f"{path}: {error}") from None

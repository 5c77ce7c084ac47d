"""Trains the parts of a clause model into one folder."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from veinsum.clauses.annotator import BOUNDARIES, LINKS, Clauses
from veinsum.clauses.atlas.model import KIND, TagWindows
from veinsum.clauses.atlas.tags import Tag, Tagging
from veinsum.core.document import Document
from veinsum.core.resources import resource
from veinsum.corpora.clauses import is_parsed, reparsed, with_parse
from veinsum.models.classifier import save_model
from veinsum.models.manifest import Manifest
from veinsum.pipeline import markers
from veinsum.pipeline.pipeline import Pipeline
from veinsum.storage.atomic import write_atomically
from veinsum.training.clauses.atlas import Trainer
from veinsum.training.clauses.connectives import count_patterns
from veinsum.training.clauses.learned import train_boundaries, train_links


def segmented(document: Document) -> Document:
    """A plain treebank gets the clauses that the language-neutral model finds in its gold parse."""
    if not document.clauses:
        Clauses(model=resource("common", f"clauses/{BOUNDARIES}.npz").parent).annotate(document)
        document.markers = []
    return document


def tagged(document: Document, tag: Tag, preprocess: Pipeline) -> Document:
    """Words that lack their UPOS tags get ours."""
    lacking = tag == "UPOS" and not all(token.pos for token in document.tokens)
    return with_parse(document, preprocess) if lacking else document


@dataclass
class Training:
    documents: list[Document]
    preprocess: Pipeline
    folder: Path

    def learned(self, parts: Collection[str], language: str, reparse: bool) -> None:
        documents = [with_parse(document, self.preprocess) for document in self.documents]
        if reparse:
            documents += [
                reparsed(document, self.preprocess) for document in self.documents if is_parsed(document)
            ]
        if "boundaries" in parts:
            save_model(self.folder, Manifest(KIND), {BOUNDARIES: train_boundaries(documents, language)})
        if "links" in parts and (model := train_links(documents)):
            save_model(self.folder, Manifest(KIND), {LINKS: model})
        elif "links" in parts:
            logging.warning("too few interrupted clauses to learn from; the shipped model will link them")

    def atlas(self, tagging: Tagging, windows: TagWindows, min_count: int, own_lists: bool) -> None:
        documents = [tagged(document, tagging.tag, self.preprocess) for document in self.documents]
        Trainer(documents, tagging, min_count).model(windows).save(self.folder)
        if own_lists:
            tagging.save_lists(self.folder)

    def marker_types(self, min_count: int) -> None:
        write_atomically(
            self.folder / markers.FILE_NAME, markers.write_markers(count_patterns(self.documents, min_count))
        )

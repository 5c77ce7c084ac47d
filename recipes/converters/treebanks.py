"""UD treebanks as running text to measure on."""

from collections.abc import Iterator
from itertools import batched
from pathlib import Path

from recipes.converters.records import annotated_line
from veinsum.formats.annotations.conllu import split_conllu, to_documents
from veinsum.formats.annotations.conllu_rows import has_contractions, read_rows

MOST_SENTENCES = 40
"""Of a text. Some treebanks mark no documents."""


def texts(path: Path) -> Iterator[str]:
    documents = [read_rows(text) for _, text in split_conllu(path.read_text("utf-8"))]
    split_contractions = has_contractions([sentence for each in documents for sentence in each])
    for sentences in (part for each in documents for part in batched(each, MOST_SENTENCES, strict=False)):
        for document, _ in to_documents(list(sentences), split_contractions):
            yield annotated_line(document, path.name.partition("_")[0])

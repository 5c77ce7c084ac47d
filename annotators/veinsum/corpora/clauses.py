"""Gold clauses over words: the corpus's own, or ours where it has none."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from veinsum.clauses.learned.links import first_part
from veinsum.core.document import Clause, Document
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import language_code
from veinsum.core.writing import to_cas
from veinsum.corpora.gold import Gold, read_gold
from veinsum.pipeline.pipeline import Pipeline


def read_segmented(
    paths: Sequence[Path],
    preprocess: Pipeline,
    language: str | None,
    typesystem: Path | None,
    treebanks: bool = False,
) -> list[Gold]:
    """Texts with words, sentences and a language. Only those of plain `treebanks` may lack clauses."""
    corpus = []
    for gold in read_gold(paths, ("clauses", "tokens")[: 1 + treebanks], typesystem=typesystem):
        document = gold.document
        document.language = language_code(document.language or language)
        if not gold.has_words:
            gold = Gold(gold.name, reparsed(document, preprocess, whole_sentences=False))
        elif not document.sentences:
            raise VeinsumError(f"{gold.name}: it has no sentences; mark its sentences and words")
        elif not (document.clauses or is_parsed(document)):
            raise VeinsumError(f"{gold.name}: it has no clauses; give a file in which they are marked")
        elif not document.language:
            document.language = preprocess.document(document.text).language
        corpus.append(gold)
    return corpus


def is_parsed(document: Document) -> bool:
    return any(token.relation for token in document.tokens)


def with_parse(document: Document, preprocess: Pipeline) -> Document:
    if is_parsed(document):
        return document
    words = Document(
        document.text, document.language, document.paragraphs, document.sentences, document.tokens
    )
    return replace(document, tokens=preprocess.document(to_cas(words)).tokens)


def reparsed(document: Document, preprocess: Pipeline, whole_sentences: bool = True) -> Document:
    """The gold clauses over the tokens, sentences and parse that the raw text gets, errors and all.

    With `whole_sentences`, no clause runs on past one of our sentences.
    """
    ours = preprocess.document(document.text, document.language)
    ends = [token.end for token in ours.tokens]
    given = [min(bisect_right(ends, document.offsets(each)[0]), len(ends) - 1) for each in document.clauses]
    openings = [sentence.start for sentence in ours.sentences] if whole_sentences else [0]
    starts = sorted({*given, *openings})
    ours.clauses = [Clause(*span) for span in pairwise([*starts, len(ends)])]
    ours.tree = document.tree if starts == given else None
    number = {start: index for index, start in enumerate(starts)}
    for clause, start in zip(document.clauses, given, strict=True):
        if clause.continues >= 0 and given[clause.continues] < start:
            ours.clauses[number[start]].continues = first_part(ours.clauses, number[given[clause.continues]])
    return ours

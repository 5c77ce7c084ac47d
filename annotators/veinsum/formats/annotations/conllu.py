"""From CoNLL-U to Documents. MISC gives names (`NER=B-PER`), chains, clauses and the tree."""

import re
from dataclasses import replace

from veinsum.core.document import Document, Name, Paragraph, Source, Span, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.spelling import clean_word
from veinsum.formats.annotations.conllu_rows import (
    AlignedSentence,
    Row,
    RowSentence,
    has_contractions,
    name_spans,
    read_rows,
    token_rows,
    token_words,
    write_sentence,
)
from veinsum.formats.annotations.corefud import read_entities
from veinsum.formats.annotations.rst_dependencies import read_discourse

_GUM_BLOCKS = {"head": "heading", "item": "item", "caption": "caption"}


def read_conllu(text: str) -> list[Document]:
    """A Document for each `newdoc`, with its text rebuilt from the tokens and `SpaceAfter=No`."""
    return [document for document, _ in read_conllu_with_rows(text)]


def read_conllu_with_rows(
    text: str, split_contractions: bool | None = None
) -> list[tuple[Document, list[Row]]]:
    """Each Document with the row of each of its tokens, whose `misc` has a corpus's other marks.

    Whether `don't` is two tokens is by default guessed from the file's multiword tokens.
    """
    return to_documents(read_rows(text), split_contractions)


def to_documents(
    sentences: list[RowSentence], split_contractions: bool | None = None
) -> list[tuple[Document, list[Row]]]:
    if split_contractions is None:
        split_contractions = has_contractions(sentences)
    return [_document(group, split_contractions) for group in _groups(sentences)]


def read_conllu_input(text: str) -> Document:
    """One document for a pipeline. It keeps its lines, so that they can be written back."""
    groups = _groups(read_rows(text))
    if len(groups) > 1:
        raise VeinsumError(f"it holds {len(groups)} documents; give it to `veinsum run`")
    if not groups:
        raise VeinsumError("it has no sentences; give a CoNLL-U file")
    (sentences,) = groups
    document, _ = _document(sentences, has_contractions(sentences))
    document.source = replace(document.source, conllu="".join(map(write_sentence, sentences)))
    if not any("paragraph_kind" in sentence.comments for sentence in sentences):
        for paragraph in document.paragraphs:
            paragraph.kind = "" if paragraph.kind == "text" else paragraph.kind  # `paragraphs` decides
    return document


def split_conllu(text: str) -> list[tuple[str, str]]:
    """The id and the lines of each document. Nothing is parsed, so a fault costs only its own document."""
    documents: list[tuple[str, list[str]]] = []
    for block in re.findall(r"(?s).+?(?:\n\s*\n|\Z)", re.sub(r"\r\n?", "\n", text)):
        opening = re.search(r"(?m)^#\s*newdoc(?:[ _]id\s*=(.*))?[ \t]*$", block)
        if not documents or (opening and any(re.search(r"(?m)^\d", each) for each in documents[-1][1])):
            documents.append(("", []))
        if opening:
            documents[-1] = (opening[1] or "").strip(), documents[-1][1]
        documents[-1][1].append(block)
    return [(id_, "".join(blocks)) for id_, blocks in documents]


def align(sentences: list[RowSentence], split_contractions: bool) -> list[AlignedSentence]:
    aligned, start = [], 0
    for sentence in sentences:
        aligned.append(AlignedSentence(sentence, start, token_words(sentence, split_contractions)))
        start += len(aligned[-1].words)
    return aligned


def _groups(sentences: list[RowSentence]) -> list[list[RowSentence]]:
    groups: list[list[RowSentence]] = []
    for sentence in sentences:
        if not groups or sentence.starts("newdoc"):
            groups.append([])
        groups[-1].append(sentence)
    return groups


def _paragraph_kind(sentence: RowSentence) -> str:
    """Our own comment, or the innermost of GUM's blocks, as in `list (2 s) | item (1 s)`."""
    block = sentence.comments.get("newpar_block", "").rpartition(" | ")[2].partition(" ")[0]
    return sentence.comments.get("paragraph_kind") or _GUM_BLOCKS.get(block, "text")


def _document(sentences: list[RowSentence], split_contractions: bool) -> tuple[Document, list[Row]]:
    header = sentences[0].comments
    id_ = header.get("newdoc id") or header.get("newdoc_id", "")
    document = Document("", header.get("language", ""), source=Source(id_))
    pieces: list[str] = []
    all_rows: list[Row] = []
    end, gap = 0, ""
    for sentence in sentences:
        rows, start = token_rows(sentence, split_contractions), len(all_rows)
        if sentence.starts("newpar") or not start:
            gap = "\n\n" if start else ""
            document.paragraphs.append(Paragraph(end + len(gap), end, _paragraph_kind(sentence)))
        for row in rows:
            pieces += gap, row.form
            begin, end = end + len(gap), end + len(gap) + len(row.form)
            head = start + row.head - 1 if row.head else -1
            relation = "" if row.head is None else row.relation or ("dep" if row.head else "root")
            document.tokens.append(
                Token(
                    begin, end, clean_word(row.form), row.pos, row.xpos, row.lemma, row.morph, head, relation
                )
            )
            gap = " " if row.space_after else ""
        all_rows += rows
        document.paragraphs[-1].end = end
        document.sentences.append(Span(start, len(all_rows)))
        for first, stop, category in name_spans(row.mark("NER") or "O" for row in rows):
            document.names.append(Name(start + first, start + stop, category))
    document.text = "".join(pieces)
    read_entities(document, align(sentences, split_contractions))
    read_discourse(document, all_rows)
    return document, all_rows

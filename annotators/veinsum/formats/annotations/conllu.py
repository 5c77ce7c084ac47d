"""CoNLL-U to Documents and back. Names travel in the MISC column, as `NER=B-PER`."""

from veinsum.core.document import Document, Name, Paragraph, Span, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.spelling import clean_word
from veinsum.formats.annotations.conllu_rows import (
    Row,
    RowSentence,
    has_contractions,
    name_spans,
    read_rows,
    token_rows,
    write_rows,
)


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
    groups: list[list[RowSentence]] = []
    for sentence in sentences:
        if not groups or sentence.starts("newdoc"):
            groups.append([])
        groups[-1].append(sentence)
    return [_document(group, split_contractions) for group in groups]


def _document(sentences: list[RowSentence], split_contractions: bool) -> tuple[Document, list[Row]]:
    document = Document("", sentences[0].comments.get("language", ""))
    pieces: list[str] = []
    all_rows: list[Row] = []
    end, gap = 0, ""
    for sentence in sentences:
        rows, start = token_rows(sentence, split_contractions), len(all_rows)
        if sentence.starts("newpar") or not start:
            gap = "\n\n" if start else ""
            kind = sentence.comments.get("paragraph_kind", "text")
            document.paragraphs.append(Paragraph(end + len(gap), end, kind))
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
    return document, all_rows


def write_conllu(document: Document) -> str:
    if not document.sentences and document.text.strip():
        raise VeinsumError("CoNLL-U needs sentences and tokens; run the 'preprocess' pipeline first")
    tokens = document.tokens
    marks: list[list[str]] = [[] for _ in tokens]
    for name in document.names:
        for index in name.indices:
            marks[index].append(f"NER={'B' if index == name.start else 'I'}-{name.category or 'MISC'}")
    for index in range(len(tokens) - 1):
        if tokens[index].end == tokens[index + 1].begin:
            marks[index].append("SpaceAfter=No")

    blocks: list[str] = []
    previous = -1
    paragraphs = document.paragraphs_of(document.sentences)
    for number, (sentence, paragraph) in enumerate(zip(document.sentences, paragraphs, strict=True), 1):
        comments = [] if blocks else ["newdoc"]
        if comments and document.language:
            comments.append(f"language = {document.language}")
        if paragraph != previous:
            comments.append("newpar")
            if document.paragraphs and (kind := document.paragraphs[paragraph].kind) != "text":
                comments.append(f"paragraph_kind = {kind}")
        previous = paragraph
        comments += f"sent_id = {number}", f"text = {' '.join(document.covered(sentence).split())}"
        rows = [_row(document, tokens[i], sentence, "|".join(marks[i])) for i in sentence.indices]
        blocks.append(write_rows(comments, rows))
    return "".join(blocks)


def _row(document: Document, token: Token, sentence: Span, misc: str) -> Row:
    head = token.head - sentence.start + 1 if token.head in sentence.indices else 0
    form = document.text[token.begin : token.end]
    return Row(
        form,
        token.lemma,
        token.pos,
        token.xpos,
        token.morph,
        head if token.relation else None,
        token.relation,
        misc,
    )

"""From a Document to CoNLL-U.

A document that came from CoNLL-U is written over its own lines. A layer that is still as it was read is
left alone, and with it all that our layers have no place for.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from veinsum.core.document import Document, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import languages
from veinsum.formats.annotations.conllu import align, to_documents
from veinsum.formats.annotations.conllu_rows import (
    AlignedSentence,
    Row,
    RowSentence,
    has_contractions,
    main_word,
    read_rows,
    write_sentence,
)
from veinsum.formats.annotations.corefud import write_entities
from veinsum.formats.annotations.rst_dependencies import discourse_marks


def write_conllu(document: Document) -> str:
    if not document.sentences:
        if document.text.strip():
            raise VeinsumError("CoNLL-U needs sentences and tokens; run the 'preprocess' pipeline first")
        return ""
    sentences, given = _source_rows(document) or _new_rows(document)
    for sentence in sentences:
        _write_syntax(sentence, document.tokens, given.tokens)
    words = [each.word_rows(token) for each in sentences for token, _ in enumerate(each.words, each.start)]
    first_words = [rows[0] for rows in words]
    if document.names != given.names:
        tags = (
            (first_words[index], f"{'B' if index == name.start else 'I'}-{name.category or 'MISC'}")
            for name in document.names
            for index in name.indices
        )
        _replace_marks(sentences, tags, "NER")
    if _mentions(document) != _mentions(given):
        write_entities(document, sentences)
        _write_enhanced_graph(document, sentences)
    openings = [first_words[clause.start] for clause in document.clauses]
    same_clauses = [each.start for each in document.clauses] == [each.start for each in given.clauses]
    if not same_clauses:
        _replace_marks(sentences, ((row, "B-seg") for row in openings), "Seg", "BeginSeg")
    if not same_clauses or document.tree != given.tree:
        marks = discourse_marks(document) if document.tree else []
        _replace_marks(sentences, zip(openings, marks, strict=False), "Discourse")
    if document.summary:
        kept = ((row, "Yes") for token in document.summary.words for row in words[token])
        _replace_marks(sentences, kept, "InSummary")
        sentences[0].rows.remove_comment("summary")
        sentences[0].rows.add_comment(f"# summary = {_one_line(document.summary.text)}")
    _write_comments(document, sentences)
    return "".join(write_sentence(sentence.rows) for sentence in sentences)


def _source_rows(document: Document) -> tuple[list[AlignedSentence], Document] | None:
    """The lines that the document was read from and what they say, if it still has their tokens."""
    if not (rows := read_rows(document.source.conllu)):
        return None
    ((given, _),) = to_documents(rows)
    offsets = [[(token.begin, token.end) for token in each.tokens] for each in (given, document)]
    if offsets[0] != offsets[1] or given.sentences != document.sentences:
        return None
    return align(rows, has_contractions(rows)), given


def _new_rows(document: Document) -> tuple[list[AlignedSentence], Document]:
    """The forms alone, with a Document that has nothing more."""
    tokens, sentences, previous = document.tokens, [], -1
    for span, paragraph in zip(document.sentences, document.paragraphs_of(document.sentences), strict=True):
        sentences.append(sentence := RowSentence())
        if previous < 0:
            sentence.add_comment(f"# newdoc id = {_one_line(document.source.id)}".removesuffix(" id = "))
            if document.language:
                sentence.add_comment(f"# language = {document.language}")
        if paragraph != previous:
            sentence.add_comment("# newpar")
            if document.paragraphs and (kind := document.paragraphs[paragraph].kind) != "text":
                sentence.add_comment(f"# paragraph_kind = {kind}")
        previous = paragraph
        for index in span.indices:
            joined = index + 1 < len(tokens) and tokens[index].end == tokens[index + 1].begin
            form = _one_line(document.text[tokens[index].begin : tokens[index].end])
            sentence.rows.append(Row(form, misc="SpaceAfter=No" if joined else ""))
    aligned = [
        AlignedSentence(rows, span.start, [range(n, n + 1) for n in range(len(span.indices))])
        for rows, span in zip(sentences, document.sentences, strict=True)
    ]
    return aligned, Document(document.text, tokens=[Token(each.begin, each.end, "") for each in tokens])


def _one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _write_syntax(sentence: AlignedSentence, tokens: Sequence[Token], given: Sequence[Token]) -> None:
    """Change the columns that differ from those given. A fused token's values go to its main word."""
    rows = sentence.rows.rows
    main = dict(enumerate((main_word(sentence.rows, words) for words in sentence.words), sentence.start))
    for index, words in enumerate(sentence.words, sentence.start):
        token, old, row = tokens[index], given[index], rows[main[index]]
        for column in ("lemma", "pos", "xpos"):
            if getattr(token, column) != getattr(old, column):
                setattr(row, column, _one_line(getattr(token, column)))
        if token.morph != old.morph:
            row.morph = "|".join(sorted(_one_line(token.morph).split("|"), key=str.lower))
        if (token.head, token.relation) == (old.head, old.relation):
            continue
        row.head = main.get(token.head, -1) + 1 if token.relation else None
        row.relation = token.relation
        for other in (rows[word] for word in words if word != main[index] and token.relation):
            other.pos, other.head, other.relation = other.pos or "X", main[index] + 1, "dep"


def _mentions(document: Document) -> list[list[tuple[int, int, bool]]]:
    phrases = document.noun_phrases
    return [
        [(phrases[n].start, phrases[n].stop, phrases[n].zero) for n in c.mentions] for c in document.chains
    ]


def _replace_marks(
    sentences: Sequence[AlignedSentence], values: Iterable[tuple[Row, str]], key: str, *other_keys: str
) -> None:
    for row in _all_rows(sentences):
        row.remove_marks(key, *other_keys)
    for row, value in values:
        row.add_mark(key, value)


def _all_rows(sentences: Sequence[AlignedSentence]) -> Iterator[Row]:
    for sentence in sentences:
        yield from (*sentence.rows.rows, *(whole for _, whole in sentence.rows.fused.values()))


def _write_enhanced_graph(document: Document, sentences: Sequence[AlignedSentence]) -> None:
    """A file with an empty node needs DEPS throughout, even in its documents that drop no subject."""
    facts = languages().get(document.language)
    if (facts and facts.drops_subjects) or any(sentence.rows.empty for sentence in sentences):
        for row in _all_rows(sentences):
            if row.head is not None and not row.deps:
                row.deps = f"{row.head}:{row.relation}"


def _write_comments(document: Document, sentences: Sequence[AlignedSentence]) -> None:
    """UD requires the text of each sentence, and an id that is unique in the file."""
    prefix = re.sub(r"[\s/]", "_", document.source.id) + "-" if document.source.id else ""
    for number, (sentence, span) in enumerate(zip(sentences, document.sentences, strict=True), 1):
        for key, value in (("sent_id", f"{prefix}{number}"), ("text", _one_line(document.covered(span)))):
            if key not in sentence.rows.comments:
                sentence.rows.add_comment(f"# {key} = {value}")

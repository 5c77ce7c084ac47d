"""What `summarize` and `analyze` take besides a text or a CAS: paths, lists of tokens and spaCy's Docs."""

import os
import sys
from bisect import bisect_left
from typing import TYPE_CHECKING, Any

from cassis import Cas

from veinsum.core.cas import xml_safe
from veinsum.core.document import Document, Name, Span, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.spelling import clean_word
from veinsum.core.writing import to_cas
from veinsum.formats.annotations.token_lists import TokenList, read_token_list
from veinsum.formats.files import read_file
from veinsum.interop.importing import keep_universal, name_category

if TYPE_CHECKING:
    from spacy.tokens import Doc

type TextSource = str | Cas | os.PathLike[str] | TokenList | Doc


def text_or_cas(source: TextSource) -> str | Cas:
    if isinstance(source, str | Cas):
        return source
    if isinstance(source, os.PathLike):
        return read_file(os.fspath(source))
    if isinstance(source, list | tuple):
        return to_cas(read_token_list(source))
    # Whoever has a Doc has imported spaCy, and nobody else should wait for it.
    if (spacy := sys.modules.get("spacy.tokens")) and isinstance(source, spacy.Doc | spacy.Span):
        return to_cas(read_spacy(source if isinstance(source, spacy.Doc) else source.as_doc()))
    raise VeinsumError(
        f"cannot process {type(source).__name__}; "
        "give a text as str, a Path, a list of tokens, a spaCy Doc or a cassis.Cas"
    )


def read_spacy(doc: Doc) -> Document:
    """Its text, with its tokens but for those of white space, and whatever else it has."""
    document = Document(xml_safe(doc.text), "" if doc.lang_ == "xx" else doc.lang_)
    words = [word for word in doc if xml_safe(word.text).strip()]
    positions = [word.i for word in words]
    number = {position: index for index, position in enumerate(positions)}

    def token(word: Any) -> Token:
        head = -1 if word.head.i == word.i else number.get(word.head.i, -1)
        edges, form = (word.idx, word.idx + len(word)), clean_word(word.text)
        return Token(
            *edges, form, word.pos_, word.tag_, word.lemma_, str(word.morph), head, word.dep_.lower()
        )

    def span(theirs: Any) -> Span:
        return Span(bisect_left(positions, theirs.start), bisect_left(positions, theirs.end))

    document.tokens = list(map(token, words))
    if doc.has_annotation("SENT_START") and len(doc) > 1:
        document.sentences = [each for each in map(span, doc.sents) if each.indices]
    keep_universal(document.tokens, (edge for each in document.sentences for edge in (each.start, each.stop)))
    names = ((span(entity), name_category(entity.label_)) for entity in doc.ents)
    document.names = [
        Name(each.start, each.stop, category) for each, category in names if category and each.indices
    ]
    return document

"""From a CAS to a Document."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.cas import Annotation, elements, select
from veinsum.core.document import (
    Chain,
    Clause,
    Document,
    Extract,
    Link,
    Marker,
    Name,
    NounPhrase,
    Paragraph,
    Source,
    Span,
    Token,
)
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import language_code
from veinsum.core.spelling import clean_word
from veinsum.core.tree import Tree


def read_document(view: Cas, layers: Collection[str] | None = None) -> Document:
    """The view's text and language, with some layers (by type name) or all that it has."""
    reader = _CasReader(view)
    document = Document(reader.text, language_code(uima.get_language(view)))
    for type_name, attribute in LAYERS.items():
        if layers is None or type_name in layers:
            setattr(document, attribute, getattr(reader, attribute)())
    if not reader.token_annotations:
        document.sentence_offsets = [(each.begin, each.end) for each in select(view, uima.SENTENCE)]
        document.clause_offsets = [(each.begin, each.end) for each in select(view, uima.CLAUSE)]
    document.warnings, document.source = read_warnings(view), read_source(view)
    return document


def read_paragraphs(view: Cas) -> list[Paragraph]:
    """The paragraphs as they are stored: one that has not been given a kind has an empty one."""
    annotations = select(view, uima.PARAGRAPH)
    numbers = _numbered(annotations)
    return [
        Paragraph(
            each.begin,
            each.end,
            each.kind or "",
            each.level or 0,
            each.number or "",
            numbers.get(id(each.parent), -1),
            each.page or 0,
            each.time or "",
            each.part or "",
            each.speaker or "",
        )
        for each in annotations
    ]


def read_source(view: Cas) -> Source:
    """DKPro's metadata names a document too."""
    sources = select(view, uima.SOURCE)
    ids = (getattr(each, "documentId", "") for each in (*sources, *select(view, uima.DKPRO_METADATA)))
    return Source(next(filter(None, ids), ""), next((each.conllu or "" for each in sources), ""))


def read_warnings(view: Cas) -> list[str]:
    return [warning.message or "" for warning in select(view, uima.WARNING)]


LAYERS = {
    uima.PARAGRAPH: "paragraphs",
    uima.TOKEN: "tokens",
    uima.SENTENCE: "sentences",
    uima.NAME: "names",
    uima.NOUN_PHRASE: "noun_phrases",
    uima.CHAIN: "chains",
    uima.LINK: "links",
    uima.CLAUSE: "clauses",
    uima.MARKER: "markers",
    uima.NODE: "tree",
    uima.SUMMARY: "summary",
}
"""Each type's attribute of Document, with every layer after those that it refers to."""


def _numbered(annotations: Sequence[Annotation]) -> Mapping[int, int]:
    return {id(annotation): index for index, annotation in enumerate(annotations)}


def _indices(value: Annotation, numbers: Mapping[int, int]) -> list[int]:
    return sorted(numbers[id(item)] for item in elements(value) if id(item) in numbers)


class _CasReader:
    def __init__(self, view: Cas) -> None:
        self.view = view
        self.text: str = view.sofa_string or ""
        self.token_annotations = select(view, uima.TOKEN)
        self.begins = [token.begin for token in self.token_annotations]
        self.ends = [token.end for token in self.token_annotations]

    @cached_property
    def token_numbers(self) -> Mapping[int, int]:
        return _numbered(self.token_annotations)

    @cached_property
    def phrase_numbers(self) -> Mapping[int, int]:
        return _numbered(select(self.view, uima.NOUN_PHRASE))

    @cached_property
    def clause_numbers(self) -> Mapping[int, int]:
        return _numbered(select(self.view, uima.CLAUSE))

    def spans(self, type_name: str) -> list[tuple[Annotation, int, int]]:
        """A type's annotations, each with the range of the tokens that it touches."""
        found = []
        for annotation in select(self.view, type_name) if self.begins else ():
            start, stop = bisect_right(self.ends, annotation.begin), bisect_left(self.begins, annotation.end)
            if start >= stop:
                raise VeinsumError(
                    f"the {type_name} at {annotation.begin}-{annotation.end} covers no token; "
                    "remove it, or give the step that writes it 'overwrite: true'"
                )
            found.append((annotation, start, stop))
        return found

    def paragraphs(self) -> list[Paragraph]:
        paragraphs = read_paragraphs(self.view)
        for paragraph in paragraphs:
            paragraph.kind = paragraph.kind or "text"
        return paragraphs

    def tokens(self) -> list[Token]:
        text, number = self.text, self.token_numbers.get
        return [
            Token(
                token.begin,
                token.end,
                clean_word(text[token.begin : token.end]),
                token.pos or "",
                token.xpos or "",
                token.base or "",
                token.morph or "",
                number(id(token.head), -1),
                token.relation or "",
            )
            for token in self.token_annotations
        ]

    def sentences(self) -> list[Span]:
        return [Span(start, stop) for _, start, stop in self.spans(uima.SENTENCE)]

    def names(self) -> list[Name]:
        return [Name(start, stop, name.category or "") for name, start, stop in self.spans(uima.NAME)]

    def noun_phrases(self) -> list[NounPhrase]:
        return [
            NounPhrase(
                start,
                stop,
                self.token_numbers.get(id(phrase.headToken), stop - 1),
                self.phrase_numbers.get(id(phrase.parent), -1),
                bool(phrase.zero),
            )
            for phrase, start, stop in self.spans(uima.NOUN_PHRASE)
        ]

    def chains(self) -> list[Chain]:
        return [
            Chain(mentions, chain.name or "", chain.gender or "", chain.number or "", chain.category or "")
            for chain in select(self.view, uima.CHAIN)
            if (mentions := _indices(chain.DE, self.phrase_numbers))
        ]

    def links(self) -> list[Link]:
        number = self.phrase_numbers
        return [
            Link(number[anaphor], number[antecedent], link.confidence or 0.0, tuple(elements(link.rules)))
            for link in select(self.view, uima.LINK)
            if (anaphor := id(link.anaphor)) in number and (antecedent := id(link.antecedent)) in number
        ]

    def clauses(self) -> list[Clause]:
        return [
            Clause(start, stop, self.clause_numbers.get(id(clause.continues), -1), clause.salience or 0.0)
            for clause, start, stop in self.spans(uima.CLAUSE)
        ]

    def markers(self) -> list[Marker]:
        return [
            Marker(start, stop, marker.nuc or "", marker.markerType or "", marker.connect or "")
            for marker, start, stop in self.spans(uima.MARKER)
        ]

    def tree(self) -> Tree | None:
        nodes, clauses = select(self.view, uima.NODE), select(self.view, uima.CLAUSE)
        if not nodes:
            return None
        begins = [clause.begin for clause in clauses]
        joins = [
            (
                max(bisect_right(begins, node.begin) - 1, 0),
                bisect_left(begins, node.end) - 1,
                node.nuc,
                getattr(node, "relation", None) or "",
            )
            for node in nodes
            if node.leftChild is not None
        ]
        try:
            return Tree(len(clauses), joins)
        except (ValueError, IndexError) as error:
            raise VeinsumError(
                f"bad discourse tree: {error}; set discourse.overwrite=true to redo it"
            ) from None

    def summary(self) -> Extract | None:
        for summary in select(self.view, uima.SUMMARY)[-1:]:
            return Extract(
                summary.text or "",
                _indices(summary.clausesSummary, self.clause_numbers),
                _indices(summary.wordSummary, self.token_numbers),
                [(each.begin, each.end, each.words) for each in elements(summary.replacements)],
                summary.kind or "general",
                summary.focus or "",
                elements(summary.reasons),
                warnings=elements(summary.warnings),
            )
        return None

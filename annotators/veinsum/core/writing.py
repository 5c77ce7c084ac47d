"""From a Document to a CAS."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.cas import Annotation, array, select, string_array
from veinsum.core.document import Document, Source, Span
from veinsum.core.reading import LAYERS, read_source, read_warnings

MAX_STORED_CLAUSES = 1000


def to_cas(document: Document) -> Cas:
    cas = uima.new_cas(document.text, document.language)
    if document.source != Source():
        name_source(cas, document.source.id).conllu = uima.xml_safe(document.source.conllu) or None
    write_document(cas, document, LAYERS)
    return cas


def name_source(view: Cas, document_id: str) -> Annotation:
    """The view's Source, which gets an id if it has none."""
    sources = select(view, uima.SOURCE) or [uima.add(view, uima.SOURCE, 0, 0)]
    sources[0].documentId = read_source(view).id or uima.xml_safe(document_id) or None
    return sources[0]


def write_document(
    view: Cas, document: Document, layers: Collection[str], max_stored_clauses: int = MAX_STORED_CLAUSES
) -> None:
    """Add the warnings, and those of some layers, that the view lacks. Its tokens are completed in place."""
    lacking = [layer for layer in layers if layer == uima.TOKEN or not uima.has_layer(view, layer)]
    update_layers(view, document, lacking, max_stored_clauses)
    for message in map(uima.xml_safe, document.warnings):
        if message not in read_warnings(view):
            uima.add(view, uima.WARNING, 0, 0, message=message)


def update_layers(
    view: Cas, document: Document, layers: Collection[str], max_stored_clauses: int = MAX_STORED_CLAUSES
) -> None:
    """Make some layers of the view equal to the document's.

    An annotation that keeps its place is changed in place, so that references to it stay valid.
    """
    writer = _CasWriter(view, document, max_stored_clauses)
    for type_name, attribute in LAYERS.items():
        if type_name in layers:
            with writer.reusing(type_name):
                getattr(writer, attribute)()


class _CasWriter:
    def __init__(self, view: Cas, document: Document, max_stored_clauses: int) -> None:
        self.view, self.document, self.max_stored_clauses = view, document, max_stored_clauses
        self.reusable: dict[tuple[str, int, int], deque[Annotation]] = {}

    @contextmanager
    def reusing(self, type_name: str) -> Iterator[None]:
        """Offer the layer's old annotations to `add`, and remove those that it did not take."""
        for name in (type_name, uima.REPLACEMENT) if type_name == uima.SUMMARY else (type_name,):
            for old in select(self.view, name):
                self.reusable.setdefault(self.place(name, old.begin, old.end), deque()).append(old)
        yield
        while self.reusable:
            for old in self.reusable.popitem()[1]:
                self.view.remove(old)

    def place(self, type_name: str, begin: int, end: int) -> tuple[str, int, int]:
        """Other tools' spans may take in the spaces around their tokens, so spans are compared by tokens."""
        tokens = self.document.tokens
        if tokens and type_name not in (uima.PARAGRAPH, uima.TOKEN, uima.REPLACEMENT):
            begin = bisect_right(tokens, begin, key=attrgetter("end"))
            end = bisect_left(tokens, end, key=attrgetter("begin"))
        return type_name, begin, end

    def add(self, type_name: str, begin: int, end: int, **features: Any) -> Annotation:
        old = self.reusable and self.reusable.get(self.place(type_name, begin, end))
        if not old:
            return uima.add(self.view, type_name, begin, end, **features)
        for name, value in features.items():
            setattr(old[0], name, value)
        return old.popleft()

    def add_over(self, type_name: str, span: Span, **features: Any) -> Annotation:
        return self.add(type_name, *self.document.offsets(span), **features)

    def pick(self, annotations: list[Annotation], indices: list[int]) -> Any:
        return array(self.view, [annotations[index] for index in indices])

    def paragraphs(self) -> None:
        paragraphs = self.document.paragraphs
        added = [self.add(uima.PARAGRAPH, paragraph.begin, paragraph.end) for paragraph in paragraphs]
        for annotation, paragraph in zip(added, paragraphs, strict=True):
            for feature in ("kind", "level", "number", "page", "time", "part", "speaker"):
                setattr(annotation, feature, getattr(paragraph, feature) or None)
            annotation.parent = added[paragraph.parent] if paragraph.parent >= 0 else None

    def tokens(self) -> None:
        tokens = self.document.tokens
        annotations = [self.add(uima.TOKEN, token.begin, token.end) for token in tokens]
        for annotation, token in zip(annotations, tokens, strict=True):
            annotation.pos = token.pos or None
            annotation.xpos = token.xpos or None
            annotation.base = token.lemma or None
            annotation.morph = token.morph or None
            annotation.head = annotations[token.head] if token.head >= 0 else None
            annotation.relation = token.relation or None

    def sentences(self) -> None:
        document = self.document
        for begin, end in [
            document.offsets(each) for each in document.sentences
        ] or document.sentence_offsets:
            self.add(uima.SENTENCE, begin, end)

    def names(self) -> None:
        for name in self.document.names:
            self.add_over(uima.NAME, name, category=name.category)

    def noun_phrases(self) -> None:
        tokens, phrases = select(self.view, uima.TOKEN), self.document.noun_phrases
        added = [
            self.add_over(
                uima.NOUN_PHRASE, p, headToken=tokens[p.head], zero=p.zero, parent=None, children=None
            )
            for p in phrases
        ]
        children: dict[int, list[int]] = {}
        for index, phrase in enumerate(phrases):
            if phrase.parent >= 0:
                added[index].parent = added[phrase.parent]
                children.setdefault(phrase.parent, []).append(index)
        for parent, indices in children.items():
            added[parent].children = self.pick(added, indices)

    def chains(self) -> None:
        phrases = select(self.view, uima.NOUN_PHRASE)
        for chain in self.document.chains:
            self.add_over(
                uima.CHAIN,
                self.document.noun_phrases[chain.mentions[0]],
                DE=self.pick(phrases, chain.mentions),
                name=chain.name or None,
                gender=chain.gender or None,
                number=chain.number or None,
                category=chain.category or None,
            )

    def links(self) -> None:
        phrases = select(self.view, uima.NOUN_PHRASE)
        for link in self.document.links:
            self.add_over(
                uima.LINK,
                self.document.noun_phrases[link.anaphor],
                anaphor=phrases[link.anaphor],
                antecedent=phrases[link.antecedent],
                confidence=link.confidence,
                rules=string_array(self.view, link.rules),
            )

    def clauses(self) -> None:
        for begin, end in () if self.document.tokens else self.document.clause_offsets:
            self.add(uima.CLAUSE, begin, end)
        added: list[Annotation] = []
        for clause in self.document.clauses:
            continues = added[clause.continues] if clause.continues >= 0 else None
            added.append(self.add_over(uima.CLAUSE, clause, continues=continues, salience=clause.salience))

    def markers(self) -> None:
        for marker in self.document.markers:
            features = {"nuc": marker.nuc, "markerType": marker.kind, "connect": marker.connect}
            self.add_over(uima.MARKER, marker, **{name: value or None for name, value in features.items()})

    def tree(self) -> None:
        document, tree = self.document, self.document.tree
        if tree is None:
            return
        clauses, added = select(self.view, uima.CLAUSE), []
        sentence_of = document.owners(document.sentences)
        sentences = [sentence_of[clause.start] for clause in document.clauses]
        node_types = tree.node_types(sentences, document.paragraphs_of(document.clauses)) if sentences else []
        for index, node in enumerate(tree.nodes):
            annotation = self.add(uima.NODE, clauses[node.first].begin, clauses[node.last].end)
            added.append(annotation)
            annotation.nodeType = node_types[index] if node_types else None
            if node.is_leaf:
                annotation.clause = clauses[index]
            else:
                annotation.nuc, annotation.relation = node.nuc, node.relation or None
                annotation.leftChild, annotation.rightChild = added[node.left], added[node.right]
            if len(clauses) <= self.max_stored_clauses:
                vein = tree.vein(index)
                annotation.headClauses = self.pick(clauses, tree.head(index))
                annotation.veinClauses = self.pick(clauses, vein.clauses)
                annotation.markClauses = self.pick(clauses, vein.marked)

    def summary(self) -> None:
        summary = self.document.summary
        if summary is None:
            return
        clauses = select(self.view, uima.CLAUSE)
        for annotation, clause in zip(clauses, self.document.clauses, strict=True):
            annotation.salience = clause.salience
        replacements = [self.add(uima.REPLACEMENT, b, e, words=words) for b, e, words in summary.replacements]
        self.add(
            uima.SUMMARY,
            0,
            len(self.document.text),
            clausesSummary=self.pick(clauses, summary.clauses),
            wordSummary=self.pick(select(self.view, uima.TOKEN), summary.words),
            text=summary.text,
            replacements=array(self.view, replacements),
            kind=summary.kind,
            focus=uima.xml_safe(summary.focus) or None,
            reasons=string_array(self.view, summary.reasons),
            warnings=string_array(self.view, [uima.xml_safe(each) for each in summary.warnings]),
        )

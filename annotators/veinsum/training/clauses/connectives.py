"""Finds the markers of a corpus that does not mark them, and counts their nuclearity patterns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from veinsum.clauses.atlas.model import Phrase
from veinsum.core.document import Clause, Document, Marker, Span, Token
from veinsum.corpora.clauses import is_parsed
from veinsum.pipeline.markers import (
    PATTERNS,
    LemmaPhrases,
    MarkerType,
    is_punctuation,
    lemma_key,
    load_markers,
    trimmed,
)

MAX_WORDS = 4
OPENING_SHARE = 0.15

_BY_RELATION = {
    "conj": ("N_N", "_NN"),
    "parataxis": ("N_N", "_NN"),
    "ccomp": ("S_N", "_NS"),  # as in RST, what is reported is the nucleus
    "csubj": ("N_N", "_NN"),
    "advcl": ("N_S", "_SN"),
    "acl": ("N_S", "_SN"),
    "obl": ("N_S", "_SN"),
    "xcomp": ("N_S", "_SN"),
}
"""The pattern of a marker whose clause comes after the one that it depends on, and before it."""


def corpus_markers(documents: Sequence[Document]) -> list[list[Marker]]:
    """Each text's markers: its own, or else those that its parse shows, or else the language's usual ones."""
    adverbials = [dict(_adverbials(d)) if is_parsed(d) and not d.markers else {} for d in documents]
    usual = _usual_openers(documents, adverbials)
    found = []
    for document, spans in zip(documents, adverbials, strict=True):
        if document.markers or not is_parsed(document):
            found.append(document.markers or load_markers(document.language).find(document))
            continue
        spans = {number: span for number, span in spans.items() if phrase_of(document, span) in usual}
        patterns = _Patterns(document)
        found.append(
            [
                patterns.marker(number, span)
                for number, clause in enumerate(document.clauses)
                if (
                    span := _connective(document.tokens, trimmed(document.tokens, clause))
                    or spans.get(number)
                )
            ]
        )
    return found


def _usual_openers(documents: Sequence[Document], adverbials: Sequence[dict[int, Span]]) -> set[Phrase]:
    """An adverbial is a marker if it often opens a clause, as `however` does and `very` does not."""
    opening = Counter(
        phrase_of(d, span) for d, spans in zip(documents, adverbials, strict=True) for span in spans.values()
    )
    phrases = LemmaPhrases(opening)
    anywhere = Counter(
        phrase for d in documents for _, phrase in phrases.occurrences(d.tokens, 0, len(d.tokens))
    )
    return {phrase for phrase, count in opening.items() if count >= OPENING_SHARE * anywhere[phrase]}


def _is_relative(token: Token) -> bool:
    return any(kind in token.features.get("PronType", "") for kind in ("Rel", "Int"))


def _connective(tokens: list[Token], words: Span) -> Span | None:
    """A conjunction or a relative word, with the words that are fixed to it: `and`, `so that`, `in which`."""
    stop, limit = words.start, min(words.stop, words.start + MAX_WORDS)
    if stop + 1 < limit and tokens[stop].pos in ("ADP", "ADV", "DET"):
        following = tokens[stop + 1]
        is_pair = following.pos == "SCONJ" if tokens[stop].pos == "ADV" else _is_relative(following)
        stop += is_pair and tokens[stop].head >= stop + 1
    if stop >= limit:
        return None
    first = tokens[stop]
    governs_clause = (
        first.role == "case" and tokens[first.head].role in ("obl", "advcl") and first.pos == "SCONJ"
    )
    if not (first.role in ("mark", "cc") or first.pos == "CCONJ" or governs_clause or _is_relative(first)):
        return None
    stop += 1
    while stop < limit and tokens[stop].role == "fixed":
        stop += 1
    return Span(words.start, stop)


def _adverbials(document: Document) -> Iterator[tuple[int, Span]]:
    """What opens a clause and modifies it whole: `then`, or before a comma `on the other hand`."""
    tokens = document.tokens
    for number, clause in enumerate(document.clauses):
        words = trimmed(tokens, clause)
        for stop in words.indices[1 : MAX_WORDS + 1]:
            span, last = Span(words.start, stop), tokens[stop - 1]
            if last.pos in ("PROPN", "NUM", "VERB", "INTJ") or is_punctuation(last):
                break
            tops = [tokens[index] for index in span.indices if tokens[index].head not in span.indices]
            before_comma = tokens[stop].form == ","
            if (
                len(tops) > 1
                or tops[0].head < 0
                or not (before_comma or tokens[stop].head not in span.indices)
            ):
                continue
            modifies = (tops[0].role == "advmod" and tops[0].pos != "PART") or (
                before_comma and tops[0].role == "obl"
            )
            if modifies and tokens[tops[0].head].head not in clause.indices:
                yield number, span
                break


class _Patterns:
    """A marker's pattern comes from the RST tree where there is one, and else from the UD relations."""

    def __init__(self, document: Document) -> None:
        self.document, self.tree = document, document.tree
        self.openings = {sentence.start for sentence in document.sentences}
        self.clause_of = document.owners(document.clauses)
        nodes = self.tree.nodes if self.tree else []
        self.joining = {nodes[node.right].first: node.nuc for node in nodes if not node.is_leaf}

    def marker(self, number: int, span: Span) -> Marker:
        tokens, clause = self.document.tokens, self.document.clauses[number]
        top = self._top(span, clause)
        relation, opens = tokens[top].role, clause.start in self.openings
        coordinates = tokens[span.start].role == "cc" or tokens[span.start].pos == "CCONJ"
        subordinates = any(tokens[i].role == "mark" or _is_relative(tokens[i]) for i in span.indices)
        if opens and (coordinates or not subordinates):
            pattern = self.joining.get(number, "") if self.tree else "N_N" if coordinates else "N_S"
            return Marker(span.start, span.stop, pattern, "ext")
        before = tokens[top].head >= clause.stop and not coordinates
        if (opens and not before) or clause.continues >= 0:
            pattern = ""
        elif not self.tree:
            pattern = "N_N" if coordinates else _BY_RELATION.get(relation, ("", ""))[before]
        elif before:
            node = self.tree.nodes[self.tree.lowest_covering([number, self.clause_of[tokens[top].head]])]
            pattern = "_" + node.nuc.replace("_", "")
        else:
            pattern = self.joining.get(number, "")
        return Marker(span.start, span.stop, pattern, "int")

    def _top(self, span: Span, clause: Clause) -> int:
        """The word above a marker by which its clause hangs in the sentence."""
        tokens, word = self.document.tokens, span.stop - 1
        for _ in clause.indices:
            if tokens[word].head not in clause.indices:
                break
            word = tokens[word].head
        return word


def phrase_of(document: Document, span: Span) -> Phrase:
    tokens = document.tokens[span.start : span.stop]
    return tuple(lemma_key(token.lemma or token.form) for token in tokens)


def count_patterns(documents: Sequence[Document], min_count: int = 1) -> Iterator[MarkerType]:
    """The entries of markers_type.xml, the commonest first."""
    cases: dict[tuple[Phrase, str], Counter[str]] = defaultdict(Counter)
    partners = {}
    for document, markers in zip(documents, corpus_markers(documents), strict=True):
        for marker in markers:
            if marker.nuc.upper() in PATTERNS:
                key = phrase_of(document, marker), "ext" if marker.kind.lower() == "ext" else "int"
                cases[key][marker.nuc.upper()] += 1
                if marker.connect:
                    partners[key] = marker.connect
    for key, counts in sorted(cases.items(), key=lambda item: (-item[1].total(), item[0])):
        if counts.total() >= min_count:
            yield MarkerType(key[0], dict(counts.most_common()), key[1], partners.get(key, ""))

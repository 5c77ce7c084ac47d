"""From another type system's layers to ours. The foreign annotations stay as they are."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.cas import Annotation, select
from veinsum.core.dependencies import UNIVERSAL_RELATIONS, is_acyclic, nest, span_head
from veinsum.core.document import Document, NounPhrase, Paragraph, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.writing import write_document
from veinsum.formats.annotations.mentions import chain_of
from veinsum.formats.annotations.rst import set_units
from veinsum.interop.mapping import TypeMapping, follow, text_at
from veinsum.pipeline.tagset import WORD_CLASSES

ZERO = "ZERO"
"""The kind of a chain's link that stands for a dropped subject."""
HTML_TAGS = {"item": "li", "caption": "figcaption", "table": "table", "code": "pre"}
"""By our kind of paragraph."""

_KINDS_BY_TAG = {tag: kind for kind, tag in HTML_TAGS.items()}
_HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)}
_NAME_LABELS = {
    "PER": re.compile(r"(?i)per|person|persName"),
    "LOC": re.compile(r"(?i)loc|location|gpe|placeName|geogName"),
    "ORG": re.compile(r"(?i)org|organi[sz]ation|orgName"),
}
_ONLY_IN_UD = {"AUX", "CCONJ", "SCONJ"}
"""Coarse tags that are merely mapped from Penn or STTS tags never include these."""
_UD_FEATURES = re.compile(r"[A-Z][\w\[\]]*=[\w,]+(\|[A-Z][\w\[\]]*=[\w,]+)*")
_BLOCK = re.compile(r"\S(?:[^\n]*\S|)(?:[^\S\n]*\n[^\n]*\S)*")


class Importer:
    """Each public method converts one layer, unless the view has ours already."""

    def __init__(self, view: Cas, mapping: TypeMapping) -> None:
        self.view, self.mapping = view, mapping
        self.text: str = view.sofa_string or ""

    def _covering_text(self, type_name: str) -> list[Annotation]:
        found = select(self.view, type_name)
        return [
            a for a in found if 0 <= a.begin < a.end <= len(self.text) and self.text[a.begin : a.end].strip()
        ]

    def _lacks(self, layer: str) -> bool:
        return not uima.has_layer(self.view, layer)

    def _read(self, *layers: str) -> Document:
        document = read_document(self.view, (uima.TOKEN, uima.SENTENCE, *layers))
        self.begins = [token.begin for token in document.tokens]
        self.ends = [token.end for token in document.tokens]
        return document

    def _tokens_of(self, annotation: Annotation) -> tuple[int, int]:
        return bisect_right(self.ends, annotation.begin), bisect_left(self.begins, annotation.end)

    def paragraphs(self) -> None:
        """The innermost ones, and the text between them by its blank lines. Plain ones get no kind yet."""
        given: dict[tuple[int, int], Paragraph] = {}
        for kind, type_name in self.mapping.paragraphs.items():
            for each in self._covering_text(type_name):
                tag = text_at(each, self.mapping.paragraph_tag).lower()
                known = _KINDS_BY_TAG.get(tag, "") if kind == "text" else kind
                paragraph = Paragraph(each.begin, each.end, known, _HEADING_LEVELS.get(tag, 0))
                given.setdefault((each.begin, each.end), paragraph)
        if not given or not self._lacks(uima.PARAGRAPH):
            return
        found, reached = [], 0
        for begin, end in [*sorted(given, key=lambda span: (span[1], -span[0])), (len(self.text),) * 2]:
            if begin >= reached:
                found += [
                    Paragraph(*block.span(), "") for block in _BLOCK.finditer(self.text, reached, begin)
                ]
                found += [given[begin, end]] if begin < end else []
                reached = end
        write_document(self.view, Document(self.text, paragraphs=found), [uima.PARAGRAPH])

    def sentences(self) -> None:
        if self._lacks(uima.SENTENCE):
            tokens = select(self.view, uima.TOKEN) or self._foreign_tokens()
            begins = [token.begin for token in tokens]
            for each in _disjoint(self._covering_text(self.mapping.sentence)):
                first, stop = bisect_left(begins, each.begin), bisect_left(begins, each.end)
                if not tokens:
                    uima.add(self.view, uima.SENTENCE, each.begin, each.end)
                elif first < stop:
                    uima.add(self.view, uima.SENTENCE, tokens[first].begin, tokens[stop - 1].end)

    def _foreign_tokens(self) -> list[Annotation]:
        mapping = self.mapping.token
        return list(_disjoint(self._covering_text(mapping.supertype or mapping.type))) if mapping else []

    def tokens(self) -> None:
        mapping = self.mapping.token
        if not mapping or not self._lacks(uima.TOKEN):
            return
        foreign = self._foreign_tokens()
        tokens = [Token(each.begin, each.end, "") for each in foreign]
        for index, word in self._attach(tokens):
            foreign[index] = word
        for token, word in zip(tokens, foreign, strict=True):
            token.lemma, token.xpos = text_at(word, *mapping.lemma), text_at(word, *mapping.xpos)
            token.pos = text_at(word, *mapping.pos) or token.xpos
            single = (
                f"{k}={value}" for k, path in mapping.features.items() if (value := text_at(word, path))
            )
            morph = text_at(word, *mapping.morph) or "|".join(sorted(single))
            token.morph = morph if _UD_FEATURES.fullmatch(morph) else ""
        begins, sentences = [token.begin for token in tokens], self._covering_text(self.mapping.sentence)
        keep_universal(tokens, (bisect_left(begins, edge) for s in sentences for edge in (s.begin, s.end)))
        write_document(self.view, Document(self.text, tokens=tokens), [uima.TOKEN])

    def _attach(self, tokens: list[Token]) -> Iterator[tuple[int, Annotation]]:
        """Set the arcs. Of the words of a fused token, yield the first that attaches outside it."""
        if not (mapping := self.mapping.dependency):
            return
        number = {(token.begin, token.end): index for index, token in enumerate(tokens)}
        for arc in select(self.view, mapping.type):
            governor, word = follow(arc, mapping.governor), follow(arc, mapping.dependent)
            if word is None or any(text_at(arc, k) not in ("", value) for k, value in mapping.fixed.items()):
                continue
            index, is_root = number.get((word.begin, word.end)), governor is None or governor is word
            head = -1 if is_root else number.get((governor.begin, governor.end), index)
            if index is not None and head is not None and head != index and not tokens[index].relation:
                tokens[index].head = head
                tokens[index].relation = (
                    "root" if is_root else text_at(arc, mapping.relation).lower() or "dep"
                )
                yield index, word

    def names(self) -> None:
        mapping = self.mapping.names
        if not mapping or not self._lacks(uima.NAME):
            return
        self._read()
        by_type = {id(each): k for k, name in mapping.subtypes.items() for each in select(self.view, name)}
        categories = {
            id(each): by_type.get(id(each)) or name_category(text_at(each, mapping.value))
            for each in select(self.view, mapping.type)
        }
        for each in _disjoint(name for name in self._covering_text(mapping.type) if categories[id(name)]):
            if not self.begins or range(*self._tokens_of(each)):
                uima.add(self.view, uima.NAME, each.begin, each.end, category=categories[id(each)])

    def noun_phrases(self) -> None:
        """Their noun phrases, one for each head and each coordination, and every mention of their chains."""
        if not self._lacks(uima.NOUN_PHRASE):
            return
        document, mapping = self._read(), self.mapping.noun_phrase
        if not document.tokens:
            return
        tokens, by_head = document.tokens, {}
        for each in self._covering_text(mapping.type) if mapping else ():
            label = text_at(each, mapping.label) if mapping else ""
            if (label or each.type.short_name).partition("-")[0] == "NP" and range(*self._tokens_of(each)):
                phrase = _phrase(tokens, *self._tokens_of(each))
                arcs = {(tokens[index].head, tokens[index].role) for index in phrase.indices}
                by_head[phrase.head, (phrase.head, "conj") in arcs] = phrase  # the shorter comes later
        phrases = {(each.start, each.stop, False): each for each in by_head.values()}
        phrases |= {mention: _phrase(tokens, *mention) for chain in self._mentions() for mention in chain}
        document.noun_phrases = nest(list(phrases.values()))
        write_document(self.view, document, [uima.NOUN_PHRASE])

    def _mentions(self) -> Iterator[list[tuple[int, int, bool]]]:
        """Each chain's mentions as first token, token after the last, and whether it is a dropped subject."""
        mapping, seen = self.mapping.chain, set()
        for chain in select(self.view, mapping.type) if mapping else ():
            assert mapping
            mentions, link = [], follow(chain, mapping.first)
            while link is not None and id(link) not in seen:
                seen.add(id(link))
                if range(*self._tokens_of(link)):
                    mentions.append((*self._tokens_of(link), text_at(link, mapping.kind) == ZERO))
                link = follow(link, mapping.next)
            yield mentions

    def chains(self) -> None:
        """Just theirs: a noun phrase that is in none of them stays without one."""
        if not self._lacks(uima.CHAIN):
            return
        document = self._read(uima.NOUN_PHRASE)
        phrases = document.noun_phrases
        by_span = {(each.start, each.stop, each.zero): index for index, each in enumerate(phrases)}
        by_head = {(each.head, each.zero): index for index, each in enumerate(phrases)}
        free, chains = set(range(len(phrases))), []
        for mentions in self._mentions():
            heads = (by_head.get((_phrase(document.tokens, *each).head, each[2]), -1) for each in mentions)
            members = free & {by_span.get(each, near) for each, near in zip(mentions, heads, strict=True)}
            free -= members
            chains += [sorted(members)] if members else []
        document.chains = [chain_of(document, each) for each in sorted(chains)]
        write_document(self.view, document, [uima.CHAIN])

    def tree(self) -> None:
        """Their units become clauses. One that holds several sentences is cut, and joined again as N_N."""
        mapping = self.mapping.tree
        if not mapping or not self._lacks(uima.CLAUSE):
            return
        document = self._read()
        units = [
            each
            for each in _disjoint(self._covering_text(mapping.leaf_type))
            if range(*self._tokens_of(each))
        ]
        if not units or not document.sentences:
            return
        sentence_of, firsts, reached = document.owners(document.sentences), [], 0
        for start, stop in map(self._tokens_of, units):
            sentence_start = document.sentences[sentence_of[start]].start
            firsts.append(sentence_start if reached <= sentence_start else max(start, reached))
            reached = stop
        begins, joins = [unit.begin for unit in units], []
        for node in select(self.view, mapping.node_type):
            children = follow(node, mapping.left), follow(node, mapping.right)
            ordered = sorted((child for child in children if child is not None), key=lambda each: each.begin)
            nuc = "_".join(text_at(child, mapping.role)[:1].upper() for child in ordered)
            first, last = bisect_left(begins, node.begin), bisect_left(begins, node.end) - 1
            joins.append((first, last, nuc, text_at(node, mapping.relation)))
        try:
            set_units(document, firsts, joins or None)
        except (ValueError, IndexError) as error:
            raise VeinsumError(
                f"bad RST tree: {error}; correct it, or leave 'tree' out of 'layers'"
            ) from None
        write_document(self.view, document, [uima.CLAUSE, uima.NODE])


def keep_universal(tokens: list[Token], sentence_edges: Iterable[int]) -> None:
    """Drop the tags and trees of other schemes, and broken trees, so that our models fill them in."""
    roles = {token.role for token in tokens if token.relation}
    tags = {token.pos for token in tokens if token.pos}
    parse_is_universal = bool(roles) and roles <= UNIVERSAL_RELATIONS
    are_mapped = any(token.xpos not in ("", token.pos) for token in tokens) and not tags & _ONLY_IN_UD
    tags_are_universal = tags <= WORD_CLASSES and (parse_is_universal or not are_mapped)
    for token in tokens:
        if not tags_are_universal:
            token.pos, token.morph = "", ""
        elif token.xpos == token.pos:
            token.xpos = ""
    for start, stop in pairwise(sorted({0, len(tokens), *sentence_edges})):
        if not (parse_is_universal and is_acyclic(tokens, range(start, stop))):
            for token in tokens[start:stop]:
                token.head, token.relation = -1, ""


def name_category(label: str) -> str:
    """Ours for a label of CoNLL, OntoNotes or TEI; or else ""."""
    return next((category for category, labels in _NAME_LABELS.items() if labels.fullmatch(label)), "")


def _disjoint(annotations: Iterable[Annotation]) -> Iterator[Annotation]:
    """Of overlapping annotations the first, which is also the longer."""
    reached = 0
    for each in annotations:
        if each.begin >= reached:
            reached = each.end
            yield each


def _phrase(tokens: list[Token], start: int, stop: int, zero: bool = False) -> NounPhrase:
    return NounPhrase(start, stop, span_head(tokens, start, stop), zero=zero)

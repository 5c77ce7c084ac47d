"""Writes the stand-alone XML of ATLAS D5.1, with every layer that a document has."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lxml import etree

from veinsum.core.cas import xml_safe
from veinsum.core.document import Document, Span
from veinsum.core.writing import MAX_STORED_CLAUSES

MAX_NESTING = 100
SHADOWED_TAG = "Tag"
"""The feature that keeps a word's POS attribute when its MSD attribute takes `xpos`."""
_PAPER_FEATURES = {"NUMBER": "Number", "GENDER": "Gender", "PERSONTYPE": "Person"}


class _Markup(NamedTuple):
    span: Span
    tag: str
    attributes: dict[str, str]


def write_atlas(document: Document) -> bytes:
    """Spans nest around their words. One that would cross another stands apart, from FIRST to LAST."""
    after = document.text[document.tokens[-1].end :] if document.tokens else document.text
    root = _add(None, "DOCUMENT", _given(LANGUAGE=document.language, AFTER=after))
    markup = sorted(_markup(document), key=lambda each: each.span.start)
    crossing, position = [], 0
    open_elements = [(root, len(document.tokens) + 1)]
    for index in range(len(document.tokens)):
        while open_elements[-1][1] <= index:
            open_elements.pop()
        while position < len(markup) and markup[position].span.start == index:
            span, tag, attributes = markup[position]
            position += 1
            if span.stop <= open_elements[-1][1] and len(open_elements) < MAX_NESTING:
                open_elements.append((_add(open_elements[-1][0], tag, attributes), span.stop))
            else:
                crossing.append((tag, attributes | {"FIRST": f"W{index + 1}", "LAST": f"W{span.stop}"}))
        token = document.tokens[index]
        word = _add(open_elements[-1][0], "TOK", _word(document, index))
        word.text = xml_safe(document.text[token.begin : token.end])
    for tag, attributes in (*crossing, *_entities(document), *_nodes(document)):
        _add(root, tag, attributes)
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _add(parent: etree._Element | None, tag: str, attributes: dict[str, str]) -> etree._Element:
    safe = {name: xml_safe(value) for name, value in attributes.items()}
    return etree.Element(tag, safe) if parent is None else etree.SubElement(parent, tag, safe)


def _given(**attributes: str) -> dict[str, str]:
    return {name: value for name, value in attributes.items() if value}


def _identifiers(prefix: str, indices: Sequence[int]) -> str:
    return " ".join(f"{prefix}{index + 1}" for index in indices if index >= 0)


def _word(document: Document, index: int) -> dict[str, str]:
    token = document.tokens[index]
    shadowed = token.features.get(SHADOWED_TAG, "")
    morph = "|".join(pair for pair in token.morph.split("|") if not pair.startswith(f"{SHADOWED_TAG}="))
    return {
        "ID": f"W{index + 1}",
        "LEMMA": token.lemma,
        "POS": shadowed or token.xpos or token.pos,
        **_given(**{name: token.features.get(feature, "") for name, feature in _PAPER_FEATURES.items()}),
        **_given(MSD=token.xpos if shadowed else "", UPOS=token.pos, FEATS=morph),
        **_given(HEADID=_identifiers("W", [token.head]), DEPREL=token.relation),
        "BEFORE": document.text[document.tokens[index - 1].end if index else 0 : token.begin],
    }


def _markup(document: Document) -> Iterator[_Markup]:
    """The outer layers first."""
    begins = [token.begin for token in document.tokens]
    for number, paragraph in enumerate(document.paragraphs, 1):
        span = Span(bisect_left(begins, paragraph.begin), bisect_left(begins, paragraph.end))
        if span.indices:
            features = ("kind", "level", "number", "page", "time", "part", "speaker")
            attributes = {name.upper(): str(getattr(paragraph, name) or "") for name in features}
            parent = _identifiers("P", [paragraph.parent])
            yield _Markup(span, "P", _given(ID=f"P{number}", **attributes, PARENT=parent))
    for number, sentence in enumerate(document.sentences, 1):
        yield _Markup(sentence, "S", {"ID": f"S{number}"})
    for number, clause in enumerate(document.clauses, 1):
        continues = _identifiers("CLAUSE", [clause.continues])
        yield _Markup(clause, "CLAUSE", {"ID": f"CLAUSE{number}", "CONTINUE": continues})
    yield from sorted(_phrases(document), key=lambda each: -each.span.stop)


def _phrases(document: Document) -> Iterator[_Markup]:
    for number, marker in enumerate(document.markers, 1):
        attributes = {"ID": f"MARKER{number}", "NUC": marker.nuc, "TYPE": marker.kind}
        yield _Markup(marker, "MARKER", attributes | {"CONNECT": marker.connect})
    entities = {mention: number for number, c in enumerate(document.chains) for mention in c.mentions}
    for index, phrase in enumerate(document.noun_phrases):
        attributes = {"ID": f"NP{index + 1}", "HEADID": f"W{phrase.head + 1}"}
        attributes |= _given(REF=_identifiers("DE", [entities.get(index, -1)]), ZERO="true" * phrase.zero)
        yield _Markup(phrase, "NP", attributes)
    for number, name in enumerate(document.names, 1):
        yield _Markup(name, "NE", {"ID": f"NE{number}", "TYPE": name.category})


def _entities(document: Document) -> Iterator[tuple[str, dict[str, str]]]:
    for number, chain in enumerate(document.chains, 1):
        facts = _given(NAME=chain.name, GENDER=chain.gender, NUMBER=chain.number, CLASS=chain.category)
        yield "DE", {"ID": f"DE{number}", "ReList": _identifiers("NP", chain.mentions), **facts}


def _nodes(document: Document) -> Iterator[tuple[str, dict[str, str]]]:
    if (tree := document.tree) is None:
        return
    sentence_of = document.owners(document.sentences)
    sentences = [sentence_of[clause.start] for clause in document.clauses]
    node_types = tree.node_types(sentences, document.paragraphs_of(document.clauses))
    for index, node in enumerate(tree.nodes):
        attributes = {"ID": f"NODE{index + 1}", "TYPE": node_types[index]}
        if not node.is_leaf:
            attributes |= {"NUC": node.nuc, "LEFT": f"NODE{node.left + 1}", "RIGHT": f"NODE{node.right + 1}"}
            attributes |= _given(RELATION=node.relation)
        if tree.clause_count <= MAX_STORED_CLAUSES:
            vein = tree.vein(index)
            expressions = {"VEIN": vein.clauses, "HEAD": tree.head(index), "MARK": vein.marked}
            attributes |= {name: _identifiers("CLAUSE", clauses) for name, clauses in expressions.items()}
        elif node.is_leaf:
            attributes["HEAD"] = f"CLAUSE{index + 1}"
        yield "ROOT" if index == tree.root else "NODE", attributes

"""An analysis as JSON: one table a layer, so that pandas and jq read it without knowing UIMA."""

import json
from collections.abc import Iterable
from typing import Any

from veinsum.core.document import Document, Span

Row = dict[str, Any]


def write_analysis(document: Document) -> str:
    """On one line, so that the files of a corpus, one after another, are JSON Lines."""
    return json.dumps(analysis_of(document), ensure_ascii=False) + "\n"


def analysis_of(document: Document) -> Row:
    """Each table's rows have an `id` from 1, by which other rows refer to them."""
    tables = {
        "paragraphs": _paragraphs(document),
        "sentences": _sentences(document),
        "tokens": _tokens(document),
        "names": (placed(document, name) | {"category": name.category} for name in document.names),
        "noun_phrases": _noun_phrases(document),
        "chains": _chains(document),
        "clauses": _clauses(document),
        "markers": (placed(document, each) | {"nuclearity": each.nuc or None} for each in document.markers),
        "tree": tree_rows(document),
    }
    return {
        "id": document.source.id or None,
        "language": document.language or None,
        "text": document.text,
        "summary": document.summary.text if document.summary else None,
        "warnings": document.warnings,
        **{name: [{"id": n, **row} for n, row in enumerate(rows, 1)] for name, rows in tables.items()},
    }


def placed(document: Document, span: Span) -> Row:
    return _covering(document, *document.offsets(span))


def _covering(document: Document, begin: int, end: int) -> Row:
    return {"begin": begin, "end": end, "text": document.text[begin:end]}


def _id(index: int) -> int | None:
    return index + 1 if index >= 0 else None


def _paragraphs(document: Document) -> Iterable[Row]:
    for paragraph in document.paragraphs:
        names = "kind", "level", "number", "page", "time", "part", "speaker"
        yield {
            **_covering(document, paragraph.begin, paragraph.end),
            **{name: getattr(paragraph, name) or None for name in names},
            "parent": _id(paragraph.parent),
        }


def _sentences(document: Document) -> Iterable[Row]:
    paragraphs = document.paragraphs_of(document.sentences)
    for sentence, paragraph in zip(document.sentences, paragraphs, strict=True):
        yield placed(document, sentence) | {"paragraph": _id(paragraph) if document.paragraphs else None}


def _tokens(document: Document) -> Iterable[Row]:
    for token, sentence in zip(document.tokens, document.owners(document.sentences), strict=True):
        yield {
            **_covering(document, token.begin, token.end),
            **{name: getattr(token, name) or None for name in ("lemma", "pos", "xpos", "morph", "relation")},
            "head": _id(token.head),
            "sentence": _id(sentence),
        }


def _noun_phrases(document: Document) -> Iterable[Row]:
    chain_of = {mention: index for index, chain in enumerate(document.chains) for mention in chain.mentions}
    links = {link.anaphor: link for link in document.links}
    for index, phrase in enumerate(document.noun_phrases):
        link = links.get(index)
        yield placed(document, phrase) | {
            "head": _id(phrase.head),
            "zero": phrase.zero,
            "chain": _id(chain_of.get(index, -1)),
            "antecedent": link and _id(link.antecedent),
            "confidence": link and link.confidence,
        }


def _chains(document: Document) -> Iterable[Row]:
    for chain in document.chains:
        yield {
            **{name: getattr(chain, name) or None for name in ("name", "category", "gender", "number")},
            "mentions": [
                {"id": _id(m), **placed(document, document.noun_phrases[m])} for m in chain.mentions
            ],
        }


def _clauses(document: Document) -> Iterable[Row]:
    sentence_of, summary = document.owners(document.sentences), document.summary
    kept = set(summary.clauses if summary else ())
    for index, clause in enumerate(document.clauses):
        yield placed(document, clause) | {
            "sentence": _id(sentence_of[clause.start]),
            "continues": _id(clause.continues),
            "score": summary and clause.salience,
            "kept": summary and index in kept,
        }


def tree_rows(document: Document) -> Iterable[Row]:
    """The leaves come first, so a leaf has its clause's id."""
    if tree := document.tree:
        for index, node in enumerate(tree.nodes):
            yield {
                "id": _id(index),
                "first_clause": _id(node.first),
                "last_clause": _id(node.last),
                "nuclearity": node.nuc or None,
                "relation": node.relation or None,
                "left": _id(node.left),
                "right": _id(node.right),
                "parent": _id(tree.parents[index]),
                "is_nucleus": tree.is_nucleus(index),
            }

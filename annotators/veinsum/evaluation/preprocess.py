"""F1 of each preprocessing layer. Units are matched by their offsets, so splitting errors count."""

from collections import Counter
from collections.abc import Hashable, Iterable
from pathlib import Path

from veinsum.core.document import Document, Token
from veinsum.corpora.treebanks import read_treebank
from veinsum.formats.annotations.conllu import to_documents
from veinsum.formats.annotations.gold import gold_document, read_records
from veinsum.preprocess.learned.model import SyntaxModel
from veinsum.preprocess.learned.tagger_parser import CATEGORIES
from veinsum.preprocess.syntax import add_syntax


def read_gold(path: Path) -> list[Document]:
    """From gold JSON Lines, CoNLL-U or IOB."""
    if ".jsonl" in path.suffixes:
        return [gold_document(record) for record in read_records(path) if "words" in record]
    return [document for document, _ in to_documents(read_treebank(path))]


def evaluate(gold: Iterable[Document], model: SyntaxModel) -> dict[str, float]:
    """In percent, for the gold's layers: from raw text, or from its tokens if it has only names."""
    hits: Counter[str] = Counter()
    predicted: Counter[str] = Counter()
    wanted: Counter[str] = Counter()
    for expected in gold:
        found = Document(expected.text, expected.language, expected.paragraphs)
        is_treebank = any(token.pos for token in expected.tokens)
        if not is_treebank:
            found.tokens = [Token(token.begin, token.end, token.form) for token in expected.tokens]
            found.sentences = expected.sentences
        add_syntax(found, model)
        ours = _layers(found)
        for layer, units in _layers(expected).items():
            if is_treebank or layer == "names":
                hits[layer] += len(units & ours[layer])
                predicted[layer] += len(ours[layer])
                wanted[layer] += len(units)
    return {layer: 200 * hits[layer] / (predicted[layer] + count) for layer, count in wanted.items() if count}


def _layers(document: Document) -> dict[str, set[Hashable]]:
    places = [(token.begin, token.end) for token in document.tokens]
    tokens = list(zip(places, document.tokens, strict=True))
    arcs = [(at, places[t.head] if t.head >= 0 else None, t.role) for at, t in tokens if t.relation]
    return {
        "tokens": set(places),
        "sentences": {document.offsets(sentence) for sentence in document.sentences},
        "upos": {(at, token.pos) for at, token in tokens if token.pos},
        "lemma": {(at, token.lemma.lower()) for at, token in tokens if token.lemma},
        "uas": {arc[:2] for arc in arcs},
        "las": set(arcs),
        "names": {(document.offsets(n), n.category) for n in document.names if n.category in CATEGORIES},
    }

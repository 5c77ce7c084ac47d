"""F1 of each preprocessing layer. Units are matched by their offsets, so splitting errors count."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from veinsum.core.document import Document, Token
from veinsum.evaluation.scores import Matches
from veinsum.preprocess.learned.model import SyntaxModel
from veinsum.preprocess.learned.tagger_parser import CATEGORIES
from veinsum.preprocess.syntax import add_syntax


def evaluate(gold: Iterable[Document], model: SyntaxModel) -> dict[str, float]:
    """In percent, for the gold's layers: from raw text, or from its tokens if it has only names."""
    matches: dict[str, Matches] = defaultdict(Matches)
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
                matches[layer] += Matches.of(ours[layer], units)
    return {layer: 100 * each.f1 for layer, each in matches.items() if each.gold}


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

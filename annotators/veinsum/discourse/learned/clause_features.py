"""What the learned score sees of each clause."""

from collections.abc import Iterator

import numpy as np

from veinsum.core.document import Document, Token
from veinsum.discourse.learned.spans import Integers
from veinsum.discourse.levels import UnitOutline

WORD_SLOTS = 10
"""The first slots of a clause hold words, which are its language's own. The others are universal."""
SLOTS = 32

_NOBODY = Token(0, 0, "")
_QUOTES = frozenset("\"“”„«»‚‘’'")
_COMPLEMENTS = ("ccomp", "parataxis", "xcomp", "csubj")
_LINKING_ROLES = {
    "mark": "link",
    "cc": "cc",
    "advmod": "adverb",
    "discourse": "adverb",
    "aux": "aux",
    "cop": "aux",
}
_ROLE_SLOTS = _LINKING_ROLES | {"nsubj": "subject", "expl": "subject", "csubj": "subject", "case": "link"}


def lowest_in(keys: Integers, starts: Integers, stops: Integers) -> Integers:
    """The index of the first least key in each of some ranges."""
    size = len(keys) + 1
    ranked = np.append(keys * size + np.arange(size - 1), 0)
    return np.minimum.reduceat(ranked, np.stack([starts, stops], axis=1).ravel())[::2] % size


class ClauseSyntax:
    """The dependency tree, reduced to one between clauses."""

    def __init__(self, document: Document) -> None:
        tokens, clauses = document.tokens, document.clauses
        heads = np.array([token.head for token in tokens])
        above, depths = np.where(heads < 0, np.arange(len(heads)), heads), (heads >= 0).astype(np.intp)
        for _ in range(6):  # each round doubles the reach
            depths, above = depths + depths[above], above[above]
        self.starts, self.stops = np.array([(clause.start, clause.stop) for clause in clauses]).T
        is_punctuation = np.array([token.pos == "PUNCT" for token in tokens])
        self.tops = lowest_in(depths + 64 * is_punctuation, self.starts, self.stops)
        """Each clause's highest token."""
        self.depths = depths[self.tops]
        self.clause_of = np.array([*document.owners(clauses), -1])
        """For each token, and for -1."""
        own, governors = np.arange(len(clauses)), self.clause_of[heads[self.tops]]
        self.parents = np.where(governors < 0, own, governors)
        """Each clause's governor; a sentence's main clause has itself."""
        self.highest_ahead = own
        """Each clause's highest ancestor that is reached without going to the left of it."""
        for _ in range(4):
            higher = self.parents[self.highest_ahead]
            self.highest_ahead = np.where(higher >= own, higher, self.highest_ahead)


def _shape(token: Token) -> str:
    if token.form in _QUOTES:
        return "quote"
    return token.form[:2] if token.pos in ("PUNCT", "SYM") else token.pos


def clause_features(document: Document, outline: UnitOutline, syntax: ClauseSyntax) -> Iterator[str]:
    """SLOTS names for each clause in turn."""
    tokens, clauses, language = document.tokens, document.clauses, document.language
    markers: dict[int, str] = {}
    for marker in reversed(document.markers):
        markers[int(syntax.clause_of[marker.start])] = marker.kind + marker.nuc
    interrupted = {clause.continues for clause in clauses}
    parents, tops = syntax.parents.tolist(), syntax.tops.tolist()
    for index, clause in enumerate(clauses):
        words, top = tokens[clause.start : clause.stop], tokens[tops[index]]
        governor = tokens[top.head] if top.head >= 0 else _NOBODY
        opening = int(len(words) > 1 and words[0].pos == "PUNCT")
        first, second, third, *_ = *words[opening : opening + 3], _NOBODY, _NOBODY
        before_last, last = (_NOBODY, *words[-2:])[-2:]
        dependents = {
            _ROLE_SLOTS.get(role := word.role, role): word
            for word in reversed(words)
            if word.head == tops[index]
        }
        subject, auxiliary = dependents.get("subject", _NOBODY), dependents.get("aux", _NOBODY)
        verb, person = (top if auxiliary is _NOBODY else auxiliary).features, subject.features
        kind = first.features
        step, role = max(-3, min(parents[index] - index, 3)), top.role
        quotes = sum(word.form in _QUOTES for word in words)
        yield from (
            f"{language} first {first.form.lower()}",
            f"{language} two {first.lemma} {second.lemma}",
            f"{language} top {top.lemma}",
            f"{language} governor {governor.lemma if role in _COMPLEMENTS else ''}",
            f"{language} link {dependents.get('link', _NOBODY).lemma}",
            f"{language} cc {dependents.get('cc', _NOBODY).lemma}",
            f"{language} adverb {dependents.get('adverb', _NOBODY).lemma}",
            f"{language} aux {auxiliary.lemma}",
            f"{language} subject {subject.lemma}",
            f"{language} last {(before_last if last.pos == 'PUNCT' else last).lemma}",
            f"relation {top.relation}",
            f"role {role} {step}",
            f"governor {role} {governor.pos} {step > 0}",
            f"top {top.pos} {top.features.get('VerbForm')}",
            f"verb {verb.get('VerbForm')} {verb.get('Mood')} {verb.get('Tense')}",
            f"subject {subject.pos} {person.get('Person')} {person.get('PronType')}",
            f"has {'link' in dependents} {'cc' in dependents} {'aux' in dependents} {'obj' in dependents}",
            f"first {first.pos} {first.role}",
            f"kind {kind.get('PronType')} {kind.get('Definite')} {first.form[:1].isupper()}",
            f"second {_shape(second)} {second.role}",
            f"third {_shape(third)}",
            f"opening {_shape(words[0]) if opening else first.form[:1].isdigit()}",
            f"last {_shape(last)}",
            f"before last {_shape(before_last)}",
            f"last role {(before_last if last.pos == 'PUNCT' else last).role}",
            f"quotes {min(quotes, 3)}",
            f"length {(len(words) ** 2).bit_length()}",
            f"marker {markers.get(index)}",
            f"parts {clause.continues >= 0} {index in interrupted}",
            f"paragraph {outline.paragraph_kinds[index]}",
            f"names {min(sum(word.pos == 'PROPN' for word in words) * 4 // len(words), 2)}",
            f"numbers {any(word.pos == 'NUM' for word in words)}",
        )

"""The default method: everything about a text that does not depend on the length or focus asked for."""

from functools import cached_property
from math import ceil

import numpy as np

from veinsum.summary.learned.context import tie_sentences
from veinsum.summary.learned.debris import bar_debris, headline
from veinsum.summary.learned.features import Features
from veinsum.summary.learned.pieces import CORE, split_sentences
from veinsum.summary.learned.references import tie_references
from veinsum.summary.learned.salience import SalienceModel
from veinsum.summary.learned.terms import Terms
from veinsum.summary.stand_ins import StandIns

_DOUBT = 2.0
"""The salience that a piece loses by pointing at something that does not come along."""
_ASIDE = 0.4
"""What an aside loses, so that its words go to another statement unless it is clearly the better."""
_BREVITY = 3.0
"""Over its length, what a sentence loses: "Hank looked at Joe" is dense in names, but tells little."""
_REGION = 2500
"""Words. A longer part is divided into regions, so that a summary covers it throughout."""


class Plan:
    def __init__(self, stand_ins: StandIns, whole_sentences: bool) -> None:
        self.outline = outline = stand_ins.outline
        self.pieces = split_sentences(outline, whole_sentences)
        bar_debris(outline, self.pieces)
        self.connectives = tie_sentences(outline, self.pieces)
        tie_references(stand_ins.mentions, self.pieces, stand_ins.of_mention)
        self.terms = Terms(outline)
        self.features = Features(outline, self.pieces, self.terms)
        self.sizes = [piece.size for piece in self.pieces.all]
        for stand_in in stand_ins.of_mention.values():
            added = stand_in.words.count(" ") + 1 - (stand_in.stop - stand_in.start)
            self.sizes[self.pieces.of_token[stand_in.start]] += added // 2  # only some are made
        for connective in self.connectives.values():
            self.sizes[self.pieces.of_token[connective.start]] -= len(connective)  # most are dropped
        self.sizes = [max(size, 0) for size in self.sizes]

    def rank(self, model: SalienceModel) -> None:
        term_weights, salience = model.score(self.features)
        self.salience = salience - _DOUBT * np.array([piece.doubt for piece in self.pieces.all])
        self.salience -= _ASIDE * np.array([piece.kind != CORE for piece in self.pieces.all])
        self.salience -= _BREVITY / (self.features.lengths[self.features.sentence_of_piece] + 2)
        pieces, terms = self.terms.distinct(self.features.piece_of[self.terms.tokens])
        weights = np.sqrt(term_weights[terms])
        shares = weights / np.bincount(pieces, weights)[pieces]
        self.piece_terms: list[list[tuple[int, float]]] = [[] for _ in self.pieces.all]
        for piece, term, share in zip(pieces.tolist(), terms.tolist(), shares.tolist(), strict=True):
            self.piece_terms[piece].append((term, share))

    def clause_salience(self) -> list[float]:
        features, clauses = self.features, np.maximum(self.outline.clause_of, 0)
        totals = np.bincount(clauses, self.salience[features.piece_of] * features.is_word)
        means = totals / np.maximum(np.bincount(clauses, features.is_word), 1)
        return (1 / (1 + np.exp(-2 * means))).round(3).tolist()

    @cached_property
    def regions(self) -> list[int]:
        features, parts = self.features, self.terms.part_of
        within = (features.place * np.ceil(features.part_words / _REGION)).astype(np.intp)
        return (parts * ceil(features.part_words.max() / _REGION + 1) + within)[
            features.sentence_of_piece
        ].tolist()

    @cached_property
    def parts(self) -> list[list[int]]:
        """The cores of each part."""
        parts: list[list[int]] = [[] for _ in range(self.terms.part_of[-1] + 1)]
        for part, core in zip(self.terms.part_of.tolist(), self.pieces.cores, strict=True):
            parts[part].append(core)
        return parts

    @cached_property
    def headline(self) -> list[int]:
        """The pieces of the text's own title."""
        sentence = headline(self.outline)
        return [self.pieces.cores[sentence]] if sentence >= 0 and len(self.parts) <= 2 else []

    @cached_property
    def findings(self) -> list[int]:
        """The sentences in which a paper states what it found."""
        outline = self.outline
        cued = [s for s, line in enumerate(outline.lines) if outline.cues.findings.occur_in(line)]
        return [self.pieces.cores[s] for s in cued if outline.enclosures.quotation_at(outline.roots[s]) < 0]

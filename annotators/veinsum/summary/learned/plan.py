"""The default method's view of a text's form: its pieces, their needs and ties, and their features."""

from functools import cached_property
from itertools import chain
from math import ceil

import numpy as np

from veinsum.core.document import Document
from veinsum.summary.learned.features import Columns, Features
from veinsum.summary.learned.form.context import tie_sentences
from veinsum.summary.learned.form.debris import bar_debris
from veinsum.summary.learned.form.pieces import BRACKET, Role, split_sentences
from veinsum.summary.learned.form.references import tie_references
from veinsum.summary.learned.form.sections import Sections
from veinsum.summary.learned.inputs import ReadingInputs
from veinsum.summary.learned.sentence_features import reading_inputs
from veinsum.summary.learned.terms import Terms
from veinsum.summary.mentions import Mentions
from veinsum.summary.outline import Outline
from veinsum.summary.stand_ins import StandIns

_REGION = 2500
"""Words. A longer part is divided into regions, so that a summary covers it throughout."""


class Plan:
    def __init__(self, stand_ins: StandIns, whole_sentences: bool = False) -> None:
        self.outline = outline = stand_ins.outline
        self.stand_ins = stand_ins
        self.sections = Sections(outline)
        self.pieces = pieces = split_sentences(outline, whole_sentences)
        bar_debris(outline, self.sections, pieces)
        self.items = self.sections.add_needs(pieces)
        self.connectives = tie_sentences(outline, pieces)
        tie_references(stand_ins.mentions, pieces, stand_ins.of_mention)
        for tie in pieces.ties:
            self._bind(*tie)
        self.terms = Terms(outline)
        self.features = Features(outline, pieces, self.terms)

    def _bind(self, sentence: int, other: int, role: Role) -> None:
        """Some ties are certain enough to be needs. The reading model weighs the others."""
        pieces = self.pieces
        if self._is_certain(sentence, role):
            for needed in pieces.of_sentence(other):
                if pieces.all[needed].kind != BRACKET:
                    pieces.require(pieces.cores[sentence], needed, role)
        if role == Role.DENIAL:
            pieces.require(pieces.cores[other], pieces.cores[sentence], "what it takes back")

    def _is_certain(self, sentence: int, role: Role) -> bool:
        outline = self.outline
        line, first = outline.lines[sentence], outline.words[sentence][0]
        match role:
            case Role.SEQUEL:
                return sentence not in self.items
            case Role.SPEAKER:
                return outline.enclosures.quotation_at(first) >= 0
            case Role.QUESTION:
                return outline.cues.sequels.opening(line) > 0
            case Role.REFERENT:
                return outline.cues.demonstratives.opening(line) > 0 and outline.roles[first] == "nsubj"
        return role == Role.DENIAL

    @classmethod
    def of(cls, document: Document) -> Plan:
        return cls(StandIns(Mentions(Outline(document))))

    def only_introduces(self, sentence: int) -> bool:
        """Whether a sentence is unfinished without the items of its list."""
        return sentence in self.items and not self.outline.ending(sentence).endswith((".", "!", "?"))

    def inputs(self, of_pieces: Columns) -> tuple[ReadingInputs, dict[str, list[str]]]:
        replaceable = {self.outline.sentence_of[each.start] for each in self.stand_ins.of_mention.values()}
        return reading_inputs(self.features, of_pieces, self.sections, replaceable)

    @cached_property
    def sizes(self) -> list[int]:
        """Each piece's words, as near as can be said before it is known what else the summary has."""
        sizes = [piece.size for piece in self.pieces.all]
        for stand_in in self.stand_ins.of_mention.values():
            added = stand_in.words.count(" ") + 1 - (stand_in.stop - stand_in.start)
            sizes[self.pieces.of_token[stand_in.start]] += added // 2  # only some are made
        for token in chain(self.outline.unspoken, *self.connectives.values()):
            sizes[self.pieces.of_token[token]] -= self.outline.word_counts[token]
        return [max(size, 0) for size in sizes]

    @cached_property
    def regions(self) -> list[int]:
        """By sentence."""
        features, parts = self.features, self.terms.part_of
        within = (features.place * np.ceil(features.part_words / _REGION)).astype(np.intp)
        return (parts * ceil(features.part_words.max() / _REGION + 1) + within).tolist()

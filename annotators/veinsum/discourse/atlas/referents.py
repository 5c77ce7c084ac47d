"""Who is mentioned in each clause, as the heuristics need it."""

from collections.abc import Container, Iterable, Mapping
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from veinsum.core.document import Document, NounPhrase
from veinsum.discourse.atlas.centering import Transition, transitions
from veinsum.pipeline.markers import is_punctuation

ROLE_RANKS = {"nsubj": 0, "obj": 1, "iobj": 2, "": 0}
"""Centers rank by grammatical role, and then by position."""


class PlacementScores(NamedTuple):
    """For an anaphor whose antecedent is in the paper's case A, B or C."""

    direct: float
    indirect: float
    pragmatic: float


class Anaphor(NamedTuple):
    entity: int
    antecedent_clause: int
    scores: PlacementScores

    def score(self, previous: Container[int], domain: Container[int]) -> float:
        """Given the entities of the previous clause on the vein, and of the whole vein before it."""
        return self.scores[0 if self.entity in previous else 1 if self.entity in domain else 2]


class Referents:
    """An entity is a chain, or a noun phrase that is in none. Nothing is computed until it is asked for."""

    def __init__(self, document: Document, placement_scores: Mapping[str, PlacementScores]) -> None:
        """`placement_scores` has the keys PRON, PROPN and NOUN."""
        self.document, self.placement_scores = document, placement_scores
        self._reaching_out: dict[tuple[int, int], list[Anaphor]] = {}
        self._transitions: dict[tuple[int, ...], Transition] = {}

    @cached_property
    def _mentions(self) -> list[dict[int, NounPhrase]]:
        """For each clause, the most salient mention of each entity, the most salient first."""
        document = self.document
        clause_of = document.owners(document.clauses)
        entity_of = {mention: chain.mentions[0] for chain in document.chains for mention in chain.mentions}
        mentions: list[dict[int, NounPhrase]] = [{} for _ in document.clauses]
        for index, phrase in sorted(enumerate(document.noun_phrases), key=lambda pair: self._rank(pair[1])):
            if clause_of[phrase.head] >= 0:
                mentions[clause_of[phrase.head]].setdefault(entity_of.get(index, index), phrase)
        return mentions

    def _rank(self, phrase: NounPhrase) -> int:
        return 0 if phrase.zero else ROLE_RANKS.get(self.document.tokens[phrase.head].role, len(ROLE_RANKS))

    @cached_property
    def centers(self) -> list[list[int]]:
        return [list(mentions) for mentions in self._mentions]

    @cached_property
    def anaphors(self) -> list[list[Anaphor]]:
        anaphors: list[list[Anaphor]] = []
        last_seen: dict[int, int] = {}
        for clause, mentions in enumerate(self._mentions):
            known = [(entity, phrase) for entity, phrase in mentions.items() if entity in last_seen]
            anaphors.append([Anaphor(e, last_seen[e], self._scores(phrase)) for e, phrase in known])
            last_seen.update(dict.fromkeys(mentions, clause))
        return anaphors

    def _scores(self, phrase: NounPhrase) -> PlacementScores:
        pos = self.document.tokens[phrase.head].pos
        kind = "PRON" if phrase.zero or pos == "DET" else pos
        return self.placement_scores.get(kind, self.placement_scores["NOUN"])

    @cached_property
    def words_before(self) -> list[int]:
        """A clause of punctuation alone counts as one word."""
        tokens = self.document.tokens
        counts = (
            sum(not is_punctuation(tokens[i]) for i in clause.indices) for clause in self.document.clauses
        )
        return [0, *accumulate(count or 1 for count in counts)]

    def entities(self, clauses: Iterable[int]) -> set[int]:
        return {entity for clause in clauses for entity in self.centers[clause]}

    def transition(self, *clauses: int) -> Transition:
        """To the last of some clauses, read one after another."""
        if clauses not in self._transitions:
            self._transitions[clauses] = transitions([self.centers[clause] for clause in clauses])[-1]
        return self._transitions[clauses]

    def reaching_out(self, first: int, last: int) -> list[Anaphor]:
        """The anaphors of some clauses whose antecedents lie before them all."""
        if (first, last) not in self._reaching_out:
            self._reaching_out[first, last] = [
                anaphor
                for anaphors in self.anaphors[first : last + 1]
                for anaphor in anaphors
                if anaphor.antecedent_clause < first
            ]
        return self._reaching_out[first, last]

"""What the models make of a planned text: each piece's value, and each sentence's risks."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from veinsum.core.resources import data_folder, resource
from veinsum.summary.learned.form.pieces import CORE, Role, Tie
from veinsum.summary.learned.plan import Plan
from veinsum.summary.learned.reading import Reading, read
from veinsum.summary.learned.salience import Salience, SalienceModel
from veinsum.summary.mentions import is_pronoun

_RANK_SHARE = 0.4
"""Of the reading labels' part in a value, how much goes by the place in an ideal extract."""
_SUMMARIES_WEIGHT = 0.5
"""What a standard deviation of worth to people's summaries adds to a value."""
_ASIDE = 0.35
"""What an aside loses, so that its words go to another statement unless it is clearly the better."""
_UNEXPLAINED_PRONOUN = 0.85
"""The least chance to dangle of a sentence that opens on a pronoun for which nothing can stand in."""
_NAMED = 0.3
"""The share of that chance which is left when a name can stand in."""
_SAME_AS_HEADLINE = 0.75
"""The share of the headline's terms at which a sentence repeats it."""
_NEGLIGIBLE = 0.03


@dataclass(slots=True)
class Risk:
    """The chance that a sentence dangles or misleads, unless one of some others comes along."""

    chance: float
    misleads: bool
    menders: list[tuple[int, float]]
    """Sentences, each with the chance that it is the one needed, the likeliest first."""

    @property
    def role(self) -> Role:
        return Role.QUALIFICATION if self.misleads else Role.FIRST_MENTION


class Judgement:
    def __init__(self, plan: Plan, salience: Salience, reading: Reading, own_salience: bool = False) -> None:
        """With `own_salience`, a user's model alone says what matters."""
        self.plan, self._salience, self._reading = plan, salience, reading
        self.own_salience = own_salience
        features, pieces = plan.features, plan.pieces
        sentences = features.sentence_of_piece
        self.debris: list[float] = reading.chance("debris").tolist()
        points = reading.chance("point") + 1e-9
        for echo in self.echoes[:1]:
            points[pieces.all[echo].sentence] += points[plan.sections.headline]
        # Every text has a chief point, also one in which no sentence stands out.
        self.points: list[float] = (points / points.sum() * (not own_salience)).tolist()
        """For each sentence, the chance that it tells the text's chief point best."""
        if own_salience:
            values = 0.3 + 0.25 * salience.of_pieces
        else:
            labelled = _RANK_SHARE * reading.chance("rank") + (1 - _RANK_SHARE) * reading.chance("ideal")
            of_cores = salience.of_pieces[pieces.cores]
            worth = salience.of_pieces + ((reading.worth - of_cores) / 2)[sentences]
            values = labelled[sentences] + _SUMMARIES_WEIGHT * (worth + 1)
        self.values: NDArray = values - _ASIDE * np.array([piece.kind != CORE for piece in pieces.all])
        """For each piece, what one of its words is worth: about its chance to be in an ideal extract."""
        self._risks: dict[int, list[Risk]] = {}

    def risks(self, sentence: int) -> list[Risk]:
        if sentence not in self._risks:
            risks = (self._risk(sentence, column) for column in (0, 1))
            self._risks[sentence] = [
                risk for risk in risks if risk.chance > _NEGLIGIBLE / (1 + 2 * risk.misleads)
            ]
        return self._risks[sentence]

    @cached_property
    def _chances(self) -> list[list[float]]:
        dangles = self._reading.chance("dangles")
        leaning = [tie.sentence for tie in self.plan.pieces.ties if self._opens_on_pronoun(tie)]
        dangles[leaning] = np.maximum(dangles[leaning], _UNEXPLAINED_PRONOUN)
        outline, stand_ins = self.plan.outline, self.plan.stand_ins
        for mention in filter(stand_ins.mentions.is_pronominal, stand_ins.of_mention):
            sentence = outline.sentence_of[head := stand_ins.mentions.head(mention)]
            dangles[sentence] *= _NAMED if head - outline.words[sentence][0] < 3 else 1
        return np.column_stack([dangles, self._reading.chance("misleads")]).tolist()

    def _opens_on_pronoun(self, tie: Tie) -> bool:
        outline = self.plan.outline
        return tie.role == Role.NOUN and is_pronoun(outline.tokens[outline.words[tie.sentence][0]])

    def _risk(self, sentence: int, column: int) -> Risk:
        """A sentence needs no heading of another section, nor one that it repeats: that risk is none."""
        chance, plan = self._chances[sentence][column], self.plan
        others, shares = self._reading.candidates[sentence], self._reading.pointers[sentence, :, column]
        is_echo = plan.pieces.cores[sentence] in self.echoes
        headings = () if is_echo else (0, *plan.sections.above(sentence))
        menders, possible = [], 1.0
        for other, share in zip(others.tolist(), shares.tolist(), strict=True):
            if other >= 0 and share > _NEGLIGIBLE:
                if plan.outline.kinds[other] != "heading" or other in headings:
                    menders.append((other, share))
                else:
                    possible -= share
        total = sum(share for _, share in menders)
        menders = [(other, share / total) for other, share in sorted(menders, key=lambda each: -each[1])]
        return Risk(chance * possible, bool(column), menders)

    @cached_property
    def piece_terms(self) -> list[list[tuple[int, float]]]:
        """Each term of each piece, with its share of their weight."""
        plan = self.plan
        pieces, terms = plan.terms.distinct(plan.features.piece_of[plan.terms.tokens])
        weights = np.sqrt(self._salience.term_weights[terms])
        shares = weights / np.bincount(pieces, weights)[pieces]
        found: list[list[tuple[int, float]]] = [[] for _ in plan.pieces.all]
        for piece, term, share in zip(pieces.tolist(), terms.tolist(), shares.tolist(), strict=True):
            found[piece].append((term, share))
        return found

    @cached_property
    def echoes(self) -> list[int]:
        """The cores that say what the headline says, and little more."""
        cores, headline = self.plan.pieces.cores, self.plan.sections.headline
        if headline < 0 or len(terms := dict(self.piece_terms[cores[headline]])) <= 2:
            return []
        return [
            core
            for core in cores[headline + 1 :]
            if len(own := self.piece_terms[core]) <= 2 * len(terms)
            and sum(terms.get(term, 0) for term, _ in own) >= _SAME_AS_HEADLINE
        ]

    def clause_salience(self) -> list[float]:
        """From 0 to 1."""
        features, clauses = self.plan.features, np.maximum(self.plan.outline.clause_of, 0)
        totals = np.bincount(clauses, self.values[features.piece_of] * features.is_word)
        means = totals / np.maximum(np.bincount(clauses, features.is_word), 1)
        return (0.5 + 0.5 * np.tanh(2 * means - 1)).round(3).tolist()


def judge(plan: Plan, own_model: Path | None, encoded: bool) -> Judgement:
    """Runs the models. `own_model` is a salience model that a user trained."""
    document = plan.outline.document
    bundled = data_folder("resources") / "common/summary/salience"
    chosen = own_model or resource(document.language, "summary/salience")
    salience, is_own = SalienceModel.load(chosen).score(plan.features), chosen != bundled
    # The reading model's inputs rest on the term weights that it was trained with.
    columns = (SalienceModel.load(bundled).score(plan.features) if is_own else salience).columns
    folder = resource(document.language, "summary/reading" if encoded else "summary/reading-fast")
    return Judgement(plan, salience, read(folder, document, *plan.inputs(columns)), is_own)

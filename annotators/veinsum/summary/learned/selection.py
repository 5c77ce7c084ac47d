"""A summary as it grows: what it holds, and what a further piece would add or risk."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import islice
from math import inf

from veinsum.summary.learned.form.pieces import BRACKET, CORE, Role
from veinsum.summary.learned.judgement import Judgement, Risk

POINT, DANGLING, MISLEADING, DEBRIS = 3.5, 0.8, 1.0, 1.2
"""What telling the chief point is worth and what each fault costs, in summaries full of ideal words."""
MOST_DANGLING, MOST_MISLEADING, MOST_DEBRIS = 0.18, 0.12, 0.4
"""The chances of a fault above which a sentence stays out, whatever it is worth."""
LIKELY_MISLEADING = 0.3
"""The chance to mislead above which a sentence stays out even if nothing else can be had."""
REDUNDANCY = 1.0
"""The value that a piece loses when the summary has all its terms. Sharing some costs little."""
CROWDING = 0.25
"""The value that a piece loses when its region of the text has had its share of the room."""
_SENTENCE_COST = 1.0
"""In ideal words, so that fragments do not fill the room."""
_SHORT_SUMMARY = 100
"""Words. In a longer summary a fault costs no more than in this one."""
_LARGEST_BUNDLE, _LONGEST_CHAIN = 16, 4
_STUMP = 0.55
FULL = 0.85
"""The share of the room to fill where sound text allows."""
SHORTFALL = 1.5
"""What each word below that share costs."""
REPEATS = 0.9
"""The share of a piece's terms at which it only repeats the summary."""

Bundle = dict[int, tuple[int, str]]
"""Pieces, each with the one that needs it (or itself) and in what role."""


@dataclass
class Brief:
    """What one summary is asked for."""

    judgement: Judgement
    room: float
    sizes: Sequence[float]
    """By piece, as are `values`."""
    values: Sequence[float]
    points: Sequence[float]
    """By sentence, as are `regions`. Both are empty where the summary has a focus."""
    regions: Sequence[int]
    bars: Mapping[int, str] = field(default_factory=dict)
    """Pieces that this summary must not have, and why."""
    headings: bool = False
    """Whether every sentence comes with its heading."""
    most_misleading: float = MOST_MISLEADING
    most_dangling: float = MOST_DANGLING
    most_debris: float = MOST_DEBRIS

    def lenient(self) -> Brief:
        """For when nothing sound fits, or the answer to a question does not."""
        return replace(self, most_dangling=1, most_misleading=LIKELY_MISLEADING)


class Selection:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.judgement, self.plan = brief, brief.judgement, brief.judgement.plan
        self.pieces = self.plan.pieces
        self.kept: Bundle = {}
        self.sentences: set[int] = set()
        self.size = self.merit = 0.0
        self._stake = min(brief.room, _SHORT_SUMMARY)
        self._said: dict[int, list[tuple[int, float]]] = {}
        """For each term in the summary, the last few longer pieces that have it, with its share there."""
        self._lines: set[str] = set()
        """Terms are counted apart in each part of a text, so they miss a sentence that two parts share."""
        self._relief: dict[int, float] = {}
        """For a sentence, how much of the kept sentences' faults it would mend."""
        self._spent: dict[int, float] = {}
        words: dict[int, float] = defaultdict(float)
        for region, length in zip(brief.regions, self.plan.features.lengths, strict=False):
            words[region] += float(length)
        total = sum((count + 1) ** 0.5 for count in words.values())
        self._shares = {region: brief.room * (count + 1) ** 0.5 / total for region, count in words.items()}

    @property
    def worth(self) -> float:
        """Its merit, less what it costs to leave the room unfilled."""
        return self.merit - SHORTFALL * max(FULL * self.brief.room - self.size, 0)

    def copy(self) -> Selection:
        twin = copy(self)
        for name in "kept", "sentences", "_said", "_lines", "_relief", "_spent":
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def bar(self, piece: int) -> str:
        return self.brief.bars.get(piece) or self.pieces.all[piece].bar

    def size_of(self, pieces: Iterable[int]) -> float:
        return sum(map(self.brief.sizes.__getitem__, pieces))

    def whole(self, sentence: int, needer: int, role: str, brackets: bool = False) -> Bundle:
        """What another sentence points at may lie in any clause of this one."""
        pieces = self.pieces.all
        return {
            number: (needer, role)
            for number in self.pieces.of_sentence(sentence)
            if pieces[number].kind == CORE
            or (not self.bar(number) and (brackets or pieces[number].kind != BRACKET))
        }

    def closure(self, seeds: Bundle) -> Bundle | None:
        """Some pieces with all that they must have and the summary lacks; None if any of that is barred."""
        bundle = {piece: need for piece, need in seeds.items() if piece not in self.kept}
        pending, limit = list(bundle), len(bundle) + _LARGEST_BUNDLE
        for needer in pending:
            if self.bar(needer) or len(pending) > limit:
                return None
            for needed, role in self._needs(needer).items():
                if needed not in bundle and needed not in self.kept:
                    bundle[needed] = needer, role
                    pending.append(needed)
        return bundle

    def _needs(self, number: int) -> Mapping[int, str]:
        piece = self.pieces.all[number]
        if self.brief.headings and self.plan.outline.kinds[piece.sentence] != "heading":
            heading = self.plan.sections.headings[piece.sentence]
            if heading not in (-1, self.plan.sections.headline) and not self.bar(self.pieces.cores[heading]):
                return {self.pieces.cores[heading]: Role.HEADING} | piece.needs
        return piece.needs

    def bundles(self, seeds: Bundle, room: float) -> Iterator[Bundle]:
        """The sound ways to add some pieces: alone, then with more and more of what they may need."""
        for _ in range(_LONGEST_CHAIN):
            bundle = self.closure(seeds)
            if bundle and (rest := self._rest_of_menders(bundle)):
                bundle = self.closure(rest | bundle)
            if not bundle or self.size_of(bundle) > room:
                return
            added = self._new_sentences(bundle)
            if any(
                self.judgement.debris[s] > self.brief.most_debris
                and bundle[self.pieces.cores[s]][1] != Role.HEADING
                for s in added
            ):
                return
            faults = self._faults(added)
            if not any(self._is_unsound(risk, left) for left, _, risk in faults):
                yield bundle
            mendable = [
                (self._cost(risk, left) + self._is_unsound(risk, left), sentence, other, risk.role)
                for left, sentence, risk in faults
                if left > 0.1 / (1 + 2 * risk.misleads) and (other := self._mender(risk, added)) >= 0
            ]
            if not mendable:
                return
            _, sentence, other, role = max(mendable)
            seeds = bundle | self.whole(other, self.pieces.cores[sentence], role) | bundle

    def _rest_of_menders(self, bundle: Bundle) -> Bundle:
        """What a new sentence points at may lie in a clause that was cut from a kept sentence."""
        rest: Bundle = {}
        for sentence in self._new_sentences(bundle):
            for risk in self.judgement.risks(sentence):
                for other, share in risk.menders:
                    if other in self.sentences and self._is_unsound(risk, 2 * share * risk.chance):
                        rest |= self.whole(other, self.pieces.cores[sentence], risk.role)
        return rest

    def _new_sentences(self, bundle: Bundle) -> list[int]:
        return [piece.sentence for number in bundle if (piece := self.pieces.all[number]).kind == CORE]

    def _faults(self, added: Sequence[int]) -> list[tuple[float, int, Risk]]:
        """The chance that is left of each risk of some sentences, once they are in the summary."""
        kept = self.sentences
        return [
            (
                risk.chance
                * (1 - sum(share for other, share in risk.menders if other in kept or other in added)),
                sentence,
                risk,
            )
            for sentence in added
            for risk in self.judgement.risks(sentence)
        ]

    def _mender(self, risk: Risk, added: Sequence[int]) -> int:
        absent = (other for other, _ in risk.menders if other not in self.sentences and other not in added)
        return next((other for other in absent if self._can_mend(other)), -1)

    def _can_mend(self, sentence: int) -> bool:
        """A list's introduction comes only with an item."""
        return not self.bar(self.pieces.cores[sentence]) and not self.plan.only_introduces(sentence)

    def _is_unsound(self, risk: Risk, left: float) -> bool:
        return left > (self.brief.most_misleading if risk.misleads else self.brief.most_dangling)

    def _cost(self, risk: Risk, left: float) -> float:
        """Where more dangling is tolerated, it also costs less."""
        return left * (MISLEADING if risk.misleads else DANGLING * MOST_DANGLING / self.brief.most_dangling)

    def unmet(self, sentence: int) -> tuple[int, Risk] | None:
        """The sentence without which another may not be added, if there is one."""
        for left, _, risk in reversed(self._faults([sentence])):
            if self._is_unsound(risk, left):
                return next((other for other, _ in risk.menders if other not in self.sentences), -1), risk
        return None

    def repetition(self, piece: int) -> float:
        """The share of a piece that the summary has, or of a kept piece that this one holds."""
        sentence = self.pieces.all[piece].sentence
        if sentence not in self.sentences and self.plan.outline.lines[sentence] in self._lines:
            return 1.0
        said, held = 0.0, defaultdict[int, float](float)
        for term, share in self.judgement.piece_terms[piece]:
            if term in self._said:
                said += share
                for other, share_there in self._said[term]:
                    held[other] += share_there
        return max([said, *held.values()])

    def gain(self, bundle: Bundle) -> float:
        """What some pieces add, in ideal words, given what the summary has."""
        brief, added = self.brief, self._new_sentences(bundle)
        total = -_SENTENCE_COST * len(added)
        for piece in bundle:
            value = brief.values[piece] - REDUNDANCY * self.repetition(piece) ** 6
            if len(self._shares) > 1:
                region = brief.regions[self.pieces.all[piece].sentence]
                value -= CROWDING * min(self._spent.get(region, 0) / self._shares[region], 2)
            total += brief.sizes[piece] * value
        stakes = sum(
            self._relief.get(sentence, 0) - DEBRIS * self.judgement.debris[sentence] for sentence in added
        )
        stakes -= sum(self._cost(risk, left) for left, _, risk in self._faults(added))
        if brief.points:
            stakes += POINT * sum(self._point(sentence, bundle) for sentence in added)
        return total + self._stake * stakes

    def _point(self, sentence: int, bundle: Bundle) -> float:
        """A sentence that has lost most of its words may have lost its point with them."""
        pieces = self.pieces.of_sentence(sentence)
        is_stump = len(pieces) > 1 and self.size_of(filter(bundle.get, pieces)) < _STUMP * self.size_of(
            pieces
        )
        return self.brief.points[sentence] * (0.3 if is_stump else 1)

    def keep(self, bundle: Bundle) -> None:
        brief = self.brief
        self.merit += self.gain(bundle)
        for sentence in self._new_sentences(bundle):
            self.sentences.add(sentence)
            self._lines.add(self.plan.outline.lines[sentence])
            for risk in self.judgement.risks(sentence):
                for other, share in risk.menders:
                    self._relief[other] = self._relief.get(other, 0) + self._cost(risk, risk.chance * share)
        self.kept.update(bundle)
        for piece in bundle:
            self.size += brief.sizes[piece]
            if brief.regions:
                region = brief.regions[self.pieces.all[piece].sentence]
                self._spent[region] = self._spent.get(region, 0) + brief.sizes[piece]
            terms = self.judgement.piece_terms[piece]
            for term, share in terms:
                self._said[term] = self._said.get(term, [])[-2:] + [(piece, share)] * (len(terms) >= 5)

    def offer(self, piece: int, room: float = inf) -> tuple[float, Bundle] | None:
        """The best sound bundle for a piece that fits, with its gain for each word."""
        room = min(room, self.brief.room - self.size)
        if piece in self.kept or self.brief.sizes[piece] > room:
            return None
        sentence, forms = self.pieces.all[piece].sentence, [{piece: (piece, "")}]
        if self.brief.points and self._point(sentence, forms[0]) < self.brief.points[sentence] - 0.02:
            forms.append(self.whole(sentence, piece, ""))
        # A summary with a focus strays from it only as far as it must.
        most = None if self.brief.points else 1
        bundles = (bundle for seeds in forms for bundle in islice(self.bundles(seeds, room), most))
        offers = ((self.gain(bundle) / (self.size_of(bundle) + 1), bundle) for bundle in bundles)
        return max(offers, key=lambda offer: offer[0], default=None)

    def keep_best(self, pieces: Iterable[int], room: float = inf) -> None:
        if offers := [offer for piece in pieces if (offer := self.offer(piece, room))]:
            self.keep(max(offers, key=lambda offer: offer[0])[1])

    def fill(self, pieces: Sequence[int], least: float = 0.0, full: float = 1.0) -> None:
        """Add the best offer while it gains more than `least` a word, up to a share of the room.

        Gains mostly fall as the summary grows, so only the best offer is reckoned again.
        """
        queue: list[tuple[float, int]] = []
        offered = set(pieces)

        def enqueue(pieces: Iterable[int]) -> None:
            for piece in pieces:
                if (offer := self.offer(piece)) and offer[0] > least:
                    heapq.heappush(queue, (-offer[0], piece))

        if self.size < full * self.brief.room:
            enqueue(pieces)
        while queue and self.size < full * self.brief.room:
            promised, piece = heapq.heappop(queue)
            if not (offer := self.offer(piece)) or offer[0] <= least or self.repetition(piece) > REPEATS:
                continue
            if offer[0] < -promised - 0.005:
                heapq.heappush(queue, (-offer[0], piece))
                continue
            self.keep(offer[1])
            enqueue(sorted(offered.intersection(self._around(offer[1]))))

    def top_up(self, pieces: Sequence[int]) -> None:
        """Fill most of the room, even with pieces that add little, as long as they are sound and new."""
        if self.size < FULL * self.brief.room:
            self.fill(pieces, -inf, FULL)

    def _around(self, bundle: Bundle) -> Iterator[int]:
        """The pieces that may have become cheaper, as the bundle holds what they need."""
        cores = self.pieces.cores
        for sentence in self._new_sentences(bundle):
            yield from self.pieces.of_sentence(sentence)
            yield from cores[max(sentence - 2, 0) : sentence + 4]
            yield from (cores[item] for item in self.plan.items.get(sentence, ())[:50])

"""The segmentation algorithm of Table 6: one boundary between each two verbs that are not a compound."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from veinsum.clauses.atlas.model import MarkerModel, Phrase
from veinsum.clauses.atlas.tags import Context, TaggedSentence, Tagging
from veinsum.clauses.learned.links import MAX_INTERRUPTION, Pair, join
from veinsum.clauses.tiling import prose_sentences, tile
from veinsum.core.document import Document, Span

UNLIKELY, WELL_ATTESTED = 0.2, 200
"""A marker no more probable than UNLIKELY yields to an unmarked boundary of weight WELL_ATTESTED."""


class Boundary(NamedTuple):
    first_word: int
    probability: float = 0.0
    """How probable it is that its words act as a marker here."""


class MarkerChoice(NamedTuple):
    """How a marker is chosen: the annotator's parameters of the same names."""

    marker_entropy: bool = True
    negative_markers: bool = True
    matching_factor: int = 10
    min_frequency: int = 1


@dataclass(frozen=True)
class Segmenter:
    model: MarkerModel
    tagging: Tagging
    search: MarkerChoice

    def segment(self, document: Document) -> None:
        sentences = prose_sentences(document)
        self.tagging.check(document, sentences)
        first_words, links = [], []
        for span in sentences:
            sentence = TaggedSentence(document, span, self.tagging)
            boundaries = self.boundaries(sentence)
            starts = [span.start, *(span.start + each.first_word for each in boundaries)]
            first_words += starts[1:]
            links += [(starts[a], starts[b]) for a, b in self.interrupted_parts(sentence, boundaries)]
        document.clauses = tile(document, first_words)
        clause_of = document.owners(document.clauses)
        join(document.clauses, [(clause_of[earlier], clause_of[later]) for earlier, later in links])

    def boundaries(self, sentence: TaggedSentence) -> list[Boundary]:
        pairs = list(pairwise(sentence.verbs))
        if not pairs:
            return []
        compound = self.model.verb_model.scores([sentence.verb_features(*pair) for pair in pairs])[:, 0] > 0
        found = [
            boundary
            for pair, is_compound in zip(pairs, compound, strict=True)
            if not is_compound and (boundary := self.search_between(sentence, *pair))
        ]
        # No verb stands before a clause that interrupts the subject, so the paper's search misses its start.
        opening = self.best_marker(sentence, sentence.next_word(0), sentence.verbs[0])
        if (
            opening
            and opening.probability > 0.5
            and any(a == 0 for a, _ in self.interrupted_parts(sentence, [opening, *found]))
        ):
            return [opening, *found]
        return found

    def interrupted_parts(self, sentence: TaggedSentence, boundaries: Sequence[Boundary]) -> Iterator[Pair]:
        """A clause that opens with its verb resumes the nearest one that still waits for a verb.

        One waits if it has no verb, or ends in a marker and a comma, as `text which,` does in Example 16.
        """
        starts = [0, *(each.first_word for each in boundaries), len(sentence.tags)]
        verbs = set(sentence.verbs)
        waiting: list[int] = []
        for number, (start, stop) in enumerate(pairwise(starts)):
            if start in verbs and waiting and 1 < number - waiting[-1] <= MAX_INTERRUPTION + 1:
                yield waiting.pop(), number
            elif verbs.isdisjoint(range(start, stop)) or (
                not sentence.is_word[stop - 1] and self.model.phrases.at(sentence.tokens, stop - 2, stop - 1)
            ):
                waiting.append(number)

    def search_between(self, sentence: TaggedSentence, first: int, second: int) -> Boundary | None:
        """The best marker, or the commonest unmarked boundary where there is no likely marker."""
        marked = self.best_marker(sentence, first, second)
        if marked and marked.probability > UNLIKELY:
            return marked
        reach = self.model.windows.verb
        weight, place = max(
            (self.model.unmarked_weight(sentence.context(Span(place, place), reach, reach)), place)
            for place in range(first + 1, second + 1)
            if sentence.is_word[place] or place == second
        )
        return Boundary(place) if weight > (WELL_ATTESTED if marked else 0) else marked

    def best_marker(self, sentence: TaggedSentence, first: int, second: int) -> Boundary | None:
        found = list(self._occurrences(sentence, first, second))
        if not found:
            return None
        if self.search.marker_entropy:
            features = [sentence.marker_features(*each) for each in found]
            fits = [
                (probability, 0.0)
                for probability in self.model.marker_model.probabilities(features)[:, 1].tolist()
            ]
        else:
            fits = [
                self._fit(phrase, context, sentence.from_first_verb(span.start))
                for phrase, span, context in found
            ]
        best = max(range(len(found)), key=fits.__getitem__)
        (phrase, span, _), (probability, _) = found[best], fits[best]
        place = sentence.next_word(span.stop) if self.model.positive[phrase].side == "BACK" else span.start
        return Boundary(place, probability) if probability and place <= second else None

    def _occurrences(
        self, sentence: TaggedSentence, first: int, second: int
    ) -> Iterator[tuple[Phrase, Span, Context]]:
        left, right, _ = self.model.windows
        for span, phrase in self.model.phrases.occurrences(sentence.tokens, first + 1, second):
            if self.model.positive[phrase].frequency >= self.search.min_frequency:
                yield phrase, span, sentence.context(span, left, right)

    def _fit(self, phrase: Phrase, context: Context, distance: int) -> tuple[float, float]:
        """The share of similar examples that are positive, and their total weight, which breaks ties."""
        matched, positive = self.model.positive[phrase].evidence(context, distance)
        if 10 * matched < self.search.matching_factor:
            return 0.0, 0.0
        against = self.model.negative.get(phrase) if self.search.negative_markers else None
        negative = against.evidence(context, distance)[1] if against else 0.0
        return positive / (positive + negative) if positive > 0 else 0.0, positive

"""The paper's Training module (D5.1 3.2.3)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean

from veinsum.clauses.atlas.model import Examples, MarkerModel, Pattern, Phrase, TagWindows
from veinsum.clauses.atlas.tags import Context, TaggedSentence, Tagging
from veinsum.core.document import Document, Marker, Span
from veinsum.core.errors import VeinsumError
from veinsum.pipeline.markers import LemmaPhrases
from veinsum.training.clauses.connectives import corpus_markers, phrase_of
from veinsum.training.clauses.learned import maximum_entropy


@dataclass
class _Annotated:
    sentence: TaggedSentence
    boundaries: set[int]
    """The first word of each clause but the first."""
    markers: list[tuple[Span, Phrase, str]]
    """The markers that stand at a boundary, each with the side on which the boundary lies."""


def _annotated(document: Document, marked: list[Marker], tagging: Tagging) -> Iterator[_Annotated]:
    starts = {clause.start for clause in document.clauses}
    markers = {marker.start: marker for marker in marked}
    for span in document.sentences:
        sentence = TaggedSentence(document, span, tagging)
        boundaries = {
            sentence.next_word(place) for place, token in enumerate(span.indices) if token in starts
        }
        boundaries -= {sentence.next_word(0), len(span.indices)}
        found = []
        for marker in (markers[token] for token in span.indices if token in markers):
            start, stop = marker.start - span.start, min(marker.stop, span.stop) - span.start
            if sentence.next_word(start) in boundaries:
                found.append((Span(start, stop), phrase_of(document, marker), "FRONT"))
            elif sentence.next_word(stop) in boundaries:
                found.append((Span(start, stop), phrase_of(document, marker), "BACK"))
        yield _Annotated(sentence, boundaries, found)


class Trainer:
    """Reads a corpus once, and then makes a model for any windows."""

    def __init__(self, documents: Sequence[Document], tagging: Tagging, min_count: int = 1) -> None:
        """Markers and contexts that are seen less than `min_count` times are left out of the XML files."""
        for document in documents:
            tagging.check(document, document.sentences)
        self.tagging, self.min_count = tagging, min_count
        marked = zip(documents, corpus_markers(documents), strict=True)
        self.corpus = [
            each for document, markers in marked for each in _annotated(document, markers, tagging)
        ]
        if not any(each.sentence.verbs for each in self.corpus):
            raise VeinsumError(
                f"no word has a verb's {tagging.tag} tag; list those tags in a file for --verbs"
            )
        self.sides: dict[Phrase, Counter[str]] = defaultdict(Counter)
        for _, phrase, side in (marker for each in self.corpus for marker in each.markers):
            self.sides[phrase][side] += 1
        self.sides = {phrase: n for phrase, n in sorted(self.sides.items()) if n.total() >= min_count}
        pairs = [(each, *pair) for each in self.corpus for pair in pairwise(each.sentence.verbs)]
        self.verb_model = maximum_entropy(
            [each.boundaries.isdisjoint(range(first + 1, second + 1)) for each, first, second in pairs],
            [each.sentence.verb_features(first, second) for each, first, second in pairs],
        )

    def model(self, windows: TagWindows) -> MarkerModel:
        seen: dict[bool, dict[Phrase, dict[Context, list[int]]]] = {True: {}, False: {}}
        answers, features = [], []
        for sentence, span, phrase, is_marker in self._occurrences():
            context = sentence.context(span, windows.left, windows.right)
            distances = seen[is_marker].setdefault(phrase, {}).setdefault(context, [])
            distances.append(sentence.from_first_verb(span.start))
            answers.append(is_marker)
            features.append(sentence.marker_features(phrase, span, context))
        positive = {
            phrase: Examples(
                self._patterns(seen[True][phrase]), "FRONT" if n["FRONT"] >= n["BACK"] else "BACK"
            )
            for phrase, n in self.sides.items()
        }
        negative = {phrase: Examples(self._patterns(found)) for phrase, found in sorted(seen[False].items())}
        marker_model = maximum_entropy(answers, features)
        return MarkerModel(
            self.tagging.tag,
            windows,
            positive,
            negative,
            self._unmarked(windows.verb),
            self.verb_model,
            marker_model,
        )

    def _occurrences(self) -> Iterator[tuple[TaggedSentence, Span, Phrase, bool]]:
        """The positive examples, and as negative ones the same words anywhere else inside a sentence."""
        phrases = LemmaPhrases(self.sides)
        for each in self.corpus:
            sentence = each.sentence
            known = [(span, phrase) for span, phrase, _ in each.markers if phrase in self.sides]
            yield from ((sentence, span, phrase, True) for span, phrase in known)
            taken = {place for span, _ in known for place in span.indices}
            for span, phrase in phrases.occurrences(
                sentence.tokens, sentence.next_word(0) + 1, len(sentence.tags)
            ):
                if span.start not in taken:
                    yield sentence, span, phrase, False

    def _patterns(self, distances: dict[Context, list[int]]) -> list[Pattern]:
        """A marker's patterns, the commonest first. That one is kept however rare it is."""
        patterns = [Pattern(context, len(each), round(mean(each))) for context, each in distances.items()]
        patterns.sort(key=lambda pattern: -pattern.frequency)
        return patterns[:1] + [pattern for pattern in patterns[1:] if pattern.frequency >= self.min_count]

    def _unmarked(self, reach: int) -> Counter[Context]:
        counts: Counter[Context] = Counter()
        for each in self.corpus:
            sentence = each.sentence
            marked = {
                sentence.next_word(s.start if side == "FRONT" else s.stop) for s, _, side in each.markers
            }
            counts.update(
                sentence.context(Span(p, p), reach, reach) for p in sorted(each.boundaries - marked)
            )
        return Counter({context: count for context, count in counts.items() if count >= self.min_count})

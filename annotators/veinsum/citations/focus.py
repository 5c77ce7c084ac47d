"""Which part of a citance is about the cited paper, when it cites others too."""

import re
from dataclasses import dataclass

from veinsum.citations.markers import MARKER, find_marker
from veinsum.citations.terms import terms, words
from veinsum.core.topic import Citance

_ADJACENT = re.compile(r"[\W\d]*(?:and|or|e\.g\.|see)?\W*")
_SENTENCE_END = re.compile(r"(?<=[a-z)\]]{2})(?<!\bal)\. ?(?=[A-Z])")


@dataclass(frozen=True)
class MarkerContext:
    before: str
    """The words from the previous group of markers up to ours."""
    after: str
    """Those from ours up to the next group."""
    narrative: bool
    """Whether the authors are part of the sentence, as in "Kupiec (1989) uses"."""
    other_works: int

    @property
    def text(self) -> str:
        """A marker in brackets follows what it supports, and a narrative one comes first."""
        if self.narrative or not self.other_works or len(terms(self.before)) < 2:
            return f"{self.before} {self.after}"
        return self.before


def focus(citance: Citance) -> MarkerContext:
    text = citance.text
    markers = [found.span() for found in MARKER.finditer(text)]
    ours = find_marker(text, citance.marker)
    if ours is None:
        return MarkerContext(text, "", False, max(len(markers) - 1, 0))
    begin, end = ours
    earlier = [span for span in markers if span[1] <= begin]
    later = [span for span in reversed(markers) if span[0] >= end]
    others = len(earlier) + len(later)
    while earlier and _ADJACENT.fullmatch(text, earlier[-1][1], begin):
        begin = earlier.pop()[0]
    while later and _ADJACENT.fullmatch(text, end, later[-1][0]):
        end = later.pop()[1]
    before = _SENTENCE_END.split(text[earlier[-1][1] if earlier else 0 : begin])[-1]
    after = text[end : later[-1][0] if later else len(text)]
    return MarkerContext(
        before, after, "(" in text[ours[0] + 1 : ours[1]] or (not earlier and len(words(before)) < 3), others
    )

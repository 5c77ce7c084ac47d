"""How long a summary should be, and how long it may be."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from veinsum.summary.options import DEFAULT_RATE, SummaryOptions
from veinsum.summary.outline import Outline

_RATE_MARGIN = 1.06
"""A summary seldom fills its room, so the room for a rate is a little larger than the rate."""


@dataclass(frozen=True)
class Ceiling:
    """A length that a summary never passes, by any measure that grows with the text."""

    length: Callable[[str], float]
    limit: float


def count_words(text: str) -> int:
    return len(text.split())


class Room:
    def __init__(self, outline: Outline, options: SummaryOptions, ceilings: Sequence[Ceiling]) -> None:
        self._outline, text = outline, outline.document.text
        self._others = [*ceilings, *([Ceiling(len, options.max_chars)] if options.max_chars else [])]
        self.ceilings = [*self._others, *([Ceiling(count_words, options.words)] if options.words else [])]
        total = sum(outline.word_counts)
        rate = options.rate or (1 if self.ceilings else DEFAULT_RATE)
        self._asked = options.words or rate * total * _RATE_MARGIN
        shares = (ceiling.limit / max(ceiling.length(text), 1) for ceiling in self._others)
        most = min([options.words or inf, *(share * total for share in shares)])
        self.words: float = min(self._asked, most)
        """About how many words there is room for."""
        self.most_growth: float = most / self.words
        """A rate is no ceiling, so its room may grow this many times."""
        self.holds_the_text = (options.words or rate * total) >= total and self.excess(text.strip()) <= 1

    def excess(self, text: str) -> float:
        """Above 1 if a text passes a ceiling."""
        return max((ceiling.length(text) / ceiling.limit for ceiling in self.ceilings), default=0)

    def sizes(self, units: Sequence[Sequence[int]], words: Sequence[int]) -> Sequence[float]:
        """How much of the room each unit of tokens takes, by the measure in which it is largest."""
        sizes: Sequence[float] = [count * self.words / self._asked for count in words]
        tokens, counts = self._outline.tokens, self._outline.word_counts
        for ceiling in self._others:
            texts = ("".join(" " * counts[i] + tokens[i].form for i in unit) for unit in units)
            scaled = (self.words * ceiling.length(text) / ceiling.limit for text in texts)
            sizes = list(map(max, sizes, scaled, strict=True))
        return sizes

"""What lies on a page. Lengths are in points, and heights grow upwards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

SMALLER, LARGER = 0.93, 1.07
"""The shares of a size beyond which type looks smaller or larger."""


class Style(NamedTuple):
    font: str
    size: float
    bold: bool = False
    italic: bool = False
    monospaced: bool = False


@dataclass(slots=True)
class GlyphRun:
    """Glyphs of one style on one baseline, with no wide gap."""

    text: str
    """It begins with a space or a tab where a gap comes before it."""
    left: float
    right: float
    baseline: float
    style: Style


@dataclass(slots=True)
class Line:
    """A line of one column, or a piece of one. Tabs stand for the wide gaps between a table's cells."""

    runs: list[GlyphRun]
    text: str
    left: float
    right: float
    baseline: float
    style: Style
    """That of most of its letters."""
    page: int
    stored: int
    """Its place in the order in which the page was drawn."""
    margin: float = 0.0
    """The right edge of its column."""

    @property
    def size(self) -> float:
        return self.style.size

    @property
    def width(self) -> float:
        return self.right - self.left

    def overlaps(self, other: Line) -> bool:
        """Whether one lies over or under the other."""
        return self.left < other.right and other.left < self.right


@dataclass(slots=True)
class Page:
    number: int
    lines: list[Line] = field(default_factory=list)
    turned: str = ""
    """Text at a right angle to the rest: a stamp in the margin, an axis, a table on its side."""
    is_picture: bool = False
    is_garbled: bool = False

    @property
    def characters(self) -> int:
        return sum(len(line.text) for line in self.lines)


def body_style(pages: Sequence[Page]) -> Style:
    """The style of the running text. Notes and references may outweigh it, but they are smaller."""
    styles: Counter[Style] = Counter()
    for page in pages:
        for line in page.lines:
            is_running = line.text.count(" ") > 3 and "\t" not in line.text and not line.style.monospaced
            styles[line.style] += len(line.text) * (20 if is_running else 1)
    most = max(styles.values(), default=0)
    common = [style for style, count in styles.items() if count >= most / (1 if style.bold else 2)]
    return max(common, key=lambda style: (style.size, styles[style]), default=Style("", 10.0))

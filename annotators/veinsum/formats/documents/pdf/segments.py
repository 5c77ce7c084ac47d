"""Which lines of a column belong to one paragraph."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from veinsum.core.punctuation import is_closed, starts_item
from veinsum.core.structure import labels
from veinsum.formats.documents.pdf.lines import starts_raised
from veinsum.formats.documents.pdf.page import SMALLER, Line, Style

HYPHENS = ("-", "\u00ad")

_ABBREVIATED = re.compile(r"\b[^\W\d]{1,3}\.$")
_DASH_OR_NUMBER = re.compile(r"[–—] |§ ?\d|\d{1,2} [^\W\d]")


@dataclass(slots=True)
class Segment:
    """A paragraph, or as much of one as stands in one column."""

    lines: list[Line]
    kind: str = ""
    level: int = 0
    part: str = ""

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def first(self) -> Line:
        return self.lines[0]

    @property
    def last(self) -> Line:
        return self.lines[-1]

    @property
    def size(self) -> float:
        return max(self.lines, key=lambda line: len(line.text)).size


def find_segments(lines: Sequence[Line], body: Style) -> list[Segment]:
    leadings = _leadings(lines)
    segments: list[Segment] = []
    for line in lines:
        leading = leadings.get((line.style.font, line.size)) or leadings.get(("", line.size), 1.25)
        if segments and _goes_on(segments[-1], line, leading, body):
            segments[-1].lines.append(line)
        else:
            segments.append(Segment([line]))
    return segments


def _leadings(lines: Sequence[Line]) -> dict[tuple[str, float], float]:
    """The usual distance between a paragraph's lines, in ems, for each size and for each font in it."""
    steps = defaultdict(list)
    for line, after in pairwise(lines):
        step = (line.baseline - after.baseline) / after.size
        if line.size == after.size and 0.8 < step < 3.2 and not is_closed(line.text) and is_full(line, after):
            for font in {"", line.style.font}:
                steps[font, line.size].append(step)
    return {key: sorted(each)[len(each) // 2] for key, each in steps.items() if len(each) > 1}


def _goes_on(segment: Segment, after: Line, leading: float, body: Style) -> bool:
    line = segment.last
    step = (line.baseline - after.baseline) / max(line.size, after.size)
    if (
        line.page != after.page
        or not -0.5 < step < 3.2
        or after.left > max(line.right, line.margin)
        or after.right < line.left - 3 * line.size
    ):
        return False
    if not has_same_size(line, after):
        return False
    if "\t" in line.text and "\t" in after.text:
        return step < 2.5
    closed, lower, full = is_closed(line.text), after.text[0].islower(), is_full(line, after)
    if full and step < 1.18 * leading and closes_bracket(line, after):
        return True
    may_end = not full or line.text.endswith(":") or (closed and not _ABBREVIATED.search(line.text[-6:]))
    if opens_item(after) and (may_end or _is_next_item(segment, after)):
        return False
    if line.style == after.style and line.size > 1.3 * body.size and step < 1.5 and not closed:
        return True  # a title's lines break where they read best
    if step > 1.18 * leading:
        is_pushed_down = step < 1.5 * leading and any(
            run.baseline > after.baseline + 1 for run in after.runs[1:]
        )
        edges = [each.right for each in (*segment.lines[-2:-1], after) if each.style == line.style]
        is_justified = len(line.text) > 45 and any(abs(line.right - edge) < 1 for edge in edges)
        return (
            (lower or is_pushed_down or (is_justified and after.style == line.style))
            and full
            and not closed
            and step < 2.6
        )
    if line.text.endswith(HYPHENS) and full:
        return True
    if stands_out(line, body) != stands_out(after, body) and not lower:
        is_same_type = line.runs[-1].style.font == after.runs[0].style.font
        if not full or (
            not is_same_type and (closed or (len(segment.lines) == 1 and stands_out(line, body)))
        ):
            return False
    if not closed:
        is_centred = (
            abs(line.left + line.right - after.left - after.right) < line.size < abs(line.left - after.left)
        )
        is_long = len(line.text) > 45 and line.width > 0.8 * (line.margin - line.left)
        return (
            lower
            or full
            or ((is_centred or is_long or line.text.endswith(",")) and not line.text.endswith(":"))
        )
    is_hanging = len(segment.lines) == 1 and opens_item(line)
    is_indented = after.left > line.left + 0.6 * line.size and not is_hanging
    is_outdented = len(segment.lines) > 1 and after.left < line.left - 0.6 * line.size
    return (full or lower) and not is_indented and not is_outdented


def closes_bracket(line: Line, after: Line) -> bool:
    """`(Holt et al.` goes on with `2017)`, although it seems to end a sentence and this to open an item."""
    return line.text.rfind("(") > line.text.rfind(")") and ")" in after.text.partition("(")[0]


def has_same_size(line: Line, other: Line) -> bool:
    """A line that is mostly an address or code may be smaller than the rest of its paragraph."""
    sizes = [
        {each.size, *(run.style.size for run in each.runs if len(run.text) > 3)} for each in (line, other)
    ]
    return any(min(a, b) > SMALLER * max(a, b) for a in sizes[0] for b in sizes[1])


def opens_item(line: Line) -> bool:
    """Whether the line begins with a bullet or a number, be it an item's, a heading's or a footnote's."""
    if starts_item(line.text) or starts_raised(line):
        return True
    if found := labels(line.text):
        return not line.text[len(found[0].printed) :].lstrip()[:1].islower()
    return _DASH_OR_NUMBER.match(line.text) is not None


def _is_next_item(segment: Segment, after: Line) -> bool:
    """Wrapping too can bring a number to a line's start, but not out to the left of a hanging indent."""
    first = segment.first
    if after.left < segment.last.left - 0.5 * after.size and len(segment.lines) > 1:
        return True
    pairs = [(earlier, label) for earlier in labels(first.text) for label in labels(after.text)]
    return (
        any(label.follows(earlier) or (not label.value and label == earlier) for earlier, label in pairs)
        or after.text[0] == "•"
        or (starts_raised(after) and starts_raised(first))
    )


def stands_out(line: Line, body: Style) -> bool:
    """Whether all of the line's words are in another font than the body's."""
    return all(run.style.font != body.font or not any(map(str.isalpha, run.text)) for run in line.runs)


def is_full(line: Line, after: Line) -> bool:
    """Whether the next line's first word would not have fitted."""
    letter = after.width / len(after.text)
    return line.right + letter * (len(after.text.split()[0]) + 3) > line.margin

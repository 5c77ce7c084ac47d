"""Paragraphs run on across columns and pages, past footnotes, captions and tables."""

from collections.abc import Iterator, Sequence

from veinsum.core.punctuation import is_closed
from veinsum.formats.documents.blocks import Block
from veinsum.formats.documents.pdf.hyphens import Spelling
from veinsum.formats.documents.pdf.kinds import is_prose
from veinsum.formats.documents.pdf.page import Page
from veinsum.formats.documents.pdf.segments import (
    HYPHENS,
    Segment,
    closes_bracket,
    has_same_size,
    is_full,
    opens_item,
)

FARTHEST = 3
"""So many pages on, a paragraph may resume: figures and tables fill whole pages."""


def to_blocks(segments: Sequence[Segment], pages: Sequence[Page]) -> Iterator[Block]:
    paragraphs = _joined(segments)
    spelling = Spelling([[line.text for line in each.lines] for each in paragraphs])
    turned = [page for page in reversed(pages) if page.turned]
    for each in paragraphs:
        while turned and turned[-1].number < each.first.page:
            page = turned.pop()
            yield Block(page.turned, "caption", page=page.number)
        lines = [line.text for line in each.lines]
        text = "\n".join(lines) if each.kind in ("code", "table") else spelling.join(lines)
        yield Block(text, each.kind, each.level, page=each.first.page, part=each.part)
    yield from (Block(page.turned, "caption", page=page.number) for page in reversed(turned))


def _joined(segments: Sequence[Segment]) -> list[Segment]:
    paragraphs: list[Segment] = []
    recent: list[Segment] = []
    """The last paragraphs of text. A box or a table's note may stand in the middle of a sentence."""
    for segment in segments:
        if not segment.kind and (start := _start_of(segment, recent)):
            start.lines += segment.lines
            recent = [*(each for each in recent if each is not start), start]
            continue
        if segment.kind in ("code", "table") and paragraphs and _extends(paragraphs[-1], segment):
            paragraphs[-1].lines += segment.lines
            continue
        paragraphs.append(segment)
        if segment.kind in ("", "heading"):
            recent = [*filter(_breaks_off, recent[-3:]), segment]
    return paragraphs


def _extends(block: Segment, segment: Segment) -> bool:
    return block.kind == segment.kind and block.last.page == segment.first.page


def _breaks_off(segment: Segment) -> bool:
    line = segment.last
    reaches_margin = line.right > line.margin - 8 * line.size
    return not segment.kind and reaches_margin and not is_closed(line.text) and is_prose(segment)


def _start_of(segment: Segment, recent: Sequence[Segment]) -> Segment | None:
    """The paragraph that this segment goes on with, if any."""
    after = segment.first
    lower = after.text.lstrip('(„“"‘')[:1].islower() and not opens_item(after)
    for start in reversed(recent):
        line = start.last
        if start.kind or not has_same_size(line, after) or after.page > line.page + FARTHEST:
            continue
        is_elsewhere = after.page > line.page or after.baseline > line.baseline
        if lower and _breaks_off(start) and (is_elsewhere or is_full(line, after)):
            return start
        is_nearest = all(
            each.kind != "heading" and not has_same_size(each.last, after)
            for each in recent[recent.index(start) + 1 :]
        )
        if is_nearest and is_elsewhere and _runs_on(start, segment, lower):
            return start
    return None


def _runs_on(start: Segment, segment: Segment, lower: bool) -> bool:
    """Whether the text at the foot of a column goes on at the head of the next."""
    line, after = start.last, segment.first
    if (lower and not is_closed(line.text)) or closes_bracket(line, after):
        return True
    if not is_full(line, after) or line.text.count(" ") < 2 or line.text.endswith(":"):
        return False
    if not is_closed(line.text):
        is_sentence = is_prose(segment) or is_closed(segment.text)
        return (is_sentence or line.text.endswith(HYPHENS)) and not (
            opens_item(after) and opens_item(start.first)
        )
    is_indented = len(segment.lines) > 1 and after.left > segment.lines[1].left + 0.6 * after.size
    return lower or (
        line.right > line.margin - line.size
        and len(start.lines) > 1
        and not is_indented
        and not opens_item(after)
        and is_prose(segment)
    )

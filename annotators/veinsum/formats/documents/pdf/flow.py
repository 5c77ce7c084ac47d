"""Paragraphs run on across columns and pages, past footnotes, captions and tables."""

from collections.abc import Iterator, Sequence

from veinsum.core.punctuation import is_closed
from veinsum.formats.documents.blocks import Block
from veinsum.formats.documents.pdf.hyphens import Spelling
from veinsum.formats.documents.pdf.kinds import is_prose
from veinsum.formats.documents.pdf.page import Page
from veinsum.formats.documents.pdf.passages import HYPHENS, Passage, has_same_size, is_full, opens_item

FARTHEST = 3
"""So many pages on, a paragraph may resume: figures and tables fill whole pages."""


def to_blocks(passages: Sequence[Passage], pages: Sequence[Page]) -> Iterator[Block]:
    paragraphs = _joined(passages)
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


def _joined(passages: Sequence[Passage]) -> list[Passage]:
    paragraphs: list[Passage] = []
    recent: list[Passage] = []
    """The last paragraphs of text. A box or a table's note may stand in the middle of a sentence."""
    for passage in passages:
        if not passage.kind and (start := _start_of(passage, recent)):
            start.lines += passage.lines
            recent = [*(each for each in recent if each is not start), start]
            continue
        if passage.kind in ("code", "table") and paragraphs and _extends(paragraphs[-1], passage):
            paragraphs[-1].lines += passage.lines
            continue
        paragraphs.append(passage)
        if passage.kind == "heading":
            recent = [each for each in recent if _breaks_off(each)][-1:] + [passage]
        elif not passage.kind:
            recent = [each for each in recent if _breaks_off(each)][-2:] + [passage]
    return paragraphs


def _extends(block: Passage, passage: Passage) -> bool:
    return block.kind == passage.kind and block.last.page == passage.first.page


def _breaks_off(passage: Passage) -> bool:
    line = passage.last
    reaches_margin = line.right > line.margin - 8 * line.size
    return not passage.kind and reaches_margin and not is_closed(line.text) and is_prose(passage)


def _start_of(passage: Passage, recent: Sequence[Passage]) -> Passage | None:
    """The paragraph that this passage goes on with, if any."""
    after = passage.first
    lower = after.text.lstrip("(„“\"‘")[:1].islower() and not opens_item(after)
    for start in reversed(recent):
        line = start.last
        if start.kind or not has_same_size(line, after) or after.page > line.page + FARTHEST:
            continue
        is_elsewhere = after.page > line.page or after.baseline > line.baseline
        if lower and _breaks_off(start) and (is_elsewhere or is_full(line, after)):
            return start
        is_nearest = all(each.kind != "heading" and not has_same_size(each.last, after) for each in recent[recent.index(start) + 1 :])
        if is_nearest and is_elsewhere and _runs_on(start, passage, lower):
            return start
    return None


def _runs_on(start: Passage, passage: Passage, lower: bool) -> bool:
    """Whether the text at the foot of a column goes on at the head of the next."""
    line, after = start.last, passage.first
    if lower and not is_closed(line.text):
        return True
    if not is_full(line, after) or line.text.count(" ") < 2 or line.text.endswith(":"):
        return False
    if not is_closed(line.text):
        is_sentence = is_prose(passage) or is_closed(passage.text)
        return (is_sentence or line.text.endswith(HYPHENS)) and not (opens_item(after) and opens_item(start.first))
    is_indented = len(passage.lines) > 1 and after.left > passage.lines[1].left + 0.6 * after.size
    return lower or (line.right > line.margin - line.size and len(start.lines) > 1 and not is_indented and not opens_item(after) and is_prose(passage))

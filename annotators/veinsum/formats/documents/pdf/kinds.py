"""The segments that are not running text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import groupby, pairwise, takewhile

from veinsum.core.punctuation import is_closed, starts_item
from veinsum.formats.documents.pdf.lines import starts_raised
from veinsum.formats.documents.pdf.page import SMALLER, Style
from veinsum.formats.documents.pdf.segments import Segment, opens_item, stands_out
from veinsum.preprocess.layout.cues import cue, folded, heading_names

_WORD = re.compile(r"[^\W\d_]{3,}")
_MATHS = re.compile(r"[=<>≤≥≈∑∏∫√∈∀∃→⇒±×∂|{}\U0001d400-\U0001d7ff]")
_CODE = re.compile(r"[{}=]|\w\(|^//|\+\+")
_LEADER = re.compile(r"(?:\. ?){6,}\s*\w{1,4}$")
_NOTE = re.compile(r"\d{1,3}[.)]?\s?[^\W\d]|[*∗†‡©]")
_BRACKETED_NOTE = re.compile(r"\(\d{1,2}\) ")
"""With no larger text above it, this is a clause in small print."""
CONTACT = re.compile(
    r"\w@ ?[\w-]+\.\s?[a-z]|[}\]]@|©|\bdoi\b|creativecommons\.org|Creative Commons", re.IGNORECASE
)


def mark_asides(segments: Sequence[Segment], body: Style) -> None:
    """Tables, code, formulas, captions, the labels in figures, footnotes and notes in the margin."""
    for segment in segments:
        segment.kind = _own_kind(segment, body)
    for above, segment in pairwise(segments):
        if segment.kind != "table" and _belongs_to(above, segment, body):
            segment.kind = "caption"
    for _, group in groupby(segments, lambda segment: segment.first.page):
        page = list(group)
        running = [
            each for each in page if not each.kind and each.size >= SMALLER * body.size and is_prose(each)
        ]
        small = [each for each in page if not each.kind and each.size < SMALLER * body.size]
        links = [each for each in page if starts_raised(each.first) and "://" in each.first.text]
        _mark_footnotes(small + links, running, body)
        for segment in small:
            if not segment.kind and (_is_marginal(segment, running) or _is_label(segment, body)):
                segment.kind = "caption"


def is_prose(segment: Segment) -> bool:
    """Whether it has a sentence's worth of words, and they are not mostly names."""
    words = _WORD.findall(segment.text)
    return len(words) > 7 and sum(word.islower() for word in words) > 0.38 * len(words)


def _own_kind(segment: Segment, body: Style) -> str:
    text, lines = segment.text, segment.lines
    if _is_caption(segment, body):
        return "caption"
    cells = [cell for line in lines for cell in line.text.split("\t")]
    has_sentence = any(cell.count(" ") > 5 for cell in cells) and is_closed(text)
    if any(_LEADER.search(line.text) for line in lines) or (
        len(cells) >= 1.6 * len(lines) and not has_sentence and not _is_formula(text)
    ):
        return "table"
    if not body.monospaced and all(run.style.monospaced for line in lines for run in line.runs):
        return "" if is_prose(segment) and is_closed(text) and not _CODE.search(text) else "code"
    if _is_formula(text):
        return "code"
    return (
        ""
        if _WORD.search(text) or is_closed(text) or (opens_item(segment.first) and len(text) > 2)
        else "table"
    )


def _is_formula(text: str) -> bool:
    return (
        bool(_MATHS.search(text))
        and sum(map(len, _WORD.findall(text))) < 0.4 * len(text.replace(" ", ""))
        and len(_WORD.findall(text)) < 8
    )


def _is_caption(segment: Segment, body: Style) -> bool:
    """`Table 2 shows` opens a sentence, unless the label is set apart by a mark or by its type."""
    line = segment.first
    found = cue(
        r"<captions> ?(?:[a-z]?\d{1,3}(?:[.-]\d{1,2})*[a-z]?|[ivx]{1,5})([.:]| [-–—|])?(?: |$)"
    ).match(folded(line.text[:40]))
    if found is None:
        return False
    rest = line.text.split()[len(found[0].split()) :]
    is_set_apart = line.runs[0].style.bold or line.size < SMALLER * body.size or not is_closed(segment.text)
    return bool(found[1]) or not rest or (is_set_apart and not rest[0][0].islower())


def _belongs_to(above: Segment, segment: Segment, body: Style) -> bool:
    """Whether it is the rest of a caption, or a note under a table."""
    last, line = above.last, segment.first
    step = (last.baseline - line.baseline) / line.size
    if last.page != line.page or not (0 < step < 2.5 and line.overlaps(last)):
        return False
    is_small = segment.size < SMALLER * body.size
    if above.kind == "table":
        return is_small and "\t" in last.text and is_closed(segment.text) and not starts_raised(line)
    if above.kind != "caption":
        return False
    is_bare_label = above.text.count(" ") < 2
    return step < 1.6 and (is_bare_label or is_small or stands_out(line, body))


def _mark_footnotes(small: Sequence[Segment], running: Sequence[Segment], body: Style) -> None:
    """Small type under all the running text of its column, from the first note's mark or a wide gap on."""
    notes: list[Segment] = []
    for segment in small:
        line = segment.first
        column = [each for each in running if any(line.overlaps(other) for other in each.lines[:2])]
        if any(each.last.baseline < line.baseline for each in column):
            continue
        gap = min((each.last.baseline - line.baseline for each in column), default=0) / body.size
        is_marked = (
            starts_raised(line)
            or _NOTE.match(line.text)
            or CONTACT.search(segment.text)
            or (gap > 0 and _BRACKETED_NOTE.match(line.text))
        )
        goes_on = any(note.first.overlaps(line) and note.first.baseline > line.baseline for note in notes)
        is_last = line.baseline < min((each.last.baseline for each in running), default=0) + 8 * body.size
        is_carried_over = (
            gap > 1.9
            and is_last
            and (line.text[0].islower() or any(starts_raised(each.first) for each in small))
        )
        is_imprint = (
            line.page == 1
            and segment.size < 0.85 * body.size
            and any(
                each.size == segment.size and each.first.overlaps(line) and CONTACT.search(each.text)
                for each in small
            )
        )
        if is_marked or goes_on or is_carried_over or (is_imprint and gap > 1.9):
            segment.kind = "reference"
            notes.append(segment)


def _is_marginal(segment: Segment, running: Sequence[Segment]) -> bool:
    lines = [line for each in running for line in each.lines]
    if not lines or max(line.width for line in segment.lines) > 0.5 * max(line.width for line in lines):
        return False
    return not any(segment.first.overlaps(line) for line in lines)


def _is_label(segment: Segment, body: Style) -> bool:
    """Small type that is no sentence belongs to a figure or a table. It may yet turn out to be a heading."""
    if is_closed(segment.text) and segment.text.count(" ") > 3:
        return False
    return not (is_prose(segment) or (opens_item(segment.first) and segment.size > 0.8 * body.size))


def mark_floats(segments: Sequence[Segment], body: Style) -> None:
    """What stands next to a caption and is no sentence belongs to its figure or table."""
    pages_of = defaultdict(set)
    for heading in (each for each in segments if each.kind == "heading"):
        pages_of[heading.first.style].add(heading.first.page)
    # Large labels in a figure pass for headings, but no other page has their type.
    labels = {
        style for style, pages in pages_of.items() if len(pages) == 1 and min(pages) > 1 < len(pages_of)
    }
    for index, caption in enumerate(segments):
        if caption.kind == "caption" and _is_caption(caption, body):
            before = segments[max(index - 80, 0) : index][::-1]
            for side, styles in (before, labels), (segments[index + 1 : index + 81], set()):
                for segment in takewhile(partial(_may_float, caption, styles), side):
                    if segment.kind in ("", "heading"):
                        segment.kind = "table"


def _may_float(caption: Segment, labels: set[Style], segment: Segment) -> bool:
    if segment.first.page != caption.first.page:
        return False
    if segment.kind == "heading":
        return segment.first.style in labels and not heading_names(segment.text, "main_sections")
    is_text = is_closed(segment.text) or segment.text.endswith(":") or starts_item(segment.text)
    return bool(segment.kind) or not (is_text or (is_prose(segment) and "\t" not in segment.text))

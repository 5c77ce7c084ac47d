"""The segments that are not running text."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby, islice, takewhile

from veinsum.core.punctuation import ends_with_pause, is_closed, starts_item
from veinsum.formats.documents.pdf.lines import starts_raised
from veinsum.formats.documents.pdf.page import SMALLER, Style
from veinsum.formats.documents.pdf.segments import Segment, opens_item
from veinsum.preprocess.layout.cues import cue, folded, heading_names

FRONT_PAGES = 2
"""A paper's abstract begins on one of so many pages."""

_WORD = re.compile(r"[^\W\d_]{3,}")
_MATHS = re.compile(r"[=<>≤≥≈∑∏∫√∈∀∃→⇒±×∂|{}\U0001d400-\U0001d7ff]")
_LEADER = re.compile(r"(?:\. ?){6,}\s*\w{1,4}$")
_NOTE = re.compile(r"\d{1,3}[.)]?\s?[^\W\d]|[*∗†‡©]|\(\d{1,2}\) ")
_YEAR = re.compile(r"(?<!\d)(?:1[89]|20)\d\d(?!\d)")
_CONTACT = re.compile(r"\w@\w|[}\]]@|©|\bdoi\b|creativecommons\.org|Creative Commons", re.IGNORECASE)


def mark_asides(segments: Sequence[Segment], body: Style) -> None:
    """Tables, code, formulas, captions, the labels in figures, footnotes and notes in the margin."""
    for segment in segments:
        segment.kind = _own_kind(segment, body)
    for _, group in groupby(segments, lambda segment: segment.first.page):
        page = list(group)
        running = [
            each for each in page if not each.kind and each.size >= SMALLER * body.size and is_prose(each)
        ]
        small = [each for each in page if not each.kind and each.size < SMALLER * body.size]
        _mark_footnotes(small, running, body)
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
        return "" if is_prose(segment) and is_closed(text) else "code"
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


def _mark_footnotes(small: Sequence[Segment], running: Sequence[Segment], body: Style) -> None:
    """Small type under all the running text of its column, from the first note's mark or a wide gap on."""
    notes: list[Segment] = []
    for segment in small:
        line = segment.first
        column = [each for each in running if any(line.overlaps(other) for other in each.lines[:2])]
        if any(each.last.baseline < line.baseline for each in column):
            continue
        gap = min((each.last.baseline - line.baseline for each in column), default=0) / body.size
        is_marked = starts_raised(line) or _NOTE.match(line.text) or _CONTACT.search(segment.text)
        goes_on = any(note.first.overlaps(line) and note.first.baseline > line.baseline for note in notes)
        is_last = line.baseline < min((each.last.baseline for each in running), default=0) + 8 * body.size
        is_carried_over = (
            gap > 1.9
            and is_last
            and (line.text[0].islower() or any(starts_raised(each.first) for each in small))
        )
        if is_marked or goes_on or is_carried_over:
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
    for index, caption in enumerate(segments):
        if caption.kind == "caption" and _is_caption(caption, body):
            for side in segments[max(index - 40, 0) : index][::-1], segments[index + 1 : index + 41]:
                for segment in takewhile(partial(_may_float, caption), side):
                    segment.kind = segment.kind or "table"


def _may_float(caption: Segment, segment: Segment) -> bool:
    if segment.first.page != caption.first.page or segment.kind == "heading":
        return False
    is_text = is_closed(segment.text) or segment.text.endswith(":") or starts_item(segment.text)
    return bool(segment.kind) or not (is_text or (is_prose(segment) and "\t" not in segment.text))


def mark_paper_parts(segments: Sequence[Segment]) -> None:
    """The reference list, an abstract without its heading, and the authors and addresses around it."""
    has_references = False
    for start, heading in enumerate(segments):
        if heading.kind == "heading" and heading_names(heading.text, "references"):
            entries = list(takewhile(partial(_is_under, heading), islice(segments, start + 1, None)))
            if _lists_publications(" ".join(entry.text for entry in entries)):
                has_references = True
                for entry in entries:
                    entry.kind = "reference"

    front = [each for each in segments if each.first.page <= FRONT_PAGES]
    opening = next(
        (index for index, each in enumerate(front) if opens_paper(each, "abstract", "introduction")), None
    )
    if has_references or (opening is not None and any(_CONTACT.search(each.text) for each in front)):
        _mark_front_matter(front, opening)


def _is_under(heading: Segment, segment: Segment) -> bool:
    """Authors' names in bold look like the headings of a reference list's parts."""
    return segment.kind != "heading" or (
        segment.size <= heading.size and ("," in segment.text or "/" in segment.text)
    )


def _lists_publications(text: str) -> bool:
    return len(_YEAR.findall(text)) > len(text) / 700 and sum(map(text.count, ".,:()")) > text.count(" ") / 6


def opens_paper(segment: Segment, *keys: str) -> bool:
    runs_in = cue(r"<abstract>(?:[.:]| ?[—–]| -)").match(folded(segment.text[:40])) is not None
    return (segment.kind == "heading" and heading_names(segment.text, *keys)) or (
        runs_in and "abstract" in keys
    )


def _mark_front_matter(front: Sequence[Segment], opening: int | None) -> None:
    def is_text(segment: Segment) -> bool:
        is_sentences = is_closed(segment.text) or ends_with_pause(segment.text) or len(segment.lines) > 3
        return not segment.kind and is_prose(segment) and is_sentences and not _CONTACT.search(segment.text)

    if not front:
        return
    first_text = next((index for index, each in enumerate(front) if is_text(each)), 0)
    stop = first_text
    if opening is not None and sum(len(each.text) for each in front[:opening] if is_text(each)) < 3000:
        stop = opening
    elif first_text and front[first_text - 1].kind == "heading":
        stop -= 1
    title = max(
        front[:stop],
        key=lambda each: (each.kind == "heading" and each.text.count(" ") > 1, each.size),
        default=None,
    )
    is_abstract = opening == stop and opens_paper(front[stop], "introduction")
    for segment in front[:stop]:
        if is_text(segment):
            segment.part = "abstract" if is_abstract else ""
        elif segment is not title and segment.kind in ("", "heading"):
            segment.kind = "caption"
    for segment in front[stop:]:
        is_imprint = segment.first.page == 1 and len(segment.lines) < 8 and _CONTACT.search(segment.text)
        if not segment.kind and (
            (is_imprint and segment.size < front[first_text].size)
            or cue(r"<credits>(?<=:)").match(folded(segment.text[:30]))
        ):
            segment.kind = "caption"

"""The parts of a paper that are not its body: authors, abstract, declarations and references."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import islice, takewhile

from veinsum.core.punctuation import ends_with_pause, is_closed
from veinsum.formats.documents.pdf.kinds import CONTACT, is_prose
from veinsum.formats.documents.pdf.page import Style
from veinsum.formats.documents.pdf.segments import Segment, stands_out
from veinsum.preprocess.layout.cues import cue, folded, heading_names

FRONT_PAGES = 2
"""A paper's abstract begins on one of so many pages."""

_YEAR = re.compile(r"(?<!\d)(?:1[89]|20)\d\d(?!\d)")


def mark_paper_parts(segments: Sequence[Segment], body: Style) -> None:
    """The reference list, an abstract without its heading, and the authors and addresses around it."""
    has_references = False
    for start, heading in enumerate(segments):
        if heading.kind == "heading" and heading_names(heading.text, "references"):
            entries = list(takewhile(partial(_is_under, heading), islice(segments, start + 1, None)))
            if _lists_publications(" ".join(entry.text for entry in entries)):
                has_references = True
                for entry in entries:
                    entry.kind = "reference"

    if has_references:
        _mark_declarations(segments)

    front = [each for each in segments if each.first.page <= FRONT_PAGES]
    opening = next(
        (index for index, each in enumerate(front) if _opens_paper(each, "abstract", "introduction")), None
    )
    has_contact = any(CONTACT.search(each.text) for each in front)
    if has_references or (has_contact and (opening is not None or has_main_sections(segments))):
        _mark_front_matter(front, opening, body)


def _mark_declarations(segments: Sequence[Segment]) -> None:
    """After a paper's last main section, all is back matter from its first `Funding` or the like."""
    headings = [(index, each.text) for index, each in enumerate(segments) if each.kind == "heading"]
    last = max(
        (index for index, text in headings if heading_names(text, "main_sections")), default=len(segments)
    )
    for index, text in headings:
        if index > max(last, len(segments) / 3) and heading_names(text, "thanks", "back_matter"):
            for segment in segments[index:]:
                segment.part = "back"
            return


def has_main_sections(segments: Sequence[Segment]) -> bool:
    """Whether there are two headings such as Methods and Results."""
    return sum(each.kind == "heading" and heading_names(each.text, "main_sections") for each in segments) > 1


def _is_under(heading: Segment, segment: Segment) -> bool:
    """Authors' names in bold look like the headings of a reference list's parts."""
    return segment.kind != "heading" or (
        segment.size <= heading.size and ("," in segment.text or "/" in segment.text)
    )


def _lists_publications(text: str) -> bool:
    return len(_YEAR.findall(text)) > len(text) / 700 and sum(map(text.count, ".,:()")) > text.count(" ") / 6


def _opens_paper(segment: Segment, *keys: str) -> bool:
    runs_in = cue(r"<abstract>(?:[.:]| ?[—–]| -)").match(folded(segment.text[:40])) is not None
    return (segment.kind == "heading" and heading_names(segment.text, *keys)) or (
        runs_in and "abstract" in keys
    )


def _mark_front_matter(front: Sequence[Segment], opening: int | None, body: Style) -> None:
    def is_text(segment: Segment) -> bool:
        is_sentences = is_closed(segment.text) or ends_with_pause(segment.text) or len(segment.lines) > 3
        return not segment.kind and is_prose(segment) and is_sentences and not CONTACT.search(segment.text)

    if not front:
        return
    first_text = next((index for index, each in enumerate(front) if is_text(each)), 0)
    stop = first_text
    if opening is not None and sum(len(each.text) for each in front[:opening] if is_text(each)) < 3000:
        stop = opening
    elif first_text and front[first_text - 1].kind == "heading" and front[first_text - 1].text.count(",") < 2:
        stop -= 1
    elif first_text and len(front[first_text].lines) > 2 and stands_out(front[first_text].first, body):
        front[first_text].part = "abstract"
    title = max(
        front[:stop],
        key=lambda each: (each.kind == "heading" and each.text.count(" ") > 1, each.size),
        default=None,
    )
    is_abstract = opening == stop and _opens_paper(front[stop], "introduction")
    for segment in front[:stop]:
        if is_text(segment):
            segment.part = "abstract" if is_abstract else ""
        elif segment is not title and segment.kind in ("", "heading"):
            segment.kind = "caption"
    for segment in front[stop:]:
        is_imprint = segment.first.page == 1 and len(segment.lines) < 8 and CONTACT.search(segment.text)
        if not segment.kind and (
            (is_imprint and segment.size < front[first_text].size)
            or cue(r"<credits>(?<=:)").match(folded(segment.text[:30]))
        ):
            segment.kind = "caption"

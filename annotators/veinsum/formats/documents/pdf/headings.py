"""Headings, which show by their type, and their levels."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from veinsum.core.punctuation import ends_with_pause, is_closed
from veinsum.core.structure import BULLETS
from veinsum.formats.documents.pdf.kinds import is_prose
from veinsum.formats.documents.pdf.lines import make_line
from veinsum.formats.documents.pdf.page import LARGER, Line, Style
from veinsum.formats.documents.pdf.papers import has_main_sections
from veinsum.formats.documents.pdf.segments import Segment, stands_out
from veinsum.preprocess.layout.cues import cue_words, folded, heading_names

LONGEST_HEADING = 16
"""In words. A title in large type may have twice as many."""

_NAMED = "abstract", "introduction", "main_sections", "references", "thanks", "back_matter", "biographies"
_NUMBER = re.compile(r"((?:\d{1,2}|[A-Z](?=\.)|[IVX]{1,5}(?=\.))(?:\.\d{1,2})*)\.?\s")
_INITIALS = re.compile(r"\b[^\W\d]{1,3}\.$")
_NO_TITLE = re.compile(r"://|[{}∑]| = ")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W\d_]{3}")


def mark_headings(segments: Sequence[Segment], body: Style) -> list[Segment]:
    """The segments, with those headings split off that run into their paragraph."""
    for index, segment in enumerate(segments):
        if segment.kind in ("", "caption", "reference") and _is_heading(
            segment, segments[index + 1 : index + 4], body
        ):
            segment.kind = "heading"
    styles = Counter(each.first.style for each in segments if each.kind == "heading")
    for segment, after in pairwise(segments):
        if styles[segment.first.style] > 1 and not (segment.kind or after.kind) and _is_title(segment, body):
            segment.kind = "heading"
    is_paper = has_main_sections(segments)
    return [part for segment in segments for part in _split_run_in(segment, is_paper, body)]


def _is_title(segment: Segment, body: Style) -> bool:
    """Less is asked of a heading that is set like others: it may be long, and change its font."""
    text = segment.text
    is_set_apart = all(stands_out(line, body) for line in segment.lines)
    is_short = len(segment.lines) < 4 and text.count(" ") < 2 * LONGEST_HEADING
    return is_set_apart and is_short and text[0].isupper() and not (is_closed(text) or ends_with_pause(text))


def _is_heading(segment: Segment, following: Sequence[Segment], body: Style) -> bool:
    text, style = segment.text, segment.first.style
    words = text.count(" ") + 1
    if len(segment.lines) > 6 or not _WORD.search(text) or text[0] in BULLETS or text.endswith((",", ";")):
        return False
    if _NO_TITLE.search(text):
        return False
    is_set_apart = all(stands_out(line, body) for line in segment.lines) or text.isupper()
    if (
        heading_names(text, *_NAMED)
        and (is_set_apart or not is_closed(text))
        and text[0].isalnum()
        and not text[0].islower()
    ):
        return not segment.kind or any(len(each.lines) > 1 for each in following[:1]) or style.bold
    if segment.kind:
        return False
    if segment.size > LARGER * body.size:
        is_sentence = text.endswith(".") and words > 5
        is_alike = any(each.first.style == style and is_closed(each.text) for each in following[:1])
        return words <= 2 * LONGEST_HEADING and not is_sentence and not is_alike
    if not is_set_apart or words > LONGEST_HEADING or text[0].islower() or text.endswith("!"):
        return False
    is_numbered = _NUMBER.match(text) is not None
    if text.endswith((".", ":")) and not (is_numbered and words < 7):
        return False
    leads_text = any(not each.kind and (is_prose(each) or is_closed(each.text)) for each in following)
    return leads_text and (style.bold or is_numbered or (len(segment.lines) == 1 and is_prose(following[0])))


def _split_run_in(segment: Segment, is_paper: bool, body: Style) -> Iterator[Segment]:
    """`2.1 Sampling. We took ...` or `Methods: We took ...`, where the type changes after the heading."""
    font = next((run.style.font for run in segment.first.runs if _WORD.search(run.text)), None)
    for number, line in enumerate(segment.lines[:3] if font is not None and not segment.kind else ()):
        changes = (
            at for at, run in enumerate(line.runs) if run.style.font != font and _LETTER.search(run.text)
        )
        if (count := next(changes, None)) is None:
            continue
        if count:
            head, rest = (
                make_line(runs, line.page, line.stored) for runs in (line.runs[:count], line.runs[count:])
            )
            heading = Segment([*segment.lines[:number], head], "heading")
            if _runs_in(heading, rest, is_paper and font != body.font):
                rest.margin, rest.left = line.margin, line.left
                yield heading
                segment.lines[: number + 1] = [rest]
        break
    yield segment


def _runs_in(heading: Segment, rest: Line, may_end_in_stop: bool) -> bool:
    text, is_bold = heading.text, heading.first.style.bold
    if not rest.text[:1].isupper() or text.count(" ") >= LONGEST_HEADING or not _WORD.search(text):
        return False
    if heading_names(text, *_NAMED):
        return is_bold or text.endswith((".", ":"))
    if number := _NUMBER.match(text):
        return "." in number[1] and text.endswith(".")
    if may_end_in_stop and text.endswith(".") and text[0].isupper() and not _INITIALS.search(text):
        return len(heading.lines) == 1 and cue_words("sentence_words").isdisjoint(folded(text).split())
    return (
        is_bold
        and rest.left - heading.last.right > 0.75 * rest.size
        and text[0].isalpha()
        and text[-1] != ":"
    )


def set_levels(headings: Sequence[Segment]) -> None:
    """A heading stands under the last one that is larger, has a shorter number, or has stronger type."""

    def looks(heading: Segment) -> tuple[int, bool, bool, bool]:
        style = heading.first.style
        return -round(style.size), not heading.text.isupper(), not style.bold, style.italic

    def depth(heading: Segment) -> int:
        number = _NUMBER.match(heading.text)
        return number[1].count(".") + 1 if number else 0

    least_depth: dict[tuple[int, bool, bool, bool], int] = {}
    for heading in sorted(filter(depth, headings), key=depth):
        least_depth.setdefault(looks(heading), depth(heading))
    above: list[tuple[int, ...]] = []
    for heading in headings:
        size, *strength = looks(heading)
        is_run_in = not heading.last.margin
        rank = is_run_in, size, depth(heading) or least_depth.get(looks(heading), 9), *strength
        if depth(heading):
            rank = rank[:3]
        while above and above[-1][: len(rank)] >= rank[: len(above[-1])]:
            above.pop()
        above.append(rank)
        heading.level = len(above)

"""The passages that are not running text. Only what the page shows is decided here, and the rest from words."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby, islice, takewhile

from veinsum.core.punctuation import ends_with_pause, is_closed, starts_item
from veinsum.formats.documents.pdf.lines import starts_raised
from veinsum.formats.documents.pdf.page import SMALLER, Style
from veinsum.formats.documents.pdf.passages import Passage, opens_item
from veinsum.preprocess.layout.cues import cue, folded, heading_names

FRONT_PAGES = 2
"""A paper's abstract begins on one of so many pages."""

_WORD = re.compile(r"[^\W\d_]{3,}")
_MATHS = re.compile(r"[=<>≤≥≈∑∏∫√∈∀∃→⇒±×∂|{}\U0001d400-\U0001d7ff]")
_LEADER = re.compile(r"(?:\. ?){6,}\s*\w{1,4}$")
_NOTE = re.compile(r"\d{1,3}[.)]?\s?[^\W\d]|[*∗†‡©]|\(\d{1,2}\) ")
_YEAR = re.compile(r"(?<!\d)(?:1[89]|20)\d\d(?!\d)")
_CONTACT = re.compile(r"\w@\w|[}\]]@|©|\bdoi\b|creativecommons\.org|Creative Commons", re.IGNORECASE)


def mark_asides(passages: Sequence[Passage], body: Style) -> None:
    """Tables, code, formulas, captions, the labels in figures, footnotes and notes in the margin."""
    for passage in passages:
        passage.kind = _own_kind(passage, body)
    for _, group in groupby(passages, lambda passage: passage.first.page):
        page = list(group)
        running = [each for each in page if not each.kind and each.size >= SMALLER * body.size and is_prose(each)]
        small = [each for each in page if not each.kind and each.size < SMALLER * body.size]
        if running:
            _mark_footnotes(small, running, body)
        for passage in small:
            if not passage.kind and (_is_marginal(passage, running) or _is_label(passage, body)):
                passage.kind = "caption"


def is_prose(passage: Passage) -> bool:
    """Whether it has a sentence's worth of words, and they are not mostly names."""
    words = _WORD.findall(passage.text)
    return len(words) > 7 and sum(word.islower() for word in words) > 0.38 * len(words)


def _own_kind(passage: Passage, body: Style) -> str:
    text, lines = passage.text, passage.lines
    if _is_caption(passage, body):
        return "caption"
    cells = [cell for line in lines for cell in line.text.split("\t")]
    has_sentence = any(cell.count(" ") > 5 for cell in cells) and is_closed(text)
    if any(_LEADER.search(line.text) for line in lines) or (len(cells) >= 1.6 * len(lines) and not has_sentence and not _is_formula(text)):
        return "table"
    if not body.monospaced and all(run.style.monospaced for line in lines for run in line.runs):
        return "" if is_prose(passage) and is_closed(text) else "code"
    if _is_formula(text):
        return "code"
    return "" if _WORD.search(text) or is_closed(text) or (opens_item(passage.first) and len(text) > 2) else "table"


def _is_formula(text: str) -> bool:
    return bool(_MATHS.search(text)) and sum(map(len, _WORD.findall(text))) < 0.4 * len(text.replace(" ", "")) and len(_WORD.findall(text)) < 8


def _is_caption(passage: Passage, body: Style) -> bool:
    """`Table 2 shows` opens a sentence, unless the label is set apart by a mark or by its type."""
    line = passage.first
    found = cue(r"<captions> ?(?:[a-z]?\d{1,3}(?:[.-]\d{1,2})*[a-z]?|[ivx]{1,5})([.:]| [-–—|])?(?: |$)").match(folded(line.text[:40]))
    if found is None:
        return False
    rest = line.text.split()[len(found[0].split()) :]
    is_set_apart = line.runs[0].style.bold or line.size < SMALLER * body.size or not is_closed(passage.text)
    return bool(found[1]) or not rest or (is_set_apart and not rest[0][0].islower())


def _mark_footnotes(small: Sequence[Passage], running: Sequence[Passage], body: Style) -> None:
    """Small type under all the running text of its column, from the first note's mark or a wide gap on."""
    notes: list[Passage] = []
    for passage in small:
        line = passage.first
        column = [each for each in running if any(line.overlaps(other) for other in each.lines[:2])]
        if any(each.last.baseline < line.baseline for each in column):
            continue
        gap = min((each.last.baseline - line.baseline for each in column), default=0) / body.size
        is_marked = starts_raised(line) or _NOTE.match(line.text) or _CONTACT.search(passage.text)
        goes_on = any(note.first.overlaps(line) and note.first.baseline > line.baseline for note in notes)
        is_last = line.baseline < min(each.last.baseline for each in running) + 8 * body.size
        is_carried_over = gap > 1.9 and is_last and (line.text[0].islower() or any(starts_raised(each.first) for each in small))
        if is_marked or goes_on or is_carried_over:
            passage.kind = "reference"
            notes.append(passage)


def _is_marginal(passage: Passage, running: Sequence[Passage]) -> bool:
    lines = [line for each in running for line in each.lines]
    if not lines or max(line.width for line in passage.lines) > 0.5 * max(line.width for line in lines):
        return False
    return not any(passage.first.overlaps(line) for line in lines)


def _is_label(passage: Passage, body: Style) -> bool:
    """Small type that is no sentence belongs to a figure or a table. It may yet turn out to be a heading."""
    if is_closed(passage.text) and passage.text.count(" ") > 3:
        return False
    return not (is_prose(passage) or (opens_item(passage.first) and passage.size > 0.8 * body.size))


def mark_floats(passages: Sequence[Passage], body: Style) -> None:
    """What stands next to a caption and is no sentence belongs to its figure or table."""
    for index, caption in enumerate(passages):
        if caption.kind == "caption" and _is_caption(caption, body):
            for side in passages[max(index - 40, 0) : index][::-1], passages[index + 1 : index + 41]:
                for passage in takewhile(partial(_may_float, caption), side):
                    passage.kind = passage.kind or "table"


def _may_float(caption: Passage, passage: Passage) -> bool:
    if passage.first.page != caption.first.page or passage.kind == "heading":
        return False
    is_text = is_closed(passage.text) or passage.text.endswith(":") or starts_item(passage.text)
    return bool(passage.kind) or not (is_text or (is_prose(passage) and "\t" not in passage.text))


def mark_paper_parts(passages: Sequence[Passage]) -> None:
    """The reference list, an abstract without its heading, and the authors and addresses around it."""
    has_references = False
    for start, heading in enumerate(passages):
        if heading.kind == "heading" and heading_names(heading.text, "references"):
            entries = list(takewhile(partial(_is_under, heading), islice(passages, start + 1, None)))
            if _lists_publications(" ".join(entry.text for entry in entries)):
                has_references = True
                for entry in entries:
                    entry.kind, entry.level = "reference", 0

    front = [each for each in passages if each.first.page <= FRONT_PAGES]
    opening = next((index for index, each in enumerate(front) if opens_paper(each, "abstract", "introduction")), None)
    if has_references or (opening is not None and any(_CONTACT.search(each.text) for each in front)):
        _mark_front_matter(front, opening)


def _is_under(heading: Passage, passage: Passage) -> bool:
    """Authors' names in bold look like the headings of a reference list's parts."""
    return passage.kind != "heading" or (passage.level > heading.level and ("," in passage.text or "/" in passage.text))


def _lists_publications(text: str) -> bool:
    return len(_YEAR.findall(text)) > len(text) / 700 and sum(map(text.count, ".,:()")) > text.count(" ") / 6


def opens_paper(passage: Passage, *keys: str) -> bool:
    runs_in = cue(r"<abstract>(?:[.:]| ?[—–]| -)").match(folded(passage.text[:40])) is not None
    return (passage.kind == "heading" and heading_names(passage.text, *keys)) or (runs_in and "abstract" in keys)


def _mark_front_matter(front: Sequence[Passage], opening: int | None) -> None:
    def is_text(passage: Passage) -> bool:
        is_sentences = is_closed(passage.text) or ends_with_pause(passage.text) or len(passage.lines) > 3
        return not passage.kind and is_prose(passage) and is_sentences and not _CONTACT.search(passage.text)

    if not front:
        return
    first_text = next((index for index, each in enumerate(front) if is_text(each)), 0)
    stop = first_text
    if opening is not None and sum(len(each.text) for each in front[:opening] if is_text(each)) < 3000:
        stop = opening
    elif first_text and front[first_text - 1].kind == "heading":
        stop -= 1
    title = max(front[:stop], key=lambda each: (each.kind == "heading" and each.text.count(" ") > 1, each.size), default=None)
    is_abstract = opening == stop and opens_paper(front[stop], "introduction")
    for passage in front[:stop]:
        if is_text(passage):
            passage.part = "abstract" if is_abstract else ""
        elif passage is not title and passage.kind in ("", "heading"):
            passage.kind, passage.level = "caption", 0
    for passage in front[stop:]:
        is_imprint = passage.first.page == 1 and len(passage.lines) < 8 and _CONTACT.search(passage.text)
        if not passage.kind and (is_imprint and passage.size < front[first_text].size or cue(r"<credits>(?<=:)").match(folded(passage.text[:30]))):
            passage.kind = "caption"

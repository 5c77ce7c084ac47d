"""A paper's abstract and back matter."""

from collections.abc import Sequence

from veinsum.core.document import Paragraph
from veinsum.core.structure import PROSE
from veinsum.preprocess.layout.cues import cue, folded, heading_names

FRONT_CHARACTERS = 3000
"""An abstract begins within so many characters of body text."""
LONGEST_ABSTRACT = 4000
BODY_SHARE = 0.4
"""All that follows a reference list is back matter, if this share of the prose comes before it."""


def mark_parts(contents: Sequence[str], paragraphs: Sequence[Paragraph]) -> None:
    prose_before = [0]
    for each in paragraphs:
        prose_before.append(prose_before[-1] + (each.end - each.begin) * (each.kind in PROSE))
    front = sum(size < FRONT_CHARACTERS and size < prose_before[-1] / 2 for size in prose_before[:-1])
    abstract = _abstract(contents, paragraphs, front)
    back = _back_matter(contents, paragraphs, prose_before, bool(abstract))
    for part, indices in (("abstract", abstract), ("back", back)):
        for index in indices:
            paragraphs[index].part = paragraphs[index].part or part


def _abstract(contents: Sequence[str], paragraphs: Sequence[Paragraph], front: int) -> Sequence[int]:
    for index in range(front):
        is_label = heading_names(contents[index], "abstract") and not paragraphs[index].number
        if is_label and index + 1 < len(paragraphs):
            section = _section(paragraphs, index)
            if section.stop < len(paragraphs) and _size(paragraphs, section) <= LONGEST_ABSTRACT:
                return section if len(section) > 1 else _structured(contents, paragraphs, index)
            return range(index, index + 2)
        if _runs_in(contents[index], "abstract"):
            return [index]
    return []


def _structured(contents: Sequence[str], paragraphs: Sequence[Paragraph], start: int) -> range:
    """An abstract with headings of its own, such as Background and Results, ends at the introduction."""
    for index in range(start + 2, len(paragraphs)):
        if _size(paragraphs, range(start, index)) > LONGEST_ABSTRACT:
            break
        if paragraphs[index].kind == "heading" and (
            heading_names(contents[index], "introduction") or contents[index] == contents[start + 1]
        ):
            return range(start, index)
    return range(start, start + 1)


def _back_matter(
    contents: Sequence[str], paragraphs: Sequence[Paragraph], prose_before: Sequence[int], has_abstract: bool
) -> set[int]:
    """Thanks, biographies and references. `Funding` or `Notes` may be a part of minutes or a contract,
    so it counts only right before one of those, or at the end of a paper.
    """
    is_thanks = [heading_names(content, "thanks", "biographies") for content in contents]
    end = len(paragraphs) if has_abstract or any(is_thanks) else -1
    found: set[int] = set()
    tail = len(paragraphs)
    for index in reversed(range(len(paragraphs))):
        content, is_late = contents[index], prose_before[index] >= BODY_SHARE * prose_before[-1]
        if paragraphs[index].kind != "heading":
            if is_late and (
                _runs_in(content, "thanks") or (index + 1 in found and _runs_in(content, "back_matter"))
            ):
                found.add(index)
        elif prose_before[index] and (
            is_thanks[index] or heading_names(content, "references", "back_matter")
        ):
            section = _section(paragraphs, index)
            has_references = heading_names(content, "references") and any(
                paragraphs[each].kind == "reference" for each in section
            )
            if (
                has_references
                or section.stop in found
                or (is_late and (is_thanks[index] or section.stop == end))
            ):
                found.update(section)
            if has_references and is_late and tail == len(paragraphs):
                tail = index
    is_paper = any(paragraph.kind == "heading" for paragraph in paragraphs[1:tail])
    return found.union(range(tail, len(paragraphs))) if is_paper else found


def _section(paragraphs: Sequence[Paragraph], start: int) -> range:
    """From a heading to the next one that is not under it."""
    level = paragraphs[start].level
    for index in range(start + 1, len(paragraphs)):
        if paragraphs[index].kind == "heading" and (paragraphs[index].level <= level or not level):
            return range(start, index)
    return range(start, len(paragraphs))


def _size(paragraphs: Sequence[Paragraph], section: range) -> int:
    return paragraphs[section[-1]].end - paragraphs[section[0]].begin


def _runs_in(content: str, key: str) -> bool:
    """`Abstract. We show ...`"""
    return cue(rf"<{key}>(?:[.:]| ?[—–]| -) ?\w").match(folded(content[:60])) is not None

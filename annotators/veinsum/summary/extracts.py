"""From the tokens that a method has chosen to the summary's text."""

from bisect import bisect_right
from collections.abc import Container, Sequence

from veinsum.core.document import Extract
from veinsum.core.errors import VeinsumError
from veinsum.summary.lengths import Room
from veinsum.summary.outline import Outline
from veinsum.summary.prose import write_prose
from veinsum.summary.stand_ins import StandIn

NO_WORD_FITS = "not even one word fits under the length ceiling; raise it"
_FUNCTION_WORDS = ("ADP", "DET", "CCONJ", "SCONJ", "AUX", "PART")


def whole_text(outline: Outline) -> Extract:
    document = outline.document
    clauses = range(len(document.clauses))
    return Extract(
        document.text.strip().removeprefix("\ufeff"),
        list(clauses),
        list(range(len(document.tokens))),
        reasons=["Kept: the whole text fits."] * len(clauses),
        sentences=write_prose(outline, outline.is_word, [], mark_gaps=False).sentences,
    )


def write_extract(
    outline: Outline,
    kept: list[bool],
    stand_ins: Sequence[StandIn] = (),
    mark_gaps: bool = False,
    cut_lists: Container[int] = (),
) -> Extract:
    tokens, prose = outline.tokens, write_prose(outline, kept, stand_ins, mark_gaps, cut_lists)
    clauses = sorted({outline.clause_of[word] for word in prose.tokens if kept[word]} - {-1})
    replacements = [(tokens[each.start].begin, tokens[each.stop - 1].end, each.words) for each in stand_ins]
    return Extract(prose.text, clauses, prose.tokens, replacements, sentences=prose.sentences)


def fitting_count(outline: Outline, words: Sequence[int], room: Room) -> int:
    """How many of some words fit under the ceilings, if the last is to be no mere "the" or "of"."""
    counts = range(1, min(len(words), 3 * int(room.words) + 20) + 1)
    count = bisect_right(counts, 1.0, key=lambda n: room.excess(broken_off(outline, words, n).text))
    if not count:
        raise VeinsumError(NO_WORD_FITS)
    while 1 < count < len(words) and outline.tokens[words[count - 1]].pos in _FUNCTION_WORDS:
        count -= 1
    return count


def broken_off(outline: Outline, words: Sequence[int], count: int) -> Extract:
    """The first of some words, with a mark that shows that more would follow."""
    kept = [False] * len(outline.tokens)
    for word in words[:count]:
        kept[word] = True
    extract = write_extract(outline, kept)
    if count < len(words) and extract.sentences:
        last = max(extract.sentences)
        extract.text = extract.text.removesuffix(".") + "…"
        extract.sentences[last] = extract.sentences[last].removesuffix(".") + "…"
    return extract

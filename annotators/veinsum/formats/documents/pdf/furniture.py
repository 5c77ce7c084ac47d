"""What a page has besides its text: headers, footers, page numbers and the numbers of lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from veinsum.core.punctuation import is_closed
from veinsum.formats.documents.pdf.lines import rows
from veinsum.formats.documents.pdf.page import LARGER, SMALLER, Line, Page, Style
from veinsum.preprocess.layout.cues import cue, folded

EDGE_ROWS = 5
"""How many rows at the top and at the bottom of a page may be its header or footer."""

_BARE_NUMBER = re.compile(
    r"\W*(?:\d{1,4}|[ivx]{1,5})\W*|(?:[^\W\d]{1,8}\.? )?\d{1,4} ?(?:/|[^\W\d]{1,4}) ?\d{1,4}"
)
_NUMBER = re.compile(r"(?<!\d)\d{1,5}(?!\d)")
_BAR = re.compile(r"\s*\|\s*")
_NOTE = re.compile(r"(?:\d{1,3}|[*∗†‡]+) ?[^\W\d]")

_Key = tuple[str, int, int | None]


def without_line_numbers(pieces: Sequence[Line]) -> list[Line]:
    """Drop each series of numbers that has a strip of the page to itself, and counts every line."""
    numbers = sorted(
        (each for each in pieces if each.text.isdecimal() and len(each.text) < 6), key=lambda each: each.left
    )
    text = [each for each in pieces if not each.text.isdecimal()]
    strips: list[list[Line]] = []
    for number in numbers:
        if strips and number.overlaps(strips[-1][-1]):
            strips[-1].append(number)
        else:
            strips.append([number])
    dropped = {id(number) for strip in strips if _counts_lines(strip, text) for number in strip}
    return [piece for piece in pieces if id(piece) not in dropped]


def _counts_lines(strip: Sequence[Line], text: Sequence[Line]) -> bool:
    if len(strip) < 3 or not text:
        return False
    down = sorted(strip, key=lambda number: -number.baseline)
    steps = [(int(b.text) - int(a.text), a.baseline - b.baseline) for a, b in pairwise(down)]
    step, count = Counter(step for step, _ in steps).most_common(1)[0]
    if step not in (1, 2, 5, 10) or count < 0.7 * len(steps):
        return False
    beside = [each for each in text if down[-1].baseline - 2 < each.baseline < down[0].baseline + 2]
    pitch = median(drop / step for each, drop in steps if each == step)
    if not beside or pitch > 3.2 * median(each.size for each in beside):
        return False
    # The rows of a numbered list or table do not break off in mid-sentence.
    running = sum(each.text[0].islower() and each.text.count(" ") > 2 for each in beside)
    crossing = sum(each.overlaps(down[-1]) for each in beside)
    return crossing <= 0.1 * len(beside) and (
        running >= 0.15 * len(beside) or (len(strip) > 19 and running > 0)
    )


def drop_furniture(pages: Sequence[Page], body: Style) -> None:
    """Peel rows off the top and the bottom, for as long as they recur or look like a page's label."""
    page_rows = [rows(page.lines) for page in pages]
    recurrences: Counter[_Key] = Counter()
    for each in page_rows:
        edges = [line for row in each[:EDGE_ROWS] + each[-EDGE_ROWS:] for line in row]
        # A header's two ends are one line on some pages, and two on others.
        ends = [replace(line, text=end) for row in each[:1] for line in row for end in line.text.split("\t")]
        recurrences.update({key for line in edges + ends for key in _keys(line)})

    def count(line: Line) -> int:
        return max(recurrences[key] for key in _keys(line))

    for page, downwards in zip(pages, page_rows, strict=True):
        dropped: set[int] = set()
        for inwards in downwards, downwards[::-1]:
            for depth, row in enumerate(inwards[:EDGE_ROWS]):
                ahead = inwards[depth : depth + 4]
                gaps = [abs(a[0].baseline - b[0].baseline) / body.size for a, b in pairwise(ahead)]
                is_apart = not gaps or gaps[0] > 1.7
                fewest = 2 if max(gaps, default=2) > 1.7 or len(pages) == 2 else 3
                found = [
                    line
                    for line in row
                    if (count(line) >= fewest and not _is_content(line, count(line), len(pages), body))
                    or (is_apart and _is_page_label(line, body, depth, len(pages)))
                ]
                # A page number takes the title of the chapter beside it along.
                dropped.update(
                    map(
                        id,
                        row
                        if found
                        and is_apart
                        and not depth
                        and all(each.size <= body.size and not is_closed(each.text) for each in row)
                        else found,
                    )
                )
                if not found:
                    break
        numbers = (line for row in downwards[-EDGE_ROWS:] for line in row if line.text.isdecimal())
        dropped.update(id(line) for line in numbers if count(line) > len(pages) / 2 > 1)
        page.lines = [line for line in page.lines if id(line) not in dropped]


def _keys(line: Line) -> Iterator[_Key]:
    """Lines recur if they stand level, and have the same words or a number that rises with the page."""
    text = _BAR.sub("\t", line.text).strip()
    for height in round(line.baseline / 6), round(line.baseline / 6 + 0.5):
        yield line.text, height, None
        for number in _NUMBER.finditer(text):
            rest = text[: number.start()], text[number.end() :]
            # Beside its number, a page may name its own chapter.
            is_alone = all(not part or "\t" in (part[0], part[-1]) for part in rest) and not all(rest)
            yield "" if is_alone else "".join(rest).strip(), height, int(number[0]) - line.page


def _is_content(line: Line, count: int, pages: int, body: Style) -> bool:
    """Headings and notes may recur by chance: `Article 2` at the top of page 2, or `Ibid.`"""
    if line.size > LARGER * body.size or line.style.bold:
        return count < pages / 3 or (not _BARE_NUMBER.fullmatch(line.text) and _is_division(line.text))
    return count < min(4, pages / 3) and is_closed(line.text)


def _is_division(text: str) -> bool:
    return cue(r"(?:<sections>|§) ?\d").match(folded(text)) is not None


def _is_page_label(line: Line, body: Style, depth: int, pages: int) -> bool:
    if _BARE_NUMBER.fullmatch(line.text):
        return line.size < 1.3 * body.size
    if depth or line.size > body.size or _is_division(line.text):
        return False
    if re.fullmatch(rf"\W*[^\W\d]{{1,8}}\.? {line.page}\W*", line.text):
        return True
    is_small = line.size < SMALLER * body.size
    return (
        is_small
        and pages > 1
        and not (is_closed(line.text) or _NOTE.match(line.text) or line.text[0].islower())
    )

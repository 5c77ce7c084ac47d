"""From runs to the pieces of lines, and from these to lines that stay within their column."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from statistics import median

from veinsum.core.structure import BULLETS, labels
from veinsum.formats.documents.inline import Run, join_runs
from veinsum.formats.documents.pdf.letters import UNKNOWN, as_typed
from veinsum.formats.documents.pdf.page import GlyphRun, Line, Style

WORD_GAP = 0.13
"""In ems, like all gaps."""
PIECE_GAP = 0.8
"""No gutter between two columns is narrower."""
NARROW_GAP = "\u2009"
"""Stands for a gap that parts two words, unless all of a word's letters are spaced out."""
LABEL_GAP = 5
CELLS_APART = 1.6
COLUMN_WIDTH = 9
DROP_CAPITAL = 1.9
"""A drop capital is at least so many times as large as its text."""
MAX_INITIALS = 20

_SPACED_OUT = re.compile(rf"(?<!\w)(?:[^\W\d]{NARROW_GAP}){{3,}}[^\W\d](?!\w)")
_SPACED_CAPITALS = re.compile(r"(?:[^\W\d] ){4,}[^\W\d] ?:?")
_UNNAMED = re.compile(rf"[\x00-\x08\x0b-\x1f\x7f-\x9f\ue000-\uf8ff\ufffe]|{UNKNOWN}(?!\s?[.\d]*\d)")
"""An unknown sign stays before a number, whose meaning it changes."""
_INITIAL = re.compile(r"[„“«‘]?[^\W\d]")
_ELEMENT = re.compile(r"[A-Z][a-z]?-")
_NO_BASE = re.compile(r"\d(?<!(?<!\d)10)$")
_SYMBOL = re.compile(rf"[\x7f-\x9f\ue000-\uf8ff]|[{UNKNOWN}◦](?!\s?\d)")
_LABEL = re.compile(rf"[{BULLETS}–—-]|§? ?\d{{1,3}}[a-z]?|\[\w{{1,8}}\]")


def join_drop_capitals(runs: list[GlyphRun]) -> list[GlyphRun]:
    """A large initial stands beside several lines, and belongs to the first of them."""
    least = DROP_CAPITAL * median(run.style.size for run in runs)
    initials = [run for run in runs if run.style.size > least and _INITIAL.fullmatch(run.text.strip())]
    for initial in initials[:MAX_INITIALS]:
        beside = [
            run
            for run in runs
            if DROP_CAPITAL * run.style.size < initial.style.size
            and abs(run.left - initial.right) < run.style.size
            and -2 < run.baseline - initial.baseline < 0.8 * initial.style.size
        ]
        first = max(beside, key=lambda run: run.baseline, default=None)
        if first and initial.text.isupper() and first.baseline > initial.baseline + first.style.size / 2:
            first.text, first.left = initial.text.strip() + first.text.lstrip(), initial.left
            initial.text = ""
    return [run for run in runs if run.text]


def find_pieces(runs: Sequence[GlyphRun], page: int) -> list[Line]:
    """Runs that were drawn one after another, and stand side by side with no wide gap."""
    groups: list[list[GlyphRun]] = []
    anchor, right = runs[0], 0.0
    for run in runs:
        size = max(run.style.size, anchor.style.size)
        is_level = abs(run.baseline - anchor.baseline) < 0.62 * size and size < 2.4 * run.style.size
        widest = 0.5 if groups and len(groups[-1]) == 1 and anchor.text.strip().isdecimal() else PIECE_GAP
        if groups and is_level and -2 * size < run.left - right < widest * size:
            groups[-1].append(run)
            right = max(right, run.right)
            anchor = run if run.style.size >= anchor.style.size else anchor
        else:
            groups.append([run])
            anchor, right = run, run.right
    _adopt_indices(groups)
    pieces = (make_line(group, page, stored) for stored, group in enumerate(filter(None, groups)))
    return [piece for piece in pieces if piece.text]


def _adopt_indices(groups: Sequence[list[GlyphRun]]) -> None:
    """A browser draws exponents after all else. Each moves behind the run that ends where it begins."""
    ends = defaultdict(list)
    for group in groups:
        for run in group:
            ends[round(run.right / 4), round(run.baseline / 10)].append((run, group))
    for stray in (group for group in groups if len(group) == 1 and len(group[0].text) < 5):
        index = stray[0]
        x, y = round(index.left / 4), round(index.baseline / 10)
        for base, group in (each for place in product((x, x - 1), (y, y - 1, y + 1)) for each in ends[place]):
            size = base.style.size
            rise, gap = (index.baseline - base.baseline) / size, (index.left - base.right) / size
            if (
                len(stray) == 1
                and 0.5 < index.style.size / size < 0.85
                and abs(gap) < WORD_GAP
                and -0.35 < rise < 0.6
                and base in group
            ):
                index.text = index.text.lstrip()
                group.insert(group.index(base) + 1, stray.pop())


def make_line(runs: list[GlyphRun], page: int, stored: int) -> Line:
    styles: Counter[Style] = Counter()
    for run in runs:
        styles[run.style] += len(run.text)
    # Small capitals and indices may be most of a line, but do not give it its size.
    largest = max(style.size for style, count in styles.items() if count >= styles.total() / 8 / len(styles))
    style = max(styles, key=styles.__getitem__)
    main = max((run for run in runs if run.style == style), key=lambda run: len(run.text))
    if main.text.isupper() or len(main.text) < 4:
        main = next(run for run in runs if run.style.size == largest)
    left, right = min(run.left for run in runs), max(run.right for run in runs)
    return Line(runs, _text(runs, main), left, right, main.baseline, main.style, page, stored)


def _text(runs: Sequence[GlyphRun], main: GlyphRun) -> str:
    shifted: list[Run] = []
    for run in runs:
        letters, shift = run.text.lstrip(), _shift(run, main)
        is_charge = shift > 0 and letters in ("+", "−") and bool(shifted)
        gap = Run("" if is_charge else run.text.removesuffix(letters))
        shifted += [gap, Run("°") if (letters, shift) == ("◦", 1) else Run(letters, shift)]
    if shifted[1].shift > 0 and len(runs) > 1 and not _ELEMENT.match(runs[1].text):
        shifted[1] = Run(runs[0].text + " ")  # a footnote's own mark
    text = join_runs(shifted)
    text = _SPACED_OUT.sub(lambda found: found[0].replace(NARROW_GAP, ""), text)
    if _SPACED_CAPITALS.fullmatch(text.strip()) and text.isupper():
        text = text.replace(" ", "")
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()
    if _SYMBOL.match(text):  # Bullets come from symbol fonts.
        text = "•" + text[1:]
    return re.sub(f"[ {NARROW_GAP}]+", " ", _UNNAMED.sub("", as_typed(text))).strip()


def _shift(run: GlyphRun, main: GlyphRun) -> int:
    """1 for raised type, and -1 for lowered."""
    if run.style.size > 0.9 * main.style.size or run.text[0] == "\t":
        return 0
    rise = (run.baseline - main.baseline) / main.style.size
    return (rise > 0.18) - (rise < -0.08)


def rows(lines: Sequence[Line]) -> list[list[Line]]:
    """What stands level, from the top of the page down, and from left to right."""
    found: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: -line.baseline):
        if found and found[-1][0].baseline - line.baseline < 0.4 * min(line.size, found[-1][0].size):
            found[-1].append(line)
        else:
            found.append([line])
    return [sorted(row, key=lambda line: line.left) for row in found]


def join_pieces(pieces: Sequence[Line]) -> list[Line]:
    """Join the pieces of each row, but never across a gutter."""
    page_rows = rows(pieces)
    lines = []
    for number, row in enumerate(page_rows):
        near = [piece for each in page_rows[max(number - 6, 0) : number + 7] for piece in each]
        lines += [_joined(group) for group in _groups(row, near)]
    small = 0.9 * median(line.size for line in lines) if lines else 0
    marks = {
        line.text.partition(" ")[0].rstrip(".)") for line in lines if starts_raised(line) or line.size < small
    }
    return sorted((_without_marks(line, marks) for line in lines), key=lambda line: line.stored)


def starts_raised(line: Line) -> bool:
    first = line.runs[0]
    return first.baseline > line.baseline + 0.18 * line.size and not line.text.startswith(tuple("⁰¹²³⁴⁵⁶⁷⁸⁹"))


def _without_marks(line: Line, marks: set[str]) -> Line:
    """A raised 2 after a number is an exponent, unless the page has a footnote 2."""
    kept = line.runs[:1] + [
        run
        for before, run in pairwise(line.runs)
        if not (run.text in marks and run.baseline > line.baseline + 1 and _NO_BASE.search(before.text))
    ]
    return line if len(kept) == len(line.runs) else make_line(kept, line.page, line.stored)


def _groups(row: Sequence[Line], near: Sequence[Line]) -> Iterator[list[Line]]:
    group = [row[0]]
    for piece in row[1:]:
        last = group[-1]
        gap = (piece.left - last.right) / piece.size
        if piece.text == last.text and abs(piece.left - last.left) < piece.size / 2:
            continue  # drawn twice, to look bold
        if (
            (len(group) == 1 and is_label(last.text) and -0.5 < gap < LABEL_GAP)
            or -0.5 < gap < PIECE_GAP / 2
            or (
                gap > 0
                and 0 < piece.stored - last.stored <= 2
                and not _is_gutter(last, piece, near)
                and not (gap > CELLS_APART and _opens_cell(piece, near))
            )
        ):
            group.append(piece)
        else:
            yield group
            group = [piece]
    yield group


def is_label(text: str) -> bool:
    """Whether the text is only a bullet, or the number of an item or a heading."""
    return bool(_LABEL.fullmatch(text)) or any(each.printed == text for each in labels(text + " "))


def _is_gutter(left: Line, right: Line, near: Sequence[Line]) -> bool:
    """Whether the gap runs on up or down the page, with running text on both of its sides."""
    wide = [piece for piece in near if piece.width > COLUMN_WIDTH * piece.size and piece.text.count(" ") > 1]
    edge = max((each.right for each in wide if each.overlaps(left) and each.right < right.left), default=None)
    if edge is None:
        return False
    before = sum(each.overlaps(left) and each.right <= edge for each in wide)
    after = sum(edge < each.left <= right.left + 2 * right.size for each in wide)
    across = sum(each.left < edge < each.right for each in wide)
    return min(before, after) > max(across, 1)


def _opens_cell(piece: Line, near: Sequence[Line]) -> bool:
    """Whether running text begins here, and goes on right below."""
    return piece.text.count(" ") > 3 and any(
        each.stored == piece.stored + 1 and abs(each.left - piece.left) < 1 and each.baseline < piece.baseline
        for each in near
    )


def _joined(pieces: Sequence[Line]) -> Line:
    if len(pieces) == 1:
        return pieces[0]
    gaps = [(after.left - piece.right) / after.size for piece, after in pairwise(pieces)]
    words = sum(piece.text.count(" ") + 1 for piece in pieces)
    has_digits = sum(not piece.text.strip('(„“"')[:1].isalpha() for piece in pieces) > len(pieces) / 2
    # Justified type stretches all of a line's spaces alike.
    is_stretched = words <= len(pieces) + 1 > 3 and max(gaps) - min(gaps) < 0.25 and not has_digits
    for number, (gap, piece) in enumerate(zip(gaps, pieces[1:], strict=True)):
        is_cell = (
            gap > CELLS_APART
            and not is_stretched
            and (number > 0 or gap > LABEL_GAP or not is_label(pieces[0].text))
        )
        first = piece.runs[0]
        first.text = ("\t" if is_cell else " " if gap > WORD_GAP else "") + first.text.lstrip()
    runs = [run for piece in pieces for run in piece.runs]
    return make_line(runs, pieces[0].page, max(pieces, key=lambda piece: piece.width).stored)

"""PDF with a text layer. Paragraphs are rebuilt from where the lines lie and how large they are set."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import median
from threading import Lock

import pypdfium2 as pdfium
from cassis import Cas

from veinsum.core.cas import check_size
from veinsum.core.errors import VeinsumError
from veinsum.core.punctuation import is_closed, starts_item
from veinsum.formats.documents.blocks import Block, join_blocks

MAX_PAGES = 5000
EDGE_LINES = 2
"""How many lines at the top and at the bottom of a page may be its header or footer."""

_PDFIUM = Lock()  # the library is not thread-safe
_BREAK = "\x02"
"""What PDFium puts in place of a hyphen and the line end after it."""
_LINE = re.compile(f"[^\r\n{_BREAK}]+{_BREAK}?")
_PAGE_NUMBER = re.compile(
    r"\W*(?:[^\W\d]{1,8}\.? )?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:/|[^\W\d]{1,4}) ?\d{1,4})?\W*"
)
_NUMBERED_HEADER = re.compile(r"^\d{1,3} [^\W\d]|\w \d{1,3}$")
_BROKEN_WORD = re.compile(rf"(?<!\w)(\w+)[{_BREAK}\u00ad\u2010-]\n(\w+)")


@dataclass(slots=True)
class _Line:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    page: int
    margin: float = 0.0
    """The right edge of its column."""


def read_pdf(data: bytes) -> Cas:
    """The text without page headers, footers, page numbers and the hyphens of line ends."""
    try:
        with _PDFIUM, pdfium.PdfDocument(data) as pdf:
            if len(pdf) > MAX_PAGES:
                raise VeinsumError(f"over the limit of {MAX_PAGES:,} pages; split it into parts")
            pages = list(_pages(pdf))
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower():
            raise VeinsumError("the PDF needs a password; save a copy without one") from None
        raise VeinsumError("not a PDF, or a damaged one; download or export it again") from None
    sizes: Counter[float] = Counter()
    for line in chain.from_iterable(pages):
        sizes[line.size] += len(line.text)
    body = max(sizes, key=sizes.__getitem__, default=0.0)
    lines = _without_furniture(pages, body)
    if not lines or len(lines) < len(pages) / 2:
        raise VeinsumError("the PDF has no text, so it is probably scanned; run OCR on it first")
    words = {word for line in lines for word in re.findall(r"[\w-]+", line.text.lower())}
    return join_blocks(Block(_unhyphenate(text, words), kind) for text, kind in _paragraphs(lines, body))


def _pages(pdf: pdfium.PdfDocument) -> Iterator[list[_Line]]:
    characters = 0
    for page in pdf:  # counting is far quicker than reading
        characters += page.get_textpage().count_chars()
        check_size(characters)
        page.close()
    for number, page in enumerate(pdf):
        yield list(_lines(page.get_textpage(), number))
        page.close()


def _lines(layer: pdfium.PdfTextPage, page: int) -> Iterator[_Line]:
    # One character for each of PDFium's indices, which its own functions for text do not promise.
    codes = (pdfium.raw.FPDFText_GetUnicode(layer, index) for index in range(layer.count_chars()))
    text = "".join(chr(code) if code < 0x110000 else " " for code in codes)
    for found in _LINE.finditer(text):
        if visible := [index for index in range(*found.span()) if not text[index].isspace()]:
            places = [_place(layer, index) for index in (*visible[:: len(visible) // 4 + 1], visible[-1])]
            content = found[0].strip().encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            baseline, size = (median(place[axis] for place in places) for axis in (2, 3))
            yield _Line(content, places[0][0], places[-1][1], baseline, max(round(size, 1), 0.1), page)


def _place(layer: pdfium.PdfTextPage, index: int) -> tuple[float, float, float, float]:
    """A character's left and right edges, baseline and size."""
    left, bottom, right, _ = layer.get_charbox(index, loose=True)
    matrix = pdfium.raw.FS_MATRIX()
    pdfium.raw.FPDFText_GetMatrix(layer, index, matrix)
    return (
        left,
        right,
        bottom,
        abs(pdfium.raw.FPDFText_GetFontSize(layer, index) * complex(matrix.c, matrix.d)),
    )


def _without_furniture(pages: Sequence[list[_Line]], body: float) -> list[_Line]:
    """Drop the outermost lines that recur at the same height, or look like a header or page number."""

    def key(line: _Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(line.baseline / 4)

    by_height = [sorted(page, key=lambda line: line.baseline) for page in pages]
    edges = [page[:EDGE_LINES] + page[EDGE_LINES:][-EDGE_LINES:] for page in by_height]
    recurrences = Counter(each for edge in edges for each in set(map(key, edge)))
    dropped = set()
    for page in filter(None, by_height):
        for inwards in (page, page[::-1]):
            outer = [line for line in inwards if abs(line.baseline - inwards[0].baseline) < 3 * line.size]
            for line, inner in zip(outer[: EDGE_LINES + 1], [*inwards[1:], None], strict=False):
                apart = inner is None or abs(inner.baseline - line.baseline) > 1.7 * line.size
                recurs = recurrences[key(line)] >= (2 if apart or len(pages) == 2 else 3)
                numbered = len(pages) > 2 and line.size <= body and _NUMBERED_HEADER.search(line.text)
                labels = apart and not is_closed(line.text) and (line.size < 0.92 * body or numbered)
                if not (recurs or labels or _PAGE_NUMBER.fullmatch(line.text)):
                    break
                dropped.add(id(line))
    return [line for page in pages for line in page if id(line) not in dropped]


def _paragraphs(lines: Sequence[_Line], body: float) -> list[tuple[str, str]]:
    _find_margins(lines)
    leading = _leading(lines, body)
    paragraphs: list[list[_Line]] = []
    current: list[_Line] = []
    running: list[_Line] = []
    for line in lines:
        if not (current and _continues(current, line, leading)):
            # A sentence of the body may go on past a footnote or a caption.
            resumes = running and line.text[0].islower() and _continues(running, line, leading)
            current = running if resumes else []
        if not current:
            paragraphs.append(current)
        current.append(line)
        running = current if line.size == body else running
    return [("\n".join(line.text for line in each), _kind(each, body)) for each in paragraphs]


def _kind(lines: Sequence[_Line], body: float) -> str:
    if lines[0].size > 1.1 * body and len(lines) <= 3 and not lines[-1].text.endswith("."):
        return "heading"
    is_footnote = lines[0].size < 0.92 * body and re.match(r"\d{1,3} ?[^\W\d]|[*†]", lines[0].text)
    return "reference" if is_footnote else ""


def _leading(lines: Sequence[_Line], body: float) -> float:
    """The usual distance between lines, for their size."""
    steps = ((line.baseline - after.baseline) / body for line, after in pairwise(lines) if line.size == body)
    usual = sorted(step for step in steps if 0.8 < step < 3)
    return usual[len(usual) // 4] if usual else 1.2


def _find_margins(lines: Sequence[_Line]) -> None:
    for number, line in enumerate(lines):
        near = lines[max(number - 8, 0) : number + 8]
        column = (
            each for each in near if each.page == line.page and abs(each.left - line.left) < 5 * line.size
        )
        line.margin = max(each.right for each in column if abs(each.size - line.size) < 0.5 * line.size)


def _continues(paragraph: Sequence[_Line], after: _Line, leading: float) -> bool:
    line = paragraph[-1]
    if abs(line.size - after.size) > 0.06 * line.size:
        return False
    if line.text.endswith((_BREAK, "\u00ad", "\u2010")):
        return True
    step = (line.baseline - after.baseline) / line.size
    below = line.page == after.page and step > 0.5
    closed, lower, full = is_closed(line.text), after.text[0].islower(), _is_full(line, after)
    if below and step > 1.25 * leading and (closed or not lower):
        return False
    if starts_item(after.text) and (closed or not full or starts_item(paragraph[0].text)):
        return False
    if not closed:
        return lower or full or (below and (len(paragraph) > 1 or len(line.text) > 60))
    indented = below and after.left > line.left + 0.7 * line.size and not starts_item(line.text)
    return full and not indented


def _is_full(line: _Line, after: _Line) -> bool:
    """Whether the next line's first word would not have fitted."""
    letter = (after.right - after.left) / len(after.text)
    return line.right + letter * (len(after.text.partition(" ")[0]) + 3) > line.margin


def _unhyphenate(text: str, words: set[str]) -> str:
    """Join broken words. The hyphen stays in names, numbers, and words that have it elsewhere."""

    def join(found: re.Match[str]) -> str:
        start, end = found.groups()
        if (start + end).lower() in words:
            return start + end
        compound = f"{start}-{end}".lower() in words
        syllables = start[-1].isalpha() and (end[0].islower() or (start + end).isupper())
        return start + end if syllables and not compound else f"{start}-{end}"

    return _BROKEN_WORD.sub(join, text).replace(_BREAK + "\n", "-").replace(_BREAK, "-")

"""PDF with a text layer. A PDF stores only glyphs and their places, so all else is rebuilt from these.

The steps are `glyphs` (with `letters` and `drawings`), `lines`, `furniture`, `order`, `segments`, `kinds`,
`headings`, `papers` and `flow`.
"""

from collections.abc import Sequence
from itertools import groupby
from threading import Lock

import pypdfium2 as pdfium
from cassis import Cas

from veinsum.core.cas import check_size
from veinsum.core.errors import VeinsumError
from veinsum.formats.documents.blocks import join_blocks
from veinsum.formats.documents.pdf.flow import to_blocks
from veinsum.formats.documents.pdf.furniture import drop_furniture, without_line_numbers
from veinsum.formats.documents.pdf.glyphs import read_page
from veinsum.formats.documents.pdf.headings import mark_headings, set_levels
from veinsum.formats.documents.pdf.kinds import mark_asides, mark_floats
from veinsum.formats.documents.pdf.lines import join_pieces
from veinsum.formats.documents.pdf.order import reading_order
from veinsum.formats.documents.pdf.page import Page, body_style
from veinsum.formats.documents.pdf.papers import mark_paper_parts
from veinsum.formats.documents.pdf.segments import find_segments

MAX_PAGES = 5000
STAMP_CHARACTERS = 60
"""A scanned page may have this much text all the same: a stamp, a case number."""

_PDFIUM = Lock()  # the library is not thread-safe


def read_pdf(data: bytes) -> Cas:
    """The paragraphs in reading order, with a warning of the pages that could not be read."""
    pages = _read_pages(data)
    for page in pages:
        page.lines = join_pieces(without_line_numbers(page.lines))
    drop_furniture(pages, body_style(pages))
    warnings = _check_text_layer(pages)

    body = body_style(pages)
    segments = find_segments([line for page in pages for line in reading_order(page.lines)], body)
    mark_asides(segments, body)
    segments = mark_headings(segments, body)
    mark_floats(segments, body)
    mark_paper_parts(segments, body)
    set_levels([segment for segment in segments if segment.kind == "heading"])
    return join_blocks(to_blocks(segments, pages), warnings)


def _read_pages(data: bytes) -> list[Page]:
    try:
        with _PDFIUM, pdfium.PdfDocument(data) as pdf:
            if len(pdf) > MAX_PAGES:
                raise VeinsumError(f"over the limit of {MAX_PAGES:,} pages; split it into parts")
            characters = 0
            for page in pdf:  # counting is far quicker than reading
                characters += page.get_textpage().count_chars()
                check_size(characters)
                page.close()
            return [read_page(page, number) for number, page in enumerate(pdf, 1)]
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower():
            raise VeinsumError("the PDF needs a password; save a copy without one") from None
        raise VeinsumError("not a PDF, or a damaged one; download or export it again") from None


def _check_text_layer(pages: Sequence[Page]) -> list[str]:
    """Refuse a file with no readable page. Of any other, say which pages are missing."""
    garbled = [page.number for page in pages if page.is_garbled]
    bare = [page for page in pages if page.characters <= STAMP_CHARACTERS and not page.is_garbled]
    scanned = [page.number for page in bare if page.is_picture]
    empty = [page.number for page in bare if not (page.characters or page.turned or page.is_picture)]
    if len(empty) > len(pages) / 2:  # Books have a few blank pages, but not so many.
        scanned = sorted({*scanned, *empty})
    if not any(page.characters or page.turned for page in pages if page.number not in scanned):
        if garbled:
            raise VeinsumError("the PDF's fonts do not say which letters they draw; run OCR on it first")
        raise VeinsumError("the PDF has no text, so it is probably scanned; run OCR on it first")
    causes = (scanned, "no text, probably scanned"), (garbled, "fonts that do not name their letters")
    return [
        f"{len(numbers)} of {len(pages)} pages could not be read ({cause}): {_ranges(numbers)}; "
        "run OCR on the file first"
        for numbers, cause in causes
        if numbers
    ]


def _ranges(numbers: Sequence[int]) -> str:
    """`pages 2-4, 9`"""
    runs = [
        [each for _, each in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    ]
    listed = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"pages {listed}" if len(numbers) > 1 else f"page {listed}"

"""What a page's images and shapes tell about its text."""

from collections.abc import Sequence
from itertools import islice

import pypdfium2 as pdfium
from pypdfium2 import raw

from veinsum.formats.documents.pdf.lines import is_label, make_line
from veinsum.formats.documents.pdf.page import GlyphRun, Line

MANY_SHAPES = 300


def is_picture(page: pdfium.PdfPage) -> bool:
    """Whether images cover much of the page, or it has so many shapes that they may be drawn letters."""
    covered, shapes = 0.0, 0
    for each in page.get_objects(max_depth=1):
        if each.type in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM):
            left, bottom, right, top = each.get_bounds()
            covered += (right - left) * (top - bottom)
        shapes += each.type == raw.FPDF_PAGEOBJ_PATH
    return covered > 0.4 * page.get_width() * page.get_height() or shapes > MANY_SHAPES


def with_bullets(pieces: Sequence[Line], page: pdfium.PdfPage) -> list[Line]:
    """A browser draws a list's bullets as shapes. Without them, its items would run together."""
    dots = _dots(page)
    return [_with_bullet(piece, dots) for piece in pieces]


def _dots(page: pdfium.PdfPage) -> list[tuple[float, float]]:
    """The middles of the small round or square shapes. A page with many shapes has a chart, and no list."""
    objects = (
        raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw))
    )
    paths = (each for each in objects if raw.FPDFPageObj_GetType(each) == raw.FPDF_PAGEOBJ_PATH)
    boxes = [pdfium.PdfObject(each, page).get_bounds() for each in islice(paths, MANY_SHAPES)]
    return [
        ((left + right) / 2, (bottom + top) / 2)
        for left, bottom, right, top in boxes
        if 2 < right - left < 7 and abs(right - left - top + bottom) < 0.5 and len(boxes) < MANY_SHAPES
    ]


def _with_bullet(piece: Line, dots: Sequence[tuple[float, float]]) -> Line:
    for x, y in dots:
        is_before = (
            0.4 < (piece.left - x) / piece.size < 1.6 and 0.1 < (y - piece.baseline) / piece.size < 0.5
        )
        if is_before and not is_label(piece.text):
            bullet = GlyphRun("• ", x, piece.left, piece.baseline, piece.style)
            return make_line([bullet, *piece.runs], piece.page, piece.stored)
    return piece

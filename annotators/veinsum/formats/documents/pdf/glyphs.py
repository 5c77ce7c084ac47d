"""From PDFium's glyphs to runs of text. Spaces are judged by the gaps, since typesetters kern with them."""

import ctypes
import re
import unicodedata
from cmath import phase, rect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import degrees, radians

import pypdfium2 as pdfium
from pypdfium2 import raw

from veinsum.formats.documents.pdf.lines import NARROW_GAP, WORD_GAP, find_pieces
from veinsum.formats.documents.pdf.page import GlyphRun, Page, Style

KERN = 0.07
"""In ems, like all gaps. A space that is drawn narrower only moves two letters of a word."""
CELL_GAP = 0.5
LONGEST_LINE = 120
"""In glyphs."""

_BOLD = re.compile(
    r"bold|black|heavy|demi|medi(?!cal)|cmb|[sc]f[bs]x|ssbx|[-.,]bd?i?(?:t|\+\w+)?$|T[BZ]I?$", re.I
)
_ITALIC = re.compile(r"ital|obli|cmti|cmsl|sfti|[-.,]b?it?(?:\+\w+)?$", re.I)
_MONOSPACED = re.compile(r"mono(?!type)|monl|courier|consol|typewriter|menlo|cmtt|sftt|txtt|hack", re.I)
_ACCENTS = dict(
    zip(
        "`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛,",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328\u0326",
        strict=True,
    )
)
_TEX_LIGATURES = {
    start + offset: letters
    for start in (11, 27)
    for offset, letters in enumerate(("ff", "fi", "fl", "ffi", "ffl"))
} | {25: "ß"}
"""TeX's bitmap fonts name no letters. These are the codes in its two encodings."""


@dataclass(slots=True)
class _Setting:
    """How one of the page's text objects is set."""

    style: Style
    baseline: float
    angle: int


@dataclass(slots=True)
class _Glyph:
    letter: str
    space: str
    """The space before it, if any: a narrow gap where PDFium has supposed one."""
    left: float
    right: float
    setting: _Setting


def read_page(source: pdfium.PdfPage, number: int) -> Page:
    """The page's text as pieces of lines, turned so that most of it runs from left to right."""
    layer = source.get_textpage()
    codes = [raw.FPDFText_GetUnicode(layer.raw, index) for index in range(layer.count_chars())]
    by_angle = _runs(_put_accents_on_letters(list(_glyphs(layer, codes))))
    lengths = Counter({angle: sum(len(run.text) for run in runs) for angle, runs in by_angle.items()})
    page = Page(number, is_picture=len(codes) < 1000 and _is_picture(source))
    if lengths:
        main = lengths.most_common(1)[0][0]
        page.lines = find_pieces(by_angle.pop(main), number)
        # Text at any other angle is a watermark.
        turned = (runs for angle, runs in by_angle.items() if (angle - main) % 90 == 0)
        page.turned = " ".join(piece.text for runs in turned for piece in find_pieces(runs, number))
    if _is_garbled(codes):
        page.lines, page.turned, page.is_garbled = [], "", True
    source.close()
    return page


def _is_garbled(codes: list[int]) -> bool:
    """A font without a map to Unicode gives its glyphs' numbers, many of which are control codes."""
    unnamed = sum(code < 9 or 13 < code < 32 or 0xE000 <= code < 0xF900 or code == 0xFFFD for code in codes)
    has_words = sum(ord("a") <= code <= ord("z") or 0x3B1 <= code <= 0x45F for code in codes) > 0.4 * len(
        codes
    )
    return unnamed > max(20, 0.12 * len(codes)) and not has_words


def _is_picture(page: pdfium.PdfPage) -> bool:
    """Whether images cover much of the page, or it has so many shapes that they may be drawn letters."""
    covered, shapes = 0.0, 0
    for each in page.get_objects(max_depth=1):
        if each.type in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM):
            left, bottom, right, top = each.get_bounds()
            covered += (right - left) * (top - bottom)
        shapes += each.type == raw.FPDF_PAGEOBJ_PATH
    return covered > 0.4 * page.get_width() * page.get_height() or shapes > 300


def _glyphs(layer: pdfium.PdfTextPage, codes: list[int]) -> Iterator[_Glyph]:
    handle, box = layer.raw, raw.FS_RECTF()
    settings: dict[bytes, _Setting] = {}
    space = ""
    for index, code in enumerate(codes):
        letter = chr(code) if 32 <= code < 0xFB00 else _special_letter(codes, index)
        if letter.isspace():
            if code not in (10, 13):
                space = NARROW_GAP if raw.FPDFText_IsGenerated(handle, index) else " "
            continue
        owner = bytes(raw.FPDFText_GetTextObject(handle, index))
        if (setting := settings.get(owner)) is None:
            setting = settings[owner] = _setting(layer, index)
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        left, right = box.left, box.right
        if setting.angle:
            corners = complex(box.left, box.bottom), complex(box.right, box.top)
            left, right = sorted(_upright(corner, setting.angle).real for corner in corners)
        yield _Glyph(letter, space, left, right, setting)
        space = ""


def _special_letter(codes: list[int], index: int) -> str:
    code, beside = codes[index], codes[max(index - 1, 0) : index + 2]
    if code == 2:
        return "-"  # PDFium's code for a hyphen at a line's end
    if code in _TEX_LIGATURES and 10 not in beside and any(ord("a") <= each <= ord("z") for each in beside):
        return _TEX_LIGATURES[code]
    if 0xFB00 <= code <= 0xFB06:
        return unicodedata.normalize("NFKC", chr(code))
    return chr(code) if code < 0x110000 else " "


def _setting(layer: pdfium.PdfTextPage, index: int) -> _Setting:
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    name, flags = ctypes.create_string_buffer(128), ctypes.c_int()
    raw.FPDFText_GetMatrix(layer.raw, index, matrix)
    raw.FPDFText_GetCharOrigin(layer.raw, index, x, y)
    raw.FPDFText_GetFontInfo(layer.raw, index, name, len(name), flags)
    font = re.sub(r"^[A-Z]{6}\+", "", name.value.decode("latin-1"))
    nominal = raw.FPDFText_GetFontSize(layer.raw, index)
    size = abs(nominal * complex(matrix.c, matrix.d))
    angle = round(degrees(phase(complex(matrix.a, matrix.b) * (nominal or 1))) / 10) * 10 % 360
    if size < 2:  # A bitmap font has its size in its glyphs.
        _, bottom, _, top = layer.get_charbox(index, loose=True)
        size = top - bottom
    looks = (bool(pattern.search(font)) for pattern in (_BOLD, _ITALIC, _MONOSPACED))
    style = Style(font, max(round(size, 1), 1.0), *looks)
    return _Setting(style, _upright(complex(x.value, y.value), angle).imag, angle)


def _upright(point: complex, angle: int) -> complex:
    return point / rect(1, radians(angle))


def _put_accents_on_letters(glyphs: list[_Glyph]) -> list[_Glyph]:
    """TeX draws an accent over its letter, and PDFium may list the two far apart."""
    for index, accent in enumerate(glyphs):
        if (mark := _ACCENTS.get(accent.letter)) is None:
            continue
        middle, setting = (accent.left + accent.right) / 2, accent.setting
        is_comma = accent.letter == ","  # Romanian's comma below
        reach = 1 if is_comma else LONGEST_LINE
        for base in glyphs[max(index - reach, 0) : index + reach + 1]:
            rise = (setting.baseline - base.setting.baseline) / setting.style.size
            fits = base.letter in "sStT" and rise < -0.1 if is_comma else base.letter not in _ACCENTS
            if fits and base.left < middle < base.right and abs(rise) < 0.5 and base.letter.isalpha():
                base.letter = unicodedata.normalize("NFC", base.letter.replace("ı", "i") + mark)
                accent.letter = ""
                for after in glyphs[index + 1 : index + 2]:
                    after.space = after.space.strip(NARROW_GAP) or accent.space * (after is base)
                break
    return [glyph for glyph in glyphs if glyph.letter]


def _runs(glyphs: list[_Glyph]) -> dict[int, list[GlyphRun]]:
    """The runs of each writing direction, in their stored order."""
    by_angle: dict[int, list[GlyphRun]] = {}
    for angle, group in groupby(glyphs, lambda glyph: glyph.setting.angle):
        runs, before = by_angle.setdefault(angle, []), None
        for glyph in group:
            setting = glyph.setting
            gap = (glyph.left - before.right) / setting.style.size if before else CELL_GAP
            text = glyph.letter
            if before and (glyph.space or gap > WORD_GAP):
                text = _space(before, glyph, gap) + text
            if (
                before
                and -0.6 < gap < CELL_GAP
                and (setting is before.setting or _is_alike(runs[-1], setting))
            ):
                runs[-1].text += text
                runs[-1].right = glyph.right
            else:
                runs.append(GlyphRun(text, glyph.left, glyph.right, setting.baseline, setting.style))
            before = glyph
    return by_angle


def _is_alike(run: GlyphRun, setting: _Setting) -> bool:
    return run.style == setting.style and abs(run.baseline - setting.baseline) < 0.1 * run.style.size


def _space(before: _Glyph, after: _Glyph, gap: float) -> str:
    """What stands between two glyphs that have a space or a gap between them."""
    if abs(gap) < KERN:
        # A slanted letter's box reaches far into the space beside it.
        is_slanted = before.setting.style.italic or after.setting.style.italic
        return " " if is_slanted or before.letter[-1] == "f" or after.letter == "j" else ""
    return " " if after.space == " " or gap > 0.45 else NARROW_GAP

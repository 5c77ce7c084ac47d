"""From PDFium's glyphs to runs of text. Spaces are judged by the gaps, since typesetters kern with them."""

import ctypes
import re
import unicodedata
from cmath import phase, rect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import degrees, radians

import pypdfium2 as pdfium
from pypdfium2 import raw

from veinsum.formats.documents.pdf import letters
from veinsum.formats.documents.pdf.drawings import is_picture, with_bullets
from veinsum.formats.documents.pdf.lines import NARROW_GAP, WORD_GAP, find_pieces, join_drop_capitals
from veinsum.formats.documents.pdf.page import GlyphRun, Page, Style

KERN = 0.07
"""In ems, like all gaps. A space that is drawn narrower only moves two letters of a word."""
THIN_SPACE = 0.1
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


@dataclass(slots=True)
class _Setting:
    """How one of the page's text objects is set."""

    style: Style
    baseline: float
    angle: int
    is_white: bool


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
    by_angle = _runs(_put_accents_on_letters(_without_hidden(list(_glyphs(layer, codes)))))
    lengths = Counter({angle: sum(len(run.text) for run in runs) for angle, runs in by_angle.items()})
    page = Page(number, is_picture=len(codes) < 1000 and is_picture(source))
    if lengths:
        main = lengths.most_common(1)[0][0]
        page.lines = find_pieces(join_drop_capitals(by_angle.pop(main)), number)
        if not main:
            page.lines = with_bullets(page.lines, source)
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


def _glyphs(layer: pdfium.PdfTextPage, codes: list[int]) -> Iterator[_Glyph]:
    handle, box = layer.raw, raw.FS_RECTF()
    settings: dict[bytes, _Setting] = {}
    space = ""
    for index, code in enumerate(codes):
        if code in (10, 13):
            continue
        if code in (32, 0xA0) or (0x1000 < code < 0x4000 and chr(code).isspace()):
            space = NARROW_GAP if raw.FPDFText_IsGenerated(handle, index) else " "
            continue
        owner = bytes(raw.FPDFText_GetTextObject(handle, index))
        if (setting := settings.get(owner)) is None:
            setting = settings[owner] = _setting(layer, index)
        letter = chr(code) if 32 < code < 0x7F else _special_letter(layer, codes, index, setting)
        if letter.isspace():
            space = " "
            continue
        letter = letters.misnamed(setting.style.font).get(letter, letter)
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        left, right = box.left, box.right
        if setting.angle:
            corners = complex(box.left, box.bottom), complex(box.right, box.top)
            left, right = sorted(_upright(corner, setting.angle).real for corner in corners)
        yield _Glyph(letter, space, left, right, setting)
        space = ""


def _special_letter(layer: pdfium.PdfTextPage, codes: list[int], index: int, setting: _Setting) -> str:
    code, font = codes[index], setting.style.font
    if code == 2 and raw.FPDFText_IsHyphen(layer.raw, index):
        return "-"  # PDFium's code for a hyphen at a line's end
    if code < 32 or (not font and raw.FPDFText_HasUnicodeMapError(layer.raw, index)):
        left, bottom, right, top = layer.get_charbox(index)
        if top == bottom:
            return " "
        lengths = right - left, bottom - setting.baseline, top - setting.baseline
        shape = letters.Shape(*(each / setting.style.size for each in lengths))
        return letters.nameless(code, font, shape, codes[max(index - 1, 0) : index + 2 : 2])
    if 0xF000 < code < 0xF100:
        return letters.private_sign(chr(code), font)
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
    *colour, opacity = (ctypes.c_uint() for _ in range(4))
    raw.FPDFText_GetFillColor(layer.raw, index, *colour, opacity)
    is_white = all(each.value == 255 for each in colour)
    return _Setting(style, _upright(complex(x.value, y.value), angle).imag, angle, is_white)


def _upright(point: complex, angle: int) -> complex:
    return point / rect(1, radians(angle))


def _without_hidden(glyphs: list[_Glyph]) -> list[_Glyph]:
    """White text is seen on a dark ground, but not in a row where other text is printed over it."""
    white = {
        (round(glyph.setting.baseline), point)
        for glyph in glyphs
        if glyph.setting.is_white and glyph.right - glyph.left < 100
        for point in range(round(glyph.left), round(glyph.right))
    }
    if not white:
        return glyphs
    inked = (glyph for glyph in glyphs if not glyph.setting.is_white)
    places = ((round(glyph.setting.baseline), round((glyph.left + glyph.right) / 2)) for glyph in inked)
    covered = Counter(row for row, point in places if (row, point) in white)
    return [
        each for each in glyphs if not (each.setting.is_white and covered[round(each.setting.baseline)] > 2)
    ]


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
                if accent.letter == "¸" and base.letter in "aeAE":  # TeX long had no ogonek
                    mark = _ACCENTS["˛"]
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
        runs, row = by_angle.setdefault(angle, []), list(group)
        gaps = [CELL_GAP, *((b.left - a.right) / b.setting.style.size for a, b in pairwise(row))]
        for index, (glyph, gap) in enumerate(zip(row, gaps, strict=True)):
            setting, text = glyph.setting, glyph.letter
            if index and (glyph.space or gap > KERN):
                text = _space(row[index - 1], glyph, gap, gaps[index - 1 : index + 2 : 2]) + text
            if -0.6 < gap < CELL_GAP and (setting is row[index - 1].setting or _is_alike(runs[-1], setting)):
                runs[-1].text += text
                runs[-1].right = glyph.right
            else:
                runs.append(GlyphRun(text, glyph.left, glyph.right, setting.baseline, setting.style))
    return by_angle


def _is_alike(run: GlyphRun, setting: _Setting) -> bool:
    return run.style == setting.style and abs(run.baseline - setting.baseline) < 0.1 * run.style.size


def _space(before: _Glyph, after: _Glyph, gap: float, gaps_beside: list[float]) -> str:
    """What stands between two glyphs that have a space or a gap between them."""
    style, next_style = before.setting.style, after.setting.style
    if not after.space and gap <= WORD_GAP:  # Only a unit is set so close: `30 min`.
        return " " * (before.letter.isdecimal() and after.letter.islower() and gap > THIN_SPACE)
    if abs(gap) < KERN:
        # A slanted letter's box reaches far into the space beside it.
        is_slanted = style.italic or next_style.italic or before.letter[-1] == "f" or after.letter == "j"
        return " " * (
            is_slanted or (style.font != next_style.font and (before.letter + after.letter).isalpha())
        )
    if after.space == " " or gap > 0.45:
        return " "
    # Capitals are often spaced out, and then need more of a gap to part two words.
    is_tracked = any(KERN / 2 < each < 0.2 and gap < each + THIN_SPACE for each in gaps_beside)
    return "" if is_tracked and before.letter.isupper() and after.letter.isupper() else NARROW_GAP

"""Which character a glyph draws, where its font names none or a wrong one."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from math import dist
from typing import NamedTuple

from veinsum.formats.documents.symbols import drawn

UNKNOWN = "\ufffd"


class Shape(NamedTuple):
    """A glyph's ink, in ems from its baseline."""

    width: float
    bottom: float
    top: float


def _table(stored: str, meant: str) -> dict[str, str]:
    return dict(zip(stored, meant, strict=True))


_GREEK_PI = _table("abcdefghijklmnpqrstuvwxyzDFGSV", "αβψδεφγηιξκλμνπϑρστθωϕχυζΔΦΓΣΩ")
_GREEK_SYMBOL = _table("abcdefghklmnpqrstwxyzDFGSW", "αβχδεφγηκλμνπθρστωξψζΔΦΓΣΩ")
_MISNAMED = {
    r"CMB?SY\d+|AdvP4C4E74|AdvMT_SY|AdvMacMthSyN?": _table("ðÞþ¼½012!", "()+=[′∞∈→"),
    r"CMMIB?\d+|AdvP4C4E51": _table(":;=@`", ".,/∂ℓ"),
    r"MathematicalPi-One|Universal-GreekwithMathPi|AdvP(7DA6|7DED|414BFB|3EAA99|43A417)": (
        _table("1234568,.#$9?", "+−×÷=±°<>≤≥′·") | _GREEK_PI
    ),
    r"AdvPi[12]": _GREEK_SYMBOL | _table("458Zo", "><°ηω"),
    r"AdvP(697C|4A5FDB)": _GREEK_SYMBOL | {"x": "χ"},
    r"AdvEls-ent4": _table("or", "<≤"),
    r"AdvEls-ent7": _table("BE", "∼≈"),
    r"AdvP(44E6F4|4072C)": _table("u6", "°°"),
    r"AdvP7DB7": _table(",", "∼"),
    r"AdvP3F0CD3": _table("5", ":"),
    r"AdvP40798": _table("z{~", "+−="),
}
"""Journals' fonts of signs that pass for letters and digits, so that `5 μg at 4°C` reads `5 mg at 48C`."""

_SHAPES = {
    "−": (0.62, 0.23, 0.27),
    "·": (0.10, 0.20, 0.30),
    "∼": (0.66, 0.16, 0.39),
    "×": (0.49, 0.01, 0.48),
    "±": (0.67, 0.00, 0.67),
    "◦": (0.39, 0.06, 0.44),
    "°": (0.30, 0.38, 0.68),
    "μ": (0.51, -0.21, 0.44),
}
"""These shapes differ little between fonts."""
SHAPE_TOLERANCE = 0.1

_SIGNS = re.compile(r"sy|math|cmmi|cmex|ms[ab]m|AdvP4C4E", re.IGNORECASE)
_LIGATURES = "ff", "fi", "fl", "ffi", "ffl"
_TEX_LETTERS = {
    **dict(enumerate(_LIGATURES, 11)),
    **dict(enumerate(_LIGATURES, 27)),
    **dict(enumerate("ĂĄĆČĎĚĘĞĹĽŁŃŇŊŐŔŘŚŠŞŤŢŰŮŸŹŽŻĲİđ§ăąćčďěęğĺľłńňŋőŕřśšşťţűůÿźžżĳ", 0x80)),
    25: "ß",
    0xFF: "ß",
}
"""Where TeX's two encodings, OT1 and T1, depart from Latin-1."""
_TEX_ACCENTS = {11: "¸", 12: "˛"}
_TEX_MARKS = dict(enumerate("“”„«»–—", 16))

_LOOKALIKES = str.maketrans("\u00b5\u2206\u2126", "μΔΩ")
_GREEK_WORD = re.compile("[Ά-ώ]{3}")


@cache
def misnamed(font: str) -> dict[str, str]:
    """What the font draws for the characters that it names wrongly."""
    return next((table for names, table in _MISNAMED.items() if re.fullmatch(names, font)), {})


def nameless(code: int, font: str, shape: Shape, beside: Sequence[int]) -> str:
    """A guess from the glyph's code, which is right for TeX's bitmap fonts, or else from its shape."""
    letters_beside = sum(each >= ord("A") for each in beside)
    if not _SIGNS.search(font):
        if code in _TEX_ACCENTS and abs(shape.top) < 0.2:
            return _TEX_ACCENTS[code]
        if code in _TEX_LETTERS and letters_beside:
            return _TEX_LETTERS[code]
        if code in _TEX_MARKS and not font and (letters_beside < 2 or shape.width > 0.45):
            return _TEX_MARKS[code]
    if code > 32:
        return chr(code)
    sign = min(_SHAPES, key=lambda sign: dist(_SHAPES[sign], shape))
    return sign if dist(_SHAPES[sign], shape) < SHAPE_TOLERANCE else UNKNOWN


def private_sign(letter: str, font: str) -> str:
    """Word stores the signs of its Symbol font as private characters."""
    sign = drawn(letter, "symbol") if font.startswith("Symbol") else letter
    return letter if sign.isspace() else sign


def as_typed(text: str) -> str:
    """Fonts name some Greek letters and the hyphen as signs that look alike, and accents apart."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFC", text).replace("\u2010", "-")
    return text.translate(_LOOKALIKES) if _GREEK_WORD.search(text) else text

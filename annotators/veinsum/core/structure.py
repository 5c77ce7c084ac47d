"""The numbers of headings and list items, and the sections that paragraphs stand in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from veinsum.core.document import Document, Paragraph

PROSE = ("text", "item")
"""The kinds of paragraph that are running text."""
ALPHABETS = ("abcdefghijklmnopqrstuvwxyz", "абвгдежзийклмнопрстуфхцчшщъюя", "αβγδεζηθικλμνξοπρστυφχψω")
BULLETS = "•◦▪▫‣●○■□·✓➢►\uf0b7"

_ROMAN_DIGITS = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40}
_ROMAN_DIGITS |= {"X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
_COUNTER = (
    r"\d{1,3}|[^\W\d_]|[ivx]{2,5}|[IVX]{2,5}|στ"
    r"|(?:\d{1,2}[a-zа-яα-ω]|(?P<twice>[a-zа-я])(?P=twice)|[α-ω]{2})(?=\))"
)
_LABEL = re.compile(
    rf"(?P<bullet>[-*+](?=\s)|[{BULLETS}])"
    r"|(?P<outline>(?:\d{1,2}|[A-Z])(?:\.\d{1,2})+)[.)]?(?=\s)"
    rf"|(?P<before>[(\[]?)(?P<counter>{_COUNTER})(?P<after>[.)\]])(?=[\s(])"
)


@dataclass(frozen=True, slots=True)
class Label:
    """One way to read the bullet or number that opens a paragraph."""

    printed: str
    """Empty for a bullet."""
    style: str
    """The first label of a list like this one: `(a)` for `(c)`, and `1.1` for `4.2`."""
    value: tuple[int, ...] = ()
    opens_article: bool = False
    """Whether a statute's `Art. 5.` is part of it."""

    def follows(self, earlier: Label) -> bool:
        """Whether it counts on from the other, perhaps past a clause that was struck out."""
        return (
            self.style == earlier.style
            and bool(self.value)
            and self.value[:-1] == earlier.value[:-1]
            and 0 < self.value[-1] - earlier.value[-1] <= 2
        )


def roman(number: int) -> str:
    digits = []
    for digit, worth in _ROMAN_DIGITS.items():
        count, number = divmod(number, worth)
        digits.append(digit * count)
    return "".join(digits)


_ROMAN_VALUES = {roman(number): number for number in range(1, 100)}


def labels(text: str) -> list[Label]:
    """The readings of the text's first word, the lowest count first: `(i)` is a numeral or a letter."""
    found = _LABEL.match(text)
    if found is None:
        return []
    if found["bullet"]:
        return [Label("", found[0])]
    if found["outline"]:
        value = tuple(counter_readings(part)[-1][1] for part in found["outline"].split("."))
        return [Label(found[0], ".".join("1" * len(value)), value)]
    return [
        Label(found[0], found["before"] + first + found["after"], (count,))
        for first, count in counter_readings(found["counter"])
    ]


def counter_readings(counter: str) -> list[tuple[str, int]]:
    """For `c`, `iv` or `12`: the first counter of each series that has it, and its place there."""
    if digits := re.match(r"\d+", counter):
        return [("1", int(digits[0]))]
    small = counter.lower().replace("στ", "ζ")
    readings = [("i", _ROMAN_VALUES[counter.upper()])] if counter.upper() in _ROMAN_VALUES else []
    readings += [
        (letters[0] * len(small), letters.index(small[-1]) + 1)
        for letters in ALPHABETS
        if small[-1] in letters and (len(small) == 1 or (len(small) == 2 and not readings))
    ]
    if len(small) == 2 and small[0] == "ι":  # Greek numerals go on with ια and ιβ
        readings += [("α", 9 + count) for _, count in readings]
    readings.sort(key=lambda reading: reading[1])
    return [(first.upper() if counter.isupper() else first, count) for first, count in readings]


def ancestors(paragraphs: Sequence[Paragraph], index: int) -> Iterator[int]:
    """The list introductions and headings that a paragraph stands under, the nearest first."""
    while 0 <= paragraphs[index].parent < index:
        index = paragraphs[index].parent
        yield index


def paragraphs_or_whole(document: Document) -> list[Paragraph]:
    """A text whose paragraphs are not marked is one paragraph."""
    return document.paragraphs or [Paragraph(0, len(document.text))]


def section_headings(paragraphs: Sequence[Paragraph]) -> list[int]:
    """For each paragraph, the nearest heading that it stands under, or -1. A heading's is itself."""
    headings: list[int] = []
    for index, paragraph in enumerate(paragraphs):
        inherited = headings[paragraph.parent] if 0 <= paragraph.parent < index else -1
        headings.append(index if paragraph.kind == "heading" else inherited)
    return headings

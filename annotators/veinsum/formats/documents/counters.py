"""The numbers that a program prints before list items and headings."""

from veinsum.core.structure import ALPHABETS, roman


def counter_text(count: int, first: str) -> str:
    """A count in the series that begins with `first`: `1`, `01`, `i`, `I`, or an alphabet's first letter."""
    letters = next((letters for letters in ALPHABETS if letters[0] == first.lower()), "")
    if first in ("i", "I") and 0 < count < 4000:
        text = roman(count).lower()
    elif letters and 0 < count < 1000:
        rounds, place = divmod(count - 1, len(letters))
        text = letters[place] * (rounds + 1)
    else:
        return str(count).zfill(len(first) if first.isdecimal() else 0)
    return text.upper() if first.isupper() else text


def whole_number(text: str | None, default: int = 0) -> int:
    """An attribute's value, if it is a count."""
    return int(text) if text and text.isdecimal() and len(text) < 10 else default

"""What the two ends of a line show, in any language."""

import re

_CLOSERS = "\"'”“’‘»«›‹)]*_ "
_ITEM = re.compile(
    r"(?:[-*+]|\(?(?:\d{1,2}[a-zа-яα-ω]?|([a-zа-я])\1?|[α-ω]{1,2}|[ivx]{2,4})\)|\d{1,2}\.|\[\d{1,3}\])\s"
    r"|[•◦▪▫‣●○■□·✓➢►\uf0b7]"
)


def is_closed(line: str) -> bool:
    """Whether the line ends as a sentence does."""
    return line.rstrip(_CLOSERS).endswith((".", "!", "?", "…", ";", "\u037e"))


def ends_with_pause(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith((",", ":", "-", "–", "—", "·"))


def starts_item(line: str) -> bool:
    """Whether the line begins with a list's bullet, number or letter."""
    return _ITEM.match(line) is not None


def is_prose(cell: str) -> bool:
    """Whether a table's cell holds a sentence, and not a label or some figures."""
    words = sum(word.strip(_CLOSERS + ".,;:!?(„").isalpha() for word in cell[:400].split())
    return words >= (4 if is_closed(cell) else 12)

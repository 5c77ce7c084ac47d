"""The one error that a user's mistake raises."""

from collections.abc import Iterable
from difflib import get_close_matches


class VeinsumError(ValueError):
    """Bad input or settings. The message is one line a problem: the place, the cause and the remedy."""


def nearest(name: str, valid: Iterable[str]) -> str:
    """The remedy for a mistyped name: the closest valid one, or else all of them."""
    choices = sorted(valid)
    close = get_close_matches(name, choices, n=1) or get_close_matches(name.lower(), choices, n=1)
    return f"did you mean '{close[0]}'?" if close else f"choose from: {', '.join(choices)}"

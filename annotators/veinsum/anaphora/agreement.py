"""Person, number and gender, of the word and of what it stands for.

AGR lists the readings that an expression allows: a gender (m, f, n) and a number (s, p) each, so that
German `sie` is "fs mp fp np". A singular noun of no known gender also has `cs`, which English `they` accepts.
"""

from collections.abc import Mapping
from functools import cache

from veinsum.anaphora.expressions import Features

_GENDERS = {"m": "masc", "f": "fem", "n": "neut"}
_NUMBERS = {"s": "sing", "p": "plur"}
GENDER_OF_SEX = {"male": "masc", "female": "fem"}


def tagged(features: Mapping[str, str], name: str) -> str:
    """A UD feature as an attribute's values."""
    return _spelled(features.get(name, ""))


@cache
def _spelled(value: str) -> str:
    return value.lower().replace(",", " ").replace("ptan", "plur").replace("count", "plur")


@cache
def agreement(gender: str, number: str) -> Features:
    """The attributes for a gender and a number, either of which may be unknown."""
    genders = [letter for letter, name in _GENDERS.items() if name in gender] or [*_GENDERS, "c"]
    readings = [each + "s" for each in genders] if number != "plur" else []
    if number != "sing":
        readings += ["mp", "fp", "np"]  # taggers often mistake the gender of a plural
    return {"GEN": gender, "NUM": number, "AGR": " ".join(readings)}


@cache
def narrowed(readings: str, number: str) -> Features:
    """The attributes for a pronoun's readings, less those that a known number rules out."""
    kept = [each for each in readings.split() if _NUMBERS.get(each[1:]) == number or each == "cs"]
    kept = kept if set(kept) - {"cs"} else readings.split()
    genders = [name for letter, name in _GENDERS.items() if any(each[0] == letter for each in kept)]
    numbers = {_NUMBERS.get(each[1:], "") for each in kept if each != "cs"}
    return {
        "GEN": " ".join(genders) if len(genders) < len(_GENDERS) else "",
        "NUM": numbers.pop() if len(numbers) == 1 else "",
        "AGR": " ".join(kept),
    }

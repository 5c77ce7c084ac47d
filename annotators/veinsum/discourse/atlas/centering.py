"""Centering theory (D5.1 3.3.6, after Grosz, Joshi and Weinstein 1995)."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

Centers = Sequence[int]
"""The forward-looking centers of a clause: the entities that it mentions, the most salient first."""


class Transition(IntEnum):
    """The smoother, the higher."""

    NO_CENTER = 0
    ABRUPT_SHIFTING = 1
    SMOOTH_SHIFTING = 2
    RETAINING = 3
    CONTINUATION = 4


def backward_center(previous: Centers, current: Centers) -> int | None:
    return next((entity for entity in previous if entity in current), None)


def transitions(clauses: Sequence[Centers]) -> list[Transition]:
    """Table 16, for each clause but the first."""
    found, last_center = [], None
    for previous, current in pairwise(clauses):
        center = backward_center(previous, current)
        if center is None:
            found.append(Transition.NO_CENTER)
        elif last_center in (center, None):
            found.append(Transition.CONTINUATION if center == current[0] else Transition.RETAINING)
        else:
            found.append(Transition.SMOOTH_SHIFTING if center == current[0] else Transition.ABRUPT_SHIFTING)
        last_center = center
    return found

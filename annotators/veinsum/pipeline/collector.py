"""Keeps Python's cycle collector from walking a growing analysis again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_CHARACTERS_BETWEEN_COLLECTIONS = 200_000
_characters = 0


@contextmanager
def collector_paused(characters: int) -> Iterator[None]:
    """Analysis makes many lasting objects and few cycles; collecting would take a quarter of its time.

    A finished CAS is itself cyclic, so earlier ones are collected here, once enough text has passed.
    """
    global _characters
    if not gc.isenabled():
        yield
        return
    if _characters > _CHARACTERS_BETWEEN_COLLECTIONS:
        _characters = 0
        gc.collect()
    _characters += characters
    gc.disable()
    try:
        yield
    finally:
        gc.enable()

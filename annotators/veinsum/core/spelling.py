"""The clean spelling of a word, so that how it was typed or saved does not change its analysis."""

import re
import unicodedata
from functools import lru_cache

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
"""Soft hyphens, zero-width characters and direction marks: inside a word, but no part of it."""

STEM_LENGTH = 6

_PLAIN = str.maketrans("şţŞŢ\u2010\u2011ʼ", "șțȘȚ--’", INVISIBLE)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LATIN = re.compile("[A-Za-z]")
_LOOK_ALIKES = [
    (re.compile("[\u0400-\u04ff]"), str.maketrans("aceopxykABCEHKMOPTXY", "асеорхукАВСЕНКМОРТХУ")),
    (re.compile("[\u0386-\u03ce]"), str.maketrans("ovaikuóABEHIKMNOPTXYZ", "οναικυόΑΒΕΗΙΚΜΝΟΡΤΧΥΖ")),
]
ADDRESS = re.compile(r"https?://|www\.|\w@\w")
"""Occurs in a web or mail address."""


@lru_cache(maxsize=1 << 16)
def clean_word(word: str) -> str:
    """Compose accents, drop invisible characters, and mend Latin letters in a Cyrillic or Greek word."""
    if word.isascii():
        return word
    word = unicodedata.normalize("NFC", word).translate(_PLAIN)
    word = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), word)
    for script, native in _LOOK_ALIKES:
        if script.search(word) and not _LATIN.search(mended := word.translate(native)):
            return mended
    return word


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> str:
    """The word without case or diacritics, for matching it however it was typed."""
    letters = unicodedata.normalize("NFD", clean_word(word).casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def stem(word: str) -> str:
    """Its first letters, which serve every language alike."""
    return fold(word)[:STEM_LENGTH]

"""The words of scientific prose as index terms. OCR makes tagging unreliable, so none is needed."""

import re
from functools import lru_cache

from veinsum.citations.markers import MARKER
from veinsum.core.resources import word_list
from veinsum.core.spelling import fold

_WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+")
_BROKEN_WORD = re.compile(r"(?<=[a-z]{2})- (?=[a-z]{2})")
_SUFFIXES = (
    re.compile(r"(?<=\w{3})(?:ies|ied|(?<![su])s|(?<!e)ed|ing|ly)$"),
    re.compile(r"(?<=\w{4})(?:i[sz]ation|ication|ation|i[sz]e?|ate?|ion|ment|ity|ical|ic|ive|al|er|or)$"),
    re.compile(r"(?<=\w{2})[eyi]$|(?<=([^s]))\1$"),
)


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower() if text.isascii() else fold(text))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """Strip one inflection, one derivation and a final vowel or doubled letter."""
    if not word.isalpha():
        return word
    for suffix in _SUFFIXES:
        word = suffix.sub("", word)
    return word


def stems(text: str) -> list[str]:
    return [stem(word) for word in words(text)]


def terms(text: str) -> list[str]:
    """The stems of the content words, leaving out the names and years of cited works."""
    stopwords = word_list("en", "citations/function_words.txt")
    text = _BROKEN_WORD.sub("", MARKER.sub(" ", text))
    return [stem(word) for word in words(text) if len(word) > 1 and word not in stopwords]

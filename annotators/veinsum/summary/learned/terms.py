"""A text's content words as arrays, and its parts: the stretches that share no subject with each other."""

from collections import Counter
from math import hypot

import numpy as np
from numpy.typing import NDArray

from veinsum.core.document import Token
from veinsum.core.resources import word_list
from veinsum.core.spelling import stem
from veinsum.summary.outline import Outline

CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")

_WINDOW = 200
"""Nouns on each side of a paragraph break that are compared."""
_SHORTEST_PART = 60
_APART = 0.13
"""The cosine under which the two sides are about different things."""


def _lemma_stem(token: Token) -> str:
    return stem(token.lemma or token.form)


class Terms:
    """Parallel arrays with one entry for each occurrence of a content word."""

    def __init__(self, outline: Outline) -> None:
        tokens, stop_words = outline.tokens, word_list(outline.document.language, "stopwords.txt")
        content = [
            index
            for index, token in enumerate(tokens)
            if token.pos in CONTENT
            and token.form.lower() not in stop_words
            and outline.sentence_of[index] >= 0
        ]
        stems = [_lemma_stem(tokens[index]) for index in content]
        self.tokens: NDArray = np.array(content, np.intp)
        self.sentences: NDArray = np.array(outline.sentence_of, np.intp)[self.tokens]
        self.part_of: NDArray = _parts(outline, [i for i in content if tokens[i].pos in ("NOUN", "PROPN")])
        """By sentence. A term is counted apart in each part, as if the parts were separate texts."""
        numbers: dict[tuple[int, str], int] = {}
        keys = zip(self.part_of[self.sentences].tolist(), stems, strict=True)
        self.terms: NDArray = np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)
        self.stems = [text for _, text in numbers]
        self.parts: NDArray = np.array([part for part, _ in numbers], np.intp)

    def total(self, values: NDArray | list[bool] | list[float]) -> NDArray:
        """For each term, the sum of some value over its occurrences."""
        return np.bincount(self.terms, values, len(self.stems))

    def distinct(self, groups: NDArray) -> tuple[NDArray, NDArray]:
        """The distinct pairs of a group (a sentence, a piece) and a term, given each occurrence's group."""
        count = max(len(self.stems), 1)
        return np.divmod(np.unique(groups * count + self.terms), count)


def _parts(outline: Outline, nouns: list[int]) -> NDArray:
    """Cut at the paragraph breaks that almost no noun crosses, the cleanest first."""
    openers = [paragraph[0] for paragraph in outline.paragraph_sentences]
    places = np.searchsorted([outline.sentence_of[noun] for noun in nouns], openers).tolist()
    stems = [_lemma_stem(outline.tokens[noun]) for noun in nouns]
    breaks = [
        (_similarity(stems[max(place - _WINDOW, 0) : place], stems[place : place + _WINDOW]), opener, place)
        for opener, place in zip(openers, places, strict=True)
        if _SHORTEST_PART <= place <= len(nouns) - _SHORTEST_PART
    ]
    starts, taken = np.zeros(len(outline.words), np.intp), np.zeros(len(nouns) + 1, bool)
    for similarity, opener, place in sorted(breaks):
        if similarity < _APART and not taken[place]:
            starts[opener] = taken[place - _SHORTEST_PART + 1 : place + _SHORTEST_PART] = True
    return np.cumsum(starts)


def _similarity(before: list[str], after: list[str]) -> float:
    """The cosine of the two sides' counts."""
    left, right = Counter(before), Counter(after)
    shared = sum(left[text] * right[text] for text in left.keys() & right.keys())
    return shared / (hypot(*left.values()) * hypot(*right.values()))

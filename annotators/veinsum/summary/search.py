"""Finds the sentences that have the words of a question or a title."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from veinsum.core.spelling import clean_word, fold
from veinsum.summary.outline import Outline

STEM_LENGTHS = (4, 6, 30)
"""Words are compared by their first letters, which serves every language, and a question in any of them."""
_LONGEST_PHRASE = 80
_SATURATION, _LENGTH_NORM = 1.2, 0.75
_WORD = re.compile(r"\w+")


class SentenceIndex:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self._words = [_WORD.findall(line) for line in outline.lines]
        self.lengths = np.array([len(words) for words in self._words])
        self._sentences: dict[str, list[int]] = defaultdict(list)
        for sentence, (words, tokens) in enumerate(zip(self._words, outline.words, strict=True)):
            for word in (*words, *{fold(outline.tokens[token].lemma) for token in tokens}.difference(words)):
                self._sentences[word].append(sentence)
        self._forms: dict[str, list[str]] = defaultdict(list)
        for word in self._sentences:
            self._forms[word[: STEM_LENGTHS[0]]].append(word)

    def counts(self, phrase: str, stem_length: int) -> NDArray:
        """For each distinct word of a phrase, how often each sentence has it."""
        stems = list(dict.fromkeys(word[:stem_length] for word in words_of(phrase)))
        counts = np.zeros((len(stems), len(self.lengths)), np.float32)
        for row, stem in zip(counts, stems, strict=True):
            for form in self._forms.get(stem[: STEM_LENGTHS[0]], ()):
                if form[:stem_length] == stem:
                    np.add.at(row, self._sentences[form], 1)
        return counts

    def rarity(self, counts: NDArray) -> NDArray:
        having = (counts > 0).sum(1)
        return np.log(1 + (len(self.lengths) - having + 0.5) / (having + 0.5))

    def bm25(self, counts: NDArray) -> NDArray:
        relative = self.lengths / max(self.lengths.mean(), 1)
        damping = _SATURATION * (1 - _LENGTH_NORM + _LENGTH_NORM * relative)
        return self.rarity(counts) @ (counts * (_SATURATION + 1) / (counts + damping))

    def shared_pairs(self, phrase: str, sentences: Iterable[int]) -> list[int]:
        """How many pairs of neighbouring words each of some sentences has in common with a phrase."""
        asked = _pairs(words_of(phrase))
        return [len(asked & _pairs(self._words[sentence])) for sentence in sentences]

    def matches(self, phrase: str) -> dict[int, float]:
        """The sentences with words of a phrase, each with its share of the best match."""
        scores = self.bm25(self.counts(phrase, STEM_LENGTHS[1]))
        return {int(sentence): float(scores[sentence] / scores.max()) for sentence in np.flatnonzero(scores)}


def words_of(phrase: str) -> list[str]:
    return _WORD.findall(fold(clean_word(phrase)))[:_LONGEST_PHRASE]


def _pairs(words: list[str]) -> set[tuple[str, str]]:
    return set(pairwise(word[: STEM_LENGTHS[0]] for word in words))

"""The summarisers that veinsum is compared with. Each ranks a text's sentences, the best first."""

import random
import re
import warnings
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from types import SimpleNamespace
from typing import Any

import numpy as np
import spacy
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.summarizers import lex_rank, lsa, luhn, text_rank

from veinsum.evaluation.summary import ngrams, stemmer

Spans = list[tuple[int, int]]
Ranker = Callable[[str, str], Spans]


@cache
def _splitter(language: str) -> Any:
    nlp = spacy.blank(language)
    nlp.add_pipe("sentencizer")
    return nlp


def lead(text: str, language: str) -> Spans:
    return [
        (line.start() + sentence.start_char, line.start() + sentence.end_char)
        for line in re.finditer(r"[^\n]+", text)
        for sentence in _splitter(language)(line[0]).sents
        if sentence.text.strip()
    ]


def shuffled(text: str, language: str) -> Spans:
    sentences = lead(text, language)
    return random.Random(text).sample(sentences, len(sentences))


def sumy(method: Any, text: str, language: str) -> Spans:
    spans, order = lead(text, language), []
    words = SimpleNamespace(to_words=lambda sentence: tuple(re.findall(r"[^\W\d_]+", sentence)))
    summarizer = method(stemmer(language))
    summarizer.stop_words = _splitter(language).Defaults.stop_words
    document = ObjectDocumentModel([Paragraph([Sentence(text[begin:end], words) for begin, end in spans])])
    with warnings.catch_warnings(action="ignore"):
        summarizer(document, lambda ranked: order.extend(each.order for each in ranked) or [])
    return [spans[index] for index in order]


@cache
def _textrank() -> Any:
    import pytextrank  # noqa: F401 (registers its spaCy component)

    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("textrank")
    return nlp


def textrank(text: str, language: str) -> Spans:
    document = _textrank()(text)
    ranked = document._.textrank.summary(limit_phrases=15, limit_sentences=len(text))
    return [(sentence.start_char, sentence.end_char) for sentence in ranked]


def rankers(language: str) -> dict[str, Ranker]:
    """pytextrank needs a parser, and we give it only the English one, where that is installed."""
    methods = lex_rank.LexRankSummarizer, text_rank.TextRankSummarizer, lsa.LsaSummarizer, luhn.LuhnSummarizer
    found: dict[str, Ranker] = {"random": shuffled, "lead": lead}
    found |= {
        f"sumy {method.__name__.removesuffix('Summarizer')}": partial(sumy, method) for method in methods
    }
    has_parser = language == "en" and spacy.util.is_package("en_core_web_sm")
    return found | ({"pytextrank": textrank} if has_parser else {})


def extract(text: str, ranked: Spans, words: int) -> Spans:
    """The best sentences that make about so many words."""
    kept, size = [], 0
    for begin, end in ranked:
        length = len(text[begin:end].split())
        if size < 0.9 * words and (not kept or size + length <= 1.15 * words):
            kept.append((begin, end))
            size += length
    return sorted(kept)


def bm25(text: str, language: str, question: str, words: int) -> Spans:
    """The sentences that match a question best, while they fit. k1 is 1.2 and b is 0.75."""
    sentences, counts = _term_counts(text, language)
    lengths = np.array([each.total() for each in counts])
    scores = np.zeros(len(sentences))
    for (term,) in sorted(ngrams(question, language, 1)):
        found = np.array([each[term,] for each in counts])
        rarity = np.log((len(sentences) + 1) / (np.count_nonzero(found) + 0.5))
        scores += rarity * 2.2 * found / (found + 1.2 * (0.25 + 0.75 * lengths / lengths.mean()))
    kept = []
    for begin, end in (sentences[index] for index in np.argsort(-scores, kind="stable")):
        if (length := len(text[begin:end].split())) <= words:
            kept.append((begin, end))
            words -= length
    return sorted(kept)


@cache
def _term_counts(text: str, language: str) -> tuple[Spans, list[Counter[tuple[str, ...]]]]:
    sentences = lead(text, language)
    return sentences, [ngrams(text[begin:end], language, 1) for begin, end in sentences]

"""The numbers by which the learned models judge a paper's sentences, alone and against each citance."""

import math
import re
from collections import Counter
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from veinsum.citations.focus import focus
from veinsum.citations.learned.matching import Index, Meanings, bigrams, character_grams
from veinsum.citations.markers import MARKER
from veinsum.citations.terms import stems, terms, words
from veinsum.citations.vocabulary import TermVocabulary
from veinsum.core.topic import ABSTRACT, TITLE_SID, Topic
from veinsum.models.classifier import Columns

SECTIONS = {
    "abstract": r"^abstract",
    "introduction": r"introd|motivation",
    "conclusion": r"conclu|summary|discussion|future",
    "related work": r"related|previous|background|prior",
    "results": r"experim|result|evaluat",
    "back matter": r"acknow|^\W*\d*\W*references$",
}
CUES = {
    "authors": r"\b(we|our)\b",
    "this paper": r"\bthis (paper|work|article|study)",
    "contribution": r"\b(we|paper) (\w+ ){0,2}(propos|present|introduc|describ|develop|show)",
    "usage": r"\bwe (\w+ )?(use|appl|employ|adopt)",
    "pointer": r"\b(table|figure|section|fig)\b",
    "hedge": r"\b(future|will|would|could|might|may)\b",
    "example": r"for (example|instance)|e\.g",
    "outcome": r"%|outperform|improv|achiev|accura|precision|recall|\bresults?\b|better|\bbest\b|\d\d\.\d",
    "continuation": r"^(however|but|thus|therefore|this|these|it)\b",
}


def cues(text: str, patterns: dict[str, str]) -> list[bool]:
    return [bool(re.search(pattern, text.lower())) for pattern in patterns.values()]


def share_of_best(scores: NDArray) -> NDArray:
    return scores / np.maximum(scores.max(axis=-1, keepdims=True, initial=0), 1e-6)


def _log_rank(scores: NDArray) -> NDArray:
    return -np.log1p((-scores).argsort(axis=1, kind="stable").argsort(axis=1))


class TopicFeatures:
    def __init__(self, topic: Topic, vocabulary: TermVocabulary) -> None:
        self.topic, self.vocabulary = topic, vocabulary
        self.sentence_terms = [terms(sentence.text) for sentence in topic.paper.sentences]
        self.citance_terms = [terms(citance.text) for citance in topic.citances]
        self.index = Index(self.sentence_terms, vocabulary.idf)
        self.meanings = Meanings(self.sentence_terms, vocabulary)

    @cached_property
    def sentences(self) -> Columns:
        """A row a sentence: its place, its wording, and how central it is to the paper."""
        sentences, texts = self.topic.paper.sentences, self.sentence_terms
        positions, lengths = np.arange(len(texts)), np.array([len(text) for text in texts])
        opens_section = [False, *(first.section != second.section for first, second in pairwise(sentences))]
        section_starts = np.maximum.accumulate(positions * opens_section)
        in_body = np.array([each.section != ABSTRACT and each.sid != TITLE_SID for each in sentences])
        abstract = [term for text, body in zip(texts, in_body, strict=True) if not body for term in text]
        columns: dict[str, Any] = {
            "place": positions / len(texts),
            "log place": np.log1p(positions),
            "place in section": np.log1p(positions - section_starts),
            "length": np.log1p(lengths),
            "short": lengths < 5,
            "long": lengths > 35,
            "title": [each.sid == TITLE_SID for each in sentences],
            "no capital": [not each.text[0].isupper() for each in sentences],
            "small letters": [len(re.findall("[a-z ]", each.text)) / len(each.text) for each in sentences],
            "unknown terms": [sum(t not in self.vocabulary.rows for t in x) / max(len(x), 1) for x in texts],
            "cites": [bool(MARKER.search(each.text)) for each in sentences],
            "like title": self.index.cosine([terms(self.topic.paper.title)])[0],
            "like abstract": share_of_best(self.index.cosine([abstract])[0]) * in_body,
            "like paper": self.meanings.cosine([[term for text in texts for term in text]])[0],
            "first mentions": np.log1p(self._first_mentions()),
        }
        wording = np.array([cues(each.section, SECTIONS) + cues(each.text, CUES) for each in sentences])
        names = [*(f"in {name}" for name in SECTIONS), *(f"cue {name}" for name in CUES)]
        columns.update(zip(names, wording.T, strict=True))
        return {name: np.asarray(values, np.float32) for name, values in columns.items()}

    def _first_mentions(self) -> list[int]:
        """How many of the citances' terms each sentence is the first to use."""
        unseen = {term for text in self.citance_terms for term in text}
        counts = []
        for text in self.sentence_terms:
            counts.append(len(unseen.intersection(text)))
            unseen.difference_update(text)
        return counts

    def for_summary(self) -> Columns:
        """A row a sentence: also how often it is cited, and how far the paper and its citances repeat it."""
        topic, sentences = self.topic, self.topic.paper.sentences
        cited = Counter(index for citance in topic.citances for index in citance.cited)
        phrases = [bigrams(words(sentence.text)) for sentence in sentences]
        repeats = Counter(phrase for some in phrases for phrase in set(some))
        echoed = {phrase for citance in topic.citances for phrase in bigrams(words(citance.text))}
        abstract, introduction, conclusion = np.array([cues(s.section, SECTIONS)[:3] for s in sentences]).T
        authors = np.array([cues(sentence.text, CUES)[0] for sentence in sentences])
        return {
            **self.sentences,
            "cited": np.sqrt([cited[index] / len(topic.citances) for index in range(len(sentences))]),
            "repeated": np.array([sum(math.log(repeats[p]) for p in x) / (len(x) + 3) for x in phrases]),
            "echoed": np.array([sum(p in echoed for p in some) / (len(some) + 3) for some in phrases]),
            "early": 5 / (5 + np.arange(len(sentences))),
            "place in abstract": abstract * np.log1p(abstract.cumsum()),
            "place in conclusion": conclusion * np.log1p(conclusion.cumsum()),
            "authors in introduction": introduction & authors,
            "authors in conclusion": conclusion & authors,
        }

    def pairs(self) -> list[Columns]:
        """For each citance, a row a sentence."""
        citances, texts, whole = self.topic.citances, self.sentence_terms, self.citance_terms
        foci = [focus(citance) for citance in citances]
        focused = [terms(each.text) for each in foci]
        local, letters = Index(texts), Index([character_grams(text) for text in texts])
        measures, matches = {}, []
        for part, queries in ("citance", whole), ("focus", focused):
            by_term, by_letters = self.index.bm25(queries), letters.bm25(list(map(character_grams, queries)))
            matches += [share_of_best(by_term), share_of_best(by_letters)]
            measures[f"{part} terms"], measures[f"{part} letters"] = by_term, by_letters
            measures[f"{part} local terms"] = local.bm25(queries)
            measures[f"{part} meaning"] = self.meanings.cosine(queries).clip(0)
        wording = [stems(each.text) for each in self.topic.paper.sentences], [stems(c.text) for c in citances]
        for name, (sentences, queries) in ("term bigrams", (texts, whole)), ("word bigrams", wording):
            measures[name] = Index(list(map(bigrams, sentences))).bm25(list(map(bigrams, queries)))
        scales: dict[str, Any] = {"log": np.log1p, "share": share_of_best, "rank": _log_rank}
        columns = {f"{name} {scale}": scales[scale](measures[name]) for name in measures for scale in scales}
        columns["numbers"] = np.log1p(local.bm25([[t for t in text if t[0].isdigit()] for text in whole]))

        match = np.mean(matches, axis=0)
        popularity = share_of_best(match.sum(axis=0) - match)
        in_a_list = np.array([[min(each.other_works, 4) / 4] for each in foci])
        strong_elsewhere = ((match**4).sum(axis=0) - match**4).clip(0) / max(len(citances) - 1, 1)
        columns["match before"], columns["match after"], columns["match around"] = _neighbours(match)
        columns["popularity"], columns["popularity in a list"] = popularity, popularity * in_a_list
        columns["strong elsewhere"] = np.sqrt(strong_elsewhere)
        return [
            {**{name: values[row] for name, values in columns.items()}, **self.sentences}
            for row in range(len(citances))
        ]


def _neighbours(match: NDArray, reach: int = 5) -> list[NDArray]:
    """The match of the sentence before, of the one after, and of the stretch around."""
    padded = np.pad(match, ((0, 0), (reach, reach)))
    shifted = [padded[:, start : start + match.shape[1]] for start in range(2 * reach + 1)]
    return [shifted[reach - 1], shifted[reach + 1], (sum(shifted) - match) / (2 * reach)]

"""Weighs each sentence as the answer to a question: by their words, and with the encoder by meaning."""

import numpy as np
from numpy.typing import NDArray

from veinsum.core.errors import VeinsumError
from veinsum.core.resources import resource, word_list
from veinsum.core.spelling import fold
from veinsum.core.structure import PROSE
from veinsum.models.classifier import Columns, read_classifier
from veinsum.models.encoder import shared_encoder
from veinsum.summary.search import STEM_LENGTHS, SentenceIndex, words_of

KIND = "answers"
_BY_WORDS, _RERANKED, _BY_MEANING = 12, 8, 28
"""How many sentences are weighed: without the encoder, with it, and where their words are no guide."""
_WORDS_GUIDE = 0.35
"""The share of a question that some sentence must have. One in another language rarely reaches it."""
_HOPELESS, _EVERY_WORD = 0.05, 0.99


class Answerer:
    def __init__(self, index: SentenceIndex, encoded: bool) -> None:
        self.index, self.outline = index, index.outline
        self.encoder = shared_encoder() if encoded else None

    def chances(self, question: str) -> dict[int, float]:
        """Some sentences, each with the chance that it holds the answer."""
        language, chances = self.outline.document.language, {}
        sentences, columns = self.candidates(question)
        if len(sentences):
            folder = resource(language, "summary/answers")
            model = read_classifier(folder, KIND, "encoded" if self.encoder else "fast")
            odds = np.exp(model.scores(numbers=columns)[:, -1].astype(float).clip(-30, 30))
            # A match is not weak where a sentence has every word.
            total = odds.sum() + (columns["covered"].max() < _EVERY_WORD)
            chances = dict(zip(sentences.tolist(), (odds / total).tolist(), strict=True))
        is_hopeless = not (self.encoder and words_of(question)) or sum(chances.values()) < _HOPELESS
        if is_hopeless and not self._content_counts(question).any():
            raise VeinsumError(f"no word of the query '{question}' is in the text; try other words")
        if not chances:
            raise VeinsumError(
                f"the words of the query '{question}' stand only in tables, headings or other matter "
                "that is not summarised; try other words"
            )
        return chances

    def _content_counts(self, question: str) -> NDArray:
        stop_words = {fold(word) for word in word_list(self.outline.document.language, "stopwords.txt")}
        words = words_of(question)
        content = [word for word in words if word not in stop_words] or words
        return self.index.counts(" ".join(content), STEM_LENGTHS[0] + 1)

    def candidates(self, question: str) -> tuple[NDArray, Columns]:
        """The sentences that may answer a question, and their features."""
        index, document = self.index, self.outline.document
        measures = {f"bm25 {length}": index.bm25(index.counts(question, length)) for length in STEM_LENGTHS}
        measures |= self._coverage(self._content_counts(question))
        is_prose = np.isin(self.outline.kinds, PROSE)
        by_words = (measures["bm25 6"] + measures["bm25 4"] + 4 * measures["covered nearby"]) * is_prose
        sentences = _best(by_words, _RERANKED if self.encoder else _BY_WORDS)
        if self.encoder and measures["covered nearby"].max() < _WORDS_GUIDE:
            by_meaning = (self.encoder.similarities(question, document) + 2) * is_prose
            sentences = np.union1d(sentences, _best(by_meaning, _BY_MEANING))
        if not len(sentences):
            return sentences, {}
        found = {name: values[sentences] for name, values in measures.items()}
        found["pairs"] = np.log1p(index.shared_pairs(question, sentences))
        if self.encoder:
            passages = [document.covered(document.sentences[sentence]) for sentence in sentences]
            found["answer"] = np.array(self.encoder.answer_scores(question, passages))
        scale = 1 + len(words_of(question))
        found = {name: values / scale if "bm25" in name else values for name, values in found.items()}
        found |= {f"{name} below best": values.max() - values for name, values in found.items()}
        lengths = index.lengths[sentences]
        return sentences, found | {"length": np.log1p(lengths), "short": lengths < 6}

    def _coverage(self, counts: NDArray) -> Columns:
        """How much of the question a sentence has: alone, and with its heading and the sentence before."""
        has, rarity = counts > 0, self.index.rarity(counts)
        before = np.pad(has, ((0, 0), (1, 0)))[:, :-1]
        is_heading = np.array(self.outline.kinds) == "heading"
        in_heading = (has & is_heading)[:, np.maximum.accumulate(np.arange(len(is_heading)) * is_heading)]
        places = {"covered": has, "covered nearby": has | before | in_heading}
        return {name: rarity @ held / (rarity.sum() or 1) for name, held in places.items()}


def _best(scores: NDArray, count: int) -> NDArray:
    best = np.argsort(-scores, kind="stable")[:count]
    return np.sort(best[scores[best] > 0])

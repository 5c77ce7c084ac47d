"""The sentence similarity of Mihalcea, Corley and Strapparava: RALI's equations 1 to 3."""

from collections.abc import Sequence

import numpy as np

from veinsum.citations.rali.wordnet import PARTS_OF_SPEECH, WordNet
from veinsum.citations.vocabulary import inverse_frequency
from veinsum.core.topic import Topic
from veinsum.models.classifier import Floats

Tagged = Sequence[tuple[str, str]]


class Mihalcea:
    """Compares some texts. A word stands for its first synset; one outside WordNet matches only itself."""

    def __init__(self, texts: Sequence[Tagged], wordnet: WordNet) -> None:
        senses = wordnet.first_senses
        keys = [
            [f"{lemma}.{PARTS_OF_SPEECH[pos]}" for lemma, pos in text if pos in PARTS_OF_SPEECH]
            for text in texts
        ]
        distinct = {key for text in keys for key in text}
        synsets = sorted({senses[key] for key in distinct if key in senses})
        rows = {synset: row for row, synset in enumerate(synsets)}
        unknown = {key: row for row, key in enumerate(sorted(distinct - senses.keys()), len(synsets))}
        self._words = [
            np.array([rows[senses[key]] if key in senses else unknown[key] for key in text], np.intp)
            for text in keys
        ]
        counts = np.append(wordnet.paper_counts[synsets], np.ones(len(unknown)))
        self._idf = inverse_frequency(counts, wordnet.papers)
        # The last row and column, of zeros, serve every word outside WordNet.
        self._wu_palmer = np.pad(wordnet.wu_palmer(synsets), (0, 1))
        self._stream = np.concatenate(self._words)
        self._owners = np.repeat(np.arange(len(texts)), [len(words) for words in self._words])
        self._totals = np.maximum(self._sum_by_text(self._idf[self._stream]), 1e-9)

    @classmethod
    def of_topic(cls, topic: Topic, wordnet: WordNet) -> Mihalcea:
        """The texts are the paper's sentences, and then the citances."""
        citances = [
            [word for part in citance.sentences for word in part.tagged] for citance in topic.citances
        ]
        return cls([*(sentence.tagged for sentence in topic.paper.sentences), *citances], wordnet)

    def to(self, text: int) -> Floats:
        """The similarity of every text to one of them."""
        words, similarity = self._words[text], np.zeros(len(self._words), np.float32)
        if not len(words):
            return similarity
        outside = len(self._wu_palmer) - 1
        pairs = self._wu_palmer[words.clip(max=outside)][:, self._stream.clip(max=outside)]
        pairs[words[:, None] == self._stream] = 1
        filled, starts = np.unique(self._owners, return_index=True)
        similarity[filled] = (
            self._idf[words] @ np.maximum.reduceat(pairs, starts, axis=1) / self._totals[text]
        )
        backwards = self._sum_by_text(pairs.max(axis=0) * self._idf[self._stream]) / self._totals
        return ((similarity + backwards) / 2).astype(np.float32)

    def _sum_by_text(self, values: Floats) -> Floats:
        return np.bincount(self._owners, values, len(self._words)).astype(np.float32)

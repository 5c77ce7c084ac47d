"""Corpora as arrays, and the batches that the network learns from."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from veinsum.preprocess.learned.tagger_parser import NAME_TAGS, Labels
from veinsum.preprocess.learned.words import Integers, WordVectors, feature_rows, plain, spelling_features
from veinsum.training.preprocess.corpus import Sentence, WeightedCorpus

UNKNOWN = -100  # the target that PyTorch's losses ignore
LONGEST_SENTENCE = 90
MOST_FEATURES = 52_000
WORD, POS, TAG, NAME, HEAD, RELATION, RELATED = range(7)


@dataclass
class EncodedCorpora:
    """`tokens` has a row a token, in the columns named above, and a last row for padding."""

    labels: Labels
    tokens: Integers
    starts: Integers
    lengths: Integers
    weights: np.ndarray
    features: list[str]
    feature_rows: Integers
    vectors: np.ndarray
    counts: np.ndarray

    def batches(self, size: int, generator: np.random.Generator) -> Iterator[Integers]:
        """Endless arrays of [position, sentence, column], each of about `size` tokens."""
        parsed = self.tokens[self.starts, HEAD] != UNKNOWN
        while True:
            repeats = (self.weights + generator.random(len(self.weights))).astype(int)
            drawn = generator.permutation(np.repeat(np.arange(len(repeats)), repeats))
            groups = []
            for kind in drawn[parsed[drawn]], drawn[~parsed[drawn]]:
                ordered = kind[np.argsort(self.lengths[kind], kind="stable")]
                ends = np.flatnonzero(np.diff(np.cumsum(self.lengths[ordered] + 1) // size)) + 1
                groups += [group for group in np.split(ordered, ends) if len(group)]
            for index in generator.permutation(len(groups)):
                group = groups[index]
                steps = np.arange(self.lengths[group].max())[:, None]
                places = np.where(steps < self.lengths[group], self.starts[group] + steps, -1)
                yield self.tokens[places]


def encode(corpora: list[WeightedCorpus], vectors: WordVectors) -> EncodedCorpora:
    kept = [(c, s) for c in corpora for s in c.sentences if len(s) <= LONGEST_SENTENCE]
    seen: dict[str, float] = {}
    for corpus, sentence in kept:
        for row in sentence:
            word = plain(row.form)
            seen[word] = seen.get(word, 0) + corpus.weight
    words = list(seen)
    labels, features = _labels([sentence for _, sentence in kept]), _common_features(seen)
    word_of, pos_of, tag_of, name_of, relation_of = (
        {label: index for index, label in enumerate(values)}
        for values in (words, labels.pos, labels.tags, NAME_TAGS, labels.relations)
    )
    tokens = []
    for corpus, sentence in kept:
        for index, row in enumerate(sentence):
            name = row.mark("NER")
            tokens.append(
                (
                    word_of[plain(row.form)],
                    pos_of.get(row.pos, UNKNOWN),
                    UNKNOWN if row.mark("Feats") else tag_of.get((row.pos, row.morph), UNKNOWN),
                    UNKNOWN if name is None else name_of.get(name, 0),
                    UNKNOWN if row.head is None else row.head - 1 if row.head else index,
                    relation_of.get(row.relation, UNKNOWN) if row.head else UNKNOWN,
                    corpus.related,
                )
            )
    tokens.append((-1, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, False))
    lengths = np.array([len(sentence) for _, sentence in kept])
    return EncodedCorpora(
        labels=labels,
        tokens=np.array(tokens),
        starts=np.cumsum(lengths) - lengths,
        lengths=lengths,
        weights=np.array([corpus.weight for corpus, _ in kept]),
        features=features,
        feature_rows=feature_rows(words, {feature: row for row, feature in enumerate(features)}),
        vectors=vectors(words),
        counts=np.array(list(seen.values()), np.float32),
    )


def _common_features(seen: dict[str, float]) -> list[str]:
    """The spelling features to learn. The first is empty, and stands for every unknown feature."""
    counts: dict[str, float] = {}
    for word, count in seen.items():
        for feature in spelling_features(word):
            counts[feature] = counts.get(feature, 0) + count
    return ["", *sorted((f for f in counts if counts[f] >= 1.5), key=lambda f: -counts[f])[:MOST_FEATURES]]


def _labels(sentences: list[Sentence]) -> Labels:
    rows = [row for sentence in sentences for row in sentence]
    tags = Counter((row.pos, row.morph) for row in rows if row.pos and not row.mark("Feats"))
    rarest = 1 + min(len(rows) // 100_000, 3)
    return Labels(
        tags=sorted(tag for tag, count in tags.items() if count >= rarest),
        relations=sorted({row.relation for row in rows if row.head and row.relation} | {"dep"}),
        has_names=any(row.mark("NER") for row in rows),
    )

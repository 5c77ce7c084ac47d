"""Training of the tokenizer and the sentence splitter, on treebanks that record their spacing."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import accumulate, pairwise

import numpy as np
from sklearn.linear_model import LogisticRegression

from veinsum.models.classifier import Classifier
from veinsum.preprocess.abbreviations import Abbreviations
from veinsum.preprocess.learned.gaps import open_gaps
from veinsum.preprocess.learned.tokens import Tokenizer, atoms_of, chunks_of, join_features
from veinsum.preprocess.learned.words import plain
from veinsum.training.fitting import fit
from veinsum.training.preprocess.corpus import Sentence, WeightedCorpus

MOST_FEATURES = 20_000
WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
CountedFeatures = Counter[tuple[tuple[str, ...], bool]]


def running_text(sentences: list[Sentence]) -> tuple[str, list[int], list[int]]:
    """The sentences as one text, with the offsets at which its tokens and its sentences begin."""
    pieces = [row.form + " " * (row.space_after or row is rows[-1]) for rows in sentences for row in rows]
    begins = [0, *accumulate(map(len, pieces))]
    return "".join(pieces), begins, [begins[i] for i in [0, *accumulate(map(len, sentences))]]


def train_tokenizer(corpora: list[WeightedCorpus], abbreviations: Abbreviations) -> Tokenizer:
    examples: CountedFeatures = Counter()
    divisions: dict[str, Counter[tuple[int, ...]]] = defaultdict(Counter)
    for corpus in corpora:
        text, begins, _ = running_text(corpus.sentences)
        edges = set(begins)
        seen = Counter(
            (key, tuple(i for i in range(1, len(key[0])) if at + i in edges))
            for at, key in chunks_of(text, 0, len(text))
        )
        for ((chunk, following), cuts), count in seen.items():
            atoms = atoms_of(chunk)
            rows = join_features(atoms, following, abbreviations)
            for (left, right), features in zip(pairwise(atoms), rows, strict=True):
                if not (left.is_whole or right.is_whole):
                    examples[tuple(features), right.begin not in cuts] += count
            for word in WORD.finditer(chunk):
                offsets = tuple(cut - word.start() for cut in cuts if word.start() < cut < word.end())
                divisions[plain(word[0]).lower()][offsets] += count
    joins = _fit(examples + _forgotten_spaces(corpora, abbreviations))
    plain_tokenizer = Tokenizer(joins, {}, abbreviations)
    exceptions = {}
    for spelling, counts in sorted(divisions.items()):
        usual = max(counts, key=counts.__getitem__)
        is_sure = counts[usual] > 1 or not spelling.isalpha()
        if usual and is_sure and len(plain_tokenizer.tokenize(spelling, [(0, len(spelling))])[0]) == 1:
            exceptions[spelling] = list(usual)
    return Tokenizer(joins, exceptions, abbreviations)


def _forgotten_spaces(corpora: list[WeightedCorpus], abbreviations: Abbreviations) -> CountedFeatures:
    """`left.Nobody` is three tokens, though treebanks seldom show it."""
    examples: CountedFeatures = Counter()
    for corpus in corpora:
        for rows, following in list(pairwise(corpus.sentences))[::20]:
            if (
                len(rows) > 1
                and rows[-2].form.isalpha()
                and rows[-1].form in ".!?"
                and following[0].form.isalpha()
            ):
                atoms = atoms_of(rows[-2].form + rows[-1].form + following[0].form)
                examples.update((tuple(row), False) for row in join_features(atoms, "", abbreviations))
    return examples


def train_splitter(corpora: list[WeightedCorpus], tokenizer: Tokenizer, question_mark: str) -> Classifier:
    """Sentences without a closing mark, mostly headings, are taken to end their paragraph."""
    examples: CountedFeatures = Counter()
    for corpus in corpora:
        text, _, starts = running_text(corpus.sentences)
        ends = [
            end for rows, end in zip(corpus.sentences, starts[1:], strict=True) if rows[-1].form[-1].isalnum()
        ]
        is_start = set(starts)
        for tokens in tokenizer.tokenize(text, pairwise([0, *ends, len(text)])):
            for index, _, features in open_gaps(tokens, tokenizer.abbreviations, question_mark):
                examples[tuple(features), tokens[index].begin in is_start] += 1
    return _fit(examples)


def _fit(examples: CountedFeatures) -> Classifier:
    """An empty example of each class is added, so that a treebank with only one class still trains."""
    examples = examples + Counter({(("none",), False): 1, (("none",), True): 1})
    features, targets = zip(*examples, strict=True)
    weights = [count**0.5 for count in examples.values()]
    estimator = LogisticRegression(alpha=1 / 3, solver="newton-cg")
    fitted = fit(estimator, targets, features, weights=weights, min_count=1)
    (table,) = fitted.weights
    strength = {name: abs(table[row, 0]) for name, row in fitted.vocabulary.items()}
    kept = sorted(sorted(strength, key=strength.__getitem__)[-MOST_FEATURES:])
    table = table[[fitted.vocabulary[name] for name in kept]].astype(np.float16).astype(np.float32)
    return replace(fitted, vocabulary={name: row for row, name in enumerate(kept)}, weights=[table])

"""Training sentences, from CoNLL-U treebanks and IOB name corpora. Any layer may be missing."""

import random
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

from veinsum.corpora.treebanks import read_treebank
from veinsum.formats.annotations.conllu_rows import Row, has_contractions, token_rows
from veinsum.preprocess.learned.words import plain

Sentence = list[Row]


@dataclass(frozen=True)
class WeightedCorpus:
    """`weight` is how often a sentence is seen in an epoch.

    A `related` treebank follows other conventions than the model should: the network is told which
    sentences come from one, and so learns from them without imitating them.
    """

    sentences: list[Sentence]
    weight: float = 1.0
    related: bool = False

    @property
    def has_spacing(self) -> bool:
        """Whether the corpus records that a full stop follows its word without a space."""
        return any(rows[-1].form == "." and not rows[len(rows) - 2].space_after for rows in self.sentences)


def read_sentences(path: Path, split_contractions: bool = False) -> list[Sentence]:
    """One row a token. A token's name tag is its `NER=` mark; `Feats=Unknown` hides its features."""
    sentences = read_treebank(path)
    split_contractions = split_contractions or has_contractions(sentences)
    return [token_rows(sentence, split_contractions) for sentence in sentences]


def without_diacritics(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def respelled(corpus: WeightedCorpus, unaccented: float, generator: random.Random) -> WeightedCorpus:
    """The corpus, with copies of some sentences as headings and as typed without diacritics."""
    copies = []
    for rows in corpus.sentences:
        if generator.random() < unaccented:
            copies.append([replace(row, form=without_diacritics(plain(row.form))) for row in rows])
        is_leaf = all(row.head != len(rows) for row in rows)
        if 2 < len(rows) < 14 and rows[-1].form == "." and is_leaf and generator.random() < 0.08:
            in_capitals = generator.choice([False, False, True])
            copies.append([replace(row, form=row.form.upper()) if in_capitals else row for row in rows[:-1]])
    return replace(corpus, sentences=corpus.sentences + copies)

"""Training of a whole syntax model."""

import random
from collections.abc import Callable
from pathlib import Path

from veinsum.core.errors import VeinsumError
from veinsum.models.classifier import save_arrays
from veinsum.preprocess.abbreviations import load_abbreviations
from veinsum.preprocess.learned.model import LEXICON, SENTENCES, TOKENS, VECTORS, load_model, to_array
from veinsum.preprocess.learned.sentences import question_mark
from veinsum.preprocess.learned.words import WordVectors
from veinsum.training.preprocess.batches import encode
from veinsum.training.preprocess.corpus import WeightedCorpus, respelled
from veinsum.training.preprocess.fitting import Schedule, fit
from veinsum.training.preprocess.lemmas import train_lemmatizer
from veinsum.training.preprocess.network import save_network
from veinsum.training.preprocess.segmentation import train_splitter, train_tokenizer


def train_model(
    corpora: list[WeightedCorpus],
    language: str,
    folder: Path,
    vectors: WordVectors,
    schedule: Schedule,
    unaccented: float,
    report: Callable[[str], None],
) -> None:
    """Nothing in the folder is replaced until all is trained."""
    if not any(row.head and row.pos for corpus in corpora for rows in corpus.sentences for row in rows):
        raise VeinsumError("no training sentence has UPOS and HEAD columns; give a UD treebank")
    folder.mkdir(parents=True, exist_ok=True)
    generator = random.Random(schedule.seed)
    encoded = encode([respelled(corpus, unaccented, generator) for corpus in corpora], vectors)
    network, spelling = fit(encoded, schedule, report)
    train_spelling(corpora, language, folder)
    vectors.save(folder / VECTORS)
    save_network(network, encoded.features, spelling, folder).save(folder)
    load_model.cache_clear()


def train_spelling(corpora: list[WeightedCorpus], language: str, folder: Path) -> None:
    """The parts that need no network: tokens, sentences and lemmas."""
    spaced = [corpus for corpus in corpora if corpus.has_spacing] or corpora
    tokenizer = train_tokenizer(spaced, load_abbreviations(language))
    splitter = train_splitter(spaced, tokenizer, question_mark(language))
    lemmatizer = train_lemmatizer(corpora)
    tokenizer.joins.save(folder / TOKENS)
    splitter.save(folder / SENTENCES)
    save_arrays(folder / LEXICON, cuts=to_array(tokenizer.cuts), lemmas=to_array(lemmatizer.rules))

"""A language's syntax model, and the files of its folder."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from veinsum.core.resources import word_list
from veinsum.models.classifier import load_arrays, load_classifier
from veinsum.models.manifest import read_manifest
from veinsum.models.network import Network
from veinsum.preprocess.abbreviations import load_abbreviations
from veinsum.preprocess.learned.lemmas import Lemmatizer
from veinsum.preprocess.learned.sentences import SentenceSplitter, question_mark
from veinsum.preprocess.learned.tagger_parser import Labels, TaggerParser
from veinsum.preprocess.learned.tokens import Tokenizer
from veinsum.preprocess.learned.words import WordEmbedder, WordVectors

KIND = "syntax"
TOKENS, SENTENCES, LEXICON = "tokens.npz", "sentences.npz", "lexicon.npz"
SPELLING, VECTORS, NETWORK, LABELLER = "spelling.npz", "vectors.npz", "network.onnx", "labeller.onnx"


@dataclass(frozen=True)
class SyntaxModel:
    tokenizer: Tokenizer
    splitter: SentenceSplitter
    parser: TaggerParser
    lemmatizer: Lemmatizer


@cache
def load_model(folder: Path, language: str) -> SyntaxModel:
    settings, embedder = read_manifest(folder, KIND).settings, load_embedder(folder)
    read_manifest(folder, KIND, {"words": embedder.columns})
    tags = [(pos, morph) for pos, _, morph in (tag.partition(" ") for tag in settings["tags"])]
    labels = Labels(tags, settings["relations"], settings["has_names"])
    parser = TaggerParser(labels, embedder, Network(folder / NETWORK), Network(folder / LABELLER))
    abbreviations, lexicon = load_abbreviations(language), load_arrays(folder / LEXICON)
    ends, stop_words = load_classifier(folder / SENTENCES), word_list(language, "stopwords.txt")
    return SyntaxModel(
        Tokenizer(load_classifier(folder / TOKENS), from_array(lexicon["cuts"]), abbreviations),
        SentenceSplitter(ends, abbreviations, question_mark(language), stop_words, parser),
        parser,
        Lemmatizer(from_array(lexicon["lemmas"])),
    )


def load_embedder(folder: Path) -> WordEmbedder:
    spelling = load_arrays(folder / SPELLING)
    vectors = WordVectors.load(folder / VECTORS if (folder / VECTORS).exists() else None)
    return WordEmbedder(from_array(spelling["features"]), spelling["table"], spelling["scales"], vectors)


def to_array(value: Any) -> NDArray[np.uint8]:
    """Tables of strings lie among the arrays as JSON."""
    return np.frombuffer(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(), np.uint8)


def from_array(array: NDArray[np.uint8]) -> Any:
    return json.loads(array.tobytes())

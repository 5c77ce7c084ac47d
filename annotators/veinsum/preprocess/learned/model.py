"""A language's syntax model: a folder of arrays."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from veinsum.core.errors import VeinsumError
from veinsum.core.resources import word_list
from veinsum.models.classifier import load_arrays, load_classifier
from veinsum.preprocess.abbreviations import load_abbreviations
from veinsum.preprocess.learned.lemmas import Lemmatizer
from veinsum.preprocess.learned.network import Labels, Network
from veinsum.preprocess.learned.sentences import SentenceSplitter, question_mark
from veinsum.preprocess.learned.tokens import Tokenizer
from veinsum.preprocess.learned.words import WordVectors

TOKENS, SENTENCES, LEXICON = "tokens.npz", "sentences.npz", "lexicon.npz"
NETWORK, VECTORS = "network.npz", "vectors.npz"


@dataclass(frozen=True)
class SyntaxModel:
    tokenizer: Tokenizer
    splitter: SentenceSplitter
    network: Network
    lemmatizer: Lemmatizer


@cache
def load_model(folder: Path, language: str) -> SyntaxModel:
    for name in TOKENS, SENTENCES, LEXICON, NETWORK:
        if not (folder / name).is_file():
            raise VeinsumError(
                f"{folder}: it has no {name}; give a folder made by 'veinsum train preprocess'"
            )
    abbreviations = load_abbreviations(language)
    lexicon, weights = load_arrays(folder / LEXICON), load_arrays(folder / NETWORK)
    labels = from_array(weights.pop("labels"))
    labels["tags"] = [tuple(tag) for tag in labels["tags"]]
    vectors = WordVectors.load(folder / VECTORS if (folder / VECTORS).exists() else None)
    network = Network(Labels(**labels), weights, vectors)
    ends, stop_words = load_classifier(folder / SENTENCES), word_list(language, "stopwords.txt")
    return SyntaxModel(
        Tokenizer(load_classifier(folder / TOKENS), from_array(lexicon["cuts"]), abbreviations),
        SentenceSplitter(ends, abbreviations, question_mark(language), stop_words, network),
        network,
        Lemmatizer(from_array(lexicon["lemmas"])),
    )


def to_array(value: Any) -> NDArray[np.uint8]:
    """Tables of strings lie among the arrays as JSON."""
    return np.frombuffer(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(), np.uint8)


def from_array(array: NDArray[np.uint8]) -> Any:
    return json.loads(array.tobytes())

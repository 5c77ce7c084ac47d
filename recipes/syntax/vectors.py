"""Word vectors from other people's models."""

import json
import re
from pathlib import Path

import numpy as np

from veinsum.preprocess.learned.words import WordVectors
from veinsum.training.preprocess.vectors import compact


def from_spacy(model: str) -> WordVectors:
    import spacy

    vocabulary = spacy.load(model).vocab
    rows = {vocabulary.strings[key]: row for key, row in vocabulary.vectors.key2row.items()}
    return compact(rows, np.asarray(vocabulary.vectors.data))


def from_transformer(model: str, words: set[str]) -> WordVectors:
    """The input embeddings of those word-initial SentencePiece pieces that are in the words' script."""
    from huggingface_hub import hf_hub_download
    from safetensors import safe_open

    pieces = json.loads(Path(hf_hub_download(model, "tokenizer.json")).read_bytes())["model"]["vocab"]
    prefixes = {word.lower()[:size] for word in words for size in range(1, 6)}
    rows = {
        piece[1:]: row
        for row, (piece, _) in enumerate(pieces)
        if re.fullmatch("▁.+", piece) and piece[1:6].lower() in prefixes
    }
    with safe_open(hf_hub_download(model, "model.safetensors"), "numpy") as weights:
        name = next(name for name in list(weights.keys()) if "word_embeddings" in name)
        return compact(rows, weights.get_tensor(name))

"""The multilingual encoder that summaries, trees and coreference share."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import resource
from veinsum.models.manifest import Manifest, read_manifest
from veinsum.models.network import Network
from veinsum.models.word_pieces import SEPARATOR, START, WINDOW, Vocabulary, pair
from veinsum.workers.threads import map_on_cores

KIND = "encoder"
WIDTH = 384


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.fingerprint = read_manifest(folder, KIND).encoder
        self.vocabulary = Vocabulary(folder / "vocabulary.json")
        self._network = Network(folder / "network.onnx")

    def token_vectors(self, document: Document) -> NDArray[np.float16]:
        """One row a token: the mean of its pieces' states. They are computed once for a document."""
        key = self.fingerprint, len(document.tokens), len(document.sentences)
        if key not in document.derived:
            windows = self.vocabulary.windows(document)
            vectors = np.zeros((windows.token_count, WIDTH), np.float16)
            for outputs, tokens in zip(map_on_cores(self._run, windows.pieces), windows.tokens, strict=True):
                states = outputs["states"][0, tokens >= 0]
                owners, starts, counts = np.unique(tokens[tokens >= 0], return_index=True, return_counts=True)
                vectors[owners] = np.add.reduceat(states, starts) / counts[:, None].astype(np.float32)
            document.derived[key] = vectors
        return document.derived[key]

    def _run(self, pieces: Sequence[int] | NDArray) -> dict[str, NDArray]:
        """One window a call, because rounding to int8 depends on all that a call reads."""
        return self._network(pieces=np.array([pieces], np.int64))

    def similarities(self, phrase: str, document: Document) -> NDArray[np.float32]:
        """How near each sentence's meaning is to a phrase's, in whichever of our languages, as a cosine."""
        key = self.fingerprint, "meanings", len(document.sentences)
        if key not in document.derived:
            vectors = self.token_vectors(document)
            sums = [vectors[each.start : each.stop].sum(0, np.float32) for each in document.sentences]
            document.derived[key] = self._meanings(np.array(sums))
        states = self._run([START, *self.vocabulary.phrase(phrase, WINDOW - 2), SEPARATOR])["states"]
        return document.derived[key] @ self._meanings(states.sum(1))[0]

    def _meanings(self, states: NDArray) -> NDArray[np.float32]:
        meanings = states @ np.load(self._folder / "meaning.npy").astype(np.float32)
        return meanings / (np.linalg.norm(meanings, axis=1, keepdims=True) + 1e-9)

    def answer_scores(self, question: str, passages: Sequence[str]) -> list[float]:
        """The log-odds that each passage answers a question."""
        asked = self.vocabulary.phrase(question)
        pairs = (pair(asked, self.vocabulary.phrase(passage)) for passage in passages)
        return [float(outputs["answer"][0]) for outputs in map_on_cores(self._run, pairs)]


_load = cache(Encoder)


def shared_encoder() -> Encoder:
    return _load(resource("common", "encoder"))


def encoder_of(manifest: Manifest) -> Encoder | None:
    """The encoder that a model was trained on, or None for a model that needs none."""
    if not manifest.encoder:
        return None
    if (encoder := shared_encoder()).fingerprint != manifest.encoder:
        raise VeinsumError(f"the {manifest.kind} model was trained on another encoder; train it again")
    return encoder

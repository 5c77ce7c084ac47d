"""The multilingual encoder that summaries, trees and coreference share."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import resource
from veinsum.models.manifest import Manifest, load_once, read_manifest
from veinsum.models.network import Network
from veinsum.models.word_pieces import SEPARATOR, START, WINDOW, Vocabulary, pair
from veinsum.workers.threads import map_on_cores

KIND = "encoder"
WIDTH = 384


def trunk_of(folder: Path) -> Callable[[Sequence[int] | NDArray], NDArray]:
    """From a window's pieces to their states. One window a call, as int8 rounding depends on the batch."""
    network = Network(folder / "trunk.onnx")
    return lambda pieces: network(pieces=np.array([pieces], np.int64))["states"][0]


class Encoder:
    """A frozen trunk with two branches: layers tuned to give token vectors, and layers that score answers."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.fingerprint = read_manifest(folder, KIND).encoder
        self.vocabulary = Vocabulary(folder / "vocabulary.json")
        self._trunk, self._tuned = trunk_of(folder), Network(folder / "tuned.onnx")

    def token_vectors(self, document: Document) -> NDArray[np.float16]:
        """One row a token: the mean of its pieces' states. They are computed once for a document."""
        key = self.fingerprint, len(document.tokens), len(document.sentences)
        if key not in document.derived:
            windows = self.vocabulary.windows(document)
            vectors = np.zeros((windows.token_count, WIDTH), np.float16)
            for read, tokens in zip(map_on_cores(self._read, windows.pieces), windows.tokens, strict=True):
                states = read[tokens >= 0]
                owners, starts, counts = np.unique(tokens[tokens >= 0], return_index=True, return_counts=True)
                vectors[owners] = np.add.reduceat(states, starts) / counts[:, None].astype(np.float32)
            document.derived[key] = vectors
        return document.derived[key]

    def _read(self, pieces: Sequence[int] | NDArray) -> NDArray:
        return self._tuned(states=self._trunk(pieces)[None])["tuned"][0]

    def similarities(self, phrase: str, document: Document) -> NDArray[np.float32]:
        """A rough cosine between a phrase and each sentence, in whichever of our languages."""
        key = self.fingerprint, "meanings", len(document.sentences)
        if key not in document.derived:
            vectors = self.token_vectors(document)
            means = np.array(
                [vectors[each.start : each.stop].mean(0, np.float32) for each in document.sentences]
            )
            document.derived[key] = _unit(means - means.mean(0)), means.mean(0)
        meanings, centre = document.derived[key]
        states = self._read([START, *self.vocabulary.phrase(phrase, WINDOW - 2), SEPARATOR])
        return meanings @ _unit(states.mean(0) - centre)

    @cached_property
    def _answers(self) -> Network:
        return Network(self._folder / "answers.onnx")

    def answer_scores(self, question: str, passages: Sequence[str]) -> list[float]:
        """The log-odds that each passage answers a question."""
        asked, answers = self.vocabulary.phrase(question), self._answers

        def score(pieces: list[int]) -> float:
            return float(answers(states=self._trunk(pieces)[None])["score"][0])

        return list(map_on_cores(score, [pair(asked, self.vocabulary.phrase(each)) for each in passages]))


def _unit(vectors: NDArray) -> NDArray[np.float32]:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)


def shared_encoder() -> Encoder:
    return load_once(Encoder, resource("common", "encoder"))


def encoder_of(manifest: Manifest) -> Encoder | None:
    """The encoder that a model was trained on, or None for a model that needs none."""
    if not manifest.encoder:
        return None
    if (encoder := shared_encoder()).fingerprint != manifest.encoder:
        raise VeinsumError(f"the {manifest.kind} model was trained on another encoder; train it again")
    return encoder

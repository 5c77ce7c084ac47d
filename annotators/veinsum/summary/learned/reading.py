"""Runs the reading model: what matters, what is debris, and what each sentence needs."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from veinsum.core.document import Document
from veinsum.models.encoder import encoder_of
from veinsum.models.manifest import load_once, read_manifest
from veinsum.models.network import Network
from veinsum.summary.learned.inputs import CANDIDATES, JUDGEMENTS, ReadingInputs

KIND = "reading"
_STRETCH, _MARGIN = 300, 30
"""Sentences. A long text is read in stretches that overlap, which bounds the memory."""


@dataclass
class Reading:
    scores: NDArray
    """For each sentence, the network's number for each of the judgements."""
    candidates: NDArray
    pointers: NDArray
    """For each candidate, the chance that it is what mends the sentence's dangling, and its misleading."""

    def chance(self, judgement: str) -> NDArray:
        return 0.5 + 0.5 * np.tanh(self.scores[:, JUDGEMENTS.index(judgement)] / 2)

    @property
    def worth(self) -> NDArray:
        """As a piece's salience is measured."""
        return self.scores[:, JUDGEMENTS.index("worth")]


def _network(folder: Path) -> Network:
    return Network(folder / "network.onnx")


def read(folder: Path, document: Document, inputs: ReadingInputs, names: dict[str, list[str]]) -> Reading:
    encoder = encoder_of(read_manifest(folder, KIND, names))
    network, count = load_once(_network, folder), len(inputs.numbers)
    reading = Reading(np.zeros((count, len(JUDGEMENTS))), inputs.candidates, np.zeros((count, CANDIDATES, 2)))
    for start in range(0, count, _STRETCH):
        own = np.arange(start, min(start + _STRETCH, count))
        around = np.arange(max(start - _MARGIN, 0), min(start + _STRETCH + _MARGIN, count))
        sentences = np.union1d(around, inputs.candidates[own].clip(min=0))
        arguments, tokens = inputs.part(sentences)
        if encoder:
            arguments["vectors"] = encoder.token_vectors(document)[tokens].astype(np.float32)
        outputs, rows = network(**arguments), np.searchsorted(sentences, own)
        reading.scores[own], reading.pointers[own] = (
            outputs["scores"][rows],
            np.exp(outputs["pointers"][rows]),
        )
    return reading

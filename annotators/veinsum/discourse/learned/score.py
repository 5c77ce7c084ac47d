"""The learned term of the global score: what an operation is expected to cost in correct nodes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.tree import NUCLEARITIES
from veinsum.discourse.atlas.frontier import Place
from veinsum.discourse.learned import network
from veinsum.discourse.learned.network import Inputs, score_spans
from veinsum.discourse.learned.spans import Chart, Spans
from veinsum.discourse.levels import Outline
from veinsum.models.classifier import Floats, load_arrays, save_arrays


@dataclass
class Model:
    """Networks whose scores are averaged."""

    vocabulary: dict[str, int]
    networks: list[dict[str, Floats]]

    def scores(self, inputs: Inputs) -> Floats:
        rows, scores = inputs.rows(self.vocabulary), []
        for weights in self.networks:
            embedded = sum(weights["embeddings"][slot] for slot in rows)
            scores.append(np.concatenate(score_spans(weights, embedded, inputs.tiers)))
        return np.mean(scores, axis=0)

    def save(self, path: Path) -> None:
        names = np.frombuffer("\0".join(self.vocabulary).encode(), np.uint8)
        stacked = {
            key: np.array([each[key] for each in self.networks], np.float16) for key in self.networks[0]
        }
        save_arrays(path, names=names, **stacked)


def load_model(path: Path) -> Model:
    return _load_model(path, path.stat().st_mtime_ns)


@cache
def _load_model(path: Path, _modified: int) -> Model:
    arrays = load_arrays(path)
    if "outer span parts" not in arrays:
        raise VeinsumError(f"{path}: a model of another stage; make this one with 'veinsum train discourse'")
    names = arrays.pop("names").tobytes().decode().split("\0")
    members = range(len(arrays["embeddings"]))
    networks = [
        {key: array[member].astype(np.float32) for key, array in arrays.items()} for member in members
    ]
    return Model({name: row for row, name in enumerate(names)}, networks)


class LearnedScores:
    """Every score is minus the expected number of correct nodes that an operation rules out, weighted.

    The whole cost of a choice thus falls due at once, and a narrow beam is enough.
    """

    def __init__(self, spans: Spans, scores: NDArray, weight: float) -> None:
        chart = spans.chart(scores[:, network.AS_NODE], scores[:, network.AS_LEFT])
        as_node, nuclearities = chart.as_node, _nuclearities(chart, scores)
        so_far = spans.sums_to_shorter(as_node)
        self._rows = (spans.offsets - np.arange(len(spans.offsets)) - 1).tolist()
        """Plus k, the span from a unit up to unit k."""
        self._closed_here = (weight * as_node).tolist()
        self._closed_later = (weight * (so_far[spans.offsets[spans.first + 1] - 1] - so_far)).tolist()
        self._nuclearities = weight * (nuclearities - nuclearities.max(axis=1, keepdims=True))

    def attachments(self, lowest: Place, unit: int) -> list[float]:
        """For attaching a unit at each node of the right frontier, from the lowest up.

        The nodes below that one can grow no more, and those above it cannot end here.
        """
        spans, place = [self._rows[lowest.unit] + unit], lowest
        while place.above:
            place = place.above.place
            spans.append(self._rows[place.unit] + unit)
        scores = [0.0]
        for lower, higher in pairwise(spans):
            scores.append(scores[-1] + self._closed_here[higher] - self._closed_later[lower])
        unclosed = sum(self._closed_here[span] for span in spans[1:])
        return [score - unclosed for score in scores]

    def nuclearities(self, first: int, unit: int) -> Mapping[str, float]:
        """For the relation between the units from `first` on and a unit. The likeliest costs nothing."""
        return dict(zip(NUCLEARITIES, self._nuclearities[self._rows[first] + unit].tolist(), strict=True))


def _nuclearities(chart: Chart, scores: NDArray) -> NDArray:
    """For each span as a left child. Its sibling's extent is still open, so the likely ones are averaged."""
    expected = np.zeros((len(scores), len(NUCLEARITIES)), np.float32)
    as_parent, as_right = scores[:, network.NUC_AS_PARENT], scores[:, network.NUC_AS_RIGHT]
    for parents, lefts, rights, probabilities in chart.splits:
        expected[lefts] += probabilities[..., None] * (as_parent[parents, None] + as_right[rights])
    log_odds = scores[:, network.NUC_AS_LEFT] + expected / (chart.as_left[:, None] + 1e-30)
    odds = np.exp(log_odds - log_odds.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def learned_scores(model: Model, document: Document, outline: Outline, weight: float) -> LearnedScores:
    inputs = Inputs(document, outline)
    return LearnedScores(inputs.spans, model.scores(inputs), weight)

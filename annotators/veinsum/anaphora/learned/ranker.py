"""The learned method: a softmax over each expression's candidates and a new entity."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from veinsum.anaphora.atlas.rare import CERTAIN
from veinsum.anaphora.atlas.rules import RuleSet
from veinsum.anaphora.expressions import Expression
from veinsum.anaphora.learned.inputs import RankerInput, token_places
from veinsum.anaphora.learned.pairs import Pairs, Table, cues
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.models.encoder import encoder_of
from veinsum.models.manifest import read_manifest
from veinsum.models.network import Network
from veinsum.workers.threads import map_on_cores

KIND, NETWORK_FILE = "anaphora", "network.onnx"
CURVE = "confidence curve"
"""The setting with the slope and intercept that calibrate a chance's log-odds."""
BATCH = 500
NEGLIGIBLE = 0.01

Chances = list[tuple[int, float]]
"""An expression's likely antecedents, each with its probability."""


class Ranker:
    def __init__(self, folder: Path) -> None:
        manifest = read_manifest(folder, KIND)
        self._folder, self._encoder = folder, encoder_of(manifest)
        self._columns, self._languages = manifest.inputs["pairs"], manifest.settings["languages"]
        self._vocabulary = {cue: row for row, cue in enumerate(manifest.inputs["cues"])}
        self._slope, self._intercept = manifest.settings.get(CURVE, (1.0, 0.0))
        self._network = Network(folder / NETWORK_FILE)

    def scorer(
        self, document: Document, expressions: list[Expression], rules: RuleSet
    ) -> Callable[[Pairs], NDArray]:
        """For one document, the function that gives each pair's log-odds against a new entity."""
        language = document.language if document.language in self._languages else ""
        names, tokens = cues(expressions, language), token_places(expressions, bool(language))
        vectors = self._encoder.token_vectors(document) if self._encoder else None

        def log_odds(pairs: Pairs) -> NDArray:
            inputs = RankerInput.of(pairs, names, tokens, self._vocabulary)
            return self._log_odds(pairs, inputs, vectors) + self._unlearned(pairs, rules)

        return log_odds

    def confidence(self, chance: float) -> float:
        """How often links of this chance were right, in texts that the network had not learned."""
        odds = math.exp(self._intercept) * chance**self._slope
        return odds / (odds + (1 - chance) ** self._slope)

    def _log_odds(self, pairs: Pairs, inputs: RankerInput, vectors: NDArray | None) -> NDArray:
        if lacking := [name for name in self._columns if name not in pairs.columns and name[:5] != "rule "]:
            raise VeinsumError(f"{self._folder}: this veinsum has no input '{lacking[0]}'; train it again")
        if not len(pairs.anaphors):
            return np.zeros(0, np.float32)
        read = {} if vectors is None else inputs.own_vectors(vectors)
        numbers = pairs.matrix(self._columns)
        return self._network(rows=inputs.rows, pairs=inputs.pairs, numbers=numbers, **read)["log_odds"][:, 0]

    def _unlearned(self, pairs: Pairs, rules: RuleSet) -> NDArray:
        """A rule that training never met, a language's or a user's, adds its own score."""
        scores = np.zeros(len(pairs.anaphors), np.float32)
        for rule in rules.rules:
            if (name := "rule " + rule.name) in pairs.columns and name not in self._columns:
                scores[pairs.columns[name]] += 2 * CERTAIN if rule.kind == "certifying" else rule.score
        return scores


class Ensemble:
    """Rankers whose log-odds are averaged."""

    def __init__(self, rankers: Sequence[Ranker]) -> None:
        self._rankers = rankers

    def antecedents(
        self, document: Document, expressions: list[Expression], candidates: list[list[int]], rules: RuleSet
    ) -> Iterator[Chances]:
        """The likely antecedents of each expression, the nearest first."""
        table = Table(expressions, rules)
        scorers = [ranker.scorer(document, expressions, rules) for ranker in self._rankers]

        def scored(pairs: Pairs) -> tuple[Pairs, NDArray]:
            return pairs, np.mean([scorer(pairs) for scorer in scorers], axis=0)

        firsts = range(0, len(expressions), BATCH)
        batches = (table.pairs(candidates[first : first + BATCH], first) for first in firsts)
        for first, (pairs, log_odds) in zip(firsts, map_on_cores(scored, batches), strict=True):
            odds, rows = np.exp(np.minimum(log_odds, 50)), pairs.anaphors - first
            chances = odds / (1 + np.bincount(rows, odds)[rows])
            likely = chances > NEGLIGIBLE
            kept = list(zip(pairs.antecedents[likely].tolist(), chances[likely].tolist(), strict=True))
            count = min(BATCH, len(expressions) - first)
            edges = np.searchsorted(rows[likely], np.arange(count + 1)).tolist()
            yield from (kept[start:stop] for start, stop in pairwise(edges))

    def confidence(self, chance: float) -> float:
        return fmean(ranker.confidence(chance) for ranker in self._rankers)

"""The span network at work: a model's folder, and its scores for a document's spans."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from veinsum.discourse.learned.inputs import Inputs, TierBlock, sample_block
from veinsum.discourse.learned.spans import Spans
from veinsum.models.encoder import encoder_of
from veinsum.models.manifest import read_manifest
from veinsum.models.network import Network
from veinsum.workers.threads import map_on_cores

KIND = "discourse"
CLAUSES_FILE, TIERS_FILE = "clauses.onnx", "tiers.onnx"
CLAUSES_AT_ONCE, SPANS_AT_ONCE = 500, 1500
"""They bound the memory that a long text needs."""


class SpanModel:
    def __init__(self, folder: Path) -> None:
        manifest = read_manifest(folder, KIND, sample_block().columns)
        self.encoder = encoder_of(manifest)
        self.relations: list[str] = manifest.settings["relations"]
        """Those that its training data had."""
        self._vocabulary = {cue: row for row, cue in enumerate(manifest.inputs["cues"])}
        self._clauses, self._tiers = Network(folder / CLAUSES_FILE), Network(folder / TIERS_FILE)

    def scores(self, inputs: Inputs, vectors: NDArray | None) -> Iterator[tuple[int, Spans, NDArray]]:
        """For a few groups at a time: the number of their first unit, their spans, and [span, output]."""
        rows, tokens = inputs.rows(self._vocabulary), inputs.clause_tokens
        parts = (slice(start, start + CLAUSES_AT_ONCE) for start in range(0, len(rows), CLAUSES_AT_ONCE))
        # What is kept is copied, or the network's arena would grow with the text and never shrink.
        pooled = [self._read_clauses(rows[part], tokens[:, part], vectors).copy() for part in parts]
        for blocks in inputs.tiers(SPANS_AT_ONCE):
            units, pooled = np.concatenate(pooled, 1), []

            def run(block: TierBlock, units: NDArray = units) -> tuple[TierBlock, dict[str, NDArray]]:
                return block, self._tiers(units=units[:, block.window], **block.arrays._asdict())

            for block, outputs in map_on_cores(run, blocks):
                pooled.append(outputs["pooled"].copy())
                yield block.first_unit, block.spans, outputs["scores"][0]

    def _read_clauses(self, rows: NDArray, tokens: NDArray, vectors: NDArray | None) -> NDArray:
        start, stop = tokens[0, 0], tokens[2, -1] + 1
        read = {} if vectors is None else {"vectors": vectors[start:stop].astype(np.float32)}
        return self._clauses(rows=rows, tokens=tokens - start, **read)["units"]

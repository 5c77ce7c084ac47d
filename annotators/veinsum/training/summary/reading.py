"""From labelled texts and people's summaries to the reading model's examples, and to its folder."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from veinsum.formats.annotations.gold import Record
from veinsum.models.encoder import WIDTH
from veinsum.models.manifest import Manifest
from veinsum.models.word_pieces import Vocabulary
from veinsum.summary.learned.inputs import JUDGEMENTS
from veinsum.summary.learned.plan import Plan
from veinsum.summary.learned.reading import KIND
from veinsum.summary.learned.salience import SalienceModel
from veinsum.training.export import export
from veinsum.training.summary.network import ReadingExample, ReadingNetwork
from veinsum.training.summary.salience import piece_worth

_HALF_RANK = 3
"""The place in an ideal extract at which a unit counts half as much as the first."""


def reading_example(
    record: Record, plan: Plan, salience: SalienceModel, vocabulary: Vocabulary | None
) -> tuple[ReadingExample, dict[str, list[str]]]:
    """A record has reading labels, or people's summaries. The inputs' names come with the example."""
    inputs, names = plan.inputs(salience.score(plan.features).columns)
    judged: dict[str, NDArray] = {}
    needs = np.zeros((*inputs.candidates.shape, 2), bool)
    if "units" in record:
        overlaps = _overlaps(record, plan)
        judged = _judgements(record, overlaps)
        for column, name in enumerate(("dangles", "misleads")):
            judged[name], needs[..., column] = _needs(record[name], overlaps, inputs.candidates)
    else:
        features = plan.features
        totals = np.bincount(features.sentence_of_piece, piece_worth(record, plan) * features.sizes)
        judged["worth"] = totals / np.bincount(features.sentence_of_piece, features.sizes)
    unknown = np.full(len(needs), np.nan)
    targets = np.column_stack([judged.get(name, unknown) for name in JUDGEMENTS]).astype(np.float32)
    windows = vocabulary.windows(plan.outline.document) if vocabulary else None
    return ReadingExample(inputs, windows, targets, needs), names


def _overlaps(record: Record, plan: Plan) -> NDArray:
    """The characters that each of our sentences shares with each labelled unit."""
    document = plan.outline.document
    ours, units = np.array([document.offsets(each) for each in document.sentences]), np.array(record["units"])
    return (np.minimum(ours[:, 1:], units[:, 1]) - np.maximum(ours[:, :1], units[:, 0])).clip(min=0)


def _holders(overlaps: NDArray) -> NDArray:
    """Whether each sentence holds a good part of each unit."""
    return overlaps >= 0.3 * overlaps.sum(0).clip(min=1)


def _judgements(record: Record, overlaps: NDArray) -> dict[str, NDArray]:
    ideal, rank, point, debris = np.zeros((4, overlaps.shape[1]))
    rank[record["rank"]] = 1 / (1 + np.arange(len(record["rank"])) / _HALF_RANK)
    ideal[[*record["rank"], *(unit for units in record["points"] for unit in units)]] = 1
    point[record["points"][0] if record["points"] else []] = 1
    debris[record["debris"]] = 1
    shares, holders = overlaps / overlaps.sum(1, keepdims=True).clip(min=1), _holders(overlaps)
    return {
        "ideal": shares @ ideal,
        "rank": shares @ rank,
        "point": (holders @ point).clip(max=1),
        "debris": (2 * shares @ debris).clip(max=1),
    }


def _needs(labels: list[Any], overlaps: NDArray, candidates: NDArray) -> tuple[NDArray, NDArray]:
    holders = _holders(overlaps)
    needy, menders = np.zeros(len(candidates)), np.zeros(candidates.shape, bool)
    for unit, others in labels:
        mending = np.flatnonzero(holders[:, others].any(1))
        for sentence in np.setdiff1d(np.flatnonzero(holders[:, unit]), mending):
            needy[sentence] = 1
            menders[sentence] |= np.isin(candidates[sentence], mending)
    return needy, menders


def save_reading_model(
    network: ReadingNetwork, example: ReadingExample, names: dict[str, list[str]], encoder: str, folder: Path
) -> None:
    """`encoder` is the fingerprint of the one that the network was trained with, if any."""
    vectors = torch.zeros(example.inputs.starts[-1], WIDTH) if encoder else None
    arguments = network.cpu().arguments(example.inputs, vectors)
    export(network, arguments, ["scores", "pointers"], folder / "network.onnx", half=True)
    Manifest(KIND, names, encoder).save(folder)

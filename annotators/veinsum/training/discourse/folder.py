"""From gold trees to a trained span network, and from the network to a model's folder."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import torch

from veinsum.core.errors import VeinsumError
from veinsum.core.tree import RELATIONS
from veinsum.corpora.gold import Example
from veinsum.discourse.annotator import Discourse
from veinsum.discourse.learned.clause_features import SLOTS
from veinsum.discourse.learned.inputs import sample_block
from veinsum.discourse.learned.model import CLAUSES_FILE, KIND, TIERS_FILE
from veinsum.models.encoder import WIDTH, shared_encoder
from veinsum.models.manifest import Manifest
from veinsum.training.discourse.examples import UNNAMED, TreeExample, common_cues
from veinsum.training.discourse.network import SpanNetwork
from veinsum.training.export import export
from veinsum.training.heads import train_head

MEMBER_WIDTH, TEXTS_A_STEP = 64, 2
LEAST_TEXTS = 4
"""Rarer cues would only let the network remember its texts."""


def train_spans(
    annotator: Discourse,
    texts: Iterable[Example],
    folder: Path,
    members: int,
    epochs: int,
    seed: int,
    report: Callable[[str], None],
) -> None:
    """Our analysis of each text goes as far as its clauses."""
    encoder = shared_encoder() if annotator.encoder else None
    examples = [
        (TreeExample(ours, gold, None), encoder.token_vectors(ours) if encoder else None)
        for gold, ours in texts
        if len(ours.clauses) > 1
    ]
    if not examples:
        raise VeinsumError(
            "no text has two clauses and a tree; give rs3, rs4, dis or JSON Lines files that do"
        )
    torch.manual_seed(seed)
    cues = common_cues([example for example, _ in examples], LEAST_TEXTS)
    network = SpanNetwork(cues, members, MEMBER_WIDTH, reads_vectors=bool(encoder))
    train_head(network, examples, TEXTS_A_STEP, epochs, seed, report)
    seen = {label for example, _ in examples for label in example.nodes[-1].tolist()} - {UNNAMED}
    relations = [RELATIONS[label] for label in sorted(seen)]
    export_spans(network, folder, relations, encoder.fingerprint if encoder else "").save(folder)


def export_spans(network: SpanNetwork, folder: Path, relations: Sequence[str], encoder: str = "") -> Manifest:
    """Writes the networks, and returns the manifest that completes the folder."""
    block = sample_block()
    count = block.window.stop
    clauses = {
        "rows": torch.zeros(count, SLOTS, dtype=torch.long),
        "tokens": torch.arange(count).expand(3, -1),
        "vectors": torch.zeros(count, WIDTH),
    }
    export(network.clauses, clauses, ["units"], folder / CLAUSES_FILE, half=True)
    arrays = {name: torch.from_numpy(array) for name, array in block.arrays._asdict().items()}
    units = network.clauses(*clauses.values()).detach()
    export(network, {"units": units, **arrays}, ["pooled", "scores"], folder / TIERS_FILE, half=True)
    inputs = block.columns | {"cues": list(network.vocabulary)}
    return Manifest(KIND, inputs, encoder, {"relations": list(relations)})

"""Release 0.1 kept the span network as arrays. Today's network holds it whole, but for the relations."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from veinsum.discourse.learned.inputs import DILATIONS, OUTPUTS
from veinsum.discourse.levels import Level
from veinsum.models.classifier import load_arrays
from veinsum.models.manifest import Manifest

_UNUSED = -1
_PARTS = (0, 1, 2, 3, 4, 5, 7, _UNUSED, _UNUSED, 8, _UNUSED, _UNUSED, _UNUSED)
_MEAN = (6, _UNUSED)
"""For each of today's projections of a span's units, the old one that it is."""


def convert(old: Path, new: Path) -> Manifest:
    import torch

    from veinsum.training.discourse.folder import export_spans
    from veinsum.training.discourse.network import SpanNetwork

    arrays = load_arrays(old / "spans.npz")

    def blocks(name: str) -> NDArray:
        return np.stack([arrays[f"inner {name}"], arrays[f"outer {name}"]])

    members, _, width = arrays["embeddings"].shape
    pools, output = np.stack([arrays[f"pool {level.name.lower()}"] for level in Level]), blocks("output")
    weights = {
        "clauses.embeddings": np.hstack(list(arrays["embeddings"])),
        "tiers.numbers": blocks("unit numbers"),
        "tiers.pooled_parts": _side_by_side(pools, (0, 1, 2)),
        "tiers.pooled_mean": _side_by_side(pools, (3,)),
        "spans.parts": _side_by_side(blocks("span parts"), _PARTS),
        "spans.mean": _side_by_side(blocks("span parts"), _MEAN),
        "spans.numbers": blocks("span numbers"),
        "spans.bias": blocks("bias")[:, :, None],
        "spans.hidden": blocks("hidden"),
        "spans.output": np.pad(output, [(0, 0)] * 3 + [(0, OUTPUTS - output.shape[-1])]),
    } | {
        f"tiers.convolutions.{depth}": _side_by_side(blocks(f"convolution {depth}"), (0, 1, 2, 3))
        for depth in range(len(DILATIONS))
    }
    network = SpanNetwork(arrays["names"].tobytes().decode().split("\0"), members, width, reads_vectors=False)
    network.load_state_dict({name: torch.from_numpy(array) for name, array in weights.items()})
    return export_spans(network, new, relations=[])


def _side_by_side(matrices: NDArray, choice: tuple[int, ...]) -> NDArray:
    """From [block, member, matrix, row, column], the chosen matrices as one."""
    return np.concatenate([matrices[:, :, each] * (each != _UNUSED) for each in choice], axis=-1)

"""Release 0.1 kept the syntax network as arrays in network.npz. They are loaded into PyTorch and exported."""

from pathlib import Path

from veinsum.models.classifier import load_arrays
from veinsum.models.manifest import Manifest
from veinsum.preprocess.learned.model import from_array
from veinsum.preprocess.learned.tagger_parser import Labels


def convert(old: Path, new: Path) -> Manifest:
    import torch

    from veinsum.training.preprocess.network import SPELLING_WIDTH, SyntaxNetwork, save_network

    arrays = load_arrays(old / "network.npz")
    names = from_array(arrays.pop("labels"))
    stored = {name: torch.from_numpy(array).float() for name, array in arrays.items()}
    labels = Labels([(pos, morph) for pos, morph in names["tags"]], names["relations"], names["has_names"])
    network = SyntaxNetwork(labels, stored["lstm0.weight"].shape[1] - SPELLING_WIDTH)
    weights = network.state_dict()
    for name, weight in weights.items():
        if not name.startswith("lstms."):
            weight.copy_(stored[name.removeprefix("labeller.")].t())
        elif "bias_hh" in name:  # the two biases were stored as their sum
            weight.zero_()
        else:
            _, layer, part = name.split(".")
            kind = "bias" if "bias" in part else "weight" if "_ih" in part else "recurrent"
            # The three gates were stored halved, and before the cell.
            entry, forget, output, cell = stored[f"lstm{layer}.{kind}"][int("reverse" in part)].T.chunk(4)
            weight.copy_(torch.cat([2 * entry, 2 * forget, cell, 2 * output]).view_as(weight))
    return save_network(network, names["features"], stored["embeddings"] * stored["scales"][:, None], new)

"""Release 0.1 kept the ranker as two classifiers. Today's network computes the same scores."""

from pathlib import Path

import numpy as np

from veinsum.models.classifier import load_classifier
from veinsum.models.manifest import Manifest


def convert(old: Path, new: Path) -> Manifest:
    import torch

    from veinsum.training.anaphora.folder import export_ranker
    from veinsum.training.anaphora.network import RankerNetwork

    encoder, scorer = load_classifier(old / "encoder.npz"), load_classifier(old / "scorer.npz")
    # The old network projected an expression to two short vectors, and then those to the pair's layer.
    roles = np.vstack([encoder.weights[1], encoder.biases[1]])
    as_anaphor, as_antecedent = np.hsplit(roles[:, 1:], 2)
    size = as_anaphor.shape[1]
    of_anaphor, of_antecedent, of_numbers = np.vsplit(scorer.weights[0], [size, 2 * size])
    as_anaphor, as_antecedent = as_anaphor @ of_anaphor, as_antecedent @ of_antecedent
    as_anaphor[-1] += scorer.biases[0]
    roles = np.hstack([roles[:, :1], as_anaphor, as_antecedent])
    weights = {
        "embeddings": np.pad(encoder.weights[0], [(1, 0), (0, 0)]),
        "roles.weight": roles[:-1].T,
        "roles.bias": roles[-1],
        "numbers.weight": of_numbers.T,
        "hidden.weight": scorer.weights[1].T,
        "hidden.bias": scorer.biases[1],
        "output.weight": scorer.weights[2].T.repeat(2, 0),
        "output.bias": scorer.biases[2].repeat(2),
    }
    network = RankerNetwork(dict.fromkeys(encoder.vocabulary, 1), scorer.labels, reads_vectors=False)
    network.load_state_dict({name: torch.from_numpy(array) for name, array in weights.items()})
    return export_ranker(network, new, encoder.labels)

"""Writes an encoder's folder."""

import hashlib
from pathlib import Path

import numpy as np
import torch

from veinsum.models.encoder import KIND
from veinsum.models.manifest import Manifest
from veinsum.storage.atomic import write_atomically
from veinsum.training.encoder.network import EncoderNetwork
from veinsum.training.export import export


def save_encoder(network: EncoderNetwork, vocabulary: str, folder: Path) -> Manifest:
    """The manifest's `encoder` is the fingerprint by which the models trained on it know it."""
    path = folder / "network.onnx"
    export(network, {"pieces": torch.arange(9)[None]}, ["states", "answer"], path, int8=True)
    write_atomically(folder / "vocabulary.json", vocabulary.encode())
    np.save(folder / "meaning.npy", network.meaning.weight.detach().half().numpy().T)
    manifest = Manifest(KIND, encoder=hashlib.sha256(path.read_bytes()).hexdigest()[:16])
    manifest.save(folder)
    return manifest

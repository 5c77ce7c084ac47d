"""Writes an encoder's folder: first its frozen parts, and after training its tuned layers."""

import hashlib
from copy import deepcopy
from pathlib import Path

import torch

from veinsum.models.encoder import KIND, WIDTH, trunk_of
from veinsum.models.manifest import Manifest
from veinsum.storage.atomic import write_atomically
from veinsum.training.encoder.network import AnswerLayers, Trunk, TunedLayers
from veinsum.training.export import export

_TUNED_DEPTH = 2
_STATES = {"states": torch.zeros(1, 9, WIDTH)}


def start_encoder(trunk: Trunk, answers: AnswerLayers, vocabulary: str, folder: Path) -> TunedLayers:
    """The layers to tune begin as copies of those that follow the trunk."""
    write_atomically(folder / "vocabulary.json", vocabulary.encode())
    export(trunk, {"pieces": torch.arange(9)[None]}, ["states"], folder / "trunk.onnx", int8=True)
    export(answers, _STATES, ["score"], folder / "answers.onnx", int8=True)
    return TunedLayers(deepcopy(list(answers.layers[:_TUNED_DEPTH])), trunk_of(folder))


def finish_encoder(tuned: TunedLayers, folder: Path) -> Manifest:
    """The manifest's `encoder` is the fingerprint by which the models trained on it know it."""
    export(tuned, _STATES, ["tuned"], folder / "tuned.onnx", int8=True)
    digest = hashlib.sha256(b"".join((folder / name).read_bytes() for name in ("trunk.onnx", "tuned.onnx")))
    manifest = Manifest(KIND, encoder=digest.hexdigest()[:16])
    manifest.save(folder)
    return manifest

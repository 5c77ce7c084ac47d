"""A model is a folder, whose manifest.json says what it is, what it reads and what it was made from."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from veinsum.core.errors import VeinsumError
from veinsum.storage.atomic import write_atomically

FORMAT = 2
FILE_NAME = "manifest.json"


@dataclass
class Manifest:
    kind: str
    """The stage that the model serves, such as "salience"."""
    inputs: dict[str, list[str]] = field(default_factory=dict)
    """For each matrix that the model reads, the names of its columns in order."""
    encoder: str = ""
    """The fingerprint of the encoder whose vectors it reads, if it reads any."""
    settings: dict[str, Any] = field(default_factory=dict)
    """Whatever else running it needs, such as its labels."""
    data: list[dict[str, str]] = field(default_factory=list)
    """What it was trained on: each corpus's name, authors and licence."""
    scores: dict[str, float] = field(default_factory=dict)
    format: int = FORMAT

    def save(self, folder: Path) -> None:
        write_atomically(folder / FILE_NAME, json.dumps(asdict(self), indent=1, ensure_ascii=False).encode())


def any_manifest(folder: Path) -> Manifest:
    """Of a model of any kind, in today's format."""
    path = folder / FILE_NAME
    if not path.is_file() and (any(folder.glob("*.npz")) or is_zipfile(folder)):
        raise VeinsumError(
            f"{folder}: a model of an earlier release; convert it with: veinsum migrate {folder}"
        )
    try:
        content = json.loads(path.read_bytes())
        is_newer = content["format"] > FORMAT
        manifest = Manifest("") if is_newer else Manifest(**content)
    except OSError, ValueError, KeyError, TypeError:
        raise VeinsumError(f"{folder}: not a veinsum model; make one with 'veinsum train'") from None
    if is_newer:
        raise VeinsumError(f"{folder}: made by a newer veinsum; upgrade to read it")
    return manifest


def read_manifest(folder: Path, kind: str, inputs: Mapping[str, Sequence[str]] | None = None) -> Manifest:
    """Refuses a model of another kind or format, or one that reads other `inputs` than the caller has."""
    manifest = any_manifest(folder)
    if manifest.kind != kind:
        raise VeinsumError(f"{folder}: a {manifest.kind} model, where a {kind} model is needed")
    for name, columns in (inputs or {}).items():
        if manifest.inputs.get(name) != list(columns):
            raise VeinsumError(f"{folder}: its inputs '{name}' are not those of this veinsum; train it again")
    return manifest


def load_once[Model](load: Callable[[Path], Model], folder: Path) -> Model:
    """The same model at every call, until its manifest is written again."""
    path = folder / FILE_NAME
    return _loaded(load, folder, path.is_file() and path.stat().st_mtime_ns)


@cache
def _loaded(load: Callable[[Path], Any], folder: Path, _modified: int) -> Any:
    return load(folder)

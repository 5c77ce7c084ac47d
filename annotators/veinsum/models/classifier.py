"""Runs a linear model or MLP that scikit-learn has fitted, from its arrays."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, repeat
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from veinsum.core.errors import VeinsumError
from veinsum.models.manifest import FILE_NAME, Manifest, read_manifest
from veinsum.storage.atomic import atomic_file

Floats = NDArray[np.float32]
Features = Sequence[Sequence[str]]
"""For each example, the names of the features that it has."""
Columns = Mapping[str, NDArray]
"""Numbers by name, one value or one row of values an example."""

FORMAT = 1


def column_names(columns: Columns) -> list[str]:
    """A block of several values an example is named with its width: `vector[384]`."""
    return [name if np.ndim(values) < 2 else f"{name}[{values.shape[1]}]" for name, values in columns.items()]


def as_matrix(columns: Columns, names: Sequence[str]) -> Floats:
    """The columns side by side in the order of `names`, which must name them all."""
    given = dict(zip(column_names(columns), columns.values(), strict=True))
    if differing := given.keys() ^ set(names):
        listed = ", ".join(sorted(differing)[:5])
        raise VeinsumError(f"the model's inputs differ from this veinsum's ({listed}); train it again")
    return np.column_stack([given[name] for name in names]).astype(np.float32, copy=False)


@dataclass
class Classifier:
    """Layers with ReLU between them. The first takes an example's numbers, then its named features."""

    labels: list[str]
    vocabulary: dict[str, int]
    weights: list[Floats]
    biases: list[Floats]
    columns: list[str] = field(default_factory=list)
    """The names of the numbers, in the order of the first layer's rows."""

    def scores(self, features: Features | None = None, numbers: Columns | NDArray | None = None) -> Floats:
        """One row an example. One column for two labels (the second's log-odds) or a regression."""
        first = self.weights[0]
        number_count = len(first) - len(self.vocabulary)
        layer = self.biases[0]
        if isinstance(numbers, np.ndarray) and not self.columns:
            layer = layer + numbers.astype(np.float32, copy=False) @ first[:number_count]
        elif numbers is not None or self.columns:
            layer = layer + as_matrix(dict(numbers or {}), self.columns) @ first[:number_count]
        if features is not None:
            layer = layer + self._sum_rows(first[number_count:], features)
        for weights, bias in zip(self.weights[1:], self.biases[1:], strict=True):
            layer = np.maximum(layer, 0) @ weights + bias
        return layer

    def probabilities(
        self, features: Features | None = None, numbers: Columns | NDArray | None = None
    ) -> Floats:
        """One row an example, one column a label."""
        scores = self.scores(features, numbers)
        if scores.shape[1] == 1:
            scores = np.hstack([np.zeros_like(scores), scores])
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def predict(
        self, features: Features | None = None, numbers: Columns | NDArray | None = None
    ) -> list[str]:
        return [self.labels[best] for best in self.probabilities(features, numbers).argmax(axis=1)]

    def _sum_rows(self, table: Floats, features: Features) -> Floats:
        rows = np.fromiter(map(self.vocabulary.get, chain.from_iterable(features), repeat(-1)), np.intp)
        examples = np.repeat(np.arange(len(features)), [len(names) for names in features])[rows >= 0]
        sums = np.zeros((len(features), table.shape[1]), np.float32)
        starts = np.flatnonzero(np.diff(examples, prepend=-1))
        sums[examples[starts]] = np.add.reduceat(table[rows[rows >= 0]], starts)
        return sums

    def save(self, path: Path) -> None:
        layers = {f"weights{depth}": array for depth, array in enumerate(self.weights)}
        layers |= {f"bias{depth}": array for depth, array in enumerate(self.biases)}
        names = "\0".join(sorted(self.vocabulary, key=self.vocabulary.__getitem__)).encode()
        save_arrays(path, labels=np.array(self.labels, str), names=np.frombuffer(names, np.uint8), **layers)


def save_model(folder: Path, manifest: Manifest, classifiers: Mapping[str, Classifier]) -> None:
    """Write each classifier as NAME.npz, then the manifest. Parts that the folder has already stay in it."""
    inputs = read_manifest(folder, manifest.kind).inputs if (folder / FILE_NAME).exists() else {}
    for name, classifier in classifiers.items():
        classifier.save(folder / f"{name}.npz")
        inputs[name] = classifier.columns
    replace(manifest, inputs=inputs | manifest.inputs).save(folder)


@cache
def read_classifier(folder: Path, kind: str, name: str) -> Classifier:
    """One of the classifiers that `save_model` wrote."""
    columns = read_manifest(folder, kind).inputs.get(name, [])
    classifier = replace(load_classifier(folder / f"{name}.npz"), columns=columns)
    width = sum(int(found[1]) if (found := re.search(r"\[(\d+)]$", column)) else 1 for column in columns)
    if width + len(classifier.vocabulary) != len(classifier.weights[0]):
        raise VeinsumError(f"{folder}: {name}.npz does not fit {FILE_NAME}; restore it or train it again")
    return classifier


def save_arrays(path: Path, **arrays: NDArray) -> None:
    with atomic_file(path) as file:
        np.savez_compressed(file, allow_pickle=False, format=np.array(FORMAT), **arrays)
    load_classifier.cache_clear()
    read_classifier.cache_clear()


def load_arrays(path: Path) -> dict[str, NDArray]:
    try:
        with np.load(path, allow_pickle=False) as file:
            arrays = dict(file)
        version = arrays.pop("format")
    except OSError, ValueError, KeyError, EOFError, TypeError, BadZipFile:
        raise VeinsumError(f"{path}: not a veinsum model; make one with 'veinsum train'") from None
    if version > FORMAT:
        raise VeinsumError(f"{path}: made by a newer veinsum; upgrade to read it")
    return arrays


@cache
def load_classifier(path: Path) -> Classifier:
    arrays = load_arrays(path)
    if "weights0" not in arrays:
        raise VeinsumError(f"{path}: a model of another stage; make this one with 'veinsum train'")
    depths = range(sum(name.startswith("weights") for name in arrays))
    names = arrays["names"].tobytes().decode()
    return Classifier(
        arrays["labels"].tolist(),
        {name: row for row, name in enumerate(names.split("\0") if names else [])},
        [arrays[f"weights{depth}"].astype(np.float32) for depth in depths],
        [arrays[f"bias{depth}"].astype(np.float32) for depth in depths],
    )

"""Fits any scikit-learn linear model or MLP, and turns it into a Classifier."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning

from veinsum.core.errors import VeinsumError
from veinsum.models.classifier import Classifier, Columns, Features, as_matrix, column_names


def fit(
    estimator: Any,
    targets: Sequence[Any] | NDArray,
    features: Features | None = None,
    numbers: Columns | NDArray | None = None,
    weights: Sequence[float] | NDArray | None = None,
    min_count: int = 2,
) -> Classifier:
    """Numbers are standardised for fitting, and the scaling is folded into the first layer."""
    if len(np.unique(np.asarray(targets))) < 2:
        raise VeinsumError("the training examples are all of one kind; give more training data")
    counts = Counter(chain.from_iterable(features or ()))
    vocabulary = {name: row for row, name in enumerate(sorted(n for n in counts if counts[n] >= min_count))}
    columns = column_names(numbers) if isinstance(numbers, Mapping) else []
    numbers = as_matrix(numbers, columns) if isinstance(numbers, Mapping) else numbers
    numbers = np.zeros((len(targets), 0), np.float32) if numbers is None else numbers.astype(np.float32)
    mean, spread = numbers.mean(axis=0), numbers.std(axis=0)
    spread[spread < 1e-6] = 1
    matrix: Any = (numbers - mean) / spread
    if features is not None:
        matrix = sparse.hstack([sparse.csr_matrix(matrix), _one_hot(features, vocabulary)], format="csr")
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # few epochs are meant
        estimator.fit(matrix, targets, sample_weight=weights)

    if hasattr(estimator, "coefs_"):
        layers, biases = estimator.coefs_, estimator.intercepts_
    else:
        layers, biases = [np.atleast_2d(estimator.coef_).T], [np.atleast_1d(estimator.intercept_)]
    layers, biases = ([np.array(array, np.float32) for array in arrays] for arrays in (layers, biases))
    layers[0][: len(mean)] /= spread[:, None]
    biases[0] -= mean @ layers[0][: len(mean)]
    labels = [str(label) for label in getattr(estimator, "classes_", ())]
    return Classifier(labels, vocabulary, layers, biases, columns)


def concatenated(tables: Sequence[Columns]) -> Columns:
    """The rows of several texts as one table."""
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}


def _one_hot(features: Features, vocabulary: dict[str, int]) -> sparse.csr_matrix:
    rows = [[vocabulary[name] for name in names if name in vocabulary] for names in features]
    columns = np.fromiter(chain.from_iterable(rows), np.int32)
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_matrix(
        (np.ones(len(columns), np.float32), columns, starts), (len(rows), len(vocabulary))
    )

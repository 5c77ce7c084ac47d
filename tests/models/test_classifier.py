import numpy as np
import pytest
from sklearn.linear_model import Ridge

from veinsum.core.errors import VeinsumError
from veinsum.models.classifier import read_classifier, save_model
from veinsum.models.manifest import Manifest
from veinsum.training.fitting import fit


@pytest.fixture
def columns(tmp_path):
    """The inputs of the model in `tmp_path`, which predicts `length - 2 * depth`."""
    length, depth, *vector = np.random.default_rng(0).normal(size=(5, 40))
    columns = {"length": length, "vector": np.column_stack(vector), "depth": depth}
    save_model(tmp_path, Manifest("toy"), {"worth": fit(Ridge(1e-6), length - 2 * depth, numbers=columns)})
    return columns


def test_numbers_are_matched_by_name(columns, tmp_path):
    scores = read_classifier(tmp_path, "toy", "worth").scores(numbers=dict(reversed(columns.items())))
    assert scores[:, 0] == pytest.approx(columns["length"] - 2 * columns["depth"], abs=1e-3)


def test_other_inputs_are_refused_by_name(columns, tmp_path):
    model = read_classifier(tmp_path, "toy", "worth")
    with pytest.raises(VeinsumError, match=r"vector\[2\], vector\[3\]"):
        model.scores(numbers=columns | {"vector": columns["vector"][:, :2]})
    columns["height"] = columns.pop("depth")
    with pytest.raises(VeinsumError, match="depth, height"):
        model.scores(numbers=columns)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"toy"', '"clauses"', "a clauses model, where a toy model is needed"),
        ('"format": 2', '"format": 3', "newer veinsum"),
        ("vector[3]", "vector[4]", "does not fit"),
        ("{", "", "not a veinsum model"),
    ],
)
def test_the_manifest_is_checked(columns, tmp_path, old, new, cause):
    manifest = tmp_path / "manifest.json"
    manifest.write_text(manifest.read_text().replace(old, new))
    with pytest.raises(VeinsumError, match=cause):
        read_classifier(tmp_path, "toy", "worth")

"""The migration of each kind of model."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from veinsum.models.manifest import Manifest
from veinsum.training.migrations import anaphora, citations, discourse, salience, syntax


@dataclass(frozen=True)
class Migration:
    files: dict[str, str]
    """Files by which the model is known, each with an array that it holds. Any one is enough."""
    convert: Callable[[Path, Path], Manifest]
    """Reads the model's folder, and writes what is new or changed into the second, empty folder."""
    is_one_file: bool = False
    """Whether the release kept such a model in a file of any name, and not in a folder."""


MIGRATIONS = [
    Migration(
        dict.fromkeys(("boundaries.npz", "links.npz", "verb_model.npz"), "weights0"),
        lambda old, new: Manifest("clauses"),
    ),
    Migration({"spans.npz": "weights0", "citance_histograms.npz": "counts"}, citations.convert),
    Migration({"network.npz": "lstm0.weight", "lexicon.npz": "cuts"}, syntax.convert),
    Migration({"scorer.npz": "weights0"}, anaphora.convert),
    Migration({"spans.npz": "outer span parts"}, discourse.convert, is_one_file=True),
    Migration({"pieces.npz": "weights0", "terms.npz": "weights0"}, salience.convert),
]

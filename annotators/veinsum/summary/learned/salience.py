"""What people's summaries would keep of each piece: by its terms, its place in the text, and its wording."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import NamedTuple

from numpy.typing import NDArray

from veinsum.models.classifier import Classifier, read_classifier, save_model
from veinsum.models.manifest import Manifest
from veinsum.summary.learned.features import Columns, Features

KIND = "salience"


class Salience(NamedTuple):
    term_weights: NDArray
    columns: Columns
    """The features of the pieces, some of which rest on the terms' weights."""
    of_pieces: NDArray


@dataclass
class SalienceModel:
    terms: Classifier
    """The chance that a person's summary has a term."""
    pieces: Classifier
    """A piece's worth for each of its words, in standard deviations from the text's mean."""
    wording: Classifier
    """What a piece's words add to that, in the languages that training met."""

    @classmethod
    def load(cls, folder: Path) -> SalienceModel:
        return cls(*(read_classifier(folder, KIND, part.name) for part in fields(cls)))

    def save(self, folder: Path) -> None:
        save_model(folder, Manifest(KIND), {part.name: getattr(self, part.name) for part in fields(self)})

    def score(self, features: Features) -> Salience:
        weights = term_weights(self.terms, features.of_terms())
        columns = features.of_pieces(weights)
        words, scales = features.wording()
        scores = self.pieces.scores(numbers=columns)[:, 0] + scales * self.wording.scores(words)[:, 0]
        return Salience(weights, columns, scores)


def term_weights(model: Classifier, columns: Columns) -> NDArray:
    return model.scores(numbers=columns)[:, 0].astype(float).clip(0.01, 1)

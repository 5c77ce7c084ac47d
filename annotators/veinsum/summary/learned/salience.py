"""How much each piece matters: by its terms, its place in the text, and its wording."""

from dataclasses import dataclass, fields
from pathlib import Path

from numpy.typing import NDArray

from veinsum.models.classifier import Classifier, load_classifier
from veinsum.summary.learned.features import Features, matrix


@dataclass
class SalienceModel:
    terms: Classifier
    """The chance that a person's summary has a term."""
    pieces: Classifier
    """A piece's worth for each of its words, in standard deviations from the text's mean."""
    wording: Classifier
    """What a piece's words add to that, in the languages that training met."""

    @classmethod
    def load(cls, folder: Path) -> "SalienceModel":
        return cls(*(load_classifier(folder / f"{part.name}.npz") for part in fields(cls)))

    def save(self, folder: Path) -> None:
        for part in fields(self):
            getattr(self, part.name).save(folder / f"{part.name}.npz")

    def score(self, features: Features) -> tuple[NDArray, NDArray]:
        """The weight of each term and the salience of each piece."""
        weights = term_weights(self.terms, matrix(features.of_terms()))
        salience = self.pieces.scores(numbers=matrix(features.of_pieces(weights)))[:, 0]
        words, scales = features.wording()
        return weights, salience + scales * self.wording.scores(words)[:, 0]


def term_weights(model: Classifier, numbers: NDArray) -> NDArray:
    return model.scores(numbers=numbers)[:, 0].astype(float).clip(0.01, 1)

"""How much each piece matters: one model weighs the terms, and a second scores the pieces."""

from dataclasses import dataclass
from pathlib import Path

from numpy.typing import NDArray

from veinsum.core.classifier import Classifier, load_classifier
from veinsum.summary.features import Features, matrix

TERM_MODEL, PIECE_MODEL = "terms.npz", "pieces.npz"


@dataclass
class SalienceModel:
    terms: Classifier
    """The chance that a person's summary has a term."""
    pieces: Classifier
    """A piece's worth for each of its words, in standard deviations from the text's mean."""

    @classmethod
    def load(cls, folder: Path) -> "SalienceModel":
        return cls(load_classifier(folder / TERM_MODEL), load_classifier(folder / PIECE_MODEL))

    def save(self, folder: Path) -> None:
        self.terms.save(folder / TERM_MODEL)
        self.pieces.save(folder / PIECE_MODEL)

    def score(self, features: Features) -> tuple[NDArray, NDArray]:
        """The weight of each term and the salience of each piece."""
        weights = term_weights(self.terms, matrix(features.of_terms()))
        return weights, self.pieces.scores(numbers=matrix(features.of_pieces(weights)))[:, 0].astype(float)


def term_weights(model: Classifier, numbers: NDArray) -> NDArray:
    return model.scores(numbers=numbers)[:, 0].astype(float).clip(0.01, 1)

"""Fits the curve that turns the ranker's chances into confidences, on texts that it has not learned."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from veinsum.anaphora.annotator import Anaphora
from veinsum.anaphora.learned.ranker import CURVE, KIND
from veinsum.core.errors import VeinsumError
from veinsum.corpora.gold import Example
from veinsum.models.manifest import read_manifest
from veinsum.training.anaphora.alignment import gold_entities

_MARGIN = 1e-3


def calibrate_confidence(annotator: Anaphora, folder: Path, held_out: Iterable[Example]) -> None:
    """Platt scaling, written into the manifest of the model in `folder`."""
    manifest = read_manifest(folder, KIND)
    manifest.settings.pop(CURVE, None)
    manifest.save(folder)
    annotator = annotator.model_copy(update={"model": folder, "method": "learned"})
    outcomes = [each for example in held_out for each in _pronoun_outcomes(annotator, example)]
    if len({is_right for _, is_right in outcomes}) < 2:
        raise VeinsumError("--held-out needs pronouns that the model gets right and wrong; give more texts")
    log_odds = [[logit(min(max(chance, _MARGIN), 1 - _MARGIN))] for chance, _ in outcomes]
    curve = LogisticRegression().fit(log_odds, [is_right for _, is_right in outcomes])
    manifest.settings[CURVE] = [round(float(each), 3) for each in (curve.coef_[0, 0], curve.intercept_[0])]
    manifest.save(folder)


def _pronoun_outcomes(annotator: Anaphora, example: Example) -> Iterator[tuple[float, bool]]:
    """Each third-person pronoun's chance, and whether the last noun in its chain is right.

    Corpora differ on which nouns they link, but agree on these pronouns.
    """
    ours = replace(example.predicted)
    annotator.annotate(ours)
    expressions, _ = annotator.prepare(ours)
    features = {each.phrase: each.features for each in expressions}
    entities = dict(zip(features, gold_entities(example.gold, ours, expressions), strict=True))
    chances = {link.anaphor: link.confidence for link in ours.links}
    for chain in ours.chains:
        noun = None
        for mention in chain.mentions:
            if features[mention]["TYPE"] != "pronoun":
                noun = mention
            elif noun is not None and features[mention]["PERSON"] == "3" and mention in chances:
                yield chances[mention], entities[mention] == entities[noun] >= 0

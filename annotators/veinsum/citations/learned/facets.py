"""Task 1B, learned: the facets of a citance, from its words and those of the sentences that it cites."""

from collections.abc import Sequence

from veinsum.citations.learned.features import CUES, SECTIONS, cues
from veinsum.citations.terms import stems
from veinsum.core.topic import TITLE_SID, Sentence, Topic
from veinsum.models.classifier import Classifier

THRESHOLD = 0.25
METHOD_THRESHOLD = 0.15
"""Training weighs the facets equally, which understates the one that three citances in four have."""


def facet_features(citing: str, cited: Sequence[Sentence]) -> list[str]:
    text = " ".join(sentence.text for sentence in cited)
    features = {f"citing={word}" for word in stems(citing)} | {f"cited={word}" for word in stems(text)}
    sections = " ".join(sentence.section for sentence in cited)
    strong = ["title"] if any(sentence.sid == TITLE_SID for sentence in cited) else []
    for kind, source, patterns in (
        ("in", sections, SECTIONS),
        ("cited", text, CUES),
        ("citing", citing, CUES),
    ):
        strong += [
            f"{kind} {name}" for name, has in zip(patterns, cues(source, patterns), strict=True) if has
        ]
    return [*sorted(features), *strong, *strong]  # a cue counts as two words


def classify_citances(examples: Sequence[list[str]], classifier: Classifier) -> list[tuple[str, ...]]:
    """The likeliest facet, and the runner-up where it is likely too."""
    found = []
    for chances in classifier.probabilities(examples):
        best, second = (-chances).argsort(kind="stable")[:2]
        runner_up = classifier.labels[second]
        likely = chances[second] > (METHOD_THRESHOLD if runner_up == "method" else THRESHOLD)
        found.append((classifier.labels[best], runner_up)[: 1 + likely])
    return found


def assign_facets(topic: Topic, classifier: Classifier) -> None:
    """A sentence of the paper is classified as if it cited itself."""
    sentences = topic.paper.sentences
    examples = [facet_features(each.text, [sentences[i] for i in each.cited]) for each in topic.citances]
    for citance, facets in zip(topic.citances, classify_citances(examples, classifier), strict=True):
        citance.facets = facets
    own = classifier.predict([facet_features(sentence.text, [sentence]) for sentence in sentences])
    for sentence, facet in zip(sentences, own, strict=True):
        sentence.facets = (facet,)

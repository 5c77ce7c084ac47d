"""The files of a folder of citation models, each loaded when it is first needed."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from veinsum.citations.rali.histograms import Histograms, load_histograms
from veinsum.citations.rali.wordnet import WordNet, load_wordnet
from veinsum.citations.vocabulary import TermVocabulary, load_vocabulary
from veinsum.core.resources import resource
from veinsum.models.classifier import Classifier, read_classifier
from veinsum.models.manifest import read_manifest

KIND = "citations"
VOCABULARY = "vocabulary.npz"
SPANS, FACETS, SUMMARY = "spans", "facets", "summary"
CITANCE_HISTOGRAMS = "citance_histograms.npz"
SENTENCE_HISTOGRAMS = "sentence_histograms.npz"
LEXICON = "lexicon.txt"
WORDNET = "wordnet.npz"


@dataclass
class Models:
    folder: Path | None

    def path(self, name: str) -> Path:
        """Ours stands in for a file that the folder lacks, so that one may retrain a single method."""
        own = self.folder and self.folder / name
        return own if own and own.exists() else resource("en", f"citations/{name}")

    @cached_property
    def vocabulary(self) -> TermVocabulary:
        return load_vocabulary(self.path(VOCABULARY))

    @cached_property
    def wordnet(self) -> WordNet:
        return load_wordnet(self.path(WORDNET))

    @cached_property
    def histograms(self) -> tuple[Histograms, Histograms]:
        """Those for citances, and those for the paper's sentences."""
        return load_histograms(self.path(CITANCE_HISTOGRAMS)), load_histograms(self.path(SENTENCE_HISTOGRAMS))

    def classifier(self, name: str) -> Classifier:
        return read_classifier(self.path(f"{name}.npz").parent, KIND, name)


@cache
def load_models(folder: Path | None) -> Models:
    if folder:
        read_manifest(folder, KIND)
    return Models(folder)

"""Trains each method's models, and writes them into a folder."""

from collections.abc import Collection, Sequence
from pathlib import Path

from veinsum.citations import models as files
from veinsum.citations.learned.features import TopicFeatures
from veinsum.citations.spans import rank_spans
from veinsum.core.errors import VeinsumError
from veinsum.core.topic import Paper
from veinsum.evaluation.citations import GoldTopic
from veinsum.formats.files import read_file
from veinsum.formats.topics.scisumm import files_in
from veinsum.models.classifier import save_model
from veinsum.models.manifest import Manifest
from veinsum.storage.atomic import write_atomically
from veinsum.training.citations.histograms import (
    FOLDS,
    FacetExample,
    LexiconSearch,
    derive_lexicon,
    fit_histograms,
)
from veinsum.training.citations.learned import fit_facets, fit_spans, fit_summary
from veinsum.training.citations.vocabulary import build_vocabulary
from veinsum.training.citations.wordnet import build_wordnet


def _papers(topics: Sequence[GoldTopic]) -> list[Paper]:
    """A paper that cites two topics counts once."""
    papers = {paper.id: paper for gold in topics for paper in (*gold.topic.citing, gold.topic.paper)}
    return [paper for paper in papers.values() if paper.sentences]


def train_learned(topics: Sequence[GoldTopic], folder: Path) -> None:
    """Nothing is written until all is fitted, since the rankers only work with their own vocabulary."""
    vocabulary = build_vocabulary(_papers(topics))
    features = [TopicFeatures(gold.topic, vocabulary) for gold in topics]
    ranker, facets = fit_spans(topics, features), fit_facets(topics)
    for each in features:
        rank_spans(each, ranker)
    fitted = {files.SUMMARY: fit_summary(topics, features), files.SPANS: ranker, files.FACETS: facets}
    save_model(folder, Manifest(files.KIND), fitted)
    vocabulary.save(folder / files.VOCABULARY)
    files.load_models.cache_clear()


def train_histograms(
    topics: Sequence[GoldTopic], folder: Path, lexicon: Collection[str] | None, search: LexiconSearch
) -> None:
    """The folds keep a topic's examples together, unless there are too few topics."""
    citances: list[FacetExample] = []
    sentences: list[FacetExample] = []
    for number, gold in enumerate(topics):
        for citance, cited, facets in gold.faceted():
            fold = (number if len(topics) >= FOLDS else len(citances)) % FOLDS
            citances += [FacetExample(citance.text, facet, fold) for facet in facets]
            sentences += [FacetExample(sentence.text, facet, fold) for sentence in cited for facet in facets]
    fit_histograms(citances, lexicon, search).save(folder / files.CITANCE_HISTOGRAMS)
    fit_histograms(sentences, lexicon, search).save(folder / files.SENTENCE_HISTOGRAMS)
    save_model(folder, Manifest(files.KIND), {})
    files.load_models.cache_clear()


def write_lexicon(topics: Sequence[GoldTopic], prose: Path, folder: Path) -> Path:
    other_fields = [read_file(path).sofa_string for path in files_in(prose)]
    if len(other_fields) < 2:
        raise VeinsumError(f"{prose}: a lexicon needs at least two texts; add some")
    lines = ["# Words of scientific prose in any field, derived by 'veinsum train citations --prose'."]
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / files.LEXICON
    write_atomically(path, "\n".join([*lines, *derive_lexicon(_papers(topics), other_fields), ""]).encode())
    return path


def write_wordnet(topics: Sequence[GoldTopic], database: Path, folder: Path) -> None:
    build_wordnet(database, _papers(topics)).save(folder / files.WORDNET)

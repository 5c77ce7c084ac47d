"""The parts of RALI's system, against its equations and against NLTK."""

import random
import shutil
import warnings
from pathlib import Path

import nltk
import numpy as np
import pytest
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from veinsum.citations.models import load_models
from veinsum.citations.rali.mihalcea import Mihalcea
from veinsum.citations.summary import GrowingSummary
from veinsum.citations.vocabulary import inverse_frequency
from veinsum.core.topic import Paper, Sentence
from veinsum.training.citations.histograms import FacetExample, LexiconSearch, derive_lexicon, fit_histograms
from veinsum.training.citations.wordnet import build_wordnet

DATABASE = Path("/usr/share/wordnet")
needs_wordnet = pytest.mark.skipif(not (DATABASE / "index.sense").exists(), reason="see .ci/install-wordnet")


@pytest.fixture
def wordnet():
    return load_models(None).wordnet


@needs_wordnet
def test_wu_palmer_is_nltk_s(wordnet, tmp_path, monkeypatch):
    shutil.copytree(DATABASE, tmp_path / "wordnet", ignore=shutil.ignore_patterns("bin", "pixmaps", "wnres"))
    (tmp_path / "wordnet" / "lexnames").write_text("".join(f"{n:02} file{n} 0\n" for n in range(45)))
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    monkeypatch.setattr(WordNetCorpusReader, "map_wn", lambda *_: None)  # needs NLTK's downloaded copy
    with warnings.catch_warnings(action="ignore"):
        reference = WordNetCorpusReader(str(tmp_path / "wordnet"), None)
    related = [
        "entity",
        "object",
        "person",
        "organism",
        "man",
        "chemist",
        "dog",
        "animal",
        "water",
        "drug",
        "car",
        "wheel",
    ]
    lemmas = [f"{noun}.n" for noun in related] + [f"{verb}.v" for verb in ("be", "walk", "travel", "run")]
    common = [lemma for lemma, synset in wordnet.first_senses.items() if wordnet.paper_counts[synset] > 20]
    lemmas = {wordnet.first_senses[lemma]: lemma for lemma in lemmas + random.Random(1).sample(common, 90)}
    synsets = [(lemma[-1], reference.synset(f"{lemma}.1")) for lemma in lemmas.values()]
    expected = [[a.wup_similarity(b) if part == other else 0 for other, b in synsets] for part, a in synsets]
    np.testing.assert_allclose(wordnet.wu_palmer(list(lemmas)), expected, atol=1e-6)


@needs_wordnet
def test_the_table_is_rebuilt_with_counts_of_papers(wordnet):
    built = build_wordnet(DATABASE, [Paper("a", [Sentence("Mice ran.")]), Paper("b", [Sentence("A mouse.")])])
    assert built.first_senses == wordnet.first_senses and (built.parents == wordnet.parents).all()
    assert [built.paper_counts[built.first_senses[key]] for key in ("mouse.n", "run.v", "dog.n")] == [2, 1, 0]


def test_sentence_similarity_is_equations_1_to_3(wordnet):
    first = [("the", "DET"), ("dog", "NOUN"), ("run", "VERB")]
    texts = [first, [("cat", "NOUN")], [], [("qzx", "PROPN")], [("qzx", "NOUN")]]
    dog, cat, run = (wordnet.first_senses[key] for key in ("dog.n", "cat.n", "run.v"))
    pairs = wordnet.wu_palmer([dog, cat])
    idf_dog, idf_run = inverse_frequency(wordnet.paper_counts[[dog, run]], wordnet.papers)
    expected = (pairs[0, 1] * idf_dog / (idf_dog + idf_run) + pairs[0, 1]) / 2
    similarity = Mihalcea(texts, wordnet)
    assert similarity.to(0) == pytest.approx([1, expected, 0, 0, 0])
    assert similarity.to(3) == pytest.approx([0, 0, 0, 1, 1])


def test_the_genetic_algorithm_drops_a_word_that_misleads():
    examples = [FacetExample("we use the model", "method", fold) for fold in range(5) for _ in range(3)]
    examples += [FacetExample("the accuracy", "result", fold) for fold in range(5)]
    assert fit_histograms(examples, None, LexiconSearch(generations=0)).facet("the accuracy") == "method"
    evolved = fit_histograms(examples, None, LexiconSearch(generations=5, population=100))
    assert [evolved.facet(text) for text in ("the accuracy", "we use")] == ["result", "method"]
    assert evolved.facet("the accuracy", lexicon={"the"}) == "method"


def test_the_lexicon_keeps_words_that_other_fields_use():
    papers = [Paper(name, [Sentence("The results of the treebank parser.")]) for name in "ab"]
    assert derive_lexicon(papers, ["The result in mice.", "The results for treebank stars."]) == ["results"]


@pytest.mark.parametrize(("trade_off", "expected"), [(1, [0, 1]), (0.3, [0, 2])])
def test_lambda_trades_relevance_for_novelty(trade_off, expected):
    similarity = np.array([[1, 0.9, 0.1], [0.9, 1, 0.1], [0.1, 0.1, 1]])
    selection = GrowingSummary(["a b", "a c", "d e"], np.array([1, 0.9, 0.5]), similarity.__getitem__)
    assert selection.extend(np.ones(3, bool), trade_off, words=5) == expected

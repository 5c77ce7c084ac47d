import pytest

from veinsum.anaphora.annotator import Anaphora
from veinsum.core.reading import read_document
from veinsum.pipeline.pipeline import Pipeline


@pytest.fixture(scope="session")
def resolve():
    """A text's Document, with the chains that the annotator finds under some parameters."""
    preprocess = Pipeline.load("preprocess")

    def run(text, language="en", **parameters):
        cas = preprocess.process(text, language)
        Anaphora(**parameters).run(cas)
        return read_document(cas)

    return run


@pytest.fixture
def chains():
    def texts(document):
        return [
            [document.covered(document.noun_phrases[m]) for m in chain.mentions] for chain in document.chains
        ]

    return texts

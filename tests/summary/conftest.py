import pytest

import veinsum


@pytest.fixture(scope="session")
def analysis(ferry):
    return veinsum.analyze(ferry)


@pytest.fixture
def at_every_length():
    """The distinct summaries of a text or a CAS, short of the whole."""

    def summarise(source, language="en", **options):
        analysis = veinsum.analyze(source, language)
        lengths = range(3, len(analysis.document.text.split()), 2)
        return {analysis.summarize(words=words, **options).text for words in lengths}

    return summarise

"""Each file in sentences/ has one sentence a line, and a blank line between paragraphs."""

from pathlib import Path

import pytest

from veinsum import Pipeline

PARAGRAPHS = [
    pytest.param(path.stem, paragraph.splitlines(), id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).with_name("sentences").iterdir())
    for number, paragraph in enumerate(path.read_text(encoding="utf-8").split("\n\n"), 1)
]


@pytest.mark.parametrize(("language", "sentences"), PARAGRAPHS)
def test_legal_and_scientific_sentences_end_where_they_end(language, sentences):
    document = Pipeline.load("preprocess").document(" ".join(sentences), language)
    assert [document.covered(sentence) for sentence in document.sentences] == sentences

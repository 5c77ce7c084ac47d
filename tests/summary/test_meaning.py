"""No summary misleads, at any length, in general or for a question."""

import re
from pathlib import Path

import pytest
import yaml

import veinsum
from veinsum.formats.files import read_cas

CASES = yaml.safe_load(Path(__file__).with_name("meaning.yaml").read_bytes())


def has(pattern, summary):
    return re.search(pattern, " ".join(summary.text.split()), re.IGNORECASE)


@pytest.mark.parametrize("pipeline", ["summarize", "fast"])
@pytest.mark.parametrize("name", CASES)
def test_a_summary_says_what_the_text_says(name, pipeline):
    case = CASES[name]
    analysis = veinsum.analyze(
        read_cas(case["text"].encode(), name + case.get("suffix", ".txt")), None, pipeline
    )
    for words in range(10, int(0.8 * len(analysis.document.text.split())), 5):
        for query in {None, case.get("query")}:
            summary = analysis.summarize(words=words, query=query)
            assert not [pattern for pattern in case.get("never", ()) if has(pattern, summary)], summary.text
            for part, companion in case.get("needs", ()):
                assert has(companion, summary) or not has(part, summary), summary.text
    for pattern in case.get("keeps", ()):
        assert has(pattern, analysis.summarize(words=case["words"], query=case.get("query")))

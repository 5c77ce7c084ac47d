"""Floors on a small model-labelled text in each language. Each test also shows that a wrong model fails."""

from pathlib import Path

import pytest

from veinsum import Pipeline
from veinsum.core.resources import resource
from veinsum.corpora.gold import Gold
from veinsum.evaluation.bench import Bench
from veinsum.evaluation.clauses import Comparison, boundary_figures
from veinsum.evaluation.preprocess import evaluate
from veinsum.preprocess.learned.model import load_model


@pytest.fixture(params=sorted(Path(__file__).with_name("syntax").iterdir()), ids=lambda path: path.stem)
def gold(request, parsed):
    return parsed(*request.param.read_text(encoding="utf-8").splitlines(), language=request.param.stem)


def test_syntax(gold):
    def figures(language):
        return evaluate([gold], load_model(resource(language, "syntax"), language))

    found = figures(gold.language)
    assert found["tokens"] == found["sentences"] == 100
    assert found["upos"] >= 94
    assert found["las"] >= 85
    assert figures("en" if gold.language == "el" else "el")["las"] < 85


@pytest.mark.parametrize(("method", "floor"), [("learned", 90), ("atlas", 65)])
def test_clauses(gold, method, floor):
    def inner_f1(**settings):
        text, pipeline = Gold("floor", gold), Pipeline.load("clauses", {"method": method, **settings})
        predicted = Bench(pipeline, "clauses").predict(text).predicted
        return boundary_figures([Comparison(text, predicted)])["inner_f1"]

    assert inner_f1() >= floor
    assert inner_f1(**{"syntax.model": resource("en" if gold.language == "el" else "el", "syntax")}) < floor

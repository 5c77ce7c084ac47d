"""The DP Calibration system (D5.1 3.4.4): scores the parser's settings by gold summaries or gold trees."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import mean
from typing import Any

from pydantic import ValidationError

from veinsum.core.errors import VeinsumError
from veinsum.corpora.gold import Gold
from veinsum.discourse.annotator import Discourse
from veinsum.evaluation.bench import Bench
from veinsum.evaluation.discourse import nodes, parseval
from veinsum.evaluation.summary import reference_length, score_summary
from veinsum.pipeline.yaml_file import explain
from veinsum.summary.annotator import Summarizer
from veinsum.training.calibration import Ranges, Trial, Values

PAPER_RANGES: Ranges = {
    "centering": (20, 25, 30),
    "v_centering": (20, 25, 30),
    "references": (20, 25, 30),
    "v_references": (20, 25, 30),
    "adjunction_sent": (-10, 0, 10),
    "adjunction_par": (-10, 0, 10),
    "substitution": (20, 25, 30),
    "limit": (10, 15, 20),
    "max_discourse_trees": (1, 2, 3),
    "max_paragraph_trees": (1, 2, 3),
    "max_sentence_trees_incr": (5, 10),
    "max_sentence_trees_comb": (2000, 3000),
}
"""Those of the paper's configuration.cfg."""

NEEDS = {
    "averaging": "extracts",
    "histogram": "extracts",
    "nuclearity": "tree",
    "span": "tree",
    "rouge1": "references",
    "rouge2": "references",
}
"""What each measure reads from a gold text."""


def configured(bench: Bench, values: Values) -> Discourse:
    try:
        return Discourse.model_validate(bench.annotator.model_dump(exclude_unset=True) | values)
    except ValidationError as invalid:
        problems = (f"--range: {explain(error, Discourse.model_fields)}" for error in invalid.errors())
        raise VeinsumError("\n".join(problems)) from None


def checked_ranges(bench: Bench, ranges: Ranges) -> Ranges:
    """With every value in its parameter's type, so that a bad one is reported before any text is read."""

    def typed(name: str, value: Any) -> Any:
        return configured(bench, {name: value}).model_dump(mode="json")[name]

    return {name.lower(): [typed(name.lower(), value) for value in values] for name, values in ranges.items()}


def fewest_changes(trial: Trial, objective: Callable[[Values], float]) -> Trial:
    """A setting goes back to its present value unless the score needs the change."""
    for name in trial.values:
        others = {key: value for key, value in trial.values.items() if key != name}
        if (score := objective(others)) >= trial.score:
            trial = Trial(score, others)
    return trial


class Objective:
    """A measure in percent, of some settings on a gold corpus."""

    def __init__(self, bench: Bench, corpus: Sequence[Gold], measure: str) -> None:
        self.bench, self.measure = bench, measure
        self.texts = [(bench.prepare(gold).predicted, gold) for gold in corpus]
        summarizers = (
            step.annotator for step in bench.pipeline.steps if isinstance(step.annotator, Summarizer)
        )
        self.summarizer = next(summarizers, Summarizer(method="atlas"))

    def __call__(self, values: Values) -> float:
        parser, parsed = configured(self.bench, values), [(replace(d), gold) for d, gold in self.texts]
        for document, _ in parsed:
            parser.annotate(document)
        if NEEDS[self.measure] == "tree":
            return parseval((nodes(document), nodes(gold.document)) for document, gold in parsed)[
                self.measure
            ]

        scores = []
        for document, gold in parsed:
            self.summarizer.with_options({"words": reference_length(gold.record)}).annotate(document)
            text, words = (document.summary.text, document.summary.words) if document.summary else ("", [])
            spans = [(document.tokens[word].begin, document.tokens[word].end) for word in words]
            scores.append(score_summary(gold.record, text, spans, document.language).get(self.measure, 0.0))
        return mean(scores)

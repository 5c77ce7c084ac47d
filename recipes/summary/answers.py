"""Fits the models of answers to the questions in labels/questions.tsv."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from recipes.summary.examples import LABELS, analysed
from veinsum.core.document import Document
from veinsum.formats.annotations.gold import Record, read_records
from veinsum.models.classifier import save_model
from veinsum.models.manifest import Manifest
from veinsum.summary.learned.questions import KIND, Answerer
from veinsum.summary.outline import Outline
from veinsum.summary.search import SentenceIndex
from veinsum.training.summary.answers import QuestionExample, question_example, train_answers

_STRAY_SHARE = 0.2
"""Questions about other texts, for each of a text's own. They teach what no answer looks like."""
_LEAST_OVERLAP = 0.3
_SHARES = {"fast": 1, "encoded": 0.3}
"""Of the questions. The encoder is slow, and a few weights need no more."""


class Question(NamedTuple):
    language: str
    wording: str
    units: list[int]


def train_both(corpora: Path, resources: Path, limit: int | None) -> None:
    records = {record["id"]: record for record in read_records(corpora / "reading/train.jsonl.xz")}
    asked = [(records[name], questions) for name, questions in _read_questions().items() if name in records]
    examples: dict[str, list[QuestionExample]] = {variant: [] for variant in _SHARES}
    generator = random.Random(0)
    for record, questions in asked[:limit]:
        document = analysed(record)
        index = SentenceIndex(Outline(document))
        for variant, made in examples.items():
            encoded = variant == "encoded"
            own = [
                each for each in _usable(questions, record, encoded) if generator.random() < _SHARES[variant]
            ]
            strays = [
                question.wording
                for other, theirs in asked
                if other["lang"] == record["lang"] and other["source"] != record["source"]
                for question in _usable(theirs, other, encoded)
            ]
            strays = generator.sample(strays, min(round(_STRAY_SHARE * len(own)), len(strays)))
            answerer = Answerer(index, encoded)
            for question in own:
                answers = set(_sentences(document, record, question.units))
                made.append(question_example(answerer, question.wording, answers))
            made += [question_example(answerer, wording, ()) for wording in strays]
    models = {variant: train_answers(made) for variant, made in examples.items()}
    save_model(resources / "common/summary/answers", Manifest(KIND), models)


def _read_questions() -> dict[str, list[Question]]:
    questions = defaultdict(list)
    for line in (LABELS / "questions.tsv").read_text("utf-8").splitlines()[1:]:
        name, listed, *wordings = line.split("\t")
        units = [int(unit) for unit in listed.replace(",", " ").split()]
        for language, _, wording in (each.partition(":") for each in wordings):
            questions[name].append(Question(language, wording, units))
    return questions


def _usable(questions: Sequence[Question], record: Record, encoded: bool) -> list[Question]:
    """Only the encoder can match a question in another language."""
    return [each for each in questions if encoded or each.language == record["lang"]]


def _sentences(document: Document, record: Record, units: Sequence[int]) -> Iterator[int]:
    """Those of our sentences that hold a good part of one of some labelled units, or the most of it."""
    offsets = np.array([document.offsets(sentence) for sentence in document.sentences])
    for begin, end in (record["units"][unit] for unit in units):
        shared = offsets[:, 1].clip(max=end) - offsets[:, 0].clip(min=begin)
        yield from np.flatnonzero(shared >= min(_LEAST_OVERLAP * (end - begin), shared.max())).tolist()

"""Fits the model that weighs sentences as answers, to questions whose answers are known."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from veinsum.models.classifier import Classifier, Columns
from veinsum.summary.learned.questions import Answerer
from veinsum.training.fitting import concatenated, fit


@dataclass
class QuestionExample:
    candidates: Columns
    is_answer: NDArray


def question_example(answerer: Answerer, question: str, answers: Container[int]) -> QuestionExample:
    """`answers` are sentences. Without any, the example teaches what a weak match looks like."""
    sentences, columns = answerer.candidates(question)
    return QuestionExample(columns, np.array([sentence in answers for sentence in sentences.tolist()], bool))


def train_answers(examples: Sequence[QuestionExample]) -> Classifier:
    examples = [each for each in examples if len(each.is_answer)]
    targets = np.concatenate([each.is_answer for each in examples])
    return fit(
        LogisticRegression(alpha=50, max_iter=500),
        targets,
        numbers=concatenated([e.candidates for e in examples]),
    )

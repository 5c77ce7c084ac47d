"""Teaches a shallow encoder what two deep ones know: which passage answers a question, and what a
sentence means in any language."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from veinsum.models.word_pieces import SEPARATOR, START, WINDOW, Windows, pair
from veinsum.training.encoder.network import EncoderNetwork

_PASSAGES = 8
"""How many sentences are scored against one question."""


@dataclass
class PlainText:
    """A few windows of any text."""

    windows: Windows
    sentence_starts: NDArray[np.int32]
    questions: list[tuple[list[int], int]] = field(default_factory=list)
    """The pieces of real questions, each with the sentence that answers it."""

    @cached_property
    def sentences(self) -> list[list[int]]:
        pieces, tokens = np.concatenate(self.windows.pieces), np.concatenate(self.windows.tokens)
        cuts = np.searchsorted(tokens[tokens >= 0], self.sentence_starts[1:])
        return [each[: WINDOW - 2].tolist() for each in np.split(pieces[tokens >= 0], cuts)]


def shallow_copy(teacher: EncoderNetwork) -> EncoderNetwork:
    """Every second layer of a network."""
    student = EncoderNetwork.of(teacher.state_dict())
    student.layers = student.layers[::2]
    return student


class Distillation:
    def __init__(
        self,
        student: EncoderNetwork,
        reranker: EncoderNetwork,
        paraphraser: EncoderNetwork,
        openings: Sequence[Sequence[int]],
    ) -> None:
        """`openings` are the first pieces of real questions, from which further ones are made up."""
        self.student, self.reranker, self.paraphraser = student, reranker.eval(), paraphraser.eval()
        self.openings, self.generator = openings, random.Random(0)

    def loss(self, texts: Sequence[PlainText], imitate_layers: bool) -> Tensor:
        """Imitating the layers is for the start: later they must be free to learn the other tasks."""
        questions = [self._question(text) for text in texts]
        loss = self._answer_loss(texts, questions, imitate_layers) + self._meaning_loss(texts, questions)
        if imitate_layers:
            windows = [pieces for text in texts for pieces in text.windows.pieces]
            with torch.no_grad():
                wanted, present = self.reranker.read(windows)
            loss = loss + _layer_loss(self.student.read(windows)[0], wanted, present)
        return loss

    def _question(self, text: PlainText) -> tuple[list[int], int]:
        """A real question, or else the opening of one with some stretches of a sentence."""
        generator = self.generator
        if text.questions:
            return generator.choice(text.questions)
        sentence = generator.randrange(len(text.sentences))
        pieces, question = text.sentences[sentence], list(generator.choice(self.openings))
        for _ in range(generator.randint(1, 3)):
            start = generator.randrange(len(pieces))
            question += pieces[start : start + generator.randint(2, 6)]
        return question, sentence

    def _answer_loss(
        self, texts: Sequence[PlainText], questions: Sequence[tuple[list[int], int]], imitate_layers: bool
    ) -> Tensor:
        pairs = [
            np.array(pair(question, passage[: WINDOW // 2]))
            for text, (question, answer) in zip(texts, questions, strict=True)
            for passage in self._passages(text, question, answer)
        ]
        with torch.no_grad():
            wanted, present = self.reranker.read(pairs)
            wanted_scores = self.reranker.answer(wanted[-1][:, 0]).float().view(-1, _PASSAGES)
        states = self.student.read(pairs)[0]
        scores = self.student.answer(states[-1][:, 0]).float().view(-1, _PASSAGES)
        loss = functional.kl_div((scores / 2).log_softmax(1), (wanted_scores / 2).softmax(1), reduction="batchmean")
        loss = loss + 0.02 * functional.mse_loss(scores, wanted_scores)
        return loss + _layer_loss(states, wanted, present) if imitate_layers else loss

    def _passages(self, text: PlainText, question: list[int], answer: int) -> list[list[int]]:
        """The answer, and the sentences that are most easily taken for it."""
        asked = set(question)
        rivals = [each for number, each in enumerate(text.sentences) if number != answer]
        rivals.sort(key=lambda each: -len(asked.intersection(each)) - 3 * self.generator.random())
        return ([text.sentences[answer], *rivals] * _PASSAGES)[:_PASSAGES]

    def _meaning_loss(self, texts: Sequence[PlainText], questions: Sequence[tuple[list[int], int]]) -> Tensor:
        """The student reads sentences in their context and questions alone; the teacher reads each alone."""
        texts = [text for text in texts if not text.questions]
        phrases = [question for question, _ in questions]
        means = [_mean_states(self.student, phrases)]
        for text, vectors in zip(texts, self.student.token_vectors([t.windows for t in texts]), strict=True):
            sizes = np.diff([*text.sentence_starts, text.windows.token_count])
            owners = torch.from_numpy(np.repeat(np.arange(len(sizes)), sizes)).to(vectors.device)
            sums = vectors.new_zeros(len(sizes), vectors.shape[1]).index_add(0, owners, vectors)
            means.append(sums)
            phrases += [sentence[: WINDOW // 3] for sentence in text.sentences]
        with torch.no_grad():
            wanted = _mean_states(self.paraphraser, phrases)
        found = self.student.meaning(functional.normalize(torch.cat(means))).float()
        return 2 * (1 - functional.cosine_similarity(found, wanted)).mean()


def _mean_states(network: EncoderNetwork, phrases: Sequence[Sequence[int]]) -> Tensor:
    states, present = network.read([np.array([START, *phrase, SEPARATOR]) for phrase in phrases])
    return (states[-1].float() * present[..., None]).sum(1) / present.sum(1, keepdim=True)


def _layer_loss(states: Sequence[Tensor], wanted: Sequence[Tensor], present: Tensor) -> Tensor:
    """Each layer of the student against the second of the teacher's two that it stands for."""
    errors = [
        ((ours.float() - theirs.float()).square().mean(-1) * present).sum() / (theirs.float().square().mean(-1) * present).sum()
        for ours, theirs in zip(states, wanted[1::2], strict=True)
    ]
    return 4 * torch.stack(errors).mean()

"""The reading model: judges each sentence in its text, and points at the sentences that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import rnn

from veinsum.models.encoder import WIDTH
from veinsum.models.word_pieces import Windows
from veinsum.summary.learned.inputs import CANDIDATES, JUDGEMENTS, TAG_ROWS, WORD_ROWS, ReadingInputs

_EMBEDDING, _TOKEN, _SENTENCE, _PAIR = 24, 96, 160, 48
_LOSS_WEIGHTS = {"ideal": 2, "rank": 2, "point": 2, "debris": 1, "dangles": 1, "misleads": 3, "worth": 0.5}
_RIVALRY = 0.15
_WORTH, _POINT = JUDGEMENTS.index("worth"), JUDGEMENTS.index("point")
_NEEDS = [JUDGEMENTS.index("dangles"), JUDGEMENTS.index("misleads")]


@dataclass
class ReadingExample:
    inputs: ReadingInputs
    windows: Windows | None
    targets: NDArray
    """For each sentence, each of the judgements; NaN where nobody made it."""
    needs: NDArray
    """For each sentence and candidate, whether it would mend the sentence's dangling, and its misleading."""


class ReadingNetwork(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, examples: Sequence[ReadingExample], encoded: bool, dropout: float = 0.2) -> None:
        super().__init__()
        numbers = np.vstack([each.inputs.numbers for each in examples]).astype(np.float32)
        self.register_buffer("mean", torch.from_numpy(numbers.mean(0)))
        self.register_buffer("spread", torch.from_numpy(numbers.std(0) + 0.05))
        self.words, self.tags = nn.Embedding(WORD_ROWS, _EMBEDDING), nn.Embedding(TAG_ROWS, _EMBEDDING)
        for table in self.words, self.tags:
            nn.init.normal_(table.weight, std=0.02)
        self.spelling = nn.Linear(2 * _EMBEDDING, _TOKEN)
        self.meaning = nn.Linear(WIDTH, _TOKEN) if encoded else None
        self.sentence = nn.Linear(4 * _TOKEN + numbers.shape[1], _SENTENCE)
        self.context = nn.GRU(_SENTENCE, _SENTENCE // 2, bidirectional=True)
        self.needer, self.needed = nn.Linear(_SENTENCE, 2 * _PAIR), nn.Linear(_SENTENCE, 2 * _PAIR)
        self.pair = nn.Linear(examples[0].inputs.pairs.shape[-1], _PAIR)
        self.slots = nn.Parameter(torch.zeros(CANDIDATES, _PAIR))
        self.pointer = nn.Linear(_PAIR, 2)
        self.judge = nn.Sequential(
            nn.Linear(_SENTENCE + 2 * _PAIR, _SENTENCE), nn.ReLU(), nn.Linear(_SENTENCE, len(JUDGEMENTS))
        )
        self.dropout = nn.Dropout(dropout)

    def forward(
        self,
        numbers: Tensor,
        words: Tensor,
        owners: Tensor,
        openings: Tensor,
        candidates: Tensor,
        pairs: Tensor,
        vectors: Tensor | None = None,
        sizes: list[int] | None = None,
    ) -> tuple[Tensor, Tensor]:
        """Each sentence's judgements as log-odds, and the log-probability of each candidate for each need.

        `sizes` are the numbers of sentences of several texts that are read in one call.
        """
        sentences = self._sentences(numbers, words, owners, openings, vectors)
        states = self.dropout(sentences + self._in_context(sentences, sizes))
        own, own_factor = self.needer(states)[:, None].split(_PAIR, -1)
        other, other_factor = self.needed(states)[candidates].split(_PAIR, -1)
        described = self.pair(pairs).reshape(-1, CANDIDATES, _PAIR) + self.slots
        hidden = (own + other + own_factor * other_factor + described).relu()
        pointers = self.pointer(hidden).masked_fill((candidates < 0)[..., None], -1e4).log_softmax(1)
        # Whether a sentence misleads shows in the sentence that it would need.
        pointed = (pointers.exp().transpose(1, 2) @ hidden).flatten(1)
        return self.judge(torch.cat([states, pointed], 1)), pointers

    def _in_context(self, sentences: Tensor, sizes: list[int] | None) -> Tensor:
        if sizes is None:
            return self.context(sentences[:, None])[0][:, 0]
        packed = rnn.pack_sequence(sentences.split(sizes), enforce_sorted=False)
        return torch.cat(rnn.unpack_sequence(self.context(packed)[0]))

    def _sentences(
        self, numbers: Tensor, words: Tensor, owners: Tensor, openings: Tensor, vectors: Tensor | None
    ) -> Tensor:
        """From the numbers, the mean and the maximum of the tokens, and the first two tokens."""
        rows = words[:, 0]
        if self.training:
            rows = rows * (torch.rand(rows.shape, device=rows.device) > (0.5 if self.meaning else 0.25))
        tokens = self.spelling(self.dropout(4 * torch.cat([self.words(rows), self.tags(words[:, 1])], 1)))
        if self.meaning is not None:
            tokens = tokens + self.meaning(self.dropout(vectors))
        tokens = tokens.relu()
        spread_owners = owners[:, None].expand(-1, _TOKEN)
        empty = tokens.new_zeros(numbers.shape[0], _TOKEN)
        sizes = empty[:, 0].scatter_add(0, owners, torch.ones_like(tokens[:, 0]))
        parts = [
            empty.scatter_add(0, spread_owners, tokens) / sizes[:, None],
            empty.scatter_reduce(0, spread_owners, tokens, "amax"),
            tokens[openings].flatten(1),
            ((numbers - self.mean) / self.spread).clamp(-5, 5),
        ]
        return self.sentence(self.dropout(torch.cat(parts, 1))).relu()

    def arguments(self, inputs: ReadingInputs, vectors: Tensor | None) -> dict[str, Tensor]:
        arrays, _ = inputs.part(np.arange(len(inputs.numbers)))
        tensors = {name: torch.from_numpy(array).to(self.mean.device) for name, array in arrays.items()}
        return tensors if vectors is None else tensors | {"vectors": vectors}

    def loss(self, examples: Sequence[ReadingExample], vectors: Sequence[Tensor | None]) -> Tensor:
        sizes = [len(example.targets) for example in examples]
        arguments = self.arguments(_joined(examples), torch.cat(vectors) if self.meaning else None)
        judged, pointers = self(**arguments, sizes=sizes)
        targets = torch.from_numpy(np.vstack([example.targets for example in examples])).to(judged)
        known, targets = ~targets.isnan(), targets.nan_to_num()
        errors = functional.binary_cross_entropy_with_logits(judged, targets, reduction="none")
        is_worth = torch.arange(len(JUDGEMENTS), device=judged.device) == _WORTH
        errors = torch.where(is_worth, (judged - targets).square(), errors)
        weights = judged.new_tensor([_LOSS_WEIGHTS[name] for name in JUDGEMENTS])
        needs = torch.from_numpy(np.vstack([example.needs for example in examples])).to(judged.device)
        missed = -pointers.masked_fill(~needs, -1e4).logsumexp(1) * needs.any(1)
        of_sentences = (errors * known) @ weights + missed @ weights[_NEEDS] / 2
        # A text weighs by the root of its length.
        total = of_sentences @ judged.new_tensor(np.repeat((30 * np.array(sizes)) ** -0.5, sizes))
        points = zip(judged[:, _POINT].split(sizes), targets[:, _POINT].split(sizes), strict=True)
        return total + _RIVALRY * sum(_choice_loss(*each) for each in points)


def _choice_loss(scores: Tensor, targets: Tensor) -> Tensor:
    """A text's sentences compete to be its chief point."""
    return -(scores.log_softmax(0) * targets).sum() / targets.sum().clamp(min=1)


def _joined(examples: Sequence[ReadingExample]) -> ReadingInputs:
    texts = [example.inputs for example in examples]
    firsts = np.cumsum([0, *(len(text.numbers) for text in texts)])
    return ReadingInputs(
        np.vstack([text.numbers for text in texts]),
        np.cumsum([0, *np.concatenate([np.diff(text.starts) for text in texts])]),
        np.vstack([text.words for text in texts]),
        np.vstack(
            [
                np.where(text.candidates < 0, -1, text.candidates + first)
                for text, first in zip(texts, firsts, strict=False)
            ]
        ),
        np.vstack([text.pairs for text in texts]),
    )

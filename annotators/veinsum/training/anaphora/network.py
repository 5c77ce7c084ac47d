"""Fits the ranker with torch: the right antecedents, or else a new entity, should be certain."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn

from veinsum.anaphora.learned.ranker import Ranker
from veinsum.core.errors import VeinsumError
from veinsum.models.classifier import Classifier
from veinsum.training.anaphora.lessons import Lesson

EMBEDDING, VECTOR, HIDDEN = 64, 24, (96, 32)
MIN_TEXTS = 12
"""Rarer cues would only let the network remember its texts."""
PAIRS_PER_STEP, LEAST_STEPS = 4000, 50
CUE_DROPOUT, DROPOUT = 0.05, 0.2
RARITY = 100
"""A cue is dropped the more often the rarer it is; at this count, four times in ten."""
LEARNING_RATE, WEIGHT_DECAY = 4e-3, 0.05


@dataclass
class _Tensors:
    """A lesson, with only the expressions that are in its pairs."""

    size: int
    cues: Tensor
    offsets: Tensor
    anaphors: Tensor
    antecedents: Tensor
    numbers: Tensor
    is_right: Tensor
    is_to_noun: Tensor

    @classmethod
    def of(cls, lesson: Lesson, vocabulary: dict[str, int], columns: list[str]) -> "_Tensors":
        pairs = lesson.pairs
        used, places = np.unique(np.stack([pairs.anaphors, pairs.antecedents]), return_inverse=True)
        rows = [[vocabulary[name] for name in lesson.cues[each] if name in vocabulary] for each in used]
        anaphors, antecedents = torch.from_numpy(places.reshape(2, -1))
        return cls(
            len(used),
            torch.tensor([*chain.from_iterable(rows)]),
            torch.tensor(np.cumsum([0, *map(len, rows[:-1])])),
            anaphors,
            antecedents,
            torch.from_numpy(pairs.matrix(columns)).half().contiguous(),
            torch.from_numpy(lesson.is_right),
            torch.from_numpy(lesson.is_to_noun),
        )


class _Network(nn.Module):
    def __init__(self, cue_counts: Tensor, column_count: int) -> None:
        super().__init__()
        self.cue_dropout = CUE_DROPOUT + 0.7 * RARITY / (RARITY + cue_counts)
        self.embedding = nn.EmbeddingBag(len(cue_counts), EMBEDDING, mode="sum")
        nn.init.normal_(self.embedding.weight, std=0.03)
        self.encoder = nn.Sequential(nn.ReLU(), nn.Dropout(DROPOUT), nn.Linear(EMBEDDING, 1 + 2 * VECTOR))
        first, second = HIDDEN
        self.scorer = nn.Sequential(
            nn.Linear(2 * VECTOR + column_count, first),
            nn.ReLU(),
            nn.Linear(first, second),
            nn.ReLU(),
            nn.Linear(second, 2),
        )

    def loss(self, lesson: _Tensors) -> Tensor:
        """A second output, for training only, must find a pronoun's noun with no other pronoun to lean on."""
        dropout = self.cue_dropout[lesson.cues]
        kept = (torch.rand(len(dropout)) > dropout) / (1 - dropout)
        vectors = self.encoder(self.embedding(lesson.cues, lesson.offsets, kept))
        as_anaphor = vectors[:, : 1 + VECTOR].index_select(0, lesson.anaphors)
        as_antecedent = vectors[:, 1 + VECTOR :].index_select(0, lesson.antecedents)
        scores = self.scorer(torch.cat([as_anaphor[:, 1:], as_antecedent, lesson.numbers.float()], 1))
        odds = (scores - as_anaphor[:, :1]).clamp(-30, 30).exp()
        odds = odds * torch.stack([torch.ones_like(lesson.is_to_noun), lesson.is_to_noun], 1)

        def by_anaphor(amounts: Tensor) -> Tensor:
            return torch.zeros(lesson.size, 2).index_add(0, lesson.anaphors, amounts)

        right = by_anaphor(odds * lesson.is_right[:, None])
        return (by_anaphor(odds).log1p() - (right + (right == 0)).log()).sum()


def fit_ranker(lessons: list[Lesson], columns: list[str], epochs: int, seed: int) -> Ranker:
    lessons = [lesson for lesson in lessons if len(lesson.is_right)]
    if not any(lesson.is_right.any() for lesson in lessons):
        raise VeinsumError("no gold link joins two noun phrases that we find; check the corpus's language")
    torch.manual_seed(seed)
    counts = Counter(name for lesson in lessons for name in {*chain.from_iterable(lesson.cues)})
    vocabulary = {name: row for row, name in enumerate(sorted(n for n in counts if counts[n] >= MIN_TEXTS))}
    tensors = [_Tensors.of(lesson, vocabulary, columns) for lesson in lessons]
    network = _Network(
        torch.cat([each.cues for each in tensors]).bincount(minlength=len(vocabulary)), len(columns)
    )
    optimizer = torch.optim.AdamW(network.parameters(), LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True)
    order = [index for _ in range(epochs) for index in torch.randperm(len(tensors)).tolist()]
    step = min(PAIRS_PER_STEP, sum(len(each.is_right) for each in tensors) // LEAST_STEPS)
    waiting = 0
    for done, index in enumerate(order, 1):
        network.loss(tensors[index]).backward()
        waiting += len(tensors[index].is_right)
        if waiting >= step or done == len(order):
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - (done - 1) / len(order))
            optimizer.step()
            optimizer.zero_grad()
            waiting = 0

    languages = sorted({lesson.language for lesson in lessons} - {""})
    weights, biases = _arrays(network.encoder)
    table = network.embedding.weight.detach().numpy().astype(np.float16)
    encoder = Classifier(languages, vocabulary, [table, *weights], [np.zeros(EMBEDDING, np.float32), *biases])
    weights, biases = _arrays(network.scorer)
    weights[-1], biases[-1] = weights[-1][:, :1], biases[-1][:1]
    return Ranker(encoder, Classifier(columns, {}, weights, biases))


def _arrays(layers: Iterable[nn.Module]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    linear = [layer for layer in layers if isinstance(layer, nn.Linear)]
    return [each.weight.detach().numpy().T for each in linear], [
        each.bias.detach().numpy() for each in linear
    ]

"""Fits the network that scores spans, as a conditional random field over each group's binary trees."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.tree import NUCLEARITIES
from veinsum.corpora.gold import Gold
from veinsum.discourse.learned import network
from veinsum.discourse.learned.clause_features import SLOTS, WORD_SLOTS
from veinsum.discourse.learned.network import Inputs, TierInput, score_spans
from veinsum.discourse.learned.score import Model
from veinsum.discourse.levels import Level, Outline
from veinsum.evaluation.bench import Bench
from veinsum.evaluation.discourse import nodes as tree_nodes
from veinsum.evaluation.discourse import relations

GOLD_BONUS = 8.0
"""The log-odds of a gold node in the target. Where our clauses allow no gold tree, the nearest are meant."""


@dataclass(frozen=True)
class Recipe:
    epochs: int = 12
    networks: int = 1
    seed: int = 0
    width: int = 64
    learning_rate: float = 4e-3
    weight_decay: float = 0.2
    dropout: float = 0.25
    word_dropout: float = 0.3
    wordless_share: float = 0.2
    """How often a text is read without its words, as those of an unseen language are."""
    min_texts: int = 4
    """A feature must occur in so many examples."""


class Example:
    """Our analysis of a text, against the gold tree's nodes as offsets."""

    def __init__(self, document: Document, gold: Document) -> None:
        outline = Outline(document)
        self.inputs = Inputs(document, outline)
        self.tiers = [TierInput(tier.level, *map(torch.tensor, tier[1:])) for tier in self.inputs.tiers]
        spans, offsets = self.inputs.spans, [document.offsets(clause) for clause in document.clauses]
        begins = [offsets[clauses[0]][0] for clauses in outline.clauses]
        ends = [offsets[clauses[-1]][1] for clauses in outline.clauses]
        extents = [(begins[i], ends[j]) for i, j in zip(spans.first, spans.last, strict=True)]

        nodes = {(begin, end) for begin, end, _ in tree_nodes(gold)} | set(map(gold.offsets, gold.clauses))
        is_gold = np.array([extent in nodes for extent in extents], np.float32)
        self.target = np.stack(spans.chart(GOLD_BONUS * is_gold, 0 * is_gold)[:2], axis=1)

        has_next = spans.room[spans.last] > 1
        lefts = {extents[span]: span for span in np.flatnonzero(is_gold * has_next)}
        rows = []
        for (begin, middle, end), nuc in relations(gold).items():
            if (left := lefts.get((begin, middle))) is not None:
                first, split = spans.first[left], spans.last[left] + 1
                rows += [
                    (left, spans.number(split, last), spans.number(first, last), NUCLEARITIES.index(nuc))
                    for last in range(split, spans.group_stop[first])
                    if ends[last] == end
                ]
        self.relations = torch.tensor(rows, dtype=torch.long).reshape(-1, 4).T
        """The gold relations that our units can express: left child, right child, parent and label."""

    def loss(self, scores: torch.Tensor) -> torch.Tensor:
        """Its gradient is that of the trees' cross-entropy: the predicted probabilities less the target."""
        shape = scores[:, [network.AS_NODE, network.AS_LEFT]]
        predicted = np.stack(self.inputs.spans.chart(*shape.detach().numpy().T)[:2], axis=1)
        left, right, parent, labels = self.relations
        log_odds = scores[left, network.NUC_AS_LEFT] + scores[right, network.NUC_AS_RIGHT]
        log_odds = log_odds + scores[parent, network.NUC_AS_PARENT]
        nuclearity = torch.nn.functional.cross_entropy(log_odds, labels, reduction="sum")
        return (shape * torch.tensor(predicted - self.target)).sum() + nuclearity


def examples(bench: Bench, gold: Gold) -> list[Example]:
    """The parser learns from the pipeline's own analysis, with its errors, and from the gold one if any."""
    documents = [bench.prepare(gold, given).predicted for given in sorted({False, gold.has_words})]
    return [Example(document, gold.document) for document in documents if len(document.clauses) > 1]


def train_model(
    texts: Sequence[Sequence[Example]], recipe: Recipe, report: Callable[[str], None] = lambda _: None
) -> Model:
    """Each text comes in one or more analyses, of which each epoch draws one."""
    if not (texts := [text for text in texts if text]):
        raise VeinsumError(
            "no text has two clauses and a tree; give rs3, rs4, dis or JSON Lines files that do"
        )
    counts = Counter(name for text in texts for name in {n for each in text for n in each.inputs.names})
    names = sorted(name for name, count in counts.items() if count >= min(recipe.min_texts, len(texts)))
    vocabulary = {name: row for row, name in enumerate(["", *names])}
    torch.manual_seed(recipe.seed)
    chance, networks = random.Random(recipe.seed), []
    for number in range(recipe.networks):
        report(f"network {number + 1} of {recipe.networks}")
        networks.append(_fit(texts, vocabulary, recipe, chance))
    return Model(vocabulary, networks)


def _initial_weights(example: Example, vocabulary_size: int, width: int) -> dict[str, torch.Tensor]:
    def matrices(*shape: int, summed: int = 1) -> torch.Tensor:
        return torch.randn(*shape) / (shape[-2] * summed) ** 0.5

    tier = example.tiers[0]
    weights = {"embeddings": torch.randn(vocabulary_size, width) * 0.03}
    weights |= {
        f"pool {level.name.lower()}": matrices(network.POOLED, width, width, summed=8) for level in Level
    }
    for block in ("inner", "outer"):
        weights |= {
            f"{block} convolution {depth}": matrices(network.NEIGHBOURS, width, width, summed=8)
            for depth in range(len(network.DILATIONS))
        } | {
            f"{block} unit numbers": matrices(tier.unit_numbers.shape[1], width, summed=4),
            f"{block} span parts": matrices(network.SPAN_PARTS, width, width, summed=16),
            f"{block} span numbers": matrices(tier.span_numbers.shape[1], width),
            f"{block} bias": torch.zeros(width),
            f"{block} hidden": matrices(width, width),
            f"{block} output": matrices(width, network.OUTPUTS, summed=4),
        }
    return {name: tensor.requires_grad_() for name, tensor in weights.items()}


def _fit(
    texts: Sequence[Sequence[Example]], vocabulary: dict[str, int], recipe: Recipe, chance: random.Random
) -> dict[str, np.ndarray]:
    weights = _initial_weights(texts[0][0], len(vocabulary), recipe.width)
    optimizer = torch.optim.AdamW(
        weights.values(), recipe.learning_rate, weight_decay=recipe.weight_decay, fused=True
    )
    steps = recipe.epochs * len(texts)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 100, 1 - step / steps)
    )
    rows = {each: torch.tensor(each.inputs.rows(vocabulary).T.copy()) for text in texts for each in text}

    def dropout(layer: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.dropout(layer, recipe.dropout)

    for _ in range(recipe.epochs):
        for text in chance.sample(texts, len(texts)):
            example = chance.choice(text)
            hidden = 1.0 if chance.random() < recipe.wordless_share else recipe.word_dropout
            rates = torch.tensor([hidden] * WORD_SLOTS + [recipe.dropout / 2] * (SLOTS - WORD_SLOTS))
            seen = rows[example] * (torch.rand(rows[example].shape) >= rates)
            embedded = torch.nn.functional.embedding_bag(seen, weights["embeddings"], mode="sum")
            optimizer.zero_grad()
            example.loss(torch.cat(score_spans(weights, embedded, example.tiers, dropout))).backward()
            optimizer.step()
            schedule.step()
    return {name: tensor.detach().numpy() for name, tensor in weights.items()}

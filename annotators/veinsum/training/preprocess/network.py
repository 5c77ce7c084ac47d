"""The network of `veinsum.preprocess.learned.network` in PyTorch, with its losses and its export."""

from dataclasses import asdict

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, relu

from veinsum.preprocess.learned.model import to_array
from veinsum.preprocess.learned.network import DISTANCES, NAME_TAGS, Labels, distance_classes
from veinsum.training.preprocess.batches import (
    HEAD,
    LONGEST_SENTENCE,
    NAME,
    POS,
    RELATED,
    RELATION,
    TAG,
    UNKNOWN,
    WORD,
)

SPELLING_WIDTH, LSTM_WIDTH, TAGGER_WIDTH, ARC_WIDTH, PAIR_WIDTH = 95, 96, 160, 96, 80
NAME_WEIGHT = 2.0


class TrainableNetwork(nn.Module):
    """The embedding table is no parameter: a step touches few rows, and updates only those."""

    def __init__(self, labels: Labels, vector_width: int, dropout: float) -> None:
        super().__init__()
        self.labels, self.dropout = labels, dropout
        self.embeddings = torch.randn(len(labels.features), SPELLING_WIDTH) * 0.05
        self.embeddings[0] = 0
        self.related = nn.Parameter(torch.zeros(SPELLING_WIDTH + vector_width))
        states = 2 * LSTM_WIDTH
        self.lstms = nn.ModuleList(
            nn.LSTM(width, LSTM_WIDTH, bidirectional=True)
            for width in (SPELLING_WIDTH + vector_width, states, states)
        )
        self.tag_parts = torch.from_numpy(labels.tag_parts)
        self.outputs = [len(NAME_TAGS), len(labels.pos), len(self.tag_parts)]
        self.distance_classes = torch.from_numpy(distance_classes(LONGEST_SENTENCE))
        self.tagger = nn.Linear(states, TAGGER_WIDTH)
        self.tags = nn.Linear(TAGGER_WIDTH, sum(self.outputs))
        self.arcs = nn.Linear(states, 2 * ARC_WIDTH)
        self.biaffine = nn.Linear(ARC_WIDTH, ARC_WIDTH)
        self.distance = nn.Linear(ARC_WIDTH, len(DISTANCES) + 1)
        self.pairs = nn.Linear(states, 2 * PAIR_WIDTH)
        self.relations = nn.Linear(PAIR_WIDTH, len(labels.relations))

    def _drop(self, values: Tensor, share: float = 1.0) -> Tensor:
        """Dropout with one mask for all the words of a sentence."""
        kept = 1 - share * self.dropout
        return values * ((torch.rand(values.shape[1:]) < kept) / kept).to(values.dtype)

    def forward(self, embedded: Tensor, batch: Tensor) -> Tensor:
        """The summed loss of every layer that the batch has."""
        present = batch[..., WORD] >= 0
        inputs = (embedded + batch[..., RELATED, None] * self.related) * present[..., None]
        states = self.lstms[0](self._drop(inputs, 0.7))[0]
        states = states + self.lstms[1](self._drop(states))[0]
        hidden = self._drop(relu(self.tagger(self._drop(states))), 0.5)
        names, pos, parts = self.tags(hidden).split(self.outputs, -1)
        loss = NAME_WEIGHT * _loss(names, batch[..., NAME]) + 0.5 * _loss(pos, batch[..., POS])
        if (batch[..., TAG] != UNKNOWN).any():
            loss = loss + _loss(parts @ self.tag_parts, batch[..., TAG])
        if batch[0, 0, HEAD] != UNKNOWN:
            states = states + self.lstms[2](self._drop(states))[0]
            loss = loss + self._parse_loss(self._drop(states), batch, present)
        return loss

    def _parse_loss(self, states: Tensor, batch: Tensor, present: Tensor) -> Tensor:
        size, count = present.shape
        as_dependent, as_head = self._drop(relu(self.arcs(states)), 0.5).chunk(2, -1)
        scores = self.biaffine(as_dependent).transpose(0, 1) @ as_head.permute(1, 2, 0)
        classes = self.distance_classes[:size, :size].expand(count, -1, -1)
        scores = scores.float() + self.distance(as_dependent).float().transpose(0, 1).gather(2, classes)
        scores = scores.masked_fill(~present.T[:, None], -1e4)
        below, above = self.pairs(states).chunk(2, -1)
        heads = batch[..., HEAD].clamp(min=0) * count + torch.arange(count)
        above = above.flatten(0, 1).index_select(0, heads.flatten()).view_as(below)
        relations = self.relations(self._drop(relu(below + above), 0.5))
        return _loss(scores, batch[..., HEAD].T) + _loss(relations, batch[..., RELATION])

    def arrays(self) -> dict[str, np.ndarray]:
        """The weights as `Network` reads them: the table in 8 bits, the rest in 16."""
        scales = self.embeddings.abs().amax(1).clamp(min=1e-3) / 63
        weights = {"scales": scales}
        for name, layer in self.named_children():
            if isinstance(layer, nn.Linear):
                weights |= {f"{name}.weight": layer.weight.T, f"{name}.bias": layer.bias}
        for index, lstm in enumerate(self.lstms):
            weights |= {
                f"lstm{index}.weight": _gates(lstm, "weight_ih"),
                f"lstm{index}.recurrent": _gates(lstm, "weight_hh"),
                f"lstm{index}.bias": _gates(lstm, "bias_ih") + _gates(lstm, "bias_hh"),
            }
        return {name: w.detach().half().contiguous().numpy() for name, w in weights.items()} | {
            "embeddings": (self.embeddings / scales[:, None]).round().to(torch.int8).numpy(),
            "labels": to_array(asdict(self.labels)),
        }


def _loss(scores: Tensor, targets: Tensor) -> Tensor:
    return cross_entropy(scores.flatten(0, 1).float(), targets.flatten(), reduction="sum")


def _gates(lstm: nn.Module, name: str) -> Tensor:
    """[direction, input, gate unit]: the input, forget and output gates halved, then the cell."""
    both = torch.stack([getattr(lstm, f"{name}_l0"), getattr(lstm, f"{name}_l0_reverse")])
    entry, forget, cell, output = both.view(2, 4 * LSTM_WIDTH, -1).mT.chunk(4, -1)
    return torch.cat([entry / 2, forget / 2, output / 2, cell], -1)

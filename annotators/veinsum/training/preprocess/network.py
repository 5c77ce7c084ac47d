"""The network that tags, finds names and parses.

Three bidirectional LSTM layers read the embedded words. Tags and names come from the second. Arcs come from
the third, by the biaffine scorer of Dozat and Manning (2017) with a term for distance. A word that is its
own head is the root. Tensors are [position, sentence, ...], but arcs are [sentence, dependent, head].
"""

from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import relu
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from veinsum.models.classifier import save_arrays
from veinsum.models.manifest import Manifest
from veinsum.preprocess.learned.model import KIND, LABELLER, NETWORK, SPELLING, to_array
from veinsum.preprocess.learned.tagger_parser import LONGEST_SENTENCE, NAME_TAGS, Labels
from veinsum.training.export import export

SPELLING_WIDTH, LSTM_WIDTH, TAGGER_WIDTH, ARC_WIDTH, PAIR_WIDTH = 95, 96, 160, 96, 80
DISTANCES = (-24, -15, -10, -7, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 8, 11, 16, 25)


class SyntaxScores(NamedTuple):
    names: Tensor
    pos: Tensor
    tags: Tensor
    """The score of each combination of a UPOS and its features."""
    arcs: Tensor
    as_dependent: Tensor
    as_head: Tensor
    """What the ArcLabeller reads of the two ends of an arc."""


class SentenceDropout(nn.Module):
    """One mask for all the words of a sentence."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def forward(self, values: Tensor, share: float = 1.0) -> Tensor:
        if not self.training:
            return values
        kept = 1 - share * self.rate
        return values * ((torch.rand(values.shape[1:]) < kept) / kept).to(values.dtype)


class ArcLabeller(nn.Module):
    def __init__(self, relation_count: int, dropout: float) -> None:
        super().__init__()
        self.drop, self.relations = SentenceDropout(dropout), nn.Linear(PAIR_WIDTH, relation_count)

    def forward(self, as_dependent: Tensor, as_head: Tensor) -> Tensor:
        return self.relations(self.drop(relu(as_dependent + as_head), 0.5))


class SyntaxNetwork(nn.Module):
    def __init__(self, labels: Labels, vector_width: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.labels, self.vector_width, self.drop = labels, vector_width, SentenceDropout(dropout)
        states = 2 * LSTM_WIDTH
        widths = SPELLING_WIDTH + vector_width, states, states
        self.lstms = nn.ModuleList(nn.LSTM(width, LSTM_WIDTH, bidirectional=True) for width in widths)
        self.tag_parts = _tag_parts(labels)
        self.tag_outputs = [len(NAME_TAGS), len(labels.pos), len(self.tag_parts)]
        self.tagger = nn.Linear(states, TAGGER_WIDTH)
        self.tags = nn.Linear(TAGGER_WIDTH, sum(self.tag_outputs))
        self.arcs = nn.Linear(states, 2 * ARC_WIDTH)
        self.biaffine = nn.Linear(ARC_WIDTH, ARC_WIDTH)
        self.distance = nn.Linear(ARC_WIDTH, len(DISTANCES) + 1)
        steps = torch.arange(-LONGEST_SENTENCE, LONGEST_SENTENCE)
        self.distance_classes = torch.bucketize(steps, torch.tensor(DISTANCES), right=True)
        self.pairs = nn.Linear(states, 2 * PAIR_WIDTH)
        self.labeller = ArcLabeller(len(labels.relations), dropout)

    def forward(self, words: Tensor, lengths: Tensor) -> SyntaxScores:
        """The sentences must be in order of length, the longest first."""
        states = self._read(0, self.drop(words, 0.7), lengths)
        states = states + self._read(1, self.drop(states), lengths)
        hidden = self.drop(relu(self.tagger(self.drop(states))), 0.5)
        names, pos, parts = self.tags(hidden).split(self.tag_outputs, -1)
        tags = parts @ self.tag_parts
        if not self.training:  # the UPOS output has also learned from corpora that have no features
            tags = tags + pos @ self.tag_parts[: len(self.labels.pos)]
        states = self.drop(states + self._read(2, self.drop(states), lengths))
        return SyntaxScores(names, pos, tags, self._arcs(states, lengths), *self.pairs(states).chunk(2, -1))

    def _read(self, layer: int, inputs: Tensor, lengths: Tensor) -> Tensor:
        if self.training:  # its batches have hardly any padding, and packing is slow on a CPU
            return self.lstms[layer](inputs)[0]
        return pad_packed_sequence(self.lstms[layer](pack_padded_sequence(inputs, lengths))[0])[0]

    def _arcs(self, states: Tensor, lengths: Tensor) -> Tensor:
        as_dependent, as_head = self.drop(relu(self.arcs(states)), 0.5).transpose(0, 1).chunk(2, -1)
        places = torch.arange(states.shape[0])
        classes = self.distance_classes[places - places[:, None] + LONGEST_SENTENCE]
        scores = (self.biaffine(as_dependent) @ as_head.transpose(1, 2)).float()
        scores = scores + self.distance(as_dependent).float().gather(2, classes.expand_as(scores))
        return scores.masked_fill(places >= lengths[:, None, None], -1e4)


def _tag_parts(labels: Labels) -> Tensor:
    """[part, tag]: a tag scores the sum of its parts, so that rare tags learn from common ones."""
    parts = [{pos, *morph.split("|")} for pos, morph in labels.tags]
    names = dict.fromkeys(labels.pos + sorted(set().union(*parts)))
    return torch.tensor([[name in tag for tag in parts] for name in names], dtype=torch.float32)


def save_network(network: SyntaxNetwork, features: list[str], spelling: Tensor, folder: Path) -> Manifest:
    """Write the networks and the spelling features' table, in 8 bits. The caller saves the manifest."""
    words, end = torch.zeros(3, 2, SPELLING_WIDTH + network.vector_width), torch.zeros(2, PAIR_WIDTH)
    inputs = {"words": words, "lengths": torch.tensor([3, 2])}
    export(network, inputs, SyntaxScores._fields, folder / NETWORK, int8=True)
    export(network.labeller, {"as_dependent": end, "as_head": end + 1}, ["relations"], folder / LABELLER)
    scales = spelling.abs().amax(1).clamp(min=1e-3) / 63
    table = (spelling / scales[:, None]).round().to(torch.int8)
    save_arrays(
        folder / SPELLING, features=to_array(features), table=table.numpy(), scales=scales.half().numpy()
    )
    labels = network.labels
    tags = [f"{pos} {morph}".strip() for pos, morph in labels.tags]
    return Manifest(
        KIND,
        inputs={"words": [f"spelling[{SPELLING_WIDTH}]", f"vector[{network.vector_width}]"]},
        settings={"tags": tags, "relations": labels.relations, "has_names": labels.has_names},
    )

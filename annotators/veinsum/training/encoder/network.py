"""The encoder in PyTorch: a BERT whose word vectors are frozen at int8."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from veinsum.models.word_pieces import PADDING, WINDOW, Windows

WIDTH, HEADS = 384, 12
_DROPOUT = 0.1


class TransformerLayer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend, self.merge = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.attention_norm, self.output_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        batch, length, _ = states.shape
        heads = (
            part.reshape(batch, length, HEADS, -1).transpose(1, 2)
            for part in self.attend(states).split(WIDTH, -1)
        )
        attended = functional.scaled_dot_product_attention(*heads, attn_mask=mask)
        merged = self.merge(attended.transpose(1, 2).reshape(batch, length, WIDTH))
        states = self.attention_norm(states + self.dropout(merged))
        return self.output_norm(states + self.dropout(self.narrow(functional.gelu(self.widen(states)))))


class EncoderNetwork(nn.Module):
    def __init__(self, vocabulary_size: int, depth: int) -> None:
        super().__init__()
        self.register_buffer("words", torch.zeros(vocabulary_size, WIDTH, dtype=torch.int8))
        self.register_buffer("word_scales", torch.ones(vocabulary_size, 1))
        self.positions = nn.Parameter(torch.zeros(WINDOW, WIDTH))
        self.norm = nn.LayerNorm(WIDTH)
        self.layers = nn.ModuleList(TransformerLayer() for _ in range(depth))
        self.answer = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.Tanh(), nn.Linear(WIDTH, 1))
        self.meaning = nn.Linear(WIDTH, WIDTH, bias=False)

    @classmethod
    def of(cls, weights: dict[str, Tensor]) -> "EncoderNetwork":
        network = cls(len(weights["words"]), sum(name.endswith("widen.bias") for name in weights))
        network.load_state_dict({"meaning.weight": torch.eye(WIDTH)} | weights)
        return network

    def forward(self, pieces: Tensor) -> tuple[Tensor, Tensor]:
        """The states of windows without padding, and their scores as pairs of a question and an answer."""
        states = self.layer_states(pieces, None)[-1]
        return states, self.answer(states[:, 0])[:, 0]

    def layer_states(self, pieces: Tensor, mask: Tensor | None) -> list[Tensor]:
        words = self.words[pieces].float() * self.word_scales[pieces]
        states = [self.norm(words + self.positions[: pieces.shape[1]])]
        for layer in self.layers:
            states.append(layer(states[-1], mask))
        return states[1:]

    def read(self, windows: Sequence[NDArray]) -> tuple[list[Tensor], Tensor]:
        """Every layer's states for windows of any lengths, and where those are not padding."""
        pieces = padded(windows, PADDING, self.words.device)
        present = pieces != PADDING
        return self.layer_states(pieces, present[:, None, None, :]), present

    def token_vectors(self, texts: Sequence[Windows]) -> list[Tensor]:
        """As `Encoder.token_vectors` gives them at run time."""
        states = self.read([pieces for text in texts for pieces in text.pieces])[0][-1].float().flatten(0, 1)
        sizes = [text.token_count for text in texts]
        starts, spare = np.cumsum([0, *sizes]), sum(sizes)
        owners = [
            np.where(tokens >= 0, tokens + start, spare)
            for text, start in zip(texts, starts, strict=False)
            for tokens in text.tokens
        ]
        rows = padded(owners, spare, states.device).flatten()
        sums = states.new_zeros(spare + 1, WIDTH).index_add(0, rows, states)
        counts = states.new_zeros(spare + 1).index_add(0, rows, states.new_ones(len(rows))).clamp(min=1)
        return list((sums / counts[:, None])[:spare].split(sizes))


def padded(rows: Sequence[NDArray], filler: int, device: torch.device) -> Tensor:
    table = np.full((len(rows), max(map(len, rows))), filler, np.int64)
    for place, row in zip(table, rows, strict=True):
        place[: len(row)] = row
    return torch.from_numpy(table).to(device, non_blocking=True)

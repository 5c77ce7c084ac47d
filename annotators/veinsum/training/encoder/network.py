"""The encoder in PyTorch: a frozen trunk, the layers that are tuned on it, and those that score answers."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from veinsum.models.encoder import WIDTH
from veinsum.models.word_pieces import WINDOW, Windows

HEADS = 12


class TransformerLayer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend, self.merge = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.attention_norm, self.output_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)

    def forward(self, states: Tensor, mask: Tensor | None = None) -> Tensor:
        batch, length, _ = states.shape
        queries, keys, values = (
            part.reshape(batch, length, HEADS, -1).transpose(1, 2)
            for part in self.attend(states).split(WIDTH, -1)
        )
        attended = functional.scaled_dot_product_attention(queries, keys, values, attn_mask=mask)
        merged = self.merge(attended.transpose(1, 2).reshape(batch, length, WIDTH))
        states = self.attention_norm(states + merged)
        return self.output_norm(states + self.narrow(functional.gelu(self.widen(states))))


class Trunk(nn.Module):
    """The word vectors, at int8, and the first layers."""

    words: Tensor
    word_scales: Tensor

    def __init__(self, vocabulary_size: int, layers: Sequence[TransformerLayer]) -> None:
        super().__init__()
        self.register_buffer("words", torch.zeros(vocabulary_size, WIDTH, dtype=torch.int8))
        self.register_buffer("word_scales", torch.ones(vocabulary_size, 1))
        self.positions = nn.Parameter(torch.zeros(WINDOW, WIDTH))
        self.norm, self.layers = nn.LayerNorm(WIDTH), nn.Sequential(*layers)

    def forward(self, pieces: Tensor) -> Tensor:
        words = self.words[pieces].float() * self.word_scales[pieces]
        return self.layers(self.norm(words + self.positions[: pieces.shape[1]]))


class AnswerLayers(nn.Module):
    """The rest of the pretrained reranker, unchanged."""

    def __init__(self, layers: Sequence[TransformerLayer]) -> None:
        super().__init__()
        self.layers = nn.Sequential(*layers)
        self.score = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.Tanh(), nn.Linear(WIDTH, 1))

    def forward(self, states: Tensor) -> Tensor:
        return self.score(self.layers(states)[:, 0])[:, 0]


class TunedLayers(nn.Module):
    def __init__(self, layers: Sequence[TransformerLayer], trunk: Callable[[NDArray], NDArray]) -> None:
        """`trunk` gives a window's states. It is the exported one, so training sees what users' runs do."""
        super().__init__()
        self.layers, self._trunk = nn.ModuleList(layers), trunk
        self._states: dict[bytes, Tensor] = {}

    def forward(self, states: Tensor, mask: Tensor | None = None) -> Tensor:
        for layer in self.layers:
            states = layer(states, mask)
        return states

    def trunk_states(self, pieces: NDArray) -> Tensor:
        if (key := pieces.tobytes()) not in self._states:
            self._states[key] = torch.from_numpy(self._trunk(pieces)).to(self._device, torch.float16)
        return self._states[key]

    @property
    def _device(self) -> torch.device:
        return next(self.parameters()).device

    def token_vectors(self, texts: Sequence[Windows]) -> list[Tensor]:
        """As `Encoder.token_vectors` gives them at run time."""
        sizes = [text.token_count for text in texts]
        starts, spare = np.cumsum([0, *sizes]), sum(sizes)
        owners = [
            np.where(tokens >= 0, tokens + start, spare)
            for text, start in zip(texts, starts, strict=False)
            for tokens in text.tokens
        ]
        states = self._read([pieces for text in texts for pieces in text.pieces])
        rows = torch.from_numpy(np.concatenate(owners)).to(self._device)
        sums = states.new_zeros(spare + 1, WIDTH).index_add(0, rows, states)
        counts = torch.bincount(rows, minlength=spare + 1).clamp(min=1)
        return list((sums / counts[:, None])[:spare].split(sizes))

    def _read(self, windows: Sequence[NDArray]) -> Tensor:
        """The states of all their pieces. Padding pays on a GPU, and only wastes a CPU's time."""
        below = [self.trunk_states(pieces).float() for pieces in windows]
        if self._device.type == "cpu":
            return torch.cat([self(states[None])[0] for states in below])
        present = pad_sequence([states.new_ones(len(states), dtype=torch.bool) for states in below], True)
        return self(pad_sequence(below, True), present[:, None, None, :])[present].float()

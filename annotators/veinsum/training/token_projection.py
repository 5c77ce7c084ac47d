"""How a stage's network reads a stretch of text from the encoder's token vectors."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from veinsum.models.encoder import WIDTH

_DROPOUT = 0.25
_BLIND_SHARE = 0.1
"""How often a text is read without its vectors, so that the other features keep their worth."""
_SCALE = 0.1
"""So many inputs of full size would need a lower learning rate than the rest of the network."""


def run_means(vectors: Tensor, first: Tensor, last: Tensor) -> Tensor:
    """The mean of each run of rows, from `first` to `last`, in each of a stack of matrices."""
    sums = vectors.cumsum(1)
    within = sums.index_select(1, last) - (sums - vectors).index_select(1, first)
    return within / (last - first + 1)[:, None].to(vectors.dtype)


class TokenProjection(nn.Module):
    """A vector for each stretch, from its first token, its head, its last token and its mean."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.randn(4 * WIDTH, width) * 0.3 / (_SCALE * (4 * WIDTH) ** 0.5))
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, vectors: Tensor, tokens: Tensor) -> Tensor:
        """`tokens` is [first, head, last; stretch]."""
        vectors = functional.layer_norm(vectors.float(), (WIDTH,)) * _SCALE
        edges = vectors.index_select(0, tokens.T.flatten()).reshape(-1, 3 * WIDTH)
        parts = torch.cat([edges, run_means(vectors[None], tokens[0], tokens[2])[0]], 1)
        is_blind = self.training and bool(torch.rand(()) < _BLIND_SHARE)
        return self.dropout(parts) @ self.weights * (0.0 if is_blind else 1.0)

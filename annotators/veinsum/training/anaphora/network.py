"""The ranker's network. It learns that the right antecedents, or else a new entity, should be certain."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

import torch
from torch import Tensor, nn
from torch.nn import functional

from veinsum.anaphora.learned.inputs import RankerInput
from veinsum.training.anaphora.examples import RankingExample
from veinsum.training.token_projection import TokenProjection

LEAST_TEXTS = 12
"""Rarer cues would only let the network remember its texts."""
CUE_DROPOUT, DROPOUT = 0.05, 0.2
RARITY = 100
"""A cue is dropped the more often the rarer it is; at this count, four times in ten."""
WIDTH, WIDTH_WITH_VECTORS = 64, 256
HIDDEN, SECOND_HIDDEN, FACTORS = 96, 32, 64
_EXPRESSIONS_OF_A_TEXT = 200


class RankerNetwork(nn.Module):
    """Each expression gets a score for being new, a vector as anaphor and one as antecedent.

    A pair is scored from the two vectors and its numbers, and with token vectors from products too.
    """

    def __init__(self, cue_counts: Mapping[str, int], columns: Sequence[str], reads_vectors: bool) -> None:
        super().__init__()
        self.vocabulary, self.columns = {cue: row for row, cue in enumerate(["", *cue_counts])}, list(columns)
        rates = CUE_DROPOUT + 0.7 * RARITY / (RARITY + torch.tensor([0, *cue_counts.values()]))
        self.register_buffer("cue_dropout", rates, persistent=False)
        self.embeddings = nn.Parameter(torch.randn(len(self.vocabulary), WIDTH) * 0.03)
        nn.init.zeros_(self.embeddings[0])
        width = WIDTH_WITH_VECTORS if reads_vectors else WIDTH
        self.projection = TokenProjection(width + FACTORS) if reads_vectors else None
        if reads_vectors:
            self.widen, self.factors = nn.Linear(WIDTH, width), nn.Linear(width, 2 * FACTORS)
            self.products = nn.Linear(2 * FACTORS, HIDDEN, bias=False)
        self.roles = nn.Linear(width, 1 + 2 * HIDDEN)
        self.numbers = nn.Linear(len(columns), HIDDEN, bias=False)
        self.hidden, self.output = nn.Linear(HIDDEN, SECOND_HIDDEN), nn.Linear(SECOND_HIDDEN, 2)
        self.dropout = nn.Dropout(DROPOUT)

    @classmethod
    def for_examples(cls, examples: Sequence[RankingExample], reads_vectors: bool) -> RankerNetwork:
        texts = Counter(cue for example in examples for cue in {*chain.from_iterable(example.cues)})
        counts = Counter(cue for example in examples for cues in example.cues for cue in cues)
        columns = sorted({name for example in examples for name in example.pairs.columns})
        return cls({c: counts[c] for c in sorted(texts) if texts[c] >= LEAST_TEXTS}, columns, reads_vectors)

    def forward(
        self, rows: Tensor, pairs: Tensor, numbers: Tensor, tokens: Tensor, vectors: Tensor
    ) -> Tensor:
        """[pair, output]: log-odds against a new entity. The second output is among nouns and names alone."""
        embedded = functional.embedding(rows, self.embeddings, padding_idx=0)
        if self.training:
            rates = self.get_buffer("cue_dropout")[rows]
            embedded = embedded * ((torch.rand_like(rates) > rates) / (1 - rates))[..., None]
        states, layer = embedded.sum(1), self.numbers(numbers)
        if self.projection:
            read, meanings = self.projection(vectors, tokens).split([WIDTH_WITH_VECTORS, FACTORS], 1)
            states = self.widen(states) + read
        states = self.dropout(states.relu())
        anaphors, antecedents = pairs[0], pairs[1]
        if self.projection:
            sought, offered = self.factors(states).split([FACTORS, FACTORS], 1)
            sought, offered = torch.cat([sought, meanings], 1), torch.cat([offered, meanings], 1)
            layer = layer + self.products(
                sought.index_select(0, anaphors) * offered.index_select(0, antecedents)
            )
        as_new, as_anaphor, as_antecedent = self.roles(states).split([1, HIDDEN, HIDDEN], 1)
        layer = layer + as_anaphor.index_select(0, anaphors) + as_antecedent.index_select(0, antecedents)
        return self.output(self.hidden(layer.relu()).relu()) - as_new.index_select(0, anaphors)

    def log_odds(self, example: RankingExample, vectors: Tensor | None) -> Tensor:
        inputs = RankerInput.of(example.pairs, example.cues, example.tokens, self.vocabulary)
        arrays = inputs.rows, inputs.pairs, example.pairs.matrix(self.columns), inputs.tokens
        with torch.autocast(self.embeddings.device.type, enabled=False):
            return self(*(torch.from_numpy(array).to(self.embeddings.device) for array in arrays), vectors)

    def loss(self, example: RankingExample, vectors: Tensor | None) -> Tensor:
        """The second output must find a pronoun's noun with no other pronoun to lean on."""
        odds = self.log_odds(example, vectors).clamp(-30, 30).exp()
        anaphors, is_right, is_to_noun = (
            torch.from_numpy(array).to(odds.device)
            for array in (example.pairs.anaphors, example.is_right, example.is_to_noun)
        )
        odds = odds * torch.stack([torch.ones_like(is_to_noun), is_to_noun], 1)

        def by_anaphor(amounts: Tensor) -> Tensor:
            return odds.new_zeros(len(example.cues), 2).index_add(0, anaphors, amounts)

        right = by_anaphor(odds * is_right[:, None])
        return (by_anaphor(odds).log1p() - (right + (right == 0)).log()).sum() / _EXPRESSIONS_OF_A_TEXT

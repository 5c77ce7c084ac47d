"""Pretrained models of the XLM-R family, cut down to the word pieces that our languages use."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import regex
import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from veinsum.models.word_pieces import UNKNOWN, WINDOW, load_tokenizer
from veinsum.training.encoder.network import AnswerLayers, TransformerLayer, Trunk

_TRUNK_DEPTH = 4
_WORD_LEVELS = 15
"""A word vector's numbers are rounded to this many steps on each side of 0, which halves them in a wheel."""
_FIRST_POSITION = 2
"""XLM-R keeps the rows before it for padding."""
_OUR_SCRIPTS = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{P}\p{Sm}\p{Sc}\p{N}▁°©®™]+")
_LAYER_PARTS = {
    "merge": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "output_norm": "output.LayerNorm",
}


def trim_vocabulary(folder: Path, corpora: Iterable[Iterable[str]], size: int) -> tuple[str, list[int]]:
    """A tokenizer's JSON with the pieces that some texts use most, and the rows that they had.

    Each of the `corpora` counts the same, so give one for each language. Every single letter is kept.
    """
    content = json.loads((folder / "tokenizer.json").read_bytes())
    tokenizer, entries = load_tokenizer(folder / "tokenizer.json"), content["model"]["vocab"]
    shares: dict[int, float] = {}
    for texts in corpora:
        words = Counter(word for text in texts for word in text.split())
        total = words.total()
        for word, count in words.items():
            for row in tokenizer.encode(word, add_special_tokens=False).ids:
                shares[row] = shares.get(row, 0) + count / total
    ours = [row for row, (piece, _) in enumerate(entries) if _OUR_SCRIPTS.fullmatch(piece)]
    ours.sort(key=lambda row: (len(entries[row][0]) > 1, -shares.get(row, 0), -entries[row][1]))
    rows = sorted({*range(UNKNOWN + 1), *ours[:size]})
    content["model"]["vocab"] = [[entries[row][0], round(entries[row][1], 3)] for row in rows]
    # A token that follows another without a space must not be read as the start of a word.
    splitter = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "never", "split": True}
    unset = dict.fromkeys(("truncation", "padding", "post_processor", "decoder"))
    content |= unset | {"pre_tokenizer": splitter, "normalizer": {"type": "NFKC"}, "added_tokens": []}
    for special in content["model"]["vocab"][: UNKNOWN + 1]:
        special[0] = " " + special[0]  # no piece holds a space, so a text's own "</s>" stays text
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")), rows


def pretrained_parts(folder: Path, rows: list[int]) -> tuple[Trunk, AnswerLayers]:
    """A Hugging Face reranker as our modules, with only some rows of its word vectors."""
    given = {
        name.removeprefix("roberta."): each for name, each in load_file(folder / "model.safetensors").items()
    }
    depth = sum(name.endswith("intermediate.dense.bias") for name in given)
    layers = [_layer(given, f"encoder.layer.{number}") for number in range(depth)]
    trunk, answers = Trunk(len(rows), layers[:_TRUNK_DEPTH]), AnswerLayers(layers[_TRUNK_DEPTH:])
    words = given["embeddings.word_embeddings.weight"][rows]
    trunk.word_scales = words.abs().amax(1, keepdim=True).clamp(min=1e-6) / _WORD_LEVELS
    trunk.words = (words / trunk.word_scales).round().to(torch.int8)
    positions = given["embeddings.position_embeddings.weight"][_FIRST_POSITION:][:WINDOW]
    trunk.positions.data = positions + given["embeddings.token_type_embeddings.weight"][0]
    _fill(trunk.norm, given, "embeddings.LayerNorm")
    _fill(answers.score[0], given, "classifier.dense")
    _fill(answers.score[2], given, "classifier.out_proj")
    return trunk, answers


def _layer(given: dict[str, Tensor], name: str) -> TransformerLayer:
    layer = TransformerLayer()
    for ours, theirs in _LAYER_PARTS.items():
        _fill(getattr(layer, ours), given, f"{name}.{theirs}")
    _fill(layer.attend, given, *(f"{name}.attention.self.{role}" for role in ("query", "key", "value")))
    return layer


def _fill(module: nn.Module, given: dict[str, Tensor], *names: str) -> None:
    module.load_state_dict(
        {part: torch.cat([given[f"{name}.{part}"] for name in names]) for part in ("weight", "bias")}
    )

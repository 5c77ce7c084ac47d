"""Pretrained models of the XLM-R family, cut down to the word pieces that our languages use."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import regex
import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from veinsum.models.word_pieces import UNKNOWN, WINDOW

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
    tokenizer, entries = Tokenizer.from_file(str(folder / "tokenizer.json")), content["model"]["vocab"]
    tokenizer.no_truncation()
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


def pretrained_weights(folder: Path, rows: list[int]) -> dict[str, Tensor]:
    """The weights of a Hugging Face model under the names of `EncoderNetwork`."""
    given = {
        name.removeprefix("roberta."): each for name, each in load_file(folder / "model.safetensors").items()
    }
    words = given["embeddings.word_embeddings.weight"][rows]
    scales = words.abs().amax(1, keepdim=True).clamp(min=1e-6) / 127
    first = 2 if json.loads((folder / "config.json").read_bytes())["model_type"] == "xlm-roberta" else 0
    positions = given["embeddings.position_embeddings.weight"][first : first + WINDOW]
    weights = {
        "words": (words / scales).round().to(torch.int8),
        "word_scales": scales,
        "positions": positions + given["embeddings.token_type_embeddings.weight"][0],
    }
    for part in "weight", "bias":
        weights[f"norm.{part}"] = given[f"embeddings.LayerNorm.{part}"]
        pooler = given.get(f"classifier.dense.{part}", given.get(f"pooler.dense.{part}"))
        weights[f"answer.0.{part}"] = pooler
        weights[f"answer.2.{part}"] = given.get(f"classifier.out_proj.{part}", pooler[:1].clone())
        for depth in range(sum(name.endswith("intermediate.dense.bias") for name in given)):
            ours, theirs = f"layers.{depth}", f"encoder.layer.{depth}"
            weights |= {f"{ours}.{a}.{part}": given[f"{theirs}.{b}.{part}"] for a, b in _LAYER_PARTS.items()}
            roles = (given[f"{theirs}.attention.self.{role}.{part}"] for role in ("query", "key", "value"))
            weights[f"{ours}.attend.{part}"] = torch.cat(list(roles))
    return weights

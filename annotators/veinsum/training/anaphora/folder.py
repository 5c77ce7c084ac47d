"""From annotated texts to a trained ranker, and from its network to a model's folder."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from math import ceil
from pathlib import Path
from random import Random

import torch

from veinsum.anaphora.annotator import Anaphora
from veinsum.anaphora.learned.ranker import KIND, NETWORK_FILE
from veinsum.anaphora.window import accessible
from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.corpora.gold import Example
from veinsum.models.encoder import WIDTH, shared_encoder
from veinsum.models.manifest import Manifest
from veinsum.models.word_pieces import Windows
from veinsum.training.anaphora.alignment import gold_entities
from veinsum.training.anaphora.disguise import disguise
from veinsum.training.anaphora.examples import Coverage, RankingExample, ranking_example, trusted
from veinsum.training.anaphora.network import RankerNetwork
from veinsum.training.export import export
from veinsum.training.heads import train_head

EXPRESSIONS_A_STEP = 600
"""Corpora differ a hundredfold in the length of their texts, so a batch is measured in expressions."""


def train_ranker(
    annotator: Anaphora,
    corpora: Mapping[Coverage, Iterable[Example]],
    folder: Path,
    epochs: int,
    seed: int,
    report: Callable[[str], None],
) -> None:
    """Our analysis of each text goes as far as its noun phrases."""
    random, encoder = Random(seed), shared_encoder() if annotator.encoder else None
    pairs = [
        (example, encoder.token_vectors(ours) if encoder else None)
        for coverage, texts in corpora.items()
        for gold, ours in texts
        for example in ranking_examples(annotator, gold, ours, coverage, None, random)
        if len(example.is_right)
    ]
    examples = [example for example, _ in pairs]
    if not any(example.is_right.any() for example in examples):
        raise VeinsumError("no gold link joins two noun phrases that we find; check the corpus's language")
    torch.manual_seed(seed)
    network = RankerNetwork.for_examples(examples, reads_vectors=bool(encoder))
    mean_length = sum(len(example.cues) for example in examples) / len(examples)
    train_head(network, pairs, ceil(EXPRESSIONS_A_STEP / mean_length), epochs, seed, report)
    languages = {example.language for example in examples} - {""}
    export_ranker(network, folder, languages, encoder.fingerprint if encoder else "").save(folder)


def export_ranker(
    network: RankerNetwork, folder: Path, languages: Iterable[str], encoder: str = ""
) -> Manifest:
    """Writes the network, and returns the manifest that completes the folder."""
    sample = {
        "rows": torch.zeros(2, 2, dtype=torch.long),
        "pairs": torch.tensor([[1], [0]]),
        "numbers": torch.zeros(1, len(network.columns)),
        "tokens": torch.arange(2).expand(3, -1),
        "vectors": torch.zeros(2, WIDTH),
    }
    export(network, sample, ["log_odds"], folder / NETWORK_FILE, half=True)
    inputs = {"pairs": network.columns, "cues": list(network.vocabulary)}
    return Manifest(KIND, inputs, encoder, {"languages": sorted(languages)})


def ranking_examples(
    annotator: Anaphora,
    gold: Document,
    ours: Document,
    coverage: Coverage,
    windows: Windows | None,
    random: Random,
) -> Iterator[RankingExample]:
    """The text as it is and, where all its entities are marked, in disguise."""
    expressions, candidates = annotator.prepare(ours)
    if not expressions:
        return
    language = ours.language
    entities, rules = gold_entities(gold, ours, expressions), annotator.rules(language)
    candidates = trusted(expressions, candidates, entities, coverage)
    yield ranking_example(expressions, candidates, entities, rules, language, windows)
    if coverage == "complete":
        recast = disguise(expressions, entities, random)
        candidates = accessible(recast, annotator.window_length(language))
        yield ranking_example(recast, candidates, entities, rules, "", windows)

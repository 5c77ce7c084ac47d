"""Trees and coreference as tasks for the encoder's joint training, and the export of their networks."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from veinsum import Pipeline
from veinsum.core.tree import RELATIONS
from veinsum.corpora.gold import read_gold
from veinsum.evaluation.bench import Bench
from veinsum.models.word_pieces import Vocabulary
from veinsum.training.anaphora.confidence import calibrate_confidence
from veinsum.training.anaphora.examples import Coverage, RankingExample
from veinsum.training.anaphora.folder import export_ranker, ranking_examples
from veinsum.training.anaphora.network import RankerNetwork
from veinsum.training.discourse.examples import TreeExample, common_cues
from veinsum.training.discourse.folder import export_spans
from veinsum.training.discourse.network import SpanNetwork
from veinsum.training.encoder.joint import Task

GUM = "gold/en-gum-train.jsonl.xz"
RATE, DECAY = 2e-3, 0.2


def tasks(corpora: Path, vocabulary: Vocabulary, syntax_without_gum: Path) -> dict[str, Task]:
    """GUM is read twice: by the bundled parser, which has learned it, and by one that has not."""
    bundled, unseen = Pipeline.load("fast"), Pipeline.load("fast", {"syntax.model": syntax_without_gum})

    def trees(name: str, pipeline: Pipeline, language: str = "en") -> list[TreeExample]:
        texts = map(Bench(pipeline, "discourse", language).prepare, read_gold([corpora / name], ["tree"]))
        return [TreeExample(ours, gold, vocabulary.windows(ours)) for gold, ours in texts if ours.clauses[1:]]

    def rankings(name: str, pipeline: Pipeline, coverage: Coverage) -> list[RankingExample]:
        bench, random = Bench(pipeline, "anaphora", "en"), Random(0)
        return [
            example
            for gold, ours in map(bench.prepare, read_gold([corpora / name], ["chains"]))
            for example in ranking_examples(
                bench.annotator, gold, ours, coverage, vocabulary.windows(ours), random
            )
            if len(example.is_right)
        ]

    parses = trees(GUM, bundled) + trees(GUM, unseen) + 2 * trees("pcc/train", bundled, "de")
    chains = rankings(GUM, unseen, "complete")
    chains += [example for example in rankings(GUM, bundled, "complete") if example.language]
    chains += rankings("gold/de-pcc-train.jsonl.xz", bundled, "fragmented")
    chains += rankings("en-litbank/coref/conll", bundled, "partial")
    pronouns = rankings("en-gap", bundled, "partial")
    spans = SpanNetwork(common_cues(parses, 14), members=2, width=96, reads_vectors=True)
    ranker = RankerNetwork.for_examples(chains + pronouns, reads_vectors=True)
    return {
        "trees": Task(parses, 2, spans, 1.0, RATE, DECAY),
        "coref": Task(chains, 2, ranker, 2.0, RATE, DECAY),
        "gap": Task(pronouns, 2, ranker, 2.0, RATE, DECAY),
    }


def export(trained: Mapping[str, Task], corpora: Path, resources: Path, fingerprint: str) -> None:
    """The encoder of that fingerprint must already be among the resources."""
    trees, ranker = resources / "common/discourse", resources / "common/anaphora/ranker"
    export_spans(trained["trees"].network, trees, RELATIONS, fingerprint).save(trees)
    export_ranker(trained["coref"].network, ranker, ["de", "en"], fingerprint).save(ranker)
    bench = Bench(Pipeline.load("fast"), "anaphora")
    held_out = read_gold(sorted(corpora.glob("gold/*-parcor-dev.jsonl.xz")), ["chains"])
    calibrate_confidence(bench.annotator, ranker, map(bench.prepare, held_out))

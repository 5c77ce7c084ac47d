"""How many replacements match the gold chain. Each sentence is taken as a summary of its own.

python -m recipes.replacements CORPUS...
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from veinsum import Pipeline
from veinsum.corpora.gold import Example, read_gold
from veinsum.evaluation.bench import Bench
from veinsum.summary.mentions import Mentions
from veinsum.summary.outline import Outline
from veinsum.summary.stand_ins import StandIns
from veinsum.training.anaphora.alignment import gold_entities


def verdicts(example: Example, bench: Bench) -> Iterator[str]:
    """A replacement is unmarked where the corpus has no chain for the mention, or for the words copied."""
    gold, ours = example
    expressions, _ = bench.annotator.prepare(ours)
    entities = gold_entities(gold, ours, expressions)
    entity_of = {expression.phrase: entity for expression, entity in zip(expressions, entities, strict=True)}
    stand_ins = StandIns(Mentions(Outline(ours)))
    for mention, stand_in in stand_ins.of_mention.items():
        sentence = ours.sentences[stand_ins.outline.sentence_of[stand_in.start]]
        if stand_in in stand_ins.needed([index in sentence.indices for index in range(len(ours.tokens))]):
            own, copied = entity_of[mention], entity_of[stand_in.source]
            yield "unmarked" if min(own, copied) < 0 else "match" if own == copied else "differ"


if __name__ == "__main__":
    for name in "summarize", "fast":
        pipeline = Pipeline.load(name)
        anaphora, discourse = Bench(pipeline, "anaphora"), Bench(pipeline, "discourse")
        for path in map(Path, sys.argv[1:]):
            examples = map(discourse.predict, read_gold([path], ["chains"]))
            counts = Counter(verdict for example in examples for verdict in verdicts(example, anaphora))
            print(f"{path.name}, {name}", *(f"{each}\t{counts[each]}" for each in sorted(counts)), sep="\n")

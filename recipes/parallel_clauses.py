"""Pearson's correlation between the clause counts of English sentences and of their translations.

python -m recipes.parallel_clauses CORPORA
"""

import re
import sys
from bisect import bisect_right
from collections import Counter
from pathlib import Path
from statistics import correlation

from veinsum import Pipeline
from veinsum.formats.annotations.gold import read_records


def clause_counts(path: Path, pipeline: Pipeline) -> list[int]:
    """NTREX has one aligned sentence a line."""
    counts = []
    for record in read_records(path):
        begins = [line.start() for line in re.finditer(r"[^\n]+", record["text"])]
        document = pipeline.document(record["text"], record["lang"])
        found = Counter(bisect_right(begins, document.offsets(clause)[0]) - 1 for clause in document.clauses)
        counts += [found[line] for line in range(len(begins))]
    return counts


if __name__ == "__main__":
    for method in "learned", "atlas":
        segmenter = Pipeline.load("clauses", {"clauses.method": method})
        files = sorted(Path(sys.argv[1], "gold").glob("*-ntrex-dev.jsonl.xz"))
        counts = {path.name.partition("-")[0]: clause_counts(path, segmenter) for path in files}
        english = counts.pop("en")
        print(
            method, *(f"{code}\t{correlation(english, each):.3f}" for code, each in counts.items()), sep="\n"
        )

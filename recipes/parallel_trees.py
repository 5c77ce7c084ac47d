"""How far the trees of translations agree with those of their English originals.

python -m recipes.parallel_trees CORPORA [TEXTS]
"""

import re
import sys
from bisect import bisect_right
from pathlib import Path
from statistics import mean

from veinsum import Pipeline
from veinsum.core.document import Document
from veinsum.evaluation.discourse import Nodes, nodes, parseval
from veinsum.formats.annotations.gold import read_records


def by_line(document: Document) -> tuple[Nodes, dict[int, str]]:
    """The nodes over several lines, and the topmost relation within each. NTREX's lines are aligned."""
    begins = [line.start() for line in re.finditer(r"[^\n]+", document.text)]
    above, within = set(), {}
    for begin, end, nuc, relation in sorted(nodes(document), key=lambda node: node[1] - node[0]):
        first, last = bisect_right(begins, begin), bisect_right(begins, end - 1)
        if first < last:
            above.add((first, last, nuc, relation))
        else:
            within[first] = relation
    return above, within


def report(translations: dict[str, list[Document]]) -> None:
    english = [by_line(document) for document in translations["en"]]
    for language in sorted(translations.keys() - {"en"}):
        pairs = list(zip(map(by_line, translations[language]), english, strict=True))
        figures = parseval((ours[0], theirs[0]) for ours, theirs in pairs)
        agreed = (ours[n] == theirs[n] for (_, ours), (_, theirs) in pairs for n in ours.keys() & theirs)
        figures["relation in a sentence"] = 100 * mean(agreed)
        print(*(f"{language} {name}\t{figure:.1f}" for name, figure in figures.items()), sep="\n")


if __name__ == "__main__":
    corpora, *limit = sys.argv[1:]
    files = sorted(Path(corpora, "gold").glob("*-ntrex-dev.jsonl.xz"))
    texts = {path.name[:2]: read_records(path)[: int(*limit) or None] for path in files}
    for encoder in True, False:
        parser = Pipeline.load("discourse", {"anaphora.encoder": encoder, "discourse.encoder": encoder})
        print("NTREX" if encoder else "NTREX, fast")
        report({code: [parser.document(each["text"], code) for each in texts[code]] for code in texts})

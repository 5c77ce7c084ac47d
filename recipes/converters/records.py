"""Lines of the gold JSON Lines format, and the lists in splits/ that say which texts are used."""

import json
from pathlib import Path
from typing import Any

from veinsum.core.document import Document


def listed(split: str) -> list[str]:
    return (Path(__file__).parents[1] / "splits" / f"{split}.txt").read_text("utf-8").splitlines()


def line(**record: Any) -> str:
    return json.dumps(record, ensure_ascii=False) + "\n"


def annotated_line(document: Document, language: str, **more: Any) -> str:
    """The inverse of `gold_document`."""
    units = [document.offsets(clause) for clause in document.clauses]
    joins = document.tree.joins() if document.tree else []
    mentions = [[document.noun_phrases[each] for each in chain.mentions] for chain in document.chains]
    layers = {
        "sentences": [document.offsets(sentence) for sentence in document.sentences],
        "words": [[t.begin, t.end, t.pos, t.lemma, t.head, t.relation, t.morph] for t in document.tokens],
        "edus": units,
        "tree": [[units[first][0], units[last][1], nuc] for first, last, nuc, _ in joins],
        "relations": [relation for *_, relation in joins],
        "chains": [[[*document.offsets(m), m.head] for m in chain] for chain in mentions if len(chain) > 1],
    }
    given = {name: layer for name, layer in layers.items() if layer}
    return line(id=document.source.id, lang=language, text=document.text, **given, **more)

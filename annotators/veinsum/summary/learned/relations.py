"""The discourse relations between sentences, as inputs of the reading model."""

import numpy as np
from numpy.typing import NDArray

from veinsum.core.tree import RELATIONS
from veinsum.summary.learned.features import Columns
from veinsum.summary.outline import Outline

_QUALIFYING = ("adversative", "contingency", "attribution", "explanation", "topic")
"""The relations that can change what a sentence says."""


def relation_features(outline: Outline, candidates: NDArray) -> tuple[Columns, Columns]:
    """Of each sentence, and of its pair with each of its candidates."""
    dependents, governors, relations = _dependencies(outline)
    count = len(candidates)
    governor_of, relation_of = np.full(count, -2), np.full(count, -1)
    between = dependents != governors
    governor_of[dependents[between]], relation_of[dependents[between]] = (
        governors[between],
        relations[between],
    )
    of_sentences: Columns = {}
    for number, name in enumerate(RELATIONS):
        of_sentences[f"relation {name} up"] = relation_of == number
        of_sentences[f"relation {name} down"] = (
            np.bincount(governors[between & (relations == number)], minlength=count) > 0
        )
    is_governor = candidates == governor_of[:, None]
    is_dependent = governor_of[candidates] == np.arange(count)[:, None]
    relation = np.where(
        is_governor, relation_of[:, None], np.where(is_dependent, relation_of[candidates], -1)
    )
    of_pairs: Columns = {"relation governor": is_governor, "relation dependent": is_dependent}
    return of_sentences, of_pairs | {
        f"relation {name}": relation == RELATIONS.index(name) for name in _QUALIFYING
    }


def _dependencies(outline: Outline) -> NDArray:
    """For each inner node: the sentences that head its satellite (or second nucleus) and its nucleus, and
    the number of its relation, or -1."""
    heads = [outline.sentence_of[clause.start] for clause in outline.document.clauses]
    rows = []
    for node in outline.tree.nodes[len(heads) :]:
        left, right = heads[node.left], heads[node.right]
        dependent, governor = (left, right) if node.nuc == "S_N" else (right, left)
        rows.append((dependent, governor, RELATIONS.index(node.relation) if node.relation else -1))
        heads.append(governor)
    return np.array(rows, np.intp).reshape(-1, 3).clip(min=[0, 0, -1]).T

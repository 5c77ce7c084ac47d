"""Fits the paper's veins to a length."""

from collections.abc import Sequence
from itertools import accumulate, compress

from veinsum.core.document import Extract
from veinsum.summary.atlas import veins
from veinsum.summary.extracts import broken_off, fitting_count, write_extract
from veinsum.summary.focus import Focus
from veinsum.summary.lengths import Room
from veinsum.summary.outline import Outline
from veinsum.summary.settings import SummarySettings
from veinsum.summary.stand_ins import StandIns

_REASONS = {
    (True, True): "Kept: it is on the main line of thought (the vein).",
    (True, False): "Kept: it adds to the main line of thought (the vein).",
    (False, True): "Cut: it is on the main line of thought (the vein), but there was no room for it.",
    (False, False): "Cut: it is off the main line of thought (the vein).",
}
"""By whether a clause is kept, and whether it is on the vein."""


def summarize(stand_ins: StandIns, settings: SummarySettings, focus: Focus, room: Room) -> Extract:
    outline = stand_ins.outline
    tree, clauses = outline.tree, outline.document.clauses
    mentions = [outline.clause_of[token] for token in focus.tokens]
    if settings.clause is not None:
        vein = veins.clause_summary(tree, settings.clause - 1)
    elif mentions:
        vein = veins.entity_summary(tree, mentions, settings.entity_method, settings.histogram_threshold)
    else:
        vein = veins.general_summary(tree)
    on_vein = set(vein)
    focused = on_vein.intersection(mentions)
    order = sorted(veins.by_nuclearity(tree, vein), key=lambda clause: clause not in focused)
    count = len(vein)
    if settings.rate or settings.words or room.ceilings:
        words = [sum(outline.word_counts[clause.start : clause.stop]) for clause in clauses]
        sizes = room.sizes([clause.indices for clause in clauses], words)
        totals = list(accumulate(sizes[clause] for clause in order))
        fitting = 1 + min(range(len(order)), key=lambda last: abs(totals[last] - room.words))
        count = fitting if settings.rate or settings.words else min(count, fitting)

    while True:
        units = _completed(outline, order[:count], settings.unit)
        kept = [unit in units for unit in outline.clause_of]
        kept = kept if any(compress(outline.is_word, kept)) else outline.is_word
        extract = write_extract(outline, kept, stand_ins.needed(kept), settings.gaps)
        if (excess := room.excess(extract.text)) <= 1:
            break
        if count == 1:
            words = [token for token, is_kept in enumerate(kept) if is_kept and outline.is_word[token]]
            extract = broken_off(outline, words, fitting_count(outline, words, room))
            break
        count = max(min(count - 1, round(count / excess)), 1)
    extract.reasons = [_REASONS[clause in units, clause in on_vein] for clause in range(len(clauses))]
    return extract


def _completed(outline: Outline, chosen: Sequence[int], unit: str) -> set[int]:
    """Some clauses with their other parts, or with their whole sentences."""
    clauses = outline.document.clauses
    if unit == "sentence":
        wholes = [outline.sentence_of[clause.start] for clause in clauses]
    else:
        wholes = [
            number if clause.continues < 0 else clause.continues for number, clause in enumerate(clauses)
        ]
    wanted = {wholes[clause] for clause in chosen}
    return {number for number, whole in enumerate(wholes) if whole in wanted}

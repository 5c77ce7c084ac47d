"""The default summary of a planned text, for one length and focus."""

from collections.abc import Sequence

from veinsum.summary.learned.plan import Plan
from veinsum.summary.learned.selection import Bundle, Candidates, Selection

FOCUS = 3.0
"""The salience that a sentence gains by being wholly on the focus."""
ON_FOCUS = 0.5
"""The least relevance of a sentence that is on the focus, not merely near it."""
TITLE = 1.0
_FEWEST_WORDS = 5
"""A shorter sentence is taken only if another needs it, or nothing else fills the length."""
_HEADLINE_SHARE, _FINDING_SHARE = 0.35, 0.7
"""How much of the budget each may take."""


def choose(
    plan: Plan,
    sizes: Sequence[float],
    budget: float,
    relevance: dict[int, float] | None,
    title: dict[int, float],
    required: Sequence[int] = (),
) -> Selection:
    """`relevance` (to a focus) and `title` are by sentence. With a focus, only its sentences are offered."""
    pieces = plan.pieces.all
    salience = [
        score + FOCUS * (relevance or {}).get(piece.sentence, 0) + TITLE * title.get(piece.sentence, 0)
        for piece, score in zip(pieces, plan.salience.tolist(), strict=True)
    ]
    regions = plan.regions if relevance is None else [0] * len(pieces)
    selection = Selection(Candidates(plan.pieces, sizes, salience, plan.piece_terms, regions), budget)
    offered = [n for n, piece in enumerate(pieces) if relevance is None or piece.sentence in relevance]
    offered = [n for n in offered if plan.outline.words[pieces[n].sentence]]

    for piece in required:
        selection.keep(
            {n: need for n, need in _with_needs(plan, selection, piece).items() if n not in selection.kept}
        )
    if relevance is not None and not required:
        on_focus = [n for n in offered if relevance[pieces[n].sentence] >= ON_FOCUS]
        selection.fill(on_focus)
        if not selection.kept:
            selection.keep_something(on_focus)
    if relevance is None:
        selection.keep_best(plan.findings, _FINDING_SHARE * budget)
        if len(plan.parts) > 1:
            for cores in sorted(plan.parts, key=len, reverse=True):
                selection.keep_best(cores, max(1.1 * budget / len(plan.parts), min(budget / 4, 25)))
        if plan.headline and selection.size_of(plan.headline) <= min(
            _HEADLINE_SHARE * budget, budget - selection.size
        ):
            selection.keep({piece: (piece, "the headline") for piece in plan.headline})
    selection = selection.completed(
        [n for n in offered if len(plan.outline.words[pieces[n].sentence]) >= _FEWEST_WORDS]
    )
    selection.fill(offered)
    if selection.kept.keys() <= set(plan.headline):
        selection.keep_something(offered)
    return selection


def _with_needs(plan: Plan, selection: Selection, piece: int) -> Bundle:
    """A piece that was asked for comes even if it cannot have all it needs: then with its sentence."""
    sentence = plan.pieces.all[piece].sentence
    whole = {
        n: (piece, "its sentence") for n, other in enumerate(plan.pieces.all) if other.sentence == sentence
    }
    return (selection.bundle(piece) or whole) | {piece: (piece, "the focus")}


def kept_words(plan: Plan, chosen: Sequence[int]) -> list[bool]:
    """The chosen pieces' tokens, without the connectives that would point at a sentence that was cut."""
    pieces, outline = plan.pieces.all, plan.outline
    kept = [False] * len(outline.tokens)
    for piece in chosen:
        for token in pieces[piece].tokens:
            kept[token] = outline.is_word[token]
    sentences = {pieces[piece].sentence for piece in chosen}
    for sentence in sentences & plan.connectives.keys():
        if sentence - 1 not in sentences or outline.kinds[sentence - 1] == "heading":
            for token in plan.connectives[sentence]:
                kept[token] = False
    return kept


def explain(plan: Plan, selection: Selection, piece: int) -> str:
    """Why a piece was kept or cut."""
    pieces = plan.pieces.all
    if piece in selection.kept:
        needer, role = selection.kept[piece]
        if needer == piece:
            return f"Kept: it is {role or 'among the most salient'}."
        return f"Kept: clause {plan.outline.clause_of[pieces[needer].tokens[0]] + 1} needs it as {role}."
    if bar := pieces[piece].bar or pieces[plan.pieces.cores[pieces[piece].sentence]].bar:
        return f"Cut: {bar}."
    lacking = [role for needed, role in pieces[piece].needs.items() if needed not in selection.kept]
    if lacking:
        return f"Cut: it cannot stand without {lacking[0]}, which was cut."
    if selection.repetition(piece) > 0.6:
        return "Cut: it mostly repeats what the summary says."
    if selection.candidates.salience[piece] > selection.least_salience:
        return "Cut: it is salient, but too long for the room that was left."
    return "Cut: it is less salient than what was kept."

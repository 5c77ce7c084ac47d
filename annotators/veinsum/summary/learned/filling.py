"""The default method's ways to fill a summary: in general, by section, on a focus, and for a question."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from veinsum.summary.learned.form.pieces import CORE, Role
from veinsum.summary.learned.plan import Plan
from veinsum.summary.learned.selection import Brief, Bundle, Selection

HEADLINE, CHOSEN, FOCUS, ANSWER = "the headline", "chosen by hand", "the focus", "an answer"
_HEADLINE_SHARE, _HEADLINE_WORTH = 0.3, 0.05
"""How much of the room the headline may take, and what having one is worth, as a share of the room."""
_SHORT_SUMMARY, _STARTS = 150, 3
_ANSWER_COST = 15
"""Words that are added to an answer's size, so that a short one is not preferred for its size alone."""


def start(brief: Brief, required: Mapping[int, str]) -> Selection:
    """A selection with the pieces that were asked for, and what they may need where that fits."""
    selection = Selection(brief)
    for piece, role in required.items():
        seeds = {piece: (piece, role)}
        alone = selection.whole(selection.pieces.all[piece].sentence, piece, "its sentence") | seeds
        bundles = selection.bundles(seeds, brief.room - selection.size)
        bundle = next(bundles, None) or selection.closure(seeds) or alone
        selection.keep({number: need for number, need in bundle.items() if number not in selection.kept})
    return selection


def general(selection: Selection, by_section: bool) -> Selection:
    """With the headline or without it, whichever is better."""
    brief, plan = selection.brief, selection.plan
    offered = statements(selection, range(len(plan.pieces.cores)))
    groups = defaultdict(list)
    for piece in offered:
        sentence = plan.pieces.all[piece].sentence
        groups[brief.regions[sentence] if by_section else plan.terms.part_of[sentence]].append(piece)
    if len(groups) > 1:
        share = brief.room / len(groups)
        for group in sorted(groups.values(), key=len, reverse=True):
            selection.keep_best(
                _shortlist(selection, group, share), max(1.3 * share, min(brief.room / 4, 30))
            )
    options = [_filled(selection, offered)]
    if len(groups) <= 2 or by_section:
        options += [_filled(headed, offered) for headed in _with_headline(selection, options[0])]
    return max(options, key=lambda each: (len(each.sentences - {plan.sections.headline}) > 0, each.worth))


def statements(selection: Selection, sentences: Iterable[int]) -> list[int]:
    """The pieces that can be kept for their own sake. A heading or a list's introduction cannot."""
    plan = selection.plan
    return [
        piece
        for sentence in sentences
        if plan.outline.kinds[sentence] != "heading" and not plan.only_introduces(sentence)
        for piece in plan.pieces.of_sentence(sentence)
        if not selection.bar(piece)
    ]


def _with_headline(selection: Selection, headless: Selection) -> list[Selection]:
    """None if a sentence that the summary would have anyway says the same."""
    brief, plan = selection.brief, selection.plan
    core = plan.pieces.cores[plan.sections.headline]
    if plan.sections.headline < 0 or core in selection.kept:
        return []
    repeats = dict.fromkeys(selection.judgement.echoes, "it repeats the headline")
    headed = selection.copy()
    headed.brief = replace(brief, bars={**repeats, **brief.bars})
    room = min(_HEADLINE_SHARE * brief.room, brief.room - selection.size)
    bundle = next(headed.bundles({core: (core, HEADLINE)}, room), None)
    if not bundle or repeats.keys() & headless.kept.keys():
        return []
    headed.keep(bundle)
    headed.merit += _HEADLINE_WORTH * brief.room
    return [headed]


def _shortlist(selection: Selection, pieces: Sequence[int], room: float) -> list[int]:
    """The best of some pieces, enough to fill the room a few times."""
    brief, all_pieces = selection.brief, selection.pieces.all

    def promise(piece: int) -> float:
        return brief.values[piece] + (brief.points[all_pieces[piece].sentence] if brief.points else 0)

    ranked = sorted(pieces, key=promise, reverse=True)
    totals = accumulate(brief.sizes[piece] for piece in ranked)
    return [piece for piece, total in zip(ranked, totals, strict=True) if total < 2.5 * room + 150]


def _filled(selection: Selection, offered: Sequence[int]) -> Selection:
    """In a short summary the first choice decides what else fits, so several are tried."""
    room = selection.brief.room
    shortlist = _shortlist(selection, offered, room)
    firsts: list[Bundle] = []
    if room <= _SHORT_SUMMARY:
        offers = [offer[1] for piece in shortlist if (offer := selection.offer(piece))]
        firsts = sorted(offers, key=selection.gain, reverse=True)[:_STARTS]
    tries = []
    for first in {}, *firsts:
        tries.append(selection.copy())
        tries[-1].keep(first)
        tries[-1].fill(shortlist)
        tries[-1].top_up(shortlist)
    best = max(tries, key=lambda each: each.worth)
    best.top_up(offered)
    return best


def focused(selection: Selection, pieces: Iterable[int]) -> Selection:
    """Only some pieces are offered, and then the rest of their sentences, so the summary may be short."""
    wanted = set(pieces)
    sentences = sorted({selection.pieces.all[piece].sentence for piece in wanted})
    selection = _filled(selection, [piece for piece in statements(selection, sentences) if piece in wanted])
    selection.top_up(statements(selection, sorted(selection.sentences)))
    return selection


def answers(selection: Selection, chances: Mapping[int, float]) -> Selection:
    """The likeliest answer first, and whole where it fits. Others follow only if they may be answers too."""
    best = max(chances, key=chances.__getitem__)

    def promise(sentence: int) -> float:
        return chances[sentence] / (selection.size_of(selection.pieces.of_sentence(sentence)) + _ANSWER_COST)

    earliest = 0
    if not _keep_answer(selection, best):
        # With nothing before it, its "he" or "the plan" cannot be taken for another one.
        strict, selection.brief = selection.brief, selection.brief.lenient()
        earliest = best if _keep_answer(selection, best) else 0
        selection.brief = strict
    for sentence in sorted(chances.keys() - {best}, key=promise, reverse=True):
        _keep_answer(selection, sentence, earliest)
    return selection


def _keep_answer(selection: Selection, sentence: int, earliest: int = 0) -> bool:
    """In the fullest form that fits, and with its items if it introduces a list."""
    plan, room = selection.plan, selection.brief.room - selection.size
    cores, core = plan.pieces.cores, plan.pieces.cores[sentence]
    forms = [selection.whole(sentence, core, ANSWER, brackets) for brackets in (True, False)]
    forms.append({core: (core, ANSWER)})
    if plan.only_introduces(sentence):
        items = [cores[item] for item in plan.items[sentence]]
        forms = [forms[0] | dict.fromkeys(items[:count], (core, Role.SEQUEL)) for count in (8, 4, 2, 1)]
    for seeds in forms:
        if (bundle := next(selection.bundles(seeds, room), None)) and min(bundle) >= cores[earliest]:
            selection.keep(bundle)
            break
    return core in selection.kept


def misplaces_a_sentence(selection: Selection) -> bool:
    """Whether a sentence would seem to stand under a heading that is not its own."""
    plan, last = selection.plan, -1
    for sentence in sorted(selection.sentences - {plan.sections.headline}):
        if plan.outline.kinds[sentence] == "heading":
            last = sentence
        elif last >= 0 and last not in plan.sections.above(sentence):
            return True
    return False


def cut_lists(selection: Selection) -> set[int]:
    """The last kept sentence of each list that has lost an item, and would otherwise read as complete."""
    plan, found = selection.plan, set()
    for introduction in selection.sentences & plan.items.keys():
        members, paragraph_of = plan.items[introduction], plan.outline.paragraph_of
        kept = [member for member in members if member in selection.sentences]
        if kept and {paragraph_of[member] for member in kept} != {paragraph_of[member] for member in members}:
            found.add(kept[-1])
    return found


def kept_words(plan: Plan, chosen: Iterable[int]) -> list[bool]:
    """The chosen pieces' tokens, without the connectives that would point at a sentence that was cut."""
    pieces, outline = plan.pieces.all, plan.outline
    kept, sentences = [False] * len(outline.tokens), set()
    for piece in chosen:
        for token in pieces[piece].tokens:
            kept[token] = outline.is_word[token]
        if pieces[piece].kind == CORE:
            sentences.add(pieces[piece].sentence)
    for sentence in sentences & plan.connectives.keys():
        if sentence - 1 not in sentences or outline.kinds[sentence - 1] == "heading":
            for token in plan.connectives[sentence]:
                kept[token] = False
    for sentence in sentences:
        words = outline.words[sentence]
        is_open = len(words) > 2 and outline.tokens[words[-1]].pos == "CCONJ" and not outline.ending(sentence)
        if is_open and sentence + 1 not in sentences:
            kept[words[-1]] = False  # the "and" or "or" that leads to a list's next item
    return kept

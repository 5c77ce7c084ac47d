"""Each sentence as it reads alone, and what it needs, so that a reader can add it to any summary."""

from dataclasses import dataclass
from math import inf

from veinsum.summary.extracts import write_extract
from veinsum.summary.layout import SummarySentence, summary_sentences
from veinsum.summary.learned import filling
from veinsum.summary.learned.judgement import Judgement
from veinsum.summary.learned.selection import Brief
from veinsum.summary.stand_ins import StandIn, StandIns


@dataclass(frozen=True, slots=True)
class StandaloneSentence:
    sentence: SummarySentence
    """Whole, with its quotation marks closed, and with names for the pronouns that point out of it."""
    leans: bool
    """Whether it reads otherwise between its neighbours."""
    needs: dict[int, str]
    """The sentences that `keep` would bring along, each with what it is to the one that needs it."""


def standalone_sentences(judgement: Judgement) -> list[StandaloneSentence]:
    plan, outline = judgement.plan, judgement.plan.outline
    running, names = write_extract(outline, outline.is_word).sentences, _first_stand_ins(plan.stand_ins)
    alone: list[SummarySentence] = []
    for parity in 0, 1:  # no quotation runs on between sentences that are not neighbours
        kept = [
            word and s % 2 == parity for word, s in zip(outline.is_word, outline.sentence_of, strict=True)
        ]
        alone += summary_sentences(outline.document, write_extract(outline, kept, names))
    brief = Brief(judgement, inf, plan.sizes, judgement.values.tolist(), (), ())
    return [
        StandaloneSentence(each, each.text != running[each.index], _needs(brief, each.index))
        for each in sorted(alone, key=lambda each: each.index)
    ]


def _first_stand_ins(stand_ins: StandIns) -> list[StandIn]:
    """Those of each sentence's first mention of an entity."""
    mentions, sentence_of = stand_ins.mentions, stand_ins.outline.sentence_of
    first: dict[tuple[int, int], int] = {}
    for mention, phrase in enumerate(mentions.phrases):
        first.setdefault((sentence_of[phrase.head], mentions.chain_of.get(mention, -1)), mention)
    return [stand_ins.of_mention[each] for each in first.values() if each in stand_ins.of_mention]


def _needs(brief: Brief, sentence: int) -> dict[int, str]:
    pieces = brief.judgement.plan.pieces
    kept = filling.start(brief, dict.fromkeys(pieces.of_sentence(sentence), filling.CHOSEN)).kept
    return {
        other: str(role)
        for piece, (_, role) in kept.items()
        if (other := pieces.all[piece].sentence) != sentence and piece == pieces.cores[other]
    }

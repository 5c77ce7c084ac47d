"""All the summaries of one analysed text. What they have in common is worked out once."""

from collections.abc import Sequence
from functools import cached_property

from veinsum.core.document import Document, Extract
from veinsum.core.errors import VeinsumError
from veinsum.summary.atlas import method as atlas
from veinsum.summary.extracts import NO_WORD_FITS, whole_text
from veinsum.summary.focus import find_focus
from veinsum.summary.learned import method as learned
from veinsum.summary.learned.judgement import Judgement, judge
from veinsum.summary.learned.plan import Plan
from veinsum.summary.learned.questions import Answerer
from veinsum.summary.learned.standalone import StandaloneSentence, standalone_sentences
from veinsum.summary.lengths import Ceiling, Room
from veinsum.summary.mentions import Mentions
from veinsum.summary.outline import Outline
from veinsum.summary.search import SentenceIndex
from veinsum.summary.settings import SummarySettings
from veinsum.summary.stand_ins import StandIns


class Summaries:
    def __init__(self, document: Document) -> None:
        if not document.tokens:
            raise VeinsumError("there is no text to summarise; give a text with at least one word")
        self.outline = Outline(document)
        self.stand_ins = StandIns(Mentions(self.outline))
        self._judgements: dict[tuple, Judgement] = {}

    @cached_property
    def _index(self) -> SentenceIndex:
        return SentenceIndex(self.outline)

    def _judgement(self, settings: SummarySettings) -> Judgement:
        key = settings.unit, settings.model, settings.encoder
        if key not in self._judgements:
            plan = Plan(self.stand_ins, whole_sentences=settings.unit == "sentence")
            self._judgements[key] = judge(plan, settings.model, settings.encoder)
        return self._judgements[key]

    def salience(self, settings: SummarySettings) -> list[float]:
        """Each clause's, from 0 to 1."""
        if settings.method == "learned":
            return self._judgement(settings).clause_salience()
        tree = self.outline.tree
        return [round(1 / (1 + depth), 3) for depth in tree.satellite_depths()[: tree.clause_count]]

    def standalone(self, settings: SummarySettings) -> list[StandaloneSentence]:
        """Veins would have every sentence need half the text, so atlas too asks the models, the fast ones."""
        if not any(self.outline.is_word):
            return []
        encoded = settings.encoder and settings.method == "learned"
        return standalone_sentences(self._judgement(settings.model_copy(update={"encoder": encoded})))

    def extract(self, settings: SummarySettings, ceilings: Sequence[Ceiling] = ()) -> Extract:
        outline, is_atlas = self.outline, settings.method == "atlas"
        if is_atlas and (settings.keep or settings.drop or settings.by_section):
            raise VeinsumError("'keep', 'drop' and 'by_section' need the method 'learned'")
        if (last := max([*settings.keep, *settings.drop], default=0)) >= (count := len(outline.words)):
            raise VeinsumError(f"there is no sentence {last}; the text has {count}, numbered from 0")
        room, focus = Room(outline, settings, ceilings), find_focus(outline, settings)
        if settings.query is not None:
            encoded = settings.encoder and not is_atlas
            focus.sentences = Answerer(self._index, encoded).chances(settings.query)
            focus.tokens = [outline.roots[sentence] for sentence in sorted(focus.likely_sentences())]
        elif settings.title:
            focus.sentences = self._index.matches(settings.title)

        if not any(outline.is_word):
            if room.excess((extract := whole_text(outline)).text) > 1:
                raise VeinsumError(NO_WORD_FITS)
        elif room.holds_the_text and not settings.drop and (focus.kind == "general" or settings.rate == 1):
            extract = whole_text(outline)
        elif is_atlas:
            extract = atlas.summarize(self.stand_ins, settings, focus, room)
        else:
            extract = learned.summarize(self._judgement(settings), settings, focus, room)
        extract.kind, extract.focus = focus.kind, focus.subject
        return extract

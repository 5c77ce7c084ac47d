"""The default method: from a request to a summary that fits, with its reasons and warnings."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from veinsum.core.document import Extract
from veinsum.core.errors import VeinsumError
from veinsum.summary.atlas import veins
from veinsum.summary.extracts import broken_off, fitting_count, write_extract
from veinsum.summary.focus import Focus
from veinsum.summary.learned import filling
from veinsum.summary.learned.explanations import Explanation
from veinsum.summary.learned.form.pieces import is_decisive
from veinsum.summary.learned.judgement import Judgement
from veinsum.summary.learned.selection import LIKELY_MISLEADING, Brief, Selection
from veinsum.summary.lengths import Room
from veinsum.summary.settings import SummarySettings

_TITLE_WEIGHT, _FOCUS_WEIGHT, _SUBJECT_WEIGHT = 1.2, 0.4, 0.2
"""What a word gains from a match with the title, from being on the focus, and if the focus is its subject."""
_GROWTHS = (1, 1.25, 1.6, 2, 2.5, 3.2, 4, 5, 8, 20)
"""The steps by which the room for a rate grows, until something sound fits."""
_ASKED_FOR = 0.8
"""The chance to dangle that a sentence may have when the user has said what matters."""
_SURE_ANSWER = 0.6
"""The share of all the chances at which the best answer is clear."""
_OPENINGS = 30


def summarize(judgement: Judgement, settings: SummarySettings, focus: Focus, room: Room) -> Extract:
    request = _Request(judgement, settings, focus, room)
    selection, extract = request.fitted()
    explanation = Explanation(selection, focus)
    is_whole = extract is not None
    extract = extract or request.beginning()
    extract.reasons = explanation.reasons(extract, is_whole)
    extract.warnings = explanation.warnings(extract, room, is_whole)
    return extract


class _Request:
    def __init__(self, judgement: Judgement, settings: SummarySettings, focus: Focus, room: Room) -> None:
        self.judgement, self.settings, self.focus, self.room = judgement, settings, focus, room
        self.plan = plan = judgement.plan
        self.pieces, self.outline = plan.pieces, plan.outline
        self.chosen = [sentence for sentence in settings.keep if self.outline.words[sentence]]
        self.required = dict.fromkeys(self._pieces_of(self.chosen), filling.CHOSEN)
        self.on_focus = list(dict.fromkeys(plan.pieces.of_token[token] for token in focus.tokens))
        if focus.kind == "clause":
            self.required |= dict.fromkeys(self.on_focus, filling.FOCUS)
            if (sentence := self.outline.sentence_of[focus.tokens[0]]) in settings.drop:
                raise VeinsumError(f"clause {focus.subject} is in sentence {sentence}; take that out of drop")
        is_general = focus.kind == "general"
        self.brief = Brief(
            judgement,
            room.words,
            room.sizes([piece.tokens for piece in plan.pieces.all], plan.sizes),
            self._values(),
            self._points() if is_general else (),
            self._regions() if is_general else (),
            dict.fromkeys(self._pieces_of(settings.drop), "you cut it"),
            headings=settings.headings or settings.by_section,
        )
        if not is_general or settings.title or judgement.own_salience:
            self.brief = replace(self.brief, most_dangling=_ASKED_FOR)
        if focus.kind == "query":
            self.brief = replace(self.brief, most_debris=1)

    def _pieces_of(self, sentences: Iterable[int]) -> list[int]:
        return [piece for sentence in sentences for piece in self.pieces.of_sentence(sentence)]

    def _values(self) -> list[float]:
        of_sentences = np.zeros(len(self.pieces.cores))
        of_sentences[list(self.focus.sentences)] = [
            _TITLE_WEIGHT * each for each in self.focus.sentences.values()
        ]
        values = self.judgement.values + of_sentences[self.plan.features.sentence_of_piece]
        values[self.on_focus] += _FOCUS_WEIGHT
        subjects = [
            self.pieces.of_token[t] for t in self.focus.tokens if self.outline.roles[t] in ("nsubj", "root")
        ]
        values[subjects] += _SUBJECT_WEIGHT
        return values.tolist()

    def _points(self) -> list[float]:
        """What matches a given title may be the chief point too."""
        points = np.array(self.judgement.points)
        points[list(self.focus.sentences)] += [match**2 for match in self.focus.sentences.values()]
        return points.tolist()

    def _regions(self) -> list[int]:
        if self.settings.by_section:
            return self.plan.sections.chapters() or self.plan.regions
        return self.plan.regions

    def fitted(self) -> tuple[Selection, Extract | None]:
        """Sizes are estimates, so the room shrinks until the text fits. None if nothing sound does."""
        brief = self.brief
        for _ in range(8):
            selection = self._selection(brief)
            if not self.chosen and not self._serves(selection):
                break
            kept = filling.kept_words(self.plan, selection.kept)
            stand_ins, cut_lists = self.plan.stand_ins.needed(kept), filling.cut_lists(selection)
            extract = write_extract(self.outline, kept, stand_ins, self.settings.gaps, cut_lists)
            if (excess := self.room.excess(extract.text)) <= 1:
                return selection, extract
            brief = replace(selection.brief, room=min(brief.room, selection.size) / excess - 0.01)
        if self.chosen:
            raise VeinsumError(
                "the sentences to keep, with what they need, pass the length ceiling; raise it"
            )
        return selection, None

    def _selection(self, brief: Brief) -> Selection:
        """An unclear sentence, or a label, beats none or a bare headline. A misleading one does not."""
        headlines = []
        growths = sorted({min(growth, self.room.most_growth) for growth in _GROWTHS})
        for relaxed in brief, brief.lenient(), replace(brief.lenient(), most_debris=1):
            for growth in growths:
                selection = self._filled(replace(relaxed, room=max(brief.room, 2) * growth))
                if not selection.brief.headings and filling.misplaces_a_sentence(selection):
                    selection = self._filled(replace(selection.brief, headings=True))
                if not self.chosen and selection.sentences == {self.plan.sections.headline} and growths[1:]:
                    headlines.append(selection)
                elif self._serves(selection):
                    return selection
        return headlines[0] if headlines else selection

    def _serves(self, selection: Selection) -> bool:
        """Whether it says something, and has the answer where that is clear."""
        chances = self.focus.sentences
        if self.focus.kind == "query" and (best := self.focus.best_sentence) not in selection.sentences:
            is_clear = chances[best] > _SURE_ANSWER * sum(chances.values())
            if is_clear and not selection.bar(self.pieces.cores[best]):
                # A larger room may hold it, or else its beginning may be shown.
                is_final = selection.kept and self.room.ceilings
                return bool(is_final and (self.chosen or not self._opening(best)[2]))
        return bool(selection.kept)

    def _filled(self, brief: Brief) -> Selection:
        selection = filling.start(brief, self.required)
        match self.focus.kind:
            case "query":
                return filling.answers(
                    selection, {s: self.focus.sentences[s] for s in self.focus.likely_sentences()}
                )
            case "entity":
                return filling.focused(selection, self.on_focus)
            case "clause":
                return filling.focused(selection, self._around_clause())
        return filling.general(selection, self.settings.by_section)

    def _around_clause(self) -> list[int]:
        """Its vein, and the sentences on either side."""
        outline, token = self.outline, self.focus.tokens[0]
        vein = veins.clause_summary(outline.tree, outline.clause_of[token])
        sentence = outline.sentence_of[token]
        on_vein = {self.pieces.of_token[outline.document.clauses[clause].start] for clause in vein}
        return sorted(on_vein.union(self.pieces.cores[max(sentence - 1, 0) : sentence + 2]))

    def beginning(self) -> Extract:
        """Where no sentence fits, the start of the best one that is still true when it is broken off."""
        best = self._best_sentences()
        begun = [sentence for sentence in best if self._first_word_fits(sentence)] or best
        openings = map(self._opening, begun)
        words, count, _ = next((each for each in openings if each[2]), None) or self._opening(begun[0])
        return broken_off(self.outline, words, count)

    def _first_word_fits(self, sentence: int) -> bool:
        return self.room.excess(broken_off(self.outline, self.outline.words[sentence], 1).text) <= 1

    def _best_sentences(self) -> list[int]:
        brief, cores, outline = self.brief, self.pieces.cores, self.outline
        on_focus = sorted({self.pieces.all[piece].sentence for piece in self.on_focus})

        def merit(sentence: int) -> tuple[bool, float]:
            is_barred = self.pieces.all[cores[sentence]].bar
            own = self.focus.sentences.get(sentence, 0) + (brief.points[sentence] if brief.points else 0)
            return not is_barred, 4 * own + brief.values[cores[sentence]]

        worded = [each for each in on_focus if outline.words[each]] or [
            s for s, w in enumerate(outline.words) if w
        ]
        if not (left := [each for each in worded if cores[each] not in brief.bars]):
            raise VeinsumError("every sentence that this summary could have is in drop; take some out of it")
        return sorted(left, key=merit, reverse=True)[: 1 if self.focus.kind == "query" else _OPENINGS]

    def _opening(self, sentence: int) -> tuple[list[int], int, bool]:
        """A sentence's words, how many may be shown, and whether those are all that fit."""
        outline, words = self.outline, self.outline.words[sentence]
        count = fitting_count(outline, words, self.room) if self.room.ceilings else len(words)
        root = outline.roots[sentence]
        needs = self.pieces.all[self.pieces.cores[sentence]].needs
        is_limited = (
            any(self.pieces.all[needed].sentence != sentence for needed in needs)
            or any(
                risk.misleads and risk.chance > LIKELY_MISLEADING for risk in self.judgement.risks(sentence)
            )
            or is_decisive(outline, outline.lines[sentence])
            or outline.cues.sources.occur_in(" ".join(outline.folded[word] for word in words if word > root))
        )
        if not is_limited:
            return words, count, True
        verb = min(outline.verb_group(root))
        return words, max(min(count, sum(word < verb for word in words)), 1), False  # it states nothing

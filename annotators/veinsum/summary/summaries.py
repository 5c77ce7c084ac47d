"""All the summaries of one analysed text. What they have in common is worked out once."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from veinsum.core.document import Document, Extract
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import resource
from veinsum.pipeline.annotator import ExistingPath, parameter
from veinsum.summary import focus
from veinsum.summary.atlas import veins as atlas
from veinsum.summary.learned import method as learned
from veinsum.summary.learned.plan import Plan
from veinsum.summary.learned.salience import SalienceModel
from veinsum.summary.mentions import Mentions
from veinsum.summary.options import DEFAULT_RATE, SummaryOptions
from veinsum.summary.outline import Outline
from veinsum.summary.prose import write_prose
from veinsum.summary.stand_ins import StandIns


class SummarySettings(SummaryOptions):
    method: Literal["learned", "atlas"] = parameter("learned", "Learned salience, or the paper's veins.")
    entity_method: atlas.EntityMethod = parameter("union", "How atlas combines an entity's veins (3.4.2).")
    histogram_threshold: float = parameter(0.5, "The share of the veins that must hold a clause.", gt=0, le=1)
    model: ExistingPath | None = parameter(None, "A folder written by 'veinsum train summary'.")


@dataclass(frozen=True)
class Ceiling:
    """A length that a summary never passes, by any measure that grows with the text."""

    length: Callable[[str], float]
    limit: float


class _Request(NamedTuple):
    settings: SummarySettings
    budget: float
    ceilings: Sequence[Ceiling]
    focus: list[int]
    """The tokens at which the summary's entity, clause or query stands."""


class Summaries:
    def __init__(self, document: Document) -> None:
        if not document.tokens:
            raise VeinsumError("there is no text to summarise; give a text with at least one word")
        if document.tree is None:
            raise VeinsumError("the text has no discourse tree; use a pipeline with 'discourse' in it")
        self.document, self.tree = document, document.tree
        self.outline = Outline(document)
        self.stand_ins = StandIns(Mentions(self.outline))
        self.word_count = sum(self.outline.word_counts)
        self._plans: dict[tuple[str, Path | None], Plan] = {}

    def plan(self, settings: SummarySettings) -> Plan:
        key = settings.unit, settings.model
        if key not in self._plans:
            plan = Plan(self.stand_ins, whole_sentences=settings.unit == "sentence")
            plan.rank(
                SalienceModel.load(settings.model or resource(self.document.language, "summary/salience"))
            )
            self._plans[key] = plan
        return self._plans[key]

    def salience(self, settings: SummarySettings) -> list[float]:
        """Each clause's, from 0 to 1."""
        if settings.method == "learned":
            return self.plan(settings).clause_salience()
        return [round(1 / (1 + depth), 3) for depth in self.tree.satellite_depths()[: self.tree.clause_count]]

    def extract(self, settings: SummarySettings, ceilings: Sequence[Ceiling] = ()) -> Extract:
        ceilings = [*ceilings, *([Ceiling(len, settings.max_chars)] if settings.max_chars else [])]
        budget = settings.words or (settings.rate or DEFAULT_RATE) * self.word_count
        kind, subject, tokens = self._focus(settings)
        extract = self._whole()
        if budget < self.word_count or not _fits(extract.text, ceilings) or not any(self.outline.is_word):
            method = self._learned if settings.method == "learned" else self._atlas
            extract = self._shorten(partial(method, _Request(settings, budget, ceilings, tokens)), ceilings)
        extract.kind, extract.focus = kind, subject
        return extract

    def _focus(self, settings: SummarySettings) -> tuple[str, str, list[int]]:
        """The summary's kind, what it is about, and the tokens where that stands."""
        document = self.document
        if settings.entity is not None:
            return "entity", settings.entity, focus.entity_mentions(self.outline, settings.entity)
        if settings.chain is not None:
            mentions = focus.chain_mentions(document, settings.chain)
            return "entity", document.chains[settings.chain].name, mentions
        if settings.clause is not None:
            clause = document.clauses[focus.clause_index(document, settings.clause)]
            if not any(self.outline.is_word[clause.start : clause.stop]):
                raise VeinsumError(f"clause {settings.clause} has no words; choose another")
            return "clause", str(settings.clause), list(clause.indices)
        if settings.query is not None:
            if not (sentences := focus.query_matches(self.outline, settings.query)):
                raise VeinsumError(f"no word of the query '{settings.query}' is in the text; try other words")
            return "query", settings.query, [self.outline.roots[sentence] for sentence in sorted(sentences)]
        return "general", "", []

    def _whole(self) -> Extract:
        document = self.document
        reasons = ["Kept: the whole text fits."] * len(document.clauses)
        text = document.text.strip().removeprefix("\ufeff")
        return Extract(text, list(range(len(reasons))), list(range(len(document.tokens))), reasons=reasons)

    def _shorten(self, attempt: Callable[[float], Extract], ceilings: Sequence[Ceiling]) -> Extract:
        """Sizes are estimates, so try smaller until the written text fits; at last, break off at a word."""
        if not any(self.outline.is_word):
            extract = self._whole()
        else:
            for scale in 1, 0.93, 0.85, 0.7, 0.5:
                if _fits((extract := attempt(scale)).text, ceilings):
                    return extract
        if _fits(extract.text, ceilings):
            return extract
        words = [word for word in extract.words if self.outline.is_word[word]]

        def beginning(count: int) -> Extract:
            start = self._write(self._mask(words[:count]), mark_gaps=False, replace=False)
            start.text = start.text.removesuffix(".") + "…" * (count < len(words))
            return start

        count = bisect_right(
            range(1, len(words) + 1), False, key=lambda n: not _fits(beginning(n).text, ceilings)
        )
        if not count:
            raise VeinsumError("not even one word fits under the length ceiling; raise it")
        start = beginning(count)
        start.reasons = extract.reasons
        return start

    def _mask(self, tokens: Sequence[int]) -> list[bool]:
        kept = [False] * len(self.document.tokens)
        for token in tokens:
            kept[token] = True
        return kept

    def _write(self, kept: list[bool], mark_gaps: bool, replace: bool = True) -> Extract:
        tokens, stand_ins = self.document.tokens, self.stand_ins.needed(kept) if replace else []
        text, words = write_prose(self.outline, kept, stand_ins, mark_gaps)
        clauses = sorted({self.outline.clause_of[word] for word in words if kept[word]} - {-1})
        replacements = [
            (tokens[each.start].begin, tokens[each.stop - 1].end, each.words) for each in stand_ins
        ]
        return Extract(text, clauses, words, replacements)

    def _sizes(
        self, units: Sequence[Sequence[int]], words: Sequence[int], budget: float, ceilings: Sequence[Ceiling]
    ) -> Sequence[float]:
        """Each unit's size in words, or more where it takes more of a ceiling than of the budget."""
        sizes: Sequence[float] = words
        tokens, counts = self.document.tokens, self.outline.word_counts
        for ceiling in ceilings:
            texts = ("".join(" " * counts[i] + tokens[i].form for i in unit) for unit in units)
            scaled = (1.1 * budget * ceiling.length(text) / ceiling.limit for text in texts)
            sizes = list(map(max, sizes, scaled))
        return sizes

    def _learned(self, request: _Request, scale: float) -> Extract:
        settings, budget, ceilings, tokens = request
        plan, outline = self.plan(settings), self.outline
        sizes = self._sizes([piece.tokens for piece in plan.pieces.all], plan.sizes, budget, ceilings)
        title = focus.query_matches(outline, settings.title) if settings.title else {}
        asked = [plan.pieces.of_token[t] for t in tokens if settings.clause and outline.is_word[t]]
        relevance = self._relevance(settings, tokens) if tokens else None
        selection = learned.choose(plan, sizes, scale * budget, relevance, title, list(dict.fromkeys(asked)))
        kept = learned.kept_words(plan, list(selection.kept))
        extract = self._write(kept, settings.gaps)
        for clause in self.document.clauses:
            word = max(clause.indices, key=lambda i: (kept[i], outline.is_word[i]))
            extract.reasons.append(learned.explain(plan, selection, plan.pieces.of_token[word]))
        return extract

    def _relevance(self, settings: SummarySettings, tokens: list[int]) -> dict[int, float]:
        """The sentences on the focus come first; then their neighbours and their veins."""
        outline = self.outline
        on_focus = dict.fromkeys((outline.sentence_of[token] for token in tokens), 1.0)
        if settings.query is not None:
            on_focus = {s: 0.5 + match for s, match in focus.query_matches(outline, settings.query).items()}
        clauses = list(dict.fromkeys(outline.clause_of[token] for token in tokens))[:20]
        vein = set(atlas.entity_summary(self.tree, clauses, "union", 0))
        if settings.clause is None:
            vein -= set(atlas.general_summary(self.tree))  # on every vein, so it says nothing of the focus
        relevance = {outline.sentence_of[self.document.clauses[clause].start]: 0.0 for clause in sorted(vein)}
        return relevance | {sentence + step: 0.15 for sentence in on_focus for step in (-1, 1)} | on_focus

    def _atlas(self, request: _Request, scale: float) -> Extract:
        settings, budget, ceilings, tokens = request
        outline, clauses = self.outline, self.document.clauses
        mentions = [outline.clause_of[token] for token in tokens]
        if settings.clause is not None:
            vein = atlas.clause_summary(self.tree, settings.clause - 1)
        elif mentions:
            vein = atlas.entity_summary(
                self.tree, mentions, settings.entity_method, settings.histogram_threshold
            )
        else:
            vein = atlas.general_summary(self.tree)
        chosen, on_vein = vein, set(vein)
        words = [sum(outline.word_counts[clause.start : clause.stop]) for clause in clauses]
        if not (settings.rate or settings.words):
            budget = sum(words[clause] for clause in vein)
        if settings.rate or settings.words or ceilings:
            sizes = self._sizes([clause.indices for clause in clauses], words, budget, ceilings)
            focused = set(mentions) & on_vein
            order = sorted(atlas.by_nuclearity(self.tree, vein), key=lambda clause: clause not in focused)
            totals = accumulate(sizes[clause] for clause in order)
            chosen = order[: 1 + min(enumerate(totals), key=lambda step: abs(step[1] - scale * budget))[0]]
        units = self._completed(chosen, settings.unit)
        extract = self._write([unit in units for unit in outline.clause_of], settings.gaps)
        if not extract.text:
            extract = self._write(outline.is_word, settings.gaps)
        extract.reasons = [
            f"{'Kept' if clause in units else 'Cut'}: it is {'on' if clause in on_vein else 'off'} the vein."
            for clause in range(len(clauses))
        ]
        return extract

    def _completed(self, chosen: Sequence[int], unit: str) -> set[int]:
        """Some clauses with their other parts, or with their whole sentences."""
        clauses = self.document.clauses
        if unit == "sentence":
            wholes = [self.outline.sentence_of[clause.start] for clause in clauses]
        else:
            wholes = [
                number if clause.continues < 0 else clause.continues for number, clause in enumerate(clauses)
            ]
        wanted = {wholes[clause] for clause in chosen}
        return {number for number, whole in enumerate(wholes) if whole in wanted}


def _fits(text: str, ceilings: Sequence[Ceiling]) -> bool:
    return all(ceiling.length(text) <= ceiling.limit for ceiling in ceilings)

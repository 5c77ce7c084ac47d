"""Why each clause was kept or cut, and what a reader should know about a summary, in plain words."""

from collections import Counter
from functools import cache

from veinsum.core.document import Extract
from veinsum.summary.focus import Focus
from veinsum.summary.learned import filling
from veinsum.summary.learned.form.pieces import CORE
from veinsum.summary.learned.selection import REPEATS, Selection
from veinsum.summary.lengths import Room, count_words

_OWN_REASONS = {
    filling.HEADLINE: "it is the headline",
    filling.CHOSEN: "you chose it",
    filling.FOCUS: "it is the clause that you asked about",
    filling.ANSWER: "it may answer the question",
}
_LESS, _TOO_LONG = "it matters less than what was kept", "it is too long for the room that was left"
_DEBRIS = "it reads like a label, a byline or other matter around the text"
_WEAK_MATCH, _FAR_SHORTER, _LIKELY_POINT = 0.45, 0.6, 0.3


class Explanation:
    def __init__(self, selection: Selection, focus: Focus) -> None:
        self.selection, self.focus, self.judgement = selection, focus, selection.judgement
        self.pieces, self.outline = selection.pieces, selection.plan.outline
        self._on_focus = {self.outline.sentence_of[token] for token in focus.tokens}
        own = [piece for piece, (_, role) in selection.kept.items() if not role]
        self._least_value = min((selection.brief.values[piece] for piece in own), default=-1)

    def reasons(self, extract: Extract, is_whole: bool) -> list[str]:
        """For each clause. `is_whole` is false for a summary that had to be broken off."""
        clauses, shown = self.outline.document.clauses, set(extract.words)
        if not is_whole:
            kept = "Kept in part: no whole sentence fits."
            return [
                kept if n in extract.clauses else "Cut: there is no room for it." for n in range(len(clauses))
            ]
        is_word, why_cut, reasons = self.outline.is_word, cache(self._why_cut), []
        for clause in clauses:
            word = max(clause.indices, key=lambda token: (is_word[token], token in shown))
            piece = self.pieces.of_token[word]
            if word in shown and piece in self.selection.kept:
                reasons.append(f"Kept: {self._why_kept(piece)}.")
            elif piece in self.selection.kept:
                reasons.append("Cut: it only links its sentence to one that was cut.")
            else:
                reasons.append(f"Cut: {why_cut(piece)}.")
        return reasons

    def _clause(self, piece: int) -> str:
        tokens, root = self.pieces.all[piece].tokens, self.outline.roots[self.pieces.all[piece].sentence]
        return f"clause {self.outline.clause_of[root if root in tokens else tokens[0]] + 1}"

    def _why_kept(self, piece: int) -> str:
        needer, role = self.selection.kept[piece]
        sentence = self.pieces.all[piece].sentence
        if role in _OWN_REASONS:
            return _OWN_REASONS[role]
        if role:
            return f"{self._clause(needer)} needs {role}"
        if self.focus.kind == "entity" and sentence in self._on_focus:
            return f"it is about {self.focus.subject}"
        if self.focus.kind == "clause":
            return f"it is the background of clause {self.focus.subject}"
        is_point = self.selection.brief.points and self.judgement.points[sentence] > _LIKELY_POINT
        return "it tells the main point" if is_point else "it is among the things that matter most"

    def _why_cut(self, number: int) -> str:
        selection, piece = self.selection, self.pieces.all[number]
        core = self.pieces.cores[piece.sentence]
        if bar := selection.bar(number) or selection.bar(core):
            return bar
        if piece.kind != CORE and core in selection.kept:
            return "it is an aside, and its sentence is true without it"
        if self.outline.kinds[piece.sentence] == "heading":
            return "it is a heading that the summary can do without"
        if self.focus.kind == "entity" and piece.sentence not in self._on_focus:
            return f"it is not about {self.focus.subject}"
        if self.focus.kind == "query" and piece.sentence not in self._on_focus:
            return "it does not seem to answer the question"
        if self.focus.kind == "clause":
            return f"clause {self.focus.subject} can be understood without it"
        if self.judgement.debris[piece.sentence] > selection.brief.most_debris:
            return _DEBRIS
        if (
            selection.brief.values[core] < self._least_value
            and selection.size > _FAR_SHORTER * selection.brief.room
        ):
            return _LESS
        return self._what_kept_out(core)

    def _what_kept_out(self, core: int) -> str:
        """For a sentence that is worth as much as those that were kept."""
        selection, piece = self.selection, self.pieces.all[core]
        if selection.repetition(core) > REPEATS:
            return "it repeats what the summary says"
        if selection.plan.only_introduces(piece.sentence):
            return "it only introduces a list"
        for needed, role in piece.needs.items():
            if needed not in selection.kept and self.pieces.all[needed].sentence != piece.sentence:
                return f"it needs {self._clause(needed)}, {role}, which was cut"
        if unmet := selection.unmet(piece.sentence):
            other, risk = unmet
            without = f"without {self._clause(self.pieces.cores[other])}" if other >= 0 else "on its own"
            return f"it could {'mislead' if risk.misleads else 'be unclear'} {without}"
        return _TOO_LONG if selection.brief.sizes[core] > selection.brief.room - selection.size else _LESS

    def warnings(self, extract: Extract, room: Room, is_whole: bool) -> list[str]:
        found, size = [], count_words(extract.text)
        if self.focus.kind == "query" and sum(self.focus.sentences.values()) < _WEAK_MATCH:
            found.append("the match is weak: the text may not answer the question")
        if self.focus.kind == "query" and self.focus.best_sentence not in extract.sentences:
            core = self.pieces.cores[self.focus.best_sentence]
            found.append(f"the likeliest answer, {self._clause(core)}, is left out: {self._why_cut(core)}")
        if not is_whole and extract.text.endswith("…"):
            found.append("no sentence that can stand alone fits the length, so the summary is broken off")
        elif not is_whole:
            found.append("no sentence that can stand alone was found, so the summary may be unclear")
        elif size < _FAR_SHORTER * room.words - 2 and (room.ceilings or self.focus.kind == "general"):
            found.append(
                f"the summary has {size} of about {room.words:.0f} words, as {self._why_short(extract)}"
            )
        return found

    def _why_short(self, extract: Extract) -> str:
        match self.focus.kind:
            case "query":
                return "nothing else that fits seems to answer the question"
            case "entity":
                return f"nothing else that fits is about {self.focus.subject}"
            case "clause":
                return f"nothing else that fits bears on clause {self.focus.subject}"
        words: Counter[str] = Counter()
        for clause, reason in zip(self.outline.document.clauses, extract.reasons, strict=True):
            if reason.startswith("Cut: "):
                numbered = "clause " in reason
                words["it needs other text" if numbered else reason[5:-1]] += clause.stop - clause.start
        return f"much of the rest is left out because {max(words, key=words.__getitem__, default=_LESS)}"

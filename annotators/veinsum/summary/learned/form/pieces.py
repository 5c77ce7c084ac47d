"""Splits each sentence into a core and the asides that it can lose without changing what it says."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from veinsum.core.resources import languages
from veinsum.core.spelling import ADDRESS, fold
from veinsum.summary.outline import DASHES, SUBJECTS, Outline

CORE, BRACKET, RELATIVE, ADVERBIAL, CONJUNCT, APPOSITION = KINDS = (
    "core",
    "bracket",
    "relative",
    "adverbial",
    "conjunct",
    "apposition",
)
_SMALLEST_CORE = 4
_CROSS_REFERENCE = re.compile(r"(?:\w{1,3}|[ivx]+|\d+(?:\.\d+)+) \)$")


@dataclass(slots=True)
class Piece:
    """What is kept or cut as one. Its tokens need not be contiguous: an aside may interrupt it."""

    sentence: int
    kind: str
    tokens: list[int] = field(default_factory=list)
    size: int = 0
    needs: dict[int, str] = field(default_factory=dict)
    """The pieces that must come along, each with what it is to this one."""
    bar: str = ""
    """Why the piece cannot be in a summary at all."""


class Role(StrEnum):
    """What one sentence is to another that may need it."""

    QUESTION = "the question that it answers"
    ANSWER = "the answer to its question"
    INTRODUCTION = "its introduction"
    SEQUEL = "what it introduces"
    SPEAKER = "what tells who says so"
    DENIAL = "what takes it back"
    PREVIOUS = "what it follows on from"
    NOUN = "the noun of its pronoun"
    REFERENT = "what it points at"
    FIRST_MENTION = "what tells who or what is meant"
    HEADING = "its heading"
    QUALIFICATION = "what keeps it from misleading"


class Tie(NamedTuple):
    """A sign in the grammar that a sentence leans on another. The reading model weighs it."""

    sentence: int
    other: int
    role: Role


@dataclass
class Pieces:
    all: list[Piece]
    of_token: list[int]
    cores: list[int]
    """By sentence."""
    ties: list[Tie] = field(default_factory=list)

    def of_sentence(self, sentence: int) -> range:
        return range(
            self.cores[sentence],
            self.cores[sentence + 1] if sentence + 1 < len(self.cores) else len(self.all),
        )

    def tie(self, sentence: int, other: int, role: Role) -> None:
        if other != sentence and 0 <= other < len(self.cores):
            self.ties.append(Tie(sentence, other, role))

    def require(self, piece: int, needed: int, role: str) -> None:
        if needed != piece:
            self.all[piece].needs.setdefault(needed, role)

    def bar(self, piece: int, reason: str) -> None:
        self.all[piece].bar = self.all[piece].bar or reason


def split_sentences(outline: Outline, whole_sentences: bool) -> Pieces:
    pieces = Pieces([], [-1] * len(outline.tokens), [])
    brackets: dict[int, list[tuple[int, int, str]]] = {}
    for start, stop in _bracketed_asides(outline):
        brackets.setdefault(outline.sentence_of[start], []).append((start, stop, BRACKET))
    for number, sentence in enumerate(outline.document.sentences):
        asides = brackets.get(number, []) + ([] if whole_sentences else list(_asides(outline, number)))
        pieces.cores.append(len(pieces.all))
        pieces.of_token[sentence.start : sentence.stop] = [len(pieces.all)] * len(sentence.indices)
        pieces.all.append(Piece(number, CORE))
        left = len(outline.words[number])
        for start, stop, kind in sorted(asides, key=lambda aside: (aside[0], -aside[1])):
            outer, size = pieces.of_token[start], sum(outline.is_word[start:stop])
            in_core = outer == pieces.cores[-1]
            too_large = in_core and left - size < (1 if kind == BRACKET else _SMALLEST_CORE)
            if too_large or pieces.of_token[stop - 1] != outer:
                continue
            left -= size * in_core
            pieces.of_token[start:stop] = [len(pieces.all)] * (stop - start)
            pieces.all.append(Piece(number, kind, needs={outer: "its main clause"}))
            if whole_sentences:
                pieces.require(outer, len(pieces.all) - 1, "part of its sentence")
    for token, owner in enumerate(pieces.of_token):
        if owner >= 0:
            pieces.all[owner].tokens.append(token)
            pieces.all[owner].size += outline.word_counts[token]
    return pieces


def _bracketed_asides(outline: Outline) -> Iterator[tuple[int, int]]:
    """Brackets within one sentence, but for a whole statement, "friend(s)", "v[i]" or "[the mayor]"."""
    text, tokens, cues = outline.document.text, outline.tokens, outline.cues
    for enclosure in outline.enclosures.all:
        start, stop = enclosure.start - 1, enclosure.stop + 1
        if enclosure.is_quotation or not 0 <= outline.sentence_of[start] == outline.sentence_of[stop - 1]:
            continue
        line = outline.line(start, stop)
        if enclosure.opening == "[":
            apart = cues.pointers.occur_in(line) or not any(
                len(word) > 1 and word.isalpha() for word in line.split()
            )
            is_index = not outline.word_counts[start] and start not in outline.unspoken
            apart &= tokens[start - 1].pos != "ADP" and not is_index
        else:
            end = tokens[stop - 1].end
            apart = outline.word_counts[start] == 1 and not text[end : end + 1].isalnum()
            apart &= not is_decisive(outline, line) and outline.enclosures.quotation_at(start) < 0
            apart &= not any(map(outline.is_finite, range(start, stop))) or cues.pointers.opening(line) > 0
        is_content = enclosure.opening == "(" and _CROSS_REFERENCE.match(line)
        if line and apart and not is_content and not ADDRESS.search(line):
            yield start, stop


def is_decisive(outline: Outline, line: str) -> bool:
    """Whether some words negate, limit or deny, so that the text says something else without them."""
    cues = outline.cues
    return cues.negations.occur_in(line) or cues.conditions.occur_in(line) or cues.denials.occur_in(line)


def _asides(outline: Outline, sentence: int) -> Iterator[tuple[int, int, str]]:
    """Subtrees that may be cut. The parser and the clause segmenter must agree on a clause's edges."""
    root = outline.roots[sentence]
    if outline.is_question(sentence) or not outline.is_finite(root):
        return
    has_subject = bool(outline.dependents(root, *SUBJECTS))
    if not has_subject and not languages()[outline.document.language].drops_subjects:
        return  # the parse is probably wrong, and the subject could lie in any aside
    words, around = outline.words[sentence], outline.enclosures.around
    for token in words:
        judge = _JUDGES.get(outline.roles[token])
        if judge is None or outline.tokens[token].head < 0:
            continue
        first, last, contiguous = outline.extents[token]
        if judge is _Aside.example and outline.is_word[first - 1]:
            continue  # nearly every phrase stops here, as no pause sets it off
        if (
            not contiguous
            or first < words[0]
            or last > words[-1]
            or first <= outline.tokens[token].head <= last
        ):
            continue
        before = next((i for i in range(first - 1, words[0] - 1, -1) if outline.is_word[i]), -1)
        after = next((i for i in range(last + 1, words[-1] + 1) if outline.is_word[i]), -1)
        aside = _Aside(outline, token, first, last, before, after)
        if (
            not around[first]
            and (after < 0 or (aside.set_off_after and not set(around[last]) & set(around[after])))
            and (before >= 0 or (has_subject and not outline.cues.verb_second))
            and (kind := judge(aside))
            and (kind == APPOSITION or aside.example() or aside.is_clause())
            and not is_decisive(outline, aside.line)
            and not ADDRESS.search(aside.line)
        ):
            yield first, last + 1, kind


class _Aside:
    """A subtree under judgement, between the words `before` and `after` (-1 at the sentence's edge)."""

    def __init__(self, outline: Outline, token: int, first: int, last: int, before: int, after: int) -> None:
        self.outline, self.cues = outline, outline.cues
        self.token, self.head = token, outline.tokens[token].head
        self.first, self.last, self.before, self.after = first, last, before, after
        self.line = outline.line(first, last + 1)
        self.set_off = before < 0 or self._has_pause(before, first)
        self.set_off_after = after < 0 or self._has_pause(last, after)

    def _has_pause(self, left: int, right: int) -> bool:
        between = self.outline.tokens[left + 1 : right]
        return any(t.form in (",", ";") or (t.form[0] in DASHES and t.form != "-") for t in between)

    def is_clause(self) -> bool:
        """Whether it is made of whole clauses that the tree does not rank above their governor."""
        clause_of, tree = self.outline.clause_of, self.outline.tree
        first, last = clause_of[self.first], clause_of[self.last]
        if (self.before >= 0 and clause_of[self.before] == first) or (
            self.after >= 0 and clause_of[self.after] == last
        ):
            return False
        if min(first, clause_of[self.head]) < 0:
            return True
        head = tree.head(tree.lowest_covering([clause_of[self.token], clause_of[self.head]]))
        return not all(first <= clause <= last for clause in head)

    def in_scope(self) -> bool:
        """Whether a negation, a condition or a restriction may reach over it."""
        outline, governor = self.outline, self.head
        if outline.roles[governor] == "ccomp":
            governor = outline.tokens[governor].head
            if not self.cues.sources.opening(outline.folded[governor]):
                return True
        if outline.roles[governor] == "conj" and self.set_off:
            governor = outline.tokens[governor].head
        if governor < 0 or (outline.tokens[governor].head >= 0 and outline.roles[governor] != "parataxis"):
            return True
        preceding = outline.line(
            outline.document.sentences[outline.sentence_of[self.token]].start, self.first
        )
        return self.cues.negations.occur_in(preceding) or self.cues.conditions.occur_in(preceding)

    def relative(self) -> str:
        """Where every relative takes a comma, only one on a name is sure not to restrict."""
        pos = self.outline.tokens[self.head].pos
        loose = pos == "PROPN" or (self.cues.comma_marks_aside and pos in ("NOUN", "NUM"))
        complement = self.outline.dependents(self.token, "mark") and pos != "PROPN"
        return RELATIVE if loose and self.set_off and self.head < self.first and not complement else ""

    def adverbial(self) -> str:
        """A reason, a concession, a purpose, a time in a past event, or a participle's afterthought."""
        outline, cues, tokens = self.outline, self.cues, self.outline.tokens
        if self.in_scope() or self._completes() or cues.sources.occur_in(outline.folded[self.token]):
            return ""
        if self.before >= 0 and cues.correlates.opening(outline.folded[self.before]):
            return ""
        if self.head < self.token < max(outline.dependents(self.head, "conj"), default=0):
            return ""  # what follows may be its consequence
        verbs = [tokens[verb].features for verb in outline.verb_group(self.head)]
        past = any(verb.get("Tense") == "Past" for verb in verbs) and not outline.is_imperative(self.head)
        if cues.explanations.opening(self.line):
            free = not outline.is_imperative(self.head)
        elif cues.times.opening(self.line):
            free = past and (self.set_off or (self._is_saturated() and tokens[self.first].pos != "ADV"))
        elif cues.purposes.opening(self.line):
            free = past and self._has_object() and not cues.means.opening(fold(tokens[self.head].lemma))
        else:
            participle = tokens[self.token].features.get("VerbForm") in ("Part", "Ger", "Conv")
            bare = (
                participle
                and not outline.is_finite(self.token)
                and not outline.dependents(self.token, "mark")
            )
            free = self.set_off and (bare or tokens[self.token].relation == "advcl:relcl")
        return ADVERBIAL if free else self.example()

    def _has_object(self) -> bool:
        """Without a definite one, a purpose is the point: "voted to close it", "found a way to close it"."""
        outline = self.outline
        starts = [outline.extents[each][0] for each in outline.dependents(self.head, "obj")]
        follows = self.head + 1 in starts
        return (
            self._is_saturated()
            and follows
            and outline.tokens[self.head + 1].features.get("Definite") != "Ind"
        )

    def _is_saturated(self) -> bool:
        """Whether the governing verb has a complement of its own, and no measure that this completes."""
        outline = self.outline
        measured = self.before >= 0 and any(
            t.pos == "NUM" for t in outline.tokens[self.before - 1 : self.before]
        )
        return bool(outline.dependents(self.head, "obj", "obl")) and not measured

    def _completes(self) -> bool:
        """As in "It was because..." or "She was nine when..."."""
        outline = self.outline
        bare = not outline.dependents(self.head, "obj", "obl", "ccomp", "xcomp")
        return self.head < self.first and bare and not self.set_off

    def example(self) -> str:
        """As in "..., including three children"."""
        return RELATIVE if self.set_off and self.before >= 0 and self.cues.examples.opening(self.line) else ""

    def conjunct(self) -> str:
        """A last clause after "and" or a semicolon. One after "but" or "or" qualifies what precedes it."""
        outline = self.outline
        conjuncts = outline.dependents(self.head, "conj")
        joined = self.cues.additions.opening(self.line) and conjuncts == [self.token]
        joined = joined or (
            outline.folded[self.first - 1] == ";" and not self.cues.contrasts.opening(self.line)
        )
        predicate = outline.tokens[self.token].pos == "VERB" or outline.dependents(self.token, "cop")
        if not (joined and predicate) or self.head > self.first or self.in_scope():
            return ""
        if outline.dependents(self.head, "cc") or self.cues.sources.occur_in(outline.folded[self.token]):
            return ""
        if outline.is_imperative(self.head) or self._ends_list():
            return ""
        # "They met on Monday and agreed to close it" would be left with nothing to tell.
        tells_something = self.before != self.head and outline.dependents(
            self.head, "obj", "ccomp", "xcomp", "cop"
        )
        return CONJUNCT if tells_something or outline.dependents(self.token, *SUBJECTS) else ""

    def _ends_list(self) -> bool:
        """Whether its "and" is all that closes a list before it: "A, B and C"."""
        outline = self.outline
        start = outline.document.sentences[outline.sentence_of[self.token]].start
        members = [i for i in range(start, self.first) if outline.roles[i] in ("conj", "parataxis")]
        return bool(members) and not outline.dependents(members[-1], "cc")

    def apposition(self) -> str:
        """A description after a name. A name after a description says who is meant, and stays."""
        tokens = self.outline.tokens
        describes = tokens[self.head].pos == "PROPN" and tokens[self.token].pos == "NOUN"
        return APPOSITION if describes and self.set_off and self.head < self.first < self.last - 1 else ""


_JUDGES = {
    "acl": _Aside.relative,
    "advcl": _Aside.adverbial,
    "conj": _Aside.conjunct,
    "parataxis": _Aside.conjunct,
    "appos": _Aside.apposition,
    "nmod": _Aside.example,
    "obl": _Aside.example,
}

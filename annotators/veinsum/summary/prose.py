"""Writes some words of a text as prose, with its punctuation, capitals, quotation marks and paragraphs."""

import re
import unicodedata
from collections.abc import Container, Iterable
from itertools import pairwise
from typing import NamedTuple

from veinsum.core.spelling import INVISIBLE
from veinsum.summary.outline import DASHES, ENDINGS, Outline
from veinsum.summary.stand_ins import StandIn

GAP = "[…]"
_PAUSES = (",", ";", ":")
_SET_OFF = ("advcl", "acl", "appos", "ccomp", "parataxis", "conj", "vocative", "discourse")
_VISIBLE = str.maketrans("", "", INVISIBLE.replace("\u200d", ""))  # the joiner holds emoji together
_SPACE = re.compile(r"\s")


class Prose(NamedTuple):
    text: str
    tokens: list[int]
    """The kept words, and the punctuation that suits them."""
    sentences: dict[int, str]


def write_prose(
    outline: Outline,
    kept: list[bool],
    stand_ins: Iterable[StandIn],
    mark_gaps: bool,
    cut_lists: Container[int] = (),
) -> Prose:
    """`cut_lists` has the last kept sentence of each list that has lost items, which is always marked."""
    writer = _Writer(outline, {stand_in.start: stand_in for stand_in in stand_ins}, mark_gaps)
    chosen = [[word for word in words if kept[word]] for words in outline.words]
    for sentence, words in enumerate(chosen):
        if words:
            writer.sentence(sentence, words)
            writer.finish(sentence, words[-1], is_followed=any(chosen[sentence + 1 : sentence + 2]))
            if sentence in cut_lists:
                writer.enclose(())
                writer.gap(always=True)
    writer.enclose(())
    texts = [
        unicodedata.normalize("NFC", "".join(writer.parts[start:stop]).translate(_VISIBLE))
        for start, stop in pairwise([*writer.starts.values(), len(writer.parts)])
    ]
    sentences = {sentence: text.strip() for sentence, text in zip(writer.starts, texts, strict=True)}
    return Prose("".join(texts), sorted(writer.used), sentences)


class _Writer:
    def __init__(self, outline: Outline, stand_ins: dict[int, StandIn], mark_gaps: bool) -> None:
        self.outline, self.tokens, self.text = outline, outline.tokens, outline.document.text
        self.stand_ins, self.mark_gaps = stand_ins, mark_gaps
        self.parts: list[str] = []
        self.starts: dict[int, int] = {}
        """The first part of each sentence."""
        self.used: set[int] = set()
        self.open: tuple[int, ...] = ()
        self.last_sentence = self.last_token = self.replaced_until = -1
        self.space = ""
        self.capital = False

    def sentence(self, sentence: int, chosen: list[int]) -> None:
        outline, words = self.outline, self.outline.words[sentence]
        span, previous = outline.document.sentences[sentence], self.last_sentence
        if previous >= 0:
            same_paragraph = outline.paragraph_of[previous] == outline.paragraph_of[sentence]
            runs_on = previous == sentence - 1 and same_paragraph
            self.enclose(self.open[: self._shared_depth(self.last_token, words[0])] if runs_on else ())
            if previous < sentence - 1:
                self.gap()
            self.space = " " if same_paragraph else "\n\n"
        self.last_sentence, self.starts[sentence] = sentence, len(self.parts)

        for token in range(span.start, words[0]):
            if self.tokens[token].form[0] in DASHES or chosen[0] == words[0]:
                self.token(token)
        if chosen[0] > words[0]:
            self.gap()
        is_item = outline.kinds[sentence] == "item" and outline.opens_paragraph(sentence)
        self.capital = (
            chosen[0] > words[0]
            or (previous < sentence - 1 and not is_item)
            or self.tokens[words[0]].form[0].isupper()
        )
        self.token(chosen[0])
        for left, right in pairwise(chosen):
            if right > left + 1 and any(outline.is_word[left + 1 : right]):
                self.cut(left, right)
            else:
                for token in range(left + 1, right):
                    self.token(token)
            self.token(right)

    def finish(self, sentence: int, last: int, is_followed: bool) -> None:
        outline, words = self.outline, self.outline.words[sentence]
        ending = outline.ending(sentence)
        is_last_item = (
            outline.kinds[sentence] == "item" and not is_followed and not outline.is_question(sentence)
        )
        if last == words[-1] and ending.strip(DASHES + ",·" + ";" * is_last_item):
            for token in range(last + 1, outline.document.sentences[sentence].stop):
                self.token(token)
            return
        if last < words[-1]:
            self.enclose(())
        if outline.kinds[sentence] != "heading" and not self.parts[-1].endswith(tuple(ENDINGS)):
            self.parts.append("?" if "?" in ending and last >= outline.roots[sentence] else ".")
        if last < words[-1] and self._is_gap(last, words[-1] + 1):
            self.gap()

    def cut(self, left: int, right: int) -> None:
        """Join two words across a cut, with a pause only where what remains calls for one."""
        outline = self.outline
        cut = [word for word in range(left + 1, right) if outline.is_word[word]]
        before, after = range(left + 1, cut[0]), range(cut[-1] + 1, right)
        if all(len(outline.enclosures.around[word]) > self._shared_depth(left, right) for word in cut):
            shared = self._shared_depth(left, right)
            outside = [t for t in (*before, *after) if len(outline.enclosures.around[t]) <= shared]
            for token in outside:
                self.token(token, after_cut=token > cut[0])
        elif (pause := self._pause(left, right, before, after)) >= 0:
            self.enclose(self.open[: self._shared_depth(left, right)])
            self.parts.append(self.tokens[pause].form)
        if self._is_gap(left, right):
            self.enclose(self.open[: self._shared_depth(left, right)])
            self.gap()
        self.space = " " if _SPACE.search(self.text, self.tokens[left].end, self.tokens[right].begin) else ""

    def _shared_depth(self, left: int, right: int) -> int:
        around = self.outline.enclosures.around
        return sum(a == b for a, b in zip(around[left], around[right], strict=False))

    def _is_gap(self, left: int, right: int) -> bool:
        return any(token.form.isalpha() for token in self.tokens[left + 1 : right])

    def _pause(self, left: int, right: int, before: range, after: range) -> int:
        """The comma or colon to keep: one that ends a phrase still there, or begins the next."""
        outline, tokens = self.outline, self.tokens
        closing = next((token for token in after if tokens[token].form in _PAUSES), -1)
        if closing < 0 or tokens[closing].form != "," or not tokens[left].relation:
            return closing
        begins_aside = self._edge_role(right, 0) in _SET_OFF
        if begins_aside or self._ends_aside(left, after.start - 1):
            return closing
        two_nouns = tokens[left].pos in ("PROPN", "NOUN", "NUM") and tokens[right].pos in (
            "PROPN",
            "PRON",
            "DET",
        )
        fronted = self._edge_role(left, 1) in ("obl", "advmod", *_SET_OFF) and not outline.is_finite(right)
        paused = any(tokens[token].form == "," for token in before)
        return closing if outline.cues.comma_marks_aside and (two_nouns or (fronted and paused)) else -1

    def _edge_role(self, word: int, edge: int) -> str:
        """The role of the largest phrase that begins (edge 0) or ends (edge 1) with a word."""
        extents, node = self.outline.extents, word
        if extents[node][edge] != word:
            return ""
        while (head := self.tokens[node].head) >= 0 and extents[head][edge] == word:
            node = head
        return self.outline.roles[node]

    def _ends_aside(self, left: int, last_cut: int) -> bool:
        """Whether the cut was the tail of a clause or opening phrase that a comma closes."""
        extents, node = self.outline.extents, last_cut
        while node >= 0 and extents[node][1] == last_cut:
            role, first = self.outline.roles[node], extents[node][0]
            fronted = role == "obl" and self.tokens[node].head > node and self.outline.cues.comma_marks_aside
            if first <= left and (
                fronted or role in ("advcl", "acl", "appos", "ccomp", "parataxis", "csubj")
            ):
                return True
            node = self.tokens[node].head
        return False

    def gap(self, always: bool = False) -> None:
        if (self.mark_gaps or always) and self.parts and self.parts[-1] != GAP:
            self.parts += [self.space or " ", GAP]
            self.space = " "

    def token(self, index: int, after_cut: bool = False) -> None:
        outline, token = self.outline, self.tokens[index]
        # Empty brackets enclose no word that would open them, as in "getClass()".
        is_empty_pair = "()" in self.text[max(token.begin - 1, 0) : token.end + 1] and token.form in "()"
        if (index in outline.enclosures.marks and not is_empty_pair) or index in outline.unspoken:
            return
        self.used.add(index)
        if index < self.replaced_until:
            self.last_token = index
            return
        words = self.text[token.begin : token.end]
        if stand_in := self.stand_ins.get(index):
            words, self.replaced_until = stand_in.words, stand_in.stop
        if self.capital and outline.is_word[index]:
            self.capital = False
            words = words[0].upper() + words[1:] if words.split()[0].islower() else words
        if not self.space and self.parts:
            since = self.tokens[index - 1 if after_cut else self.last_token].end
            spaced = _SPACE.search(self.text, since, token.begin) and token.form not in (*_PAUSES, ".")
            self.space = " " if spaced else ""
        self.enclose(outline.enclosures.around[index])
        self.parts += [self.space, " ".join(words.split())]
        self.space, self.last_token = "", index

    def enclose(self, wanted: tuple[int, ...]) -> None:
        """Close and open quotation marks and brackets until just the wanted ones are open."""
        enclosures = self.outline.enclosures
        while self.open != wanted[: len(self.open)]:
            closed = enclosures.all[self.open[-1]]
            self.parts.append(closed.closing)
            if closed.stop == self.last_token + 1 and closed.stop in enclosures.marks:
                self.used.add(closed.stop)
            self.open = self.open[:-1]
        for number in wanted[len(self.open) :]:
            self.space += enclosures.all[number].opening
            if enclosures.all[number].start - 1 in enclosures.marks:
                self.used.add(enclosures.all[number].start - 1)
        self.open = wanted

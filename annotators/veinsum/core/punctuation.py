"""Punctuation in any language: what the ends of a line show, and which marks make a pair."""

import re
from dataclasses import dataclass
from itertools import groupby

from veinsum.core.document import Document
from veinsum.core.resources import languages
from veinsum.core.structure import BULLETS

BRACKETS = {"(": ")", "[": "]", "{": "}"}
DOUBLE_QUOTES = frozenset('"“”„«»')
SINGLE_QUOTES = frozenset("'‘’‚‹›")
MARKS = frozenset({*BRACKETS, *BRACKETS.values(), *DOUBLE_QUOTES, *SINGLE_QUOTES})
_LONGEST_QUOTATION = 400
"""Tokens that an unclosed quotation may run on for, over paragraph ends, to meet its closing mark."""
_CLOSERS = "\"'”“’‘»«›‹)]*_ "
_ITEM = re.compile(
    r"(?:[-*+]|\(?(?:\d{1,2}[a-zа-яα-ω]?|([a-zа-я])\1?|[α-ω]{1,2}|[ivx]{2,4})\)|\d{1,2}\.|\[\d{1,3}\])\s"
    rf"|[{BULLETS}]"
)


def is_closed(line: str) -> bool:
    """Whether the line ends as a sentence does."""
    return line.rstrip(_CLOSERS).endswith((".", "!", "?", "…", ";", "\u037e"))


def ends_with_pause(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith((",", ":", "-", "–", "—", "·"))


def starts_item(line: str) -> bool:
    """Whether the line begins with a list's bullet, number or letter."""
    return _ITEM.match(line) is not None


def is_prose(cell: str) -> bool:
    """Whether a table's cell holds a sentence, and not a label or some figures."""
    words = sum(word.strip(_CLOSERS + ".,;:!?(„").isalpha() for word in cell[:400].split())
    return words >= (4 if is_closed(cell) else 12)


@dataclass(slots=True)
class Enclosure:
    """The tokens `start` to `stop` between two marks. A mark that the text leaves out is supplied."""

    start: int
    stop: int
    opening: str
    closing: str

    @property
    def is_quotation(self) -> bool:
        return self.opening not in BRACKETS


class Enclosures:
    """A document's quotations and brackets."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._pairs = [*languages()[document.language].quotes, '""', "“”", "«»", "„“"]
        self._unclosed: Enclosure | None = None
        self.all: list[Enclosure] = []
        self.marks: set[int] = set()
        """The tokens that open or close an enclosure, and brackets that have no partner."""
        placed = zip(document.paragraphs_of(document.sentences), document.sentences, strict=True)
        for _, group in groupby(placed, key=lambda pair: pair[0]):
            sentences = [sentence for _, sentence in group]
            self._pair_up(range(sentences[0].start, sentences[-1].stop))
        self.all.sort(key=lambda enclosure: (enclosure.start, -enclosure.stop))
        self.around: list[tuple[int, ...]] = [()] * len(document.tokens)
        """For each token, the enclosures that hold it, the outermost first."""
        for number, enclosure in enumerate(self.all):
            if enclosure.start < enclosure.stop:
                stack = (*self.around[enclosure.start], number)
                self.around[enclosure.start : enclosure.stop] = [stack] * (enclosure.stop - enclosure.start)

    def quotation_at(self, token: int) -> int:
        """The outermost quotation that holds a token, or -1."""
        return next((number for number in self.around[token] if self.all[number].is_quotation), -1)

    def _pair_up(self, paragraph: range) -> None:
        tokens = self._document.tokens
        opened: list[int] = []
        quoted = False
        for index in (index for index in paragraph if tokens[index].form in MARKS):
            form = tokens[index].form
            partner = self._partner(form, opened)
            if form in BRACKETS or (form not in BRACKETS.values() and self._opens(index, partner >= 0)):
                if len(opened) < 8:
                    opened.append(index)
            elif partner >= 0:
                self.marks.update(
                    each for each in opened[partner + 1 :] if tokens[each].form not in SINGLE_QUOTES
                )
                self.all.append(Enclosure(opened[partner] + 1, index, tokens[opened[partner]].form, form))
                self.marks.update((opened[partner], index))
                del opened[partner:]
            elif form in DOUBLE_QUOTES and not quoted and not tokens[index - 1].form.isdigit():
                self._close_stray(index, paragraph)
            elif form not in SINGLE_QUOTES:
                self.marks.add(index)
            if form in DOUBLE_QUOTES:
                quoted, self._unclosed = True, None
        for index in (index for index in opened if tokens[index].form not in SINGLE_QUOTES):
            self.marks.add(index)
            if (form := tokens[index].form) in DOUBLE_QUOTES and self._unclosed is None:
                closing = next((pair[1] for pair in self._pairs if pair[0] == form), form)
                self._unclosed = Enclosure(index + 1, paragraph.stop, form, closing)
                self.all.append(self._unclosed)

    def _partner(self, form: str, opened: list[int]) -> int:
        """The place among the open marks of the one that this mark would close, or -1."""
        for place in reversed(range(len(opened))):
            other = self._document.tokens[opened[place]].form
            if (
                BRACKETS.get(other) == form
                or {form, other} <= DOUBLE_QUOTES
                or {form, other} <= SINGLE_QUOTES
            ):
                return place
        return -1

    def _opens(self, index: int, has_partner: bool) -> bool:
        """The same mark opens in one language and closes in another, so go by the spaces around it."""
        text, token = self._document.text, self._document.tokens[index]
        before, after = text[max(token.begin - 1, 0) : token.begin], text[token.end : token.end + 1]
        loose_before = not before.strip() or before in "([—–"
        if loose_before and after.strip() and after not in ",;:)":
            return token.form != "’"
        return not has_partner and token.form in DOUBLE_QUOTES and (loose_before or after.isalnum())

    def _close_stray(self, index: int, paragraph: range) -> None:
        self.marks.add(index)
        form = self._document.tokens[index].form
        if self._unclosed and index - self._unclosed.start < _LONGEST_QUOTATION:
            self._unclosed.stop, self._unclosed.closing = index, form
        else:
            opening = next((pair[0] for pair in self._pairs if pair[1] == form), form)
            self.all.append(Enclosure(paragraph.start, index, opening, form))

"""Citations by number, "[2]", "(2)" or "²", told apart from intervals, equations, lists and powers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from veinsum.citations.markers import AUTHOR_YEAR, BRACKETED, NUMBERS, PARENTHESISED, RAISED, SUPERSCRIPT

_ON_THE_LINE = str.maketrans(RAISED + "˒⸴’⁻−–", "0123456789,,,---", "[]() ")
_CONTEXT = 40
_INTERVAL = re.compile(
    r"(?:\b(?:intervals?|range[sd]?|bounds|vectors?|matrix|array|coordinates|points?|CI|IQR)(?: of| is)?"
    r"|[=∈⊂⊆×<>≤≥→]|(?<![\w.-])[^\W\d_aA] in) ?$"
)
_INDEXED = re.compile(r"(?<![\w.-])[a-zα-ω]$")
_NUMBERED_THING = re.compile(
    r"(?i:\b(?:eq(?:uation|n)?s?|formulas?e?|expressions?|inequalit(?:y|ies)|examples?|steps?|fig(?:ure)?s?"
    r"|tables?|sections?|theorems?|lemmas?|items?))\.? ?(?:\(\d+\)(?:,| and| or| to|, and) )*$"
)
_ATTACHED = re.compile(r"(?:\d|(?<![\w-])[^\W\d]{1,2}|[=±]|% )$")
_OPENS_ITEM = re.compile(r"(?:^|[:;.,]|\b(?:and|or|either|both|to|that|whether|are|were|is|was|by)) ?$")
_BASE = re.compile(
    r"(?:(?<![\w.,-])\d+|(?<![^\W\d])(?<!-)(?:[^\W\d_]|[kcmµμnd]m|ft|mi|sec|sin|cos|tan|[Cc]hi)) ?$"
)
_DATE = re.compile(r"\b(?:1[6-9]|20)\d\d$")


@dataclass(frozen=True)
class NumberedMarker:
    begin: int
    end: int
    numbers: frozenset[int]


@dataclass(frozen=True)
class NumberedStyle:
    """How a paper cites by number. Each paper keeps to one style."""

    style: re.Pattern[str] = BRACKETED
    highest: int = 999

    @classmethod
    def of(cls, paragraphs: Sequence[str], highest: int) -> NumberedStyle:
        """The style that cites most works. Brackets seldom mean anything else, so they win a close call."""

        def works(style: re.Pattern[str]) -> int:
            markers = (each for text in paragraphs for each in cls(style, highest).markers(text))
            return len({number for marker in markers for number in marker.numbers})

        named = {each[0] for text in paragraphs for each in AUTHOR_YEAR.finditer(text) if _is_cited(each)}
        counts = {BRACKETED: max(2 * works(BRACKETED), len(named))}
        counts |= {style: works(style) for style in (SUPERSCRIPT, PARENTHESISED)}
        return cls(max(counts, key=counts.__getitem__), highest)

    def markers(self, text: str) -> Iterator[NumberedMarker]:
        found = list(self.style.finditer(text))
        items = _list_items(found) if self.style is PARENTHESISED else []
        for each in found:
            numbers = _numbers(each[0])
            # A long run in brackets is a citation even where the list was read only in part.
            is_run = self.style is BRACKETED and len(numbers) > 2
            in_list = numbers and numbers[0 if is_run else -1] <= self.highest
            if in_list and each not in items and not self._is_mathematics(each, numbers):
                yield NumberedMarker(*each.span(), frozenset(numbers))

    def _is_mathematics(self, found: re.Match[str], numbers: list[int]) -> bool:
        before, after = _before(found), found.string[found.end() : found.end() + 1]
        if self.style is SUPERSCRIPT:
            is_power = len(numbers) == 1 and _BASE.search(before) and not _DATE.search(before)
            is_isotope = after.isalpha() and not before[-1:].isalpha()
            return bool(is_power or is_isotope or not before)
        if (len(numbers) == 2 and _INTERVAL.search(before)) or _INDEXED.search(before):
            return True
        return self.style is PARENTHESISED and bool(
            _NUMBERED_THING.search(before) or _ATTACHED.search(before) or not before
        )


def _before(found: re.Match[str]) -> str:
    return found.string[max(found.start() - _CONTEXT, 0) : found.start()]


def _is_cited(found: re.Match[str]) -> bool:
    """A name and a year may also be a date, as in "May 2003", unless brackets mark them."""
    return "(" in found[0] or found.string.startswith((")", ";"), found.end())


def _numbers(marker: str) -> list[int]:
    """The works that a marker names, in order. None if it counts from 0 or down, as no citation does."""
    listed = re.search(NUMBERS, marker.translate(_ON_THE_LINE).replace("--", "-"))
    numbers: set[int] = set()
    for first, last in re.findall(r"(\d+)(?:-(\d+))?", listed[0] if listed else ""):
        if first.startswith("0") or int(last or first) < int(first):
            return []
        numbers.update(range(int(first), int(last or first) + 1))
    return sorted(numbers)


def _list_items(found: Sequence[re.Match[str]]) -> list[re.Match[str]]:
    """The "(1)", "(2)" of a list in running text: they count up from 1, and words follow each."""
    lists: list[list[re.Match[str]]] = []
    items = []
    for each in found:
        if not re.match(r" ?[\w“\"‘]", each.string[each.end() : each.end() + 2]):
            continue
        if each[0] == "(1)":
            lists.append([each])
        elif lists and each[0] == f"({len(lists[-1]) + 1})":
            lists[-1].append(each)
        if re.search(r"[:;] ?(?:and |or )?$", _before(each)):
            items.append(each)
    for run in lists:
        if len(run) > 1 and any(_OPENS_ITEM.search(_before(each)) for each in run):
            items += run
    return items

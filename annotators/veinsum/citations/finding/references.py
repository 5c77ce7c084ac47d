"""Finds a work in another paper's list of references, and then the markers that point to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from veinsum.citations.finding.authors import Authors
from veinsum.citations.finding.numbering import NumberedStyle
from veinsum.citations.markers import AUTHOR_YEAR, YEAR
from veinsum.core.errors import VeinsumError
from veinsum.core.spelling import fold

_LABEL = re.compile(r"\s*(?:[-*•] )?(?:\[([\w+]{1,8})\]|\(?(\d{1,3})(?:[.)] ?| )(?=\D))?")
_NEXT_ENTRY = re.compile(
    r"(?<=\S)\s+(?=\[\d{1,3}\] )|(?<=[.\d)])\s*\n\s*(?=\d{1,3}[.)] \D)"
    rf"|(?<=[\w)]{{2}}\.)\s*\n\s*(?=[^\W\d]\D{{3,200}}?[.,] \(?{YEAR}\)?[.:,] \w)"
    rf"|(?<=[\d.])\s*\n\s*(?=[^\W\d][^\d\n.]{{2,200}}? [A-Z]{{1,3}}(?:,? et al\.?)? \({YEAR}\) \w)"
)
_SAME_TITLE = 0.9
_UNMISTAKABLE_TITLE = 50
"""In letters. A shorter title may be a part of another one, so punctuation must set it off."""


@dataclass(frozen=True)
class Work:
    """An entry in a list of references, or a user's words for one."""

    authors: Authors
    year: str
    label: str = ""

    @classmethod
    def parse(cls, cited_as: str) -> Work:
        year = re.search(YEAR, cited_as)
        if not year or not (authors := Authors.of_marker(cited_as[: year.start()])).names:
            raise VeinsumError(
                f"--cited-as '{cited_as}': no author and year; write it as 'Chieu and Ng, 2002'"
            )
        return cls(authors, year[0])


@dataclass(frozen=True)
class Reference:
    """How one paper refers to a work."""

    work: Work
    numbering: NumberedStyle = field(default_factory=NumberedStyle)
    rivals: tuple[Work, ...] = ()
    """The paper's other references of the same year, which a marker may fit better."""
    cited_as: Work | None = None

    def markers(self, text: str) -> list[tuple[int, int]]:
        found = [marker.span() for marker in AUTHOR_YEAR.finditer(text) if self._is_meant(marker)]
        if (label := self.work.label).isdecimal():
            found += [
                (each.begin, each.end) for each in self.numbering.markers(text) if int(label) in each.numbers
            ]
        elif label:
            key = rf"(?<=[\[, ]){re.escape(label)}(?=(?:,[\w+, ]{{0,80}})?\])"
            found += [marker.span() for marker in re.finditer(key, text)]
        return sorted(found)

    def _is_meant(self, marker: re.Match[str]) -> bool:
        years = _years(marker["years"])
        given = self.cited_as
        if given and given.year in years and any(map(given.authors.fit, _readings(marker))):
            return True
        for authors in _readings(marker) if self.work.year in years else ():
            ours, best = self.work.authors.fit(authors), [each.authors.fit(authors) for each in self.rivals]
            if ours or any(best):
                return ours >= max(best, default=0)
        return False


def _years(listed: str) -> list[str]:
    """The second of "2003a, b" is 2003b."""
    years: list[str] = []
    for year in re.findall(r"\w+", listed):
        years.append(year if year[0].isdigit() else years[-1][:4] + year)
    return years


def _readings(marker: re.Match[str]) -> Iterator[Authors]:
    """The marker may have taken in words before the authors, as in "Recently, Bean and Riloff"."""
    authors = Authors.of_marker(marker["authors"])
    for skipped in range(1 + marker["authors"].count(",")):
        if len(names := authors.names[skipped:]) > (not authors.has_others and skipped > 0):
            yield replace(authors, names=names)


class Bibliography:
    """A paper's list of references, with the paragraphs whose markers point into it."""

    def __init__(self, paragraphs: Sequence[str], body: Sequence[str] = ()) -> None:
        self._entries = [" ".join(entry.split()) for text in paragraphs for entry in _NEXT_ENTRY.split(text)]
        self._works = [_read_entry(entry, place) for place, entry in enumerate(self._entries, 1)]
        self._letters = [_letters(entry[:1500]) for entry in self._entries]
        numbers = [int(work.label) for work in self._works if work.label.isdecimal()]
        self._numbering = NumberedStyle.of(body, max(numbers, default=0))

    def find(self, title: str, cited_as: Work | None = None) -> Reference | None:
        """The entry that has the work's title, or else its authors and year."""
        found = self._by_title(title) or (cited_as and self._by_authors(cited_as))
        if not found:
            return Reference(cited_as) if cited_as else None
        index, work = found
        rivals = (each for at, each in enumerate(self._works) if at != index and each.year == work.year)
        return Reference(work, self._numbering, tuple(rivals), cited_as)

    def _by_title(self, title: str) -> tuple[int, Work] | None:
        wanted = _letters(title)[0][:300]
        pieces = [wanted[at : at + 6] for at in range(0, len(wanted), 6)]
        matches = [
            (*match, index)
            for index, (letters, places) in enumerate(self._letters)
            if 2 * sum(piece in letters for piece in pieces) > len(pieces)
            and (match := _match_title(self._entries[index], letters, places, wanted))
        ]
        if not matches:
            return None
        _, start, index = max(matches, key=lambda match: match[0])
        return index, _read_entry(self._entries[index], index + 1, start)

    def _by_authors(self, wanted: Work) -> tuple[int, Work] | None:
        """The user may name the first author alone."""
        fits = [
            (
                work.authors.fit(wanted.authors)
                or work.authors.fit(replace(wanted.authors, has_others=True)) / 3
            )
            * (work.year == wanted.year)
            for work in self._works
        ]
        return (index := fits.index(max(fits)), self._works[index]) if any(fits) else None


def _read_entry(entry: str, position: int, title_start: int | None = None) -> Work:
    """An entry with no label has its position, since Markdown and Word number their lists unseen."""
    label = _LABEL.match(entry)
    assert label
    rest = entry[label.end() :]
    if title_start is None:
        ends = re.search(r"[“\"]|(?<=\w\w)[.:] |(?<= [A-Z])\. (?=\S+ [a-z]{2})(?!\S+ and )|$", rest)
        title_start = label.end() + (ends.start() if ends else 0)
    front = entry[label.end() : title_start]
    years = re.findall(YEAR, front) or re.findall(rf"(?<![\d:–/-]){YEAR}(?![–-]\d|\.\d)", rest)
    authors = Authors.of_entry(re.split(rf"\(?{YEAR}", front)[0])
    return Work(authors, years[0] if years else "", label[1] or label[2] or str(position))


def _letters(text: str) -> tuple[str, list[int]]:
    """A text's letters and digits, with their offsets, so that case, hyphens and spacing do not matter."""
    places = [at for at, letter in enumerate(text) if letter.isalnum() and fold(letter)]
    return "".join(fold(text[at])[0] for at in places), places


def _match_title(entry: str, letters: str, places: list[int], wanted: str) -> tuple[float, int] | None:
    """How well an entry has a title, and where that begins. A few letters may be wrong."""
    anchor = SequenceMatcher(None, letters, wanted, autojunk=False).find_longest_match()
    start = max(anchor.a - anchor.b, 0)
    stretch = letters[start : start + len(wanted)]
    likeness = SequenceMatcher(None, stretch, wanted, autojunk=False).ratio()
    begin, end = places[start], places[start + len(stretch) - 1] + 1
    is_set_off = not re.search(r"[a-z] ?$", entry[:begin]) and not re.match(r"[ -]?[^\W\d]", entry[end:])
    if likeness < _SAME_TITLE or (not is_set_off and likeness == 1 and len(wanted) < _UNMISTAKABLE_TITLE):
        return None
    return (likeness + is_set_off / 100, begin) if is_set_off or len(wanted) > 20 else None

"""Finds a work in another paper's list of references, and then the markers that point to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from veinsum.citations.markers import MARKER, YEAR, names_and_numbers
from veinsum.core.errors import VeinsumError
from veinsum.core.spelling import fold

_LABEL = re.compile(r"\s*(?:\[([\w+]{1,8})\]|(\d{1,3})[.)] )")
_NEXT_ENTRY = re.compile(
    r"(?<=\S)\s+(?=\[\d{1,3}\] )|(?<=[.\d)])\s*\n\s*(?=\d{1,3}[.)] \D)"
    rf"|(?<=[\w)]{{2}}\.)\s*\n\s*(?=[^\W\d]\D{{3,200}}?[.,] \(?{YEAR}\)?[.:,] \w)"
)
_COAUTHORS = re.compile(r"\band\b|&|\bet\.? ?al\b|;")
_SAME_TITLE = 0.9


@dataclass(frozen=True)
class Reference:
    """How one paper refers to a work."""

    authors: str
    year: str
    label: str = ""

    @classmethod
    def parse(cls, cited_as: str) -> "Reference":
        year = re.search(YEAR, cited_as)
        if not year or not names_and_numbers(cited_as[: year.start()]):
            raise VeinsumError(
                f"--cited-as '{cited_as}': no author and year; write it as 'Chieu and Ng, 2002'"
            )
        return cls(cited_as[: year.start()], year[0])

    def markers(self, text: str) -> list[tuple[int, int]]:
        found = [marker.span() for marker in MARKER.finditer(text) if self._is_meant(marker)]
        if self.label and not self.label.isdigit():
            key = rf"(?<=[\[, ]){re.escape(self.label)}(?=[\w+, ]{{0,80}}\])"
            found += [marker.span() for marker in re.finditer(key, text)]
        return found

    def _is_meant(self, marker: re.Match[str]) -> bool:
        if marker["numbers"]:
            ranges = re.findall(r"(\d+)(?: ?[–-] ?(\d+))?", marker["numbers"])
            return self.label.isdigit() and any(int(a) <= int(self.label) <= int(b or a) for a, b in ranges)
        return self.year in re.findall(YEAR, marker["years"]) and self._has_authors(marker["authors"])

    def _has_authors(self, authors: str) -> bool:
        """The marker may have taken in a word that opens the sentence, as in "Recently, Bean and Riloff"."""
        first = names_and_numbers(re.split(r",|;|&|\band\b", self.authors)[0])
        for names in (authors, authors.partition(", ")[2]):
            words = names_and_numbers(names)
            if words and words[0] in first and set(words) <= set(names_and_numbers(self.authors)):
                alone = not _COAUTHORS.search(self.authors) and self.authors.count(",") < 3
                return bool(_COAUTHORS.search(names)) != alone
        return False


def find_reference(paragraphs: Sequence[str], title: str, cited_as: Reference | None) -> Reference | None:
    """The entry of a list that has the work's title, or else its authors and year."""
    entries = [" ".join(entry.split()) for paragraph in paragraphs for entry in _NEXT_ENTRY.split(paragraph)]
    for position, entry in enumerate(entries, 1):
        if start := _title_start(entry, title):
            return _read_entry(entry, position, start)
    if cited_as:
        for position, entry in enumerate(entries, 1):
            found = _read_entry(entry, position, len(entry))
            names, wanted = names_and_numbers(found.authors), names_and_numbers(cited_as.authors)
            if found.year == cited_as.year and wanted[0] in names[:3] and set(wanted) <= set(names):
                return Reference(cited_as.authors, cited_as.year, found.label)
    return cited_as


def _read_entry(entry: str, position: int, title_start: int) -> Reference:
    """An entry with no label has its position, since Markdown and Word number their lists unseen."""
    label, year = _LABEL.match(entry), re.search(YEAR, entry[:title_start]) or re.search(YEAR, entry)
    authors = entry[label.end() if label else 0 : min(title_start, year.start() if year else title_start)]
    return Reference(authors, year[0] if year else "", (label[1] or label[2]) if label else str(position))


def _title_start(entry: str, title: str) -> int:
    """Where the title begins, or 0. Case, hyphens, spacing and a few wrong letters do not matter."""
    places = [at for at, letter in enumerate(entry[:1000]) if letter.isalpha()]
    letters, wanted = "".join(fold(entry[at])[:1] for at in places), re.sub(r"[\W\d_]", "", fold(title))[:300]
    anchor = SequenceMatcher(None, letters, wanted, autojunk=False).find_longest_match()
    start = max(anchor.a - anchor.b, 0)
    stretch = letters[start : start + len(wanted)]
    if not anchor.size or SequenceMatcher(None, stretch, wanted, autojunk=False).ratio() < _SAME_TITLE:
        return 0
    return places[start]

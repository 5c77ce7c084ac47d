"""Discourse markers with their nuclearity patterns: markers_type.xml (D5.1 Table 5)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from lxml import etree

from veinsum.core.document import Document, Marker, Span, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import find_resource
from veinsum.core.spelling import clean_word
from veinsum.storage.xml import parse_xml

FILE_NAME = "markers_type.xml"
KINDS = ("int", "ext")

# The underscore is the marker's place among its two arguments.
BETWEEN = ("N_N", "N_S", "S_N")
BEFORE = ("_NN", "_NS", "_SN")
AFTER = ("NN_", "NS_", "SN_")
PATTERNS = (*BETWEEN, *BEFORE, *AFTER)


def nuclearity(pattern: str) -> str:
    """The tree node that a pattern asks for: S_N for `S_N`, `_SN` and `SN_`."""
    return "_".join(pattern.replace("_", ""))


def lemma_key(word: str) -> str:
    """Diacritics stay, since they alone tell Romanian `că` from `ca` and Greek `ή` from `η`."""
    return clean_word(word).lower()


@dataclass(frozen=True)
class MarkerType:
    lemmas: tuple[str, ...]
    cases: Mapping[str, int] = field(default_factory=dict)
    """How often each pattern was seen."""
    kind: str = "int"
    """The paper's TYPE: int links clauses of one sentence, ext links sentences."""
    connect: str = ""
    """The marker that this one pairs with, as `on the one hand` does with `on the other`."""

    @property
    def text(self) -> str:
        return " ".join(self.lemmas)

    @property
    def key(self) -> tuple[tuple[str, ...], str]:
        """Two entries with one key are duplicates."""
        return tuple(map(lemma_key, self.lemmas)), self.kind

    def check(self) -> None:
        if not self.lemmas or not all(lemma.strip() for lemma in self.lemmas):
            raise VeinsumError("the marker is empty; give the lemma of each of its words")
        if not all(map(str.isprintable, (self.text, self.connect))):
            raise VeinsumError(f"the marker {self.text!r} holds a control character; remove it")
        if self.kind not in KINDS:
            raise VeinsumError(f"'{self.text}' has the type '{self.kind}'; choose from: {', '.join(KINDS)}")
        if not self.cases:
            raise VeinsumError(f"'{self.text}' has no pattern; add one of: {', '.join(PATTERNS)}")
        for pattern, count in self.cases.items():
            if pattern not in PATTERNS:
                raise VeinsumError(
                    f"'{self.text}' has the bad pattern '{pattern}'; choose from: {', '.join(PATTERNS)}"
                )
            if count < 1:
                raise VeinsumError(f"'{self.text}' has no cases of {pattern}; give a whole number from 1 up")


class LemmaPhrases:
    """Sequences of lemmas, to be found in a text by lemma or by form."""

    def __init__(self, phrases: Iterable[tuple[str, ...]] = ()) -> None:
        self._by_first_word: dict[str, list[tuple[str, ...]]] = {}
        self._longest_by_last_word: dict[str, int] = {}
        for phrase in phrases:
            self.add(phrase)

    def add(self, phrase: tuple[str, ...]) -> None:
        self._by_first_word.setdefault(phrase[0], []).append(phrase)
        self._longest_by_last_word[phrase[-1]] = max(
            len(phrase), self._longest_by_last_word.get(phrase[-1], 0)
        )

    def longest_ending_in(self, token: Token) -> int:
        lemma, form = _spellings(token)
        return max(self._longest_by_last_word.get(lemma, 0), self._longest_by_last_word.get(form, 0))

    def at(self, tokens: Sequence[Token], start: int, stop: int) -> tuple[str, ...]:
        """The longest phrase that begins at `start` and ends by `stop`."""
        best: tuple[str, ...] = ()
        for first in _spellings(tokens[start]):
            for phrase in self._by_first_word.get(first, ()):
                if len(best) < len(phrase) <= stop - start and all(
                    word in _spellings(tokens[index]) for index, word in enumerate(phrase[1:], start + 1)
                ):
                    best = phrase
        return best

    def occurrences(
        self, tokens: Sequence[Token], start: int, stop: int
    ) -> Iterator[tuple[Span, tuple[str, ...]]]:
        while start < stop:
            if phrase := self.at(tokens, start, stop):
                yield Span(start, start + len(phrase)), phrase
            start += len(phrase) or 1


class MarkerTypes:
    """A checked list of markers, in the order in which they were added."""

    def __init__(self, entries: Iterable[MarkerType] = ()) -> None:
        self._entries: dict[tuple[tuple[str, ...], str], MarkerType] = {}
        self._phrases = LemmaPhrases()
        for entry in entries:
            self.add(entry)

    def __iter__(self) -> Iterator[MarkerType]:
        return iter(self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, entry: MarkerType) -> None:
        entry.check()
        if entry.key in self._entries:
            raise VeinsumError(f"the {entry.kind} marker '{entry.text}' is a duplicate; edit the first one")
        self._entries[entry.key] = entry
        self._phrases.add(entry.key[0])

    def cases_of(self, tokens: Sequence[Token], marker: Marker) -> Mapping[str, int]:
        """The patterns of a marker in a text, with their counts. One that is not listed has only its own."""
        entry = self._entries.get((self._phrases.at(tokens, marker.start, marker.stop), marker.kind or "int"))
        if entry:
            return entry.cases
        return {marker.nuc: 1} if marker.nuc in PATTERNS else {}

    def find(self, document: Document) -> list[Marker]:
        """The markers at the edges of the clauses, each with the commonest pattern that fits its place."""
        tokens, found = document.tokens, []
        openings = {sentence.start for sentence in document.sentences}
        for clause in document.clauses:
            words = trimmed(tokens, clause)
            fitting = (
                {"int": BEFORE, "ext": PATTERNS} if clause.start in openings else {"int": BETWEEN + BEFORE}
            )
            while (
                clause.continues < 0
                and words.indices
                and (marker := self._marker(tokens, words.start, words.stop, fitting))
            ):
                found.append(marker)
                words = trimmed(tokens, Span(marker.stop, words.stop))
            closes = clause.stop in openings or clause.stop == len(tokens)
            found += self._closing_markers(tokens, words, closes)
        return found

    def _closing_markers(self, tokens: Sequence[Token], words: Span, closes_sentence: bool) -> list[Marker]:
        longest = self._phrases.longest_ending_in(tokens[words.stop - 1])
        for start in range(max(words.start, words.stop - longest), words.stop):
            if start + len(self._phrases.at(tokens, start, words.stop)) == words.stop:
                # In "I know that, but", the word belongs to its own clause and announces nothing.
                announces = not closes_sentence and not 0 <= tokens[start].head < words.stop
                fitting = {"int": AFTER + BETWEEN if announces else AFTER, "ext": AFTER}
                if marker := self._marker(tokens, start, words.stop, fitting):
                    return [marker]
        return []

    def _marker(
        self, tokens: Sequence[Token], start: int, stop: int, fitting: Mapping[str, Sequence[str]]
    ) -> Marker | None:
        phrase = self._phrases.at(tokens, start, stop)
        if not phrase or (len(phrase) == 1 and tokens[start].relation in ("det", "aux")):
            return None
        readings = [
            (count, pattern, kind, entry.connect)
            for kind, patterns in fitting.items()
            if (entry := self._entries.get((phrase, kind)))
            for pattern, count in entry.cases.items()
            if pattern in patterns
        ]
        return Marker(start, start + len(phrase), *max(readings)[1:]) if readings else None


def _spellings(token: Token) -> tuple[str, str]:
    return lemma_key(token.lemma), token.form.lower()


def is_punctuation(token: Token) -> bool:
    return not token.form.isalpha() and not any(map(str.isalnum, token.form))


def trimmed(tokens: Sequence[Token], span: Span) -> Span:
    """A span without the punctuation at its edges."""
    start, stop = span.start, span.stop
    while start < stop and is_punctuation(tokens[start]):
        start += 1
    while start < stop and is_punctuation(tokens[stop - 1]):
        stop -= 1
    return Span(start, stop)


def attribute(element: etree._Element, name: str) -> str:
    """An attribute, whatever the case of its name."""
    return next((str(value).strip() for key, value in element.items() if key.upper() == name), "")


def named(element: etree._Element, name: str) -> list[etree._Element]:
    """The elements of one name at any depth, whatever their case."""
    return [each for each in element.iter("{*}*") if etree.QName(each).localname.upper() == name]


def read_marker(element: etree._Element) -> MarkerType:
    """One MARKER, unchecked. A count that is not a whole number is read as 0."""
    cases: dict[str, int] = {}
    for case in named(element, "T"):
        pattern, count = attribute(case, "NUC").upper(), attribute(case, "CASES") or "1"
        cases[pattern] = cases.get(pattern, 0) + (int(count) if count.isdecimal() and len(count) < 16 else 0)
    lemmas = tuple(attribute(word, "LEMMA") for word in named(element, "W"))
    return MarkerType(
        lemmas, cases, attribute(element, "TYPE").lower() or "int", attribute(element, "CONNECT")
    )


def read_markers(data: bytes, name: str) -> MarkerTypes:
    root, markers = parse_xml(data, name), MarkerTypes()
    if len(root) and not named(root, "MARKER"):
        raise VeinsumError(f"{name}: no MARKER elements; give a {FILE_NAME}")
    for element in named(root, "MARKER"):
        try:
            markers.add(read_marker(element))
        except VeinsumError as error:
            raise VeinsumError(f"{name}:{element.sourceline}: {error}") from None
    return markers


def write_markers(markers: Iterable[MarkerType]) -> bytes:
    root, word_count = etree.Element("MARKERS"), 0
    for number, entry in enumerate(markers):
        element = etree.SubElement(
            root,
            "MARKER",
            ID=f"M{number}",
            LENGTH=str(len(entry.lemmas)),
            TYPE=entry.kind,
            CONNECT=entry.connect,
        )
        text = etree.SubElement(element, "TEXT")
        for lemma in entry.lemmas:
            etree.SubElement(text, "W", ID=f"W{word_count}", LEMMA=lemma)
            word_count += 1
        for pattern, count in entry.cases.items():
            etree.SubElement(element, "T", NUC=pattern, CASES=str(count))
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def load_markers(language: str, path: Path | None = None) -> MarkerTypes:
    """A file's markers, or else the language's; none where it has no file. Shared, so add nothing to them."""
    path = path or find_resource(language, FILE_NAME)
    if path and not path.is_file():
        raise VeinsumError(f"{path}: not a file; give a {FILE_NAME}")
    return _load(path, path.stat().st_mtime_ns) if path else MarkerTypes()


@lru_cache(maxsize=16)
def _load(path: Path, _modified: int) -> MarkerTypes:
    return read_markers(path.read_bytes(), str(path))

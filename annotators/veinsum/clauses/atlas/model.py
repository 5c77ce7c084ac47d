"""The paper's model: the contexts of markers and boundaries (Tables 2 to 4), and two classifiers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
from lxml import etree
from numpy.typing import NDArray

from veinsum.clauses.atlas.tags import Context, Tag
from veinsum.core.errors import VeinsumError
from veinsum.models.classifier import Classifier, read_classifier, save_model
from veinsum.models.manifest import Manifest
from veinsum.pipeline.markers import LemmaPhrases, lemma_key
from veinsum.storage.atomic import write_atomically
from veinsum.storage.xml import parse_xml

KIND = "clauses"
POSITIVE, NEGATIVE, UNMARKED = "positive_markers.xml", "negative_markers.xml", "training_mv.xml"
VERB_MODEL, MARKER_MODEL = "verb_model", "marker_model"

MATCH_WEIGHT = 8.0
"""How much more an example counts for each tag that it shares with the text."""

Phrase = tuple[str, ...]


class TagWindows(NamedTuple):
    left: int = 2
    right: int = 2
    verb: int = 2
    """How many tags are read on each side of a boundary that has no marker."""


class Pattern(NamedTuple):
    context: Context
    frequency: int
    distance: int
    """The paper's D1, a distance in words, averaged over the pattern's occurrences."""


@dataclass
class Examples:
    """A marker's occurrences, either at boundaries or elsewhere."""

    patterns: list[Pattern] = field(default_factory=list)
    side: str = ""
    """FRONT if the boundary mostly comes in front of the marker, else BACK; empty if negative."""

    @cached_property
    def frequency(self) -> int:
        return sum(pattern.frequency for pattern in self.patterns)

    @cached_property
    def _columns(self) -> tuple[NDArray, NDArray, NDArray]:
        contexts, frequencies, distances = zip(*self.patterns, strict=True)
        return (
            np.array([left + right for left, right in contexts], str),
            np.array(frequencies),
            np.array(distances),
        )

    def evidence(self, context: Context, distance: int) -> tuple[int, float]:
        """The most tags that any pattern matches, and the patterns' weight, which a similar D1 raises."""
        if not self.patterns:
            return 0, 0.0
        tags, frequencies, distances = self._columns
        matched = (tags == np.array(context[0] + context[1], str)).sum(axis=1)
        weights = frequencies * MATCH_WEIGHT**matched * (1 + 1 / (2 + abs(distances - distance)))
        return int(matched.max()), float(weights.sum())


@dataclass
class MarkerModel:
    tag: Tag
    windows: TagWindows
    positive: dict[Phrase, Examples]
    negative: dict[Phrase, Examples]
    unmarked: Counter[Context]
    verb_model: Classifier
    """Gives the odds that two verbs are one compound."""
    marker_model: Classifier
    """Gives the odds that a marker stands at a boundary."""

    @cached_property
    def phrases(self) -> LemmaPhrases:
        return LemmaPhrases(self.positive)

    @cached_property
    def _unmarked_cores(self) -> Counter[Context]:
        cores: Counter[Context] = Counter()
        for context, frequency in self.unmarked.items():
            for core in _cores(context):
                cores[core] += frequency
        return cores

    def unmarked_weight(self, context: Context) -> float:
        """How often a boundary without a marker had this context, or at least its inner tags."""
        return sum(self._unmarked_cores[core] * MATCH_WEIGHT ** len(core[0]) for core in _cores(context))

    def save(self, folder: Path) -> None:
        save_model(folder, Manifest(KIND), {VERB_MODEL: self.verb_model, MARKER_MODEL: self.marker_model})
        lengths = {"LEFT": str(self.windows.left), "RIGHT": str(self.windows.right)}
        for name, markers in (POSITIVE, self.positive), (NEGATIVE, self.negative):
            _write(folder / name, "MARKERS", self.tag, lengths, _marker_elements(markers))
        lengths = dict.fromkeys(lengths, str(self.windows.verb))
        _write(folder / UNMARKED, "BOUNDARIES", self.tag, lengths, _boundary_elements(self.unmarked))
        load_model.cache_clear()


def _cores(context: Context) -> Iterator[Context]:
    left, right = context
    return ((left[-reach:], right[:reach]) for reach in range(1, len(left) + 1))


def _add_context(parent: etree._Element, context: Context, numbers: Iterator[int]) -> None:
    for name, tags in zip(("LEFT", "RIGHT"), context, strict=True):
        side = etree.SubElement(parent, name)
        for tag in tags:
            etree.SubElement(side, "W", ID=f"W{next(numbers)}", POS=tag)


def _marker_elements(markers: Mapping[Phrase, Examples]) -> Iterator[etree._Element]:
    words, patterns = count(), count()
    for number, (phrase, examples) in enumerate(markers.items()):
        side = {"TYPE": examples.side} if examples.side else {}
        marker = etree.Element("MARKER", {"ID": f"M{number}", "LENGTH": str(len(phrase)), **side})
        text = etree.SubElement(marker, "TEXT")
        for lemma in phrase:
            etree.SubElement(text, "W", ID=f"W{next(words)}", LEMMA=lemma)
        for context, frequency, distance in examples.patterns:
            marker[-1].tail = "\n  "
            pattern = etree.SubElement(marker, "PATTERN", ID=f"P{next(patterns)}", FREQUENCY=str(frequency))
            _add_context(pattern, context, words)
            etree.SubElement(pattern, "DISTANCE", D1=str(distance))
        yield marker


def _boundary_elements(unmarked: Counter[Context]) -> Iterator[etree._Element]:
    words = count()
    for number, (context, frequency) in enumerate(unmarked.most_common()):
        boundary = etree.Element("BOUNDARY", ID=f"B{number}", FREQUENCY=str(frequency))
        _add_context(boundary, context, words)
        yield boundary


def _write(
    path: Path, name: str, tag: str, lengths: dict[str, str], elements: Iterable[etree._Element]
) -> None:
    root = etree.Element(name, TAG=tag)
    root.extend([etree.Element("LENGTH", lengths), *elements])
    root.text = "\n"
    for element in root:
        element.tail = "\n"
    write_atomically(path, etree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


class _PatternFile:
    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise VeinsumError(
                f"{path.parent}: no {path.name}; give a folder written by 'veinsum train clauses'"
            )
        self.path, self.root = path, parse_xml(path.read_bytes(), str(path))
        self.lengths = self.number(self.root, "LENGTH", "LEFT"), self.number(self.root, "LENGTH", "RIGHT")

    def number(self, element: etree._Element, child: str, name: str) -> int:
        found = element.find(child)
        try:
            return int("" if found is None else found.get(name, ""))
        except ValueError:
            raise VeinsumError(
                f"{self.path}:{element.sourceline}: {name} is missing or not a whole number; correct it"
            ) from None

    def context(self, element: etree._Element) -> Context:
        left, right = (
            tuple(w.get("POS", "") for w in element.iterfind(f"{side}/W")) for side in ("LEFT", "RIGHT")
        )
        if (len(left), len(right)) != self.lengths:
            raise VeinsumError(
                f"{self.path}:{element.sourceline}: not as many tags as LENGTH says; correct it"
            )
        return left, right

    def markers(self) -> dict[Phrase, Examples]:
        return {
            phrase: Examples(
                [
                    Pattern(
                        self.context(p), self.number(p, ".", "FREQUENCY"), self.number(p, "DISTANCE", "D1")
                    )
                    for p in marker.iterfind("PATTERN")
                ],
                marker.get("TYPE", "").upper(),
            )
            for marker in self.root.iterfind("MARKER")
            if (phrase := tuple(lemma_key(word.get("LEMMA", "")) for word in marker.iterfind("TEXT/W")))
        }


@lru_cache(maxsize=16)
def load_model(folder: Path) -> MarkerModel:
    positive, negative, unmarked = (_PatternFile(folder / name) for name in (POSITIVE, NEGATIVE, UNMARKED))
    tag = positive.root.get("TAG", "POS")
    if tag not in get_args(Tag):
        raise VeinsumError(f"{positive.path}: unknown TAG '{tag}'; choose from: {', '.join(get_args(Tag))}")
    if negative.lengths != positive.lengths:
        raise VeinsumError(f"{negative.path}: its LENGTH is not that of {POSITIVE}; train the model again")
    boundaries = unmarked.root.iterfind("BOUNDARY")
    return MarkerModel(
        tag,
        TagWindows(*positive.lengths, unmarked.lengths[0]),
        positive.markers(),
        negative.markers(),
        Counter({unmarked.context(each): unmarked.number(each, ".", "FREQUENCY") for each in boundaries}),
        read_classifier(folder, KIND, VERB_MODEL),
        read_classifier(folder, KIND, MARKER_MODEL),
    )

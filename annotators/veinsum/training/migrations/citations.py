"""Release 0.1 knew the citation rankers' inputs by position. These are their names, in that order."""

from itertools import product
from pathlib import Path

from veinsum.models.manifest import Manifest

_SECTIONS = "abstract, introduction, conclusion, related work, results, back matter"
_CUES = "authors, this paper, contribution, usage, pointer, hedge, example, outcome, continuation"
_SENTENCE = [
    *("place", "log place", "place in section", "length", "short", "long", "title", "no capital"),
    *("small letters", "unknown terms", "cites", "like title", "like abstract", "like paper"),
    "first mentions",
    *(f"in {name}" for name in _SECTIONS.split(", ")),
    *(f"cue {name}" for name in _CUES.split(", ")),
]
_MEASURES = [
    *map(" ".join, product(("citance", "focus"), ("terms", "letters", "local terms", "meaning"))),
    *("term bigrams", "word bigrams"),
]
_SPANS = [
    *map(" ".join, product(_MEASURES, ("log", "share", "rank"))),
    *("numbers", "match before", "match after", "match around"),
    *("popularity", "popularity in a list", "strong elsewhere", *_SENTENCE),
]
_SUMMARY = [
    *(*_SENTENCE, "cited", "repeated", "echoed", "early", "place in abstract", "place in conclusion"),
    *("authors in introduction", "authors in conclusion"),
]


def convert(old: Path, new: Path) -> Manifest:
    return Manifest("citations", {"spans": _SPANS, "summary": _SUMMARY})

"""What the paper's method sees of a sentence: lemmas, tags, and which of them are verbs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from veinsum.clauses.learned.boundaries import size
from veinsum.core.document import Document, Span
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import find_resource
from veinsum.pipeline.markers import is_punctuation, lemma_key
from veinsum.storage.atomic import write_atomically
from veinsum.storage.decoding import decode

Tag = Literal["UPOS", "POS", "MSD"]
Tags = tuple[str, ...]
Context = tuple[Tags, Tags]
"""The tags to the left and to the right."""

EDGE = "NULL"
"""The tag of every place outside the sentence."""
TAG_LISTS = ("trainingverbs.txt", "trainingconj.txt", "trainingpunct.txt")


@dataclass(frozen=True)
class TagList:
    """Tags, separated by white space. One that ends in * stands for all that begin with it."""

    entries: frozenset[str]
    prefixes: tuple[str, ...]

    @classmethod
    def read(cls, path: Path | None) -> TagList:
        entries = decode(path.read_bytes(), str(path)).split() if path else []
        return cls(frozenset(entries), tuple(each[:-1] for each in entries if each[1:].endswith("*")))

    def __contains__(self, tag: str) -> bool:
        return tag in self.entries or tag.startswith(self.prefixes)


class Tagging(NamedTuple):
    tag: Tag
    verbs: TagList
    particles: TagList
    """The particles of compound verbs. They may be lemmas, since no UPOS sets them apart."""
    punctuation: TagList

    @classmethod
    def read(cls, tag: Tag, language: str, given: Sequence[Path | None] = (None, None, None)) -> Tagging:
        """`given` are files to use in place of the language's three lists."""
        paths = (
            path or find_resource(language, f"clauses/{name}")
            for path, name in zip(given, TAG_LISTS, strict=True)
        )
        return cls(tag, *map(TagList.read, paths))

    def save_lists(self, folder: Path) -> None:
        for name, tags in zip(TAG_LISTS, self[1:], strict=True):
            write_atomically(folder / name, "".join(f"{entry}\n" for entry in sorted(tags.entries)).encode())

    def tags_of(self, document: Document, sentence: Span) -> list[str]:
        tokens = document.tokens[sentence.start : sentence.stop]
        if self.tag == "POS":  # a word that also has an MSD keeps its POS among its features
            return [token.features.get("Tag", token.xpos) for token in tokens]
        return [token.pos if self.tag == "UPOS" else token.xpos for token in tokens]

    def check(self, document: Document, sentences: Sequence[Span]) -> None:
        if sentences and not any(any(self.tags_of(document, sentence)) for sentence in sentences):
            raise VeinsumError(
                f"the words have no {self.tag} tags; tag them, or use a clause model with another 'tag'"
            )


def usual_tag(documents: Sequence[Document]) -> Tag:
    """UPOS, which raw text will have too, unless some words have only tags of their own."""
    return "POS" if any(t.xpos and not t.pos for document in documents for t in document.tokens) else "UPOS"


class TaggedSentence:
    """Positions count tokens from the sentence's start."""

    def __init__(self, document: Document, sentence: Span, tagging: Tagging) -> None:
        self.tokens = document.tokens[sentence.start : sentence.stop]
        self.tags = tagging.tags_of(document, sentence)
        self.lemmas = [lemma_key(token.lemma or token.form) for token in self.tokens]
        self.verbs = [place for place, tag in enumerate(self.tags) if tag in tagging.verbs]
        self.is_word = [
            tag not in tagging.punctuation and not is_punctuation(token)
            for tag, token in zip(self.tags, self.tokens, strict=True)
        ]
        self._particles = tagging.particles
        self._words_before = [0, *accumulate(self.is_word)]

    def window(self, start: int, stop: int) -> Tags:
        inside = self.tags[max(start, 0) : stop]
        return (*[EDGE] * -start, *inside, *[EDGE] * (stop - len(self.tags)))

    def context(self, span: Span, left: int, right: int) -> Context:
        return self.window(span.start - left, span.start), self.window(span.stop, span.stop + right)

    def distance(self, start: int, stop: int) -> int:
        """The distance is in words, so punctuation does not count."""
        return self._words_before[stop] - self._words_before[start]

    def from_first_verb(self, place: int) -> int:
        """The paper's D1."""
        return self.distance(self.verbs[0], place) if self.verbs else 0

    def next_word(self, place: int) -> int:
        """The first word at or after a place."""
        while place < len(self.tags) and not self.is_word[place]:
            place += 1
        return place

    def verb_features(self, first: int, second: int) -> list[str]:
        """The features by which a classifier tells whether two verbs are one compound."""
        tags, lemmas, between = self.tags, self.lemmas, range(first + 1, second)
        distance = size(self.distance(first, second))
        glued = any(tags[p] in self._particles or lemmas[p] in self._particles for p in between[-3:])
        return [
            f"distance {distance}",
            f"tags {tags[first]} {tags[second]}",
            f"tags distance {tags[first]} {tags[second]} {distance}",
            f"glued {glued} {distance}",
            f"first {lemmas[first]}",
            f"first glued {lemmas[first]} {glued}",
            f"before {tags[second - 1]} {tags[second]}",
            f"after {tags[first]} {tags[first + 1]}",
            *sorted({f"punctuation {lemmas[p]}" for p in between if not self.is_word[p]}),
            *sorted({f"between {tags[p]}" for p in between}),
        ]

    def marker_features(self, phrase: Sequence[str], span: Span, context: Context) -> list[str]:
        """The features by which a classifier tells whether a marker stands at a boundary."""
        lemma, (left, right) = " ".join(phrase), context
        return [
            f"lemma {lemma}",
            f"lemma tag {lemma} {self.tags[span.start]}",
            f"distance {size(max(self.from_first_verb(span.start), 0))}",
            *(f"left {' '.join(left[-n:])}" for n in range(1, len(left) + 1)),
            *(f"right {' '.join(right[:n])}" for n in range(1, len(right) + 1)),
            *(f"lemma left {lemma} {n} {tag}" for n, tag in enumerate(reversed(left))),
            *(f"lemma right {lemma} {n} {tag}" for n, tag in enumerate(right)),
        ]

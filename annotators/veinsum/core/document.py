"""A text and its analysis as plain data: all that the algorithms see of a CAS.

`begin` and `end` count characters. `start` and `stop` count tokens, like a slice. Any other
integer is an index into one of the document's lists, with -1 for none. Every list is in text order.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from veinsum.core.tree import Tree


@dataclass(slots=True)
class Paragraph:
    begin: int
    end: int
    kind: str = "text"
    """text, heading, item, caption, table, code, quote (quoted email), reference, or foreign."""
    level: int = 0
    """A heading's level or an item's depth, from 1."""
    number: str = ""
    """As printed at the start of the paragraph: `2.1`, `(a)`, `Chapter IV.`"""
    parent: int = -1
    """The heading or list introduction that it stands under."""
    page: int = 0
    """The page on which it begins, from 1."""
    time: str = ""
    """When it is said in a recording: `00:01:05`."""
    part: str = ""
    """`abstract`, or `back` for back matter."""
    speaker: str = ""
    """A mail's sender, or who speaks in a recording."""


@lru_cache(maxsize=1 << 14)
def _parse_morph(morph: str) -> Mapping[str, str]:
    return dict(pair.split("=", 1) for pair in morph.split("|") if "=" in pair)


@dataclass(slots=True)
class Token:
    begin: int
    end: int
    form: str
    """The covered text in its clean spelling."""
    pos: str = ""
    xpos: str = ""
    lemma: str = ""
    morph: str = ""
    head: int = -1
    relation: str = ""
    """The UD relation, with its subtype; "root" at the root, and empty where there is no parse."""

    @property
    def features(self) -> Mapping[str, str]:
        return _parse_morph(self.morph)

    @property
    def role(self) -> str:
        """The relation without its subtype."""
        return self.relation.partition(":")[0]


@dataclass(slots=True)
class Span:
    start: int
    stop: int

    @property
    def indices(self) -> range:
        return range(self.start, self.stop)


@dataclass(slots=True)
class Name(Span):
    category: str
    """PER, LOC or ORG."""


@dataclass(slots=True)
class NounPhrase(Span):
    """Ordered by start, the longer first. A dropped subject is `zero`, and lies on its verb."""

    head: int
    parent: int = -1
    zero: bool = False


@dataclass(slots=True)
class Chain:
    """A discourse entity, with the noun phrases that mention it."""

    mentions: list[int]
    name: str = ""
    gender: str = ""
    number: str = ""
    category: str = ""


@dataclass(slots=True)
class Link:
    """Why one noun phrase was put in the chain of another."""

    anaphor: int
    antecedent: int
    confidence: float
    rules: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        # Java stores 32 bits. Four decimals survive that, so every route gives later steps the same value.
        self.confidence = round(float(self.confidence), 4)


@dataclass(slots=True)
class Clause(Span):
    continues: int = -1
    """The first part of the interrupted clause that this one resumes."""
    salience: float = 0.0


@dataclass(slots=True)
class Marker(Span):
    nuc: str = ""
    kind: str = ""
    """The paper's TYPE: int links clauses of one sentence, ext links sentences."""
    connect: str = ""


@dataclass(slots=True)
class Extract:
    """What a summary keeps of the text, and how it reads."""

    text: str
    clauses: list[int]
    words: list[int]
    replacements: list[tuple[int, int, str]] = field(default_factory=list)
    kind: str = "general"
    focus: str = ""
    reasons: list[str] = field(default_factory=list)
    """For each clause of the document, why it was kept or cut."""
    sentences: dict[int, str] = field(default_factory=dict, compare=False)
    """How each sentence that it has reads there."""
    warnings: list[str] = field(default_factory=list)
    """What its reader must be told, such as why it is short."""


@dataclass(frozen=True, slots=True)
class Source:
    """Where a document came from."""

    id: str = ""
    """Its own id, or else its file's name."""
    conllu: str = ""
    """The lines that it was read from, which hold much that our layers have no place for."""


@dataclass(slots=True)
class Document:
    text: str
    language: str = ""
    paragraphs: list[Paragraph] = field(default_factory=list)
    sentences: list[Span] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)
    noun_phrases: list[NounPhrase] = field(default_factory=list)
    chains: list[Chain] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    markers: list[Marker] = field(default_factory=list)
    tree: Tree | None = None
    summary: Extract | None = None
    sentence_offsets: list[tuple[int, int]] = field(default_factory=list)
    """The sentences of an input that has no tokens yet."""
    clause_offsets: list[tuple[int, int]] = field(default_factory=list, compare=False)
    """Likewise its clauses, such as the units of an RST file."""
    source: Source = field(default=Source(), compare=False)
    warnings: list[str] = field(default_factory=list)
    """What a user must be told about the input, such as a doubt about its language."""
    derived: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False, compare=False)
    """What is computed once from the layers and never stored, such as the encoder's token vectors."""

    def offsets(self, span: Span) -> tuple[int, int]:
        return self.tokens[span.start].begin, self.tokens[span.stop - 1].end

    def covered(self, span: Span) -> str:
        begin, end = self.offsets(span)
        return self.text[begin:end]

    def children(self) -> list[list[int]]:
        """The dependents of each token."""
        children: list[list[int]] = [[] for _ in self.tokens]
        for index, token in enumerate(self.tokens):
            if token.head >= 0:
                children[token.head].append(index)
        return children

    def owners(self, spans: Sequence[Span]) -> list[int]:
        """For each token, which of some disjoint spans holds it: `owners(sentences)`, `owners(clauses)`."""
        owners = [-1] * len(self.tokens)
        for index, span in enumerate(spans):
            owners[span.start : span.stop] = [index] * (span.stop - span.start)
        return owners

    def paragraphs_of(self, spans: Sequence[Span]) -> list[int]:
        """For each of some spans in text order, the last paragraph that begins at or before it."""
        found, paragraph = [], 0
        for span in spans:
            begin = self.tokens[span.start].begin
            while paragraph + 1 < len(self.paragraphs) and self.paragraphs[paragraph + 1].begin <= begin:
                paragraph += 1
            found.append(paragraph)
        return found


def link_same_units(clauses: Sequence[Clause], tree: Tree) -> None:
    """`same-unit` joins the parts of an interrupted clause."""
    pairs = [(tree.head(n.left)[-1], tree.head(n.right)[0]) for n in tree.nodes if n.relation == "same-unit"]
    for earlier, later in sorted(pairs):
        clauses[later].continues = earlier if clauses[earlier].continues < 0 else clauses[earlier].continues

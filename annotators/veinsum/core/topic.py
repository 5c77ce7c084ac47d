"""A citation topic as plain data: a paper, its citances, and the papers that they come from.

An integer is an index into the cited paper's sentences or into the topic's citances.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

FACETS = ("method", "result", "aim", "implication", "hypothesis")
ABSTRACT = "Abstract"
TITLE_SID = "0"


@dataclass(slots=True)
class Sentence:
    text: str
    sid: str = ""
    ssid: str = ""
    section: str = ""
    tagged: list[tuple[str, str]] = field(default_factory=list)
    """Each token's lemma and part of speech, where the sentence has been tagged."""
    facets: tuple[str, ...] = ()


@dataclass(slots=True)
class Paper:
    id: str
    sentences: list[Sentence]
    url: str = ""

    @property
    def title(self) -> str:
        return next((first.text for first in self.sentences[:1] if first.sid == TITLE_SID), "")


@dataclass(slots=True)
class Citance:
    number: str
    citing: str
    sentences: list[Sentence]
    marker: str = ""
    marker_offset: str = ""
    source: str = ""
    """The citing text as the input spelled it, by which scorers recognise the citance."""
    facets: tuple[str, ...] = ()
    cited: list[int] = field(default_factory=list)
    """The likeliest first."""
    confidence: float = 0.0
    whole_work: bool = False

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


@dataclass(slots=True)
class Passage:
    """One thing that the paper is cited for. The work as a whole has no sentences."""

    sentences: list[int]
    citances: list[int]
    """The most typical first."""


@dataclass(slots=True)
class TopicSummary:
    """Some citances, and then some of the paper's sentences."""

    trade_off: float
    citances: list[int]
    sentences: list[int]


@dataclass(slots=True)
class Topic:
    paper: Paper
    citances: list[Citance]
    citing: list[Paper] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    summaries: list[TopicSummary] = field(default_factory=list)
    """The main one first."""

    def citing_papers(self, citances: Iterable[int]) -> int:
        """How many papers some citances come from. One of unknown origin counts as a paper."""
        return len({self.citances[index].citing or index for index in citances})

    def quoted(self, summary: TopicSummary) -> list[Citance | Sentence]:
        sentences = [self.paper.sentences[index] for index in summary.sentences]
        return [*(self.citances[index] for index in summary.citances), *sentences]

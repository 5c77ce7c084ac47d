"""The level of each heading and list item, and what each paragraph stands under."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from veinsum.core.document import Paragraph
from veinsum.core.punctuation import ends_with_pause
from veinsum.core.structure import Label
from veinsum.preprocess.layout.cues import heading_names
from veinsum.preprocess.layout.numbers import find_labels

MAX_DEPTH = 20
"""Of lists whose depth is guessed."""

_UNLABELLED = Label("", "")
_NAMED, _ROMAN, _DECIMAL, _LETTERED, _CAPITALS, _PLAIN = range(100, 700, 100)
"""The ranks of headings by their looks. A level that the file gives is its own rank, above all these."""
_INDENT = re.compile(r"(?:^|[\r\n])([ \t]*)\Z")


@dataclass(slots=True)
class _Open:
    """A heading or item that later paragraphs may stand under."""

    index: int
    label: Label
    rank: float
    """A heading's rank, or an item's indent."""


def find_hierarchy(text: str, contents: Sequence[str], paragraphs: Sequence[Paragraph]) -> None:
    """Fill in the `number`, `level` and `parent` that paragraphs lack. A numbered clause becomes an item."""
    labels = [label or _UNLABELLED for label in find_labels(contents, paragraphs)]
    for paragraph, label in zip(paragraphs, labels, strict=True):
        paragraph.number = paragraph.number or label.printed
        if label.value and paragraph.kind == "text":
            paragraph.kind = "item"
    ranks = _heading_ranks(contents, paragraphs, labels)
    walk = _OpenSections(contents, paragraphs)
    for index, paragraph in enumerate(paragraphs):
        if paragraph.kind == "heading":
            level, parent = walk.heading(_Open(index, labels[index], ranks[index]))
        elif paragraph.kind == "item":
            level, parent = walk.item(_Open(index, labels[index], _indent(text, paragraph)))
        else:
            level, parent = 0, walk.other(index)
        paragraph.level = paragraph.level or level
        paragraph.parent = paragraph.parent if paragraph.parent >= 0 else parent


def _introduces(content: str) -> bool:
    """`Members must not:`, or a sentence that breaks off."""
    return ends_with_pause(content) or content.rpartition(" ")[2].isalpha()


def _indent(text: str, paragraph: Paragraph) -> int:
    found = _INDENT.search(text[max(paragraph.begin - 60, 0) : paragraph.begin])
    return len(found[1].expandtabs(4)) if found else 0


def _heading_ranks(
    contents: Sequence[str], paragraphs: Sequence[Paragraph], labels: Sequence[Label]
) -> dict[int, float]:
    """A heading stands under the last one of a lower rank."""
    headings = [index for index, paragraph in enumerate(paragraphs) if paragraph.kind == "heading"]
    names: dict[str, int] = {}
    ranks: dict[int, float] = {
        i: paragraphs[i].level or _rank_by_looks(contents[i], labels[i], names) for i in headings
    }
    standard = {
        index
        for index in headings
        if ranks[index] >= _CAPITALS
        and heading_names(
            contents[index],
            "abstract",
            "introduction",
            "main_sections",
            "references",
            "thanks",
            "back_matter",
            "biographies",
        )
    }
    first = next((index for index, paragraph in enumerate(paragraphs) if paragraph.kind != "caption"), -1)
    if ranks.get(first, 0) >= _CAPITALS and first not in standard:
        ranks[first] = 0
    top = min(
        (rank for index, rank in ranks.items() if index != first or labels[index].value), default=_PLAIN
    )
    # Where a paper has its usual sections, any other unnumbered heading is inside one of them.
    ranks |= dict.fromkeys(standard, min(top, _CAPITALS) if len(standard) > 2 else top)
    # `Chapter IV` may have its title on the next line, and then all of the chapter stands under both.
    for index in headings:
        is_bare = contents[index].rstrip(":") == labels[index].printed
        if is_bare and ranks.get(index + 1, 0) >= _CAPITALS:
            ranks[index + 1] = ranks[index] + 0.5
    return ranks


def _rank_by_looks(content: str, label: Label, names: dict[str, int]) -> int:
    """`names` collects words such as `Part` and `Chapter`: the one that comes first is the larger unit."""
    if not label.value:
        return _CAPITALS if content.isupper() else _PLAIN
    first = label.style.strip("“([.)]")
    if first[0] == "1":
        return _DECIMAL + len(label.value)
    if len(set(first)) == 1 and first != "§":
        return _ROMAN if first == "I" else _LETTERED
    return _NAMED + names.setdefault(first, len(names))


class _OpenSections:
    """The open headings and lists, on the way through a text. Each step gives a level and a parent."""

    def __init__(self, contents: Sequence[str], paragraphs: Sequence[Paragraph]) -> None:
        self.contents, self.paragraphs = contents, paragraphs
        self.headings: list[_Open] = []
        self.items: list[_Open] = []
        self.prose = -1
        """The last paragraph of body text, unless a heading or an item has come since."""

    @property
    def section(self) -> int:
        return self.headings[-1].index if self.headings else -1

    def heading(self, new: _Open) -> tuple[int, int]:
        while self.headings and self.headings[-1].rank >= new.rank:
            self.headings.pop()
        parent = self.section
        self.headings.append(new)
        self.items, self.prose = [], -1
        return (self.paragraphs[parent].level + 1 if parent >= 0 else 1), parent

    def other(self, index: int) -> int:
        if self.paragraphs[index].kind in ("text", "foreign"):
            self.prose = index
        return self.section

    def item(self, new: _Open) -> tuple[int, int]:
        depth = self._depth(new)
        sibling = self.items[depth] if depth < len(self.items) else None
        del self.items[depth:]
        if new.label.opens_article:
            parent = self.section
        elif sibling and (self.prose < 0 or new.label.follows(sibling.label)):
            parent = self.paragraphs[sibling.index].parent
        elif self._close_sibling_heading(new.label):
            parent = self.section
        elif self.prose >= 0 and _introduces(self.contents[self.prose]):
            parent = self.prose
        else:
            parent = self.items[-1].index if self.items else self.section
        self.items.append(new)
        self.prose = -1
        return len(self.items), parent

    def _depth(self, new: _Open) -> int:
        """How many of the open items the new one stands inside."""
        items, label = self.items, new.label
        if level := self.paragraphs[new.index].level:
            return sum(self.paragraphs[each.index].level < level for each in items)
        if label.opens_article:
            return 0
        inwards_out = list(enumerate(items))[::-1]
        for depth, each in inwards_out:
            if label.follows(each.label):
                return depth
        if len(label.value) > 1:
            outer = {label.value[:length] for length in range(1, len(label.value))}
            return next(
                (d + 1 for d, each in inwards_out if each.label.value in outer and "1" in each.label.style), 0
            )
        if self.prose >= 0 or any(label.follows(each.label) for each in self.headings):
            return 0
        opens_list = label.value == (1,) and bool(items) and _introduces(self.contents[items[-1].index])
        for depth, each in inwards_out:
            if new.rank > each.rank + 1:
                return min(depth + 1, MAX_DEPTH)
            is_alike = each.label.style == label.style and not opens_list
            if (is_alike and new.rank >= each.rank - 1) or (
                new.rank and new.rank == each.rank and not label.value
            ):
                return depth
        return min(sum(each.rank <= new.rank + 1 for each in items), MAX_DEPTH)

    def _close_sibling_heading(self, label: Label) -> bool:
        """Clause 5.2 ends the section 5.1, even where it has no heading of its own."""
        for depth, each in enumerate(self.headings):
            if label.follows(each.label):
                del self.headings[depth:]
                return True
        return False

"""A summary in the shape of its source: where each sentence comes from, and its headings and lists."""

import re
from dataclasses import dataclass
from itertools import groupby

from veinsum.core.document import Document, Extract, Paragraph
from veinsum.core.structure import ancestors, paragraphs_or_whole, section_headings
from veinsum.summary.prose import GAP

_MARKUP = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)|^[#=+-]|#$")
_ORDINAL = re.compile(r"^( *)(\d{1,9})([.)])(?=\s|$)")
_INDENT = " " * 4


@dataclass(frozen=True, slots=True)
class SummarySentence:
    text: str
    """As the summary has it."""
    index: int
    """Among the document's sentences, as `keep` and `drop` count them."""
    begin: int
    end: int
    paragraph: int
    page: int
    """0 where the format has no pages."""
    time: str
    section: str
    """The nearest heading above it."""
    speaker: str

    @property
    def place(self) -> str:
        """Where a reader finds it in the source."""
        parts = [f"p. {self.page}" if self.page else self.time, self.section, self.speaker]
        return ", ".join(filter(None, parts)) or f"paragraph {self.paragraph + 1}"


def summary_sentences(document: Document, extract: Extract) -> list[SummarySentence]:
    paragraphs = paragraphs_or_whole(document)
    headings, found = section_headings(paragraphs), []
    # The title is no section, but a first heading with others of its level after it is one.
    has_title = all(each.level > paragraphs[0].level for each in paragraphs[1:] if each.kind == "heading")
    spans = [document.sentences[index] for index in extract.sentences]
    for (index, text), span, number in zip(
        extract.sentences.items(), spans, document.paragraphs_of(spans), strict=True
    ):
        paragraph, heading = paragraphs[number], paragraphs[headings[number]]
        section = (
            " ".join(document.text[heading.begin : heading.end].split())
            if int(has_title) <= headings[number] < number
            else ""
        )
        begin, end = document.offsets(span)
        found.append(
            SummarySentence(
                text, index, begin, end, number, paragraph.page, paragraph.time, section, paragraph.speaker
            )
        )
    return found


def lay_out(document: Document, sentences: list[SummarySentence], markdown: bool, locate: bool) -> str:
    """With `locate`, each sentence's place follows it in brackets."""
    paragraphs, shown = paragraphs_or_whole(document), {sentence.paragraph for sentence in sentences}
    blocks: list[str] = []
    escaped = _escaped if markdown else str
    for number, group in groupby(sentences, lambda sentence: sentence.paragraph):
        paragraph = paragraphs[number]
        is_placed = locate and paragraph.kind != "heading"
        text = " ".join(escaped(each.text) + f" [{escaped(each.place)}]" * is_placed for each in group)
        if markdown:
            above = [paragraphs[each] for each in ancestors(paragraphs, number) if each in shown]
            text = _block(paragraph, text, depth=sum(each.kind == "item" for each in above))
            if blocks and _would_be_renumbered(text, blocks):
                blocks.append(f"{' ' * (len(text) - len(text.lstrip()))}<!-- -->")
        blocks.append(text)
    return "\n\n".join(blocks)


def _escaped(text: str) -> str:
    return GAP.join(_MARKUP.sub(r"\\\g<0>", part) for part in text.split(GAP))


def _block(paragraph: Paragraph, text: str, depth: int) -> str:
    number = _escaped(paragraph.number)
    label = "" if text.startswith(number) else f"{number} "
    if paragraph.kind == "heading":
        return f"{'#' * min(max(paragraph.level, 1), 6)} {label}{text}"
    if not label:
        text = _ORDINAL.sub(r"\1\2\\\3", text)
    bullet = "- " * (paragraph.kind == "item" and not _ORDINAL.match(label))
    return f"{_INDENT * depth}{bullet}{label}{text}"


def _would_be_renumbered(block: str, earlier: list[str]) -> bool:
    """Markdown counts a list's items itself, so a list must begin anew where some were left out."""
    if not (own := _ORDINAL.match(block)):
        return False
    sibling = next((each for each in reversed(earlier) if not each.startswith(own[1] + " ")), "")
    previous = _ORDINAL.match(sibling)
    return previous is not None and previous[1] == own[1] and int(previous[2]) != int(own[2]) - 1

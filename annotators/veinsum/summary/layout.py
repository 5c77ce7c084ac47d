"""A summary in the shape of its source: where each sentence comes from, and its headings and lists."""

import re
from dataclasses import dataclass
from itertools import groupby

from veinsum.core.document import Document, Extract, Paragraph
from veinsum.core.structure import ancestors, section_headings

_MARKUP = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)|^[#=+-]|#$")
_ORDINAL = re.compile(r"^(\d+)([.)])(?=\s|$)")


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
    paragraphs = _paragraphs(document)
    headings, found = section_headings(paragraphs), []
    spans = [document.sentences[index] for index in extract.sentences]
    for (index, text), span, number in zip(
        extract.sentences.items(), spans, document.paragraphs_of(spans), strict=True
    ):
        paragraph, heading = paragraphs[number], paragraphs[headings[number]]
        section = (
            " ".join(document.text[heading.begin : heading.end].split())
            if 0 < headings[number] < number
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
    paragraphs, shown = _paragraphs(document), {sentence.paragraph for sentence in sentences}
    blocks = []
    for number, group in groupby(sentences, lambda sentence: sentence.paragraph):
        paragraph = paragraphs[number]
        is_placed = locate and paragraph.kind != "heading"
        text = " ".join(f"{each.text} [{each.place}]" if is_placed else each.text for each in group)
        if markdown:
            depth = sum(
                paragraphs[above].kind == "item" for above in ancestors(paragraphs, number) if above in shown
            )
            text = _block(paragraph, text, depth)
        blocks.append(text)
    return "\n\n".join(blocks)


def _block(paragraph: Paragraph, text: str, depth: int) -> str:
    """A number stays text: Markdown's own numbering would count the items that are left anew."""
    if paragraph.number and not text.startswith(paragraph.number):
        text = f"{paragraph.number} {text}"
    text = _MARKUP.sub(r"\\\g<0>", text)
    if paragraph.kind == "heading":
        return f"{'#' * min(max(paragraph.level, 1), 6)} {text}"
    text = _ORDINAL.sub(r"\1\\\2", text)
    return f"{'  ' * depth}- {text}" if paragraph.kind == "item" else text


def _paragraphs(document: Document) -> list[Paragraph]:
    return document.paragraphs or [Paragraph(0, len(document.text))]

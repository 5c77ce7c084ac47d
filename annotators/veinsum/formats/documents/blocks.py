"""What the reader of a file with its own paragraphs hands on, and the text that is made of it."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document, Paragraph
from veinsum.core.writing import to_cas

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Block:
    """A `Paragraph` that has its text but no place yet. The `paragraphs` step fills in what is empty."""

    text: str
    kind: str = ""
    level: int = 0
    number: str = ""
    """The text begins with it."""
    page: int = 0
    time: str = ""
    part: str = ""
    speaker: str = ""


def join_blocks(blocks: Iterable[Block], warnings: Iterable[str] = ()) -> Cas:
    """One paragraph a line, with blank lines between. Only code and tables keep their own spacing.

    `warnings` is read after the blocks, so a generator of blocks may still add to it.
    """
    parts, paragraphs, begin = [], [], 0
    for block in blocks:
        safe = uima.xml_safe(block.text).replace(uima.WORD_JOINER, "")
        if text := safe.strip() if block.kind in ("code", "table") else " ".join(safe.split()):
            uima.check_size(begin + len(text))
            parts.append(text)
            paragraphs.append(_placed(block, begin, begin + len(text)))
            begin += len(text) + 2
    document = Document("\n\n".join(parts), paragraphs=paragraphs, warnings=list(warnings))
    for warning in document.warnings:
        log.warning("%s", warning)
    return to_cas(document)


def _placed(block: Block, begin: int, end: int) -> Paragraph:
    number, speaker = (" ".join(uima.xml_safe(each).split()) for each in (block.number, block.speaker))
    return Paragraph(
        begin, end, block.kind, block.level, number, -1, block.page, block.time, block.part, speaker
    )


def table_block(rows: Iterable[Iterable[str]]) -> Block:
    return Block("\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in rows), "table")

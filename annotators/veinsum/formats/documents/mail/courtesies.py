"""A message's greeting, closing, signature and legal footer, which no summary needs."""

import re
from collections.abc import Iterator, Sequence

from veinsum.core.punctuation import is_prose
from veinsum.formats.documents.blocks import Block
from veinsum.preprocess.layout.cues import cue, folded
from veinsum.preprocess.layout.lines import split_paragraphs

SIGNATURE_LINES = 30

_POSTSCRIPT = re.compile(r"(?:P\.?P?\.? ?S|П\.? ?[ПС]|Υ\.?Γ)\b")


def message_blocks(lines: Sequence[str]) -> Iterator[Block]:
    """The paragraphs of one sender's lines. Courtesies are captions, like a byline."""
    filled = [number for number, line in enumerate(lines) if line.strip()]
    start = filled[0] + 1 if filled and _is_greeting(lines[filled[0]]) else 0
    last = [number for number in filled[-SIGNATURE_LINES:] if number >= start]
    signature = next((number for number in last if lines[number].rstrip() == "--"), len(lines))
    closing = next(
        (number for number in last if number < signature and _is_closing(lines[number])), signature
    )
    yield Block(" ".join(lines[:start]), "caption")
    yield from _paragraphs(lines[start:closing])
    for block in _paragraphs(lines[closing:signature]):
        is_afterthought = is_prose(block.text) and not cue(r"<mail_disclaimers>").search(folded(block.text))
        yield block if is_afterthought or _POSTSCRIPT.match(block.text) else Block(block.text, "caption")
    for block in _paragraphs(lines[signature + 1 :]):
        yield block if _POSTSCRIPT.match(block.text) else Block(block.text, "caption")


def _paragraphs(lines: Sequence[str]) -> Iterator[Block]:
    text = "\n".join(lines)
    return (Block(text[each.begin : each.end], each.kind) for each in split_paragraphs(text))


def _is_greeting(line: str) -> bool:
    greeting = cue(r"<mail_greetings>(?:,?(?: [\w.'-]+){1,4}[,!:]|,?(?: [\w'-]+){1,2}|[,!:]?)")
    return len(line) < 80 and greeting.fullmatch(folded(line)) is not None


def _is_closing(line: str) -> bool:
    """`Kind regards,` or `Sent from my phone`."""
    closing = cue(r"<mail_closings>(?:[,!.]|, [\w-]+)?|<mail_footers>(?: [\w-]+){1,4}")
    return len(line) < 80 and closing.fullmatch(folded(line)) is not None

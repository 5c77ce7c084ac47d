"""From lines to paragraphs: which line ends are mere wrapping, and which lines are not prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from veinsum.core.document import Paragraph
from veinsum.core.punctuation import ends_with_pause, is_closed, is_prose, starts_item
from veinsum.core.spelling import INVISIBLE
from veinsum.preprocess.layout.cues import cue, folded

WRAP_WIDTHS = range(28, 161)
FORWARDING_WORDS = 20
"""A sender who adds fewer words to an appended message is only passing it on."""

_LINE = re.compile(r"([^\r\n\x85\u2028\u2029]*)(?:\r{0,2}\n|[\r\x85\u2028\u2029]|\Z)")
_BLANK_OUT = str.maketrans(INVISIBLE, " " * len(INVISIBLE))
_VISIBLE = str.maketrans("", "", INVISIBLE)
_FENCE = re.compile(r"```[^`]*$|~~~[\w ]*$")
_UNDERLINE = re.compile(r"={3,}|-{3,}|~{3,}")
_RULE = re.compile(r"[-=_*~+|: \u2500-\u257f]{3,}")
_HASH_HEADING = re.compile(r"#{1,6} +\S")
_CLAUSE_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})+\.?\s+[^\Wa-zа-яα-ω\d]|\((?:[A-Z]|[IVX]{2,4})\)\s")
_CELL = re.compile(r"[^|\s](?:[^|\t]*[^|\s])?")
_COLUMN_GAP = re.compile(r"[^\s.!?:][ ]{3,}(?=\S)|\S[ ]{4,}(?=\S)|\S\t+(?=\S)|\d {2}(?=\d)")
_CODE = re.compile(
    r"(?:def|class|function|fn|func) \w+ ?[(:{]|import [\w.]+(?: as \w+)?;?$|from [\w.]+ import |#include|#!/"
    r"|\$ [a-z]|>>> \w+[.(]|(?:(?:var|let|const|int) )?[a-z_][\w.\[\]]* [-+*]?= \S"
    r"|[\w.]+\(.*\);?$|</?[a-z]+[ >]"
    r"|(?:if|for|while|elif|with) .*[(=<>\[].*[:{]$|return \S+;?$|[{}][,;)]*$|.*(?:\) ?\{|\w\(.{0,80}\);)$"
)


@dataclass(slots=True)
class _TextLine:
    begin: int
    end: int
    text: str
    indent: int
    kind: str = ""
    level: int = 0

    @property
    def width(self) -> int:
        return self.indent + len(self.text)


def split_paragraphs(text: str) -> list[Paragraph]:
    """Paragraphs that cover all that is visible. The kind is empty where the lines do not show it."""
    lines = _lines(text)
    _mark_fences(lines)
    _mark_mail(lines)
    blocks = [list(block) for filled, block in groupby(lines, lambda line: bool(line.text)) if filled]
    for block in blocks:
        _mark_block(block)
    runs = [list(run) for block in blocks for _, run in groupby(block, lambda line: line.kind)]
    prose = [run for run in runs if not run[0].kind]
    width = _wrap_width(prose)
    breaks = sum(is_closed(a.text) and _reach(a, b) < 0.85 * width for run in prose for a, b in pairwise(run))
    spaced = breaks <= len(prose) / 4

    paragraphs = []
    for run in runs:
        if run[0].kind == "heading":
            paragraphs += [Paragraph(line.begin, line.end, "heading", line.level) for line in run]
        elif run[0].kind == "table":
            paragraphs += _table(text, run)
        elif run[0].kind:
            paragraphs.append(Paragraph(run[0].begin, run[-1].end, run[0].kind))
        else:
            paragraphs += _unwrap(run, width or (len(run) > 2 and _wrap_width([run])), spaced)
    return paragraphs


def _lines(text: str) -> list[_TextLine]:
    lines = []
    for found in _LINE.finditer(text):
        line = found[1].translate(_BLANK_OUT).rstrip()
        margin, start = len(line) - len(line.lstrip()), found.start()
        indent, content = (
            part.translate(_VISIBLE) for part in (found[1][:margin], found[1][margin : len(line)])
        )
        lines.append(_TextLine(start + margin, start + len(line), content, len(indent)))
    return lines


def _mark_fences(lines: Sequence[_TextLine]) -> None:
    fences = [number for number, line in enumerate(lines) if _FENCE.match(line.text)]
    for first, last in zip(fences[::2], fences[1::2], strict=False):
        for line in lines[first : last + 1]:
            line.kind = "code"


def _mark_mail(lines: Sequence[_TextLine]) -> None:
    """Lines after `>` and the line that introduces them, header fields, and all of an appended message."""
    filled = [line for line in lines if line.text and not line.kind]
    for is_field, group in groupby(filled, lambda line: is_mail_field(line.text)):
        fields = list(group)
        if is_field and len(fields) > 1:
            for line in fields:
                line.kind = "quote"

    own_words, appended = 0, False
    for number, line in enumerate(filled):
        if line.text.startswith("--") and cue(r"-+ ?<forwarded> ?-+").fullmatch(folded(line.text[:80])):
            # Where nothing much was added, the forwarded message is the text.
            line.kind, appended = "quote", appended or own_words >= FORWARDING_WORDS
        elif appended or (line.text.startswith(">") and not _CODE.match(line.text[:200])):
            line.kind = "quote"
            before = filled[max(number - 1, 0)]
            if not before.kind and cue(r"\b<wrote>(?!\w).{0,80}:$").search(folded(before.text[-120:])):
                before.kind = "quote" if len(before.text) < 160 else ""
        elif not line.kind and own_words < FORWARDING_WORDS:
            own_words += len(line.text.split())


def is_mail_field(line: str) -> bool:
    return ":" in line[:16] and bool(cue(r"<mail_headers>:\*? ").match(folded(line[:30])))


def _mark_block(block: Sequence[_TextLine]) -> None:
    """Tables, unfenced code, rules, and headings that are marked as such."""
    lines = [line for line in block if not line.kind]
    code = [number for number, line in enumerate(lines) if len(line.text) < 160 and _CODE.match(line.text)]
    if code and len(code) >= (code[-1] - code[0] + 1) / 2 and (len(code) > 1 or lines[code[0]].indent >= 4):
        for number, line in enumerate(lines):
            if code[0] <= number <= code[-1] or (line.indent and not is_closed(line.text)):
                line.kind = "code"

    for is_row, group in groupby(lines, _is_row):
        rows = list(group)
        if is_row and (len(rows) > 1 or _RULE.fullmatch(rows[0].text) or rows[0].text.startswith("|")):
            for line in rows:
                line.kind = "table"

    if (
        len(block) > 1
        and _UNDERLINE.fullmatch(block[1].text)
        and not (block[0].kind or is_closed(block[0].text))
    ):
        block[0].kind, block[0].level = "heading", "=-~".index(block[1].text[0]) + 1
    for line in lines:
        if not line.kind and _HASH_HEADING.match(line.text) and len(line.text) < 160:
            line.kind, line.level = "heading", line.text.index(" ")


def _is_row(line: _TextLine) -> bool:
    text = line.text
    if line.kind or len(text) > 400:
        return False
    if text.count("|") > 1 or _RULE.fullmatch(text):
        return True
    gaps = len(_COLUMN_GAP.findall(text, 4 if starts_item(text) else 0)) + text.count(" | ")
    return gaps > 0 and len(text.split()) <= 3 * (gaps + 1) and not is_closed(text)


def _table(text: str, rows: Sequence[_TextLine]) -> Iterator[Paragraph]:
    """A cell that holds whole sentences is body text, and the rest stays a table."""
    cells = (cell for row in rows for cell in _CELL.finditer(text, row.begin, row.end))
    prose = [each for each in cells if each[0][0].isupper() and is_closed(each[0]) and is_prose(each[0])]
    edges = [rows[0].begin, *(edge for cell in prose for edge in cell.span()), rows[-1].end]
    for number, (begin, end) in enumerate(pairwise(edges)):
        if part := text[begin:end].strip():
            begin = text.index(part, begin)
            yield Paragraph(begin, begin + len(part), "text" if number % 2 else "table")


def _wrap_width(runs: Sequence[Sequence[_TextLine]]) -> int:
    """The width at which the lines were wrapped, or 0: wrapping leaves full lines that end mid-sentence."""
    widths = sorted(line.width for run in runs for line in run if " " in line.text)
    width = widths[len(widths) * 97 // 100] if widths else 0
    full = [
        (line, after)
        for run in runs
        for line, after in pairwise(run)
        if _reach(line, after) > 0.85 * width and not starts_item(after.text)
    ]
    broken = [after for line, after in full if not is_closed(line.text)]
    certain = width >= 60 or any(after.text[0].islower() for after in broken)
    return width if width in WRAP_WIDTHS and broken and len(broken) >= 0.4 * len(full) and certain else 0


def _reach(line: _TextLine, after: _TextLine) -> int:
    """How wide the line would be with the next line's first word."""
    return line.width + 1 + len(after.text[:80].partition(" ")[0])


def _unwrap(run: Sequence[_TextLine], width: int, spaced: bool) -> list[Paragraph]:
    """`spaced` says that the text puts blank lines between its paragraphs."""
    paragraphs, first = [Paragraph(run[0].begin, run[0].end, "")], run[0]
    for line, after in pairwise(run):
        if _continues(first, line, after, width, spaced):
            paragraphs[-1].end = after.end
        else:
            paragraphs.append(Paragraph(after.begin, after.end, ""))
            first = after
    return paragraphs


def _continues(first: _TextLine, line: _TextLine, after: _TextLine, width: int, spaced: bool) -> bool:
    """Whether `after` goes on with the paragraph that runs from `first` to `line`."""
    fill = _reach(line, after) / width if width and line.width <= 1.25 * width else 0.0
    in_item, closed = starts_item(first.text), is_closed(line.text)
    if _CLAUSE_NUMBER.match(after.text) and (closed or fill <= 1 or line.text.endswith(":")):
        return False
    if starts_item(after.text):
        # Wrapping can bring a dash or an ordinal to the start of a line.
        in_list = line.text.endswith(":") or (in_item and (line is first or line.indent > first.indent))
        return fill > 1 and not in_list and (spaced or not closed)
    if in_item and after.indent > first.indent:
        return True
    if closed:
        return after.indent <= line.indent + 1 and fill > (0.85 if spaced else 1)
    if after.text[0].islower() and line.width < WRAP_WIDTHS.stop:
        return line is not first or ends_with_pause(line.text) or len(line.text) >= 25 or fill > 0.75
    return fill > (0.85 if line is first else 0.6)

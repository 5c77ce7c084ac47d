"""From runs of formatted text to paragraphs of plain text that mean the same."""

import re
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from veinsum.core.punctuation import is_closed, starts_item
from veinsum.formats.documents.blocks import Block
from veinsum.preprocess.layout.kinds import looks_like_heading

LONGEST_HEADING = 30
"""Words. Contracts set whole clauses in a heading's style, to have them numbered."""

keeps_note_marks = ContextVar("keeps_note_marks", default=False)
"""Set while a citing paper is read, where a raised number may be a citation."""

_SUPERSCRIPTS = dict(zip("0123456789+-−–=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_SUBSCRIPTS = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
_NOTE_MARK = re.compile(r"\[.{1,30}\]|\(?\d{1,3}(?:[,;–-] ?\d{1,3})*[)a-z]?,?|[*†‡§¶]+|,|[a-z]\)?")
_CITATION = re.compile(r"[\[(]?\d[\d,;–− \[\]-]*\)?|[,–-]")
_LIST_OF_NOTES = re.compile(r"\[|[*†‡§¶]|\d+(?:[,;–-] ?\d+)+$")
_AMOUNT_OR_YEAR = re.compile(r"(?:[$€£] ?(?!10$)[\d.,]*\d|(?<![\d.,])(?:1[5-9]|20)\d\d)$")
_BASE = re.compile(
    r"(?:\d|(?<![^\W\d])(?:[^\W\d]|[kcdmµμn]m|[кскдм]м|ft|yd|mi|mc|sin|cos|tan|log)|(?<![^\W\d])\w\))$"
)
"""What may have an exponent: a number, a variable, a unit or a bracketed term."""
_ORDINAL = re.compile(r"(?:\d|\b[IVX]+)$")


class Run(NamedTuple):
    text: str
    """A run that is just a line feed is a line break."""
    shift: int = 0
    """1 for a superscript, -1 for a subscript."""
    bold: bool = False


def superscript(text: str) -> str:
    return _shifted(text, _SUPERSCRIPTS, "^")


def subscript(text: str) -> str:
    return _shifted(text, _SUBSCRIPTS, "_")


def _shifted(text: str, characters: dict[str, str], sign: str) -> str:
    if all(character in characters for character in text):
        return "".join(map(characters.__getitem__, text))
    return sign + text if text.isalnum() else f"{sign}({text})"


def raised(before: str, text: str) -> str:
    """How a superscript reads after some text: `⁶` after `10`, `st` after `1`. A note's mark is dropped."""
    mark, before = text.strip(), before[-30:]
    space = " " * text[-1:].isspace()
    if keeps_note_marks.get() and before.strip() and _CITATION.fullmatch(mark):
        return (superscript(mark.replace(" ", "").rstrip(",")) if mark[0].isdigit() else mark) + space
    if not mark or _LIST_OF_NOTES.match(mark):
        return space
    if not before.strip() or (before[-1].isspace() and not is_closed(before)):
        return superscript(mark) + space if mark.isdecimal() else text  # an isotope, or a note's own number
    if mark.isalpha() and mark not in "nkx" and (_ORDINAL.search(before) or len(mark) > 1):
        return text
    if _NOTE_MARK.fullmatch(mark) and (_AMOUNT_OR_YEAR.search(before) or not _BASE.search(before)):
        return space
    if len(mark) > 12 or not re.search(r"[\w+−–-]", mark):
        return " " * (len(mark) > 12) + text
    return superscript(mark.replace(" ", "")) + space


def lowered(before: str, text: str) -> str:
    """`CO2` is how people type it, but a digit must not join a number."""
    return subscript(text.strip()) + " " * text[-1:].isspace() if before[-1:].isdigit() else text


def join_runs(runs: Iterable[Run]) -> str:
    parts, before = [], ""
    for shift, group in groupby((run for run in runs if run.text), lambda run: run.shift):
        text = "".join(run.text for run in group)
        parts.append(raised(before, text) if shift > 0 else lowered(before, text) if shift else text)
        before = (before + parts[-1])[-30:]
    return "".join(parts)


def paragraph_blocks(runs: Iterable[Run], form: Block) -> Iterator[Block]:
    """A paragraph of the given form, or several where its writer made them with line breaks."""
    if form.kind == "code":
        yield replace(form, text="".join(run.text for run in runs))
        return
    for lines, bold in _parts(runs, form):
        text = " ".join(lines)
        block = replace(form, text=f"{form.number} {text}" if form.number else text)
        words = len(text.split())
        if form.kind == "heading" and words > LONGEST_HEADING / (3 if form.number and is_closed(text) else 1):
            block.kind, block.level = ("item", form.level) if form.number else ("", 0)
        elif bold and not form.kind and looks_like_heading(" ".join(text.split())):
            block.kind = "heading"
        yield block
        form = replace(form, number="")


def _parts(runs: Iterable[Run], form: Block) -> Iterator[tuple[list[str], bool]]:
    """The lines of each part, and whether all of it is bold."""
    lines: list[str] = []
    all_bold = True
    for line in _lines(runs):
        text = join_runs(line).strip()
        bold = all(run.bold for run in line if run.text.strip())
        after_title = all_bold and not bold and not text[:1].islower()
        if lines and form.kind != "heading" and (not text or starts_item(text) or after_title):
            yield lines, all_bold
            lines, all_bold = [], True
        if text:
            lines.append(text)
            all_bold &= bold
    if lines:
        yield lines, all_bold


def _lines(runs: Iterable[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for run in runs:
        if run.text == "\n":
            lines.append([])
        else:
            lines[-1].append(run)
    return lines

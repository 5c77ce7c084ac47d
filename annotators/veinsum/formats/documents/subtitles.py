"""SRT, WebVTT and SBV: cues joined into paragraphs, each with its time and speaker."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import unescape

import webvtt
from cassis import Cas

from veinsum.core.cas import check_size, xml_safe
from veinsum.core.errors import VeinsumError
from veinsum.core.punctuation import is_closed
from veinsum.formats.documents.blocks import Block, join_blocks
from veinsum.storage.decoding import unix_line_ends

MAX_CUES = 100_000
PAUSE = 2000
"""Milliseconds of silence that end a paragraph."""
PARAGRAPH_WORDS = 80

_TIME = r"(?:(\d{1,3}):)?(\d\d:\d\d)(?:[,.](\d{1,3}))?"
_TIMING = re.compile(rf"^ *{_TIME} *--> *{_TIME}", re.MULTILINE)
_VOICE = re.compile(r"<v(?:\.[^\s>]*)?\s+([^>]{1,100})>")
_TURN = re.compile(r"(?:>>+|[-–—](?!\d))\s*")
_LABEL = re.compile(r"(?:\[([^\]]{1,40})\]:|([^\W\d][^:!?\[\]]{0,40}):)(?:\s+|$)")
_NOT_SPEECH = re.compile(
    r"\{\\[^}]{0,100}\}|\[[^\]]{0,60}\](?!:)|[♪♫]|^\([^)]{0,60}\)$|\([^)a-zа-яα-ω\d]{6,40}\)"
)


@dataclass(slots=True)
class _SubtitleLine:
    text: str
    start: int
    end: int
    speaker: str = ""
    is_turn: bool = False
    """Whether a dash shows that someone else speaks."""


def read_subtitles(text: str) -> Cas:
    check_size(len(text) // 4)
    if max(text.count("-->"), text.count(",0:")) > MAX_CUES:
        raise VeinsumError(f"over the limit of {MAX_CUES:,} cues; split it into parts")
    try:
        cues = _parse(_TIMING.sub(_tidy_timing, unix_line_ends(xml_safe(text)).lstrip()))
    except webvtt.WebVTTError as error:
        raise VeinsumError(f"not SRT or WebVTT subtitles ({error}); export them again") from None
    lines = list(_lines(cues.captions))
    _find_speakers(lines)
    warnings = [f"{len(cues.parse_issues)} malformed cues are left out"] if cues.parse_issues else []
    return join_blocks(_paragraphs(lines), warnings)


def _parse(text: str) -> webvtt.WebVTT:
    if text.startswith("WEBVTT"):
        return webvtt.from_string(text)
    first = text.partition("\n")[0].strip()
    if ":" in first and "-->" not in first:
        return webvtt.from_string(text, format="sbv")
    return webvtt.from_string(unescape(text if first.isdecimal() else "0\n" + text), format="srt")


def _tidy_timing(timing: re.Match[str]) -> str:
    """Players accept times that the standards do not: `0:01:39` and `00:02:04,08`."""
    point = "." if timing.string.startswith("WEBVTT") else ","
    times = (timing.groups("0")[:3], timing.groups("0")[3:])
    return " --> ".join(f"{hours:0>2}:{rest}{point}{fraction:0<3}" for hours, rest, fraction in times)


def _lines(cues: Sequence[webvtt.Caption]) -> Iterator[_SubtitleLine]:
    shown: list[str] = []
    last_end = 0
    for cue in cues:
        start, end, lines = cue.start_in_milliseconds, cue.end_in_milliseconds, []
        parts = ["", *_VOICE.split(cue.raw_text)]
        for speaker, markup in zip(parts[::2], parts[1::2], strict=True):
            for line in filter(None, map(str.strip, _plain(markup).splitlines())):
                lines.append(_SubtitleLine(line, start, end, _plain(speaker).strip()))
        # Live captions roll: a cue repeats the last lines of the one before it.
        texts = [line.speaker + line.text for line in lines]
        sizes = range(len(texts), 0, -1) if start - last_end < 50 else ()
        yield from lines[next((size for size in sizes if texts[:size] == shown[-size:]), 0) :]
        shown, last_end = texts[-10:], end


def _plain(markup: str) -> str:
    return webvtt.Caption(text=markup.splitlines()).text if "<" in markup or "&" in markup else markup


def _find_speakers(lines: Sequence[_SubtitleLine]) -> None:
    """`Anna Berg:` names a speaker. `Remember:` may be speech, so one word must recur or be in capitals."""
    for line in lines:
        turn = _TURN.match(line.text)
        line.is_turn = turn is not None
        line.text = _NOT_SPEECH.sub("", line.text[turn.end() if turn else 0 :]).strip()
    labels = [None if line.speaker else _LABEL.match(line.text) for line in lines]
    counts = Counter(label[0].strip() for label in labels if label)
    opens_many = counts.total() > len(lines) / 4 and len(counts) > 1
    for line, label in zip(lines, labels, strict=True):
        if label is None:
            continue
        name = label[1] or label[2]
        words = [word for word in name.split() if word[0].isalpha()]
        is_name = 0 < len(words) <= 4 and words[0][0].isupper() and words[-1][0].isupper()
        if label[1] or (
            is_name and (name.isupper() or len(words) > 1 or counts[label[0].strip()] > 1 or opens_many)
        ):
            line.speaker, line.text = name.strip(), line.text[label.end() :]


def _paragraphs(lines: Sequence[_SubtitleLine]) -> Iterator[Block]:
    """A paragraph opens with its speaker's name, as in a transcript."""
    paragraph: list[_SubtitleLine] = []
    speaker, words = "", 0
    for line in lines:
        closed = bool(paragraph) and is_closed(paragraph[-1].text) and not line.text[:1].islower()
        changes = line.speaker != speaker if line.speaker else line.is_turn and not line.text[:1].islower()
        pause = line.start - paragraph[-1].end if paragraph else 0
        is_due = pause >= PAUSE or words >= PARAGRAPH_WORDS
        # Speech that was recognised by a machine may have no full stops at all.
        is_overdue = words >= 2 * PARAGRAPH_WORDS or (pause >= PAUSE and words >= PARAGRAPH_WORDS)
        if paragraph and (changes or (closed and is_due) or is_overdue):
            yield _block(paragraph, speaker)
            paragraph, words = [], 0
        speaker = line.speaker if changes else speaker
        if line.text:
            paragraph.append(line)
            words += len(line.text.split())
    if paragraph:
        yield _block(paragraph, speaker)


def _block(lines: Sequence[_SubtitleLine], speaker: str) -> Block:
    text = re.sub(r"(?:\.\.\.|…)\n(?:\.\.\.|…)", " ", "\n".join(line.text for line in lines))
    minutes, seconds = divmod(lines[0].start // 1000, 60)
    time = f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return Block(f"{speaker}: {text}" if speaker else text, "text", time=time, speaker=speaker)
